//! A tour that is made move by move, and whether it can still be finished.

use board_core::{Grid, Square};

use crate::{Limit, Method, Outcome, Puzzle, Reason, Shape, Solver};

/// The beginning of a tour. It holds only legal moves, so one that covers the board is a tour.
/// A puzzle's symmetry is not enforced.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    path: Vec<Square>,
    /// Each square's place on the path from 1, or 0.
    numbers: Grid<u32>,
}

/// Why a square cannot be the next. It prints as what is wrong with that square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("is not a square of this board")]
    NoSuchSquare,
    #[error("was visited at step {0}")]
    Visited(u32),
    #[error("is not one move away")]
    OutOfReach,
    #[error("is the end, and must come last")]
    EndTooSoon,
    #[error("would not close the tour: the last square must be a move from the first")]
    NotClosing,
    #[error("must be step {0}")]
    OtherStep(u32),
    #[error("is not where the clue puts step {0}")]
    ClueDue(u32),
}

/// Whether an [`Attempt`] can be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// Yes: this whole tour begins with its path.
    Finishable(Vec<Square>),
    /// Provably not. There is a reason as long as no move has been made.
    Doomed(Option<Reason>),
    /// The solver gave up.
    Unknown(Limit),
}

impl Attempt {
    /// The most cells of a board, squares and holes together.
    pub const MAX_AREA: u64 = 1_000_000;

