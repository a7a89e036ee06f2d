//! The clock and the callbacks of one search or count.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

/// Items of a pass over the board between two looks at the clock: a few milliseconds.
pub(crate) const ITEMS_PER_POLL: usize = 1 << 15;

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// Squares entered, or choices made, so far.
    pub calls: u64,
}

pub(crate) type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);

pub(crate) type StopHook<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) type MemoryHook<'a> = &'a (dyn Fn(u64) -> bool + Sync);

/// Why work was broken off. What it was working on is half done, and must not be used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Time,
    Memory,
}

/// When a time limit that starts now will be reached.
pub(crate) fn deadline_after(time_limit: Option<Duration>) -> Option<Instant> {
    time_limit.and_then(|limit| Instant::now().checked_add(limit))
}

/// What a search consults every so often.
#[derive(Clone, Copy, Default)]
pub(crate) struct Watch<'a> {
    pub deadline: Option<Instant>,
    pub stop: Option<&'a AtomicBool>,
    pub should_stop: Option<StopHook<'a>>,
    pub on_progress: Option<OnProgress<'a>>,
    pub has_memory: Option<MemoryHook<'a>>,
}

impl Watch<'_> {
    /// Being told to stop counts as the end of the time.
    pub fn is_out_of_time(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed))
            || self.should_stop.is_some_and(|should_stop| should_stop())
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.is_out_of_time() { Err(Stop::Time) } else { Ok(()) }
    }

    /// [`Watch::check`], now and then, for a loop that has `done` so many items.
    #[inline]
    pub fn poll(&self, done: usize) -> Result<(), Stop> {
        if done.is_multiple_of(ITEMS_PER_POLL) && done > 0 { self.check() } else { Ok(()) }
    }

    /// The first of `items` for which `find` has something.
    pub fn find_map<T, Found>(
        &self,
        items: impl Iterator<Item = T>,
        mut find: impl FnMut(T) -> Option<Found>,
    ) -> Result<Option<Found>, Stop> {
        items
            .enumerate()
            .find_map(|(done, item)| self.poll(done).map(|()| find(item)).transpose())
            .transpose()
    }

    /// Does `work` for each of `items`.
    pub fn for_each<T>(
        &self,
        items: impl Iterator<Item = T>,
        mut work: impl FnMut(T),
    ) -> Result<(), Stop> {
        items.enumerate().try_for_each(|(done, item)| self.poll(done).map(|()| work(item)))
    }

    pub fn report(&self, calls: u64) {
        if let Some(on_progress) = self.on_progress {
            on_progress(Progress { calls });
        }
    }
}
