//! Memory limits, held to what is really allocated. There is one test, since the meter is global.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use board_core::Square;
use knight_tour::{
    Attempt, CountError, Counter, Leaper, Limit, Method, Outcome, Outlook, Puzzle, Shape, Solver,
};
use peak_alloc::PeakAlloc;

#[global_allocator]
static METER: PeakAlloc = PeakAlloc;

/// For what does not grow with the board.
const SLACK: u64 = 32 << 10;

fn board(size: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap())
}

/// Raises the limit until `is_refused` is false, and holds each run to its limit.
fn assert_keeps_to_limits(name: &str, is_refused: impl Fn(u64) -> bool) {
    let mut limit = 1000;
    assert!(is_refused(limit), "{name}");
    loop {
        METER.reset_peak_usage();
        let before = METER.current_usage();
        let was_refused = is_refused(limit);
        let used = METER.peak_usage().saturating_sub(before) as u64;
        assert!(used <= limit + SLACK, "{name}: {used} bytes under a limit of {limit}");
        if !was_refused {
            return assert!(used > limit / 10, "{name}: {used} bytes needed a limit of {limit}");
        }
        limit += limit / 16;
    }
}

#[test]
fn no_job_takes_more_than_its_limit() {
    let holes = [Square::new(40, 40), Square::new(40, 41)];
    let shape = Shape::from_fn("130".parse().unwrap(), |square| !holes.contains(&square)).unwrap();
    let zebra = board("92").for_leaper(Leaper::new(2, 3).unwrap());
    let from_corner = |puzzle: &Puzzle| puzzle.clone().starting_at(Square::new(0, 0)).unwrap();
    let holed = Puzzle::on(shape);
    let is_memory = |outcome: &Outcome| matches!(outcome, Outcome::GaveUp(Limit::Memory));
    // The first use of the pool starts its threads.
    rayon::broadcast(|_| ());

    for puzzle in [from_corner(&holed), holed.closed(true), from_corner(&zebra), zebra] {
        for &method in Method::ALL {
            let solver = |limit| Solver::new().method(method).memory_limit(Some(limit));
            assert_keeps_to_limits(method.name(), |limit| {
                let polls = AtomicU32::new(if method.is_textbook() { 300 } else { 0 });
                let hook = || polls.fetch_add(1, Relaxed) >= 300;
                is_memory(&solver(limit).stop_when(&hook).solve(&puzzle).unwrap().outcome)
            });
        }
        assert_keeps_to_limits("stepper", |limit| {
            let solver = Solver::new().method(Method::FewestExits).memory_limit(Some(limit));
            let mut stepper = solver.step_by_step(&puzzle).unwrap().unwrap();
            stepper.advance(100_000);
            stepper.number(Square::new(0, 0)).is_none() && stepper.outcome().is_some_and(is_memory)
        });
    }

    let frugal = Solver::new().memory_limit(Some(1000));
    assert!(matches!(frugal.solve(&board("100000")).unwrap().outcome, Outcome::Found(_)));
    let mut attempt = Attempt::new(&board("50")).unwrap();
    [Square::new(0, 0), Square::new(1, 2)]
        .into_iter()
        .for_each(|square| attempt.play(square).unwrap());
    assert_eq!(attempt.outlook(frugal), Outlook::Unknown(Limit::Memory));
    let count = Counter::new().memory_limit(Some(100_000)).count(&board("8").closed(true));
    assert_eq!(count, Err(CountError::OutOfMemory));
}
