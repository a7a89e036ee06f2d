//! The independent check of a tour. It shares no table or theory with the methods that find one.

use std::borrow::Cow;

use board_core::{Size, Square};

use crate::{Puzzle, Tour, TourSymmetry};

/// The first thing wrong with a supposed tour. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("step {step} leaves the {size} board")]
    OffBoard { step: u64, size: Size },
    #[error("step {step} goes from {from} to {to}, which is not a legal move")]
    NotAMove { step: u64, from: Square, to: Square },
    #[error("step {step} lands on {square}, which is a hole")]
    OnHole { step: u64, square: Square },
    #[error("step {step} visits {square} a second time")]
    Revisit { step: u64, square: Square },
    #[error("the tour ends after {steps} of {squares} squares; {square} is never visited")]
    Unvisited { steps: u64, squares: u64, square: Square },
    #[error("the tour starts on {found}, not on {wanted}")]
    WrongStart { found: Square, wanted: Square },
    #[error("the tour ends on {found}, not on {wanted}")]
    WrongEnd { found: Square, wanted: Square },
    #[error(
        "the tour is not closed: its last square, {last}, is not a move from its first, {first}"
    )]
    NotClosed { first: Square, last: Square },
    #[error("step {step} is on {found}, but its clue is on {wanted}")]
    AgainstClue { step: u64, found: Square, wanted: Square },
    #[error("the tour lacks the symmetry {}", .0.name())]
    NotSymmetric(TourSymmetry),
}

/// A board above [`Checker::MAX_AREA`], or one for which the system refuses the memory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{size} is too large to check, which takes a bit of memory for each square")]
pub struct TooLargeToCheck {
    /// The size of the board.
    pub size: Size,
}

/// Checks a tour square by square, in one bit for each square of the board.
#[derive(Debug)]
pub struct Checker<'a> {
    puzzle: Cow<'a, Puzzle>,
    /// Holes count as visited from the start, so that a step needs no test for them.
    visited: Vec<u64>,
    steps: u64,
    first: Square,
    last: Square,
}

impl<'a> Checker<'a> {
    /// The most squares that [`Checker::try_new`] takes.
    pub const MAX_AREA: u64 = 40_000_000_000;

