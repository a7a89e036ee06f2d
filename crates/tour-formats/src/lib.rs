//! Tours and maps to and from text. See `docs/tour-formats.md`.
//!
//! It opens no file, and leaves it to the caller to show progress and to say what memory is free.
//!
//! This crate is internal to Knightfive: any release may change its interface.
//!
//! ```
//! use tour_formats::{Conditions, Finding, Host, Verdict, verify};
//!
//! let text = "Size? 3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8\nDone in 2 ms\n";
//! let mut found = Vec::new();
//! verify(&mut text.as_bytes(), &Conditions::default(), Host::default(), &mut |one| found.push(one))?;
//! let [Finding::Tour(reading, Verdict::Valid(tour))] = &found[..] else { panic!() };
//! assert_eq!(tour.to_string(), "an open tour of 3x4");
//! assert_eq!(reading.to_string(), "lines 2-4, a board of steps from 1");
//! # Ok::<(), tour_formats::ReadError>(())
//! ```

mod ends;
mod error;
pub mod game;
mod host;
pub mod json;
mod map;
mod naming;
mod place;
mod reading;
pub mod text;
mod unknown_key;
mod verdict;
mod verify;

pub use ends::{EndError, EndFault, with_ends};
pub use error::{ReadError, Syntax};
pub use host::Host;
pub use map::read_map;
pub use naming::with_square_names;
pub use place::Place;
pub use reading::{Form, Lines, Reading};
pub use unknown_key::UnknownKey;
pub use verdict::{Finding, Flaw, Invalid, Valid, Verdict};
pub use verify::{Conditions, verify};
