//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::destination::Destination;
use crate::permissions::Access;
use crate::state_folder::is_in_state_directory;
use crate::temporary_file::TemporaryFile;
use crate::{StoreError, interrupt};

/// The capacity of a pipe, so that each write fills one.
const BUFFER_BYTES: usize = 1 << 16;

/// Writes `content` to a stream through a buffer, and flushes it.
pub fn write_buffered(
    out: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    content(&mut out)?;
    out.flush()
}

/// Refuses a path that [`write_whole`] could not write, so that no work is done in vain.
pub fn check_writable(path: &Path) -> Result<(), StoreError> {
    let check = || match Destination::of(path)? {
        Destination::File(file) => TemporaryFile::for_target(&file, get_access(path)).map(drop),
        // Opening a named pipe would wait for its reader, and closing it would end that reader.
        Destination::Stream(stream) => fs::metadata(stream).map(drop),
        Destination::StandardOutput | Destination::StandardError => Ok(()),
    };
    check().map_err(StoreError::writing(path))
}

/// Writes `content` to a temporary file, which then replaces `path` atomically. A link stays a
/// link, and a stream such as `/dev/stdout` is appended to until its reader closes it.
pub fn write_whole(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), StoreError> {
    let write = || match Destination::of(path)? {
        Destination::File(file) => {
            write_temporary_file(&file, get_access(path), content)?.replace(&file)
        }
        Destination::StandardOutput => write_buffered(io::stdout().lock(), content),
        Destination::StandardError => write_buffered(io::stderr().lock(), content),
        Destination::Stream(stream) => {
            write_buffered(File::options().append(true).open(stream)?, content)
        }
    };
    match write() {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(StoreError::writing(path)),
    }
}

/// Writes a file whole, unless its name is taken, even by another program in the same instant.
/// Tells whether it did.
pub fn write_new(path: &Path, content: &[u8]) -> Result<bool, StoreError> {
    write_new_with_access(path, get_access(path), content)
}

/// [`write_new`] with explicit permissions.
pub(crate) fn write_new_with_access(
    path: &Path,
    access: Access,
    content: &[u8],
) -> Result<bool, StoreError> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let temporary_file = write_temporary_file(path, access, |out| out.write_all(content));
    match temporary_file.and_then(|file| file.create(path)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|()| true).map_err(StoreError::writing(path)),
    }
}

fn get_access(path: &Path) -> Access {
    if is_in_state_directory(path) { Access::OwnerOnly } else { Access::Inherited }
}

fn write_temporary_file(
    target: &Path,
    access: Access,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<TemporaryFile> {
    // Without the signal handler, a later process deletes an abandoned file.
    let _ = interrupt::watch();
    let temporary_file = TemporaryFile::for_target(target, access)?;
    write_buffered(temporary_file.file(), content)?;
    Ok(temporary_file)
}
