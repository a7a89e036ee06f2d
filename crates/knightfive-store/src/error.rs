//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use gomoku_records::WriteError;
use gomoku_session::SavedError;

/// Why something was not read or not written.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// This file or folder cannot be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, Cause),
    /// This file or folder cannot be written.
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, Cause),
    /// The user has no home folder.
    #[error("there is no home folder to keep games in")]
    NoStateFolder,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The system refused.
    #[error(transparent)]
    System(#[from] io::Error),
    /// It is over its limit.
    #[error("it is larger than the limit of {mib} MiB")]
    TooLarge {
        /// The limit.
        mib: usize,
    },
    /// Its name asks for no format that can be written.
    #[error(
        "end the name in .sgf, .psq, .json, or .txt for a move string; or for a picture in .svg, .png or .gif"
    )]
    UnknownFormat,
    /// Its format cannot hold the game.
    #[error(transparent)]
    Record(#[from] WriteError),
    /// Another program is playing its game.
    #[error("that game is open elsewhere")]
    OpenElsewhere,
    /// It is no autosave or progress that this release can read.
    #[error(transparent)]
    Session(#[from] SavedError),
}

impl StoreError {
    /// For `map_err`, while reading `path`.
    pub(crate) fn reading<E: Into<Cause>>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self::Read(path.to_owned(), cause.into())
    }

    /// For `map_err`, while writing `path`.
    pub fn writing<E: Into<Cause>>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self::Write(path.to_owned(), cause.into())
    }
}
