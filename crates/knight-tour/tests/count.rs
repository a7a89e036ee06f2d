//! Counts, against plain enumeration and published figures.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use board_core::{Size, Square};
use fastrand::Rng;
use knight_tour::{CountError, CountProgress, Counter, Leaper, Puzzle, Shape, Tour};

fn rectangle(size: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap())
}

fn count(puzzle: &Puzzle) -> String {
    Counter::new().count(puzzle).unwrap().to_string()
}

/// The first and last square of every sequence of moves that covers the board.
fn all_ends(board: &Puzzle) -> Vec<(Square, Square)> {
    fn extend(board: &Puzzle, path: &mut Vec<Square>, ends: &mut Vec<(Square, Square)>) {
        let last = path[path.len() - 1];
        if path.len() as u64 == board.square_count() {
            ends.push((path[0], last));
        }
        for next in board.neighbours(last) {
            if !path.contains(&next) {
                path.push(next);
                extend(board, path, ends);
                path.pop();
            }
        }
    }
    let mut ends = Vec::new();
    board.squares().for_each(|start| extend(board, &mut vec![start], &mut ends));
    ends
}

fn enumerated(puzzle: &Puzzle, ends: &[(Square, Square)]) -> usize {
    let fitting = ends
        .iter()
        .filter(|&&(first, last)| !puzzle.is_closed() || puzzle.leaper().joins(last, first));
    if puzzle.is_closed() && puzzle.start().and(puzzle.end()).is_none() {
        let squares = puzzle.square_count() as usize;
        let directions = if squares > 2 { 2 } else { 1 };
        return fitting.count() / squares / directions;
    }
    let is_allowed = |given: Option<Square>, square| given.is_none_or(|given| given == square);
    fitting
        .filter(|ends| is_allowed(puzzle.start(), ends.0) && is_allowed(puzzle.end(), ends.1))
        .count()
}

/// The squares of a random walk, which are likely to have tours, and sometimes one more.
fn random_board(rng: &mut Rng) -> Puzzle {
    let (a, b, side) = rng
        .choice([(1, 2, 5), (1, 2, 6), (0, 1, 5), (1, 1, 7), (1, 3, 8), (2, 3, 8), (1, 4, 8)])
        .unwrap();
    let size = Size::new(rng.u32(side - 2..=side), rng.u32(side - 1..=side)).unwrap();
    let leaper = Leaper::new(a, b).unwrap();
    let whole = Puzzle::new(size).for_leaper(leaper);
    let anywhere = |rng: &mut Rng| size.square_at(rng.usize(..size.area() as usize));
    let mut walk = vec![anywhere(rng)];
    for _ in 0..rng.usize(..20) {
        let exits = whole.neighbours(walk[walk.len() - 1]).filter(|next| !walk.contains(next));
        walk.extend(rng.choice(exits.collect::<Vec<_>>()));
    }
    if rng.u8(..4) == 0 {
        walk.push(anywhere(rng));
    }
    Puzzle::on(Shape::from_fn(size, |square| walk.contains(&square)).unwrap()).for_leaper(leaper)
}

/// Compares every kind of puzzle on `board`, and adds 1 to each kind that has several tours.
fn compare(board: &Puzzle, rng: &mut Rng, with_tours: &mut [u32; 8]) {
    let (ends, squares) = (all_ends(board), board.squares().collect::<Vec<_>>());
    let any_pair = (*rng.choice(&squares).unwrap(), *rng.choice(&squares).unwrap());
    let closing = ends.iter().find(|&&(first, last)| board.leaper().joins(last, first));
    for &(start, end) in rng.choice(&ends).into_iter().chain(closing).chain([&any_pair]) {
        let from = board.clone().starting_at(start).unwrap();
        let to = board.clone().ending_at(end).unwrap();
        let between = from.clone().ending_at(end).unwrap();
        let open = [board.clone(), from, to, between];
        let closed = open.clone().map(|puzzle| puzzle.closed(true));
        for (kind, puzzle) in open.iter().chain(&closed).enumerate() {
            let expected = enumerated(puzzle, &ends);
            assert_eq!(count(puzzle), expected.to_string(), "{puzzle:?}");
            with_tours[kind] += u32::from(expected > 1);
        }
    }
}

#[test]
fn random_shapes_and_leapers_agree_with_enumeration() {
    let (mut rng, mut with_tours) = (Rng::with_seed(1), [0; 8]);
    for _ in 0..500 {
        compare(&random_board(&mut rng), &mut rng, &mut with_tours);
    }
    assert!(with_tours.iter().all(|&cases| cases >= 5), "too few have tours: {with_tours:?}");
}

#[test]
fn small_rectangles_agree_with_enumeration() {
    let (mut rng, mut with_tours) = (Rng::with_seed(2), [0; 8]);
    for size in ["1x1", "1x2", "2x2", "2x3", "3x4", "4x4", "6x3", "4x5"] {
        for leaper in [Leaper::KNIGHT, Leaper::new(0, 1).unwrap()] {
            compare(&rectangle(size).for_leaper(leaper), &mut rng, &mut with_tours);
        }
    }
    assert!(!with_tours.contains(&0));
}

