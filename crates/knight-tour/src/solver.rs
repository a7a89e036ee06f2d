//! Chooses a method, and runs it within limits.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::construct::Builder;
use crate::textbook::Ranking;
use crate::theory::Theory;
use crate::watch::{MemoryHook, OnProgress, StopHook, Watch, deadline_after};
use crate::{
    CompassOrder, Limit, LongestPath, Method, Outcome, Progress, Puzzle, PuzzleError, Reason,
    Report, Shape, Stepper, auto, clues, exact, symmetric, textbook, walk,
};

/// A method with its settings. Parallel work runs on rayon's current pool, and its result does
/// not depend on the number of threads. One is enough.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Solver<'a> {
    method: Method,
    pub(crate) seed: u64,
    order: CompassOrder,
    max_calls: Option<u64>,
    pub(crate) time_limit: Option<Duration>,
    memory_limit: Option<u64>,
    stop: Option<&'a AtomicBool>,
    should_stop: Option<StopHook<'a>>,
    on_progress: Option<OnProgress<'a>>,
    has_memory: Option<MemoryHook<'a>>,
}

impl<'a> Solver<'a> {
    /// [`Method::Auto`], with seed 0 and no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the method.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets the seed, which picks among the tours for [`Method::Auto`] and [`Method::MultiStart`].
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the order in which a method that [counts calls](Method::counts_calls) tries the moves
    /// that it ranks alike.
    pub fn order(self, order: CompassOrder) -> Self {
        Self { order, ..self }
    }

    /// Sets how many calls a method that [counts them](Method::counts_calls) may make. Where it
    /// would make one more, it ends in [`Limit::Calls`].
    pub fn max_calls(self, max_calls: Option<u64>) -> Self {
        Self { max_calls, ..self }
    }

    /// Sets how long each puzzle may take.
    pub fn time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// Sets how many bytes each puzzle may take. One that could take more ends in
    /// [`Limit::Memory`], before the memory is asked for. Only what grows in step with the board
    /// counts, so [`Method::Auto`] still builds a knight's tour of any rectangle.
    pub fn memory_limit(self, memory_limit: Option<u64>) -> Self {
        Self { memory_limit, ..self }
    }

    /// Sets a function that is asked before each large allocation whether so many more bytes can be
    /// had. A no, like a refusal by the allocator, ends in [`Limit::MemoryDenied`].
    pub fn allocate_when(self, has_memory: &'a (dyn Fn(u64) -> bool + Sync)) -> Self {
        Self { has_memory: Some(has_memory), ..self }
    }

    /// Sets a function that a search polls, and that ends the time early by returning true from
    /// then on. Unlike [`Solver::stop_on`], it needs no second thread.
    pub fn stop_when(self, should_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// Sets a flag that ends the time early, when another thread raises it.
    pub fn stop_on(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Sets a function that a long search calls every few milliseconds.
    pub fn on_progress(self, on_progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { on_progress: Some(on_progress), ..self }
    }

    /// Looks for a tour.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Report, PuzzleError> {
        self.check_puzzle(puzzle)?;
        let watch = self.watch();
        Ok(self.solve_checked(puzzle, &self.theory(puzzle, watch), &self.builder(puzzle), watch))
    }

    /// [`Puzzle::objection`], if it is found within this solver's limits.
    pub fn objection(&self, puzzle: &Puzzle) -> Option<Reason> {
        self.method(Method::Auto).theory(puzzle, self.watch()).ok()?.objection(puzzle)
    }

    /// The search of [`Solver::solve`], to be run a step at a time, if the method is a textbook one.
    pub fn step_by_step(&self, puzzle: &Puzzle) -> Result<Option<Stepper>, PuzzleError> {
        self.check_puzzle(puzzle)?;
        Ok(self.ranking().map(|ranking| {
            if !self.can_afford(Stepper::bytes_needed(puzzle)) {
                return Stepper::given_up(puzzle, Limit::Memory);
            }
            Stepper::new(
                puzzle,
                ranking,
                self.order,
                self.call_limit(),
                self.time_limit,
                self.watch(),
            )
            .unwrap_or_else(|stop| Stepper::given_up(puzzle, stop.into()))
        }))
    }

    /// How the method ranks moves, if it is a textbook one.
    fn ranking(&self) -> Option<Ranking> {
        match self.method {
            Method::Backtracking => Some(Ranking::None),
            Method::FewestExits => Some(Ranking::Exits),
            Method::Greedy => Some(Ranking::UnvisitedExits),
            Method::Auto | Method::Warnsdorff | Method::MultiStart => None,
        }
    }

    fn call_limit(&self) -> u64 {
        self.max_calls.unwrap_or(u64::MAX)
    }

    /// The limits of a search that starts now.
    pub(crate) fn watch(&self) -> Watch<'a> {
        let Self { stop, should_stop, on_progress, has_memory, .. } = *self;
        Watch {
            deadline: deadline_after(self.time_limit),
            stop,
            should_stop,
            on_progress,
            has_memory,
        }
    }

