//! Limits that keep every reader quick.

use crate::{Format, ReadError};

const MIB: usize = 1 << 20;

/// The longest input in any format. Only a RIF database may be this long.
pub const MAX_BYTES: usize = 80 * MIB;
/// The most nodes, setup stones and properties in a game with variations.
pub const MAX_NODES: usize = 1_000_000;
/// The most games that a collection takes from one file.
pub const MAX_GAMES: usize = 1_000_000;
/// The most tags and texts in a RIF file.
pub const MAX_XML_PARTS: usize = 5_000_000;
/// The most moves in a plain list.
pub const MAX_MOVES: usize = 10_000;
/// The deepest nesting of SGF brackets or XML elements.
pub const MAX_DEPTH: usize = 10_000;

pub fn check_length(bytes: usize, format: Format) -> Result<(), ReadError> {
    let limit = match format {
        Format::Rif => MAX_BYTES,
        Format::Sgf | Format::RenLib => 16 * MIB,
        _ => 4 * MIB,
    };
    if bytes > limit { Err(ReadError::TooLarge { mib: limit / MIB }) } else { Ok(()) }
}

pub fn check_count(count: usize, limit: usize) -> Result<(), ReadError> {
    if count > limit { Err(ReadError::TooManyMoves { limit }) } else { Ok(()) }
}

pub fn check_depth(depth: usize) -> Result<(), ReadError> {
    if depth > MAX_DEPTH { Err(ReadError::TooDeep { limit: MAX_DEPTH }) } else { Ok(()) }
}
