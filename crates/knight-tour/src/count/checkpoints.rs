//! The layers of a sweep in reverse order. Some are stored as checkpoints, and the others are
//! recomputed from those.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::layer::Layer;
use super::step::Step;
use super::{CountError, CountProgress, Counter};

/// Checkpoints may fill so many times the largest layer. More would save little time.
const MAX_CHECKPOINT_LAYERS: u64 = 48;
/// Checkpoints may fill so many bytes however small the layers are, if the memory limit allows it.
const MIN_CHECKPOINT_BYTES: u64 = 256 << 20;

pub(super) struct Checkpoints<'a> {
    steps: &'a [Step],
    /// By the number of steps taken.
    stored: BTreeMap<usize, Layer<'a>>,
    stored_bytes: u64,
    /// The share of the memory limit for `stored`. It shrinks whenever an allocation fails.
    max_bytes: u64,
    /// The size of each layer computed so far, from the one after the first step.
    layer_bytes: Vec<u64>,
    max_layer_bytes: u64,
    budget: &'a Budget<'a>,
}

impl<'a> Checkpoints<'a> {
    pub fn new(steps: &'a [Step], budget: &'a Budget) -> Self {
        Self {
            steps,
            stored: BTreeMap::new(),
            stored_bytes: 0,
            max_bytes: budget.max_bytes / 2,
            layer_bytes: Vec::new(),
            max_layer_bytes: 0,
            budget,
        }
    }

    /// The layer after `index` steps. Each call must have a lower `index` than the previous one.
    pub fn take_layer(&mut self, index: usize, counter: &Counter) -> Result<Layer<'a>, CountError> {
        if let Some(layer) = self.stored.remove(&index) {
            self.stored_bytes -= layer.bytes();
            return Ok(layer);
        }
        loop {
            match self.compute_layer(index, counter) {
                Err(CountError::OutOfMemory | CountError::MemoryDenied) if self.max_bytes > 0 => {
                    self.max_bytes = self.stored_bytes / 2;
                    while self.stored_bytes > self.max_bytes {
                        self.drop_alternate_checkpoints();
                    }
                }
                result => return result,
            }
        }
    }

    fn compute_layer(&mut self, target: usize, counter: &Counter) -> Result<Layer<'a>, CountError> {
        let (start, mut layer) = match self.stored.last_key_value() {
            Some((&index, layer)) => (index, layer.copy(self.budget)?),
            None => (0, Layer::first(self.budget)?),
        };
        // In the first sweep, the sizes of the layers ahead are unknown.
        let max_bytes_ahead =
            self.layer_bytes.get(start..target).and_then(|sizes| sizes.iter().copied().max());
        let (mut stride, mut next_checkpoint) = (1, start);
        for index in start..target {
            if index == next_checkpoint {
                // The first sweep leaves half of the capacity for the later ones.
                let capacity = self.capacity() >> u8::from(max_bytes_ahead.is_none());
                if max_bytes_ahead.is_none() && self.stored_bytes + layer.bytes() > capacity {
                    self.drop_alternate_checkpoints();
                    stride = target.min(stride * 2);
                }
                if index > start && self.stored_bytes + layer.bytes() <= capacity {
                    self.stored.insert(index, layer.copy(self.budget)?);
                    self.stored_bytes += layer.bytes();
                }
                next_checkpoint += max_bytes_ahead.map_or(stride, |bytes| {
                    let slot_count = capacity.saturating_sub(self.stored_bytes) / bytes.max(1);
                    get_checkpoint_distance(target - index + 1, slot_count)
                });
            }
            layer = layer.advance(&self.steps[index], self.steps.get(index + 1), self.budget)?;
            if index == self.layer_bytes.len() {
                self.layer_bytes.push(layer.bytes());
                self.max_layer_bytes = self.max_layer_bytes.max(self.layer_bytes[index]);
            }
            if let Some(on_progress) = counter.on_progress {
                let (states, peak_bytes) = (layer.states(), self.budget.peak_bytes());
                on_progress(CountProgress {
                    swept: index as u64 + 1,
                    states,
                    peak_states: states,
                    peak_bytes,
                });
            }
        }
        Ok(layer)
    }

    /// The bytes that all checkpoints together may fill.
    fn capacity(&self) -> u64 {
        self.max_bytes.min(MIN_CHECKPOINT_BYTES.max(MAX_CHECKPOINT_LAYERS * self.max_layer_bytes))
    }

    fn drop_alternate_checkpoints(&mut self) {
        let mut is_retained = true;
        self.stored.retain(|_, _| {
            is_retained = !is_retained;
            is_retained
        });
        self.stored_bytes = self.stored.values().map(Layer::bytes).sum();
    }
}

/// The number of steps from a stored layer to the next checkpoint, by Griewank's binomial schedule.
/// `layer_count` layers are to be reversed, the stored one included, and `slot_count` more fit.
fn get_checkpoint_distance(layer_count: usize, slot_count: u64) -> usize {
    let (layer_count, slot_count) = (layer_count as u64, slot_count.min(layer_count as u64));
    if slot_count == 0 {
        return layer_count as usize;
    }
    // With `t` sweeps, `C(slot_count + 1 + t, t)` layers can be reversed. These are the values for
    // `t - 2`, `t - 1` and `t`, at the least `t` that suffices.
    let (mut reversible, mut sweep_count) = ([0, 0, 1], 0);
    while reversible[2] < layer_count {
        sweep_count += 1;
        let next = reversible[2] * (slot_count + 1 + sweep_count) / sweep_count;
        reversible = [reversible[1], reversible[2], next];
    }
    let with_one_slot_fewer = reversible[2] - reversible[1];
    layer_count.saturating_sub(with_one_slot_fewer).max(reversible[0]).max(1) as usize
}
