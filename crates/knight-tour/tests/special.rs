//! Symmetry, lists, samples, clues, giants, longest paths and few turns.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use board_core::{Size, Square};
use fastrand::Rng;
use knight_tour::{
    Atlas, Checker, CountError, Counter, Difficulty, Magic, Measure, Outcome, Puzzle, PuzzleError,
    Report, Shape, Solver, Tour, TourSymmetry,
};

fn rectangle(size: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap())
}

fn count(puzzle: &Puzzle) -> usize {
    Counter::new().count(puzzle).unwrap().to_string().parse().unwrap()
}

fn found(report: Result<Report, PuzzleError>) -> Tour {
    match report.unwrap().outcome {
        Outcome::Found(tour) => tour,
        other => panic!("{other:?}"),
    }
}

fn listed(puzzle: &Puzzle) -> Vec<Tour> {
    let mut tours = Vec::new();
    let mut keep = |tour| {
        Checker::check(puzzle, &tour).unwrap();
        tours.push(tour);
        ControlFlow::Continue(())
    };
    Solver::new().list(puzzle, &mut keep).unwrap().unwrap();
    tours
}

fn squares(tour: &Tour) -> Vec<Square> {
    tour.squares().collect()
}

/// A small board with a few holes, placed so that it keeps one symmetry.
fn symmetric_board(rng: &mut Rng) -> Puzzle {
    let rows = rng.u32(3..=6);
    let size = Size::new(rows, if rng.bool() { rows } else { rng.u32(3..=6) }).unwrap();
    let symmetry = rng
        .choice(board_core::Symmetry::all().filter(|it| it.size(size) == size).collect::<Vec<_>>())
        .unwrap();
    let images =
        |square| std::iter::successors(Some(square), |&it| Some(symmetry.square(size, it))).take(4);
    let holes = Vec::from_iter(
        (0..rng.u32(1..=2)).flat_map(|_| images(size.square_at(rng.usize(..size.area() as usize)))),
    );
    let board = Puzzle::on(Shape::from_fn(size, |square| !holes.contains(&square)).unwrap());
    if rng.u8(..3) == 0 { board.for_leaper("0,1".parse().unwrap()) } else { board }
}

#[test]
fn symmetric_tours_and_classes_are_as_published() {
    use TourSymmetry::{HalfTurn, Mirror, QuarterTurn};
    for (size, symmetry, published) in [
        ("3x10", Mirror, 4),
        ("3x14", HalfTurn, 24),
        ("5x8", HalfTurn, 22),
        ("5x10", Mirror, 2266),
        ("6x7", HalfTurn, 564),
        ("6", QuarterTurn, 10),
        ("6", HalfTurn, 78),
        ("6", Mirror, 0),
    ] {
        let puzzle = rectangle(size).symmetric(symmetry);
        assert_eq!([count(&puzzle), listed(&puzzle).len()], [published; 2], "{size} {symmetry:?}");
    }
    for (size, is_closed, published) in [
        ("3x14", true, "396"),
        ("6", true, "1245"),
        ("5x8", true, "11056"),
        ("4x5", false, "22"),
        ("4x7", false, "1603"),
    ] {
        assert_eq!(
            Counter::new().count_classes(&rectangle(size).closed(is_closed)).unwrap().to_string(),
            published
        );
    }
}

#[test]
fn on_shaped_boards_symmetric_answers_agree_with_a_sieve_of_all_tours() {
    let (mut rng, mut with_tours) = (Rng::with_seed(1), 0);
    for _ in 0..400 {
        let board = symmetric_board(&mut rng).closed(true);
        let all = listed(&board);
        assert_eq!(all.len(), count(&board), "{}", board.to_map());
        for &symmetry in TourSymmetry::ALL {
            let (puzzle, sieved) = (
                board.clone().symmetric(symmetry),
                all.iter().filter(|tour| tour.symmetries().contains(&symmetry)).count(),
            );
            assert_eq!(
                [count(&puzzle), listed(&puzzle).len()],
                [sieved; 2],
                "{symmetry:?}\n{}",
                board.to_map()
            );
            with_tours += usize::from(sieved > 0);
        }
    }
    assert!(with_tours > 30, "{with_tours}");
}

