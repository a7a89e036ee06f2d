//! A session's saved form: the JSON of `gomoku show`, so that it opens as a record too, plus the
//! session itself.

use std::sync::Arc;

use board_core::text::excerpt;
use board_core::{JSON_SCHEMA, Size, SizeError, SquareError};
use gomoku_engine::Level;
use gomoku_records::State;
use gomoku_rules::{NamedOpening, Opening, PlayError, Position, Rule, SetupError, Step, Stone};
use serde::{Deserialize, Serialize};

use super::Session;
use super::clock::Clocks;
use super::tree::Tree;
use crate::{EngineSide, Setup};

/// Raise this when old programs could no longer read the file, and keep reading the older ones.
const VERSION: u32 = 3;
/// Version 3 adds only the step `draw`, so a game without it is saved as version 2.
const SECOND_VERSION: u32 = 2;
/// A game with no clock, and with a free opening or Swap2, is saved so that those can still read it.
const FIRST_VERSION: u32 = 1;

/// Why a saved session cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum SavedError {
    /// It is not JSON with the fields of a session.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// A later release wrote it.
    #[error("it has version {0}, and needs a newer Knightfive")]
    TooNew(u64),
    /// A field holds something that it cannot.
    #[error("'{text}' is no valid {field}")]
    Value {
        /// The field's name.
        field: &'static str,
        /// What it holds, cut short and safe to print.
        text: String,
    },
    /// The size is none.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A point is not on the board.
    #[error(transparent)]
    Point(#[from] SquareError),
    /// The start is no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A step is against the rules.
    #[error(transparent)]
    Illegal(#[from] PlayError),
}

#[derive(Serialize)]
struct File {
    schema: u32,
    #[serde(flatten)]
    state: State,
    session: Saved,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    size: String,
    rule: String,
    black: Vec<String>,
    white: Vec<String>,
    white_starts: bool,
    opening: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    named_opening: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<SavedClock>,
    engine: Option<EngineSide>,
    level: Option<u8>,
    /// A string, since many JSON tools round large numbers.
    seed: String,
    steps: Vec<String>,
    undone: Vec<String>,
    #[serde(default)]
    coach: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<SavedSource>,
}

#[derive(Serialize, Deserialize)]
struct SavedClock {
    control: String,
    #[serde(flatten)]
    clocks: Clocks,
}

#[derive(Serialize, Deserialize)]
struct SavedSource {
    sgf: String,
    opened_midway: bool,
}

impl Session {
    /// The saved form, as one line of JSON.
    pub fn to_saved(&self) -> String {
        let Setup { start, opening, named_opening, clock, engine, level, has_coach, seed } =
            self.setup();
        let size = start.size();
        let stones = |stone| start.stones(stone).map(|point| size.square_name(point)).collect();
        let words = |steps: &[Step]| steps.iter().map(|step| step.name(size)).collect();
        let is_plain = clock.is_none() && matches!(opening, Opening::Free | Opening::Swap2);
        let saved = Saved {
            version: match (self.whole().contains(&Step::Draw), is_plain) {
                (true, _) => VERSION,
                (false, true) => FIRST_VERSION,
                (false, false) => SECOND_VERSION,
            },
            size: size.to_string(),
            rule: start.rule().name().to_owned(),
            black: stones(Stone::Black),
            white: stones(Stone::White),
            white_starts: start.to_move() == Stone::White,
            opening: opening.name().to_owned(),
            named_opening: named_opening.map(|it| it.code().to_owned()),
            clock: clock
                .map(|it| SavedClock { control: it.to_string(), clocks: self.clocks.clone() }),
            engine: *engine,
            level: Some(level.number()),
            seed: seed.to_string(),
            steps: words(self.played.steps()),
            undone: words(&self.undone),
            coach: *has_coach,
            date: self.date.clone(),
            source: self.tree.as_ref().map(|tree| SavedSource {
                sgf: tree.sgf.clone(),
                opened_midway: tree.is_opened_midway,
            }),
        };
        let file =
            File { schema: JSON_SCHEMA, state: self.state_of(self.played()), session: saved };
        serde_json::to_string(&file).expect("all keys are strings") + "\n"
    }

    /// The session that this or an earlier release saved as `text`.
    pub fn from_saved(text: &str) -> Result<Self, SavedError> {
        let file: serde_json::Value = serde_json::from_str(text)?;
        let version = file["session"]["version"].as_u64().unwrap_or(0);
        if version > VERSION.into() {
            return Err(SavedError::TooNew(version));
        }
        let saved = Saved::deserialize(&file["session"])?;
        let setup = saved.setup()?;
        setup.opening.check(&setup.start)?;
        let step = |name: &String| Step::named(name, setup.start.size());
        let history =
            saved.steps.iter().chain(&saved.undone).map(step).collect::<Result<_, _>>()?;
        let session = Self::replay(setup, history, saved.steps.len())?;
        let tree = saved.source.and_then(|kept| Tree::from_sgf(kept.sgf, kept.opened_midway));
        let clocks = saved.clock.map(|it| it.clocks).unwrap_or_default();
        Ok(Self { tree: tree.map(Arc::new), date: saved.date, clocks, ..session })
    }
}

impl Saved {
    fn setup(&self) -> Result<Setup, SavedError> {
        let bad = |field, text: &String| SavedError::Value { field, text: excerpt(text) };
        let size: Size = self.size.parse()?;
        let rule = Rule::named(&self.rule).ok_or_else(|| bad("rule", &self.rule))?;
        let mut stones = Vec::new();
        for (names, stone) in [(&self.black, Stone::Black), (&self.white, Stone::White)] {
            for name in names {
                stones.push((size.parse_square(name)?, stone));
            }
        }
        let to_move = if self.white_starts { Stone::White } else { Stone::Black };
        Ok(Setup {
            start: Position::new(size, rule)?.with_stones(stones, to_move)?,
            opening: Opening::named(&self.opening).ok_or_else(|| bad("opening", &self.opening))?,
            named_opening: self.named_opening.as_deref().and_then(NamedOpening::named),
            clock: self
                .clock
                .as_ref()
                .map(|it| it.control.parse().map_err(|_| bad("clock", &it.control)))
                .transpose()?,
            engine: self.engine,
            level: self.level.and_then(Level::new).unwrap_or_default(),
            has_coach: self.coach,
            seed: self.seed.parse().map_err(|_| bad("seed", &self.seed))?,
        })
    }
}
