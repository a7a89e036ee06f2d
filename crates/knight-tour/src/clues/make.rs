//! Making a puzzle: from a whole tour, clues are dropped while no second solution appears.

use fastrand::Rng;
use rayon::prelude::*;

use super::search;
use crate::exact::Verdict;
use crate::shuffle::shuffle;
use crate::watch::{Stop, Watch};
use crate::{Method, Outcome, Puzzle, PuzzleError, Report, Solver, Tour};

/// So many puzzles are made, and ranked by the guesses that solving them takes.
const CANDIDATES: u64 = 16;
/// A puzzle is dropped if the test of one clue takes more guesses. If all are, this grows.
const FIRST_PATIENCE: u64 = 20_000;

/// How much guessing a puzzle takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// The least of several.
    Easy,
    /// Their median.
    #[default]
    Medium,
    /// The most.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// Its name in options and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Solver<'_> {
    /// The most cells of a board for [`Solver::make_puzzle`].
    const MAX_MADE_AREA: u64 = 128;

    /// Clues that leave one tour of the board, none of which can be spared. That tour solves `puzzle`,
    /// but the clues need none of its conditions. The inner error says why there is none.
    pub fn make_puzzle(
        &self,
        puzzle: &Puzzle,
        difficulty: Difficulty,
    ) -> Result<Result<Puzzle, Outcome>, PuzzleError> {
        puzzle.check_area(Self::MAX_MADE_AREA)?;
        let (watch, mut rng) = (self.watch(), Rng::with_seed(self.seed));
        let tour = match self.method(Method::Auto).solve(puzzle)?.outcome {
            Outcome::Found(tour) => tour,
            other => return Ok(Err(other)),
        };
        // A tour from the corner would give its first step away.
        let start = tour
            .squares()
            .step_by(2)
            .nth(rng.u64(..puzzle.square_count().div_ceil(2)) as usize)
            .filter(|_| puzzle.start().is_none());
        let moved = start
            .map(|start| puzzle.with_start(start))
            .filter(|moved| moved.check_conditions().is_ok());
        let tour = match moved.map(|moved| self.method(Method::Auto).solve(&moved)).transpose()? {
            Some(Report { outcome: Outcome::Found(other), .. }) => other,
            _ => tour,
        };
        let mut patience = FIRST_PATIENCE;
        loop {
            let seeds = Vec::from_iter((0..CANDIDATES).map(|_| rng.u64(..)));
            let made: Vec<_> = seeds
                .into_par_iter()
                .map(|seed| thinned(puzzle, &tour, patience, difficulty, seed, watch))
                .collect();
            let stop = made.iter().find_map(|made| made.as_ref().err().copied());
            let mut made = Vec::from_iter(made.into_iter().flatten().flatten());
            made.sort_by_key(|made| made.0);
            let last = made.len().saturating_sub(1);
            let place = match difficulty {
                Difficulty::Easy => 0,
                Difficulty::Medium => last / 2,
                Difficulty::Hard => last,
            };
            match (made.into_iter().nth(place), stop) {
                (Some((_, puzzle)), _) => return Ok(Ok(puzzle)),
                (None, Some(stop)) => return Ok(Err(stop.into())),
                (None, None) => patience = patience.saturating_mul(4),
            }
        }
    }
}

/// A puzzle that `tour` solves, and the guesses that it takes to solve it and rule all else out.
fn thinned(
    puzzle: &Puzzle,
    tour: &Tour,
    patience: u64,
    difficulty: Difficulty,
    seed: u64,
    watch: Watch,
) -> Result<Option<(u64, Puzzle)>, Stop> {
    let with = |clues: &[_]| {
        puzzle.bare().with_clues(clues.iter().copied()).expect("these are steps of a tour")
    };
    let mut clues = Vec::from_iter((1..).zip(tour.squares()));
    let mut order = clues.clone();
    shuffle(&mut order, &mut Rng::with_seed(seed));
    if difficulty != Difficulty::Hard {
        // Clues that are tried last tend to stay, and evenly spread ones leave no long gap.
        order.sort_by_key(|clue| clue.0 % 4 == 1 + (seed % 3) as u32);
    }
    for clue in order {
        let others = Vec::from_iter(clues.iter().copied().filter(|&other| other != clue));
        // Any second solution must differ at this clue.
        match search::begin(&with(&others), Some(clue), seed).advance(patience, watch)? {
            Verdict::Exhausted => clues = others,
            Verdict::Found(_) => {}
            Verdict::Undecided => return Ok(None),
        }
    }
    let mut search = search::begin(&with(&clues), None, 0);
    while matches!(search.advance(u64::MAX, watch)?, Verdict::Found(_)) {}
    Ok(Some((search.guesses(), with(&clues))))
}
