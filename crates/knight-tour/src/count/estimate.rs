//! Predicts the peak of a sweep from a random sample of its partial tours.
//!
//! The sample goes through the sweep's own steps, and its growth estimates the number of partial
//! tours. The number of distinct states is at most that, and otherwise about the exponential of the
//! states' entropy. A state is a partial matching of the frontier, so the Bethe approximation gives
//! that entropy from the marginal distribution of each slot.

use fastrand::Rng;

use super::budget::Budget;
use super::state::{FULL, MAX_SLOTS, Mark, State};
use super::tally::DIGIT_BITS;
use super::{CountError, Graph, order, step};

/// A sample size that gives the order of magnitude, erring low.
pub(super) const COARSE_SAMPLE_SIZE: usize = 256;
/// A sample size at which estimates vary little with the seed.
pub(super) const FINE_SAMPLE_SIZE: usize = 4096;
/// A longer sweep is extrapolated from this many steps.
const MAX_SAMPLED_STEPS: usize = 256;
/// The last sampled steps, whose largest layer is assumed to recur until the end of the sweep.
const RECURRING_STEP_COUNT: usize = 32;
/// Peak memory over the size of the largest layer, which is held with a part of the next.
const MEMORY_OVERHEAD: f64 = 1.25;

/// The predicted peak of a count, usually within a factor of two for a knight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountEstimate {
    /// The most states after any square.
    pub peak_states: u64,
    /// The most bytes held at once.
    pub peak_bytes: u64,
}

struct LayerEstimate {
    state_count: f64,
    state_words: usize,
    /// The length of a state's count.
    count_bits: f64,
}

impl LayerEstimate {
    fn bytes(&self) -> f64 {
        let digit_count = (self.count_bits / f64::from(DIGIT_BITS)).ceil().max(1.0);
        self.state_count * (self.state_words as f64 + digit_count) * size_of::<u32>() as f64
    }
}

pub(super) fn estimate_sweep(
    graph: &Graph,
    sample_size: usize,
    budget: &Budget,
) -> Result<CountEstimate, CountError> {
    let order = order::cheapest(graph).ok_or(CountError::TooWide)?;
    let (mut rng, mut layers) = (Rng::with_seed(0), Vec::new());
    let (mut sample, mut partial_tour_bits) = (vec![State::default()], 0.0);
    for step in step::steps(graph, &order).take(MAX_SAMPLED_STEPS) {
        budget.check_time()?;
        let mut successors = Vec::new();
        for &state in &sample {
            step.expand(state, |next, _| successors.extend(step.is_viable(next).then_some(next)));
        }
        let successor_count = successors.len();
        if successor_count == 0 {
            break;
        }
        partial_tour_bits += (successor_count as f64 / sample.len() as f64).log2();
        // The indices are drawn as `u32`, so that every target gets the same sample.
        let draw = |_| successors.swap_remove(rng.u32(..successors.len() as u32) as usize);
        sample = (0..sample_size.min(successor_count)).map(draw).collect();
        let bounds = [partial_tour_bits, estimate_entropy(&sample)];
        // A smooth minimum, since states merge well before the two bounds meet.
        let state_count = bounds.map(|bits| (-bits / 2.0).exp2()).iter().sum::<f64>().powi(-2);
        let count_bits = partial_tour_bits - state_count.log2();
        layers.push(LayerEstimate { state_count, state_words: step.state_words, count_bits });
    }
    if layers.len() == MAX_SAMPLED_STEPS {
        let scale = order.len() as f64 / MAX_SAMPLED_STEPS as f64;
        layers.iter_mut().rev().take(RECURRING_STEP_COUNT).for_each(|it| it.count_bits *= scale);
    }
    let find_peak =
        |measure: fn(&LayerEstimate) -> f64| layers.iter().map(measure).fold(0.0, f64::max);
    Ok(CountEstimate {
        peak_states: find_peak(|layer| layer.state_count) as u64,
        peak_bytes: (find_peak(LayerEstimate::bytes) * MEMORY_OVERHEAD) as u64,
    })
}

/// The Bethe entropy, in bits, of the distribution that `sample` is drawn from: that of each slot's
/// mark, less that of each pair of slots being joined, which both their marks tell.
fn estimate_entropy(sample: &[State]) -> f64 {
    let term = |count: usize| {
        let probability = count as f64 / sample.len() as f64;
        if count == 0 { 0.0 } else { -probability * probability.log2() }
    };
    let slot_entropy = |slot: Mark| {
        let mut counts = [0; FULL as usize + 1];
        sample.iter().for_each(|state| counts[usize::from(state.mark(slot))] += 1);
        let pairs = counts[1..=MAX_SLOTS].iter().map(|&it| term(it) + term(sample.len() - it));
        counts.map(term).iter().sum::<f64>() - pairs.sum::<f64>() / 2.0
    };
    (1..=MAX_SLOTS as Mark).map(slot_entropy).sum()
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use board_core::Square;

    use super::*;
    use crate::{CountProgress, Counter, Leaper, Puzzle, Shape};

    #[test]
    fn estimates_are_within_a_factor_of_three_of_the_measured_peak() {
        let rectangle = |size: &str| Puzzle::new(size.parse().unwrap());
        let is_square = |it: Square| it.row < 5 || it.col < 4;
        for puzzle in [
            rectangle("6x6"),
            rectangle("5x9").starting_at(Square::new(0, 0)).unwrap(),
            rectangle("6x7").closed(true),
            rectangle("4x100"),
            rectangle("10").for_leaper(Leaper::new(0, 1).unwrap()),
            rectangle("10").for_leaper(Leaper::new(2, 3).unwrap()).closed(true),
            Puzzle::on(Shape::from_fn("8".parse().unwrap(), is_square).unwrap()).closed(true),
        ] {
            let latest = Mutex::new(CountProgress::default());
            let record = |progress| *latest.lock().unwrap() = progress;
            let counter = Counter::new().on_progress(&record);
            counter.count(&puzzle).unwrap();
            let estimate =
                estimate_sweep(&Graph::new(&puzzle).unwrap(), FINE_SAMPLE_SIZE, &counter.budget())
                    .unwrap();
            let ratio = estimate.peak_states as f64 / latest.lock().unwrap().peak_states as f64;
            assert!((1.0 / 3.0..3.0).contains(&ratio), "{ratio} for {puzzle:?}");
        }
    }
}
