//! Where writing to a path really goes.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(PartialEq, Eq)]
pub enum Destination {
    /// A regular file, which may not exist yet. The path has no links.
    File(PathBuf),
    StandardOutput,
    StandardError,
    /// A device, a named pipe or another open descriptor, which must not be replaced or cut.
    Stream(PathBuf),
}

impl Destination {
    /// Links are followed one at a time, since the last may dangle, and since `/dev/stdout` leads on
    /// to whatever file the shell has opened.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let is_folder = path.is_dir() || path.to_string_lossy().ends_with('/');
            let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), is_folder)
            else {
                return Err(io::ErrorKind::IsADirectory.into());
            };
            let folder = fs::canonicalize(folder)?;
            let holds_descriptors = folder == Path::new("/dev/fd")
                || folder.starts_with("/proc") && folder.ends_with("fd");
            path = folder.join(name);
            if holds_descriptors {
                return Ok(match path.file_name().and_then(|name| name.to_str()) {
                    Some("1") => Self::StandardOutput,
                    Some("2") => Self::StandardError,
                    _ => Self::Stream(path),
                });
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) if path.exists() && !path.is_file() => return Ok(Self::Stream(path)),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        // The system has the words for a loop of links.
        fs::metadata(&path).map(|_| Self::Stream(path))
    }

    /// The regular file that is there now, if there is one.
    pub fn existing_file(path: &Path) -> Option<PathBuf> {
        match Self::of(path) {
            Ok(Self::File(file)) if file.is_file() => Some(file),
            _ => None,
        }
    }
}

/// Whether both paths lead to one regular file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let file = Destination::existing_file(one);
    file.is_some() && file == Destination::existing_file(other)
}
