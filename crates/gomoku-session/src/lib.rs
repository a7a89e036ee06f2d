//! A game in progress, for any front end. It knows no terminal, thread, file or wording.
//!
//! A front end gives a [`Table`] the player's [`Action`]s. When the table has a [`Task`] for the
//! engine, the front end has a [`Thinker`] do it wherever it likes, and brings the [`Finding`]s
//! back. Both calls answer with the [`News`] to tell. The puzzles' [`Trainer`] works the same way.
//!
//! This crate is internal to Knightfive: any release may change its interface.

mod action;
mod annotate;
mod bench;
mod editor;
mod explorer;
mod proof_record;
mod puzzle;
mod reason;
mod refusal;
mod remark;
mod series;
mod session;
mod setup;
mod table;
mod task;
mod thinker;
mod what_if;

pub use action::{Action, Change, Edit, Edited, Mistake, News};
pub use annotate::annotate;
pub use bench::bench;
pub use editor::{Editor, turned};
pub use explorer::{Continuation, Explorer, Findings, Results, RuleFilter};
pub use proof_record::proof_record;
pub use puzzle::{
    Attempt, Card, Difficulty, Judgement, Progress, PuzzleAction, PuzzleFinding, PuzzleKind,
    PuzzleNews, PuzzleTask, Trainer, assess, built_in_puzzles, is_only_defence,
};
pub use reason::{Fault, ForcedWin, Merit, Shape};
pub use refusal::Refusal;
pub use remark::Remark;
pub use series::{Rematch, Series};
pub use session::{Notes, SavedError, Session, TreeMove};
pub use setup::{EngineSide, Setup, usual_clocks};
pub use table::Table;
pub use task::{Finding, Task, TaskKind};
pub use thinker::Thinker;
