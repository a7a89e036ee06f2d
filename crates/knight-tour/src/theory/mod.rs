//! What is known without a search. `docs/tours.md` has the proofs.

mod any_board;
mod rectangle;

use board_core::Square;

use crate::watch::{Stop, Watch};
use crate::{Puzzle, Reason, Shape};
use any_board::Survey;

/// What theory knows of one board and piece, ready for questions about any ends.
pub(crate) struct Theory {
    /// A knight's rectangle needs none, and the other boards may be too large for one.
    survey: Option<Survey>,
}

impl Theory {
    pub fn of(puzzle: &Puzzle, watch: Watch) -> Result<Self, Stop> {
        Ok(Self { survey: is_surveyed(puzzle).then(|| Survey::new(puzzle, watch)).transpose()? })
    }

    /// The theory that costs nothing, for a search that uses none.
    pub fn unsurveyed() -> Self {
        Self { survey: None }
    }

    /// The most memory that [`Theory::of`] takes.
    pub fn bytes_needed(puzzle: &Puzzle) -> u64 {
        if is_surveyed(puzzle) { Survey::BYTES_PER_CELL * puzzle.size().area() } else { 0 }
    }

    /// The reason why `puzzle`, on this theory's board, has no tour, if there is a plain one.
    pub fn objection(&self, puzzle: &Puzzle) -> Option<Reason> {
        if puzzle.square_count() == 1 {
            puzzle.is_closed().then_some(Reason::LoneSquare)
        } else if puzzle.is_knight_rectangle() {
            rectangle::objection(puzzle)
        } else {
            self.survey.as_ref()?.objection(puzzle)
        }
    }

    /// The most preferred start against which there is no objection.
    pub fn first_start(&self, puzzle: &Puzzle, watch: Watch) -> Result<Option<Square>, Stop> {
        watch.find_map(puzzle.starts(), |start| {
            self.objection(&puzzle.with_start(start)).is_none().then_some(start)
        })
    }
}

impl Puzzle {
    /// The reason why there is no tour, if theory gives one without a search.
    pub fn objection(&self) -> Option<Reason> {
        Theory::of(self, Watch::default()).ok()?.objection(self)
    }
}

fn is_surveyed(puzzle: &Puzzle) -> bool {
    !puzzle.is_knight_rectangle() && puzzle.size().area() <= Shape::MAX_AREA
}

fn clashing_ends(puzzle: &Puzzle) -> Option<Reason> {
    let (start, end) = puzzle.start().zip(puzzle.end())?;
    if start == end {
        return Some(Reason::SameEnds { square: start });
    }
    (puzzle.is_closed() && !puzzle.leaper().joins(start, end))
        .then_some(Reason::EndsApart { start, end })
}

/// A square with two exits needs both, unless it is an end; and an end has one move to give.
fn overloaded_end(puzzle: &Puzzle) -> Option<Reason> {
    let (start, end) = puzzle.start().zip(puzzle.end())?;
    [(start, end), (end, start)].into_iter().find_map(|(end, other)| {
        let mut needy = puzzle
            .neighbours(end)
            .filter(|&next| next != other && puzzle.neighbours(next).count() == 2);
        Some(Reason::OverloadedEnd { end, needy: [needy.next()?, needy.next()?] })
    })
}
