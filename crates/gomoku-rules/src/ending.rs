//! The ways a game ends.

use board_core::Square;

use crate::{Foul, Stone};

/// Why a game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A player has a winning line.
    Five {
        /// The owner of the line.
        winner: Stone,
        /// The whole line in reading order. It may be longer than five.
        line: Vec<Square>,
    },
    /// A player gave up.
    Resignation {
        /// The player who did not.
        winner: Stone,
    },
    /// No point is left and nobody has won.
    FullBoard,
    /// Every empty point is a foul for Black, who is to move: a draw.
    NoLegalMove,
    /// The same, but White is about to make five, and so wins whether Black fouls or passes.
    Cornered,
    /// Black's last move was this foul, and so White wins.
    Foul(Foul),
    /// A player ran out of time.
    Time {
        /// The player who did not.
        winner: Stone,
    },
    /// In Renju, one pass followed another: a draw.
    BothPassed,
    /// The players agreed to a draw.
    Agreement,
}

impl Ending {
    /// The winner, unless the game is drawn.
    pub fn winner(&self) -> Option<Stone> {
        match self {
            Self::Five { winner, .. } | Self::Resignation { winner } | Self::Time { winner } => {
                Some(*winner)
            }
            Self::Foul(_) | Self::Cornered => Some(Stone::White),
            Self::FullBoard | Self::NoLegalMove | Self::BothPassed | Self::Agreement => None,
        }
    }

    /// The result in JSON: the winner's name, or `draw`.
    pub fn result_name(&self) -> &'static str {
        self.winner().map_or("draw", Stone::name)
    }

    /// The stones that won the game; none if it ended in another way.
    pub fn winning_line(&self) -> &[Square] {
        match self {
            Self::Five { line, .. } => line,
            _ => &[],
        }
    }
}
