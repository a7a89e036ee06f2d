//! What `register.rs` computes, in WebAssembly. That has no instruction for the high half of a
//! product, but has one that adds the whole products of two neighbouring lanes.

use std::arch::wasm32::*;

use bytemuck::{Pod, Zeroable, cast_slice, pod_read_unaligned};

const EVEN_LANES: v128 = u32x4(0xffff, 0xffff, 0xffff, 0xffff);

/// A quarter of a `Vector`, with the same methods.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Register(v128);

impl Register {
    pub const ZERO: Self = Self(u64x2(0, 0));

    #[inline(always)]
    pub fn splat(value: i16) -> Self {
        Self(i16x8_splat(value))
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        Self(i16x8_add(self.0, other.0))
    }

    #[inline(always)]
    pub fn quadrupled(self) -> Self {
        Self(i16x8_shl(self.0, 2))
    }

    #[inline(always)]
    pub fn clipped(self, ceiling: i16) -> Self {
        Self(i16x8_min(i16x8_max(self.0, Self::ZERO.0), i16x8_splat(ceiling)))
    }
}

/// The sums for the even lanes and for the odd ones. Both are kept in odd lanes, which is where the
/// high half of a product lies.
#[derive(Clone, Copy)]
pub struct Products {
    even: v128,
    odd: v128,
}

impl Products {
    #[inline(always)]
    pub fn from_bias(bias: Register) -> Self {
        Self { even: u32x4_shl(bias.0, 16), odd: bias.0 }
    }

    #[inline(always)]
    pub fn plus(self, inputs: Register, weights: Register) -> Self {
        let even = i32x4_dot_i16x8(inputs.0, v128_and(weights.0, EVEN_LANES));
        let odd = i32x4_dot_i16x8(inputs.0, v128_andnot(weights.0, EVEN_LANES));
        Self { even: i16x8_add(self.even, even), odd: i16x8_add(self.odd, odd) }
    }

    #[inline(always)]
    pub fn total(self) -> Register {
        Register(v128_or(u32x4_shr(self.even, 16), v128_andnot(self.odd, EVEN_LANES)))
    }
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    const { assert!(N.is_multiple_of(8)) };
    let eight = |lanes: &[i16; N], first| pod_read_unaligned(cast_slice(&lanes[first..first + 8]));
    let mut sums = i32x4_splat(0);
    for part in 0..N / 8 {
        sums = i32x4_add(sums, i32x4_dot_i16x8(eight(a, 8 * part), eight(b, 8 * part)));
    }
    sums = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(i32x4_add(sums, i32x4_shuffle::<1, 0, 3, 2>(sums, sums)))
}
