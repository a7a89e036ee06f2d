//! A lock that excludes other processes, and that the system releases if its owner is killed.

use std::fs::File;
use std::path::Path;

use crate::permissions::{Access, create_file};
use crate::transient::{Purpose, TransientFile};
use crate::{StoreError, interrupt};

/// The extension of lock files.
pub const LOCK_EXTENSION: &str = "lock";

/// An empty locked file that stands for a data file, which is replaced and so cannot be locked.
pub struct LockFile {
    _file: TransientFile,
}

impl LockFile {
    /// Locks `data_path`, whose directory must exist. Returns `None` if it is locked already.
    pub fn try_acquire(data_path: &Path) -> Result<Option<Self>, StoreError> {
        // Without the signal handler, a later process deletes the file.
        let _ = interrupt::watch();
        let path = data_path.with_extension(LOCK_EXTENSION);
        let open = |path: &Path| {
            create_file(path, Access::OwnerOnly, None).or_else(|_| File::create(path))
        };
        let file = TransientFile::acquire(path.clone(), Purpose::Lock, open);
        Ok(file.map_err(StoreError::writing(&path))?.map(|_file| Self { _file }))
    }
}
