//! Opaque colours and the gradients between them.

use std::fmt;

/// Red, green and blue. It prints as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(crate) [u8; 3]);

impl Colour {
    /// Pure white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour `0xRRGGBB`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour at `share` of the way, from 0 to 1, to `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// The colour at `share` of the way, from 0 to 1, through evenly spaced `stops`.
    pub fn along<const N: usize>(stops: [Self; N], share: f32) -> Self {
        const { assert!(N >= 2, "a gradient has two ends") };
        let place = share.clamp(0.0, 1.0) * (N - 1) as f32;
        let before = (place as usize).min(N - 2);
        stops[before].towards(stops[before + 1], place - before as f32)
    }

    pub(crate) fn squared_distance(self, other: Self) -> u64 {
        self.0.iter().zip(other.0).map(|(own, other)| u64::from(own.abs_diff(other)).pow(2)).sum()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
