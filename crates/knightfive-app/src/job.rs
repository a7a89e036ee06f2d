//! Long work, which a host runs wherever it likes.

use std::sync::Arc;
use std::time::Duration;

use gomoku_engine::{Effort, Review, ReviewedMove, Stop};
use gomoku_session::{Fault, PuzzleFinding, Thinker};
use knight_tour::{Advice, Count, CountError, Outcome, Puzzle, PuzzleError, Question};

use crate::collection::Survey;
use crate::tour::search::{Answer, Refusal};

/// What one page's jobs work with, one after the other.
#[derive(Debug)]
pub struct Workshop {
    pub(crate) thinker: Thinker,
    pub(crate) memory_bytes: u64,
    poll: fn() -> bool,
}

impl Workshop {
    /// The engine spends `effort` on a move, and a proof, a tour or a count may take so much memory.
    pub fn new(effort: Effort, memory_bytes: u64) -> Self {
        let thinker = Thinker::with_memory(effort, memory_bytes.try_into().unwrap_or(usize::MAX));
        Self { thinker, memory_bytes, poll: || false }
    }

    /// Has each job call `poll` every millisecond or so. That lets a host with one thread see to
    /// its requests, or break the job off by returning true, to run it again later.
    #[must_use]
    pub fn polling(self, poll: fn() -> bool) -> Self {
        Self { poll, ..self }
    }
}

/// What a job has at hand while it runs.
pub struct Bench<'a> {
    pub workshop: &'a mut Workshop,
    pub stop: &'a Stop,
    pub tell: &'a (dyn Fn(Found) + Sync),
}

pub type Task = dyn Fn(Bench) -> Found + Send + Sync;

/// A piece of work. It ends early once the app has no more use for it.
#[derive(Clone)]
pub struct Job {
    pub(crate) ticket: u64,
    pub(crate) least_time: Duration,
    pub(crate) task: Arc<Task>,
    pub(crate) stop: Stop,
}

/// A word from a [`Job`], for [`App::hear`](crate::App::hear).
pub struct Finding {
    pub(crate) ticket: u64,
    pub(crate) is_last: bool,
    pub(crate) found: Found,
}

pub enum Found {
    /// So much of the work is done, from 0 to 1.
    Share(f64),
    /// The host runs no more than so many jobs at once.
    Refused(usize),
    Table(gomoku_session::Finding),
    Judged(Box<ReviewedMove>, Option<Fault>),
    Reviewed(Review),
    Puzzle(PuzzleFinding),
    Explored(Survey),
    Solved(Result<Answer, Refusal>),
    Made(Result<Result<Puzzle, Outcome>, PuzzleError>),
    Counted(Result<Count, CountError>),
    Advised(Question, Advice),
    Verified(Vec<tour_formats::Finding>),
    File(String, std::io::Result<Vec<u8>>),
}

impl Job {
    /// Does the work, and gives its last finding. `tell` gets the earlier ones.
    pub fn run(&self, workshop: &mut Workshop, tell: &(dyn Fn(Finding) + Sync)) -> Finding {
        let tell = |found| tell(Finding { ticket: self.ticket, is_last: false, found });
        let (poll, cancelled) = (workshop.poll, self.stop.clone());
        let stop = Stop::polling(move || poll() || cancelled.is_requested());
        let found = (self.task)(Bench { workshop, stop: &stop, tell: &tell });
        Finding { ticket: self.ticket, is_last: true, found }
    }

    /// The finding of a job that is not run, because `limit` others are running.
    pub fn refusal(&self, limit: usize) -> Finding {
        Finding { ticket: self.ticket, is_last: false, found: Found::Refused(limit) }
    }

    /// Whether the app has no more use for it.
    pub fn is_cancelled(&self) -> bool {
        self.stop.is_requested()
    }

    /// How long after its start the last finding should arrive, at the soonest.
    pub fn least_time(&self) -> Duration {
        self.least_time
    }
}
