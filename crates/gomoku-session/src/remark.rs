//! The comments that are written into records. The caller puts them into words.

use board_core::Square;
use gomoku_engine::{Review, ReviewedMove, Score};
use gomoku_rules::Stone;

/// What a comment says.
#[derive(Clone, Copy, Debug)]
pub enum Remark<'a> {
    /// The verdict on a move.
    Judgement(&'a ReviewedMove),
    /// Why the move is an error.
    Fault(&'a ReviewedMove),
    /// This move lost the reviewed game.
    LosingMove(&'a Review),
    /// The score of a better line.
    Outlook(Score),
    /// This player wins by this line.
    ForcedWin(Stone, &'a [Square]),
    /// Black's only defence is a foul.
    BlockIsFoul(Square),
    /// Any reply that is not shown loses to this run of fours.
    Threat(&'a [Square]),
    /// An earlier variation reaches the same position.
    Transposition,
    /// The five cannot be stopped.
    Unstoppable,
}
