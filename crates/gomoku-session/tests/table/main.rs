//! Whole games at the table, with no terminal, thread or file.

mod coach;
mod draw;
mod openings;
mod play;
mod proof;
mod room;
mod tree;
