//! The host of the static site: the app in a Web Worker. `site/worker.js` calls [`bindings`], and
//! `cargo xtask site` builds both.
//!
//! This crate is internal to Knightfive: any release may change its interface.

mod backup;
pub mod bindings;
mod library;
