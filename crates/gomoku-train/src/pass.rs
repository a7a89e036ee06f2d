//! One position through the network: the head, the losses and their gradients.

use gomoku_engine::lab::{
    FEATURE_UNIT, HIDDEN, HIDDEN_CEILING, LANES, Output, POOL_CEILING, POOL_DIVISOR, UNIT,
};

use crate::lanes::Lanes;
use crate::layout::{
    self, CONTEXT_BIASES, CONTEXT_WEIGHTS, GROUPS, HIDDEN_BIASES, HIDDEN_ROWS, HIDDEN_WEIGHTS,
    OUTPUT_BIASES, OUTPUT_WEIGHTS,
};
use crate::model::Gradients;
use crate::samples::{Sample, logistic};
use crate::trunk::{Features, Trunk};

/// What the other losses weigh beside that of the value. The policy's gradients are far larger.
const POLICY_WEIGHT: f32 = 0.15;
const DRAW_WEIGHT: f32 = 0.05;
const SWING_WEIGHT: f32 = 0.04;
/// The share of searches that stay within the upside, or within the downside.
const SWING_QUANTILE: f32 = 0.9;
const HIDDEN_TOP: f32 = HIDDEN_CEILING as f32 / UNIT as f32;
const POOL_TOP: f32 = POOL_CEILING as f32 / FEATURE_UNIT as f32;
/// The gradient that pushes a pooled feature back under its ceiling.
const OVERFLOW_SLOPE: f32 = 0.002;

/// Losses, summed or as means.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    /// The Kullback-Leibler divergence of the expected result from its target.
    pub value: f64,
    /// The cross-entropy of the best move.
    pub policy: f64,
    /// The same for the linear policy alone.
    pub linear_policy: f64,
    /// The cross-entropy of whether the game was drawn.
    pub draw: f64,
    /// The quantile (pinball) losses of the upside and the downside.
    pub swing: f64,
}

/// What the network makes of one position.
#[derive(Default)]
pub struct Pass {
    trunk: Trunk,
    pub outputs: [f32; Output::COUNT],
    /// For each move: its whole logit, and its linear one.
    pub logits: [Vec<f32>; 2],
}

/// What the backward pass needs of the head.
pub struct Activations {
    pooled: Features,
    inputs: Features,
    hidden: [Lanes; HIDDEN_ROWS],
    context: Features,
}

impl Activations {
    #[inline(always)]
    fn unit(&self, unit: usize) -> f32 {
        self.hidden[unit / LANES].0[unit % LANES]
    }
}

impl Pass {
    #[inline(always)]
    pub fn forward(&mut self, rows: &[Lanes], sample: &Sample) -> Activations {
        let (view, head) = (&sample.view, &rows[layout::head(sample.view.roles[0])..]);
        let pooled = self.trunk.forward(rows, view, sample.side);
        let mut now =
            Activations { pooled, inputs: pooled, hidden: [Lanes::ZERO; _], context: pooled };
        for group in 0..GROUPS {
            now.inputs[group] = pooled[group].clamp(0.0, POOL_TOP) * (POOL_DIVISOR as f32).recip();
            now.context[group] =
                head[CONTEXT_BIASES + usize::from(view.is_under_threat) * GROUPS + group];
        }
        for unit in 0..HIDDEN {
            let sum = dot(&now.inputs, &head[HIDDEN_WEIGHTS + unit * GROUPS..]);
            let bias = head[HIDDEN_BIASES + unit / LANES].0[unit % LANES];
            let activation = (sum + bias).clamp(0.0, HIDDEN_TOP);
            now.hidden[unit / LANES].0[unit % LANES] = activation;
            add(&mut now.context, &head[CONTEXT_WEIGHTS + unit * GROUPS..], activation);
        }
        for output in 0..Output::COUNT {
            let sum = dot(&now.hidden, &head[OUTPUT_WEIGHTS + output * HIDDEN_ROWS..]);
            self.outputs[output] = sum + head[OUTPUT_BIASES].0[output];
        }
        self.logits.iter_mut().for_each(Vec::clear);
        for candidate in &view.moves {
            let mut linear = 0.0;
            for (row, lane) in layout::linear_policy(view.roles[0], view.is_under_threat, candidate)
            {
                linear += rows[row].0[lane];
            }
            self.logits[0].push(linear + dot(&now.context, self.trunk.features(candidate.at)));
            self.logits[1].push(linear);
        }
        now
    }

