//! What the page is told.

use serde::{Deserialize, Serialize};

use super::game::{EditorView, GameView, PuzzleView};
use super::lobby::{GamesView, HomeView};
use super::tour::{GiantView, LearnView, SolveView, TourPlayView, VerifyView};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    View {
        view: Box<View>,
    },
    /// A file for the user to keep.
    File {
        name: String,
        #[serde(skip)]
        bytes: Vec<u8>,
    },
}

impl Event {
    /// The message on the wire.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut message = serde_json::to_vec(self).expect("all keys are strings");
        message.push(b'\n');
        if let Self::File { bytes, .. } = self {
            message.extend(bytes);
        }
        message
    }
}

/// All that the page shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// How many requests it answers. With fewer than were sent, another view is on its way.
    pub answered: u32,
    pub route: String,
    /// It rises when the app has gone to a new place, from which Back should lead here.
    pub place: u32,
    pub notice: Option<Notice>,
    pub work: Option<Work>,
    pub screen: ScreenView,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ScreenView {
    Home(HomeView),
    Games(GamesView),
    Game(Box<GameView>),
    Editor(EditorView),
    Puzzle(PuzzleView),
    Solve(SolveView),
    Learn(LearnView),
    TourPlay(TourPlayView),
    Verify(VerifyView),
    Giant(GiantView),
    /// The route leads nowhere, and the notice says why.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub(crate) fn says(self, text: String) -> Notice {
        Notice { tone: self, text }
    }
}

/// The job that is under way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Work {
    pub kind: WorkKind,
    /// How much is done, from 0 to 1, if that is known.
    pub share: Option<f64>,
    /// The host has not let it run.
    pub is_refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WorkKind {
    Move,
    Hint,
    Evaluate,
    Prove,
    Review,
    Judge,
    Explore,
    Solve,
    Count,
    Export,
    Verify,
}