#[test]
fn classes_are_the_orbits_of_the_listed_tours() {
    let mut rng = Rng::with_seed(2);
    for board in std::iter::repeat_with(|| symmetric_board(&mut rng))
        .filter(|board| board.square_count() <= 22)
        .take(120)
    {
        // A class is known by the least image of its moves, moved into the corner.
        let class = |tour: &Tour| {
            let image = |symmetry: board_core::Symmetry| {
                let path = Vec::from_iter(
                    tour.squares().map(|square| symmetry.square(tour.size(), square)),
                );
                let (top, left) = (
                    path.iter().map(|it| it.row).min().unwrap(),
                    path.iter().map(|it| it.col).min().unwrap(),
                );
                let path = Vec::from_iter(path.iter().map(|it| (it.row - top, it.col - left)));
                Vec::from_iter(path.iter().rev().copied()).min(path)
            };
            board_core::Symmetry::all().map(image).min()
        };
        let classes = HashSet::<_>::from_iter(listed(&board).iter().map(class)).len();
        assert_eq!(
            Counter::new().count_classes(&board).unwrap().to_string(),
            classes.to_string(),
            "{}",
            board.to_map()
        );
    }
}

#[test]
fn large_rectangles_have_the_symmetries_that_theory_allows() {
    use TourSymmetry::{HalfTurn, Mirror, QuarterTurn};
    for (size, symmetry, exists) in [
        ("40", HalfTurn, true),
        ("31x36", HalfTurn, true),
        ("3x100", HalfTurn, true),
        ("42", QuarterTurn, true),
        ("40", QuarterTurn, false),
        ("30x33", Mirror, true),
        ("32x33", Mirror, false),
        ("30", Mirror, false),
    ] {
        let puzzle = rectangle(size).symmetric(symmetry);
        match Solver::new().solve(&puzzle).unwrap().outcome {
            Outcome::Found(tour) if exists => Checker::check(&puzzle, &tour).unwrap(),
            other => {
                assert!(!exists && matches!(other, Outcome::Impossible(_)), "{size} {symmetry:?}")
            }
        }
    }
}

#[test]
fn a_list_has_each_tour_once_and_samples_are_spread_evenly_over_it() {
    let from_corner = rectangle("5").starting_at(Square::new(0, 0)).unwrap();
    let clued = rectangle("5").with_clues([(9, Square::new(2, 2))]).unwrap();
    for puzzle in [
        rectangle("5x6").closed(true),
        from_corner,
        rectangle("3x4"),
        rectangle("3x14").symmetric(TourSymmetry::HalfTurn),
        clued,
    ] {
        let mut drawn =
            HashMap::<_, _>::from_iter(listed(&puzzle).iter().map(|tour| (squares(tour), 0.0_f64)));
        let kinds = drawn.len() as f64;
        assert!(drawn.len() == count(&puzzle) && kinds > 1.0, "{}", puzzle.to_map());
        let mut note = |tour| {
            *drawn.get_mut(&squares(&tour)).unwrap() += 1.0;
            ControlFlow::Continue(())
        };
        Counter::new().sample(&puzzle, 100 * kinds as u64, 3, &mut note).unwrap();
        let chi_square: f64 = drawn.values().map(|times| (times - 100.0).powi(2) / 100.0).sum();
        assert!(chi_square < kinds + 5.0 * (2.0 * kinds).sqrt(), "{chi_square} for {kinds}");
    }
}

#[test]
fn clues_leave_just_the_tours_that_keep_to_them() {
    let (board, mut rng) = (rectangle("5"), Rng::with_seed(4));
    let all = Vec::from_iter(listed(&board).iter().map(squares));
    for _ in 0..100 {
        let clues = [rng.u32(1..=8), rng.u32(9..=16), rng.u32(17..=25)]
            .map(|step| (step, all[rng.usize(..40)][step as usize - 1]));
        let Ok(puzzle) = board.clone().with_clues(clues) else { continue };
        let sieved = all
            .iter()
            .filter(|tour| clues.iter().all(|&(step, square)| tour[step as usize - 1] == square));
        assert_eq!(count(&Puzzle::from_map(&puzzle.to_map()).unwrap()), sieved.count());
    }
}

#[test]
fn a_made_puzzle_has_one_solution_and_no_clue_to_spare() {
    for &difficulty in Difficulty::ALL {
        let puzzle = Solver::new().make_puzzle(&rectangle("6"), difficulty).unwrap().unwrap();
        assert_eq!(count(&puzzle), 1);
        for dropped in puzzle.clues() {
            assert!(
                count(
                    &rectangle("6")
                        .with_clues(puzzle.clues().filter(|&clue| clue != dropped))
                        .unwrap()
                ) > 1
            );
        }
    }
}

