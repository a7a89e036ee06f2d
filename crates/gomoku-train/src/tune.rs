//! Tuning the search's margins by SPSA: all are perturbed at once, and move towards the winner.

use fastrand::Rng;
use gomoku_engine::Engine;
use rayon::prelude::*;

use crate::PlayedGame;
use crate::pair::{Pair, Purpose};

/// The pairs of games between two moves of the values.
const BATCH: usize = 32;
/// The share of its step that a value moves after a won pair. It decays to half of this.
const RATE: f64 = 0.02;
/// The lead that twice the nodes give, where winning both games is 1. Games are limited by nodes,
/// so the side with the slower nodes is charged at this rate.
const LEAD_PER_DOUBLING: f64 = 0.3;
/// A greater difference in speed is a stall of the machine.
const MAX_DOUBLINGS: f64 = 0.5;
/// Keeps these openings apart from those of self-play and of matches.
const FIRST_NUMBER: u64 = 1 << 61;

/// Each margin's name and value, in the engine's order.
pub type Margins = Vec<(&'static str, i32)>;

/// A run of SPSA, a batch of games at a time.
pub struct Tuning {
    margins: Vec<Margin>,
    pairs: usize,
    played: usize,
    /// The batches in the margins' sums.
    summed: usize,
    nodes: u64,
    seed: u32,
}

struct Margin {
    name: &'static str,
    step: f64,
    value: f64,
    /// Of its values over the second half of the run. Their mean is steadier than the last.
    sum: f64,
}

impl Tuning {
    /// Begins at the margins of `start`, for so many `pairs` of games at `nodes` a move.
    pub fn new(mut start: Engine, pairs: usize, nodes: u64, seed: u32) -> Self {
        let margins = start.parameters().into_iter().map(|parameter| Margin {
            name: parameter.name,
            step: parameter.step.into(),
            value: (*parameter.value).into(),
            sum: 0.0,
        });
        Self { margins: margins.collect(), pairs, played: 0, summed: 0, nodes, seed }
    }

    /// The pairs of games so far.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The best guess so far.
    pub fn margins(&self) -> Margins {
        let guess = |margin: &Margin| match self.summed {
            0 => margin.value,
            batches => margin.sum / batches as f64,
        };
        self.margins.iter().map(|margin| (margin.name, guess(margin).round() as i32)).collect()
    }

    /// Plays the next batch and gives its games, unless the run is over.
    pub fn advance(&mut self) -> Option<Vec<PlayedGame>> {
        let batch = self.played..self.pairs.min(self.played + BATCH);
        let trials: Vec<_> = batch.into_par_iter().with_max_len(1).map(|i| self.trial(i)).collect();
        if trials.is_empty() {
            return None;
        }
        let rate = RATE * (1.0 - self.played as f64 / self.pairs as f64 / 2.0);
        for (pair, perturbations) in &trials {
            let doublings = pair.slowness().map_or(0.0, f64::log2);
            let lead = pair.half_points as f64 / 2.0
                - 1.0
                - LEAD_PER_DOUBLING * doublings.clamp(-MAX_DOUBLINGS, MAX_DOUBLINGS);
            for (margin, perturbation) in self.margins.iter_mut().zip(perturbations) {
                margin.value += rate * lead * perturbation;
            }
        }
        self.played += trials.len();
        if 2 * self.played > self.pairs {
            self.margins.iter_mut().for_each(|margin| margin.sum += margin.value);
            self.summed += 1;
        }
        Some(trials.into_iter().flat_map(|(pair, _)| pair.games).collect())
    }

    /// Plays random perturbations against their opposites.
    fn trial(&self, index: usize) -> (Pair, Vec<f64>) {
        let number = FIRST_NUMBER + (u64::from(self.seed) << 28) + index as u64;
        // The opening is drawn from the number itself.
        let mut rng = Rng::with_seed(!number);
        let perturb = |margin: &Margin| if rng.bool() { margin.step } else { -margin.step };
        let perturbations: Vec<f64> = self.margins.iter().map(perturb).collect();
        let rounding = rng.f64();
        let perturbed = |sign: f64| {
            let mut engine = Engine::new();
            for ((parameter, margin), perturbation) in
                engine.parameters().into_iter().zip(&self.margins).zip(&perturbations)
            {
                *parameter.value = (margin.value + sign * perturbation + rounding).floor() as i32;
            }
            engine
        };
        let pair = Pair::play(
            [&|| perturbed(1.0), &|| perturbed(-1.0)],
            number,
            self.nodes,
            Purpose::Learning,
        );
        (pair, perturbations)
    }
}

#[test]
fn tuning_goes_on_from_the_given_margins_and_gives_games_to_learn_from() {
    let mut start = Engine::new();
    *start.parameters()[0].value = 5_000;
    let mut tuning = Tuning::new(start, 2, 50, 1);
    let games = tuning.advance().unwrap();
    assert_eq!((games.len(), tuning.played(), tuning.advance()), (4, 2, None));
    assert!(games.iter().all(|game| game.replayed().is_some() && !game.turns.is_empty()));
    assert!(tuning.margins()[0].1.abs_diff(5_000) < 100, "{:?}", tuning.margins());
}
