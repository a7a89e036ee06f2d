//! A game of `tour play` as one line of JSON, from which it can be taken up again.

use std::io::{self, Read, Write};

use board_core::text::printable;
use board_core::{JSON_SCHEMA, Size, Square};
use knight_tour::{
    Action, Attempt, Game, IllegalMove, Leaper, Outlook, Puzzle, PuzzleError, Reply,
};
use serde::{Deserialize, Serialize};

use crate::json::{BoardFields, holes_field, pair, write_line};
use crate::map::shape_without;
use crate::unknown_key::{BoardSummary, UnknownKey};

/// Enough for the largest game, with a number on each line.
pub const MAX_MEGABYTES: u64 = 100;
/// The parser quotes what it found, however long.
const MAX_CAUSE_CHARS: usize = 200;
/// The fields that [`write()`] derives from the others, and that [`read`] therefore ignores.
const DERIVED_FIELDS: [&str; 5] = ["status", "finishable", "go_back", "cut_off", "closed"];

type Pair = [u32; 2];

/// Why a file holds no game. It prints as a clause about that file.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GameError {
    #[error("it is not a saved tour game of at most {MAX_MEGABYTES} MB: {0}")]
    Malformed(String),
    #[error("it has schema {0}, and needs a newer Knightfive")]
    TooNew(u32),
    #[error(
        "its rows, cols, holes and leaper make no board of at most {} squares",
        Attempt::MAX_AREA
    )]
    Board,
    #[error(transparent)]
    Key(#[from] UnknownKey),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("at step {step}, {},{} {fault}", square[0], square[1])]
    Move { step: usize, square: Pair, fault: IllegalMove },
}

/// What the tour must be.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Conditions {
    start: Option<Pair>,
    end: Option<Pair>,
    closed: bool,
    clues: Vec<(u32, Pair)>,
}

#[derive(Serialize)]
struct Written {
    schema: u32,
    #[serde(flatten)]
    board: BoardFields,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    finishable: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    go_back: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conditions: Option<Conditions>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<Pair>,
    squares: Vec<Pair>,
}

#[derive(Deserialize)]
struct Saved {
    schema: u32,
    rows: u32,
    cols: u32,
    leaper: Option<Pair>,
    #[serde(default)]
    conditions: Conditions,
    #[serde(default)]
    holes: Vec<Pair>,
    squares: Vec<Pair>,
    #[serde(flatten)]
    other_fields: serde_json::Map<String, serde_json::Value>,
}

/// Writes where a game stands.
pub fn write(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    let (attempt, puzzle) = (game.attempt(), game.attempt().puzzle());
    let conditions = Conditions {
        start: puzzle.start().map(pair),
        end: puzzle.end().map(pair),
        closed: puzzle.is_closed(),
        clues: puzzle.clues().map(|(step, square)| (step, pair(square))).collect(),
    };
    let fields = Written {
        schema: JSON_SCHEMA,
        board: BoardFields::of(puzzle),
        status: if attempt.is_complete() {
            "complete"
        } else if attempt.is_stuck() {
            "stuck"
        } else {
            "unfinished"
        },
        finishable: game.outlook().map(|outlook| match outlook {
            Outlook::Finishable(_) => "yes",
            Outlook::Doomed(_) => "no",
            Outlook::Unknown(_) => "gave-up",
        }),
        go_back: game.retreat().and_then(|retreat| retreat.moves),
        cut_off: game.retreat().and_then(|retreat| retreat.cut_off).map(pair),
        closed: attempt.is_complete().then(|| attempt.is_closed()),
        conditions: (conditions != Conditions::default()).then_some(conditions),
        holes: holes_field(puzzle),
        squares: attempt.path().iter().copied().map(pair).collect(),
    };
    write_line(out, &fields)
}

/// Reads what [`write()`] wrote, and plays its moves again, so that they can be taken back.
pub fn read(source: &mut dyn Read) -> Result<Game, GameError> {
    replay(&parse(source)?)
}

/// Whether `text` is a saved game of which nothing is lost if `game` replaces it.
pub fn is_continued_by(mut text: &[u8], game: &Game) -> bool {
    let Ok(saved) = parse(&mut text) else { return false };
    let is_prefix = |old: Game| {
        let (old, new) = (old.attempt(), game.attempt());
        old.puzzle() == new.puzzle() && new.path().starts_with(old.path())
    };
    saved.other_fields.keys().all(|key| DERIVED_FIELDS.contains(&key.as_str()))
        && replay(&saved).is_ok_and(is_prefix)
}

fn parse(source: &mut dyn Read) -> Result<Saved, GameError> {
    let text = io::BufReader::new(source.take(MAX_MEGABYTES * 1_000_000));
    let malformed = |error: serde_json::Error| {
        GameError::Malformed(printable(&String::from_iter(
            error.to_string().chars().take(MAX_CAUSE_CHARS),
        )))
    };
    serde_json::from_reader(text).map_err(malformed)
}

fn replay(saved: &Saved) -> Result<Game, GameError> {
    if saved.schema > JSON_SCHEMA {
        return Err(GameError::TooNew(saved.schema));
    }
    let Conditions { start, end, closed, clues } = &saved.conditions;
    let mut puzzle = saved.board().ok_or(GameError::Board)?.closed(*closed);
    saved.check_unknown_keys(puzzle.size())?;
    if let Some(start) = *start {
        puzzle = puzzle.starting_at(square(start))?;
    }
    if let Some(end) = *end {
        puzzle = puzzle.ending_at(square(end))?;
    }
    let puzzle = puzzle.with_clues(clues.iter().map(|&(step, at)| (step, square(at))))?;
    let mut game = Game::new(Attempt::new(&puzzle).ok_or(GameError::Board)?);
    for (&at, step) in saved.squares.iter().zip(1..) {
        let is_given = step == 1 && game.attempt().head() == Some(square(at));
        if !is_given && let Reply::Illegal(_, fault) = game.act(Action::Move(square(at))) {
            return Err(GameError::Move { step, square: at, fault });
        }
    }
    Ok(game)
}

/// A number that is out of range gives a square of no board.
fn square(pair: Pair) -> Square {
    let [row, col] = pair.map(|number| number.wrapping_sub(1).min(Size::MAX_SIDE));
    Square::new(row, col)
}

impl Saved {
    fn check_unknown_keys(&self, size: Size) -> Result<(), UnknownKey> {
        let (hole_count, has_leaper) = (self.holes.len() as u64, self.leaper.is_some());
        let board = BoardSummary { size: Some(size), hole_count, has_leaper };
        let conflict = self.other_fields.iter().find_map(|(name, value)| {
            UnknownKey::classify(name).filter(|key| key.contradicts(value, &board))
        });
        conflict.map_or(Ok(()), Err)
    }

    fn board(&self) -> Option<Puzzle> {
        let size =
            Size::new(self.rows, self.cols).filter(|size| size.area() <= Attempt::MAX_AREA)?;
        let shape = shape_without(size, self.holes.iter().map(|&hole| Some(square(hole))))?;
        let leaper =
            self.leaper.map_or(Some(Leaper::KNIGHT), |[a, b]| format!("{a},{b}").parse().ok())?;
        Some(Puzzle::on(shape).for_leaper(leaper))
    }
}
