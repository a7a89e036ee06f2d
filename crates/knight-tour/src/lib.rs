//! Knight's tours: a [`Puzzle`] goes in, and an [`Outcome`] comes out.
//!
//! ```
//! use knight_tour::{Outcome, Puzzle, Solver};
//!
//! let puzzle = Puzzle::new("5x8".parse()?);
//! let Outcome::Found(tour) = Solver::new().solve(&puzzle)?.outcome else { panic!("5x8 has tours") };
//! assert_eq!(tour.squares().count(), 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod allocate;
mod atlas;
mod attempt;
mod auto;
mod check;
mod clues;
mod compass_order;
mod construct;
mod count;
mod every_start;
mod exact;
mod field;
mod film;
mod game;
mod leaper;
mod links;
mod list;
mod longest;
mod longest_search;
mod map;
mod method;
mod minimize;
mod outcome;
mod puzzle;
mod race;
mod rope;
mod shape;
mod shuffle;
mod solver;
mod symmetric;
mod symmetry;
mod textbook;
mod theory;
mod tour;
mod traits;
mod walk;
mod watch;

pub use advice::{Advice, Retreat};
pub use atlas::Atlas;
pub use attempt::{Attempt, IllegalMove, Outlook};
pub use check::{Checker, Fault, TooLargeToCheck};
pub use clues::Difficulty;
pub use compass_order::{CompassOrder, CompassOrderError};
pub use count::{Count, CountError, CountEstimate, CountProgress, Counter, Infeasible};
pub use film::Film;
pub use game::{Action, Game, Question, Reply};
pub use leaper::{Leaper, LeaperError};
pub use longest::LongestPath;
pub use method::Method;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use minimize::find_kits;
pub use outcome::{Limit, Outcome, Reason, Report};
pub use puzzle::{Puzzle, PuzzleError};
pub use shape::{Shape, ShapeError};
pub use solver::Solver;
pub use symmetry::TourSymmetry;
pub use textbook::Stepper;
pub use tour::Tour;
pub use traits::{Magic, Measure, Traits};
pub use watch::Progress;
