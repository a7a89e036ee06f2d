//! Exact counts of tours, by dynamic programming over a frontier. See `docs/tour-counting.md`.

mod budget;
mod checkpoints;
mod classes;
mod estimate;
mod feasibility;
mod graph;
mod layer;
mod order;
mod sample;
mod state;
mod step;
mod tally;

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

use num_bigint::BigUint;

use crate::symmetric::MAX_UNFOLDED_SQUARES;
use crate::theory::Theory;
use crate::watch::{Stop, StopHook, Watch, deadline_after};
use crate::{Puzzle, PuzzleError, Tour, list};
use budget::Budget;
pub use estimate::CountEstimate;
pub use feasibility::Infeasible;
pub(crate) use graph::Graph;
use layer::Layer;

/// Counts tours. Parallel work runs on rayon's current pool, where one thread is enough.
///
/// ```
/// use knight_tour::{Counter, Puzzle};
///
/// let count = Counter::new().count(&Puzzle::new("5x6".parse()?).closed(true))?;
/// assert_eq!(count.to_string(), "8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Counter<'a> {
    time_limit: Option<Duration>,
    memory_limit: Option<u64>,
    estimates_first: bool,
    should_stop: Option<StopHook<'a>>,
    on_progress: Option<&'a (dyn Fn(CountProgress) + Sync)>,
}

/// A number of tours, of any size. It prints in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(BigUint);

/// How far a count has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CountProgress {
    /// The squares swept so far.
    pub swept: u64,
    /// The states of the frontier after those squares.
    pub states: u64,
    /// The most states after any square.
    pub peak_states: u64,
    /// The most bytes held at once.
    pub peak_bytes: u64,
}

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board has more than [`Counter::MAX_SQUARES`].
    #[error("the board has {0} squares, and tours are counted on at most {max}", max = Counter::MAX_SQUARES)]
    TooLarge(u64),
    /// No sweep was found that stays within [`Counter::MAX_FRONTIER`].
    #[error("the board is too wide to count: a sweep would have to track more than {max} squares at once, and a knight needs two for each square of the shorter side", max = Counter::MAX_FRONTIER)]
    TooWide,
    /// The time limit was reached.
    #[error("the time limit was reached")]
    OutOfTime,
    /// The memory limit was reached.
    #[error("the memory limit was reached")]
    OutOfMemory,
    /// Memory ran out below the limit.
    #[error("the system has no more memory to give")]
    MemoryDenied,
    /// The count was not started; see [`Counter::estimate_first`].
    #[error("the count was not started, since it would need an estimated {} states and {} MiB of memory", .0.estimate.peak_states, .0.estimate.peak_bytes >> 20)]
    Infeasible(Box<Infeasible>),
    /// The puzzle's conditions do not go together.
    #[error(transparent)]
    Puzzle(PuzzleError),
    /// A symmetry would not keep these conditions.
    #[error(
        "classes are counted only without a start, an end or clues, which a symmetry would move"
    )]
    ClassesWithEnds,
}

impl CountError {
    /// Whether the count is impossible whatever the limits.
    pub fn is_refusal(&self) -> bool {
        !matches!(
            self,
            Self::OutOfTime | Self::OutOfMemory | Self::MemoryDenied | Self::Infeasible(_)
        )
    }
}

impl From<Stop> for CountError {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Time => Self::OutOfTime,
            Stop::Memory => Self::MemoryDenied,
        }
    }
}

impl<'a> Counter<'a> {
    /// The most squares on a board whose tours are counted.
    pub const MAX_SQUARES: u64 = 100_000;
    /// The most squares that a sweep tracks at once.
    pub const MAX_FRONTIER: usize = state::MAX_SLOTS;
    /// The most states that [`Counter::estimate_first`] accepts, however much memory there is. A
    /// count with more takes hours.
    pub const MAX_ESTIMATED_STATES: u64 = 500_000_000;

