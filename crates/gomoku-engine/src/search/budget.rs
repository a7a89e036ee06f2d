//! The limits of one search, as its threads share them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::level::Style;
use crate::{Limits, Stop};

const MAX_DEPTH: u32 = 100;
/// What a search with no limit takes.
const DEFAULT_NODES: u64 = 4_000_000;
/// The nodes between two looks at the clock and the stop.
const POLL_NODES: u64 = 512;

pub struct Budget {
    pub depth: u32,
    pub threads: usize,
    started: Instant,
    time: Duration,
    soft_time: Duration,
    usual_time: Duration,
    nodes: u64,
    spent: AtomicU64,
    stop: Stop,
    is_over: AtomicBool,
}

impl Budget {
    pub fn new(limits: &Limits, started: Instant) -> Self {
        let is_open = limits.time.or(limits.soft_time).or(limits.usual_time).is_none()
            && limits.depth.is_none()
            && limits.nodes.is_none();
        let (depth, nodes, threads) = match limits.level.style() {
            Style::Glance { .. } => (1, 0, 1),
            Style::Bounded { depth, nodes, .. } => (depth, nodes, 1),
            Style::Full => {
                (MAX_DEPTH, if is_open { DEFAULT_NODES } else { u64::MAX }, limits.threads)
            }
        };
        Self {
            depth: limits.depth.map_or(depth, |limit| limit.clamp(1, depth)),
            threads: threads.max(1),
            started,
            time: limits.time.unwrap_or(Duration::MAX),
            soft_time: limits.soft_time.unwrap_or(Duration::MAX),
            usual_time: limits.usual_time.unwrap_or(Duration::MAX),
            nodes: limits.nodes.map_or(nodes, |limit| limit.min(nodes)),
            spent: AtomicU64::new(0),
            stop: limits.stop.clone(),
            is_over: AtomicBool::new(false),
        }
    }

    /// A transposition table that this search and the next few will not fill. More is only slower.
    pub fn table_bytes(&self) -> usize {
        let by_time = self
            .time
            .min(self.soft_time.min(self.usual_time).saturating_mul(2))
            .as_micros()
            .saturating_mul(5 * self.threads as u128);
        let by_depth = 100 << (self.depth * 3 / 4);
        let nodes = by_time.min(by_depth).min(self.nodes.into());
        usize::try_from(nodes * 16).unwrap_or(usize::MAX).max(1 << 16)
    }

    /// Books `nodes`, and gives how many may follow before the next booking: none if it is over.
    pub fn spend(&self, nodes: u64) -> u64 {
        let left = self.nodes.saturating_sub(self.spent.fetch_add(nodes, Relaxed) + nodes);
        let is_over =
            self.is_over.load(Relaxed) || self.stop.is_requested() || self.elapsed() >= self.time;
        if is_over { 0 } else { left.min(POLL_NODES) }
    }

    /// `need` is the share of the usual time within which this position deserves another depth.
    pub fn allows_another_depth(&self, need: f64) -> bool {
        let elapsed = self.elapsed();
        elapsed < self.soft_time && elapsed.as_secs_f64() < need * self.usual_time.as_secs_f64()
    }

    pub fn end(&self) {
        self.is_over.store(true, Relaxed);
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
