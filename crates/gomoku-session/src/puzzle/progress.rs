//! How far the user has come with the puzzles, and its saved form.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::Card;
use crate::SavedError;

/// Raise this when old programs could no longer read the file, and keep reading the older ones.
const VERSION: u64 = 1;
const FIRST_RATING: i32 = 800;
/// The most that one puzzle moves the rating: far while it is a guess, and then less.
const EARLY_STEP: f64 = 120.0;
const LATE_STEP: f64 = 32.0;
const EARLY_PUZZLES: usize = 20;
/// A failed puzzle comes back after so many others, and once solved, after so many more.
const INTERVALS: [u32; 2] = [3, 20];

/// How a puzzle went.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The puzzle.
    pub card: Card,
    /// Whether it was solved with no wrong move and no look at the answer.
    pub is_solved: bool,
}

/// The user's rating, the puzzles seen, and those that are to come back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u64,
    rating: i32,
    tried: u32,
    solved: u32,
    /// By [`Card::key`].
    seen: BTreeSet<String>,
    waiting: Vec<Waiting>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Waiting {
    puzzle: Card,
    /// The count of tried puzzles from which it is due.
    due: u32,
    /// How often it has been solved since it was failed.
    successes: usize,
}

impl Default for Progress {
    fn default() -> Self {
        let (seen, waiting) = (BTreeSet::new(), Vec::new());
        Self { version: VERSION, rating: FIRST_RATING, tried: 0, solved: 0, seen, waiting }
    }
}

impl Progress {
    /// The progress that this or an earlier release saved as `text`.
    pub fn from_saved(text: &str) -> Result<Self, SavedError> {
        let file: serde_json::Value = serde_json::from_str(text)?;
        match file["version"].as_u64() {
            Some(version) if version > VERSION => Err(SavedError::TooNew(version)),
            _ => Ok(Self::deserialize(file)?),
        }
    }

    /// The saved form, as one line of JSON.
    pub fn to_saved(&self) -> String {
        serde_json::to_string(self).expect("all keys are strings") + "\n"
    }

    /// The user's rating, on the puzzles' scale.
    pub fn rating(&self) -> i32 {
        self.rating
    }

    /// The puzzles solved, and all that were tried.
    pub fn tally(&self) -> (u32, u32) {
        (self.solved, self.tried)
    }

    /// The failed puzzles and the user's own mistakes, which are to come back.
    pub fn waiting(&self) -> impl Iterator<Item = &Card> {
        self.waiting.iter().map(|waiting| &waiting.puzzle)
    }

    /// Counts `attempt`. Only the first at a puzzle moves the rating.
    pub fn record(&mut self, Attempt { card, is_solved }: &Attempt) {
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add((*is_solved).into());
        if self.seen.insert(card.key())
            && let Some(difficulty) = card.difficulty
        {
            let gap = f64::from(difficulty.rating) - f64::from(self.rating);
            let expected = 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
            let step = if self.seen.len() <= EARLY_PUZZLES { EARLY_STEP } else { LATE_STEP };
            let change = step * (f64::from(u8::from(*is_solved)) - expected);
            self.rating = self.rating.saturating_add(change.round() as i32);
        }
        let successes = match self.remove(card) {
            _ if !is_solved => 0,
            Some(earlier) => earlier.saturating_add(1),
            None => return,
        };
        if let Some(&interval) = INTERVALS.get(successes) {
            self.wait(card.clone(), interval, successes);
        }
    }

    /// Adds mistakes from a game, spread among the next puzzles. Each is taken once.
    pub fn add_mistakes(&mut self, cards: &[Card]) {
        let mut positions: HashSet<_> = self.waiting().map(|card| &card.position).collect();
        let new = Vec::from_iter(
            cards.iter().filter(|&card| !self.has_seen(card) && positions.insert(&card.position)),
        );
        for (card, interval) in new.into_iter().zip((0..).step_by(2)) {
            self.wait(card.clone(), interval, 0);
        }
    }

    /// Stops `card` from coming back, and gives its successes.
    pub fn remove(&mut self, card: &Card) -> Option<usize> {
        let place = self.waiting().position(|other| other.position == card.position)?;
        Some(self.waiting.remove(place).successes)
    }

    pub(super) fn has_seen(&self, card: &Card) -> bool {
        self.seen.contains(&card.key())
    }

    pub(super) fn due(&self) -> impl Iterator<Item = &Card> {
        self.waiting.iter().filter(|it| it.due <= self.tried).map(|waiting| &waiting.puzzle)
    }

    /// Those that have not been solved since they were failed, due or not.
    pub(super) fn unsolved(&self) -> impl Iterator<Item = &Card> {
        self.waiting.iter().filter(|it| it.successes == 0).map(|waiting| &waiting.puzzle)
    }

    fn wait(&mut self, puzzle: Card, interval: u32, successes: usize) {
        self.waiting.push(Waiting { puzzle, due: self.tried.saturating_add(interval), successes });
    }
}
