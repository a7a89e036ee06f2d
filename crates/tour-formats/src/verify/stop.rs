//! The two ways that a check ends early, as one error for `?`.

use board_core::{Size, Square};
use knight_tour::Puzzle;

use crate::naming::Naming;
use crate::{Finding, Flaw, Host, Invalid, Place, ReadError, Reading, Valid, Verdict};

/// How the check of one tour ends.
pub type Judged = Result<Valid, Stop>;

/// Why a check ends without a valid tour. The boxes keep the result of each step small.
pub enum Stop {
    Invalid(Box<Invalid>),
    Unreadable(Box<ReadError>),
}

impl<E: Into<ReadError>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Unreadable(Box::new(error.into()))
    }
}

impl Stop {
    /// The same, with its squares written as the file writes them.
    pub fn named(mut self, naming: Naming) -> Self {
        if let Self::Invalid(invalid) = &mut self {
            invalid.naming = naming;
        }
        self
    }

    /// The same, with the board and the squares that were `walked` before it.
    pub fn after(mut self, walked: Option<Box<(Puzzle, Vec<Square>)>>) -> Self {
        if let Self::Invalid(invalid) = &mut self {
            invalid.kept = walked;
        }
        self
    }

    /// The same, for a file that numbers its steps from 0.
    pub fn with_steps_from_zero(mut self) -> Self {
        use knight_tour::Fault::{AgainstClue, NotAMove, OffBoard, OnHole, Revisit};
        if let Self::Invalid(invalid) = &mut self
            && let Flaw::NoSuchSquare { step, .. }
            | Flaw::Tour(
                AgainstClue { step, .. }
                | NotAMove { step, .. }
                | OffBoard { step, .. }
                | OnHole { step, .. }
                | Revisit { step, .. },
            ) = &mut invalid.flaw
        {
            *step -= 1;
        }
        self
    }
}

pub fn finding(reading: Reading, judged: Judged) -> Finding {
    match judged {
        Ok(valid) => Finding::Tour(reading, Verdict::Valid(valid)),
        Err(Stop::Invalid(invalid)) => Finding::Tour(reading, Verdict::Invalid(*invalid)),
        Err(Stop::Unreadable(error)) => Finding::Unreadable(*error),
    }
}

impl Flaw {
    pub(super) fn stop(self, size: Option<Size>, place: Option<Place>) -> Stop {
        Stop::Invalid(Box::new(Invalid {
            flaw: self,
            size,
            place,
            kept: None,
            naming: Naming::Usual,
        }))
    }
}

/// Stops unless the host grants `bytes` more.
pub fn ensure_memory(bytes: u64, host: Host) -> Result<(), ReadError> {
    if (host.has_memory)(bytes) { Ok(()) } else { Err(ReadError::no_memory(bytes)) }
}
