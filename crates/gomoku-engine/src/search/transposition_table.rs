//! The transposition table (TT), shared by all threads. An entry is one word, so it needs no lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::parameters::PLY;
use crate::board::Point;
use crate::network::head::StaticEval;
use crate::score::is_decisive;
use crate::vectorised::prefetch;

/// A bucket has so many entries, and then as many static scores.
const WAYS: usize = 4;
/// The words of a bucket, which fill one cache line.
const BUCKET: usize = 2 * WAYS;
/// Depths are stored in halves of a ply.
const DEPTH_STEP: i32 = PLY / 2;
const CHECK_SHIFT: u32 = 39;
const AGES: u64 = 8;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Point,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score puts the true one outside `alpha..beta`, or is the true one.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }

    /// The stored score if that is nearer the truth than this static one, and is no win or loss.
    pub fn improve(&self, static_score: i32) -> i32 {
        let is_better = self.settles(static_score, static_score) && !is_decisive(self.score);
        if is_better { self.score } else { static_score }
    }
}

#[derive(Default)]
pub struct TranspositionTable {
    /// An entry has, from the low bit: score 16, move 10, depth 8, bound 2, age 3, Zobrist key 25.
    /// A static score has the low 32 bits, below its key. The first few words only align the rest:
    /// memory that is allocated aligned is also cleared at once, which would delay a first move.
    words: Vec<AtomicU64>,
    first_word: usize,
    buckets: usize,
    age: u64,
}

impl TranspositionTable {
    /// Readies the table for a search. It grows to about `wanted_bytes` and shrinks to
    /// `most_bytes`, losing its entries if it does either.
    pub fn begin(&mut self, wanted_bytes: usize, most_bytes: usize) {
        let buckets_in = |bytes: usize| 1 << (bytes / size_of::<[u64; BUCKET]>()).max(1).ilog2();
        let wanted = buckets_in(wanted_bytes.min(most_bytes));
        if !(wanted..=buckets_in(most_bytes)).contains(&self.buckets) {
            self.words = Vec::new();
            let allocate =
                |buckets| Some((buckets, bytemuck::try_zeroed_vec((buckets + 1) * BUCKET).ok()?));
            let table = (0..=wanted.ilog2()).find_map(|halvings| allocate(wanted >> halvings));
            (self.buckets, self.words) = table.expect("one bucket takes next to no memory");
            self.first_word = self.words.as_ptr().addr().wrapping_neg() / size_of::<u64>() % BUCKET;
        }
        self.age = (self.age + 1) % AGES;
    }

    /// Only the key's low bits count, so a 32-bit `usize` picks the same bucket.
    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64] {
        &self.words[self.first_word + (key as usize & (self.buckets - 1)) * BUCKET..][..BUCKET]
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.bucket(key)[0]);
    }

    /// The static score of the position, which is worked out and kept if it is not here.
    #[inline]
    pub fn static_eval(&self, key: u64, evaluate: impl FnOnce() -> StaticEval) -> StaticEval {
        let slot = &self.bucket(key)[WAYS + (key >> CHECK_SHIFT) as usize % WAYS];
        // With a bit set, no key matches a slot that was never written.
        let (word, check) = (slot.load(Relaxed), key >> 32 | 1);
        if word >> 32 == check {
            return bytemuck::cast(word as u32);
        }
        let static_eval = evaluate();
        slot.store(check << 32 | u64::from(bytemuck::cast::<_, u32>(static_eval)), Relaxed);
        static_eval
    }

    /// Wins are stored as seen from their position, and given as seen from the root, `ply` above.
    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(key)[..WAYS].iter().map(|word| word.load(Relaxed));
        let word = words.find(|word| word >> CHECK_SHIFT == key >> CHECK_SHIFT)?;
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(Entry {
            score: shifted(i32::from(word as i16), -(ply as i32)),
            best: best_of(word),
            depth: steps_of(word) * DEPTH_STEP,
            bound: bound[(word >> 34 & 3) as usize]?,
        })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let is_same = |word: u64| word >> CHECK_SHIFT == key >> CHECK_SHIFT;
        let staleness = |word: u64| ((self.age + AGES - (word >> 36) % AGES) % AGES) as i32;
        let slots = self.bucket(key)[..WAYS].iter().map(|slot| (slot, slot.load(Relaxed)));
        let use_of =
            |word| if is_same(word) { i32::MIN } else { steps_of(word) - 8 * staleness(word) };
        let Some((slot, old)) = slots.min_by_key(|&(_, word)| use_of(word)) else { return };

        let steps = (entry.depth / DEPTH_STEP).clamp(0, 255);
        let is_weaker = entry.bound != Bound::Exact && !is_decisive(entry.score);
        if is_same(old) && is_weaker && steps + 6 < steps_of(old) && staleness(old) == 0 {
            return;
        }
        let best =
            if entry.best == Point::NONE && is_same(old) { best_of(old) } else { entry.best };
        let word = u64::from(shifted(entry.score, ply as i32) as u16)
            | (best.index() as u64) << 16
            | (steps as u64) << 26
            | (entry.bound as u64) << 34
            | self.age << 36
            | key >> CHECK_SHIFT << CHECK_SHIFT;
        slot.store(word, Relaxed);
    }
}

fn best_of(word: u64) -> Point {
    Point::from_index(usize::from((word >> 16) as u16))
}

fn steps_of(word: u64) -> i32 {
    i32::from((word >> 26) as u8)
}

/// A win or a loss brought `plies` nearer.
fn shifted(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score + plies * score.signum() } else { score }
}
