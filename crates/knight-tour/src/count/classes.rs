//! Counts of symmetric tours, and from those, by Burnside's lemma, of classes.

use std::collections::HashSet;
use std::ops::ControlFlow;

use board_core::Symmetry;
use num_bigint::BigUint;

use super::budget::Budget;
use super::{Count, CountError, Counter, Graph, Way};
use crate::symmetric::{Folding, MAX_UNFOLDED_SQUARES, foldings};
use crate::symmetry::Frame;
use crate::{Puzzle, Tour, list};

impl Counter<'_> {
    /// The number of tours, where those are one that the board's symmetries or reversal make of each
    /// other.
    pub fn count_classes(&self, puzzle: &Puzzle) -> Result<Count, CountError> {
        if puzzle.start().or(puzzle.end()).is_some() || puzzle.has_clues() {
            return Err(CountError::ClassesWithEnds);
        }
        let budget = self.budget();
        if matches!(Way::of(puzzle, budget.watch)?, Way::None) {
            return Ok(Count(BigUint::ZERO));
        }
        puzzle.check_hinges().map_err(CountError::Puzzle)?;
        self.check_feasibility(puzzle, &budget)?;
        let frame = Frame::around(puzzle.squares());
        let keeps_board = |&it: &Symmetry| {
            frame.fits(it)
                && puzzle.squares().all(|square| puzzle.contains(frame.image(it, square)))
        };
        let group = Vec::from_iter(Symmetry::all().filter(keeps_board));
        let mut kept = BigUint::ZERO;
        if puzzle.square_count() <= MAX_UNFOLDED_SQUARES
            || frame.size.rows().min(frame.size.cols()) == 1
        {
            list::each(puzzle, None, budget.watch, &mut |tour: Tour| {
                let is_once = !puzzle.goes_both_ways() || tour.start() <= tour.end();
                kept += group.iter().filter(|&&it| is_once && keeps(it, puzzle, &tour)).count();
                ControlFlow::Continue(())
            })?;
        } else {
            for &symmetry in &group {
                kept += self.count_having(puzzle, &[symmetry], &budget)?;
            }
        }
        Ok(Count(kept / group.len()))
    }

    /// The undirected tours that have all these `symmetries`, and the one that `puzzle` asks for.
    pub(super) fn count_having(
        &self,
        puzzle: &Puzzle,
        symmetries: &[Symmetry],
        budget: &Budget,
    ) -> Result<BigUint, CountError> {
        let count = |more: &[Symmetry]| {
            self.count_kept_by(
                &puzzle.without_symmetry(),
                &generated(&[symmetries, more].concat()),
                budget,
            )
        };
        match puzzle.symmetry().map_or(&[][..], |kind| kind.of_board()) {
            &[one, other] => Ok(count(&[one])? + count(&[other])? - count(&[one, other])?),
            asked => count(asked),
        }
    }

    fn count_kept_by(
        &self,
        puzzle: &Puzzle,
        group: &[Symmetry],
        budget: &Budget,
    ) -> Result<BigUint, CountError> {
        let foldings = |&symmetry: &Symmetry| foldings(puzzle, symmetry).unwrap_or_default();
        if group.len() == 1 {
            return Graph::new(puzzle)
                .map_or(Ok(BigUint::ZERO), |graph| self.sweep(&graph, budget));
        } else if let Some(generator) =
            group.iter().find(|&&it| generated(&[it]).len() == group.len())
        {
            return foldings(generator)
                .iter()
                .map(|it| self.sweep(&Graph::folded(puzzle, it), budget))
                .sum();
        }
        // With two mirrors, one turns the tour back on itself. No knight's rectangle allows that, so
        // these are rare enough to be listed.
        let mirrors = group.iter().filter(|&&it| {
            it == it.inverse() && ![Symmetry::IDENTITY, Symmetry::HALF_TURN].contains(&it)
        });
        let mut tours = HashSet::new();
        for folding in mirrors.flat_map(foldings).filter(|it: &Folding| !it.hinges.is_empty()) {
            _ = list::each_of(&Graph::folded(puzzle, &folding), None, budget.watch, |moves| {
                let tour = folding
                    .unfold(puzzle, moves.into_iter())
                    .filter(|tour| group.iter().all(|&it| keeps(it, puzzle, tour)));
                tours.extend(
                    tour.map(|tour| Vec::from_iter(tour.compass_digits().flatten().copied())),
                );
                ControlFlow::Continue(())
            })?;
        }
        Ok(tours.len().into())
    }
}

/// All that these make, one after another.
fn generated(symmetries: &[Symmetry]) -> Vec<Symmetry> {
    let mut group = vec![Symmetry::IDENTITY];
    while let Some(new) = group
        .iter()
        .flat_map(|known| symmetries.iter().map(|&it| known.then(it)))
        .find(|it| !group.contains(it))
    {
        group.push(new);
    }
    group
}

/// Whether `symmetry` maps `tour` onto itself. An open one that happens to close must keep its ends too.
fn keeps(symmetry: Symmetry, puzzle: &Puzzle, tour: &Tour) -> bool {
    let (frame, ends) = (Frame::around(tour.squares()), [tour.start(), tour.end()]);
    tour.has_symmetry(symmetry)
        && (puzzle.is_closed()
            || ends.iter().all(|&end| ends.contains(&frame.image(symmetry, end))))
}
