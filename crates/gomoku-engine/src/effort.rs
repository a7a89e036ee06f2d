//! From what a user asks for to the limits of a search, with the usual times for what is left open.

use std::time::Duration;

use crate::Limits;

const MOVE_TIME: Duration = Duration::from_secs(2);
const ANALYSIS_TIME: Duration = Duration::from_secs(3);
const BATCH_ANALYSIS_TIME: Duration = Duration::from_secs(1);
const PROOF_TIME: Duration = Duration::from_secs(10);
/// A review at the board takes as long as this many moves, or else this many nodes.
const QUICK_REVIEW_MOVES: u32 = 4;
const QUICK_REVIEW_NODES: u64 = 3_000_000;

/// What the engine is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// A move in a game, or a hint.
    Move,
    /// The best moves of one position.
    Analysis,
    /// The same for one of many positions, each on a thread of its own.
    BatchAnalysis,
    /// A forced win.
    Proof,
    /// A verdict on each move of a game.
    Review {
        /// The length of the game.
        moves: usize,
    },
    /// The same while a player waits at the board. The effort is that for one move.
    QuickReview,
    /// A forced win in one of many positions, each on a thread of its own.
    BatchProof,
}

/// The limits that a user has set. Each may be left open.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Effort {
    /// The time to think.
    pub time: Option<Duration>,
    /// The positions to visit.
    pub nodes: Option<u64>,
    /// The depth in plies.
    pub depth: Option<u32>,
    /// The threads to use.
    pub threads: Option<usize>,
    /// The threads to use if none are asked for; 0 means 1.
    pub cores: usize,
    /// A seed is given to repeat a search, which neither a clock nor a second thread would. So it
    /// leaves the engine to its own count of nodes, on one thread, unless those are asked for.
    pub seed: Option<u64>,
}

impl Effort {
    /// The limits for `purpose`. Its usual time holds only if no limit was set.
    pub fn limits(&self, purpose: Purpose) -> Limits {
        let is_unseeded = self.seed.is_none();
        let is_open = is_unseeded && self.nodes.is_none() && self.depth.is_none();
        let or_usual = |usual| self.time.or(is_open.then_some(usual));
        let time = match purpose {
            Purpose::Move => or_usual(MOVE_TIME),
            Purpose::Analysis => or_usual(ANALYSIS_TIME),
            Purpose::BatchAnalysis => or_usual(BATCH_ANALYSIS_TIME),
            // A proof makes no random choice, so a seed changes nothing.
            Purpose::Proof | Purpose::BatchProof => self.time.or(Some(PROOF_TIME)),
            // A review is to give the same verdicts each time, which a clock would not.
            Purpose::Review { .. } => self.time,
            Purpose::QuickReview => self.time.map(|time| time.saturating_mul(QUICK_REVIEW_MOVES)),
        };
        let threads = match purpose {
            Purpose::BatchAnalysis | Purpose::BatchProof => 1,
            Purpose::Proof => self.threads.unwrap_or(self.cores),
            Purpose::Review { .. } | Purpose::QuickReview if time.is_none() => {
                self.threads.unwrap_or(1)
            }
            _ => self.threads.unwrap_or(if is_unseeded { self.cores } else { 1 }),
        };
        let is_quick = purpose == Purpose::QuickReview && time.is_none() && self.depth.is_none();
        let nodes = self.nodes.or(is_quick.then_some(QUICK_REVIEW_NODES));
        let (depth, seed) = (self.depth, self.seed.unwrap_or(0));
        Limits { time, nodes, depth, threads, seed, ..Limits::default() }
    }
}

#[test]
fn a_seed_or_another_limit_takes_the_clock_away() {
    let open = Effort { cores: 4, ..Effort::default() };
    let spent = |effort: Effort| {
        let Limits { time, threads, .. } = effort.limits(Purpose::Analysis);
        (time, threads)
    };
    assert_eq!(spent(open), (Some(ANALYSIS_TIME), 4));
    assert_eq!(spent(Effort { nodes: Some(9), ..open }), (None, 4));
    assert_eq!(spent(Effort { seed: Some(1), ..open }), (None, 1));
    let asked = Effort { seed: Some(1), time: Some(PROOF_TIME), threads: Some(2), ..open };
    assert_eq!(spent(asked), (Some(PROOF_TIME), 2));
}
