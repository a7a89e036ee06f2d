//! The searches that count calls, against the plain recursive program.

use board_core::{Offset, Size, Square};
use fastrand::Rng;
use knight_tour::{CompassOrder, Leaper, Limit, Method, Outcome, Puzzle, Shape, Solver};

const TEXTBOOK: [Method; 3] = [Method::Backtracking, Method::FewestExits, Method::Greedy];

/// The program of the textbooks.
struct Recursive<'a> {
    puzzle: &'a Puzzle,
    method: Method,
    moves: Vec<Offset>,
    max_calls: u64,
    calls: u64,
    path: Vec<Square>,
    longest: Vec<Square>,
}

impl Recursive<'_> {
    /// Whether a tour goes on through `square`, unless the calls run out.
    fn visit(&mut self, square: Square) -> Option<bool> {
        let puzzle = self.puzzle;
        self.calls = Some(self.calls + 1).filter(|&calls| calls <= self.max_calls)?;
        self.path.push(square);
        if self.path.len() > self.longest.len() {
            self.longest = self.path.clone();
        }
        if self.path.len() as u64 == puzzle.square_count()
            && puzzle.end().is_none_or(|end| end == square)
            && (!puzzle.is_closed() || puzzle.leaper().joins(square, self.path[0]))
        {
            return Some(true);
        }
        let is_free = |next: &Square| puzzle.contains(*next) && !self.path.contains(next);
        let mut nexts: Vec<_> =
            self.moves.iter().map(|&jump| square.shifted(jump)).filter(is_free).collect();
        nexts.sort_by_key(|&next| match self.method {
            Method::FewestExits => puzzle.neighbours(next).count(),
            Method::Greedy => puzzle.neighbours(next).filter(is_free).count(),
            _ => 0,
        });
        let found = self.first_of(nexts)?;
        if !found {
            self.path.pop();
        }
        Some(found)
    }

    fn first_of(&mut self, squares: Vec<Square>) -> Option<bool> {
        squares
            .into_iter()
            .map(|next| self.visit(next))
            .find(|&found| found != Some(false))
            .unwrap_or(Some(false))
    }
}

/// Holds the fast search and the stepper to the recursive one, and gives its answer and calls.
fn compare(puzzle: &Puzzle, method: Method, order: &str, max_calls: u64) -> (Option<bool>, u64) {
    let mut moves = Vec::new();
    for jump in order.bytes().map(|digit| puzzle.leaper().compass()[usize::from(digit - b'0')]) {
        if !moves.contains(&jump) {
            moves.push(jump);
        }
    }
    let mut twin =
        Recursive { puzzle, method, moves, max_calls, calls: 0, path: vec![], longest: vec![] };
    let found =
        twin.first_of(puzzle.start().map_or(puzzle.squares().collect(), |start| vec![start]));

    let solver =
        Solver::new().method(method).order(order.parse().unwrap()).max_calls(Some(max_calls));
    let (report, mut stepper) =
        (solver.solve(puzzle).unwrap(), solver.step_by_step(puzzle).unwrap().unwrap());
    stepper.advance(u64::MAX);
    let case = format!("{method} {order} {max_calls} {puzzle:?}");
    assert_eq!((report.calls, stepper.calls()), (Some(twin.calls), twin.calls), "{case}");
    assert_eq!(stepper.deepest(), twin.longest.len(), "{case}");
    for outcome in [&report.outcome, stepper.outcome().unwrap()] {
        match (outcome, found) {
            (Outcome::Found(tour), Some(true)) => {
                assert!(tour.squares().eq(twin.path.clone()), "{case}")
            }
            (Outcome::Impossible(_), Some(false)) => {}
            (Outcome::GaveUp(Limit::Calls(limit)), None) => {
                assert_eq!([*limit, twin.calls], [max_calls; 2])
            }
            _ => panic!("{outcome:?} for {case}"),
        }
    }
    let longest = (found.is_none() && max_calls > 0)
        .then_some((twin.longest.len() as u64, Some(twin.longest)));
    assert_eq!(report.longest.map(|path| (path.length, path.squares)), longest, "{case}");
    (found, twin.calls)
}

fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let (a, b) = [(1, 2), (1, 2), (1, 2), (0, 1), (0, 1), (1, 1), (2, 3)][rng.usize(..7)];
    // Beyond 64 cells, the fast search is another one.
    let sides = if rng.bool() { 1..=5 } else { 7..=11 };
    let size = Size::new(rng.u32(sides.clone()), rng.u32(sides)).unwrap();
    let holes = rng.u8(..2) * 20;
    let board = Shape::from_fn(size, |_| rng.u8(..) >= holes).map_or(Puzzle::new(size), Puzzle::on);
    let mut puzzle = board.for_leaper(Leaper::new(a, b).unwrap()).closed(rng.u8(..4) == 0);
    let squares: Vec<Square> = puzzle.squares().collect();
    if rng.bool() {
        puzzle = puzzle.starting_at(*rng.choice(&squares).unwrap()).unwrap();
    }
    if rng.u8(..4) == 0 {
        puzzle = puzzle.ending_at(*rng.choice(&squares).unwrap()).unwrap();
    }
    puzzle
}

#[test]
fn any_puzzle_order_and_limit_give_the_calls_and_paths_of_the_recursive_program() {
    let (mut rng, mut answers) = (Rng::with_seed(3), Vec::new());
    for _ in 0..400 {
        let (puzzle, mut digits) = (random_puzzle(&mut rng), *b"01234567");
        rng.shuffle(&mut digits);
        let order = std::str::from_utf8(&digits).unwrap();
        for method in TEXTBOOK {
            let (answer, calls) = compare(&puzzle, method, order, 1 + rng.u64(..2000));
            answers.push(answer);
            assert_eq!(compare(&puzzle, method, order, calls).0, answer);
            assert_eq!(compare(&puzzle, method, order, calls - 1).0, None);
        }
    }
    for answer in [Some(true), Some(false), None] {
        assert!(answers.iter().filter(|&&given| given == answer).count() > 50, "{answer:?}");
    }
}

#[test]
fn whole_searches_from_every_square_are_those_of_the_recursive_program() {
    for size in ["1", "2x3", "3x4", "4x4", "3x7", "5x4", "2x40"] {
        let board = Puzzle::new(size.parse().unwrap());
        for (start, method) in board.squares().flat_map(|start| TEXTBOOK.map(|it| (start, it))) {
            compare(&board.clone().starting_at(start).unwrap(), method, "01234567", u64::MAX);
        }
    }
    let wide = Puzzle::new("9x8".parse().unwrap());
    assert_eq!(compare(&wide, Method::FewestExits, "01234567", u64::MAX).0, Some(true));
}

#[test]
fn a_limit_of_calls_is_exact_for_every_method_that_counts_them() {
    for &method in Method::ALL.iter().filter(|method| method.counts_calls()) {
        for limit in [0, 1, 999, 1 << 19, (1 << 19) + 1] {
            let solver = Solver::new().method(method).max_calls(Some(limit));
            let report = solver.solve(&Puzzle::new("800".parse().unwrap())).unwrap();
            assert!(matches!(report.outcome, Outcome::GaveUp(Limit::Calls(_))), "{method}");
            assert_eq!((report.calls, report.longest.is_some()), (Some(limit), limit > 0));
        }
    }
}

#[test]
fn the_order_breaks_the_last_ties_of_warnsdorffs_rule() {
    let second = |order: &str| {
        let solver = Solver::new().method(Method::Warnsdorff).order(order.parse().unwrap());
        let report = solver.max_calls(Some(2)).solve(&Puzzle::new("8".parse().unwrap())).unwrap();
        report.longest.unwrap().squares.unwrap()[1]
    };
    assert_eq!([second("01234567"), second("76543210")], [Square::new(1, 2), Square::new(2, 1)]);
}

#[test]
fn an_order_has_each_digit_once() {
    for text in ["01234567", "0,1,2,3,4,5,6,7", " ０１２３ ４５６７"] {
        assert_eq!(text.parse(), Ok(CompassOrder::default()));
    }
    for text in ["", "0123456", "12345678", "00234567", "012345670", "0123456x", "012345é"] {
        assert!(text.parse::<CompassOrder>().is_err(), "{text}");
    }
}