    /// Checks that the method takes the conditions and the size of `puzzle`.
    pub(crate) fn check_puzzle(&self, puzzle: &Puzzle) -> Result<(), PuzzleError> {
        puzzle.check_conditions()?;
        if self.method != Method::Auto && (puzzle.has_clues() || puzzle.symmetry().is_some()) {
            return Err(PuzzleError::NeedsAuto(self.method));
        }
        if !puzzle.is_knight_rectangle() && puzzle.size().area() > Shape::MAX_AREA {
            return Err(PuzzleError::TooLargeForLeaper(puzzle.size()));
        }
        if self.method != Method::Auto && puzzle.size().area() > Puzzle::MAX_SEARCH_AREA {
            return Err(PuzzleError::TooLargeToSearch(puzzle.size(), self.method));
        }
        Ok(())
    }

    pub(crate) fn can_afford(&self, bytes: u64) -> bool {
        self.memory_limit.is_none_or(|limit| bytes <= limit)
    }

    /// The most memory that the method takes on one thread.
    fn bytes_needed(&self, puzzle: &Puzzle) -> u64 {
        match self.method {
            Method::Auto if puzzle.symmetry().is_some() => exact::bytes_needed(puzzle),
            Method::Auto => auto::bytes_needed(puzzle),
            Method::Backtracking | Method::FewestExits | Method::Greedy => {
                textbook::bytes_needed(puzzle)
            }
            Method::Warnsdorff | Method::MultiStart => walk::bytes_needed(puzzle),
        }
    }

    /// What the method knows of `puzzle` with any ends, unless even that is past a limit.
    pub(crate) fn theory(&self, puzzle: &Puzzle, watch: Watch) -> Result<Theory, Limit> {
        if self.method.is_textbook() {
            Ok(Theory::unsurveyed())
        } else if self.can_afford(Theory::bytes_needed(puzzle)) {
            Ok(Theory::of(puzzle, watch)?)
        } else {
            Err(Limit::Memory)
        }
    }

    /// A builder that serves `puzzle` with any ends.
    pub(crate) fn builder(&self, puzzle: &Puzzle) -> Mutex<Builder> {
        Mutex::new(Builder::new(puzzle.size(), self.seed))
    }

    pub(crate) fn solve_checked(
        &self,
        puzzle: &Puzzle,
        theory: &Result<Theory, Limit>,
        builder: &Mutex<Builder>,
        watch: Watch,
    ) -> Report {
        let before_any_call = |outcome| {
            Report::new(outcome, self.method.counts_calls().then_some(0), LongestPath::default())
        };
        let theory = match theory {
            Ok(theory) => theory,
            Err(limit) => return before_any_call(Outcome::GaveUp(limit.clone())),
        };
        if !self.method.is_textbook()
            && let Some(reason) = theory.objection(puzzle)
        {
            return before_any_call(Outcome::Impossible(reason));
        }
        if !self.can_afford(self.bytes_needed(puzzle)) {
            return Outcome::GaveUp(Limit::Memory).into();
        }
        if puzzle.has_clues() {
            return clues::solve(puzzle, self.seed, watch).into();
        } else if puzzle.symmetry().is_some() {
            return symmetric::solve(puzzle, self.seed, watch).into();
        }
        if let Some(ranking) = self.ranking() {
            return textbook::search(puzzle, ranking, self.order, self.call_limit(), watch);
        }
        if self.method == Method::Auto {
            return auto::solve(puzzle, theory, builder, self.seed, watch);
        }
        let start = match theory.first_start(puzzle, watch) {
            Ok(start) => start.or(puzzle.starts().next()).expect("a board has a square"),
            Err(stop) => return before_any_call(stop.into()),
        };
        if self.method == Method::Warnsdorff {
            walk::warnsdorff(puzzle, start, self.order, self.call_limit(), watch)
        } else {
            walk::multi_start(puzzle, start, self.seed, self.memory_limit, watch)
        }
    }
}
