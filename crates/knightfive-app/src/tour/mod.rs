//! The screens of tours.

mod board;
mod export;
pub mod giant;
pub mod learn;
pub mod play;
mod reason;
pub mod search;
mod setup;
pub mod solve;
pub mod verify;
