//! The longest path, or with a closed puzzle the longest cycle, where there is no tour.

mod bound;
mod exhaustive;
mod wander;

use board_core::{Grid, Square};
use fastrand::Rng;

use crate::watch::{Stop, Watch};
use crate::{
    Checker, Limit, Method, Outcome, Puzzle, PuzzleError, Reason, Report, Shape, Solver, Tour,
    exact,
};
use bound::Region;

/// Guesses at which squares to leave out.
const GUESSES: u64 = 12;
/// Without a time limit, the squares that wandering and the complete search may each look at.
const USUAL_WORK: u64 = 60_000_000;

/// The longest path so far.
struct Best<'a> {
    puzzle: &'a Puzzle,
    path: Vec<Square>,
}

impl Best<'_> {
    /// Keeps `path`, which starts as the puzzle asks, if it also ends so and is longer.
    fn offer(&mut self, path: &[Square]) {
        // Two squares make no cycle: they have only one move between them.
        let is_long_enough =
            path.len() > self.path.len() && (path.len() > 2 || !self.puzzle.is_closed());
        if is_long_enough && self.puzzle.accepts_ends(path[0], path[path.len() - 1]) {
            self.path = path.to_vec();
        }
    }
}

impl Solver<'_> {
    /// A tour if there is one, and else as long a path as can be found that ends as `puzzle` asks.
    /// The search goes on until that is proven the longest, or until the time limit; without one,
    /// for a second or so.
    pub fn longest(&self, puzzle: &Puzzle) -> Result<Report, PuzzleError> {
        if puzzle.has_clues() || puzzle.symmetry().is_some() {
            return Err(PuzzleError::ClashingConditions);
        }
        let (watch, mut ceiling) = (self.watch(), puzzle.square_count());
        let half_the_time =
            self.method(Method::Auto).time_limit(self.time_limit.map(|limit| limit / 2));
        match half_the_time.solve(puzzle)?.outcome {
            Outcome::Found(tour) => return Ok(Report::best(tour, true)),
            // Every move changes colour, so a cycle has an even length.
            Outcome::Impossible(_) => ceiling = (ceiling - 1) & !u64::from(puzzle.is_closed()),
            Outcome::GaveUp(_) => {}
        }
        puzzle.check_area(Shape::MAX_AREA)?;
        if !self.can_afford(exact::bytes_needed(puzzle)) {
            return Ok(Outcome::GaveUp(Limit::Memory).into());
        }
        let mut best = Best { puzzle, path: Vec::new() };
        let work = if self.time_limit.is_some() { u64::MAX } else { USUAL_WORK };
        let proven =
            search(&mut best, ceiling as usize, work, &mut Rng::with_seed(self.seed), watch);
        Ok(match (checked(puzzle, &best.path), proven) {
            (Some(tour), proven) => Report::best(tour, proven == Ok(true)),
            (None, Ok(true)) => Outcome::Impossible(Reason::Exhausted).into(),
            (None, Ok(false)) => Outcome::GaveUp(Limit::Time).into(),
            (None, Err(stop)) => Outcome::from(stop).into(),
        })
    }
}

/// Says whether the best path is proven to be the longest.
fn search(
    best: &mut Best,
    ceiling: usize,
    work: u64,
    rng: &mut Rng,
    watch: Watch,
) -> Result<bool, Stop> {
    let (puzzle, mut is_proven) = (best.puzzle, true);
    let mut is_free = Grid::from_fn(puzzle.size(), |square| puzzle.contains(square));
    for region in Region::all(puzzle, &mut is_free, watch)? {
        let ceiling = ceiling.min(region.ceiling);
        let is_settled = |best: &Best| best.path.len() >= ceiling;
        if !is_settled(best) {
            wander::extend(best, &region, ceiling, region.squares.len() as u64 * 4, rng, watch)?;
        }
        for _ in 0..GUESSES.min(USUAL_WORK / 32 / region.squares.len() as u64 + 1) {
            if is_settled(best) || ceiling < 3 {
                break;
            }
            let kept = region.guess(puzzle, ceiling, rng);
            best.offer(
                &exact::try_briefly(puzzle, |square| kept.contains(&square), rng.u64(..), watch)?
                    .unwrap_or_default(),
            );
        }
        if !is_settled(best) {
            wander::extend(
                best,
                &region,
                ceiling,
                USUAL_WORK.min(100_000 * region.squares.len() as u64),
                rng,
                watch,
            )?;
        }
        is_proven &= is_settled(best)
            || exhaustive::search(best, &region, ceiling, &mut is_free, work, watch)?;
    }
    Ok(is_proven)
}

/// `path` as a tour, if the checker finds no fault in its steps.
fn checked(puzzle: &Puzzle, path: &[Square]) -> Option<Tour> {
    let mut checker = Checker::new(puzzle);
    path.iter().try_for_each(|&square| checker.visit(square)).ok()?;
    Tour::of_path(puzzle, path)
}
