//! What the page asks.

use super::tour::{TourChoice, TourKind, Viewport};
use serde::{Deserialize, Serialize};

use super::board::{Colour, Mark};
use super::game::Tab;

/// One that is not for the screen that is shown does nothing.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Open {
        route: String,
    },
    SetLanguage {
        language: Language,
    },
    /// The page is looked at again, so what it shows may have been changed elsewhere.
    Refresh,
    /// Ends the work that is under way.
    Stop,
    /// Starts the work that the host has refused.
    TryAgain,
    /// Opens the game in the file that comes with it.
    Import {
        name: String,
        options: ImportOptions,
    },
    /// Adds the file that comes with it to the explorer's games.
    Collect {
        name: String,
    },
    ClearCollection,
    Game {
        action: GameAction,
    },
    Editor {
        action: EditorAction,
    },
    Puzzle {
        action: PuzzleAction,
    },
    /// Changes the puzzle of a tour that is solved, watched or played.
    Shape {
        edit: ShapeEdit,
    },
    Tour {
        action: TourAction,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    Zh,
}

/// Each as it was typed. What is blank is left to the file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[derive(Default)]
#[serde(default)]
pub struct ImportOptions {
    pub rule: String,
    pub size: String,
    pub game: String,
    pub encoding: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameAction {
    SetTab {
        tab: Tab,
    },
    Play {
        at: u32,
    },
    Choose {
        choice: String,
    },
    Pass,
    /// The page is hidden or shown, or has seen the running clock reach zero.
    Clock {
        is_paused: bool,
    },
    Resign,
    OfferDraw,
    Undo,
    Redo,
    First,
    Back,
    Forward,
    Last,
    Branch {
        offset: i8,
    },
    Show {
        moves: Vec<u32>,
    },
    Promote,
    Delete,
    Comment {
        text: String,
    },
    Mark {
        at: u32,
        mark: Option<Mark>,
    },
    Hint,
    SwitchCoach,
    SwitchEvaluation,
    Deepen,
    Prove,
    /// Starts the review or, once it is there, goes on through its mistakes.
    Review,
    /// Looks through the collection again.
    Explore,
    Dismiss,
    Turn {
        turn: Turn,
    },
    Export {
        format: GameFormat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Quarter,
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameFormat {
    Sgf,
    Psq,
    Json,
    Txt,
    Png,
    Svg,
    Gif,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EditorAction {
    Put { at: u32, colour: Option<Colour> },
    SwitchTurn,
    Clear,
    Turn { turn: Turn },
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PuzzleAction {
    Play {
        at: u32,
    },
    Reveal,
    Next,
    /// Sets the puzzles of the file that comes with it.
    Load {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ShapeEdit {
    /// As they were typed.
    Board {
        size: String,
        leaper: String,
    },
    Closed {
        is_closed: bool,
    },
    Start {
        at: Option<u32>,
    },
    End {
        at: Option<u32>,
    },
    Paint {
        cells: Vec<u32>,
        is_hole: bool,
    },
    Kind {
        kind: TourKind,
    },
    Choice {
        choice: TourChoice,
    },
    /// Takes away the holes, the ends and the clues.
    Clear,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TourAction {
    Another,
    Count,
    CountClasses,
    /// Takes the board and the clues from the map that comes with it.
    OpenMap,
    /// Sets clues that leave one tour. The difficulty goes by its name.
    MakePuzzle {
        difficulty: String,
    },
    /// Hands over a picture of the board with its clues.
    Print,
    Survey {
        viewport: Viewport,
    },
    /// Looks up a step or a square, as it was typed.
    LookUp {
        text: String,
    },
    StepBack,
    Export {
        format: TourFormat,
    },
    /// Takes the watched searches on. The route keeps their place unless more steps are to follow.
    Advance {
        steps: u32,
        is_running: bool,
    },
    Restart,
    Move {
        at: u32,
    },
    Undo,
    Redo,
    CanFinish,
    Hint,
    Finish,
    /// Checks the printout that comes with it. A blank size or leaper is left to the printout.
    Verify {
        size: String,
        leaper: String,
        is_closed: bool,
    },
    /// Draws another of its tours.
    Pick {
        index: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TourFormat {
    Board,
    Tsv,
    Moves,
    Compass,
    Json,
    Png,
    Svg,
    Gif,
}
