//! What an animation shows: a tour that is walked, or a search at work.

use board_core::{Grid, Square};

use crate::{Attempt, Puzzle, Stepper, Tour};

/// A path that changes a step at a time.
#[derive(Clone, Debug)]
pub struct Film(Subject);

#[derive(Clone, Debug)]
enum Subject {
    Walk { path: Vec<Square>, numbers: Grid<u32>, shown: usize },
    Search(Box<Stepper>),
}

impl Film {
    /// `tour` from before its first square, unless its board is above [`Attempt::MAX_AREA`].
    pub fn walk(tour: &Tour) -> Option<Self> {
        (tour.size().area() <= Attempt::MAX_AREA).then(|| {
            let (path, mut numbers) =
                (tour.squares().collect::<Vec<_>>(), Grid::new(tour.size(), 0));
            path.iter().zip(1..).for_each(|(&square, number)| numbers[square] = number);
            Self(Subject::Walk { path, numbers, shown: 0 })
        })
    }

    /// The search of `stepper`, from where it stands.
    pub fn search(stepper: Stepper) -> Self {
        Self(Subject::Search(Box::new(stepper)))
    }

    /// Takes `steps` steps, or fewer if the film ends.
    pub fn advance(&mut self, steps: u64) {
        match &mut self.0 {
            Subject::Walk { path, shown, .. } => {
                *shown += usize::try_from(steps).unwrap_or(usize::MAX).min(path.len() - *shown);
            }
            Subject::Search(stepper) => stepper.advance(steps),
        }
    }

    /// Takes the last step back, unless there is none.
    pub fn step_back(&mut self) {
        match &mut self.0 {
            Subject::Walk { shown, .. } => *shown = shown.saturating_sub(1),
            Subject::Search(stepper) => stepper.step_back(),
        }
    }

    /// The moves to choose from in a film of `puzzle`, as for [`Stepper::choices`].
    pub fn choices(&self, puzzle: &Puzzle) -> Vec<(Square, u8)> {
        let exits = |square| puzzle.neighbours(square).filter(|&next| self.number(next).is_none());
        let of_walk = || {
            self.head()
                .into_iter()
                .flat_map(exits)
                .map(|to| (to, exits(to).count() as u8))
                .collect()
        };
        self.stepper().map_or_else(of_walk, Stepper::choices)
    }

    /// Whether no step is left.
    pub fn is_over(&self) -> bool {
        match &self.0 {
            Subject::Walk { path, shown, .. } => *shown == path.len(),
            Subject::Search(stepper) => stepper.outcome().is_some(),
        }
    }

    /// The last square of the path.
    pub fn head(&self) -> Option<Square> {
        match &self.0 {
            Subject::Walk { path, shown, .. } => path[..*shown].last().copied(),
            Subject::Search(stepper) => stepper.head(),
        }
    }

    /// The place of `square` on the path, from 1.
    pub fn number(&self, square: Square) -> Option<u32> {
        match &self.0 {
            Subject::Walk { numbers, shown, .. } => numbers
                .get(square)
                .copied()
                .filter(|&number| (1..=*shown).contains(&(number as usize))),
            Subject::Search(stepper) => stepper.number(square),
        }
    }

    /// The search, if this is the film of one.
    pub fn stepper(&self) -> Option<&Stepper> {
        match &self.0 {
            Subject::Walk { .. } => None,
            Subject::Search(stepper) => Some(stepper),
        }
    }
}
