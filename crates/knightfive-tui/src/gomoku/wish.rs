//! Where a screen that covers the table wants to go.

use gomoku_session::{Editor, Series};

use super::play::Sitting;

pub enum Wish {
    /// A game, after those of this series.
    Play(Box<Sitting>, Series),
    /// A game from a position that has been set up, which is saved before its first move.
    PlayFrom(Box<Sitting>),
    SetUp(Editor),
    Puzzles,
    Back,
    Quit,
}
