//! Maps of boards with holes and clues.

use std::io::Read;

use board_core::{Grid, Size, Square};
use knight_tour::{Puzzle, Shape};

use crate::ReadError;

/// Enough for the largest shape in full-width characters, with spaces between them.
const MAX_MEGABYTES: u64 = 32;

/// Reads a map in UTF-8.
pub fn read_map(source: &mut dyn Read) -> Result<Puzzle, ReadError> {
    let (mut bytes, limit) = (Vec::new(), MAX_MEGABYTES * 1_000_000);
    let length = source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.contains(&0) {
        return Err(ReadError::NotText);
    }
    if length as u64 > limit {
        return Err(ReadError::MapTooLong { megabytes: MAX_MEGABYTES });
    }
    Ok(Puzzle::from_map(&String::from_utf8_lossy(&bytes))?)
}

/// A board of `size` without the `holes` of a JSON file, if all are on it and a square is left.
pub(crate) fn shape_without(
    size: Size,
    holes: impl Iterator<Item = Option<Square>>,
) -> Option<Shape> {
    let mut is_square = Grid::new(size, true);
    for hole in holes {
        is_square[hole.filter(|&hole| size.contains(hole))?] = false;
    }
    Shape::from_fn(size, |square| is_square[square]).ok()
}