    /// A check that has seen no square yet. It allocates a bit for each square.
    ///
    /// # Panics
    /// If the board has more squares than a `usize` can count.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let area = usize::try_from(puzzle.size().area()).expect("each square has an index");
        let visited = vec![0; area.div_ceil(64)];
        Self::with_bitmap(Cow::Borrowed(puzzle), visited)
    }

    /// Like [`Checker::new`], for a size that comes from outside and may be absurd.
    pub fn try_new(puzzle: Puzzle) -> Result<Self, TooLargeToCheck> {
        let size = puzzle.size();
        let visited = usize::try_from(size.area())
            .ok()
            .filter(|_| size.area() <= Self::MAX_AREA)
            .and_then(|area| bytemuck::try_zeroed_vec(area.div_ceil(64)).ok())
            .ok_or(TooLargeToCheck { size })?;
        Ok(Self::with_bitmap(Cow::Owned(puzzle), visited))
    }

    fn with_bitmap(puzzle: Cow<'a, Puzzle>, mut visited: Vec<u64>) -> Self {
        holes(&puzzle).for_each(|index| _ = mark(&mut visited, index));
        Self { puzzle, visited, steps: 0, first: Square::new(0, 0), last: Square::new(0, 0) }
    }

    /// Carries the check over to `puzzle`, for a tour whose board is learnt as it is read.
    ///
    /// # Panics
    /// If a square seen so far is off the new board, or one of its holes.
    pub fn switch_to(&mut self, puzzle: Puzzle) -> Result<(), TooLargeToCheck> {
        let (old, new) = (self.puzzle.size(), puzzle.size());
        let Self { puzzle, mut visited, .. } = Self::try_new(puzzle)?;
        holes(&self.puzzle).for_each(|index| self.visited[index / 64] &= !(1 << (index % 64)));
        for (word, mut bits) in self.visited.iter().copied().enumerate() {
            while bits != 0 {
                // A run of visited squares in one row stays a run.
                let skipped = bits.trailing_zeros();
                let square = old.square_at(word * 64 + skipped as usize);
                let length = (bits >> skipped).trailing_ones().min(old.cols() - square.col);
                assert!(new.contains(Square::new(square.row, square.col + length - 1)));
                let mut cols = square.col..square.col + length;
                assert!(
                    !puzzle.has_holes()
                        || cols.all(|col| puzzle.contains(Square::new(square.row, col)))
                );
                let (run, index) = (u64::MAX >> (64 - length), new.index(square));
                visited[index / 64] |= run << (index % 64);
                if index % 64 + length as usize > 64 {
                    visited[index / 64 + 1] |= run >> (64 - index % 64);
                }
                bits &= !(run << skipped);
            }
        }
        (self.puzzle, self.visited) = (puzzle, visited);
        Ok(())
    }

    /// The puzzle that the tour is checked against.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of squares taken without a fault.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The first and the latest square taken, if there is one.
    pub fn ends(&self) -> Option<(Square, Square)> {
        (self.steps > 0).then_some((self.first, self.last))
    }

    /// Takes a move from the latest square for each ASCII compass digit at the start of `text`,
    /// and says how many there were. The first square must have been visited.
    pub fn follow(&mut self, text: &[u8]) -> Result<usize, Fault> {
        let (size, compass) = (self.puzzle.size(), self.puzzle.leaper().compass());
        let (visited, mut last) = (&mut self.visited[..], self.last);
        let (mut count, mut refused, has_clues) = (0, None, self.puzzle.has_clues());
        for byte in text {
            let Some(&jump) = compass.get(usize::from(byte.wrapping_sub(b'0'))) else { break };
            let square = last.shifted(jump);
            let is_against_clue = has_clues
                && self
                    .puzzle
                    .square_of_clue(self.steps + count as u64 + 1)
                    .is_some_and(|it| it != square);
            if !size.contains(square) || is_against_clue || !mark(visited, size.index(square)) {
                refused = Some(square);
                break;
            }
            (count, last) = (count + 1, square);
        }
        (self.steps, self.last) = (self.steps + count as u64, last);
        refused.map_or(Ok(()), |square| self.visit(square)).map(|()| count)
    }

    /// Checks a whole tour. Only this checks its symmetry too.
    pub fn check(puzzle: &'a Puzzle, tour: &Tour) -> Result<(), Fault> {
        let mut checker = Self::new(puzzle);
        tour.squares().try_for_each(|square| checker.visit(square))?;
        checker.finish()?;
        let lacking = puzzle.symmetry().filter(|symmetry| !tour.symmetries().contains(symmetry));
        lacking.map_or(Ok(()), |symmetry| Err(Fault::NotSymmetric(symmetry)))
    }

    /// Takes the next square.
    #[inline]
    pub fn visit(&mut self, square: Square) -> Result<(), Fault> {
        let (size, step) = (self.puzzle.size(), self.steps + 1);
        if !size.contains(square) {
            return Err(Fault::OffBoard { step, size });
        }
        if step == 1 {
            self.first = square;
        } else if !self.puzzle.leaper().joins(self.last, square) {
            return Err(Fault::NotAMove { step, from: self.last, to: square });
        }
        if let Some(wanted) = self.puzzle.square_of_clue(step).filter(|&wanted| wanted != square) {
            return Err(Fault::AgainstClue { step, found: square, wanted });
        }
        if !mark(&mut self.visited, size.index(square)) {
            return Err(self.refusal(step, square));
        }
        (self.steps, self.last) = (step, square);
        Ok(())
    }

    /// The fault of a step to a square that is marked.
    #[cold]
    fn refusal(&self, step: u64, square: Square) -> Fault {
        if self.puzzle.contains(square) {
            Fault::Revisit { step, square }
        } else {
            Fault::OnHole { step, square }
        }
    }

    /// Checks that the squares seen make a whole tour, and says whether it is closed.
    pub fn finish(self) -> Result<bool, Fault> {
        let Self { ref puzzle, steps, first, last, .. } = self;
        if let Some(square) = self.first_unvisited() {
            return Err(Fault::Unvisited { steps, squares: puzzle.square_count(), square });
        }
        if let Some(wanted) = puzzle.start().filter(|&wanted| wanted != first) {
            return Err(Fault::WrongStart { found: first, wanted });
        }
        if let Some(wanted) = puzzle.end().filter(|&wanted| wanted != last) {
            return Err(Fault::WrongEnd { found: last, wanted });
        }
        let closed = puzzle.leaper().joins(last, first);
        if puzzle.is_closed() && !closed {
            return Err(Fault::NotClosed { first, last });
        }
        Ok(closed)
    }

    fn first_unvisited(&self) -> Option<Square> {
        if self.steps == self.puzzle.square_count() {
            return None;
        }
        let word = self.visited.iter().position(|&word| word != u64::MAX)?;
        Some(self.puzzle.size().square_at(word * 64 + self.visited[word].trailing_ones() as usize))
    }
}

/// The indices of the holes.
fn holes(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    puzzle.holes().map(|hole| puzzle.size().index(hole))
}

/// Sets a bit, and says whether it was clear.
#[inline]
fn mark(bits: &mut [u64], index: usize) -> bool {
    let (word, bit) = (&mut bits[index / 64], 1 << (index % 64));
    let was_clear = *word & bit == 0;
    *word |= bit;
    was_clear
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_switch_carries_the_visits_over_but_not_the_holes() {
        let on = |map: &str| Puzzle::on(map.parse().unwrap());
        let mut checker = Checker::try_new(on(".##\n###")).unwrap();
        checker.visit(Square::new(0, 0)).unwrap();
        let square = Square::new(1, 2);
        assert_eq!(checker.visit(square), Err(Fault::OnHole { step: 2, square }));
        checker.switch_to(on(".###\n##.#")).unwrap();
        checker.visit(square).unwrap();
        assert_eq!(checker.finish(), Ok(true));
    }
}
