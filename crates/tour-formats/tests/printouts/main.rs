//! Real tours, right and with one mistake, in each style of printout.

mod numbering;
mod styles;

use fastrand::Rng;
use knight_tour::{Outcome, Puzzle, Solver};
use styles::{Attempt, BOARDS, LISTS, Style};
use tour_formats::{Conditions, Finding, Host, Verdict, verify};

const PUZZLES: [(&str, bool); 9] = [
    ("3x4", false),
    ("4x5", false),
    ("5", false),
    ("7x3", false),
    ("6", true),
    ("5x8", true),
    ("8", false),
    ("8", true),
    ("10x13", true),
];

/// A tour of `size`, reflected and, if it is closed, begun at random.
fn attempt(size: &str, closed: bool, rng: &mut Rng) -> Attempt {
    let puzzle = Puzzle::new(size.parse().unwrap()).closed(closed);
    let Outcome::Found(tour) = Solver::new().solve(&puzzle).unwrap().outcome else {
        panic!("{size}")
    };
    let (rows, cols) = (i64::from(tour.size().rows()), i64::from(tour.size().cols()));
    let mut path: Vec<_> = tour.squares().map(|at| [at.row, at.col].map(i64::from)).collect();
    for (axis, side) in [(0, rows), (1, cols)].into_iter().filter(|_| rng.bool()) {
        path.iter_mut().for_each(|square| square[axis] = side - 1 - square[axis]);
    }
    let turn = if closed { rng.usize(..path.len()) } else { 0 };
    path.rotate_left(turn);
    along(rows, cols, path)
}

fn along(rows: i64, cols: i64, path: Vec<[i64; 2]>) -> Attempt {
    let mut board = vec![vec![0; cols as usize]; rows as usize];
    for (&[row, col], step) in path.iter().zip(1..).filter(|(square, _)| square[1] < cols) {
        board[row as usize][col as usize] = step;
    }
    Attempt { rows, cols, path, board }
}

fn attempts(rng: &mut Rng) -> Vec<Attempt> {
    PUZZLES.iter().map(|&(size, closed)| attempt(size, closed, rng)).collect()
}

/// Each kind of mistake, with the first bad step (from 1) where all styles agree on it.
fn mistakes(right: &Attempt, is_board: bool, rng: &mut Rng) -> Vec<(Attempt, Option<u64>)> {
    let (count, path) = (right.path.len(), || right.path.clone());
    let with = |path| along(right.rows, right.cols, path);
    let at = rng.usize(4..count - 2);
    let (mut swapped, mut repeated, mut off) = (path(), path(), path());
    swapped.swap(at, at + 1);
    repeated[at] = repeated[at - 2];
    off[at][1] = right.cols + 1;
    let (mut repeated, mut off) = (with(repeated), with(off));
    if is_board {
        let [row, col] = right.path[at].map(|index| index as usize);
        (repeated.board, off.board) = (right.board.clone(), right.board.clone());
        repeated.board[row][col] = at as i64 - 1;
        off.board[row][col] = count as i64 + 9;
    }
    let short = with(path()[..rng.usize(count * 2 / 3..count - 1)].to_vec());
    let step = Some(at as u64 + 1);
    vec![(with(swapped), step), (repeated, step.filter(|_| !is_board)), (off, None), (short, None)]
}

fn findings(text: &str) -> Vec<Finding> {
    let mut found = Vec::new();
    let read = verify(&mut text.as_bytes(), &Conditions::default(), Host::default(), &mut |one| {
        found.push(one)
    });
    found.extend(read.err().map(Finding::Unreadable));
    found
}

fn describe(text: &str) -> Vec<String> {
    let describe = |finding| match finding {
        Finding::Tour(reading, Verdict::Valid(tour)) => format!("{tour}; {reading}"),
        Finding::Tour(reading, Verdict::Invalid(invalid)) => format!("{invalid}; {reading}"),
        Finding::Unreadable(error) => format!("error: {error}"),
        Finding::PassedOver(lines) => format!("passed over {lines}"),
    };
    findings(text).into_iter().map(describe).collect()
}

fn is_valid(finding: &Finding, attempt: &Attempt) -> bool {
    let size = format!("{}x{}", attempt.rows, attempt.cols);
    matches!(finding, Finding::Tour(_, Verdict::Valid(tour)) if tour.size.to_string() == size)
}

