//! All the states between two steps, with their counts.
//!
//! A layer is cut into shards that the next step cannot mix, each small enough to be merged in the
//! processor's cache. Shards are made of small chunks, so the memory that one layer gives up as it
//! is read serves the next as it is written.

use std::sync::Mutex;

use num_bigint::BigUint;
use rayon::prelude::*;

use super::CountError;
use super::budget::{Budget, Buffer};
use super::state::State;
use super::step::Step;
use super::tally::{CARRY_DIGITS, DIGIT_BITS, MORE, Tally, write_count};

const STATES_PER_SHARD: u64 = 4096;
/// With more, writing to them all misses the cache more often than merging larger ones does.
const MAX_SHARDS: u64 = 8192;
const CHUNK_WORDS: usize = 1024;
const MAX_STATE_WORDS: usize = 4;

/// Records, each the words of a state and then the digits of its count.
type Chunk<'a> = Buffer<'a, u32>;

#[derive(Default)]
struct Shard<'a> {
    chunks: Vec<Chunk<'a>>,
    states: usize,
}

pub(super) struct Layer<'a> {
    shards: Vec<Shard<'a>>,
    state_words: usize,
    /// Of the longest count.
    digits: usize,
}

impl<'a> Layer<'a> {
    /// The one way to have swept nothing.
    pub fn first(budget: &'a Budget) -> Result<Self, CountError> {
        let mut writer = Writer::new(1, 1, budget)?;
        writer.write(0, State::default(), &[1])?;
        Ok(writer.finish())
    }

    pub fn states(&self) -> u64 {
        self.shards.iter().map(|shard| shard.states as u64).sum()
    }

    /// The sum of all the counts.
    pub fn total(&self) -> BigUint {
        self.chunks().flat_map(|chunk| self.records_of(chunk)).map(|(_, count)| value(count)).sum()
    }

    pub fn chunks(&self) -> impl Iterator<Item = &[u32]> {
        self.shards.iter().flat_map(|shard| &shard.chunks).map(|chunk| &chunk[..])
    }

    /// The states in one of its chunks, each with the digits of its count.
    pub fn records_of<'c>(
        &self,
        chunk: &'c [u32],
    ) -> impl Iterator<Item = (State, &'c [u32])> + use<'c> {
        records(chunk, self.state_words)
    }

    pub fn bytes(&self) -> u64 {
        self.chunks().map(|chunk| size_of_val(chunk) as u64).sum()
    }

    pub fn copy(&self, budget: &'a Budget) -> Result<Self, CountError> {
        let copy_chunk = |chunk: &Chunk| {
            budget.buffer(chunk.len()).map(|mut copy: Chunk| {
                copy.extend_from_slice(chunk);
                copy
            })
        };
        let copy_shard = |shard: &Shard| {
            Ok(Shard {
                chunks: shard.chunks.iter().map(copy_chunk).collect::<Result<_, _>>()?,
                states: shard.states,
            })
        };
        Ok(Self {
            shards: self.shards.iter().map(copy_shard).collect::<Result<_, CountError>>()?,
            ..*self
        })
    }

    /// The layer after `step`, sharded for the step after that.
    pub fn advance(
        self,
        step: &Step,
        next: Option<&Step>,
        budget: &'a Budget,
    ) -> Result<Self, CountError> {
        let shards = (self.states() / STATES_PER_SHARD).clamp(1, MAX_SHARDS) as usize;
        let workers = rayon::current_num_threads().min(self.shards.len());
        let queue = Mutex::new(self.shards);
        let take = || queue.lock().expect("no worker panics").pop();
        let work = |_| {
            let mut tally = Tally::new(self.digits, budget)?;
            let mut writer = Writer::new(shards, step.state_words, budget)?;
            while let Some(shard) = take() {
                tally.restart(shard.states * 2)?;
                for chunk in shard.chunks {
                    budget.check_time()?;
                    for (state, count) in records(&chunk, self.state_words) {
                        tally.reserve()?;
                        step.expand(state, |state, _| tally.add(state, count));
                    }
                }
                for (state, sums) in tally.entries().filter(|&(state, _)| step.is_viable(state)) {
                    writer.write(next.map_or(0, |next| next.shard(state, shards)), state, sums)?;
                }
            }
            Ok(writer.finish())
        };
        let stop_all = |_: &CountError| queue.lock().expect("no worker panics").clear();
        (0..workers)
            .into_par_iter()
            .map(|worker| work(worker).inspect_err(stop_all))
            .try_reduce_with(|a, b| Ok(a.merged(b)))
            .expect("a layer has a shard")
    }

    fn merged(mut self, other: Self) -> Self {
        for (shard, more) in self.shards.iter_mut().zip(other.shards) {
            shard.chunks.extend(more.chunks);
            shard.states += more.states;
        }
        Self { digits: self.digits.max(other.digits), ..self }
    }
}

/// The number that the digits of a count make.
pub(super) fn value(count: &[u32]) -> BigUint {
    count.iter().rev().fold(BigUint::ZERO, |value, digit| (value << DIGIT_BITS) + (digit & !MORE))
}

#[inline]
fn records(mut words: &[u32], state_words: usize) -> impl Iterator<Item = (State, &[u32])> {
    std::iter::from_fn(move || {
        let (state, rest) = words.split_at_checked(state_words)?;
        let count;
        (count, words) = rest.split_at(rest.iter().position(|digit| digit & MORE == 0)? + 1);
        let bits = state.iter().rev().fold(0, |bits, &word| bits << u32::BITS | u128::from(word));
        Some((State(bits), count))
    })
}

/// One thread's part of a layer being made.
struct Writer<'a> {
    layer: Layer<'a>,
    /// The chunk that each shard is filling.
    open: Vec<Chunk<'a>>,
    budget: &'a Budget<'a>,
}

impl<'a> Writer<'a> {
    fn new(shards: usize, state_words: usize, budget: &'a Budget) -> Result<Self, CountError> {
        let open = (0..shards).map(|_| budget.buffer(0)).collect::<Result<_, _>>()?;
        let shards = (0..shards).map(|_| Shard::default()).collect();
        Ok(Self { layer: Layer { shards, state_words, digits: 1 }, open, budget })
    }

    #[inline]
    fn write(&mut self, shard: usize, state: State, sums: &[u64]) -> Result<(), CountError> {
        let (chunk, shard) = (&mut self.open[shard], &mut self.layer.shards[shard]);
        let longest = MAX_STATE_WORDS + sums.len() + CARRY_DIGITS;
        if chunk.len() + longest > chunk.capacity() {
            let fresh = self.budget.buffer(CHUNK_WORDS.max(4 * longest))?;
            shard.chunks.try_reserve(1).map_err(|_| CountError::MemoryDenied)?;
            shard.chunks.push(std::mem::replace(chunk, fresh));
        }
        // Writing every word and dropping the spare ones is faster than a copy of varying length.
        let count_starts = chunk.len() + self.layer.state_words;
        let words: [u32; MAX_STATE_WORDS] = std::array::from_fn(|i| (state.0 >> (32 * i)) as u32);
        chunk.extend_from_slice(&words);
        chunk.truncate(count_starts);
        self.layer.digits = self.layer.digits.max(write_count(sums, chunk));
        shard.states += 1;
        Ok(())
    }

    fn finish(mut self) -> Layer<'a> {
        for (shard, chunk) in self.layer.shards.iter_mut().zip(self.open) {
            shard.chunks.push(chunk);
        }
        self.layer
    }
}
