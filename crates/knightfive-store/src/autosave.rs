//! Keeps each game in a file of its own in the user's state folder, so that none is ever lost.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gomoku_rules::Game;
use gomoku_session::Session;

use crate::file_system::remove_file;
use crate::library::{folder, newest_first, read_session};
use crate::lock_file::LockFile;
use crate::permissions::create_private_directory;
use crate::{Cause, StoreError, write_whole};

/// One game's file, which no other running program will resume or write.
pub struct Autosave {
    name: PathBuf,
    /// Taken at the first save, and let go by the system if the process is killed.
    lock: Option<LockFile>,
    /// The game that the file has, once that is over.
    finished: Option<Game>,
}

/// Locks the game whose file is called `name`, unless a running process has locked it.
fn try_lock_game(name: &Path) -> Result<Option<LockFile>, StoreError> {
    LockFile::try_acquire(&create_game_directory(false)?.join(name))
}

fn create_game_directory(is_finished: bool) -> Result<PathBuf, StoreError> {
    let directory = folder(is_finished)?;
    create_private_directory(&directory).map_err(StoreError::writing(&directory))?;
    Ok(directory)
}

impl Autosave {
    /// The autosave of a new game. Nothing is written yet.
    pub fn fresh() -> Self {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let name = format!("{seconds}-{}-{:08x}.json", std::process::id(), fastrand::u32(..));
        Self { name: name.into(), lock: None, finished: None }
    }

    /// The unfinished game that was played last and is not open elsewhere. Files that cannot be
    /// read are left as they are, and `complain` hears of each.
    pub fn resume(
        mut complain: impl FnMut(StoreError),
    ) -> Result<Option<(Self, Session)>, StoreError> {
        for (_, path) in newest_first(&[folder(false)?])? {
            match Self::open(&path) {
                Ok((autosave, session)) if autosave.finished.is_none() => {
                    return Ok(Some((autosave, session)));
                }
                Ok(_) | Err(StoreError::Read(_, Cause::OpenElsewhere)) => {}
                Err(error) => complain(error),
            }
        }
        Ok(None)
    }

    /// The game in the autosave at `path`, unless it is open elsewhere.
    pub fn open(path: &Path) -> Result<(Self, Session), StoreError> {
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        // In a read-only folder there is no lock to take, and the game still opens.
        let lock = match try_lock_game(&name) {
            Ok(None) => return Err(StoreError::reading(path)(Cause::OpenElsewhere)),
            taken => taken.ok().flatten(),
        };
        let session = read_session(path)?;
        Ok((Self { name, lock, finished: finished_game(&session) }, session))
    }

    /// The name of its file, which stays the same when the game is finished.
    pub(crate) fn name(&self) -> &Path {
        &self.name
    }

    /// Saves `session`, whole or not at all.
    pub fn save(&mut self, session: &Session) -> Result<(), StoreError> {
        if self.finished.as_ref().is_some_and(|game| game != session.played()) {
            // Playing on from a finished game makes another, and leaves that one as it ended.
            *self = Self::fresh();
        }
        let finished = finished_game(session);
        let path = create_game_directory(finished.is_some())?.join(&self.name);
        let previous_path = folder(finished.is_none())?.join(&self.name);
        if self.lock.is_none() {
            self.lock = try_lock_game(&self.name)?;
        }
        write_whole(&path, |out| out.write_all(session.to_saved().as_bytes()))?;
        self.finished = finished;
        // The game has just been saved, so at worst an older copy stays.
        let _ = remove_file(&previous_path);
        Ok(())
    }
}

fn finished_game(session: &Session) -> Option<Game> {
    session.played().ending().map(|_| session.played().clone())
}
