//! Builds a knight's tour of a large rectangle, with no search beyond small blocks.
//!
//! The board is halved again and again. Equal pieces with equal ends are planned once and shared,
//! so a plan's size grows only with the logarithm of the board's.

mod piece;
mod plan;
mod planner;
#[cfg(test)]
mod tests;

use board_core::{Offset, Size, Square, Symmetry};

use crate::{Puzzle, Tour};
pub(crate) use piece::BLOCK_AREA;
use piece::{Extent, Piece};
use planner::Planner;

/// Builds tours of one board, and keeps the pieces for the next.
pub(crate) struct Builder(Planner);

impl Builder {
    pub fn new(size: Size, seed: u64) -> Self {
        // Planning sees no more rows than columns, so that four lines are always four rows.
        Self(Planner::new(
            if size.rows() > size.cols() { Symmetry::TRANSPOSE } else { Symmetry::IDENTITY },
            seed,
        ))
    }

    /// A tour of a rectangle above [`BLOCK_AREA`]. There is one whenever theory has no objection.
    pub fn build(&mut self, puzzle: &Puzzle) -> Option<Tour> {
        let (size, view) = (puzzle.size(), self.0.view);
        possible_ends(puzzle).find_map(|(start, end)| {
            let piece = Piece {
                size: view.size(size),
                extent: Extent::Whole,
                start: view.square(size, start),
                end: view.square(size, end),
            };
            Some(Tour::new(puzzle, start, end, self.0.plan(piece)?.digits.clone()))
        })
    }
}

/// Pairs of ends that theory allows, with the top left corner as the start if it can be.
fn possible_ends(puzzle: &Puzzle) -> impl Iterator<Item = (Square, Square)> {
    // Ends close together are rarely parted by a cut, which keeps the distinct pieces few.
    let near = move |centre| {
        (0..25).filter_map(move |place| {
            puzzle.size().step(centre, Offset::new(place / 5 - 2, place % 5 - 2))
        })
    };
    let starts: Vec<Square> = match puzzle.start() {
        Some(start) => vec![start],
        None => {
            [Square::new(0, 0)].into_iter().chain(puzzle.end().into_iter().flat_map(near)).collect()
        }
    };
    let pairs = starts.into_iter().flat_map(move |start| {
        near(puzzle.end().unwrap_or(start))
            .filter(|&end| puzzle.end().is_none_or(|given| given == end))
            .map(move |end| (start, end))
    });
    pairs.filter(|&(start, end)| puzzle.with_start(start).with_end(end).objection().is_none())
}
