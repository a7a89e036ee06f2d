//! The piece that tours, and its moves.

use std::fmt;
use std::str::FromStr;

use board_core::text::{excerpt, fold};
use board_core::{Offset, Square};

/// A piece that jumps a fixed distance along one axis and another across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaper {
    short: u16,
    long: u16,
}

/// Text that does not name a [`Leaper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error(
    "'{text}' is not a leaper; write its two distances, each from 0 to 65535 and not both 0, as in 1,2 for the knight"
)]
pub struct LeaperError {
    /// The start of the text, safe to print.
    pub text: String,
}

impl Leaper {
    /// The knight of chess.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };

    /// The leaper with these two distances, in either order, unless both are 0.
    pub fn new(a: u16, b: u16) -> Option<Self> {
        (a != 0 || b != 0).then_some(Self { short: a.min(b), long: a.max(b) })
    }

    /// The different moves, in compass order: four if a distance is 0 or both are equal, else eight.
    pub fn moves(self) -> impl Iterator<Item = Offset> + Clone {
        let stride = if self.short == 0 || self.short == self.long { 2 } else { 1 };
        self.compass().into_iter().step_by(stride)
    }

    /// The moves for the compass digits 0 to 7, clockwise from left and a little up.
    pub const fn compass(self) -> [Offset; 8] {
        let (a, b) = (self.short as i32, self.long as i32);
        [
            Offset::new(-a, -b),
            Offset::new(-b, -a),
            Offset::new(-b, a),
            Offset::new(-a, b),
            Offset::new(a, b),
            Offset::new(b, a),
            Offset::new(b, -a),
            Offset::new(a, -b),
        ]
    }

    /// Whether one move leads from `from` to `to`.
    #[inline]
    pub fn joins(self, from: Square, to: Square) -> bool {
        let (down, across) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        down.min(across) == u32::from(self.short) && down.max(across) == u32::from(self.long)
    }

    /// Whether every move keeps to a row or a column.
    pub(crate) fn is_orthogonal(self) -> bool {
        self.short == 0
    }

    /// Whether every move changes the colour of a chessboard.
    pub(crate) fn changes_colour(self) -> bool {
        (self.short ^ self.long) & 1 == 1
    }

    /// One of two colours, such that every move changes it: the chessboard's, where that works.
    pub(crate) fn colour(self, square: Square) -> bool {
        // In units of this power of two, at least one distance is odd.
        let shift = (self.short | self.long).trailing_zeros();
        let (row, col) = (square.row >> shift, square.col >> shift);
        let both_odd = (self.short & self.long) >> shift & 1 == 1;
        (if both_odd { row } else { row ^ col }) & 1 == 0
    }

    /// The compass digit, in ASCII, of the move from `from` to `to`, which must be one.
    pub(crate) fn digit(self, from: Square, to: Square) -> u8 {
        let offset = from.offset_to(to);
        b'0' + self
            .compass()
            .iter()
            .position(|&jump| jump == offset)
            .expect("the squares are a move apart") as u8
    }
}

impl fmt::Display for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.short, self.long)
    }
}

impl FromStr for Leaper {
    type Err = LeaperError;

    fn from_str(text: &str) -> Result<Self, LeaperError> {
        let plain = fold(text);
        let parts =
            plain.trim_matches(['(', ')']).split([',', ' ']).filter(|part| !part.is_empty());
        let distances: Result<Vec<u16>, _> = parts.map(str::parse).collect();
        let leaper = if let Ok(&[a, b]) = distances.as_deref() { Self::new(a, b) } else { None };
        leaper.ok_or_else(|| LeaperError { text: excerpt(text) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_of_every_leaper_is_distinct_and_changes_its_colour() {
        let from = Square::new(21, 18);
        for leaper in (0..13).flat_map(|a| (1..13).filter_map(move |b| Leaper::new(a, b))) {
            let moves: Vec<_> = leaper.moves().collect();
            assert!(
                leaper
                    .compass()
                    .iter()
                    .all(|jump| moves.iter().filter(|&m| m == jump).count() == 1)
            );
            assert!(
                moves.iter().all(|&jump| leaper.colour(from.shifted(jump)) != leaper.colour(from))
            );
        }
    }

    #[test]
    fn a_leaper_reads_as_people_type_it() {
        for text in ["1,2", "2, 1", "(1,2)", "１，２", "1 2"] {
            assert_eq!(text.parse(), Ok(Leaper::KNIGHT), "{text}");
        }
        for text in ["0,0", "1", "1,2,3", "-1,2", "1,70000"] {
            assert!(text.parse::<Leaper>().is_err(), "{text}");
        }
    }
}
