//! A copy of a record that is about to be replaced by one that lacks something of it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use gomoku_records::{Loaded, MAX_BYTES, ReadOptions, is_preserved, read};
use rustc_hash::FxBuildHasher;

use crate::destination::Destination;
use crate::permissions::Access;
use crate::state_folder::create_state_directory;
use crate::whole::write_new_with_access;
use crate::{Cause, StoreError, Warning, read_limited};

/// So much of a file's name goes into its copy's, which must stay within the system's limit.
const NAME_CHARS: usize = 50;

/// Before `path` is replaced by `new`, the text of a record, unless it holds only the caller's `own`
/// earlier text. What cannot be read as a record is kept too, since it may be a damaged one.
pub(crate) fn back_up_unless_held(
    path: &Path,
    new: &str,
    own: Option<&str>,
) -> Result<Option<Warning>, StoreError> {
    back_up_if(path, |old| {
        let is_known = [Some(new), own].into_iter().flatten().any(|text| text.as_bytes() == old);
        !(is_known || old.trim_ascii().is_empty() || is_preserved(old, new))
    })
}

/// Before `path` is replaced by something that is no record: keeps a copy if it holds one now.
pub fn back_up_record(path: &Path) -> Result<Option<Warning>, StoreError> {
    back_up_if(path, |old| as_record(old).is_some_and(|old| !old.record.main_line().is_empty()))
}

pub(crate) fn as_record(bytes: &[u8]) -> Option<Loaded> {
    read(bytes, &ReadOptions::default()).ok()
}

fn back_up_if(path: &Path, is_lost: impl Fn(&[u8]) -> bool) -> Result<Option<Warning>, StoreError> {
    let Some(file) = Destination::existing_file(path) else { return Ok(None) };
    let old = match read_limited(path, File::open(&file), MAX_BYTES) {
        // No record is so long.
        Err(StoreError::Read(_, Cause::TooLarge { .. })) => return Ok(None),
        old => old?,
    };
    if !is_lost(&old) {
        return Ok(None);
    }
    Ok(Some(Warning::BackedUp { path: path.to_owned(), copy: write_backup(&file, &old)? }))
}

/// Stores `content` as a backup of `file` that only the owner can read, and returns its path.
pub fn write_backup(file: &Path, content: &[u8]) -> Result<PathBuf, StoreError> {
    create_state_directory("replaced")
        .and_then(|directory| keep_copy(&directory, file, content))
        // A script may run with no home directory, and that of `file` is about to be written anyway.
        .or_else(|_| keep_copy(file.parent().unwrap_or(file), file, content))
}

/// The copy is named after the file and its content, so a script that runs again adds none.
fn keep_copy(folder: &Path, file: &Path, content: &[u8]) -> Result<PathBuf, StoreError> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().take(NAME_CHARS).collect();
    let mut tag = FxBuildHasher.hash_one(content) as u32;
    loop {
        let mut name = OsString::from(format!("{stem}-{tag:08x}"));
        name.extend(file.extension().into_iter().flat_map(|extension| [".".as_ref(), extension]));
        let copy = folder.join(name);
        if write_new_with_access(&copy, Access::OwnerOnly, content)?
            || fs::read(&copy).is_ok_and(|kept| kept == content)
        {
            return Ok(copy);
        }
        tag = tag.wrapping_add(1);
    }
}
