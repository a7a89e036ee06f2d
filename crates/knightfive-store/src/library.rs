//! The autosaves as a list of the user's games.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gomoku_session::Session;
use jiff::civil::Date;

use crate::state_folder::state_folder;
use crate::{StoreError, extension, read_limited};

/// Above the autosave of the longest SGF file, in which JSON may have escaped every character.
const MAX_BYTES: usize = 40 << 20;

/// A game that was saved automatically.
pub struct KeptGame {
    /// Its file.
    pub path: PathBuf,
    /// The game.
    pub session: Session,
    played: SystemTime,
}

impl KeptGame {
    /// The local day on which it was last played.
    pub fn date(&self) -> Date {
        day_of(self.played)
    }
}

/// The local day.
pub fn today() -> Date {
    day_of(SystemTime::now())
}

fn day_of(time: SystemTime) -> Date {
    jiff::ZonedDateTime::try_from(time).map(|time| time.date()).unwrap_or_default()
}

pub(crate) fn folder(is_finished: bool) -> Result<PathBuf, StoreError> {
    state_folder(if is_finished { "finished" } else { "unfinished" })
}

/// The games' files in `folders` with their times, the newest first.
pub(crate) fn newest_first(folders: &[PathBuf]) -> Result<Vec<(SystemTime, PathBuf)>, StoreError> {
    let mut files = Vec::new();
    for folder in folders {
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            entries => entries.map_err(StoreError::reading(folder))?,
        };
        let games = entries.flatten().filter(|it| extension(&it.path()).as_deref() == Some("json"));
        files.extend(games.map(|entry| {
            let time = entry.metadata().and_then(|file| file.modified());
            (time.unwrap_or(SystemTime::UNIX_EPOCH), entry.path())
        }));
    }
    files
        .sort_by_cached_key(|(time, path)| Reverse((*time, path.file_name().map(OsStr::to_owned))));
    Ok(files)
}

pub(crate) fn read_session(path: &Path) -> Result<Session, StoreError> {
    let bytes = read_limited(path, File::open(path), MAX_BYTES)?;
    let session = Session::from_saved(&gomoku_records::decode(&bytes));
    let written = fs::metadata(path).and_then(|file| file.modified());
    let date = written.map_or_else(|_| today(), day_of);
    Ok(session.map_err(StoreError::reading(path))?.dated(date))
}

/// All games, finished or not, the newest first. Each is read when it is asked for. Files that
/// cannot be read are left as they are, and `complain` hears of each.
pub fn kept_games(
    mut complain: impl FnMut(StoreError),
) -> Result<impl Iterator<Item = KeptGame>, StoreError> {
    Ok(read_games()?.filter_map(move |game| game.map_err(&mut complain).ok()))
}

/// The same, with each fault in the place of its game.
pub fn read_games() -> Result<impl Iterator<Item = Result<KeptGame, StoreError>>, StoreError> {
    let files = newest_first(&[folder(true)?, folder(false)?])?.into_iter();
    Ok(files.map(|(played, path)| Ok(KeptGame { session: read_session(&path)?, path, played })))
}
