//! The searches against plain versions, and the checker against broken tours.

use board_core::{Grid, Size, Square};
use knight_tour::{Checker, Fault, Method, Outcome, Puzzle, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rectangle(rows: u32, cols: u32) -> Puzzle {
    Puzzle::new(Size::new(rows, cols).unwrap())
}

fn squares_of(outcome: Outcome) -> Option<Vec<Square>> {
    if let Outcome::Found(tour) = outcome { Some(tour.squares().collect()) } else { None }
}

#[test]
fn warnsdorff_always_takes_a_square_with_the_fewest_unvisited_exits() {
    let puzzle = rectangle(20, 17);
    let path = squares_of(Solver::new().method(Method::Warnsdorff).solve(&puzzle).unwrap().outcome)
        .unwrap();
    let mut visited = Grid::new(puzzle.size(), false);
    for pair in path.windows(2) {
        visited[pair[0]] = true;
        let onward = |square| puzzle.neighbours(square).filter(|&next| !visited[next]);
        assert_eq!(
            onward(pair[0]).map(|next| onward(next).count()).min(),
            Some(onward(pair[1]).count())
        );
    }
}

#[test]
fn the_checker_names_each_kind_of_fault() {
    let puzzle = rectangle(5, 5);
    let tour = squares_of(Solver::new().solve(&puzzle).unwrap().outcome).unwrap();
    let check = |puzzle: &Puzzle, path: &[Square]| {
        let mut checker = Checker::new(puzzle);
        path.iter().try_for_each(|&square| checker.visit(square))?;
        checker.finish()
    };
    assert_eq!(check(&puzzle, &tour), Ok(false));
    assert_eq!(
        check(&puzzle, &tour[..24]),
        Err(Fault::Unvisited { steps: 24, squares: 25, square: tour[24] })
    );
    assert_eq!(
        check(&puzzle, &[tour[0], tour[1], tour[0]]),
        Err(Fault::Revisit { step: 3, square: tour[0] })
    );
    assert_eq!(
        check(&puzzle, &[tour[0], tour[2]]),
        Err(Fault::NotAMove { step: 2, from: tour[0], to: tour[2] })
    );
    assert!(matches!(check(&puzzle, &[Square::new(5, 0)]), Err(Fault::OffBoard { step: 1, .. })));
    assert!(matches!(check(&puzzle.clone().closed(true), &tour), Err(Fault::NotClosed { .. })));
    assert!(matches!(
        check(&puzzle.clone().starting_at(tour[2]).unwrap(), &tour),
        Err(Fault::WrongStart { .. })
    ));
    assert!(matches!(
        check(&puzzle.ending_at(tour[2]).unwrap(), &tour),
        Err(Fault::WrongEnd { .. })
    ));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn multi_start_finds_one_valid_tour_on_any_number_of_threads(rows in 5..40u32, cols in 5..40u32, index: usize, seed in 0..3u64) {
        let size = Size::new(rows, cols).unwrap();
        let puzzle = Puzzle::new(size).starting_at(size.square_at(index % size.area() as usize)).unwrap();
        prop_assume!(puzzle.objection().is_none());
        let solve_on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| Solver::new().method(Method::MultiStart).seed(seed).solve(&puzzle)).unwrap().outcome
        };
        let Outcome::Found(tour) = solve_on(1) else { panic!("no tour of {puzzle:?}") };
        prop_assert_eq!(Checker::check(&puzzle, &tour), Ok(()));
        prop_assert_eq!(squares_of(solve_on(3)), Some(tour.squares().collect()));
    }
}