#[test]
fn published_counts_hold_either_way_round_and_on_any_threads() {
    for threads in [1, 3] {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            assert_eq!(count(&rectangle("6x6")), "6637920");
            assert_eq!(count(&rectangle("6x7").closed(true)), "1067638");
            assert_eq!(count(&rectangle("30x3").closed(true)), "126169362176");
            assert_eq!(count(&rectangle("4x20")), "40482609620976");
        });
    }
}

#[test]
fn counts_outgrow_machine_integers() {
    // A wazir's cycle on three rows passes each pair of inner columns above or below.
    let puzzle = rectangle("3x402").for_leaper(Leaper::new(0, 1).unwrap()).closed(true);
    assert_eq!(count(&puzzle), (num_bigint::BigUint::from(1u8) << 200u8).to_string());
}

#[test]
fn the_counts_from_each_start_add_up() {
    let board = rectangle("5x6");
    let from = |start| count(&board.clone().starting_at(start).unwrap()).parse::<u64>().unwrap();
    assert_eq!(board.squares().map(from).sum::<u64>(), 37568);
}

#[test]
fn limits_stop_a_count() {
    let latest = Mutex::new(CountProgress::default());
    let remember = |progress| *latest.lock().unwrap() = progress;
    let counter = Counter::new().on_progress(&remember);
    let puzzle = rectangle("8");
    assert_eq!(counter.memory_limit(Some(1 << 20)).count(&puzzle), Err(CountError::OutOfMemory));
    let progress = *latest.lock().unwrap();
    assert!(progress.swept > 0 && (1..=1 << 20).contains(&progress.peak_bytes), "{progress:?}");
    assert_eq!(counter.time_limit(Some(Duration::ZERO)).count(&puzzle), Err(CountError::OutOfTime));
}

#[test]
fn boards_out_of_reach_are_refused_unless_they_plainly_have_no_tour() {
    assert_eq!(Counter::new().count(&rectangle("30")), Err(CountError::TooWide));
    assert_eq!(Counter::new().count(&rectangle("3x1000000")), Err(CountError::TooLarge(3_000_000)));
    assert_eq!(count(&rectangle("1001").closed(true)), "0");
    assert_eq!(count(&rectangle("30").for_leaper(Leaper::new(1, 3).unwrap())), "0");
}

#[test]
fn an_infeasible_count_is_declined_before_its_sweep_with_feasible_alternatives() {
    let fail_on_progress = |_| panic!("the sweep was started");
    let counter = Counter::new().estimate_first(true).on_progress(&fail_on_progress);
    let Err(CountError::Infeasible(unlimited)) = counter.count(&rectangle("8")) else { panic!() };
    assert!(unlimited.closed.is_some() && unlimited.exceeded_memory_limit.is_none());
    assert_eq!(unlimited.narrower.map(|(size, _)| size), Size::new(7, 8));

    let limited = counter.memory_limit(Some(200 << 20));
    let Err(CountError::Infeasible(open)) = limited.count_classes(&rectangle("8")) else {
        panic!()
    };
    assert_eq!((open.closed, open.exceeded_memory_limit), (None, Some(200 << 20)));
    assert_eq!(open.narrower.map(|(size, _)| size), Size::new(6, 8));

    // The counts of a long board outgrow the memory, although its states are few.
    let long = limited.sample(&rectangle("6x5000"), 1, 0, &mut |_| ControlFlow::Continue(()));
    std::assert_matches!(long, Err(CountError::Infeasible(_)));
}

#[test]
fn counts_that_are_known_to_fit_are_started() {
    for (size, is_closed, memory_limit) in [
        ("7x8", true, 120 << 20),
        ("7", false, 700 << 20),
        ("8", true, 2600 << 20),
        ("8x20", true, u64::MAX),
        ("7x40", false, u64::MAX),
    ] {
        let is_started = AtomicBool::new(false);
        let (on_progress, should_stop) =
            (|_| is_started.store(true, Relaxed), || is_started.load(Relaxed));
        let counter = Counter::new().estimate_first(true).memory_limit(Some(memory_limit));
        let result = counter
            .on_progress(&on_progress)
            .stop_when(&should_stop)
            .count(&rectangle(size).closed(is_closed));
        assert_eq!(result, Err(CountError::OutOfTime), "{size}");
    }
}

#[test]
fn a_sample_under_a_tight_memory_limit_is_the_same_and_takes_few_sweeps() {
    let puzzle = rectangle("3x300").closed(true);
    let sample = |memory_limit| {
        let (step_count, mut squares) = (AtomicU64::new(0), Vec::new());
        let on_progress = |_| _ = step_count.fetch_add(1, Relaxed);
        let counter = Counter::new().memory_limit(memory_limit).on_progress(&on_progress);
        let mut collect = |tour: Tour| {
            squares.extend(tour.squares());
            ControlFlow::Continue(())
        };
        counter.sample(&puzzle, 2, 7, &mut collect).unwrap();
        (squares, step_count.into_inner().div_ceil(puzzle.square_count()))
    };
    let ((expected, unlimited_sweeps), (squares, sweep_count)) =
        (sample(None), sample(Some(250_000)));
    assert_eq!((expected.len(), unlimited_sweeps), (1800, 1));
    assert_eq!(squares, expected);
    assert!((3..=6).contains(&sweep_count), "{sweep_count} sweeps");
}
