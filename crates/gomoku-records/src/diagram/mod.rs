//! A board drawn in characters, by Knightfive or another program, among any other text.

mod find;
mod line;
mod read;

pub use find::has_diagram;
pub use read::read;
