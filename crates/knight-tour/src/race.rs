//! Runs numbered attempts in parallel, with the result that one thread would get.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

/// The result of the lowest-numbered attempt that has one. Each attempt gets its number, and a
/// test that turns true once it may as well stop, because a lower one has succeeded.
pub(crate) fn first_success<T: Send>(
    numbers: Range<u32>,
    workers: usize,
    attempt: impl Fn(u32, &dyn Fn() -> bool) -> Option<T> + Sync,
) -> Option<T> {
    let (next, winner) = (AtomicU32::new(numbers.start), AtomicU32::new(numbers.end));
    // Workers draw numbers in order; splitting the range would send one to the least useful end.
    let work = |_| loop {
        let number = next.fetch_add(1, Relaxed);
        let is_beaten = || winner.load(Relaxed) <= number;
        if is_beaten() {
            return None;
        }
        if let Some(result) = attempt(number, &is_beaten) {
            winner.fetch_min(number, Relaxed);
            return Some((number, result));
        }
    };
    let results = (0..workers).into_par_iter().filter_map(work);
    results.min_by_key(|(number, _)| *number).map(|(_, result)| result)
}
