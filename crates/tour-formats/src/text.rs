//! Writes a tour as text, and says which boards are too large for that.

use std::fmt::NumBuffer;
use std::io::{self, Write};

use board_core::{Grid, Size, Square};
use knight_tour::{Puzzle, Tour};

use crate::Host;

/// Text is gathered into pieces of this many bytes, since each write has a cost.
const PIECE_BYTES: usize = 1 << 16;
/// The step number of a cell that the tour leaves out.
const LEFT_OUT: u32 = 0;
/// The most squares in a format that holds the board: 20000x20000. Its bytes fit 32 bits.
pub const MAX_HELD_AREA: u64 = 400_000_000;
const BYTES_PER_HELD_SQUARE: u64 = size_of::<u32>() as u64;
/// The most squares in any format: a terabyte of compass digits.
pub const MAX_STREAMED_AREA: u64 = 1_000_000_000_000;

/// A way to write a tour and nothing else. [`crate::json`] also tells of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Aligned step numbers.
    Board,
    /// Step numbers between tabs.
    Tsv,
    /// One `ROW,COL` a line.
    Moves,
    /// The size and the start, then a digit a move.
    Compass,
}

/// Why a tour cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TooLarge {
    #[error(
        "{0} has such a tour, but is too large to write: even --format compass takes at most {MAX_STREAMED_AREA} squares"
    )]
    ToStream(Size),
    #[error("{size} is too large for the {} format, which holds the board and takes at most {MAX_HELD_AREA} squares; --format compass and --format moves stream it", format.name())]
    ToHold { size: Size, format: Format },
    #[error("{size} needs {megabytes} MB in the {} format, which is more than is free; --format compass and --format moves stream it", format.name())]
    ForMemory { size: Size, format: Format, megabytes: u64 },
}

/// Refuses a board that no format can serve.
pub fn check_streamable(size: Size) -> Result<(), TooLarge> {
    if size.area() <= MAX_STREAMED_AREA { Ok(()) } else { Err(TooLarge::ToStream(size)) }
}

impl Format {
    /// The name, as on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Tsv => "tsv",
            Self::Moves => "moves",
            Self::Compass => "compass",
        }
    }

    /// Whether the whole board must be in memory before the first line can be written.
    pub fn holds_board(self) -> bool {
        matches!(self, Self::Board | Self::Tsv)
    }

    /// Refuses a board that this format cannot serve.
    pub fn check_size(self, size: Size, host: Host) -> Result<(), TooLarge> {
        check_streamable(size)?;
        if !self.holds_board() {
            return Ok(());
        }
        if size.area() > MAX_HELD_AREA {
            return Err(TooLarge::ToHold { size, format: self });
        }
        let bytes = size.area() * BYTES_PER_HELD_SQUARE;
        if !(host.has_memory)(bytes) {
            return Err(TooLarge::ForMemory { size, format: self, megabytes: bytes / 1_000_000 });
        }
        Ok(())
    }

    /// Writes `tour`. One that fails [`Format::check_size`] is an error, and nothing is written.
    pub fn write(
        self,
        out: &mut dyn Write,
        puzzle: &Puzzle,
        tour: &Tour,
        host: Host,
    ) -> io::Result<()> {
        self.check_size(tour.size(), host).map_err(io::Error::other)?;
        match self {
            Self::Board => write_steps(out, puzzle, tour, host, step_width(tour), b' '),
            Self::Tsv => write_steps(out, puzzle, tour, host, 0, b'\t'),
            Self::Moves => write_moves(out, tour, host),
            Self::Compass => write_compass(out, tour, host),
        }
    }
}

/// Writes the text that `append` gives for each of `items`.
pub(crate) fn write_each<T>(
    out: &mut dyn Write,
    mut items: impl Iterator<Item = T>,
    host: Host,
    mut append: impl FnMut(&mut Vec<u8>, T),
) -> io::Result<()> {
    let (mut piece, mut written) = (Vec::new(), 0);
    items.try_for_each(|item| {
        append(&mut piece, item);
        written += 1;
        if piece.len() >= PIECE_BYTES {
            out.write_all(&piece)?;
            piece.clear();
            (host.on_progress)(written);
        }
        io::Result::Ok(())
    })?;
    out.write_all(&piece)
}

/// Appends `ROW,COL`.
pub(crate) fn append_square(text: &mut Vec<u8>, square: Square) {
    let mut number = NumBuffer::new();
    text.extend_from_slice((square.row + 1).format_into(&mut number).as_bytes());
    text.push(b',');
    text.extend_from_slice((square.col + 1).format_into(&mut number).as_bytes());
}

fn write_moves(out: &mut dyn Write, tour: &Tour, host: Host) -> io::Result<()> {
    write_each(out, tour.squares(), host, |text, square| {
        append_square(text, square);
        text.push(b'\n');
    })
}

fn write_compass(out: &mut dyn Write, tour: &Tour, host: Host) -> io::Result<()> {
    writeln!(out, "{} {}", tour.size(), tour.start())?;
    let (mut written, mut reported) = (0, 0);
    for digits in tour.compass_digits() {
        out.write_all(digits)?;
        written += digits.len() as u64;
        if written - reported >= PIECE_BYTES as u64 {
            (host.on_progress)(written);
            reported = written;
        }
    }
    writeln!(out)
}

/// The characters in a line of the board format.
pub fn board_width(tour: &Tour) -> u64 {
    u64::from(tour.size().cols()) * (step_width(tour) as u64 + 1) - 1
}

/// The digits in the highest step number.
fn step_width(tour: &Tour) -> usize {
    tour.square_count().ilog10() as usize + 1
}

fn write_steps(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    tour: &Tour,
    host: Host,
    width: usize,
    separator: u8,
) -> io::Result<()> {
    let mut steps = Grid::new(tour.size(), LEFT_OUT);
    tour.squares().zip(1..).for_each(|(square, step)| steps[square] = step);
    let last_col = tour.size().cols() - 1;
    let mut number = NumBuffer::new();
    write_each(out, steps.iter(), host, |text, (square, &step)| {
        let digits = match step {
            LEFT_OUT if puzzle.contains(square) => ".",
            LEFT_OUT => "#",
            _ => step.format_into(&mut number),
        };
        text.resize(text.len() + width.saturating_sub(digits.len()), b' ');
        text.extend_from_slice(digits.as_bytes());
        text.push(if square.col == last_col { b'\n' } else { separator });
    })
}
