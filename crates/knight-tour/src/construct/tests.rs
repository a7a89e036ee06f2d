//! Theory, the construction and the exact search against each other.

use board_core::{Size, Square};

use crate::{Checker, Method, Outcome, Puzzle, Solver, Tour, exact};

fn rectangle(rows: u32, cols: u32) -> Puzzle {
    Puzzle::new(Size::new(rows, cols).unwrap())
}

/// Whether `solver` finds a tour, which must be valid. It must not give up.
fn has_tour(solver: Solver, puzzle: &Puzzle) -> bool {
    match solver.solve(puzzle).unwrap().outcome {
        Outcome::Found(tour) => {
            assert_eq!(Checker::check(puzzle, &tour), Ok(()), "{puzzle:?}");
            assert_eq!(tour.squares().last(), Some(tour.end()));
            true
        }
        Outcome::Impossible(_) => false,
        Outcome::GaveUp(limit) => panic!("{limit}: {puzzle:?}"),
    }
}

/// The same from the exact search alone, with no theory.
fn exact_has_tour(puzzle: &Puzzle) -> bool {
    let check = |path: Vec<Square>| {
        Checker::check(puzzle, &Tour::along(puzzle, path.into_iter(), Default::default()).unwrap())
            .unwrap()
    };
    exact::decide(puzzle, |_| true, 1).map(check).is_some()
}

fn pairs_of_ends(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let later = |start| puzzle.squares().filter(move |&end| end > start);
    puzzle
        .squares()
        .flat_map(move |start| later(start).map(move |end| puzzle.with_start(start).with_end(end)))
}

#[test]
fn the_exact_search_agrees_with_plain_backtracking() {
    for (rows, cols) in [(2, 4), (3, 4), (3, 5), (4, 4), (3, 6), (3, 7), (4, 5)] {
        for puzzle in pairs_of_ends(&rectangle(rows, cols)) {
            assert_eq!(
                exact_has_tour(&puzzle),
                has_tour(Solver::new().method(Method::Backtracking), &puzzle),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn every_start_and_every_end_up_to_12x12_agrees_with_the_exact_search() {
    for board in (1..=12)
        .flat_map(|rows| (1..=12).map(move |cols| rectangle(rows, cols)))
        .filter(|board| board.square_count() > 2)
    {
        for square in board.squares() {
            for puzzle in [
                board.with_start(square),
                board.with_end(square),
                board.with_start(square).closed(true),
            ] {
                assert_eq!(has_tour(Solver::new(), &puzzle), exact_has_tour(&puzzle), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn every_objection_to_a_pair_of_ends_is_true() {
    for (rows, cols) in
        [(3, 4), (3, 7), (8, 3), (3, 15), (16, 3), (4, 7), (5, 5), (5, 6), (8, 5), (6, 6)]
    {
        for puzzle in
            pairs_of_ends(&rectangle(rows, cols)).filter(|puzzle| puzzle.objection().is_some())
        {
            assert!(!exact_has_tour(&puzzle), "{puzzle:?}");
        }
    }
}

#[test]
fn every_pair_of_ends_is_decided_on_the_smallest_boards_that_are_cut() {
    for (rows, cols) in [(3, 41), (42, 3), (4, 31), (32, 4), (5, 25), (5, 26), (11, 12)] {
        for puzzle in pairs_of_ends(&rectangle(rows, cols)) {
            assert_eq!(has_tour(Solver::new(), &puzzle), puzzle.objection().is_none());
        }
    }
}

/// A place along a side, most often near an edge or near a likely cut, where the traps are.
fn awkward_place(rng: &mut fastrand::Rng, length: u32) -> u32 {
    let anchor = [0, length, length / 2, length / 4, rng.u32(..length)][rng.usize(..5)];
    anchor.saturating_add_signed(rng.i32(-4..=4)).min(length - 1)
}

fn random_puzzle(rng: &mut fastrand::Rng, longest: u32) -> Puzzle {
    let (width, length) =
        (if rng.bool() { rng.u32(3..=7) } else { rng.u32(3..=longest) }, rng.u32(41..=longest));
    let (rows, cols) = if rng.bool() { (width, length) } else { (length, width) };
    let mut puzzle = rectangle(rows, cols).closed(rng.u8(..5) == 0);
    for with_square in [Puzzle::with_start, Puzzle::with_end] {
        if rng.u8(..5) != 0 {
            puzzle = with_square(
                &puzzle,
                Square::new(awkward_place(rng, rows), awkward_place(rng, cols)),
            );
        }
    }
    puzzle
}

#[test]
fn random_puzzles_get_a_valid_tour_unless_theory_objects() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..3000 {
        let puzzle = random_puzzle(&mut rng, 400);
        assert_eq!(
            has_tour(Solver::new().seed(rng.u64(..)), &puzzle),
            puzzle.objection().is_none()
        );
    }
}

#[test]
fn the_largest_boards_are_planned_whole() {
    let mut rng = fastrand::Rng::with_seed(4);
    for puzzle in (0..300)
        .map(|_| random_puzzle(&mut rng, Size::MAX_SIDE))
        .filter(|puzzle| puzzle.objection().is_none())
    {
        let Outcome::Found(tour) = Solver::new().solve(&puzzle).unwrap().outcome else {
            panic!("{puzzle:?}")
        };
        assert_eq!(tour.square_count(), puzzle.square_count());
    }
}
