//! Trains the Gomoku engine from its own games: self-play, fitting of weights, and the matches that
//! judge them. `cargo xtask train` drives it, and it is no stable interface.
//!
//! ```
//! use gomoku_engine::{Engine, lab::Network};
//!
//! let games: Vec<_> = (0..4).map(|number| gomoku_train::play(Engine::new(), number, 200)).collect();
//! let folder = tempfile::tempdir()?;
//! let shard = gomoku_train::shard_path(folder.path(), 0);
//! gomoku_train::write_shard(&shard, &games)?;
//! let schedule = gomoku_train::Schedule { epochs: 1, rate: None, seed: 0 };
//! let weights = gomoku_train::fit(None, &[shard], schedule, &mut |_| {})?;
//! assert!(Network::read(&weights).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod duel;
mod fit;
mod games;
mod lanes;
mod layout;
mod model;
mod pair;
mod pass;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;
mod trunk;
mod tune;

pub use duel::{Standing, duel};
pub use fit::{Epoch, FitError, Schedule, fit};
pub use games::{PlayedGame, read_shard, shard_path, write_shard};
pub use pass::Losses;
pub use self_play::play;
pub use tune::{Margins, Tuning};
