//! The linear part of a move's policy logit, the logarithm of its odds of being the best. It needs no
//! accumulator, so the weak levels use it alone.

use bytemuck::{Pod, Zeroable};

use crate::patterns::Code;
use crate::point::Point;

/// The logit that multiplies the odds by e.
pub const LOGIT_UNIT: i32 = 64;
/// More than the logits of any two moves differ by, so a move that loses this comes after the others.
pub const LOGIT_SPAN: i32 = 32 * LOGIT_UNIT;
/// The ways in which two points lie to each other: up to five rows and columns apart, or far.
pub const RELATIVE_OFFSETS: usize = 22;

/// The weights for one side to move, either free to choose or under threat.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Policy {
    /// For making a shape, and for denying it to the opponent.
    pub shapes: [[i16; 2]; Code::LIMIT],
    /// For the relative offset from the opponent's last move, and from one's own. The index is the
    /// difference of the two points.
    by_difference: [[i16; 2 * Point::LIMIT]; 2],
}

impl Policy {
    #[inline(always)]
    pub fn for_shapes(&self, own: Code, theirs: Code) -> i32 {
        i32::from(self.shapes[own.index()][0]) + i32::from(self.shapes[theirs.index()][1])
    }

    #[inline(always)]
    pub fn for_relative_offsets(&self, point: Point, last_moves: [Point; 2]) -> i32 {
        let weight = |whose: usize| self.by_difference[whose][difference(last_moves[whose], point)];
        i32::from(weight(0)) + i32::from(weight(1))
    }

    pub fn set_relative_offsets(&mut self, weights: &[[i16; 2]]) {
        for (whose, table) in self.by_difference.iter_mut().enumerate() {
            *table = BY_DIFFERENCE.map(|offset| weights[usize::from(offset)][whose]);
        }
    }
}

/// Which of the [`RELATIVE_OFFSETS`] `to` has from `from`; 0 is far, as everything is from no move.
#[cfg(feature = "lab")]
pub fn relative_offset(from: Point, to: Point) -> u8 {
    BY_DIFFERENCE[difference(from, to)]
}

#[inline(always)]
fn difference(from: Point, to: Point) -> usize {
    Point::LIMIT - from.index() + to.index()
}

static BY_DIFFERENCE: [u8; 2 * Point::LIMIT] = {
    let (mut table, mut place) = ([0; _], 0);
    while place < 11 * 11 {
        let (down, across): (i32, i32) = (place / 11 - 5, place % 11 - 5);
        let (a, b) = (down.abs(), across.abs());
        let (long, short) = if a > b { (a, b) } else { (b, a) };
        table[(Point::LIMIT as i32 + 32 * down + across) as usize] =
            (1 + long * (long + 1) / 2 + short) as u8;
        place += 1;
    }
    table
};
