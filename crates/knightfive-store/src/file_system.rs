//! File operations that tolerate the limits of network file systems and of Windows.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

/// The delays between attempts at a file that another program has open: about 2 s in all.
const RETRY_DELAYS_MS: [u64; 9] = [1, 5, 20, 50, 100, 200, 400, 600, 600];

/// The errors of a sync that the file system does not implement.
#[cfg(unix)]
const UNSUPPORTED_CODES: &[i32] =
    &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::ENOTTY, libc::EINVAL];
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const UNSUPPORTED_CODES: &[i32] = &[1, 50];

/// The errors of renaming or deleting a file that another program has open. On Windows these are
/// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
#[cfg(not(unix))]
const IN_USE_CODES: &[i32] = &[5, 32, 33];
/// SMB clients report the server's sharing violation as this.
#[cfg(unix)]
const IN_USE_CODES: &[i32] = &[libc::EBUSY];

/// Flushes `file` to its device with the strongest sync that its file system implements.
pub fn sync_file(file: &File) -> io::Result<()> {
    run_first_supported(&[
        &|| file.sync_all(),
        // On macOS `sync_all` is `F_FULLFSYNC`, which SMB shares reject. They do accept `fsync`.
        #[cfg(unix)]
        &|| Ok(rustix::fs::fsync(file)?),
    ])
}

fn run_first_supported(operations: &[&dyn Fn() -> io::Result<()>]) -> io::Result<()> {
    let mut results = operations.iter().map(|operation| operation());
    results.find(|result| !has_error_code(result, UNSUPPORTED_CODES)).unwrap_or(Ok(()))
}

/// Renames `source` over `target`. On Windows, [`fs::rename`] replaces a file whose readers allow
/// deletion; other readers, such as virus scanners, are waited for.
pub fn rename_file(source: &Path, target: &Path) -> io::Result<()> {
    retry_while_in_use(|| fs::rename(source, target), std::thread::sleep)
}

/// Renames `source` to `target`, or fails with [`ErrorKind::AlreadyExists`].
pub fn rename_without_replacing(source: &Path, target: &Path) -> io::Result<()> {
    let mut source_path = tempfile::TempPath::try_from_path(source)?;
    source_path.disable_cleanup(true);
    match source_path.persist_noclobber(target).map_err(io::Error::from) {
        // SMB and exFAT may have neither exclusive renames nor hard links.
        Err(error) if error.kind() != ErrorKind::AlreadyExists => {
            reserve_and_rename(source, target)
        }
        result => result,
    }
}

fn reserve_and_rename(source: &Path, target: &Path) -> io::Result<()> {
    File::create_new(target)?;
    rename_file(source, target).inspect_err(|_| drop(fs::remove_file(target)))
}

/// Deletes `path`, waiting for programs that have it open.
pub fn remove_file(path: &Path) -> io::Result<()> {
    retry_while_in_use(|| fs::remove_file(path), std::thread::sleep)
}

fn retry_while_in_use(
    mut operation: impl FnMut() -> io::Result<()>,
    sleep: impl Fn(Duration),
) -> io::Result<()> {
    for delay_ms in RETRY_DELAYS_MS {
        let result = operation();
        if !has_error_code(&result, IN_USE_CODES) {
            return result;
        }
        sleep(Duration::from_millis(delay_ms));
    }
    operation()
}

fn has_error_code(result: &io::Result<()>, codes: &[i32]) -> bool {
    result.as_ref().err().and_then(io::Error::raw_os_error).is_some_and(|it| codes.contains(&it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unsupported_sync_falls_back_and_a_failed_one_is_reported() {
        let disk_full = || Err(ErrorKind::StorageFull.into());
        for &code in UNSUPPORTED_CODES {
            let unsupported = || Err(io::Error::from_raw_os_error(code));
            assert!(run_first_supported(&[&unsupported, &unsupported]).is_ok());
            let error = run_first_supported(&[&unsupported, &disk_full]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::StorageFull);
        }
        assert!(run_first_supported(&[&disk_full, &|| Ok(())]).is_err());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_rejects_fsync_counts_as_synced() {
        let file = File::options().write(true).open("/dev/null").unwrap();
        assert!(file.sync_all().is_err() && sync_file(&file).is_ok());
    }

    #[test]
    fn only_a_file_in_use_is_retried_and_not_forever() {
        let run_with_failures = |code, failure_count| {
            let mut attempt_count = 0;
            let operation = || {
                attempt_count += 1;
                if attempt_count > failure_count {
                    Ok(())
                } else {
                    Err(io::Error::from_raw_os_error(code))
                }
            };
            (retry_while_in_use(operation, drop).is_ok(), attempt_count)
        };
        for &code in IN_USE_CODES {
            assert_eq!(run_with_failures(code, 3), (true, 4));
            assert_eq!(run_with_failures(code, 100), (false, RETRY_DELAYS_MS.len() + 1));
        }
        assert_eq!(run_with_failures(UNSUPPORTED_CODES[0], 3), (false, 1));
    }

    #[test]
    fn neither_exclusive_rename_replaces_a_file() {
        for rename in [rename_without_replacing, reserve_and_rename] {
            let directory = tempfile::tempdir().unwrap();
            let [source, target] = ["source", "target"].map(|name| directory.path().join(name));
            fs::write(&source, "first").unwrap();
            rename(&source, &target).unwrap();
            fs::write(&source, "second").unwrap();
            assert_eq!(rename(&source, &target).unwrap_err().kind(), ErrorKind::AlreadyExists);
            assert_eq!(fs::read_to_string(&target).unwrap(), "first");
        }
    }
}
