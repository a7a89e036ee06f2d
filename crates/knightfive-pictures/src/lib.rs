//! A tour or a game as a [`board_draw::Scene`]. It opens no file and holds no wording.
//!
//! This crate is internal to Knightfive: any release may change its interface.

pub mod gomoku;
mod stars;
pub mod tour;

pub use stars::is_star_point;
