//! The players and their choices, and Swap2 for a program that keeps only a position.

use crate::{PlayError, Stone};

/// One of the two players, whichever colour they end up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Places the first stone.
    First,
    /// The other player.
    Second,
}

impl Seat {
    /// The other seat.
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// An answer to an offered opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Play this colour from now on.
    Take(Stone),
    /// Add a white and a black stone, and let the opponent choose.
    AddTwo,
}

/// How far Swap2 has come. [`Stage`](crate::Stage) serves every opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Swap2 {
    /// The first player places black, white and black.
    PlacingThree,
    /// The second player takes a colour, or adds two stones.
    ChoosingAtThree,
    /// The second player places white and black.
    PlacingTwo,
    /// The first player takes a colour.
    ChoosingAtFive,
    /// The colours are known.
    Settled {
        /// Who plays Black.
        black: Seat,
    },
}

impl Swap2 {
    /// The first player is Black.
    pub const NONE: Self = Self::Settled { black: Seat::First };

    /// Who acts next, if the next stone is `to_move`.
    pub fn actor(self, to_move: Stone) -> Seat {
        match (self, to_move) {
            (Self::PlacingThree | Self::ChoosingAtFive, _) => Seat::First,
            (Self::ChoosingAtThree | Self::PlacingTwo, _) => Seat::Second,
            (Self::Settled { black }, Stone::Black) => black,
            (Self::Settled { black }, Stone::White) => black.opponent(),
        }
    }

    /// What the actor must choose from; nothing if a stone is due.
    pub fn choices(self) -> &'static [Choice] {
        let all = &[Choice::Take(Stone::Black), Choice::Take(Stone::White), Choice::AddTwo];
        match self {
            Self::ChoosingAtThree => all,
            Self::ChoosingAtFive => &all[..2],
            Self::PlacingThree | Self::PlacingTwo | Self::Settled { .. } => &[],
        }
    }

    /// While an offer is being placed: the stones on the board once it is complete.
    pub fn offered_stones(self) -> Option<usize> {
        match self {
            Self::PlacingThree => Some(3),
            Self::PlacingTwo => Some(5),
            Self::ChoosingAtThree | Self::ChoosingAtFive | Self::Settled { .. } => None,
        }
    }

    /// Whether the colours are known.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Settled { .. })
    }

    /// The stage after the stone with this `number`, from 1.
    pub fn after_stone(self, number: usize) -> Result<Self, PlayError> {
        match self {
            Self::ChoosingAtThree | Self::ChoosingAtFive => Err(PlayError::ChoiceDue),
            _ if self.offered_stones() != Some(number) => Ok(self),
            Self::PlacingThree => Ok(Self::ChoosingAtThree),
            _ => Ok(Self::ChoosingAtFive),
        }
    }

    /// The stage after the actor's `choice`.
    pub fn after_choice(self, choice: Choice) -> Result<Self, PlayError> {
        if !self.choices().contains(&choice) {
            return Err(PlayError::NoSuchChoice);
        }
        let chooser = self.actor(Stone::White);
        Ok(match choice {
            Choice::Take(Stone::Black) => Self::Settled { black: chooser },
            Choice::Take(Stone::White) => Self::Settled { black: chooser.opponent() },
            Choice::AddTwo => Self::PlacingTwo,
        })
    }
}
