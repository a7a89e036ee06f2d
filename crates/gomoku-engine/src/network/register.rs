//! The network's multiplications, a register at a time. The compiler makes vector instructions of
//! these loops, except for WebAssembly, which has `register_simd128.rs` in their place.

use super::vector::{LANES, Vector};

/// The part of a `Vector` that is worked on at once.
pub type Register = Vector;

/// A sum of products, lane by lane.
#[derive(Clone, Copy)]
pub struct Products(Register);

impl Products {
    #[inline(always)]
    pub fn from_bias(bias: Register) -> Self {
        Self(bias)
    }

    /// Adds each input times its weight over [`PRODUCT_UNIT`](super::PRODUCT_UNIT), rounded down.
    /// That is the high half of their product, for which processors have one instruction.
    #[inline(always)]
    pub fn plus(self, mut inputs: Register, weights: Register) -> Self {
        for lane in 0..2 * LANES {
            inputs.0[lane] =
                ((i32::from(inputs.0[lane]) * i32::from(weights.0[lane])) >> 16) as i16;
        }
        Self(self.0.plus(&inputs))
    }

    #[inline(always)]
    pub fn total(self) -> Register {
        self.0
    }
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let mut sum = 0i32;
    for place in 0..N {
        sum = sum.wrapping_add(i32::from(a[place]) * i32::from(b[place]));
    }
    sum
}
