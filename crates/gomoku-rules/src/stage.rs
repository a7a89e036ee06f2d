//! The few kinds of stage that all opening rules are made of.

use board_core::{Size, Square};

use crate::{Choice, Step, Stone};

/// Where a stone may go. Its squares are centred on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Zone {
    /// On any point.
    Anywhere,
    /// In the square with this odd side.
    Within(u32),
    /// Not in it.
    Outside(u32),
}

impl Zone {
    /// Whether it has `point`, on a board of this `size`.
    pub fn contains(self, size: Size, point: Square) -> bool {
        let centre = size.centre();
        let distance = point.row.abs_diff(centre.row).max(point.col.abs_diff(centre.col));
        match self {
            Self::Anywhere => true,
            Self::Within(side) => distance <= side / 2,
            Self::Outside(side) => distance > side / 2,
        }
    }

    /// The zone in words, after "must be".
    pub(crate) fn describe(self, size: Size) -> String {
        match self {
            Self::Anywhere => "on the board".to_owned(),
            Self::Within(1) => format!("on the centre, {}", size.square_name(size.centre())),
            Self::Within(side) => format!("within the central {side}x{side}"),
            Self::Outside(side) => format!("outside the central {side}x{side}"),
        }
    }
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// A stone of the opening, with [`Step::Play`].
    Place(Zone),
    /// The choice of a colour, or this other step if the rule has one.
    Swap(Option<Step>),
    /// The number of fifth moves to be offered, from 1 to this, with [`Step::Declare`].
    Declare(u8),
    /// One of the fifth moves, with [`Step::Offer`].
    Offer,
    /// Which of them stays, with [`Step::Play`].
    Keep,
    /// An ordinary move: the opening is over.
    Move,
}

impl Stage {
    /// The steps to choose from; none if a point is due.
    pub fn choices(self) -> Vec<Step> {
        let take = |stone| Step::Choose(Choice::Take(stone));
        match self {
            Self::Swap(other) => {
                [Stone::Black, Stone::White].map(take).into_iter().chain(other).collect()
            }
            Self::Declare(most) => (1..=most).map(Step::Declare).collect(),
            Self::Place(_) | Self::Offer | Self::Keep | Self::Move => Vec::new(),
        }
    }

    /// The step that naming `point` is at this stage.
    pub fn step_at(self, point: Square) -> Step {
        if self == Self::Offer { Step::Offer(point) } else { Step::Play(point) }
    }

    /// What is due, in words.
    pub(crate) fn describe(self) -> String {
        match self {
            Self::Place(_) | Self::Move => "a stone must be placed first".to_owned(),
            Self::Swap(_) => "a colour must be chosen first".to_owned(),
            Self::Declare(most) => {
                format!("the number of fifth moves, from 1 to {most}, must be named first")
            }
            Self::Offer => "the fifth moves must be offered first".to_owned(),
            Self::Keep => "one of the offered moves must be kept first".to_owned(),
        }
    }
}
