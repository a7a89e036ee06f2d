//! The ends of a tour as people type them.

use board_core::SquareError;
use knight_tour::{Puzzle, PuzzleError};

/// A typed end that the board does not have.
#[derive(Debug, thiserror::Error)]
#[error("{option}: {fault}")]
pub struct EndError {
    /// `--start` or `--end`.
    pub option: &'static str,
    /// What is wrong with it.
    pub fault: EndFault,
}

/// What is wrong with a typed end.
#[derive(Debug, thiserror::Error)]
pub enum EndFault {
    /// It names no cell of the board.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// It names a hole.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// `puzzle` with the ends that were typed, as `h8` or as `ROW,COL`.
pub fn with_ends(
    mut puzzle: Puzzle,
    start: Option<&str>,
    end: Option<&str>,
) -> Result<Puzzle, EndError> {
    let size = puzzle.size();
    let square = |text| size.parse_square(text).map_err(EndFault::from);
    if let Some(text) = start {
        puzzle = square(text)
            .and_then(|start| Ok(puzzle.starting_at(start)?))
            .map_err(|fault| EndError { option: "--start", fault })?;
    }
    if let Some(text) = end {
        puzzle = square(text)
            .and_then(|end| Ok(puzzle.ending_at(end)?))
            .map_err(|fault| EndError { option: "--end", fault })?;
    }
    Ok(puzzle)
}
