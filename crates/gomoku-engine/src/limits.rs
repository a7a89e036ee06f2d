//! What a search may spend.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use board_core::Square;

use crate::Level;

/// What a search may spend; it ends at the first limit that it meets. With no time, depth or nodes
/// it takes a few seconds. Looking one move ahead is the least it does.
///
/// On one thread and with no time limit, the same searches give the same answers on any machine.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The time to think.
    pub time: Option<Duration>,
    /// The time after which no further depth is begun.
    pub soft_time: Option<Duration>,
    /// The time that a move should take on average. The search takes less once its best move has
    /// settled, and more, within `time`, while that move changes or its score falls.
    pub usual_time: Option<Duration>,
    /// The nominal depth in plies. Forcing lines go deeper, and poor ones less deep.
    pub depth: Option<u32>,
    /// The positions to visit, on all threads together.
    pub nodes: Option<u64>,
    /// The threads to use at full strength; 0 means 1.
    pub threads: usize,
    /// Chooses among moves that look equally good, and what a weak level overlooks.
    pub seed: u64,
    /// How well to play.
    pub level: Level,
    /// How many of the best moves get a score and a line (MultiPV); 0 means 1.
    pub lines: usize,
    /// If any are given, only these moves are considered. With no legal one there is no answer.
    pub root_moves: Vec<Square>,
    /// Empty points that neither side can use.
    pub blocked: Vec<Square>,
    /// Ends the search early, from another thread or through a hook.
    pub stop: Stop,
    /// The most bytes for what grows with the work: the transposition table, or the solver's trees,
    /// tables and proof. All else needs under 16 MB, and 2 MB a thread. It can only lower the usual
    /// bounds, and the solver gives up if a proof does not fit.
    pub memory: Option<usize>,
}

/// A request to end a search. Clones share it, and it cannot be withdrawn.
#[derive(Clone, Default)]
pub struct Stop(Arc<Signal>);

#[derive(Default)]
struct Signal {
    is_requested: AtomicBool,
    /// A panic in the hook leaves the flag as it was, so nothing here can be seen half changed.
    hook: Option<AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>>,
}

impl Stop {
    /// A stop that also counts as requested once `hook` has returned true, so that a program with
    /// one thread can end its own search. Each searching thread calls the hook every few hundred
    /// nodes, so it should be quick.
    pub fn polling(hook: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(Signal { hook: Some(AssertUnwindSafe(Box::new(hook))), ..Signal::default() }))
    }

    /// Makes the search return what it has, at once.
    pub fn request(&self) {
        self.0.is_requested.store(true, Ordering::Relaxed);
    }

    /// Whether [`request`](Self::request) was called, or the hook says or once said to stop.
    pub fn is_requested(&self) -> bool {
        let Signal { is_requested, hook } = &*self.0;
        if !is_requested.load(Ordering::Relaxed) && hook.as_ref().is_some_and(|hook| hook.0()) {
            self.request();
        }
        is_requested.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Stop").field(&self.0.is_requested).finish()
    }
}
