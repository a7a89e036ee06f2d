//! The screens that have one Gomoku board.

use serde::{Deserialize, Serialize};

use super::board::{Board, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    Play,
    Analyse,
    Review,
    Explore,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    /// What Black and White have left.
    pub milliseconds: [f64; 2],
    pub running: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    pub tab: Tab,
    pub board: Board,
    /// The rule and the size.
    pub setting: String,
    /// The names of Black and White.
    pub players: [String; 2],
    pub status: String,
    /// The last move and the status, for a screen reader.
    pub announcement: String,
    /// What to do in an opening or a proof, or the result that a record claims.
    pub guide: Option<String>,
    pub threats: String,
    /// What has gone wrong with saving.
    pub trouble: Option<String>,
    /// The names of the steps that the opening has on offer, each with its label.
    pub choices: Vec<(String, String)>,
    pub can_pass: bool,
    pub can_offer_draw: bool,
    pub clock: Option<Clock>,
    pub tree: Vec<TreeMove>,
    /// The moves to the position that is shown.
    pub moves: Vec<u32>,
    pub comment: String,
    pub has_computer: bool,
    pub has_coach: bool,
    pub has_ahead: bool,
    pub is_over: bool,
    pub is_looking_back: bool,
    pub is_in_variation: bool,
    pub is_walking: bool,
    /// The position that is shown, as the query of a route.
    pub query: String,
    pub rematch: Option<Rematch>,
    /// None while the engine is switched off.
    pub evaluation: Option<Evaluation>,
    pub review: Option<ReviewView>,
    pub explorer: Option<ExplorerView>,
}

/// As [`gomoku_session::TreeMove`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeMove {
    pub parent: Option<usize>,
    pub number: usize,
    pub depth: usize,
    pub is_fork: bool,
    pub colour: Colour,
    pub at: u32,
    pub is_current: bool,
    pub has_comment: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rematch {
    pub score: String,
    pub route: String,
    /// The same at a level that may suit better.
    pub suggested: Option<(u8, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evaluation {
    /// Black's expected result, from 0 to 1, once there is one.
    pub black_chance: Option<f64>,
    pub outlook: String,
    pub depth: Option<u32>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    /// Short enough for a point of the board.
    pub label: String,
    pub outlook: String,
    pub moves: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    /// The moves of the game's own line.
    pub line: Vec<u32>,
    /// Those that have been judged, which are the last.
    pub judged: Vec<JudgedMove>,
    pub is_done: bool,
    pub summary: Option<String>,
    pub has_begun_retrying: bool,
    /// What is asked, while a mistake is retried.
    pub retry: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JudgedMove {
    pub number: usize,
    pub colour: Colour,
    pub verdict: Verdict,
    pub black_chance: f64,
    /// Why it is an error, and what was better.
    pub reason: Option<String>,
    pub better: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Best,
    Good,
    Mistake,
    Blunder,
    MissedWin,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[derive(Default)]
pub struct ExplorerView {
    /// The files that have been opened. With none, the user's own games are explored.
    pub files: usize,
    pub player: String,
    pub is_ready: bool,
    /// All the games, and those that reach the position.
    pub collected: usize,
    pub reaching: usize,
    /// What was left out, and why.
    pub remarks: Vec<String>,
    pub next: Vec<Continuation>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Continuation {
    pub at: u32,
    pub games: usize,
    pub black_wins: usize,
    pub draws: usize,
    pub white_wins: usize,
    pub players: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorView {
    pub board: Board,
    pub rule: String,
    /// The position as the query of a route.
    pub query: String,
    /// Why no game can start from it.
    pub obstacle: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleView {
    pub board: Board,
    pub set: PuzzleSet,
    /// None while there is no puzzle.
    pub posed: Option<Posed>,
    pub rating: i32,
    pub solved: u32,
    pub tried: u32,
    pub waiting: usize,
    pub trouble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleSet {
    All,
    Freestyle,
    Renju,
    Mistakes,
    File,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Posed {
    pub name: String,
    pub question: String,
    pub setting: String,
    pub rating: String,
    pub is_solved: bool,
    /// Its start as the query of a route.
    pub query: String,
}
