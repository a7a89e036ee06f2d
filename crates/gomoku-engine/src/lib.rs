//! A Gomoku opponent for every rule: an alpha-beta search over line patterns. It also proves
//! forced wins ([`solve`]) and judges games ([`Engine::review`]).
//!
//! ```
//! use gomoku_engine::{Engine, Limits};
//! use gomoku_rules::{Game, Position, Rule};
//!
//! let size = "15".parse()?;
//! let mut game = Game::new(Position::new(size, Rule::Freestyle)?);
//! for point in "h8 a1 i8 a3 j8 a5".split(' ') {
//!     game.play(size.parse_square(point)?)?;
//! }
//! let mut limits = Limits::default();
//! limits.nodes = Some(10_000);
//! let report = Engine::new().search(game.position(), &limits, &mut |_| {});
//! assert_eq!(report.and_then(|report| report.score.win_in()), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod effort;
mod engine;
mod glance;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod level;
mod limits;
mod mix;
mod network;
mod opening;
mod orientation;
mod patterns;
mod play_out;
mod point;
mod report;
mod review;
mod score;
mod search;
mod side;
mod solver;
mod stages;
mod time_allocation;
mod vectorised;

pub use effort::{Effort, Purpose};
pub use engine::Engine;
pub use level::Level;
pub use limits::{Limits, Stop};
pub use opening::Decision;
pub use report::{Chances, Line, Report};
pub use review::{MoveVerdict, Review, ReviewedMove};
pub use score::Score;
pub use solver::{Attack, Forcing, Proof, Verdict, solve, solve_move, solve_shortest};
pub use stages::StageObjective;
pub use time_allocation::allocate_time;
