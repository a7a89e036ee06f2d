//! What the board knows of one point. It is packed in whole words, which are copied at a stroke.

use bytemuck::Zeroable;

use super::Point;
use crate::patterns::{Code, Codes, Shape};
use crate::side::Side;

/// What each side's stone would make on a point. All is dead where there is a stone already.
///
/// From the low bits, 16 each: Black's [`Shape`], White's, Black's [`Code`] and White's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
pub struct Cell(u64);

impl Cell {
    #[inline(always)]
    pub fn new(shapes: u32, codes: Codes) -> Self {
        let bare = Self(shapes.into());
        let code = |side| codes.of(bare.shape(side), side);
        Self(bare.0 | Self::code_bits(code(Side::Black), code(Side::White)))
    }

    #[inline(always)]
    fn code_bits(black: Code, white: Code) -> u64 {
        u64::from(black.0) << 32 | u64::from(white.0) << 48
    }

    /// Black's shape in the low half, White's in the high.
    #[inline(always)]
    pub fn shapes(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn shape(self, side: Side) -> Shape {
        Shape((self.0 >> (16 * side as u32)) as u16)
    }

    #[inline(always)]
    pub fn code(self, side: Side) -> Code {
        Code((self.0 >> (32 + 16 * side as u32)) as u16)
    }

    /// Whether either side makes two threes or more.
    #[inline(always)]
    pub fn is_strong(self) -> bool {
        self.0 & Self::code_bits(Code::STRONG, Code::STRONG) != 0
    }
}

/// A cell's change, for taking it back and for the network's accumulator.
#[derive(Clone, Copy, Zeroable)]
pub struct Change {
    pub old: Cell,
    /// The new cell, with the point in place of its shapes.
    new: Cell,
}

impl Change {
    #[inline(always)]
    pub fn new(point: Point, old: Cell, new: Cell) -> Self {
        Self { old, new: Cell(new.0 >> 32 << 32 | point.index() as u64) }
    }

    #[inline(always)]
    pub fn point(&self) -> Point {
        Point::from_index(usize::from(self.new.0 as u16))
    }

    #[inline(always)]
    pub fn new_code(&self, side: Side) -> Code {
        self.new.code(side)
    }
}
