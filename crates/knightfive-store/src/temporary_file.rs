//! A temporary file in the directory of the file that it will become.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::file_system::{rename_file, rename_without_replacing, sync_file};
use crate::permissions::{Access, create_file};
use crate::transient::{Purpose, TransientFile, remove_if_abandoned};

const NAME_PREFIX: &str = ".knightfive-";
const NAME_SUFFIX: &str = ".tmp";
const NAME_DIGIT_COUNT: usize = 16;

/// It is deleted unless it is renamed to its target.
pub struct TemporaryFile(TransientFile);

impl TemporaryFile {
    /// Creates the temporary file for `target`. A read-only `target` is refused.
    pub fn for_target(target: &Path, access: Access) -> io::Result<Self> {
        let replaced = fs::metadata(target).ok();
        if replaced.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let directory = target.parent().filter(|it| !it.is_empty()).unwrap_or(Path::new("."));
        remove_abandoned_once(directory);
        let create = |path: &Path| create_file(path, access, replaced.as_ref());
        loop {
            let name =
                format!("{NAME_PREFIX}{:0NAME_DIGIT_COUNT$x}{NAME_SUFFIX}", fastrand::u64(..));
            match TransientFile::acquire(directory.join(name), Purpose::Temporary, create) {
                Ok(Some(file)) => return Ok(Self(file)),
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                // The name is taken, or another process is deleting the file as abandoned.
                Ok(None) | Err(_) => {}
            }
        }
    }

    pub fn file(&self) -> &File {
        &self.0.file
    }

    /// Replaces `target` atomically.
    pub fn replace(self, target: &Path) -> io::Result<()> {
        sync_file(self.file())?;
        rename_file(&self.0.path, target)
    }

    /// Becomes `target`, unless that exists.
    pub fn create(self, target: &Path) -> io::Result<()> {
        sync_file(self.file())?;
        rename_without_replacing(&self.0.path, target)
    }
}

/// Whether `name` has exactly the form of a [`TemporaryFile`]'s.
pub fn is_temporary_name(name: &str) -> bool {
    name.strip_circumfix(NAME_PREFIX, NAME_SUFFIX).is_some_and(|digits| {
        digits.len() == NAME_DIGIT_COUNT && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}

/// Deletes the temporary files that killed processes left in `directory`. Each directory is listed
/// once per process, so writing many files to it takes linear time.
fn remove_abandoned_once(directory: &Path) {
    static CLEANED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !CLEANED.lock().is_ok_and(|mut cleaned| cleaned.insert(directory.to_owned())) {
        return;
    }
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary_name)
            && entry.file_type().is_ok_and(|file_type| file_type.is_file())
        {
            // A file that is in use, or another user's, stays.
            let _ = remove_if_abandoned(&entry.path());
        }
    }
}
