//! The learned weights, which score positions and order moves. `docs/engine.md` describes the layers.
//! All of it is in integers, so that every machine agrees.

mod convolution;
mod file;
pub mod head;
pub mod policy;
#[cfg_attr(target_feature = "simd128", path = "register_simd128.rs")]
mod register;
mod role;
pub mod vector;
pub mod windows;

use bytemuck::Zeroable;

use crate::patterns::{Code, Window};
use crate::side::Side;
use convolution::Convolution;
#[cfg(feature = "lab")]
pub use file::{BUILT_IN, HEADER, WeightsError};
use head::Head;
use policy::Policy;
pub use role::Role;
use vector::{LANES, Vector};
use windows::{Numbering, WINDOWS};

/// One, in a point's features and in what they are summed from.
pub const FEATURE_UNIT: i32 = 256;
/// The highest input of the convolution. The sum of nine stays within 16 bits.
pub const FEATURE_CEILING: i32 = 8 * FEATURE_UNIT - 1;
/// One, in a window's embedding.
pub const WINDOW_UNIT: i32 = 64;
/// One, in the head.
pub const UNIT: i32 = 1024;
/// One, in the weights of the convolution.
#[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "`Products` has it built in"))]
pub const PRODUCT_UNIT: i32 = 1 << 16;
/// One, in the weights of the policy's context, whose inputs are quadrupled.
#[cfg(feature = "lab")]
pub const CONTEXT_UNIT: i32 = PRODUCT_UNIT / 4;

/// A point's activations: those that neighbours see, those that they do not, and the first mixed
/// with the neighbours'.
pub type Features = [Vector; 3];

/// What an input adds to one side's halves of the first two vectors of [`Features`].
type Embedding = [[i16; LANES]; 2];

/// What a window adds to the first two vectors of [`Features`]. Fetching these takes much of a
/// search's time, so each is kept in bytes, and fills just one cache line.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct WindowEmbedding([[i8; 2 * LANES]; 2]);

/// The weights of one [`Role`].
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct Weights {
    kinds: [Embedding; Code::LIMIT],
    pub head: Head,
    /// When free to choose, and when under threat.
    pub policies: [Policy; 2],
}

/// The weights of every rule.
pub struct Network {
    numbering: Numbering,
    windows: Box<[WindowEmbedding; WINDOWS.next_power_of_two()]>,
    pub(crate) convolution: Convolution,
    roles: Box<[Weights; Role::COUNT]>,
}

impl Network {
    pub(crate) fn weights(&self, role: Role) -> &Weights {
        &self.roles[role as usize]
    }

    #[inline(always)]
    pub(crate) fn window_number(&self, window: Window) -> usize {
        self.numbering.of(window) % WINDOWS.next_power_of_two()
    }

    /// The first two vectors of a point's features, from its four lines and each side's code.
    #[inline(always)]
    pub(crate) fn activations(
        &self,
        lines: [Window; 4],
        codes: [Code; 2],
        weights: [&Weights; 2],
        is_empty: bool,
    ) -> [Vector; 2] {
        let black = &weights[Side::Black].kinds[codes[Side::Black].index()];
        let white = &weights[Side::White].kinds[codes[Side::White].index()];
        let mut sums = [Vector::ZERO; 2];
        for window in lines {
            let embedding = &self.windows[self.window_number(window)].0;
            sums[0] = sums[0].plus(&Vector::widened(&embedding[0]));
            sums[1] = sums[1].plus(&Vector::widened(&embedding[1]));
        }
        const { assert!(FEATURE_UNIT == 4 * WINDOW_UNIT) };
        for part in 0..2 {
            sums[part] =
                sums[part].quadrupled().plus(&Vector::of_halves([black[part], white[part]]));
        }
        // A stone has no activation. A branch for that would often be mispredicted.
        let ceiling = std::hint::select_unpredictable(is_empty, FEATURE_CEILING as i16, 0);
        [sums[0].clipped(ceiling), sums[1].clipped(ceiling)]
    }
}
