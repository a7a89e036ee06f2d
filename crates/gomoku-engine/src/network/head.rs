//! From the features, pooled over the board, to the chances and to the policy's context.

use bytemuck::{Pod, Zeroable};

use super::register::{Products, Register, dot};
use super::vector::{LANES, REGISTERS, Vector};
use super::{FEATURE_UNIT, Features, UNIT};
use crate::score::{MAX_STATIC, SCALE};
use crate::side::Side;

/// The numbers in a point's `Features`.
pub const FEATURES: usize = 6 * LANES;
/// The units of the hidden layer.
pub const HIDDEN: usize = 2 * LANES;
/// The highest activation of a hidden unit.
pub const HIDDEN_CEILING: i32 = 8 * UNIT - 1;
/// The hidden layer sees a pooled feature divided by this.
pub const POOL_DIVISOR: i32 = 8;
/// The highest pooled feature. Training keeps them below it, and so far from wrapping round.
pub const POOL_CEILING: i32 = 64 * FEATURE_UNIT - 1;

/// What the head tells of a position. Each is on the scale of a logit.
#[derive(Clone, Copy)]
pub enum Output {
    /// The expected result.
    Value,
    /// The chance of a draw.
    Draw,
    /// How far a search may score above the value: one in ten goes further. It and the downside
    /// are a position's *swings*.
    Upside,
    /// The same, below it.
    Downside,
}

impl Output {
    /// How many there are.
    pub const COUNT: usize = 4;
}

/// A static score, with how far a search may move it. It is small, so that the table can keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct StaticEval {
    score: i16,
    upside: u8,
    downside: u8,
}

impl StaticEval {
    /// The score that one step of the upside or the downside stands for.
    const STEP: i32 = 4;

    /// For the mover.
    #[inline(always)]
    pub fn score(self) -> i32 {
        self.score.into()
    }

    /// See [`Output::Upside`].
    #[inline(always)]
    pub fn upside(self) -> i32 {
        Self::STEP * i32::from(self.upside)
    }

    /// See [`Output::Downside`].
    #[inline(always)]
    pub fn downside(self) -> i32 {
        Self::STEP * i32::from(self.downside)
    }
}

/// The layers for one side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    hidden_weights: [[i16; FEATURES]; HIDDEN],
    hidden_biases: [i16; HIDDEN],
    output_weights: [[i16; HIDDEN]; Output::COUNT],
    /// Padded to a whole row.
    output_biases: [i16; LANES],
    context_weights: [[i16; FEATURES]; HIDDEN],
    /// When free to choose, and when under threat.
    context_biases: [[i16; FEATURES]; 2],
}

/// The hidden layer's activations.
#[derive(Clone, Copy)]
pub struct Hidden([i16; HIDDEN]);

/// What each feature of a point adds to the policy logit of a move there, in one position.
pub struct Context([i16; FEATURES]);

impl Head {
    #[inline(always)]
    pub fn hidden(&self, pooled: &Features, mover: Side) -> Hidden {
        let seen = [pooled[0].seen_by(mover), pooled[1].seen_by(mover), pooled[2].seen_by(mover)];
        let mut inputs: [i16; FEATURES] = bytemuck::cast(seen);
        for input in &mut inputs {
            *input = (*input as u16).min(POOL_CEILING as u16) as i16;
        }
        // Knowing that the inputs are not negative, the compiler would miss the paired multiplication.
        let inputs = std::hint::black_box(&inputs);
        let (mut totals, mut hidden) = ([0; HIDDEN], [0; HIDDEN]);
        for (total, weights) in totals.iter_mut().zip(&self.hidden_weights) {
            *total = dot(inputs, weights);
        }
        for unit in 0..HIDDEN {
            let sum = totals[unit] >> (FEATURE_UNIT * POOL_DIVISOR).ilog2();
            hidden[unit] =
                (sum + i32::from(self.hidden_biases[unit])).clamp(0, HIDDEN_CEILING) as i16;
        }
        Hidden(hidden)
    }

    #[inline(always)]
    pub fn static_eval(&self, hidden: &Hidden) -> StaticEval {
        let steps = |score: i32| (score / StaticEval::STEP).clamp(0, u8::MAX.into()) as u8;
        StaticEval {
            score: self.output(hidden, Output::Value) as i16,
            upside: steps(self.output(hidden, Output::Upside)),
            downside: steps(self.output(hidden, Output::Downside)),
        }
    }

    /// On the scale of a score.
    #[inline(always)]
    pub fn output(&self, hidden: &Hidden, output: Output) -> i32 {
        let sum = dot(&hidden.0, &self.output_weights[output as usize]) >> UNIT.ilog2();
        ((sum + i32::from(self.output_biases[output as usize])) * SCALE / UNIT)
            .clamp(-MAX_STATIC, MAX_STATIC)
    }

    #[inline(always)]
    pub fn context(&self, hidden: &Hidden, mover: Side, is_under_threat: bool) -> Context {
        let mut active = 0u32;
        for (unit, &activation) in hidden.0.iter().enumerate() {
            active |= u32::from(activation > 0) << unit;
        }
        // Each active unit's product is rounded down, by a half on average. This gives that back.
        let rounding = Vector::splat(active.count_ones() as i16 / 2);
        let mut sums: Features = bytemuck::cast(self.context_biases[usize::from(is_under_threat)]);
        for sum in &mut sums {
            *sum = sum.plus(&rounding);
        }
        for register in 0..REGISTERS {
            let mut products = sums.map(|sum| Products::from_bias(sum.register(register)));
            let mut left = active;
            while left != 0 {
                let unit = left.trailing_zeros() as usize;
                let activation = Register::splat(hidden.0[unit]).quadrupled();
                let weights: Features = bytemuck::cast(self.context_weights[unit]);
                for part in 0..3 {
                    products[part] =
                        products[part].plus(activation, weights[part].register(register));
                }
                left &= left - 1;
            }
            for part in 0..3 {
                sums[part].set_register(register, products[part].total());
            }
        }
        // Exchanging the halves again puts Black's first, as the points have them.
        Context(bytemuck::cast([
            sums[0].seen_by(mover),
            sums[1].seen_by(mover),
            sums[2].seen_by(mover),
        ]))
    }
}

impl Context {
    /// What the network adds to the policy logit of a move on a point with these `features`.
    #[inline(always)]
    pub fn logit(&self, features: &Features) -> i32 {
        let shift = (UNIT * FEATURE_UNIT / super::policy::LOGIT_UNIT).ilog2();
        dot(&self.0, bytemuck::cast_ref(features)) >> shift
    }
}
