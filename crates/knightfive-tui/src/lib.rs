//! The full screens. They turn keys and clicks into actions and draw the result, and hold no rule.
//!
//! This crate is internal to Knightfive: any release may change its interface.

#![allow(missing_docs)]

pub mod gomoku;
pub mod screen;
pub mod tour;
