//! The eight ways to turn or mirror a board.

use crate::{Offset, Size, Square};

/// One of the eight ways to turn or mirror a board: optional flips, then an optional transposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    flip_rows: bool,
    flip_cols: bool,
    transpose: bool,
}

impl Symmetry {
    /// Leaves the board as it is.
    pub const IDENTITY: Self = Self { flip_rows: false, flip_cols: false, transpose: false };
    /// Exchanges rows and columns.
    pub const TRANSPOSE: Self = Self { transpose: true, ..Self::IDENTITY };

    /// Exchanges left and right.
    pub const MIRROR: Self = Self { flip_cols: true, ..Self::IDENTITY };

    /// A quarter turn, clockwise.
    pub const QUARTER_TURN: Self = Self { flip_rows: true, ..Self::TRANSPOSE };

    /// A half turn.
    pub const HALF_TURN: Self = Self { flip_rows: true, ..Self::MIRROR };
    /// Exchanges top and bottom.
    pub const FLIP: Self = Self { flip_rows: true, ..Self::IDENTITY };

    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            flip_rows: bits & 1 != 0,
            flip_cols: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// The size that a board of `size` becomes.
    pub fn size(self, size: Size) -> Size {
        if self.transpose { size.transposed() } else { size }
    }

    /// Where `square`, which must be on a board of `size`, goes.
    pub fn square(self, size: Size, square: Square) -> Square {
        let row = if self.flip_rows { size.rows() - 1 - square.row } else { square.row };
        let col = if self.flip_cols { size.cols() - 1 - square.col } else { square.col };
        if self.transpose { Square::new(col, row) } else { Square::new(row, col) }
    }

    /// What a step becomes.
    pub fn offset(self, Offset { down, right }: Offset) -> Offset {
        let down = if self.flip_rows { -down } else { down };
        let right = if self.flip_cols { -right } else { right };
        if self.transpose { Offset::new(right, down) } else { Offset::new(down, right) }
    }

    /// This, and then `next`.
    pub fn then(self, next: Self) -> Self {
        let probe = Offset::new(1, 2);
        let is_both = |both: &Self| both.offset(probe) == next.offset(self.offset(probe));
        Self::all().find(is_both).expect("the eight are a group")
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.transpose {
            Self { flip_rows: self.flip_cols, flip_cols: self.flip_rows, ..self }
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_eight_differ_and_each_is_undone_by_its_inverse() {
        let size = Size::new(4, 7).unwrap();
        let images: HashSet<_> =
            Symmetry::all().map(|turn| turn.square(size, Square::new(0, 1))).collect();
        assert_eq!(images.len(), 8);
        for turn in Symmetry::all() {
            for square in size.squares() {
                assert_eq!(
                    turn.inverse().square(turn.size(size), turn.square(size, square)),
                    square
                );
            }
        }
    }
}
