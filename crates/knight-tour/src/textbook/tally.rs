//! What a textbook search has done so far, and whether it may go on.

use crate::watch::Watch;
use crate::{Limit, LongestPath};

/// Squares entered between two looks at the clock: a few milliseconds.
const CALLS_PER_LOOK: u64 = 1 << 19;

pub(super) struct Tally<'a> {
    pub calls: u64,
    pub longest: LongestPath,
    pub watch: Watch<'a>,
    max_calls: u64,
    /// The count at which the limits are next looked at.
    next_look: u64,
}

impl<'a> Tally<'a> {
    pub fn new(max_calls: u64, watch: Watch<'a>) -> Self {
        let next_look = max_calls.min(CALLS_PER_LOOK);
        Self { calls: 0, longest: LongestPath::default(), watch, max_calls, next_look }
    }

    /// Counts one more call, unless a limit forbids it.
    #[inline]
    pub fn call(&mut self) -> Result<(), Limit> {
        if self.calls == self.next_look {
            self.look()?;
        }
        self.calls += 1;
        Ok(())
    }

    #[cold]
    fn look(&mut self) -> Result<(), Limit> {
        if self.calls == self.max_calls {
            return Err(Limit::Calls(self.max_calls));
        }
        self.next_look = self.max_calls.min(self.calls + CALLS_PER_LOOK);
        self.watch.report(self.calls);
        Ok(self.watch.check()?)
    }
}
