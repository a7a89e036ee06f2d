//! The app behind Knightfive's page: typed requests in, typed events out. It knows no HTTP, thread
//! or file.
//!
//! A host gives an [`App`] a [`Storage`], hands it each [`Request`](message::Request), and sends the
//! page its [`Event`]s. Long work comes out as a [`Job`], which the host runs wherever it likes,
//! bringing the [`Finding`]s back.
//!
//! Each view carries a route, from which the app can build that view again. That is all that a
//! reload, the Back button or a restarted host needs.
//!
//! This crate and its messages are internal to Knightfive: any release may change them.

mod app;
mod collection;
mod desk;
#[cfg(test)]
mod generated;
mod gomoku;
mod job;
pub mod limits;
pub mod message;
mod route;
mod screen;
mod storage;
mod tour;

pub use app::App;
pub use job::{Finding, Job, Workshop};
pub use message::Event;
pub use storage::{Kept, Saved, Storage, StoredGame};
