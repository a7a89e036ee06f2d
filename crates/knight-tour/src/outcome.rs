//! What comes of an attempt at a puzzle.

use board_core::{Size, Square};

use crate::watch::Stop;
use crate::{Leaper, LongestPath, Tour};

/// An outcome, and the work behind it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The answer.
    pub outcome: Outcome,
    /// The number of squares entered, for the textbook methods and Warnsdorff's rule.
    pub calls: Option<u64>,
    /// How far it got, if it gave up after walking any path.
    pub longest: Option<LongestPath>,
    /// For a minimised tour or a longest path, whether it is proven that none is better.
    pub optimal: Option<bool>,
}

impl Report {
    pub(crate) fn new(outcome: Outcome, calls: Option<u64>, longest: LongestPath) -> Self {
        let is_of_interest = matches!(outcome, Outcome::GaveUp(_)) && longest.length > 0;
        Self { outcome, calls, longest: is_of_interest.then_some(longest), optimal: None }
    }

    pub(crate) fn best(tour: Tour, is_proven: bool) -> Self {
        Self { optimal: Some(is_proven), ..Outcome::Found(tour).into() }
    }
}

/// The three ways that an attempt ends.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// A tour that meets the puzzle's conditions.
    Found(Tour),
    /// A proof that there is none.
    Impossible(Reason),
    /// Neither.
    GaveUp(Limit),
}

/// Why there is no tour. It prints as a sentence for a student.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Reason {
    #[error("{size} has {} squares of the corners' colour and {} of the other, so a tour starts on the corners' colour; try {instead}", size.area() / 2 + 1, size.area() / 2)]
    StartColour { size: Size, instead: Square },
    #[error("{size} has {} squares of the corners' colour and {} of the other, so a tour ends on the corners' colour; try {instead}", size.area() / 2 + 1, size.area() / 2)]
    EndColour { size: Size, instead: Square },
    #[error(
        "every move changes colour and the number of squares is even, so the ends differ in colour, but {start} and {end} are alike"
    )]
    EndsAlike { start: Square, end: Square },
    #[error(
        "every move changes colour, so a closed tour has an even number of squares, and this board has {squares}"
    )]
    ClosedOdd { squares: u64 },
    #[error(
        "a tour visits {square} once, so it cannot both start and end there; a closed tour ends one move from its start"
    )]
    SameEnds { square: Square },
    #[error("a closed tour ends one move from its start, and {end} is not a move from {start}")]
    EndsApart { start: Square, end: Square },
    #[error("a single square has no move to close a tour with")]
    LoneSquare,
    #[error("no move leads to or from {square}")]
    Isolated { square: Square },
    #[error(
        "on {size} every move goes two squares along the board, so the knight reaches only every second line across it"
    )]
    TwoLines { size: Size },
    #[error(
        "{size} has no tour from any square, as a complete search shows; 3x5, 3x6 and 4x4 are the only such boards from 3x4 up"
    )]
    SmallBoard { size: Size },
    #[error(
        "{size} is one of the exceptions in Schwenk's theorem: it has open tours, but no closed one"
    )]
    SmallBoardClosed { size: Size },
    #[error(
        "on a board four wide, no move joins two squares of the outer lines, so a closed tour would alternate outer and inner; it alternates colours too, but the outer squares are not all of one colour"
    )]
    FourLinesClosed,
    #[error(
        "on a board four wide, both ends lie in the outer lines, and {square} does not: from there a tour would have to alternate inner and outer, and so would meet outer squares of one colour only"
    )]
    InnerLine { square: Square },
    #[error("{} and {} have two exits each and need both, but one is {end}, which as an end of the tour can serve only one of them", needy[0], needy[1])]
    OverloadedEnd { end: Square, needy: [Square; 2] },
    #[error(
        "the moves that are forced near the corners lead from {start} to {end} in only {squares} squares"
    )]
    Shortcut { start: Square, end: Square, squares: u32 },
    #[error("a {leaper} leaper never leaves its colour, and the board has squares of both colours")]
    ColourBound { leaper: Leaper },
    #[error("the board is split: no moves lead from {from} to {to}")]
    Split { from: Square, to: Square },
    #[error(
        "every move changes colour, so the colours' counts differ by at most one, but the board has {more} squares of one colour and {fewer} of the other"
    )]
    Unbalanced { more: u64, fewer: u64 },
    #[error(
        "the board has {more} squares of one colour and {fewer} of the other, so a tour starts and ends on the first, but {square} has the second"
    )]
    RareColourEnd { square: Square, more: u64, fewer: u64 },
    #[error(
        "{square} has a single neighbour, so it must be an end; but both ends have the colour of {more} squares, and it has the colour of the other {fewer}"
    )]
    RareColourDeadEnd { square: Square, more: u64, fewer: u64 },
    #[error(
        "{square} has a single neighbour, and a closed tour needs two: one to come from and one to go to"
    )]
    DeadEndClosed { square: Square },
    #[error("a tour has two ends, but {}, {} and {} must each be one: as the given start or end, or for having a single neighbour", ends[0], ends[1], ends[2])]
    ThreeEnds { ends: [Square; 3] },
    #[error("{}, {} and {} have two neighbours each and need both, but they share {square}, which can serve only two of them", needy[0], needy[1], needy[2])]
    Crowded { square: Square, needy: [Square; 3] },
    #[error("a complete search tried every path, and none is such a tour")]
    Exhausted,
    #[error("a quarter turn does not map {size} onto itself; the board must be square")]
    Oblong { size: Size },
    #[error("the board itself lacks that symmetry: the image of {square} is a hole")]
    Asymmetric { square: Square },
    #[error(
        "the symmetry leaves {count} of the squares in place, and a closed tour that it maps onto itself has none such, or two if it is mirrored"
    )]
    FixedSquares { count: u64 },
    #[error("each square would lie {moves} moves along the tour from its image, and every move changes colour; but the image has {}", if *.moves % 2 == 0 { "the other colour" } else { "the same colour" })]
    ImageColour { moves: u64 },
    #[error("every move changes colour, so steps {} and {} cannot be on {} and {}", steps[0], steps[1], squares[0], squares[1])]
    ClueColours { steps: [u32; 2], squares: [Square; 2] },
    #[error("steps {} and {} are too few moves apart to lead from {} to {}", steps[0], steps[1], squares[0], squares[1])]
    CluesApart { steps: [u32; 2], squares: [Square; 2] },
}

/// Why an attempt ended without an answer. A tour may still exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Limit {
    #[error("the time limit was reached")]
    Time,
    #[error(
        "Warnsdorff's rule never goes back, and it got stuck on {square} at step {step}; the auto method decides this puzzle"
    )]
    Stuck { square: Square, step: u64 },
    #[error("none of {0} quick attempts found a tour; the auto method decides this puzzle")]
    Attempts(u32),
    #[error("the construction found no plan for this puzzle, which is a bug")]
    NoPlan,
    #[error("the search could need more memory than its limit")]
    Memory,
    #[error("the search needs more memory than the system has to give")]
    MemoryDenied,
    #[error("the limit of {0} calls was reached")]
    Calls(u64),
}

impl From<Stop> for Limit {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Time => Self::Time,
            Stop::Memory => Self::MemoryDenied,
        }
    }
}

impl From<Stop> for Outcome {
    fn from(stop: Stop) -> Self {
        Self::GaveUp(stop.into())
    }
}

impl From<Outcome> for Report {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, calls: None, longest: None, optimal: None }
    }
}