    /// An attempt that stands on the puzzle's start if it has one, unless the board is too large.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        (puzzle.size().area() <= Self::MAX_AREA).then(|| {
            let numbers = Grid::new(puzzle.size(), 0);
            let mut attempt = Self { puzzle: puzzle.clone(), path: Vec::new(), numbers };
            attempt.given_start().into_iter().for_each(|start| attempt.push(start));
            attempt
        })
    }

    fn given_start(&self) -> Option<Square> {
        self.puzzle.start().or(self.puzzle.square_of_clue(1))
    }

    /// How many squares of the path are given, and cannot be taken back: one or none.
    pub fn given_length(&self) -> usize {
        usize::from(self.given_start().is_some())
    }

    /// What is being attempted.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The squares visited, in order.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// The square where the piece stands.
    pub fn head(&self) -> Option<Square> {
        self.path.last().copied()
    }

    /// The place of `square` on the path, from 1.
    pub fn number(&self, square: Square) -> Option<u32> {
        self.numbers.get(square).copied().filter(|&number| number > 0)
    }

    /// Whether the path is a tour that meets the puzzle's conditions.
    pub fn is_complete(&self) -> bool {
        self.squares_left() == 0
            && self.puzzle.accepts_ends(self.path[0], self.path[self.path.len() - 1])
    }

    /// Whether no legal move is left, although the path is not a tour.
    pub fn is_stuck(&self) -> bool {
        !self.is_complete() && self.moves().next().is_none()
    }

    /// Whether the last square of the path is a move from its first.
    pub fn is_closed(&self) -> bool {
        self.head().is_some_and(|last| self.puzzle.leaper().joins(last, self.path[0]))
    }

    fn squares_left(&self) -> u64 {
        self.puzzle.square_count() - self.path.len() as u64
    }

    /// The legal next squares: in compass order, or in reading order for the first.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        let near = self.head().into_iter().flat_map(|head| self.puzzle.neighbours(head));
        let any = self.path.is_empty().then(|| self.puzzle.squares()).into_iter().flatten();
        near.chain(any).filter(|&square| self.check(square).is_ok())
    }

    /// The number of legal moves that there would be after moving to `square`, if that is legal.
    pub fn onward(&self, square: Square) -> Option<usize> {
        self.check(square).ok()?;
        let first = self.path.first().copied().unwrap_or(square);
        let is_legal = |&next: &Square| {
            self.number(next).is_none()
                && self.check_ends(first, next, self.squares_left() - 1).is_ok()
        };
        Some(self.puzzle.neighbours(square).filter(is_legal).count())
    }

    fn check(&self, square: Square) -> Result<(), IllegalMove> {
        if !self.puzzle.contains(square) {
            Err(IllegalMove::NoSuchSquare)
        } else if let Some(number) = self.number(square) {
            Err(IllegalMove::Visited(number))
        } else if self.head().is_some_and(|head| !self.puzzle.leaper().joins(head, square)) {
            Err(IllegalMove::OutOfReach)
        } else {
            let first = self.path.first().copied().unwrap_or(square);
            self.check_ends(first, square, self.squares_left())
        }
    }

    fn check_ends(&self, first: Square, next: Square, left: u64) -> Result<(), IllegalMove> {
        let step = self.puzzle.square_count() + 1 - left;
        // A given start is never played, so it may be against the clues.
        if step > 1 && self.puzzle.square_of_clue(1).is_some_and(|wanted| wanted != first) {
            Err(IllegalMove::ClueDue(1))
        } else if let Some(clue) = self.puzzle.clue_at(next).filter(|&clue| u64::from(clue) != step)
        {
            Err(IllegalMove::OtherStep(clue))
        } else if self.puzzle.square_of_clue(step).is_some_and(|wanted| wanted != next) {
            Err(IllegalMove::ClueDue(step as u32))
        } else if left > 1 && self.puzzle.end() == Some(next) {
            Err(IllegalMove::EndTooSoon)
        } else if left == 1 && !self.puzzle.accepts_ends(first, next) {
            Err(IllegalMove::NotClosing)
        } else {
            Ok(())
        }
    }

    /// Moves to `square`.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.check(square).map(|()| self.push(square))
    }

    fn push(&mut self, square: Square) {
        self.path.push(square);
        self.numbers[square] = self.path.len() as u32;
    }

    /// Goes back until `length` squares are left, and gives the others. A given start stays.
    pub fn back_to(&mut self, length: usize) -> Vec<Square> {
        let taken = self.path.split_off(length.clamp(self.given_length(), self.path.len()));
        taken.iter().for_each(|&square| self.numbers[square] = 0);
        taken
    }

    /// Decides whether this can be finished, by [`Method::Auto`] with the solver's seed and limits.
    pub fn outlook(&self, solver: Solver) -> Outlook {
        let rest = match self.path[..] {
            [] => self.puzzle.clone(),
            [start] => self.puzzle.with_start(start),
            _ if self.is_complete() => return Outlook::Finishable(self.path.clone()),
            _ if self.puzzle.has_clues() => {
                let ahead = self.puzzle.clues().filter(|clue| clue.0 as usize > self.path.len());
                match self
                    .puzzle
                    .clone()
                    .with_clues((1..).zip(self.path.iter().copied()).chain(ahead))
                {
                    Ok(whole) => whole,
                    Err(_) => return Outlook::Doomed(None),
                }
            }
            [first, .., head] => match self.rest(first, head) {
                Some(rest) => rest,
                None => return Outlook::Doomed(None),
            },
        };
        let report = solver.method(Method::Auto).solve(&rest);
        let Ok(report) = report else { return Outlook::Unknown(Limit::Memory) };
        match report.outcome {
            Outcome::Found(tour) => {
                let behind = if self.puzzle.has_clues() {
                    &[]
                } else {
                    &self.path[..self.path.len().saturating_sub(1)]
                };
                let whole = behind.iter().copied().chain(tour.squares());
                Outlook::Finishable(whole.take(self.puzzle.held_squares()).collect())
            }
            // Later reasons speak of the board that is left, which the player does not see.
            Outcome::Impossible(reason) => Outlook::Doomed((self.path.len() < 2).then_some(reason)),
            Outcome::GaveUp(limit) => Outlook::Unknown(limit),
        }
    }

    /// The puzzle of the squares still to visit, from `head`, unless the end rules a tour out.
    fn rest(&self, first: Square, head: Square) -> Option<Puzzle> {
        let end = match self.puzzle.end() {
            Some(end) if self.number(end).is_some() || !self.puzzle.accepts_ends(first, end) => {
                return None;
            }
            Some(end) => Some(end),
            // A closed tour goes on to its first square.
            None => self.puzzle.is_closed().then_some(first),
        };
        let is_left = |square| {
            let is_free = self.puzzle.contains(square) && self.number(square).is_none();
            is_free || square == head || Some(square) == end
        };
        let shape = Shape::from_fn(self.puzzle.size(), is_left).expect("the head is left");
        let rest = Puzzle::on(shape).for_leaper(self.puzzle.leaper()).with_start(head);
        Some(end.map_or(rest.clone(), |end| rest.with_end(end)))
    }
}
