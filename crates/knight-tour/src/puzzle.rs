//! What is asked for: a board, a piece, and conditions on the tour.

use std::collections::BTreeMap;
use std::sync::Arc;

use board_core::{Size, Square};

use crate::{Leaper, Method, Shape, TourSymmetry};

/// A board, a piece, and conditions on the tour: its ends, its symmetry and its given steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: Size,
    /// Only if it has holes.
    shape: Option<Shape>,
    leaper: Leaper,
    start: Option<Square>,
    end: Option<Square>,
    closed: bool,
    symmetry: Option<TourSymmetry>,
    /// The square of each given step, if there are any.
    clues: Option<Arc<BTreeMap<u32, Square>>>,
}

/// Why a puzzle cannot be set or attempted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The start or end is outside a board of this size.
    #[error("{0} is off this {1} board")]
    OffBoard(Square, Size),
    /// The start or end is a hole.
    #[error("{0} is a hole")]
    OnHole(Square),
    /// Only a knight's rectangle can be larger than [`Shape::MAX_AREA`].
    #[error("{0} is too large for a leaper other than the knight, whose tours are searched for on at most {max} squares", max = Shape::MAX_AREA)]
    TooLargeForLeaper(Size),
    /// The method would have to hold a board above [`Puzzle::MAX_SEARCH_AREA`].
    #[error("{0} is too large for the {1} method, which searches at most {max} squares; the auto method builds a knight's tour of any rectangle", max = Puzzle::MAX_SEARCH_AREA)]
    TooLargeToSearch(Size, Method),
    /// What is asked for takes a board of at most so many cells.
    #[error("{0} is too large for this task, which takes at most {1} squares")]
    TooLargeForTask(Size, u64),
    /// What is asked for takes a board with sides of at most this length.
    #[error("{0} is too large for this task, which takes at most {1} squares a side")]
    SideTooLong(Size, u64),
    /// A clue has this step, on a board of so many squares.
    #[error("there is no step {0}; the steps run from 1 to {1}")]
    NoSuchStep(u32, u64),
    /// Two clues have this step, or this step's square has two.
    #[error("step {0} is given twice, or on a square that has another")]
    RepeatedClue(u32),
    /// Only [`Method::Auto`] knows of clues and symmetry.
    #[error("the {0} method knows nothing of clues or symmetry; use the auto method")]
    NeedsAuto(Method),
    /// Clues, symmetry, a low measure and a longest path each have a search of their own.
    #[error(
        "a symmetric, minimised or longest tour cannot have clues, nor be more than one of those"
    )]
    ClashingConditions,
    /// A symmetric or minimised tour is found as a cycle, which can be turned to suit only one end.
    #[error("a symmetric or minimised tour takes a start or an end, but not both")]
    BothEnds,
}

impl Puzzle {
    /// The most squares that a search holds.
    pub const MAX_SEARCH_AREA: u64 = 25_000_000;

    /// The most cells of a board with clues.
    pub(crate) const MAX_CLUED_AREA: u64 = 1024;

