//! Board sizes, squares and the offsets between them.

use std::fmt;
use std::ops::{Mul, Neg};

/// A square, counted from 0 at the top left. It prints as `ROW,COL`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Rows above this square.
    pub row: u32,
    /// Columns left of this square.
    pub col: u32,
}

impl Square {
    /// The square with `row` rows above it and `col` columns left of it.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Whether this square has the chessboard colour of the top left corner.
    #[inline]
    pub const fn has_corner_colour(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }

    /// The offset that leads from this square to `other`.
    #[inline]
    pub const fn offset_to(self, other: Self) -> Offset {
        Offset::new(
            other.row.wrapping_sub(self.row) as i32,
            other.col.wrapping_sub(self.col) as i32,
        )
    }

    /// This square moved by `offset`. Past the top or left edge it wraps to a square that no
    /// board contains; [`Size::step`] makes that check.
    #[inline]
    pub const fn shifted(self, offset: Offset) -> Self {
        Self::new(
            self.row.wrapping_add_signed(offset.down),
            self.col.wrapping_add_signed(offset.right),
        )
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", u64::from(self.row) + 1, u64::from(self.col) + 1)
    }
}

/// A displacement on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Rows down; negative is up.
    pub down: i32,
    /// Columns to the right; negative is left.
    pub right: i32,
}

impl Offset {
    /// One step along each of the four lines through a square: across, down and both diagonals.
    pub const LINES: [Self; 4] =
        [Self::new(0, 1), Self::new(1, 0), Self::new(1, 1), Self::new(1, -1)];

    /// The displacement by `down` rows and `right` columns.
    pub const fn new(down: i32, right: i32) -> Self {
        Self { down, right }
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.down * times, self.right * times)
    }
}

/// The rows and columns of a board, each from 1 to [`Size::MAX_SIDE`]. It prints as `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// The longest side. It keeps every offset within an `i32` and every area within a `u64`.
    pub const MAX_SIDE: u32 = 1_000_000_000;

    /// A size, unless a side is 0 or above [`Size::MAX_SIDE`].
    pub const fn new(rows: u32, cols: u32) -> Option<Self> {
        if rows == 0 || cols == 0 || rows > Self::MAX_SIDE || cols > Self::MAX_SIDE {
            return None;
        }
        Some(Self { rows, cols })
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// The number of squares.
    #[inline]
    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// The size with rows and columns exchanged.
    pub const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The middle square; on an even side, the one below or right of the middle.
    pub const fn centre(self) -> Square {
        Square::new(self.rows / 2, self.cols / 2)
    }

    /// Whether `square` is on the board.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The square at `offset` from `square`, if it is on the board.
    #[inline]
    pub fn step(self, square: Square, offset: Offset) -> Option<Square> {
        Some(square.shifted(offset)).filter(|&target| self.contains(target))
    }

    /// The place of `square` in reading order.
    ///
    /// # Panics
    ///
    /// If the place does not fit a `usize`, which takes a 32-bit machine and a board too large for
    /// its memory.
    #[inline]
    pub const fn index(self, square: Square) -> usize {
        let index = square.row as u64 * self.cols as u64 + square.col as u64;
        assert!(index as usize as u64 == index, "the board is too large to index");
        index as usize
    }

    /// The square at `index` in reading order.
    #[inline]
    pub const fn square_at(self, index: usize) -> Square {
        Square::new((index / self.cols as usize) as u32, (index % self.cols as usize) as u32)
    }

    /// All squares in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
