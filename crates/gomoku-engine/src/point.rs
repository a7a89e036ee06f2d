//! A point as one number, on a grid 32 wide whatever the board.

use arrayvec::ArrayVec;
use board_core::Square;
use gomoku_rules::Position;

/// The most points that a board has.
pub const MAX_AREA: usize = (Position::MAX_SIDE * Position::MAX_SIDE) as usize;

pub type Points = ArrayVec<Point, MAX_AREA>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u16);

impl Point {
    /// More than any index.
    pub const LIMIT: usize = 1024;
    /// Stands for no move. It is off every board, and far from it.
    pub const NONE: Self = Self(1023);
    /// Across, down, down to the right and down to the left.
    const STRIDES: [i32; 4] = [1, 32, 33, 31];

    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        Self::from_index(row * 32 + col)
    }

    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self((index % Self::LIMIT) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::LIMIT
    }

    #[inline]
    pub fn row(self) -> usize {
        self.index() / 32
    }

    #[inline]
    pub fn col(self) -> usize {
        self.index() % 32
    }

    /// The point `steps` along a line, which must be on the board.
    #[inline]
    pub fn shifted(self, direction: usize, steps: i32) -> Self {
        Self((i32::from(self.0) + Self::STRIDES[direction] * steps) as u16)
    }

    /// The king's moves between two points.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()).max(self.col().abs_diff(other.col()))
    }

    /// Whether one five could hold both points.
    #[inline]
    pub fn is_in_line_with(self, other: Self) -> bool {
        let (down, across) = (self.row().abs_diff(other.row()), self.col().abs_diff(other.col()));
        down.max(across) <= 4 && (down == across || down == 0 || across == 0)
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::new(square.row as usize, square.col as usize)
    }
}

impl From<Point> for Square {
    fn from(point: Point) -> Self {
        Self { row: point.row() as u32, col: point.col() as u32 }
    }
}
