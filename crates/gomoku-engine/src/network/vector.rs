//! The network's numbers, as many as the widest vector instructions take at once.

use bytemuck::{Pod, Zeroable};

use super::register::Register;
use crate::side::Side;

/// The channels in one side's half of a `Vector`.
pub const LANES: usize = 16;

/// The registers that a `Vector` fills.
pub const REGISTERS: usize = size_of::<Vector>() / size_of::<Register>();

/// Black's half, and then White's. Sums wrap, so taking a part away again is always exact.
///
/// Its loops have a fixed length, so that the compiler makes vector instructions of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Vector(pub [i16; 2 * LANES]);

impl Vector {
    pub const ZERO: Self = Self([0; _]);

    #[inline(always)]
    pub fn splat(value: i16) -> Self {
        Self([value; _])
    }

    #[inline(always)]
    pub fn register(&self, number: usize) -> Register {
        bytemuck::cast_ref::<_, [Register; REGISTERS]>(self)[number]
    }

    #[inline(always)]
    pub fn set_register(&mut self, number: usize, register: Register) {
        bytemuck::cast_mut::<_, [Register; REGISTERS]>(self)[number] = register;
    }

    #[inline(always)]
    pub fn of_halves(halves: [[i16; LANES]; 2]) -> Self {
        bytemuck::cast(halves)
    }

    #[inline(always)]
    pub fn widened(bytes: &[i8; 2 * LANES]) -> Self {
        let mut vector = Self::ZERO;
        for (lane, &byte) in vector.0.iter_mut().zip(bytes) {
            *lane = byte.into();
        }
        vector
    }

    /// With the half of `side` first.
    #[inline(always)]
    pub fn seen_by(self, side: Side) -> Self {
        let halves: [[i16; LANES]; 2] = bytemuck::cast(self);
        Self::of_halves([halves[side], halves[!side]])
    }

    #[inline(always)]
    pub fn plus(mut self, other: &Self) -> Self {
        for lane in 0..2 * LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn minus(mut self, other: &Self) -> Self {
        for lane in 0..2 * LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
        self
    }

    /// The lanes must be below 8192.
    #[inline(always)]
    pub fn quadrupled(mut self) -> Self {
        for lane in &mut self.0 {
            *lane <<= 2;
        }
        self
    }

    /// The clipped ReLU.
    #[inline(always)]
    pub fn clipped(mut self, ceiling: i16) -> Self {
        for lane in &mut self.0 {
            *lane = (*lane).max(0).min(ceiling);
        }
        self
    }
}
