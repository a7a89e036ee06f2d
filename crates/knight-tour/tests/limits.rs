//! Every phase of every method looks at the clock, and survives a refusal of memory.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use board_core::Square;
use knight_tour::{CountError, Counter, Leaper, Limit, Method, Outcome, Puzzle, Shape, Solver};

/// 160,000 cells, so that each pass over the board is several polls long.
fn holed() -> Puzzle {
    let holes = [Square::new(40, 40), Square::new(40, 41)];
    Puzzle::on(Shape::from_fn("400".parse().unwrap(), |at| !holes.contains(&at)).unwrap())
}

/// Solves with hooks that refuse from their call number `polls` or `allocations` on. Gives the
/// outcome, and how often each was called.
fn solve(puzzle: &Puzzle, method: Method, polls: u64, allocations: u64) -> (Outcome, [u64; 2]) {
    let (polled, asked) = (AtomicU64::new(0), AtomicU64::new(0));
    let should_stop = || polled.fetch_add(1, Relaxed) >= polls;
    let has_memory = |_| asked.fetch_add(1, Relaxed) < allocations;
    let solver = Solver::new().method(method).max_calls(Some(200_000));
    let solver = solver.stop_when(&should_stop).allocate_when(&has_memory);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let outcome = pool.install(|| solver.solve(puzzle)).unwrap().outcome;
    (outcome, [polled.load(Relaxed), asked.load(Relaxed)])
}

#[test]
fn a_stop_or_a_refusal_at_any_point_ends_the_search_there() {
    let puzzle = holed().starting_at(Square::new(0, 0)).unwrap();
    for &method in Method::ALL {
        // So many polls take the exact search through its set-up and its first steps.
        let [polls, allocations] = solve(&puzzle, method, 500, u64::MAX).1;
        // The exact search makes dozens of passes, over the edges too.
        assert!(polls >= if method == Method::Auto { 200 } else { 12 }, "{method}: {polls}");
        for allowed in (0..polls).step_by(polls.div_ceil(12) as usize) {
            let (outcome, [polled, _]) = solve(&puzzle, method, allowed, u64::MAX);
            assert!(matches!(outcome, Outcome::GaveUp(Limit::Time)), "{method} {allowed}");
            assert!(polled <= allowed + 2, "{method}: {polled} polls for {allowed}");
        }
        assert!(allocations >= 2, "{method}");
        for allowed in (0..allocations).step_by(allocations.div_ceil(8) as usize) {
            let outcome = solve(&puzzle, method, u64::MAX, allowed).0;
            assert!(matches!(outcome, Outcome::GaveUp(Limit::MemoryDenied)), "{method} {allowed}");
        }
    }
}

#[test]
fn the_largest_boards_are_given_up_before_their_set_up() {
    let zebra = Puzzle::new("2000".parse().unwrap()).for_leaper(Leaper::new(2, 3).unwrap());
    for &method in Method::ALL {
        let (outcome, counts) = solve(&zebra, method, 0, u64::MAX);
        assert!(matches!(outcome, Outcome::GaveUp(Limit::Time)), "{method}");
        assert_eq!(counts, [1, 1], "{method}");
    }
    assert_eq!(Counter::new().stop_when(&|| true).count(&zebra), Err(CountError::OutOfTime));
}
