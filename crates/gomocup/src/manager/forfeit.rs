//! Losing a game without being beaten.

/// How an engine can lose without being beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cause {
    /// It did not answer in time.
    Time,
    /// It ended, or closed its output.
    Crash,
    /// It wrote megabytes without an answer.
    Flood,
    /// It named a point that is taken or off the board.
    IllegalMove,
    /// It answered `ERROR` and made no move.
    Error,
}

impl Cause {
    /// Every cause.
    pub const ALL: &[Self] =
        &[Self::Time, Self::Crash, Self::Flood, Self::IllegalMove, Self::Error];

    /// The name in JSON and in records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Crash => "crash",
            Self::Flood => "flood",
            Self::IllegalMove => "illegal_move",
            Self::Error => "error",
        }
    }
}

/// What an engine did to lose a game outright.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The kind of fault.
    pub cause: Cause,
    /// The illegal move or the error, cut short and safe to print.
    pub said: Option<String>,
}
