//! The chores that make the Gomoku engine stronger.

mod margins;
pub mod round;
pub mod self_play;
pub mod trial;
pub mod tune;
