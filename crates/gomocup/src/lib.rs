//! Both ends of the Gomocup protocol: [`brain`] answers a manager, and [`manager`] plays two
//! brains against each other.
//!
//! ```
//! let commands = "START 15\nINFO max_depth 1\nBEGIN\n";
//! let mut answers = Vec::new();
//! gomocup::brain::serve(commands.as_bytes(), &mut answers)?;
//! let answers = String::from_utf8(answers)?;
//! assert!(answers.starts_with("OK\n") && answers.ends_with("\n7,7\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod brain;
pub mod manager;
mod wire;
