//! The screens of tours.

use serde::{Deserialize, Serialize};

use super::event::Notice;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[derive(Default)]
pub struct TourBoard {
    pub rows: u32,
    pub cols: u32,
    pub holes: Vec<u32>,
    /// The ends that are asked for.
    pub start: Option<u32>,
    pub end: Option<u32>,
    /// The first square of the path, and a digit for each move: its place in `jumps`.
    pub first: Option<u32>,
    pub digits: String,
    /// Rows down, and columns to the right.
    pub jumps: [[i32; 2]; 8],
    pub is_closed: bool,
    /// Where the piece can go, and the exits from there.
    pub choices: Vec<(u32, usize)>,
    pub hint: Option<u32>,
    /// The squares that are at fault, the moves that show it, and a region that is spoken of.
    pub faulty: Vec<u32>,
    pub links: Vec<[u32; 2]>,
    pub shaded: Vec<u32>,
    /// The given steps: each cell, and its step.
    pub clues: Vec<(u32, u32)>,
    /// What the tour turns about and what mirrors it, in squares down and right from the corner.
    pub pivot: Option<[f32; 2]>,
    pub axes: Vec<[[f32; 2]; 2]>,
}

/// What is looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TourKind {
    #[default]
    Any,
    HalfTurn,
    QuarterTurn,
    Mirror,
    FewTurns,
    FewCrossings,
    Longest,
}

/// Which of the tours of that kind is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TourChoice {
    #[default]
    Quick,
    Listed,
    Uniform,
}

/// A puzzle as its form shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TourForm {
    pub leaper: String,
    pub is_closed: bool,
    /// The puzzle as the query of a route, and the same unless it is too large to be watched.
    pub query: String,
    pub watched_query: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolveView {
    pub form: TourForm,
    pub board: TourBoard,
    pub result: Option<Notice>,
    pub is_found: bool,
    pub count: Option<Notice>,
    pub kind: TourKind,
    /// None for a kind that has one answer.
    pub choice: Option<TourChoice>,
    /// More about the tour.
    pub details: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LearnView {
    pub form: TourForm,
    pub lanes: Vec<Lane>,
    pub is_over: bool,
}

/// One search that is watched.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lane {
    pub method: String,
    pub name: String,
    pub summary: String,
    pub board: TourBoard,
    pub calls: u64,
    pub dead_ends: u64,
    pub deepest: usize,
    pub result: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TourPlayView {
    pub form: TourForm,
    pub board: TourBoard,
    pub situation: Notice,
    pub squares: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerifyView {
    /// False until a printout has been given.
    pub has_printout: bool,
    pub verdicts: Vec<TourVerdict>,
    pub picked: usize,
    pub board: Option<TourBoard>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TourVerdict {
    pub verdict: Notice,
    pub reading: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GiantView {
    pub rows: u32,
    pub cols: u32,
    pub is_closed: bool,
    pub result: Notice,
    pub jumps: [[i32; 2]; 8],
    /// The part that was last asked for.
    pub tiles: Option<Tiles>,
    /// The row and the column of the square that was looked up.
    pub found: Option<[u32; 2]>,
}

/// `rows` by `cols` tiles of `side` by `side` squares, from the square at `row` and `col`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Viewport {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
    pub side: u32,
}

/// Each list has the tiles in reading order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tiles {
    pub viewport: Viewport,
    /// How far along the tour each is, from 0 to 255.
    pub shares: Vec<u8>,
    /// If tiles are squares: the place in `jumps` of the move from each, or `.` if it leaves the viewport.
    pub digits: String,
    /// If they are also few: their steps, which are too large for the page's numbers.
    pub steps: Vec<String>,
}
