//! The work behind the screen that solves: a tour of each kind, chosen in each way.

use std::ops::ControlFlow;
use std::time::Duration;

use knight_tour::{
    CountError, CountProgress, Counter, Measure, Outcome, Puzzle, PuzzleError, Report, Solver,
    Tour, TourSymmetry, Traits,
};

use crate::job::{Bench, Found};
use crate::message::{TourChoice, TourKind};

/// A search starts unasked, so it must end unasked too.
const SEARCH_TIME: Duration = Duration::from_secs(60);
/// For a search that improves its answer for as long as it may.
const IMPROVING_TIME: Duration = Duration::from_secs(3);
/// Working out the traits of a larger tour would be noticed.
const MAX_DESCRIBED_SQUARES: u64 = 62_500;

pub struct Answer {
    pub report: Report,
    /// Its place in the list of all tours, from 1, if it was chosen so.
    pub place: Option<u64>,
}

pub enum Refusal {
    Puzzle(PuzzleError),
    Count(CountError),
}

/// Has `search` use a solver that keeps to the limits of a job.
pub fn within_limits<T>(bench: &Bench, search: impl FnOnce(Solver) -> T) -> T {
    let (stop, memory) = (bench.stop, bench.workshop.memory_bytes);
    let should_stop = || stop.is_requested();
    let solver = Solver::new().time_limit(Some(SEARCH_TIME)).memory_limit(Some(memory));
    search(solver.stop_when(&should_stop))
}

/// The same for a counter, which tells how far it is through `puzzle`.
pub fn with_counter<T>(bench: &Bench, puzzle: &Puzzle, count: impl FnOnce(Counter) -> T) -> T {
    let (stop, tell, squares) = (bench.stop, bench.tell, puzzle.square_count());
    let should_stop = || stop.is_requested();
    let on_progress = |progress: CountProgress| {
        if progress.swept.is_multiple_of(squares.div_ceil(100)) {
            tell(Found::Share(progress.swept as f64 / squares as f64));
        }
    };
    let counter =
        Counter::new().memory_limit(Some(bench.workshop.memory_bytes)).estimate_first(true);
    count(counter.stop_when(&should_stop).on_progress(&on_progress))
}

pub fn traits_at_once(tour: &Tour) -> Option<Traits> {
    (tour.square_count() <= MAX_DESCRIBED_SQUARES).then(|| tour.traits()).flatten()
}

impl TourKind {
    /// `puzzle` with the conditions that this adds.
    pub(crate) fn narrow(self, puzzle: Puzzle) -> Puzzle {
        match self {
            Self::HalfTurn => puzzle.symmetric(TourSymmetry::HalfTurn),
            Self::QuarterTurn => puzzle.symmetric(TourSymmetry::QuarterTurn),
            Self::Mirror => puzzle.symmetric(TourSymmetry::Mirror),
            Self::FewTurns | Self::FewCrossings => puzzle.closed(true),
            Self::Any | Self::Longest => puzzle,
        }
    }

    /// Whether some of its tours are better than others.
    pub(crate) fn has_best(self) -> bool {
        matches!(self, Self::FewTurns | Self::FewCrossings | Self::Longest)
    }
}

pub fn search(
    bench: &Bench,
    puzzle: &Puzzle,
    kind: TourKind,
    choice: TourChoice,
    seed: u64,
) -> Result<Answer, Refusal> {
    let report = within_limits(bench, |solver| {
        let (solver, improver) =
            (solver.seed(seed), solver.seed(seed).time_limit(Some(IMPROVING_TIME)));
        match kind {
            TourKind::FewTurns => improver.minimize(puzzle, Measure::Turns),
            TourKind::FewCrossings => improver.minimize(puzzle, Measure::Crossings),
            TourKind::Longest => improver.longest(puzzle),
            _ => solver.solve(puzzle),
        }
    });
    let mut answer = Answer { report: report.map_err(Refusal::Puzzle)?, place: None };
    let has_choice = !kind.has_best() && matches!(answer.report.outcome, Outcome::Found(_));
    match choice {
        TourChoice::Listed if has_choice => {
            // After the last tour, the list begins again.
            let length = list_to(bench, puzzle, seed + 1, &mut answer)?;
            if (1..=seed).contains(&length) && answer.place.is_some() {
                list_to(bench, puzzle, seed % length + 1, &mut answer)?;
            }
        }
        TourChoice::Uniform if has_choice => {
            let mut keep = |tour| {
                answer.report = Outcome::Found(tour).into();
                ControlFlow::Continue(())
            };
            let draw = |counter: Counter| {
                counter.time_limit(Some(SEARCH_TIME)).sample(puzzle, 1, seed, &mut keep)
            };
            with_counter(bench, puzzle, draw).map_err(Refusal::Count)?;
        }
        _ => {}
    }
    Ok(answer)
}

/// Makes the tour at `place` in the list the answer, or else the last, and gives its place.
fn list_to(
    bench: &Bench,
    puzzle: &Puzzle,
    place: u64,
    answer: &mut Answer,
) -> Result<u64, Refusal> {
    let mut count = 0;
    let mut keep = |tour| {
        count += 1;
        *answer = Answer { report: Outcome::Found(tour).into(), place: Some(count) };
        if count < place { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    if let Err(limit) =
        within_limits(bench, |solver| solver.list(puzzle, &mut keep)).map_err(Refusal::Puzzle)?
    {
        *answer = Answer { report: Outcome::GaveUp(limit).into(), place: None };
    }
    Ok(count)
}
