//! What a host with one thread needs: work that finishes there, and a hook that stops it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use knight_tour::{CountError, Counter, Leaper, Limit, Method, Outcome, Puzzle, Solver};

fn board(size: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap())
}

fn on_one_thread(work: impl FnOnce() + Send) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work);
}

/// A hook that lets the work go on `polls` times.
fn stop_after(polls: u32) -> impl Fn() -> bool + Sync {
    let polled = AtomicU32::new(0);
    move || polled.fetch_add(1, Relaxed) >= polls
}

#[test]
fn a_hook_or_a_flag_stops_every_method() {
    on_one_thread(|| {
        for &method in Method::ALL {
            let puzzle = match method {
                Method::Auto => board("300").for_leaper(Leaper::new(2, 3).unwrap()),
                _ => board("300"),
            };
            let (hook, flag, solver) =
                (stop_after(2), AtomicBool::new(true), Solver::new().method(method));
            for solver in [solver.stop_when(&hook), solver.stop_on(&flag).stop_when(&|| false)] {
                let outcome = solver.solve(&puzzle).unwrap().outcome;
                assert!(matches!(outcome, Outcome::GaveUp(Limit::Time)), "{method}");
            }
        }
    });
}

#[test]
fn a_hook_stops_a_count() {
    on_one_thread(|| {
        let count = Counter::new().stop_when(&stop_after(20)).count(&board("8").closed(true));
        assert_eq!(count, Err(CountError::OutOfTime));
    });
}

#[test]
fn work_that_is_not_stopped_finishes() {
    on_one_thread(|| {
        for &method in Method::ALL {
            let report = Solver::new().method(method).stop_when(&|| false).solve(&board("5"));
            assert!(matches!(report.unwrap().outcome, Outcome::Found(_)), "{method}");
        }
        let count = Counter::new().stop_when(&|| false).count(&board("6").closed(true));
        assert_eq!(count.unwrap().to_string(), "9862");
    });
}

#[test]
fn solvers_and_counters_can_still_be_shared_between_threads() {
    let (solver, counter) =
        (Solver::new().stop_when(&|| false), Counter::new().stop_when(&|| false));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            assert!(solver.solve(&board("5")).is_ok() && counter.count(&board("3x4")).is_ok())
        });
    });
}
