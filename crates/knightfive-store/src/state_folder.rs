//! The state directory, which holds autosaves, backups and puzzle progress. These may derive from
//! private files, so only the owner has access to it and to everything in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use etcetera::BaseStrategy;
use walkdir::{DirEntry, WalkDir};

use crate::StoreError;
use crate::lock_file::LOCK_EXTENSION;
use crate::permissions::{create_private_directory, is_shared, make_private, restrict_outputs};
use crate::temporary_file::is_temporary_name;
use crate::transient::remove_if_abandoned;

/// Release 0.2 did not lock its temporary files, so they count as abandoned at this age.
const UNLOCKED_FILE_MAX_AGE: Duration = Duration::from_hours(1);

fn get_root() -> Result<PathBuf, StoreError> {
    let base = etcetera::choose_base_strategy().map_err(|_| StoreError::NoStateFolder)?;
    Ok(base.state_dir().unwrap_or_else(|| base.data_dir()).join("knightfive"))
}

/// The path of the state directory's subdirectory `name`, which may not exist yet. The first call
/// in a process cleans up the state directory.
pub fn state_folder(name: &str) -> Result<PathBuf, StoreError> {
    static CLEAN_UP: Once = Once::new();
    let root = get_root()?;
    CLEAN_UP.call_once(|| clean_up(&root));
    Ok(root.join(name))
}

/// Returns the state directory's subdirectory `name`, and creates it if it is missing.
pub fn create_state_directory(name: &str) -> Result<PathBuf, StoreError> {
    let directory = state_folder(name)?;
    create_private_directory(&directory).map_err(StoreError::writing(&directory))?;
    Ok(directory)
}

pub(crate) fn is_in_state_directory(path: &Path) -> bool {
    get_root().is_ok_and(|root| path.starts_with(root))
}

/// Makes the files that this process creates from now on no more readable than `input_path`.
/// Streams and files in the state directory are exempt: the user did not choose their permissions.
pub fn restrict_outputs_to_readers_of(input_path: &Path) {
    if let Ok(metadata) = fs::metadata(input_path)
        && metadata.is_file()
        && !is_in_state_directory(input_path)
    {
        restrict_outputs(&metadata);
    }
}

/// Deletes what killed processes left under `root`, and makes a shared `root` and its contents
/// private. Errors are ignored, because the directory may be read-only.
fn clean_up(root: &Path) {
    let is_root_shared = fs::metadata(root).is_ok_and(|metadata| is_shared(&metadata));
    let entries = WalkDir::new(root).min_depth(1).into_iter().flatten();
    for entry in entries.filter(|entry| !entry.path_is_symlink()) {
        if is_root_shared {
            let _ = make_private(entry.path());
        }
        if entry.file_type().is_file() && is_transient(&entry) {
            let _ = remove_if_abandoned(entry.path());
        }
    }
    // The root comes last, so that an interrupted pass is repeated.
    if is_root_shared {
        let _ = make_private(root);
    }
}

/// Whether `entry` is a lock file or a temporary file.
fn is_transient(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_str().unwrap_or_default();
    let is_empty = || entry.metadata().is_ok_and(|metadata| metadata.len() == 0);
    let get_age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    let is_unlocked_name = [".knightfive-", ".tmp"].into_iter().any(|prefix| {
        let random_part = name.strip_prefix(prefix).unwrap_or_default();
        random_part.len() == 6 && random_part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    });
    is_temporary_name(name)
        || entry.path().extension().is_some_and(|it| it == LOCK_EXTENSION) && is_empty()
        || is_unlocked_name && get_age().is_some_and(|age| age > UNLOCKED_FILE_MAX_AGE)
}
