//! A plain Gomoku referee: which moves are legal, and how a game ends. It favours being plainly
//! right over being fast, so that faster code can be tested against it.
//!
//! ```
//! use gomoku_rules::{Game, Position, Rule, Stone};
//!
//! let size = "15".parse()?;
//! let mut game = Game::new(Position::new(size, Rule::Freestyle)?);
//! for point in "a1 a2 b1 b2 c1 c2 d1 d2 e1".split(' ') {
//!     game.play(size.parse_square(point)?)?;
//! }
//! assert_eq!(game.ending().and_then(|ending| ending.winner()), Some(Stone::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ending;
mod error;
mod game;
mod named_opening;
mod opening;
mod opening_history;
mod position;
mod renju;
mod rule;
mod sides;
mod stage;
mod staged;
mod step;
mod stone;
mod swap2;
mod symmetric;
mod threat;
mod time_control;

pub use ending::Ending;
pub use error::{PlayError, SetupError};
pub use game::Game;
pub use named_opening::NamedOpening;
pub use opening::Opening;
pub use opening_history::{BrokenOpening, OpeningHistory};
pub use position::Position;
pub use renju::Foul;
pub use rule::Rule;
pub use stage::{Stage, Zone};
pub use staged::StagedGame;
pub use step::Step;
pub use stone::Stone;
pub use swap2::{Choice, Seat, Swap2};
pub use threat::{Threat, ThreatKind};
pub use time_control::{TimeControl, TimeControlError};