    /// Adds the losses of the last forward pass to `sums`, and turns its logits into their gradients.
    #[inline(always)]
    pub fn judge(&mut self, sample: &Sample, sums: &mut Losses) {
        let rise = sample.rise_from(self.outputs[Output::Value as usize]);
        for (output, swing) in [(Output::Upside, rise), (Output::Downside, -rise)] {
            let excess = self.outputs[output as usize] - swing;
            let slope = f32::from(u8::from(excess > 0.0)) - SWING_QUANTILE;
            sums.swing += f64::from(slope * excess);
            self.outputs[output as usize] = SWING_WEIGHT * slope;
        }
        for (output, truth, sum, weight) in [
            (Output::Value, Some(sample.value_target), &mut sums.value, 1.0),
            (Output::Draw, sample.is_drawn.map(f32::from), &mut sums.draw, DRAW_WEIGHT),
        ] {
            let guess = logistic(self.outputs[output as usize]);
            // An unknown truth gives no loss and no gradient.
            let truth = truth.unwrap_or(guess);
            let part = |truth: f32, guess: f32| truth * (truth.max(1e-6) / guess.max(1e-6)).ln();
            *sum += f64::from(part(truth, guess) + part(1.0 - truth, 1.0 - guess));
            self.outputs[output as usize] = weight * (guess - truth);
        }
        let Some(best) = sample.best else { return };
        for (logits, sum) in self.logits.iter_mut().zip([&mut sums.policy, &mut sums.linear_policy])
        {
            let top = logits.iter().copied().fold(f32::MIN, f32::max);
            logits.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
            let total: f32 = logits.iter().sum();
            *sum -= f64::from((logits[best] / total).ln());
            logits.iter_mut().for_each(|odds| *odds *= POLICY_WEIGHT / total);
            logits[best] -= POLICY_WEIGHT;
        }
    }

    /// Adds the gradients of the losses that [`Pass::judge`] found.
    #[inline(always)]
    pub fn backward(
        &mut self,
        rows: &[Lanes],
        sample: &Sample,
        now: &Activations,
        gradients: &mut Gradients,
    ) {
        let (view, head) = (&sample.view, layout::head(sample.view.roles[0]));
        let mut of_context = [Lanes::ZERO; GROUPS];
        for (candidate, &slope) in view.moves.iter().zip(&self.logits[0]) {
            add(&mut of_context, self.trunk.features(candidate.at), slope);
        }
        // The linear policy has a loss of its own, since it must also serve alone.
        for (candidate, &slope) in view.moves.iter().zip(&self.logits[1]) {
            for (row, lane) in layout::linear_policy(view.roles[0], view.is_under_threat, candidate)
            {
                gradients.at(row).0[lane] += slope;
            }
        }
        let context_biases = head + CONTEXT_BIASES + usize::from(view.is_under_threat) * GROUPS;
        add_rows(gradients, context_biases, &of_context, 1.0);
        let mut of_hidden = [Lanes::ZERO; HIDDEN_ROWS];
        for (output, slope) in self.outputs.into_iter().enumerate() {
            let weights = head + OUTPUT_WEIGHTS + output * HIDDEN_ROWS;
            gradients.at(head + OUTPUT_BIASES).0[output] += slope;
            add_rows(gradients, weights, &now.hidden, slope);
            add(&mut of_hidden, &rows[weights..], slope);
        }
        let mut of_pooled = [Lanes::ZERO; GROUPS];
        for unit in (0..HIDDEN).filter(|&unit| now.unit(unit) > 0.0) {
            let [context_weights, weights] =
                [CONTEXT_WEIGHTS, HIDDEN_WEIGHTS].map(|first| head + first + unit * GROUPS);
            add_rows(gradients, context_weights, &of_context, now.unit(unit));
            if now.unit(unit) < HIDDEN_TOP {
                let slope = of_hidden[unit / LANES].0[unit % LANES]
                    + dot(&of_context, &rows[context_weights..]);
                gradients.at(head + HIDDEN_BIASES + unit / LANES).0[unit % LANES] += slope;
                add_rows(gradients, weights, &now.inputs, slope);
                add(&mut of_pooled, &rows[weights..], slope / POOL_DIVISOR as f32);
            }
        }
        for (slopes, pooled) in of_pooled.iter_mut().zip(now.pooled) {
            *slopes = slopes
                .zip(pooled, |slope, sum| if sum < POOL_TOP { slope } else { OVERFLOW_SLOPE });
        }
        self.trunk.begin_backward(&of_pooled);
        for (candidate, &slope) in view.moves.iter().zip(&self.logits[0]) {
            add(self.trunk.slopes(candidate.at), &now.context, slope);
        }
        self.trunk.backward(rows, view, gradients);
    }
}

#[inline(always)]
fn dot<const N: usize>(values: &[Lanes; N], weights: &[Lanes]) -> f32 {
    let (mut sum, weights) = (Lanes::ZERO, &weights[..N]);
    for row in 0..N {
        sum += values[row] * weights[row];
    }
    sum.sum()
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [Lanes; N], terms: &[Lanes], factor: f32) {
    let terms = &terms[..N];
    for row in 0..N {
        sums[row] += terms[row] * factor;
    }
}

#[inline(always)]
fn add_rows<const N: usize>(
    gradients: &mut Gradients,
    first: usize,
    terms: &[Lanes; N],
    factor: f32,
) {
    for (row, &term) in (first..).zip(terms) {
        *gradients.at(row) += term * factor;
    }
}
