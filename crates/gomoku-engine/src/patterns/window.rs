//! The points of one line around a centre.

use super::class::Ray;
use crate::side::Side;

/// Eleven points, two bits each: whether Black can use the point, and whether White can. So an
/// empty point is `11`, and one off the board is `00`.
#[derive(Clone, Copy)]
pub struct Window(pub u32);

impl Window {
    /// The points to each side of the centre.
    pub const REACH: i32 = 5;
    pub(super) const HALVES: usize = 1 << (2 * Self::REACH);

    /// The lower bit of each empty point at most `reach` from the centre, but for the centre.
    #[inline]
    pub fn gap_bits(self, reach: i32) -> u32 {
        let within = (1 << (2 * (Self::REACH + reach + 1))) - (1 << (2 * (Self::REACH - reach)));
        self.0 & self.0 >> 1 & 0b01_0101_0101_0001_0101_0101 & within
    }

    /// The steps from the centre to those points.
    #[inline]
    pub fn gaps(self, reach: i32) -> impl Iterator<Item = i32> {
        let mut bits = self.gap_bits(reach);
        std::iter::from_fn(move || {
            let step = (bits != 0).then(|| bits.trailing_zeros() as i32 / 2 - Self::REACH)?;
            bits &= bits - 1;
            Some(step)
        })
    }

    /// With a stone of `side` on the empty point `step` from the centre.
    #[inline]
    pub fn with_stone(self, step: i32, side: Side) -> Self {
        Self(self.0 & !(1 << (2 * (step + Self::REACH) + (!side) as i32)))
    }

    /// The first step in the direction of `sign` that is no stone of `side`, if it is empty.
    pub fn free_end(self, sign: i32, side: Side) -> Option<i32> {
        let bits = |step: i32| self.0 >> (2 * (step + Self::REACH)) & 3;
        let mut steps = (1..=Self::REACH).map(|distance| distance * sign);
        steps.find(|&step| bits(step) != 1 << side as u32).filter(|&step| bits(step) == 3)
    }

    /// The points before the centre, and those after it.
    #[inline]
    pub(super) fn halves(self) -> [usize; 2] {
        [self.0, self.0 >> (2 * Self::REACH + 2)].map(|bits| bits as usize % Self::HALVES)
    }
}

/// The points of a half that matter, nearest first: those in `reach`, up to the board's edge.
pub(super) fn points_of(half: usize, is_before: bool, reach: i32) -> Vec<u8> {
    let place = |distance| if is_before { Window::REACH - 1 - distance } else { distance };
    let points = (0..reach).map(|distance| (half >> (2 * place(distance)) & 3) as u8);
    points.take_while(|&bits| bits != 0).collect()
}

/// What `side` can use of `points`.
pub(super) fn ray_of(points: &[u8], side: Side) -> Ray {
    let mut ray = Ray::default();
    for &bits in points {
        if bits >> side as u8 & 1 == 0 {
            return Ray { ends_at_enemy: true, ..ray };
        }
        ray.own |= u32::from(bits != 3) << ray.length;
        ray.length += 1;
    }
    ray
}
