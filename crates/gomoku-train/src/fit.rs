//! Passes over the shards, on all cores. Only a few thousand games are in memory at once.

use std::io;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use gomoku_engine::lab::{Processor, WeightsError, Work};
use rayon::prelude::*;

use crate::lanes::Lanes;
use crate::model::{Gradients, Model};
use crate::pass::{Losses, Pass};
use crate::samples::{Sample, samples};
use crate::{PlayedGame, read_shard};

const BATCH: usize = 2048;
/// The games whose samples are shuffled together.
const GAMES_AT_ONCE: usize = 6000;
/// One game in so many of each shard is held out. The number is prime, since the rules rotate too.
const HELD_OUT: usize = 23;
/// The usual highest learning rate, from random weights and from learned ones.
const FRESH_RATE: f32 = 0.008;
const ONWARD_RATE: f32 = 0.003;
/// The steps over which the rate rises, while Adam's moments are still settling.
const WARM_UP_STEPS: f32 = 200.0;

/// How the games are learned.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// The passes over the games.
    pub epochs: usize,
    /// The highest learning rate, if not the usual one. It decays linearly to 0.
    pub rate: Option<f32>,
    /// For random starting weights, and for the order of the games.
    pub seed: u64,
}

/// The mean losses of one pass over the games.
#[derive(Clone, Copy, Debug)]
pub struct Epoch {
    /// From 1.
    pub number: usize,
    /// The positions learned from.
    pub samples: usize,
    /// On those, as they were met.
    pub learned: Losses,
    /// On the games that are held out, after the pass.
    pub held_out: Losses,
}

/// Why nothing was fitted.
#[derive(Debug, thiserror::Error)]
pub enum FitError {
    /// The weights to start from cannot be used.
    #[error("the starting weights: {0}")]
    Weights(#[from] WeightsError),
    /// This shard cannot be read.
    #[error("{path}: {1}", path = .0.display())]
    Shard(PathBuf, io::Error),
}

/// The engine's file of weights, fitted to the games of `shards`, from the file `start` or else from
/// random weights.
pub fn fit(
    start: Option<&[u8]>,
    shards: &[PathBuf],
    Schedule { epochs, rate, seed }: Schedule,
    progress: &mut dyn FnMut(Epoch),
) -> Result<Vec<u8>, FitError> {
    let mut model = start.map_or_else(|| Ok(Model::random(seed)), Model::read)?;
    let top_rate = rate.unwrap_or(if start.is_some() { ONWARD_RATE } else { FRESH_RATE });
    // Counting the games first also finds a broken shard before any work is done.
    let counts = shards.par_iter().map(|shard| Ok(read_games(shard, false)?.len()));
    let games_in_all = epochs * counts.sum::<Result<usize, FitError>>()?;
    let mut workers: Vec<_> =
        (0..rayon::current_num_threads()).map(|_| Worker::new(&model)).collect();
    let (mut shards, mut rng) = (shards.to_vec(), Rng::with_seed(seed));
    let (mut games_done, mut steps) = (0, 0.0);
    for number in 1..=epochs {
        shuffle(&mut shards, &mut rng);
        stream(&shards, false, |games, mut samples| {
            shuffle(&mut samples, &mut rng);
            for (batch, taken) in samples.chunks(BATCH).zip((0..).step_by(BATCH)) {
                let done = games_done + games * taken / samples.len();
                steps += 1.0;
                let share = (1.0 - done as f32 / games_in_all as f32).min(steps / WARM_UP_STEPS);
                share_out(&mut workers, &model, batch, true);
                model
                    .step(workers.iter_mut().map(|worker| &mut worker.gradients), top_rate * share);
            }
            games_done += games;
        })?;
        let (samples, learned) = take_means(&mut workers);
        stream(&shards, true, |_, samples| share_out(&mut workers, &model, &samples, false))?;
        progress(Epoch { number, samples, learned, held_out: take_means(&mut workers).1 });
    }
    Ok(model.write())
}

/// The games of `shard` that are held out, or the others.
fn read_games(shard: &Path, is_held_out: bool) -> Result<Vec<PlayedGame>, FitError> {
    let games = read_shard(shard).map_err(|error| FitError::Shard(shard.into(), error))?;
    let numbered = games.into_iter().zip(1..);
    let chosen = numbered.filter(|(_, number)| (number % HELD_OUT == 0) == is_held_out);
    Ok(chosen.map(|(game, _)| game).collect())
}

/// Gives `take` the samples of a few shards at a time, with the number of their games.
fn stream(
    shards: &[PathBuf],
    is_held_out: bool,
    mut take: impl FnMut(usize, Vec<Sample>),
) -> Result<(), FitError> {
    let mut games = Vec::new();
    for (shard, number) in shards.iter().zip(1..) {
        games.extend(read_games(shard, is_held_out)?);
        if games.len() >= GAMES_AT_ONCE || number == shards.len() {
            take(games.len(), games.par_iter().flat_map_iter(samples).collect());
            games.clear();
        }
    }
    Ok(())
}

/// `Rng::shuffle` draws `usize`s, which differ between 32 and 64 bits.
fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u64(..=last as u64) as usize);
    }
}

/// One thread's sums.
struct Worker {
    pass: Pass,
    gradients: Gradients,
    losses: Losses,
    /// The samples in the losses, those of them with a best move, and those with a result.
    counts: [usize; 3],
}

impl Worker {
    fn new(model: &Model) -> Self {
        let gradients = Gradients::new(model.rows.len());
        Self { pass: Pass::default(), gradients, losses: Losses::default(), counts: [0; 3] }
    }
}

fn share_out(workers: &mut [Worker], model: &Model, samples: &[Sample], learns: bool) {
    let shares = samples.par_chunks(samples.len().div_ceil(workers.len()).max(1));
    workers.par_iter_mut().zip(shares).for_each(|(worker, samples)| {
        Processor::detect().run(Share { worker, rows: &model.rows, samples, learns });
    });
}

/// The number of samples since the last call, and their mean losses.
fn take_means(workers: &mut [Worker]) -> (usize, Losses) {
    let [all, with_best, with_result] =
        [0, 1, 2].map(|kind| workers.iter().map(|worker| worker.counts[kind]).sum());
    let mean = |loss: fn(&Losses) -> f64, count: usize| {
        workers.iter().map(|worker| loss(&worker.losses)).sum::<f64>() / count as f64
    };
    let means = Losses {
        value: mean(|losses| losses.value, all),
        policy: mean(|losses| losses.policy, with_best),
        linear_policy: mean(|losses| losses.linear_policy, with_best),
        draw: mean(|losses| losses.draw, with_result),
        swing: mean(|losses| losses.swing, all),
    };
    workers.iter_mut().for_each(|worker| (worker.losses, worker.counts) = Default::default());
    (all, means)
}

struct Share<'a> {
    worker: &'a mut Worker,
    rows: &'a [Lanes],
    samples: &'a [Sample],
    learns: bool,
}

impl Work for Share<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        let Worker { pass, gradients, losses, counts } = self.worker;
        for sample in self.samples {
            let activations = pass.forward(self.rows, sample);
            pass.judge(sample, losses);
            let kinds = [true, sample.best.is_some(), sample.is_drawn.is_some()];
            counts.iter_mut().zip(kinds).for_each(|(count, is_one)| *count += usize::from(is_one));
            if self.learns {
                pass.backward(self.rows, sample, &activations, gradients);
            }
        }
    }
}
