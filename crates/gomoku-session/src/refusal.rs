//! Why an action was not carried out.

use gomoku_rules::{PlayError, SetupError};

/// Why an action was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The referee does not allow it.
    Rule(PlayError),
    /// No game can start so.
    Setup(SetupError),
    /// The opening rule still says where stones may go.
    InOpening,
    /// No step has been taken back.
    NothingToRedo,
    /// The computer must move, or finish judging a move, first.
    EnginesTurn,
    /// There is no position left to ask the engine about.
    GameOver,
    /// It can be done only where the game stands, and another position is shown.
    LookingBack,
    /// The line that is shown has no fork.
    NoVariation,
    /// The position that is shown is on the game's line already.
    OnGamesLine,
    /// The start of the game is shown.
    NothingToDelete,
    /// No draw offer is pending.
    NoDrawOffer,
}
