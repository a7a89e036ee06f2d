//! The symmetries that a tour can have, and how they act on a board.

use board_core::{Offset, Size, Square, Symmetry};

/// A way to map a tour onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TourSymmetry {
    /// About the centre.
    HalfTurn,
    /// About the centre of a square board.
    QuarterTurn,
    /// Across either middle line.
    Mirror,
}

impl TourSymmetry {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::HalfTurn, Self::QuarterTurn, Self::Mirror];

    /// Its name in options and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
        }
    }

    /// The symmetries of a board that are of this kind. A tour needs one of them.
    pub(crate) const fn of_board(self) -> &'static [Symmetry] {
        match self {
            Self::HalfTurn => &[Symmetry::HALF_TURN],
            Self::QuarterTurn => &[Symmetry::QUARTER_TURN],
            Self::Mirror => &[Symmetry::MIRROR, Symmetry::FLIP],
        }
    }
}

/// The least rectangle around some squares. A margin of holes is no part of a board's symmetry.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub corner: Offset,
    pub size: Size,
}

impl Frame {
    pub fn around(squares: impl Iterator<Item = Square>) -> Self {
        let widen = |[top, left, bottom, right]: [u32; 4], at: Square| {
            [top.min(at.row), left.min(at.col), bottom.max(at.row), right.max(at.col)]
        };
        let [top, left, bottom, right] = squares.fold([u32::MAX, u32::MAX, 0, 0], widen);
        let size = Size::new(bottom - top + 1, right - left + 1).expect("a board has a square");
        Self { corner: Offset::new(top as i32, left as i32), size }
    }

    pub fn fits(self, symmetry: Symmetry) -> bool {
        symmetry.size(self.size) == self.size
    }

    /// Where `symmetry`, which must fit, takes `square`.
    pub fn image(self, symmetry: Symmetry, square: Square) -> Square {
        symmetry.square(self.size, square.shifted(-self.corner)).shifted(self.corner)
    }
}
