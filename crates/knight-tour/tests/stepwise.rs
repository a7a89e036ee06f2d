//! Attempts against a plain search, and the stepper against the fast textbook searches.

use std::sync::atomic::AtomicBool;

use board_core::{Size, Square};
use fastrand::Rng;
use knight_tour::{Attempt, Checker, Leaper, Method, Outcome, Outlook, Puzzle, Shape, Solver};

fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let leaper = [(1, 2), (1, 2), (0, 1), (0, 1), (1, 1)][rng.usize(..5)];
    let size = Size::new(rng.u32(1..=4), rng.u32(1..=5)).unwrap();
    let holes = rng.u8(..2) * 30;
    let board = Shape::from_fn(size, |_| rng.u8(..) >= holes).map_or(Puzzle::new(size), Puzzle::on);
    let mut puzzle =
        board.for_leaper(Leaper::new(leaper.0, leaper.1).unwrap()).closed(rng.u8(..3) == 0);
    let squares: Vec<Square> = puzzle.squares().collect();
    if rng.bool() {
        puzzle = puzzle.starting_at(*rng.choice(&squares).unwrap()).unwrap();
    }
    if rng.u8(..3) == 0 {
        puzzle = puzzle.ending_at(*rng.choice(&squares).unwrap()).unwrap();
    }
    puzzle
}

fn is_tour(puzzle: &Puzzle, path: &[Square]) -> bool {
    let mut checker = Checker::new(puzzle);
    path.iter().all(|&square| checker.visit(square).is_ok()) && checker.finish().is_ok()
}

/// Tries every path, without the attempt's rules.
fn can_finish(puzzle: &Puzzle, path: &mut Vec<Square>) -> bool {
    if path.len() as u64 == puzzle.square_count() {
        return is_tour(puzzle, path);
    }
    let nexts: Vec<Square> =
        path.last().map_or(puzzle.squares().collect(), |&head| puzzle.neighbours(head).collect());
    nexts.into_iter().any(|next| {
        !path.contains(&next) && {
            path.push(next);
            let is_found = can_finish(puzzle, path);
            path.pop();
            is_found
        }
    })
}

#[test]
fn outlooks_and_onward_counts_are_exact_throughout_random_games() {
    let mut rng = Rng::with_seed(1);
    let (mut yes, mut no) = (0, 0);
    for _ in 0..1500 {
        let puzzle = random_puzzle(&mut rng);
        let mut attempt = Attempt::new(&puzzle).unwrap();
        loop {
            assert_eq!(attempt.is_complete(), is_tour(&puzzle, attempt.path()), "{attempt:?}");
            match attempt.outlook(Solver::new()) {
                Outlook::Finishable(tour) => {
                    assert!(tour.starts_with(attempt.path()) && is_tour(&puzzle, &tour));
                    let mut finished = attempt.clone();
                    tour[attempt.path().len()..].iter().for_each(|&at| finished.play(at).unwrap());
                    yes += 1;
                }
                Outlook::Doomed(_) => {
                    assert!(!can_finish(&puzzle, &mut attempt.path().to_vec()), "{attempt:?}");
                    no += 1;
                }
                Outlook::Unknown(limit) => panic!("{limit}"),
            }
            let Some(next) = rng.choice(attempt.moves().collect::<Vec<_>>()) else { break };
            let onward = attempt.onward(next);
            attempt.play(next).unwrap();
            assert_eq!(onward, Some(attempt.moves().count()));
        }
    }
    assert!(yes > 500 && no > 500, "{yes} and {no}");
}

#[test]
fn a_stopped_solver_says_neither_yes_nor_no() {
    let mut attempt = Attempt::new(&Puzzle::new("8".parse().unwrap())).unwrap();
    [Square::new(0, 0), Square::new(1, 2)].into_iter().for_each(|at| attempt.play(at).unwrap());
    let outlook = attempt.outlook(Solver::new().stop_on(&AtomicBool::new(true)));
    assert!(matches!(outlook, Outlook::Unknown(_)), "{outlook:?}");
}

#[test]
fn the_stepper_makes_the_calls_of_the_plain_search_and_finds_its_tour() {
    let mut rng = Rng::with_seed(2);
    let mut puzzles: Vec<Puzzle> = (0..400).map(|_| random_puzzle(&mut rng)).collect();
    // Beyond 64 cells, the plain search is another one.
    let padded = Shape::from_fn("9".parse().unwrap(), |at| at.row < 5 && at.col < 5).unwrap();
    puzzles.extend([Puzzle::new("5".parse().unwrap()), Puzzle::on(padded)]);
    let squares = |outcome: &Outcome| match outcome {
        Outcome::Found(tour) => Some(tour.squares().collect::<Vec<_>>()),
        Outcome::Impossible(_) => None,
        Outcome::GaveUp(limit) => panic!("{limit}"),
    };
    for puzzle in &puzzles {
        for method in [Method::Backtracking, Method::FewestExits, Method::Greedy] {
            let solver = Solver::new().method(method);
            let report = solver.solve(puzzle).unwrap();
            let mut stepper = solver.step_by_step(puzzle).unwrap().unwrap();
            while stepper.outcome().is_none() {
                stepper.advance(rng.u64(..100));
            }
            assert_eq!(Some(stepper.calls()), report.calls, "{puzzle:?}");
            assert_eq!(squares(stepper.outcome().unwrap()), squares(&report.outcome));
        }
    }
}

#[test]
fn a_search_that_steps_back_is_as_it_was() {
    for method in [Method::Backtracking, Method::FewestExits, Method::Greedy] {
        let puzzle = Puzzle::new("3x5".parse().unwrap());
        let mut stepper = Solver::new().method(method).step_by_step(&puzzle).unwrap().unwrap();
        let state = |it: &knight_tour::Stepper| {
            (
                Vec::from_iter(it.path()),
                it.choices(),
                it.just_left(),
                it.calls(),
                it.dead_ends(),
                it.deepest(),
            )
        };
        let mut earlier = Vec::new();
        for _ in 0..600 {
            earlier.push(state(&stepper));
            stepper.advance(1);
        }
        while let Some(expected) = earlier.pop() {
            stepper.step_back();
            assert_eq!(state(&stepper), expected, "{method}, step {}", earlier.len());
        }
    }
}