/// Some styles count the steps from 0.
fn is_invalid(finding: &Finding, step: Option<u64>) -> bool {
    let Finding::Tour(reading, Verdict::Invalid(invalid)) = finding else { return false };
    let offset = u64::from(reading.from_zero && reading.to_string().contains("steps"));
    step.is_none_or(|step| invalid.step() == Some(step - offset))
}

/// Runs `test` on each style, and fails with the first text that it gives for each.
fn for_each_style(test: impl Fn(Style, bool, &Attempt, &mut Rng) -> Option<String>) {
    let mut rng = Rng::with_seed(5);
    let attempts: Vec<_> = (0..2).flat_map(|_| attempts(&mut rng)).collect();
    let styles =
        BOARDS.iter().map(|style| (style, true)).chain(LISTS.iter().map(|style| (style, false)));
    let failures: Vec<_> = styles
        .filter_map(|(&style, is_board)| {
            attempts.iter().find_map(|right| test(style, is_board, right, &mut rng))
        })
        .map(|text| format!("{text:?}\n=> {:?}\n", describe(&text)))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_right_tour_is_valid_in_every_style() {
    for_each_style(|style, _, right, _| {
        Some(style(right))
            .filter(|text| !matches!(&findings(text)[..], [one] if is_valid(one, right)))
    });
}

#[test]
fn one_mistake_is_not_valid_in_every_style() {
    for_each_style(|style, is_board, right, rng| {
        mistakes(right, is_board, rng).into_iter().find_map(|(wrong, step)| {
            Some(style(&wrong))
                .filter(|text| !matches!(&findings(text)[..], [one] if is_invalid(one, step)))
        })
    });
}

#[test]
fn each_tour_of_a_file_gets_its_verdict() {
    for_each_style(|style, is_board, right, rng| {
        mistakes(right, is_board, rng).into_iter().find_map(|(wrong, step)| {
            let parts = [style(right), style(&wrong), style(right)].map(|part| part.trim_end().to_owned());
            let titled = (1..).zip(&parts).map(|(number, part)| format!("Solution {number}:\n{part}\n")).collect();
            [titled, parts.join("\n\n\n")].into_iter().find(|text| {
                !matches!(&findings(text)[..], [a, b, c] if is_valid(a, right) && is_invalid(b, step) && is_valid(c, right))
            })
        })
    });
}

#[test]
fn a_closed_list_may_end_on_its_first_square() {
    let mut closed = attempt("6", true, &mut Rng::with_seed(1));
    closed.path.push(closed.path[0]);
    for text in LISTS.iter().map(|style| style(&closed)) {
        assert!(
            matches!(&describe(&text)[..], [one] if one.starts_with("a closed tour of 6x6")),
            "{text}"
        );
    }
}

#[test]
fn a_tour_printed_in_two_forms_is_checked_in_both() {
    let right = attempt("8", false, &mut Rng::with_seed(2));
    for text in LISTS.iter().map(|style| format!("{}\n{}", right.plain(), style(&right))) {
        assert!(
            matches!(&findings(&text)[..], [a, b] if is_valid(a, &right) && is_valid(b, &right)),
            "{text}\n{:?}",
            describe(&text)
        );
    }
}

#[test]
fn no_smaller_tour_is_cut_out_of_a_wrong_one() {
    let board = attempt("5", false, &mut Rng::with_seed(3)).plain();
    let last_row = board.lines().last().unwrap();
    for text in [
        format!("{board}0 0 0 0 0\n"),
        format!("-1 -1 -1 -1 -1\n{board}"),
        format!("{board}26 27 28 29 30\n"),
        format!("{board}26 27 28\n"),
        format!("{board}{last_row}\n"),
        board.replace('\n', " 0\n"),
    ] {
        assert!(
            matches!(&findings(&text)[..], [one] if is_invalid(one, None)),
            "{text}\n{:?}",
            describe(&text)
        );
    }
}

#[test]
fn a_fault_is_named_in_the_terms_of_its_printout() {
    for (text, words) in [
        (
            "[(0, 0), (1, 2), (2, 0), (0, 1), (1, 1)]",
            "step 5 goes from 0,1 to 1,1, which is not a legal move (line 1, column 35)",
        ),
        (
            "Step 0: 1 1\nStep 1: 2 3\nStep 2: 3 1\nStep 3: 2 3\n",
            "step 3 visits 2,3 a second time (line 4",
        ),
        ("a1 b3 c1 a2 b2", "step 5 goes from a2 to b2,"),
        ("[0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 12]", "step 12 leaves the 3x4 board"),
        ("[0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 4, 10]", "step 11 goes from 3 to 4,"),
        ("3 1 4 7 10\n2 12 9 2 6\n1 3 5 11 8\n", "step 5 goes from b3 to b1,"),
        ("1 4 7 10\n0 9 2 5\n3 6 0 8\n", "ends after 10 of 12 squares; 2,1 is never visited"),
        ("1 4 7 10\n12 9 2 -1\n3 6 11 8\n", "step 5 is missing, and 2,4 is never visited"),
        ("[[1 4 7 ... 10 13]\n [12 9 2 ... 5 14]]", "error: part of the board is left out"),
        (
            "(1,1)\n(2,3)\n(3,1)\n(1)\n(2,4)\n(3,2)\n(1,3)\n",
            "error: expected a square such as 3,3 or c3 (line 4",
        ),
    ] {
        assert!(
            matches!(&describe(text)[..], [one] if one.contains(words)),
            "{text}\n{:?}",
            describe(text)
        );
    }
}

#[test]
fn a_step_has_the_number_that_follows_its_square() {
    let found = describe(
        "{(2, 3): 0, (1, 1): 1, (0, 3): 2, (2, 2): 3, (1, 0): 4, (0, 2): 5, (2, 1): 6, (1, 3): 7, (0, 1): 8, (1, 2): 9, (2, 0): 10, (0, 0): 11}",
    );
    assert!(found[0].starts_with("step 9 goes from 0,1 to 1,2,"), "{found:?}");
}

#[test]
fn other_numbers_are_not_taken_for_a_tour() {
    let exits = "2 3 4 3 2\n3 4 6 4 3\n4 6 8 6 4\n3 4 6 4 3\n2 3 4 3 2\n";
    let found = describe(&format!("Exits:\n{exits}Tour:\n1 4 7 10\n12 9 2 5\n3 6 11 8\n"));
    assert_eq!(
        found,
        ["passed over lines 2-6", "an open tour of 3x4; lines 8-10, a board of steps from 1"]
    );
    for text in ["Size: 4\nStart: 1 1\nNo solution after 2223 calls\n", "Size:\n1\n"] {
        assert!(matches!(&describe(text)[..], [one] if one.contains("no tour")), "{text}");
    }
}

#[test]
fn a_large_printout_reads_like_a_small_one() {
    let right = attempt("250x260", true, &mut Rng::with_seed(4));
    let styles = [0, 1, 3, 6, 13, 22, 33, 34, 37].map(|at| BOARDS[at]).into_iter();
    for (index, style) in styles.chain([0, 3, 8, 28, 33].map(|at| LISTS[at])).enumerate() {
        let text = format!("{0}\nAgain:\n{0}", style(&right));
        assert!(
            matches!(&findings(&text)[..], [a, b] if is_valid(a, &right) && is_valid(b, &right)),
            "{index}: {:?}",
            describe(&text)
        );
    }
}

#[test]
fn no_garbled_printout_causes_a_panic_or_goes_unanswered() {
    let scraps = [
        "",
        "\n",
        " ",
        "0",
        "-1",
        "#",
        ".",
        "(",
        "]",
        ":",
        "x",
        "a1",
        " ... ",
        "99999999999999999999",
        "-99999999999999999999",
    ];
    for_each_style(|style, _, right, rng| {
        let mut text = style(right);
        for _ in 0..rng.usize(1..12) {
            let start = text.floor_char_boundary(rng.usize(..=text.len()));
            let end = text.floor_char_boundary(start + rng.usize(..12));
            text.replace_range(start..end, scraps[rng.usize(..scraps.len())]);
        }
        findings(&text)
            .iter()
            .all(|finding| matches!(finding, Finding::PassedOver(_)))
            .then_some(text)
    });
}

#[test]
fn a_step_against_a_clue_is_numbered_as_in_its_file() {
    let map = Puzzle::from_map("1 . . .\n. . . .\n. 5 . .\n").unwrap();
    let conditions = Conditions::default().on_map(&map);
    let squares = "1,1 2,3 3,1 1,2 2,4 3,2 1,3 3,4 2,2 1,4 3,3 2,1".split(' ');
    let list = String::from_iter(squares.enumerate().map(|(n, at)| format!("Step {n}: ({at})\n")));
    for text in [&list, "0 3 6 9\n11 8 1 4\n2 5 10 7\n"] {
        let mut found = Vec::new();
        verify(&mut text.as_bytes(), &conditions, Host::default(), &mut |one| found.push(one))
            .unwrap();
        let [Finding::Tour(_, Verdict::Invalid(invalid))] = &found[..] else { panic!("{found:?}") };
        assert_eq!(invalid.step(), Some(4), "{text}");
    }
}

#[test]
fn only_the_last_frame_of_an_animation_is_checked() {
    let tour = attempt("5", false, &mut Rng::with_seed(6));
    let frame = |length: usize| along(5, 5, tour.path[..length].to_vec()).plain();
    let with_backtracking = || (1..=9).chain(7..=25);
    let titled =
        String::from_iter(with_backtracking().map(|it| format!("After move {it}\n{}", frame(it))));
    let untitled = Vec::from_iter(with_backtracking().map(frame)).join("\n");
    for text in [titled, untitled] {
        assert!(
            matches!(&findings(&text)[..], [one] if is_valid(one, &tour)),
            "{:?}",
            describe(&text)
        );
    }
    let unfinished = describe(&Vec::from_iter((1..=20).map(frame)).join("\n"));
    assert!(matches!(&unfinished[..], [one] if one.contains("after 20 of 25")), "{unfinished:?}");
}

#[test]
fn squares_in_captions_are_not_another_tour() {
    let tour = attempt("6", true, &mut Rng::with_seed(7));
    let [a, b] = tour.path[0];
    let names = LISTS[29](&tour).replace('\n', "");
    let with_caption =
        |[c, d]: [i64; 2]| format!("{names}\nBegins at ({a},{b}), finishes at ({c},{d})\n");
    let text = [35, 1, 35].map(|index| with_caption(tour.path[index])).concat();
    let found = findings(&text);
    assert!(
        found.len() == 3 && found.iter().all(|it| is_valid(it, &tour)),
        "{:?}",
        describe(&text)
    );
}

#[test]
fn a_log_line_ends_a_streamed_tour() {
    let tour = attempt("250x260", true, &mut Rng::with_seed(8));
    for style in [BOARDS[0], LISTS[0], LISTS[7], LISTS[28]] {
        let text = format!("{}\n2026-03-14 10:21:07 INFO done\n", style(&tour).trim_end());
        assert!(
            matches!(&findings(&text)[..], [one] if is_valid(one, &tour)),
            "{:?}",
            describe(&text)
        );
    }
}

#[test]
fn a_json_key_that_describes_another_board_is_rejected() {
    let squares = "[[1,1],[2,3],[3,1],[1,2],[2,4],[3,2],[1,3],[3,4],[2,2],[1,4],[3,3],[2,1]]";
    let describe_with =
        |field: &str| describe(&format!("{{{field}, \"squares\": {squares}}}")).join("");
    for (key, value) in [
        ("board_size", "8"),
        ("boardSize", "\"5x5\""),
        ("n", "8"),
        ("columns", "5"),
        ("numRows", "8"),
        ("colls", "5"),
        ("hole", "[[1,1]]"),
        ("blocked", "[[1,1]]"),
        ("leeper", "[1,3]"),
        ("piece", "\"camel\""),
    ] {
        let found = describe_with(&format!("\"{key}\": {value}"));
        assert!(found.starts_with(&format!("error: the key \"{key}\" is unknown")), "{found}");
    }
    for field in [
        r#""width": 4, "height": 3, "size": 12, "piece": "knight", "hole_count": 0"#,
        r#""calls": 99, "start_row": 1, "time_ms": 7, "moves": 11, "color": 5"#,
    ] {
        assert!(describe_with(field).starts_with("an open tour of 3x4"), "{field}");
    }
}
