//! Why a file cannot be read as a tour or a map.

use std::io;

use board_core::{Size, SizeError};
use knight_tour::{Checker, LeaperError, ShapeError};

use crate::{EndError, Place, UnknownKey};

/// Why a file cannot be read as a tour or a map. It prints as a clause about that file.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ReadError {
    #[error(transparent)]
    Io(io::Error),
    #[error("it is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("it is longer than {megabytes} MB")]
    MapTooLong { megabytes: u64 },
    #[error("it holds no tour: no board of step numbers, list of squares or compass digits")]
    NoTour,
    #[error("it goes on for more than {megabytes} MB without a step of a tour")]
    Stalls { megabytes: u64 },
    #[error(
        "it is longer than {megabytes} MB, so it must be a plain board, tsv, moves, json or compass file"
    )]
    PrintoutTooLong { megabytes: u64 },
    #[error("{0} ({1})")]
    At(Syntax, Place),
    #[error("{}", Syntax::MalformedJson)]
    JsonSideDiffers,
    #[error("holes must be squares of the board that rows and cols give, and leave a square")]
    JsonBadHoles,
    #[error("on a board of more than {max} squares, leaper and holes must come before squares")]
    JsonRulesComeLate { max: usize },
    #[error(transparent)]
    JsonKey(#[from] UnknownKey),
    #[error("the JSON has no squares")]
    JsonLacksSquares,
    #[error("{0} is too large; the limit is {max} squares", max = Checker::MAX_AREA)]
    TooLarge(Size),
    #[error("a board of step numbers may have at most {max} squares; use the compass format")]
    TooManySteps { max: usize },
    #[error("a list of more than {max} squares such as h8 needs --size")]
    NamesNeedSize { max: usize },
    #[error("the check needs {megabytes} MB of memory, which is more than is free")]
    NoMemory { megabytes: u64 },
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Leaper(#[from] LeaperError),
    #[error(transparent)]
    End(#[from] EndError),
}

/// What is wrong with the text at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Syntax {
    #[error("a cell with other text could be a square or a hole; expected # or a step number")]
    NotAStep,
    #[error("expected a square such as 3,3 or c3")]
    NotASquare,
    #[error("expected a compass digit, 0 to 7")]
    NotACompassDigit,
    #[error("part of the board is left out as ...; print all of it")]
    Elided,
    #[error("a list this long is read as counting from 1, but it has a 0")]
    LateZero,
    #[error("the JSON is cut off")]
    CutOffJson,
    #[error(
        "expected one JSON object with whole numbers for rows and cols, squares and any holes as [[row, col], ...], and any leaper as [a, b]"
    )]
    MalformedJson,
}

impl ReadError {
    pub(crate) fn no_memory(bytes: u64) -> Self {
        Self::NoMemory { megabytes: bytes.div_ceil(1_000_000) }
    }
}

impl From<io::Error> for ReadError {
    /// Gives back a `ReadError` that had to pass through a reader as an `io::Error`.
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}
