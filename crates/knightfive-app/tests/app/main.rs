//! The app as a page would use it, with no browser, thread or file.

mod any_input;
mod games;
mod page;
mod puzzles;
mod study;
mod tours;
