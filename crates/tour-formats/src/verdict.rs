//! What a file holds, and whether each tour in it is one.

use std::fmt;

use board_core::{Size, Square};
use knight_tour::{Fault, Leaper, Puzzle, Tour};

use crate::naming::Naming;
use crate::{Lines, Place, ReadError, Reading};

/// One thing found in a file.
#[derive(Debug)]
pub enum Finding {
    /// A supposed tour.
    Tour(Reading, Verdict),
    /// What may be a tour, but cannot be read.
    Unreadable(ReadError),
    /// Numbers that are not taken for a tour.
    PassedOver(Lines),
}

/// How a check ends.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It is a tour, and meets the conditions.
    Valid(Valid),
    /// It is not, or does not.
    Invalid(Invalid),
}

/// A tour that has passed. It prints with its holes and leaper, since the file may have chosen them.
#[derive(Clone, Debug)]
pub struct Valid {
    /// The size of the board.
    pub size: Size,
    /// The number of holes.
    pub holes: u64,
    /// The piece that tours.
    pub leaper: Leaper,
    /// Whether the last square is a move from the first.
    pub closed: bool,
    /// The tour itself, if it is within [`crate::Conditions::max_kept`].
    pub kept: Option<Box<(Puzzle, Tour)>>,
}

impl Verdict {
    /// The tour, if it is valid and was kept.
    pub fn tour(&self) -> Option<&Tour> {
        let Self::Valid(valid) = self else { return None };
        valid.kept.as_deref().map(|(_, tour)| tour)
    }
}

impl fmt::Display for Valid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} tour of {}", if self.closed { "a closed" } else { "an open" }, self.size)?;
        match self.holes {
            0 => {}
            1 => write!(f, " with 1 hole")?,
            holes => write!(f, " with {holes} holes")?,
        }
        if self.leaper != Leaper::KNIGHT {
            write!(f, " by the {} leaper", self.leaper)?;
        }
        Ok(())
    }
}

/// The first thing wrong with a supposed tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    /// What it is.
    pub flaw: Flaw,
    /// The size of the board, if it was known by then.
    pub size: Option<Size>,
    /// Where it is, if it is in one place.
    pub place: Option<Place>,
    /// The board as it was known by then, and the good steps before the flaw, of which at most
    /// [`crate::Conditions::max_kept`] are kept.
    pub kept: Option<Box<(Puzzle, Vec<Square>)>>,
    pub(crate) naming: Naming,
}

impl Invalid {
    /// `message`, which words the flaw in any language, with its squares as the file writes them.
    pub fn respell(&self, message: &str) -> String {
        self.naming.respell(message)
    }

    /// The first bad step as the file numbers it, if one step is at fault.
    pub fn step(&self) -> Option<u64> {
        use Fault::{AgainstClue, NotAMove, OffBoard, OnHole, Revisit};
        match self.flaw {
            Flaw::NoSuchSquare { step, .. }
            | Flaw::Tour(
                AgainstClue { step, .. }
                | NotAMove { step, .. }
                | OffBoard { step, .. }
                | OnHole { step, .. }
                | Revisit { step, .. },
            ) => Some(step),
            Flaw::Repeated { step, .. }
            | Flaw::Missing { step, .. }
            | Flaw::Skipped { step, .. }
            | Flaw::NumberingGap { step, .. }
            | Flaw::DuplicateNumber { step } => Some(step.into()),
            _ => None,
        }
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.respell(&self.flaw.to_string()))?;
        self.place.map_or(Ok(()), |place| write!(f, " ({place})"))
    }
}

/// Why a file that can be read is not a tour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Flaw {
    #[error(transparent)]
    Tour(Fault),
    #[error("step {step} goes to {row},{col}, which is off the board")]
    NoSuchSquare { step: u64, row: i64, col: i64 },
    #[error("the squares span {reach}, so they leave the {size} board")]
    Overflow { reach: Size, size: Size },
    #[error("the board is {found}, not {wanted}")]
    OtherSize { found: Size, wanted: Size },
    #[error(
        "row {row} has a length of {found}, but row 1 has a length of {wanted}; any holes need a # or --board"
    )]
    Ragged { row: usize, found: usize, wanted: usize },
    #[error("row {row} has a length of {found}, but the map has {squares} squares in that row")]
    UnlikeMap { row: usize, found: usize, squares: usize },
    #[error("{0} is never visited; if it is a hole, write it as # or give --board")]
    Blank(Square),
    #[error("step {step} is repeated: it is on both {first} and {second}")]
    Repeated { step: u32, first: Square, second: Square },
    #[error("step {step} is missing, and the number on {stray} is not one of {low} to {high}")]
    Missing { step: u32, stray: Square, low: u32, high: u32 },
    #[error("step {step} is missing, and {square} is never visited")]
    Skipped { step: u32, square: Square },
    #[error("the list has no step {step}: the next number is {found}")]
    NumberingGap { step: u32, found: i64 },
    #[error("the list has two steps numbered {step}")]
    DuplicateNumber { step: u32 },
}
