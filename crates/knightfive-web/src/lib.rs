//! Knightfive's page, and the server that gives it to a browser on the same machine. Each page
//! that connects gets a [`knightfive_app::App`] of its own.
//!
//! This crate, its routes and its messages are internal to Knightfive: any release may change them.

mod disk;
mod gate;
mod launch;
mod page;
mod server;
mod socket;
mod workers;

pub use gate::Secret;
pub use server::Server;
