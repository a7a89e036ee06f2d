//! The default method on boards with holes and for other leapers, against the plain search.

use std::time::Duration;

use board_core::{Size, Square};
use fastrand::Rng;
use knight_tour::{Checker, Leaper, Limit, Method, Outcome, Puzzle, Reason, Shape, Solver, Tour};

fn on(map: &str) -> Puzzle {
    Puzzle::on(map.parse().unwrap())
}

fn leaping(size: &str, leaper: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap()).for_leaper(leaper.parse().unwrap())
}

fn tour(method: Method, puzzle: &Puzzle) -> Option<Tour> {
    match Solver::new().method(method).solve(puzzle).unwrap().outcome {
        Outcome::Found(tour) => Some(tour),
        Outcome::Impossible(_) => None,
        Outcome::GaveUp(limit) => panic!("{limit}"),
    }
}

/// The squares of a random walk, now and then with a stray one, so that many puzzles have a tour.
fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let size = Size::new(rng.u32(1..8), rng.u32(1..8)).unwrap();
    let [a, b] = rng.choice([[1, 2], [1, 2], [0, 1], [1, 1], [0, 2], [1, 3], [2, 3]]).unwrap();
    let board = Puzzle::new(size).for_leaper(Leaper::new(a, b).unwrap());
    let mut squares = vec![size.square_at(rng.usize(..size.area() as usize))];
    for _ in 0..rng.u8(..22) {
        let from = if rng.u8(..8) == 0 { rng.usize(..squares.len()) } else { squares.len() - 1 };
        let exits = board.neighbours(squares[from]).filter(|next| !squares.contains(next));
        squares.extend(rng.choice(exits.collect::<Vec<_>>()));
    }
    let shape = Shape::from_fn(size, |square| squares.contains(&square)).unwrap();
    let mut puzzle = Puzzle::on(shape).for_leaper(board.leaper()).closed(rng.u8(..3) == 0);
    if rng.u8(..3) == 0 {
        puzzle = puzzle.starting_at(*rng.choice(&squares).unwrap()).unwrap();
    }
    if rng.u8(..3) == 0 {
        puzzle = puzzle.ending_at(*rng.choice(&squares).unwrap()).unwrap();
    }
    puzzle
}

#[test]
fn random_small_puzzles_are_decided_as_by_trying_every_path() {
    let (mut rng, mut found) = (Rng::with_seed(4), 0);
    for _ in 0..20_000 {
        let puzzle = random_puzzle(&mut rng);
        let (auto, plain) = (tour(Method::Auto, &puzzle), tour(Method::Backtracking, &puzzle));
        assert_eq!(auto.is_some(), plain.is_some(), "{puzzle:?}");
        if let Some((auto, plain)) = auto.zip(plain) {
            assert_eq!(Checker::check(&puzzle, &auto), Ok(()), "{puzzle:?}");
            let corner = Square::new(0, 0);
            assert_eq!(auto.start() == corner, plain.start() == corner, "{puzzle:?}");
            found += 1;
        }
    }
    assert!((4_000..16_000).contains(&found), "{found}");
}

#[test]
fn a_plain_reason_is_given_where_there_is_one() {
    let wazir = |map| on(map).for_leaper(Leaper::new(0, 1).unwrap());
    let at = Square::new;
    let cases = [
        (on("#..\n...\n..."), Reason::Isolated { square: at(1, 1) }),
        (leaping("8", "1,3"), Reason::ColourBound { leaper: Leaper::new(3, 1).unwrap() }),
        (wazir("..#.."), Reason::Split { from: at(0, 0), to: at(0, 3) }),
        (wazir("#...\n....\n....\n...#"), Reason::Unbalanced { more: 8, fewer: 6 }),
        (wazir("....").closed(true), Reason::DeadEndClosed { square: at(0, 0) }),
        (
            wazir("....").starting_at(at(0, 1)).unwrap(),
            Reason::ThreeEnds { ends: [at(0, 1), at(0, 0), at(0, 3)] },
        ),
        (
            wazir("...").ending_at(at(0, 1)).unwrap(),
            Reason::RareColourEnd { square: at(0, 1), more: 2, fewer: 1 },
        ),
    ];
    for (puzzle, reason) in cases {
        assert_eq!(puzzle.objection(), Some(reason));
    }
}

#[test]
fn a_map_without_holes_is_a_rectangle() {
    assert_eq!(on("....\n....\n...."), Puzzle::new("3x4".parse().unwrap()));
}

#[test]
fn the_search_proves_and_finds_what_knuth_lists_for_the_zebra() {
    let has_tour = |size| tour(Method::Auto, &leaping(size, "2,3").closed(true)).is_some();
    assert_eq!(["10", "12", "14"].map(has_tour), [true, false, true]);
}

#[test]
fn the_tour_does_not_depend_on_the_threads() {
    let puzzle = leaping("40", "3,4");
    let [one, two] = [1, 2].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| tour(Method::Auto, &puzzle).unwrap().squares().collect::<Vec<_>>())
    });
    assert_eq!(one, two);
}

#[test]
fn the_time_limit_stops_the_search() {
    let report = Solver::new().time_limit(Some(Duration::ZERO)).solve(&leaping("20", "2,3"));
    assert!(matches!(report.unwrap().outcome, Outcome::GaveUp(Limit::Time)));
}
