//! The default method: a construction for a knight's large rectangles, and search for the rest.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use board_core::Square;

use crate::construct::{BLOCK_AREA, Builder};
use crate::exact::{self, Search, Verdict};
use crate::longest::Record;
use crate::theory::Theory;
use crate::watch::{Stop, Watch};
use crate::{Limit, Outcome, Puzzle, Reason, Report, Tour, walk};

/// Steps of the exact search that take about as long as one failing walk.
const STEPS_PER_ROUND: u64 = 32;

/// The most memory that [`solve`] takes, besides the few pieces of a construction.
pub(crate) fn bytes_needed(puzzle: &Puzzle) -> u64 {
    if puzzle.is_knight_rectangle() {
        return 0;
    }
    // Without a start, the search from the corner runs beside the search from anywhere.
    let searches = if puzzle.start().is_some() { 1 } else { 2 };
    searches * exact::bytes_needed(puzzle) + walk::bytes_needed(puzzle)
}

/// Decides a puzzle against which theory has no objection.
pub(crate) fn solve(
    puzzle: &Puzzle,
    theory: &Theory,
    builder: &Mutex<Builder>,
    seed: u64,
    watch: Watch,
) -> Report {
    if puzzle.is_knight_rectangle() && puzzle.size().area() > BLOCK_AREA {
        let tour = builder.lock().unwrap_or_else(PoisonError::into_inner).build(puzzle);
        return tour.map_or(Outcome::GaveUp(Limit::NoPlan), Outcome::Found).into();
    }
    // A small rectangle takes no time worth limiting, and must never be given up on.
    let watch = if puzzle.is_knight_rectangle() { Watch::default() } else { watch };
    let (record, mut fallback) = (Record::default(), None);
    let outcome = match search(puzzle, theory, seed, watch, &record, &mut fallback) {
        Ok(tour) => {
            tour.or(fallback).map_or(Outcome::Impossible(Reason::Exhausted), Outcome::Found)
        }
        Err(stop) => fallback.map_or(stop.into(), Outcome::Found),
    };
    Report::new(outcome, None, record.into_path())
}

/// A tour from the most preferred start that has one. One from another start goes to `fallback`.
fn search(
    puzzle: &Puzzle,
    theory: &Theory,
    seed: u64,
    watch: Watch,
    record: &Record,
    fallback: &mut Option<Tour>,
) -> Result<Option<Tour>, Stop> {
    if puzzle.square_count() <= 2 {
        let first = theory.first_start(puzzle, watch)?;
        let others = puzzle.squares().filter(|&square| Some(square) != first);
        return Tour::along(puzzle, first.into_iter().chain(others), watch).map(Some);
    }
    let corner = Square::new(0, 0);
    let starts_there_anyway = puzzle.is_closed() && puzzle.end().is_none();
    let from_corner = (puzzle.start().is_none() && !starts_there_anyway && puzzle.contains(corner))
        .then(|| puzzle.with_start(corner))
        .filter(|narrowed| theory.objection(narrowed).is_none());
    let mut hunts =
        from_corner.iter().chain([puzzle]).map(|puzzle| Hunt::new(puzzle, theory, seed, watch));
    let mut preferred = hunts.next().expect("there is the puzzle itself")?;
    // The preferred start may be far harder to decide than the puzzle, so both take turns.
    let mut any_start = None;
    loop {
        match preferred.round(record)? {
            Verdict::Found(tour) => return Ok(Some(tour)),
            Verdict::Exhausted if fallback.is_some() => return Ok(None),
            Verdict::Exhausted => match any_start.take().map(Ok).or_else(|| hunts.next()) {
                Some(hunt) => preferred = hunt?,
                None => return Ok(None),
            },
            Verdict::Undecided if fallback.is_none() => {
                any_start = any_start.map(Ok).or_else(|| hunts.next()).transpose()?;
                match any_start.as_mut().map(|hunt| hunt.round(record)).transpose()? {
                    Some(Verdict::Found(tour)) => *fallback = Some(tour),
                    Some(Verdict::Exhausted) => return Ok(None),
                    Some(Verdict::Undecided) | None => {}
                }
            }
            Verdict::Undecided => {}
        }
    }
}

/// The exact search and the quick walks, side by side. They meet after each round of fixed work,
/// so the answer does not depend on the number of threads.
struct Hunt<'a> {
    puzzle: &'a Puzzle,
    start: Option<Square>,
    seed: u64,
    search: Option<Search<'a>>,
    rounds: u32,
    watch: Watch<'a>,
}

impl<'a> Hunt<'a> {
    fn new(puzzle: &'a Puzzle, theory: &Theory, seed: u64, watch: Watch<'a>) -> Result<Self, Stop> {
        let search = Search::new(puzzle, |_| true, seed, watch)?;
        Ok(Self {
            puzzle,
            start: theory.first_start(puzzle, watch)?,
            seed,
            search,
            rounds: 0,
            watch,
        })
    }

    /// Does a fixed amount of work.
    fn round(&mut self, record: &Record) -> Result<Verdict<Tour>, Stop> {
        let Self { puzzle, seed, rounds, watch, .. } = *self;
        let (Some(search), Some(start)) = (&mut self.search, self.start) else {
            return Ok(Verdict::Exhausted);
        };
        self.rounds = rounds.saturating_add(1);
        watch.report(u64::from(rounds) * STEPS_PER_ROUND);
        let is_decided = AtomicBool::new(false);
        let mut step = || {
            for _ in 0..STEPS_PER_ROUND {
                watch.check()?;
                let verdict = match search.step()? {
                    Verdict::Found(path) => {
                        Verdict::Found(Tour::along(puzzle, path.into_iter(), watch)?)
                    }
                    Verdict::Exhausted => Verdict::Exhausted,
                    Verdict::Undecided => continue,
                };
                is_decided.store(true, Relaxed);
                return Ok(verdict);
            }
            Ok(Verdict::Undecided)
        };
        // Most puzzles fall in the first round, sooner than another thread would wake.
        if !(1..=walk::ATTEMPTS).contains(&rounds) {
            return step();
        }
        let is_beaten = || is_decided.load(Relaxed);
        let walk = || walk::attempt(puzzle, start, seed, rounds - 1, &is_beaten, record, watch);
        // Nor is a small rectangle ever worth a second thread.
        let both =
            if puzzle.is_knight_rectangle() { (step(), walk()) } else { rayon::join(step, walk) };
        match both {
            (Ok(Verdict::Undecided) | Err(Stop::Time), Ok(Some(tour))) => Ok(Verdict::Found(tour)),
            (Ok(Verdict::Undecided), Err(stop)) => Err(stop),
            (verdict, _) => verdict,
        }
    }
}
