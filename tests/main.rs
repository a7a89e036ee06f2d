//! End-to-end tests: they run the real binaries, as a user would.

#[cfg(unix)]
mod arena;
#[cfg(unix)]
mod file_safety;
mod gomoku_advice;
mod gomoku_analysis;
mod gomoku_engine;
mod gomoku_library;
#[cfg(unix)]
mod gomoku_match;
mod gomoku_openings;
mod gomoku_play;
mod gomoku_puzzles;
mod gomoku_records;
mod gomoku_saving;
mod gomoku_solve;
#[cfg(unix)]
mod gomoku_tournament;
mod help;
mod idle_options;
#[cfg(unix)]
mod outputs;
mod overwriting;
mod pbrain;
mod pictures;
mod support;
mod terminal;
mod tour;
mod tour_classroom;
mod tour_count;
mod tour_play;
mod tour_saving;
mod tour_shapes;
mod tour_special;
mod tour_verify;
mod web;
