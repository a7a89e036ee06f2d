//! A board with holes.

use std::str::FromStr;
use std::sync::Arc;

use board_core::text::printable;
use board_core::{Grid, Size, Square};

use crate::PuzzleError;

/// A rectangle from which squares may be missing. At least one is left.
///
/// It parses from a map with one line a row: `.` a square, `#` a hole. Whitespace may separate
/// cells, and a short row ends in holes. In an aligned map without `#`, a blank cell is a hole too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    is_square: Arc<Grid<bool>>,
    square_count: u64,
}

/// Why a map is not a [`Shape`]. Lines and columns count from 1, in the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ShapeError {
    #[error("line {line}, column {column}: '{}' is neither . (a square) nor # (a hole)", printable(&found.to_string()))]
    Character { line: usize, column: usize, found: char },
    #[error("line {line} is blank, inside the map; write a row without squares as #")]
    BlankRow { line: usize },
    #[error("the map has no square; write one as .")]
    Empty,
    #[error("the map is too large: its rectangle may have at most {} cells", Shape::MAX_AREA)]
    TooLarge,
    #[error(
        "line {line}, column {column}: a number must stand apart, with spaces between the cells"
    )]
    Crowded { line: usize, column: usize },
    #[error(
        "line {line}, column {column}: the whitespace before this cell may be a hole, a square or only spacing; write every cell, as . (a square) or # (a hole)"
    )]
    AmbiguousBlank { line: usize, column: usize },
    #[error(
        "line {line}, column {column}: 0 is ambiguous, since a number is a given step, from 1; write . for a square and # for a hole"
    )]
    ZeroClue { line: usize, column: usize },
    #[error(transparent)]
    Clue(PuzzleError),
}

impl Shape {
    /// The most cells, squares and holes together.
    pub const MAX_AREA: u64 = 4_000_000;

    /// The squares of `size` that `is_square` accepts.
    pub fn from_fn(size: Size, is_square: impl FnMut(Square) -> bool) -> Result<Self, ShapeError> {
        if size.area() > Self::MAX_AREA {
            return Err(ShapeError::TooLarge);
        }
        let is_square = Arc::new(Grid::from_fn(size, is_square));
        match is_square.iter().filter(|&(_, &is_square)| is_square).count() as u64 {
            0 => Err(ShapeError::Empty),
            square_count => Ok(Self { is_square, square_count }),
        }
    }

    /// The size of the whole rectangle.
    pub fn size(&self) -> Size {
        self.is_square.size()
    }

    /// Whether `square` is in the rectangle, and not a hole.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.is_square.get(square) == Some(&true)
    }

    /// The number of squares that are not holes.
    pub fn square_count(&self) -> u64 {
        self.square_count
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(map: &str) -> Result<Self, ShapeError> {
        crate::map::read(map, false).map(|(shape, _)| shape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_as_people_save_it_reads_like_a_clean_one() {
        let clean: Shape = "..#\n.##\n#..".parse().unwrap();
        assert_eq!(clean.square_count(), 5);
        for map in ["\u{feff}\r\n. . #\r\n.\r\n#\t. .\r\n\r\n", "。．＃\r.\r#..\r"] {
            assert_eq!(map.parse(), Ok(clean.clone()), "{map:?}");
        }
    }

    #[test]
    fn a_bad_map_is_refused_with_its_place() {
        let error = |map: &str| map.parse::<Shape>().unwrap_err();
        assert_eq!(error("\n..\n. x"), ShapeError::Character { line: 3, column: 3, found: 'x' });
        assert_eq!(error("..\n\n.."), ShapeError::BlankRow { line: 2 });
        assert_eq!([error(""), error("##")], [ShapeError::Empty, ShapeError::Empty]);
        assert_eq!(error(&(".".repeat(3000) + &"\n.".repeat(3000))), ShapeError::TooLarge);
    }
}