    /// Any knight's tour of a rectangle.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            shape: None,
            leaper: Leaper::KNIGHT,
            start: None,
            end: None,
            closed: false,
            symmetry: None,
            clues: None,
        }
    }

    /// Any knight's tour of `shape`. Without holes, that is the puzzle of its rectangle.
    pub fn on(shape: Shape) -> Self {
        let size = shape.size();
        Self { shape: (shape.square_count() < size.area()).then_some(shape), ..Self::new(size) }
    }

    /// The same puzzle for another piece.
    #[must_use]
    pub fn for_leaper(self, leaper: Leaper) -> Self {
        Self { leaper, ..self }
    }

    /// The same puzzle, with the first square given.
    pub fn starting_at(self, start: Square) -> Result<Self, PuzzleError> {
        Ok(Self { start: Some(self.checked(start)?), ..self })
    }

    /// The same puzzle, with the last square given.
    pub fn ending_at(self, end: Square) -> Result<Self, PuzzleError> {
        Ok(Self { end: Some(self.checked(end)?), ..self })
    }

    /// The same puzzle, where the last square must be a move from the first if `closed`.
    #[must_use]
    pub fn closed(self, closed: bool) -> Self {
        Self { closed: closed || self.symmetry.is_some(), ..self }
    }

    /// The same puzzle, for a closed tour that `symmetry` maps onto itself.
    #[must_use]
    pub fn symmetric(self, symmetry: TourSymmetry) -> Self {
        Self { symmetry: Some(symmetry), closed: true, ..self }
    }

    /// The same puzzle, where these steps, from 1, must be on these squares. They replace any others.
    pub fn with_clues(
        self,
        clues: impl IntoIterator<Item = (u32, Square)>,
    ) -> Result<Self, PuzzleError> {
        let mut squares = BTreeMap::new();
        for (step, square) in clues {
            if self.size.area() > Self::MAX_CLUED_AREA {
                return Err(PuzzleError::TooLargeForTask(self.size, Self::MAX_CLUED_AREA));
            } else if !(1..=self.square_count()).contains(&step.into()) {
                return Err(PuzzleError::NoSuchStep(step, self.square_count()));
            } else if squares.values().any(|&other| other == square)
                || squares.insert(step, self.checked(square)?).is_some()
            {
                return Err(PuzzleError::RepeatedClue(step));
            }
        }
        Ok(Self { clues: (!squares.is_empty()).then(|| Arc::new(squares)), ..self })
    }

    /// The cells that are no squares, in reading order. A rectangle, which may be huge, is not scanned.
    pub fn holes(&self) -> impl Iterator<Item = Square> {
        let cells = self.has_holes().then(|| self.size.squares()).into_iter().flatten();
        cells.filter(|&cell| !self.contains(cell))
    }

    /// The symmetry that a tour must have.
    pub fn symmetry(&self) -> Option<TourSymmetry> {
        self.symmetry
    }

    /// The given steps in their order, each with its square.
    pub fn clues(&self) -> impl Iterator<Item = (u32, Square)> {
        self.clues.iter().flat_map(|clues| clues.iter()).map(|(&step, &square)| (step, square))
    }

    /// Whether any step is given.
    pub fn has_clues(&self) -> bool {
        self.clues.is_some()
    }

    /// The square that `step` must be on, if that is given.
    pub(crate) fn square_of_clue(&self, step: u64) -> Option<Square> {
        self.clues.as_ref()?.get(&step.try_into().ok()?).copied()
    }

    /// The step that `square` must have, if that is given.
    pub fn clue_at(&self, square: Square) -> Option<u32> {
        self.clues().find(|clue| clue.1 == square).map(|clue| clue.0)
    }

    /// Checks that the conditions can be asked for together.
    pub(crate) fn check_conditions(&self) -> Result<(), PuzzleError> {
        match self.symmetry {
            Some(_) if self.has_clues() => Err(PuzzleError::ClashingConditions),
            Some(_) if self.start.is_some() && self.end.is_some() => Err(PuzzleError::BothEnds),
            Some(TourSymmetry::Mirror) => self.check_area(Shape::MAX_AREA).and(self.check_hinges()),
            Some(_) => self.check_area(Shape::MAX_AREA),
            None => Ok(()),
        }
    }

    /// Checks that a closed tour has few enough ways to fold across a middle line. An orthogonal
    /// leaper has a hinge at each step along that line, and a folding for each pair of them.
    pub(crate) fn check_hinges(&self) -> Result<(), PuzzleError> {
        const MAX_SIDE: u32 = 2_000;
        let is_long = self.size.rows().max(self.size.cols()) > MAX_SIDE;
        if self.closed && self.leaper.is_orthogonal() && is_long {
            Err(PuzzleError::SideTooLong(self.size, MAX_SIDE.into()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_area(&self, most: u64) -> Result<(), PuzzleError> {
        if self.size.area() <= most {
            Ok(())
        } else {
            Err(PuzzleError::TooLargeForTask(self.size, most))
        }
    }

    /// The board and the piece, with no condition.
    pub(crate) fn bare(&self) -> Self {
        Self { shape: self.shape.clone(), leaper: self.leaper, ..Self::new(self.size) }
    }

    /// The same puzzle, for any closed tour if it asks for a symmetric one.
    pub(crate) fn without_symmetry(&self) -> Self {
        Self { symmetry: None, ..self.clone() }
    }

    /// Whether a path and its reverse are two tours.
    pub(crate) fn goes_both_ways(&self) -> bool {
        !self.closed && self.start.or(self.end).is_none()
    }

    fn checked(&self, square: Square) -> Result<Square, PuzzleError> {
        if self.contains(square) {
            Ok(square)
        } else if self.size.contains(square) {
            Err(PuzzleError::OnHole(square))
        } else {
            Err(PuzzleError::OffBoard(square, self.size))
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether squares are missing from the rectangle.
    pub fn has_holes(&self) -> bool {
        self.shape.is_some()
    }

    /// Whether `square` is on the board, and not a hole.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.shape.as_ref().map_or(self.size.contains(square), |shape| shape.contains(square))
    }

    /// The piece that tours.
    pub fn leaper(&self) -> Leaper {
        self.leaper
    }

    /// The first square, if it is given.
    pub fn start(&self) -> Option<Square> {
        self.start
    }

    /// The last square, if it is given.
    pub fn end(&self) -> Option<Square> {
        self.end
    }

    /// Whether the last square must be a move from the first.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The number of squares that a tour visits.
    pub fn square_count(&self) -> u64 {
        self.shape.as_ref().map_or(self.size.area(), Shape::square_count)
    }

    /// [`Puzzle::square_count`] as a length, for a board that has been found small enough to hold.
    pub(crate) fn held_squares(&self) -> usize {
        usize::try_from(self.square_count()).expect("the size has been checked")
    }

    /// The squares that a tour visits, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.size.squares().filter(|&square| self.contains(square))
    }

    /// The squares one move from `square`, in compass order.
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        self.leaper
            .moves()
            .map(move |jump| square.shifted(jump))
            .filter(|&next| self.contains(next))
    }

    /// Whether this is the classic puzzle, which theory and construction decide.
    pub(crate) fn is_knight_rectangle(&self) -> bool {
        self.leaper == Leaper::KNIGHT && !self.has_holes()
    }

    /// The same puzzle from a square that is known to be on the board.
    pub(crate) fn with_start(&self, start: Square) -> Self {
        Self { start: Some(start), ..self.clone() }
    }

    /// The same puzzle to a square that is known to be on the board.
    pub(crate) fn with_end(&self, end: Square) -> Self {
        Self { end: Some(end), ..self.clone() }
    }

    /// The start and then the end, where they are given.
    pub(crate) fn given_ends(&self) -> impl Iterator<Item = Square> {
        self.start.into_iter().chain(self.end)
    }

    /// The squares to start from, in order of preference.
    pub(crate) fn starts(&self) -> impl Iterator<Item = Square> + Clone {
        let free = self.start.is_none().then(|| self.squares());
        self.start.into_iter().chain(free.into_iter().flatten())
    }

    /// Whether a path over every square from `first` to `last` ends as the puzzle asks.
    pub(crate) fn accepts_ends(&self, first: Square, last: Square) -> bool {
        self.end.is_none_or(|end| end == last) && (!self.closed || self.leaper.joins(last, first))
    }
}