#[test]
fn an_atlas_agrees_with_the_walk_and_with_itself_on_a_giant() {
    for size in ["7", "3x500", "4x333", "97x131"] {
        let tour = found(Solver::new().solve(&rectangle(size)));
        let atlas = Atlas::new(&tour);
        for (square, step) in tour.squares().zip(1..).step_by(7) {
            assert_eq!((atlas.square_of(step), atlas.step_of(square)), (Some(square), Some(step)));
        }
    }
    let atlas = Atlas::new(&found(Solver::new().solve(&rectangle("1000000000"))));
    for step in [1, 123_456_789_012_345_678, 10_u64.pow(18) - 1] {
        let [square, next] = [step, step + 1].map(|step| atlas.square_of(step).unwrap());
        assert!(atlas.step_of(square) == Some(step) && atlas.tour().leaper().joins(square, next));
    }
}

#[test]
fn longest_paths_are_proven() {
    for (size, is_closed, squares) in [
        ("3", false, 8),
        ("3x5", false, 14),
        ("3x6", false, 17),
        ("4", false, 15),
        ("2x9", false, 5),
        ("9", true, 80),
        ("4x8", true, 30),
    ] {
        let report = Solver::new().longest(&rectangle(size).closed(is_closed));
        assert_eq!(
            (report.as_ref().unwrap().optimal, found(report).square_count()),
            (Some(true), squares),
            "{size}"
        );
    }
}

#[test]
fn built_tours_keep_within_their_bounds() {
    for side in (30..=130).step_by(2).chain([256, 402]) {
        let puzzle = rectangle(&side.to_string()).closed(true);
        for (measure, bound) in
            [(Measure::Turns, 8 * side - 14), (Measure::Crossings, 12 * side + 50)]
        {
            let tour = found(Solver::new().minimize(&puzzle, measure));
            Checker::check(&puzzle, &tour).unwrap();
            assert!(
                tour.measure(measure) <= bound,
                "{side}: {} {measure:?}",
                tour.measure(measure)
            );
        }
    }
    let oblong = rectangle("35x52").ending_at(Square::new(9, 9)).unwrap().closed(true);
    let tour = found(Solver::new().minimize(&oblong, Measure::Turns));
    assert!(Checker::check(&oblong, &tour).is_ok() && tour.measure(Measure::Turns) < 520);
}

#[test]
fn the_measures_of_all_tours_of_six_by_six_span_the_known_ranges() {
    let traits = Vec::from_iter(
        listed(&rectangle("6").closed(true)).iter().map(|tour| tour.traits().unwrap()),
    );
    let range = |of: fn(&knight_tour::Traits) -> u64| {
        [traits.iter().map(of).min().unwrap(), traits.iter().map(of).max().unwrap()]
    };
    assert_eq!([range(|it| it.turns), range(|it| it.crossings)], [[32, 36], [52, 66]]);
    assert!(traits.iter().all(|it| it.magic == Magic::No));
}

#[test]
fn a_board_with_wide_holes_is_minimised() {
    let puzzle = Puzzle::on(Shape::from_fn("8x400".parse().unwrap(), |at| at.col < 8).unwrap());
    let tour = found(Solver::new().minimize(&puzzle, Measure::Turns));
    assert_eq!(Checker::check(&puzzle.closed(true), &tour), Ok(()));
}

#[test]
fn a_symmetric_puzzle_with_an_end_is_not_solved_from_every_square() {
    let puzzle = rectangle("6").symmetric(TourSymmetry::HalfTurn).ending_at(Square::new(3, 2));
    let take = |_, ()| ControlFlow::<()>::Continue(());
    let solved = Solver::new().solve_from_every_square(&puzzle.unwrap(), |_, _| (), take);
    assert_eq!(solved, Err(PuzzleError::BothEnds));
}

#[test]
fn a_board_with_too_many_ways_to_fold_is_refused() {
    let ladder = rectangle("2x2001").for_leaper("0,1".parse().unwrap()).closed(true);
    let refusal = PuzzleError::SideTooLong(ladder.size(), 2_000);
    assert_eq!(Counter::new().count_classes(&ladder), Err(CountError::Puzzle(refusal.clone())));
    assert_eq!(Solver::new().solve(&ladder.symmetric(TourSymmetry::Mirror)).err(), Some(refusal));
}
