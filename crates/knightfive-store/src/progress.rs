//! The user's progress with the puzzles, on disk.

use std::fs::File;
use std::io;

use gomoku_session::{Progress, PuzzleNews, SavedError, Trainer};

use crate::backup::write_backup;
use crate::state_folder::{create_state_directory, state_folder};
use crate::{Cause, StoreError, Warning, read_limited, write_whole};

/// Enough for 300,000 failed puzzles of 50 stones.
const MAX_BYTES: usize = 256 << 20;
const DIRECTORY_NAME: &str = "puzzles";
const FILE_NAME: &str = "progress.json";

/// Returns the saved progress, or the initial one if there is none. A damaged file is backed up and
/// reset, with a warning. A file of a newer version is an error, and is never replaced.
pub fn read_progress() -> Result<(Progress, Option<Warning>), StoreError> {
    let path = state_folder(DIRECTORY_NAME)?.join(FILE_NAME);
    let bytes = match read_limited(&path, File::open(&path), MAX_BYTES) {
        Err(StoreError::Read(_, Cause::System(error)))
            if error.kind() == io::ErrorKind::NotFound =>
        {
            return Ok((Progress::default(), None));
        }
        bytes => bytes?,
    };
    match Progress::from_saved(&gomoku_records::decode(&bytes)) {
        Ok(progress) => Ok((progress, None)),
        Err(error @ SavedError::TooNew(_)) => Err(StoreError::reading(&path)(error)),
        Err(error) => {
            let backup_path = write_backup(&path, &bytes)?;
            write_progress(&Progress::default())?;
            let cause = StoreError::reading(&path)(error);
            Ok((Progress::default(), Some(Warning::ProgressReset { cause, backup_path })))
        }
    }
}

/// [`read_progress`] for a trainer, which starts from the initial progress after an error.
pub fn read_progress_or_default() -> (Progress, Option<Warning>) {
    read_progress()
        .unwrap_or_else(|error| (Progress::default(), Some(Warning::ProgressNotSaved(error))))
}

/// Saves what `news` has changed of the trainer's progress.
pub fn save_progress(trainer: &mut Trainer, news: &PuzzleNews) -> Option<Warning> {
    update_progress(trainer.take_change(news)?)
}

/// Applies `change` to the saved progress, which is reread since another process may have changed it.
pub fn update_progress(change: impl FnOnce(&mut Progress)) -> Option<Warning> {
    let update = || {
        let (old, warning) = read_progress()?;
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            write_progress(&new)?;
        }
        Ok(warning)
    };
    update().unwrap_or_else(|error| Some(Warning::ProgressNotSaved(error)))
}

fn write_progress(progress: &Progress) -> Result<(), StoreError> {
    let path = create_state_directory(DIRECTORY_NAME)?.join(FILE_NAME);
    write_whole(&path, |out| out.write_all(progress.to_saved().as_bytes()))
}
