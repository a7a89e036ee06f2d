//! What crosses between the page and the app. The page's types are generated from these.
//!
//! A point or a square is its place in reading order, from 0. On the wire a message is one line of
//! JSON, and after it the bytes of any file that goes with it.

#![allow(missing_docs, reason = "fields are documented where their names leave a doubt")]

mod board;
mod event;
mod game;
mod lobby;
mod request;
mod tour;

pub use board::*;
pub use event::*;
pub use game::*;
pub use lobby::*;
pub use request::*;
pub use tour::*;
