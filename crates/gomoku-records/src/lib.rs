//! Gomoku game records. It reads and writes psq, SGF, move strings and JSON, and reads RIF XML,
//! RenLib, Yixin's games, PlayOK's text, contest records, Gomocup's `BOARD` command, links and
//! diagrams. It opens no file, and nothing in it recurses.
//!
//! ```
//! use gomoku_records::{Format, ReadOptions, read};
//!
//! let loaded = read(b"(;GM[4]SZ[15];B[hh];W[ig];B[gj])", &ReadOptions::default())?;
//! assert_eq!(loaded.record.game(None)?.moves().len(), 3);
//! assert_eq!(loaded.record.write(Format::Moves)?.text, "h8 i9 g6\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod compare;
mod contest;
mod diagram;
mod error;
mod format;
mod heading;
mod json;
mod limits;
mod link;
mod moves;
mod notes;
mod opening;
mod options;
mod own_link;
mod played_on;
mod playok;
mod preserve;
mod protocol;
mod psq;
mod read;
mod record;
mod renlib;
mod replay;
mod result;
mod rif;
mod rule_names;
mod sgf;
mod state;
mod stones;
mod text;
mod variations;
mod warning;
mod write;
mod yixin;

pub use board_core::decode::{Encoding, LanguageHint};
pub use collection::{Collection, Outline};
pub use error::{ReadError, ReplayError, WriteError};
pub use format::Format;
pub use json::{Posed, read_position};
pub use limits::MAX_BYTES;
pub use moves::read_moves;
pub use notes::Mark;
pub use options::ReadOptions;
pub use own_link::{link_query, read_link_query};
pub use played_on::PlayedOn;
pub use preserve::{GameSlot, is_preserved};
pub use read::{Loaded, read, read_text};
pub use record::{NodeId, Record};
pub use result::{GameResult, Manner, Outcome, Termination};
pub use state::State;
pub use text::decode;
pub use warning::ReadWarning;
pub use write::{Dropped, Written};
