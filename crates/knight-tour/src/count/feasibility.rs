//! Declines a count that is estimated to be too large, and finds similar ones that are not.

use board_core::Size;

use super::budget::Budget;
use super::estimate::{COARSE_SAMPLE_SIZE, CountEstimate, FINE_SAMPLE_SIZE, estimate_sweep};
use super::{CountError, Counter, Graph, Way};
use crate::symmetric::foldings_for;
use crate::{Puzzle, TourSymmetry};

/// An estimate may exceed the memory limit by this factor, since it may be that much too high.
const ESTIMATE_TOLERANCE: f64 = 1.5;
/// A coarse estimate that is within the limits by this factor needs no fine one.
const COARSE_MARGIN: u64 = 32;
/// The foldings of one board differ only in their axis and hinges, so a few represent all.
const MAX_ESTIMATED_FOLDINGS: usize = 4;
/// The most lines that are removed from a rectangle in search of one that can be counted.
const MAX_REMOVED_LINES: u32 = 12;

/// A count that was not started, because of its estimate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Infeasible {
    /// What it would need.
    pub estimate: CountEstimate,
    /// The memory limit, if the estimate exceeds it. Otherwise the estimate exceeds
    /// [`Counter::MAX_ESTIMATED_STATES`].
    pub exceeded_memory_limit: Option<u64>,
    /// The estimate for the closed tours of the same board, if they are within the limits.
    pub closed: Option<CountEstimate>,
    /// The widest narrower rectangle that is within the limits, without given ends.
    pub narrower: Option<(Size, CountEstimate)>,
}

impl Counter<'_> {
    /// Fails if [`Counter::estimate_first`] is set and `puzzle` is estimated to exceed the limits.
    pub(super) fn check_feasibility(
        &self,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<(), CountError> {
        let exceeds_limits = |puzzle: &Puzzle, sample_size, margin| {
            let estimate = estimate_count(puzzle, sample_size, budget)?;
            Ok::<_, CountError>(estimate.filter(|it| !self.allows(it, margin)))
        };
        if !self.estimates_first
            || exceeds_limits(puzzle, COARSE_SAMPLE_SIZE, COARSE_MARGIN)?.is_none()
        {
            return Ok(());
        }
        let Some(estimate) = exceeds_limits(puzzle, FINE_SAMPLE_SIZE, 1)? else { return Ok(()) };
        let estimate_if_allowed = |other: Puzzle| {
            let estimate_with = |sample_size| {
                estimate_count(&other, sample_size, budget).ok()?.filter(|it| self.allows(it, 1))
            };
            estimate_with(COARSE_SAMPLE_SIZE).and_then(|_| estimate_with(FINE_SAMPLE_SIZE))
        };
        let closed = (!puzzle.is_closed()).then(|| puzzle.clone().closed(true));
        let narrower = narrower_sizes(puzzle).find_map(|size| {
            let other = Puzzle::new(size).for_leaper(puzzle.leaper()).closed(puzzle.is_closed());
            Some((
                size,
                estimate_if_allowed(puzzle.symmetry().into_iter().fold(other, Puzzle::symmetric))?,
            ))
        });
        Err(CountError::Infeasible(Box::new(Infeasible {
            estimate,
            exceeded_memory_limit: self.memory_limit.filter(|&limit| estimate.peak_bytes > limit),
            closed: closed.and_then(estimate_if_allowed),
            narrower,
        })))
    }

    /// Whether `margin` times `estimate` is within the limits.
    fn allows(&self, estimate: &CountEstimate, margin: u64) -> bool {
        let bytes = estimate.peak_bytes.saturating_mul(margin) as f64;
        estimate.peak_states.saturating_mul(margin) <= Self::MAX_ESTIMATED_STATES
            && self.memory_limit.is_none_or(|limit| bytes <= limit as f64 * ESTIMATE_TOLERANCE)
    }
}

/// The estimate of the largest sweep that `puzzle` takes, or `None` if it takes none.
fn estimate_count(
    puzzle: &Puzzle,
    sample_size: usize,
    budget: &Budget,
) -> Result<Option<CountEstimate>, CountError> {
    if !matches!(Way::of(puzzle, budget.watch)?, Way::Sweeping) {
        return Ok(None);
    }
    let graphs = match puzzle.symmetry() {
        None => Vec::from_iter(Graph::new(puzzle)),
        Some(_) => (foldings_for(puzzle).unwrap_or_default().iter())
            .take(MAX_ESTIMATED_FOLDINGS)
            .map(|folding| Graph::folded(puzzle, folding))
            .collect(),
    };
    let estimates: Result<Vec<_>, _> =
        graphs.iter().map(|it| estimate_sweep(it, sample_size, budget)).collect();
    Ok(estimates?.into_iter().max_by_key(|estimate| estimate.peak_bytes))
}

/// Ever narrower rectangles than that of `puzzle`, unless it has holes. A quarter turn needs squares.
fn narrower_sizes(puzzle: &Puzzle) -> impl Iterator<Item = Size> {
    let (rows, cols) = (puzzle.size().rows(), puzzle.size().cols());
    let must_be_square = puzzle.symmetry() == Some(TourSymmetry::QuarterTurn);
    let max_removed = if puzzle.has_holes() { 0 } else { MAX_REMOVED_LINES.min(rows.min(cols)) };
    (1..=max_removed).filter_map(move |removed| match (must_be_square, rows <= cols) {
        (true, _) => Size::new(rows - removed, cols - removed),
        (false, true) => Size::new(rows - removed, cols),
        (false, false) => Size::new(rows, cols - removed),
    })
}
