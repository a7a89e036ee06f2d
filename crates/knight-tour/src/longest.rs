//! How far a search got.

use std::sync::{Mutex, PoisonError};

use board_core::Square;

use crate::Puzzle;

/// The first of the longest paths that a search walked before it gave up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LongestPath {
    /// The number of its squares.
    pub length: u64,
    /// Those squares in order, unless the board is above [`LongestPath::MAX_AREA`].
    pub squares: Option<Vec<Square>>,
}

impl LongestPath {
    /// The most cells of a board on which each new record is worth a copy.
    pub const MAX_AREA: u64 = 10_000;

    /// The most memory for the squares of one record and of the next.
    pub(crate) fn bytes_needed(puzzle: &Puzzle) -> u64 {
        let is_kept = puzzle.size().area() <= Self::MAX_AREA;
        if is_kept { 2 * size_of::<Square>() as u64 * puzzle.square_count() } else { 0 }
    }

    /// Becomes `path`, if that is longer.
    #[inline]
    pub(crate) fn offer(&mut self, puzzle: &Puzzle, path: impl ExactSizeIterator<Item = Square>) {
        if path.len() as u64 > self.length {
            self.length = path.len() as u64;
            self.squares = (puzzle.size().area() <= Self::MAX_AREA).then(|| path.collect());
        }
    }
}

/// The longest path of numbered attempts. The lowest number wins a tie, whichever thread is first.
#[derive(Default)]
pub(crate) struct Record(Mutex<(LongestPath, u32)>);

impl Record {
    pub fn offer(&self, path: LongestPath, number: u32) {
        let mut best = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if (path.length, best.1) > (best.0.length, number) {
            *best = (path, number);
        }
    }

    pub fn into_path(self) -> LongestPath {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).0
    }
}
