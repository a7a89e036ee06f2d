//! Puzzles in which some steps are given.

mod make;
mod search;
mod set;

use std::collections::HashSet;

use board_core::Square;

use crate::exact::Verdict;
use crate::list::Take;
use crate::watch::{Stop, Watch};
use crate::{Outcome, Puzzle, Reason, Tour};
pub use make::Difficulty;

/// The guesses before the first restart. Each later try has more, so that one is complete.
const FIRST_GUESSES: u64 = 200;

pub(crate) fn solve(puzzle: &Puzzle, seed: u64, watch: Watch) -> Outcome {
    if let Some(reason) = objection(puzzle) {
        return Outcome::Impossible(reason);
    }
    // One search goes on to the end, since a restart throws away the work towards a no.
    let mut steady = search::begin(puzzle, None, seed);
    let (mut guesses, mut rng) =
        (FIRST_GUESSES + puzzle.square_count(), fastrand::Rng::with_seed(seed));
    loop {
        for search in [&mut steady, &mut search::begin(puzzle, None, rng.u64(..))] {
            match search.advance(guesses, watch) {
                Ok(Verdict::Found(path)) => return Outcome::Found(checked(puzzle, &path)),
                Ok(Verdict::Exhausted) => return Outcome::Impossible(Reason::Exhausted),
                Ok(Verdict::Undecided) => {}
                Err(stop) => return stop.into(),
            }
        }
        guesses += guesses / 16;
    }
}

pub(crate) fn each(puzzle: &Puzzle, watch: Watch, take: Take) -> Result<(), Stop> {
    let mut search = search::begin(puzzle, None, 0);
    while let Verdict::Found(path) = search.advance(u64::MAX, watch)?
        && take(checked(puzzle, &path)).is_continue()
    {}
    Ok(())
}

fn checked(puzzle: &Puzzle, path: &[Square]) -> Tour {
    Tour::from_squares(puzzle, path)
        .expect("each step has a square of its own, a move from the last")
}

/// Two clues in a row that no path joins in time.
fn objection(puzzle: &Puzzle) -> Option<Reason> {
    puzzle.clues().zip(puzzle.clues().skip(1)).find_map(|((earlier, from), (later, to))| {
        let (steps, squares, leaper) = ([earlier, later], [from, to], puzzle.leaper());
        if (leaper.colour(from) == leaper.colour(to)) != (later - earlier).is_multiple_of(2) {
            return Some(Reason::ClueColours { steps, squares });
        }
        let onward = |reached: HashSet<_>, _| {
            reached.iter().flat_map(|&square| puzzle.neighbours(square)).collect()
        };
        (!(earlier..later).fold(HashSet::from([from]), onward).contains(&to))
            .then_some(Reason::CluesApart { steps, squares })
    })
}
