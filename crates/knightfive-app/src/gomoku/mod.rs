//! The screens of Gomoku.

pub mod editing;
mod exploring;
mod export;
mod import;
pub mod lobby;
pub mod puzzles;
mod reviewing;
mod start;
pub mod study;

pub use import::import;
