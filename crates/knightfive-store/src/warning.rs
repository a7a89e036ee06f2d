//! What a user should know about a save.

use std::path::PathBuf;

use gomoku_records::Dropped;

use crate::StoreError;

/// What a user should know about a save. A game goes on regardless.
#[derive(Debug)]
pub enum Warning {
    /// It failed.
    NotSaved(StoreError),
    /// The format of this file could not hold these things.
    LeftOut(PathBuf, Vec<Dropped>),
    /// A file held something that it no longer does.
    BackedUp {
        /// The file that was replaced.
        path: PathBuf,
        /// Where its old content is.
        copy: PathBuf,
    },
    /// Nothing was played, so this file was not replaced.
    LeftAlone(PathBuf),
    /// The puzzle progress cannot be read or written.
    ProgressNotSaved(StoreError),
    /// The puzzle progress was damaged, and starts again.
    ProgressReset {
        /// Why the file could not be parsed.
        cause: StoreError,
        /// The backup of the damaged file.
        backup_path: PathBuf,
    },
}
