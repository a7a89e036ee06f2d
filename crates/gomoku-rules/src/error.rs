//! What the referee refuses.

use board_core::{Size, Square};

use crate::sides::{MAX_SIDE, MIN_SIDE};
use crate::{Foul, Opening, Stage, Zone};

/// Why a position cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is below [`MIN_SIDE`](crate::Position::MIN_SIDE) or above
    /// [`MAX_SIDE`](crate::Position::MAX_SIDE).
    #[error("Gomoku is not played on {0}; each side must be from {MIN_SIDE} to {MAX_SIDE}")]
    UnsupportedSize(Size),
    /// A stone is not on a board of this size.
    #[error("{0} is off this {1} board")]
    OffBoard(Square, Size),
    /// The point, on a board of this size, is given two stones.
    #[error("{name} is given two stones", name = .1.square_name(*.0))]
    TwoStones(Square, Size),
    /// This opening rule needs longer sides.
    #[error("the opening rule {name} needs a board of at least {1}x{1}", name = .0.name())]
    TooSmallFor(Opening, u32),
}

/// Why a game refuses a move, an undo or a resignation. The game is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The point is not on a board of this size.
    #[error("{0} is off this {1} board")]
    OffBoard(Square, Size),
    /// The point, on a board of this size, has a stone.
    #[error("{name} ({0}) is already occupied; choose an empty point", name = .1.square_name(*.0))]
    Occupied(Square, Size),
    /// The point, on a board of this size, is a foul for Black.
    #[error("{name} ({0}) is a foul for Black: {foul}; choose another point", name = .1.square_name(*.0), foul = .2.name())]
    Foul(Square, Size, Foul),
    /// The opening rule waits for the choice of a colour.
    #[error("a colour must be chosen first")]
    ChoiceDue,
    /// The opening rule does not offer this choice now.
    #[error("that choice is not on offer now")]
    NoSuchChoice,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// No move can be taken back.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// The opening rule waits for something else.
    #[error("{}", .0.describe())]
    Due(Stage),
    /// The point, on a board of this size, is not in the zone of this stone.
    #[error("{name} is not allowed: this stone must be {zone}", name = .1.square_name(*.0), zone = .2.describe(*.1))]
    OutOfZone(Square, Size, Zone),
    /// The number of fifth moves must be from the first of these to the second.
    #[error("the number of fifth moves must be {}", if .0 == .1 { .0.to_string() } else { format!("from {} to {}", .0, .1) })]
    OfferCount(u8, u8),
    /// The first point is the earlier offer that follows it, or symmetric to that.
    #[error("{name} is {how}; offer another point", name = .2.square_name(*.0), how = if .0 == .1 { "offered already".to_owned() } else { format!("symmetric to {}, which is offered already", .2.square_name(*.1)) })]
    SameOffer(Square, Square, Size),
    /// The point, on a board of this size, is not among the offers.
    #[error("{name} was not offered; keep one of the offered moves", name = .1.square_name(*.0))]
    NotOffered(Square, Size),
    /// The rules allow no pass here.
    #[error("a pass is allowed only in Renju, and not in the first three moves")]
    NoPassing,
}
