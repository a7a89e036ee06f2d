//! Files that must not outlive their process: temporary files and lock files.
//!
//! Their owner keeps them open, and on Unix locked. The system releases both when the owner is
//! killed, which is how a later process recognises an abandoned file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// How often a file is reopened if other processes keep deleting it.
const MAX_ATTEMPTS: usize = 8;

/// The paths of all [`TransientFile`]s. A signal ends the process without dropping them.
static LIVE_PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn lock_live_paths() -> MutexGuard<'static, Vec<PathBuf>> {
    LIVE_PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An open file whose path is deleted when this is dropped, or when a signal ends the process.
pub struct TransientFile {
    pub path: PathBuf,
    pub file: File,
}

/// What a [`TransientFile`] is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It has a unique name, and will be renamed.
    Temporary,
    /// Its lock excludes other processes.
    Lock,
}

impl TransientFile {
    /// Opens `path` with `open` and locks it. Returns `None` if another process holds the lock.
    pub fn acquire(
        path: PathBuf,
        purpose: Purpose,
        open: impl Fn(&Path) -> io::Result<File>,
    ) -> io::Result<Option<Self>> {
        // On Windows a lock is mandatory, and would block readers just after the rename.
        let needs_lock = cfg!(unix) || purpose == Purpose::Lock;
        let mut live_paths = lock_live_paths();
        for _ in 0..MAX_ATTEMPTS {
            let file = open(&path)?;
            // Any other error means a file system without locks, where saving must still work.
            if needs_lock && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(None);
            }
            // Another process may have deleted the file before it was locked.
            if is_linked(&file, &path) {
                live_paths.push(path.clone());
                return Ok(Some(Self { path, file }));
            }
        }
        Err(io::ErrorKind::NotFound.into())
    }
}

impl Drop for TransientFile {
    fn drop(&mut self) {
        let mut live_paths = lock_live_paths();
        // If this fails, a later process deletes the file as abandoned.
        let _ = fs::remove_file(&self.path);
        live_paths.retain(|path| *path != self.path);
    }
}

/// Whether `path` still names the open `file`.
#[cfg(unix)]
fn is_linked(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    // An unlinked file has no links, unlike its successor. Inode numbers are unreliable on SMB.
    let [opened, named] = [file.metadata(), fs::metadata(path)].map(|it| Some(it.ok()?.nlink()));
    named.is_some() && opened == named
}

/// Whether `path` still names the open file.
#[cfg(windows)]
fn is_linked(_: &File, path: &Path) -> bool {
    path.exists()
}

/// Deletes the regular file at `path` unless a running process owns it.
#[cfg(unix)]
pub fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    // NFS grants an exclusive lock only to a writer.
    let file = File::options().write(true).open(path)?;
    file.try_lock()?;
    if is_linked(&file, path) { fs::remove_file(path) } else { Ok(()) }
}

/// Deletes the regular file at `path` unless a running process has it open.
#[cfg(windows)]
pub fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    let mut options = File::options();
    options.write(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE).open(path).map(drop)
}

/// Deletes this process's transient files and blocks the creation of more, just before it exits.
pub fn remove_all() {
    let live_paths = lock_live_paths();
    live_paths.iter().for_each(|path| drop(fs::remove_file(path)));
    std::mem::forget(live_paths);
}