    /// A counter without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how long each count may take.
    pub fn time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// Sets how many bytes the states of each count may fill.
    pub fn memory_limit(self, memory_limit: Option<u64>) -> Self {
        Self { memory_limit, ..self }
    }

    /// Sets whether each count or sample is estimated first, in a fraction of a second, and fails
    /// with [`CountError::Infeasible`] if it would exceed the memory limit or
    /// [`Counter::MAX_ESTIMATED_STATES`].
    pub fn estimate_first(self, estimates_first: bool) -> Self {
        Self { estimates_first, ..self }
    }

    /// Sets a function that the sweep polls, and that ends the time early by returning true.
    pub fn stop_when(self, should_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// Sets a function that is called after each square, and when a limit ends the sweep.
    pub fn on_progress(self, on_progress: &'a (dyn Fn(CountProgress) + Sync)) -> Self {
        Self { on_progress: Some(on_progress), ..self }
    }

    /// The number of tours.
    ///
    /// Open tours are sequences of moves, so a path counts once in each direction that the puzzle
    /// allows. Closed tours are cycles, whatever their start and direction: one given end changes
    /// nothing, and two leave the cycles that have the move between them. With clues, tours are
    /// sequences, closed or not.
    pub fn count(&self, puzzle: &Puzzle) -> Result<Count, CountError> {
        let budget = self.budget();
        self.check_feasibility(puzzle, &budget)?;
        Ok(Count(match Way::of(puzzle, budget.watch)? {
            Way::None => BigUint::ZERO,
            Way::Listing => listed(puzzle, budget.watch)?.into(),
            Way::Sweeping => {
                self.count_having(puzzle, &[], &budget)? << u8::from(puzzle.goes_both_ways())
            }
        }))
    }

    fn budget(&self) -> Budget<'a> {
        let deadline = deadline_after(self.time_limit);
        Budget::new(
            Watch { deadline, should_stop: self.should_stop, ..Watch::default() },
            self.memory_limit,
        )
    }

    fn sweep(&self, graph: &Graph, budget: &Budget) -> Result<BigUint, CountError> {
        let order = order::cheapest(graph).ok_or(CountError::TooWide)?;
        let mut steps = step::steps(graph, &order).peekable();
        let mut layer = Layer::first(budget)?;
        let mut progress = CountProgress::default();
        while let Some(step) = steps.next() {
            let next = layer.advance(&step, steps.peek(), budget);
            if let Ok(next) = &next {
                progress.swept += 1;
                progress.states = next.states();
                progress.peak_states = progress.peak_states.max(progress.states);
            }
            progress.peak_bytes = budget.peak_bytes();
            if let Some(on_progress) = self.on_progress {
                on_progress(progress);
            }
            layer = next?;
            if layer.states() == 0 {
                break;
            }
        }
        Ok(layer.total())
    }
}

/// How a puzzle's tours are counted.
enum Way {
    /// Theory says that it has none.
    None,
    Listing,
    Sweeping,
}

impl Way {
    fn of(puzzle: &Puzzle, watch: Watch) -> Result<Self, CountError> {
        puzzle.check_conditions().map_err(CountError::Puzzle)?;
        if Theory::of(puzzle, watch)?.objection(puzzle).is_some() {
            return Ok(Self::None);
        }
        match puzzle.square_count() {
            squares if squares > Counter::MAX_SQUARES => Err(CountError::TooLarge(squares)),
            1 => Ok(Self::Listing),
            ..=MAX_UNFOLDED_SQUARES if puzzle.symmetry().is_some() => Ok(Self::Listing),
            _ if puzzle.has_clues() => Ok(Self::Listing),
            _ => Ok(Self::Sweeping),
        }
    }
}

fn listed(puzzle: &Puzzle, watch: Watch) -> Result<u64, Stop> {
    let mut count = 0;
    list::each(puzzle, None, watch, &mut |_: Tour| {
        count += 1;
        ControlFlow::Continue(())
    })?;
    Ok(count)
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
