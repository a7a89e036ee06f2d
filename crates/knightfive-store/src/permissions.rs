//! Who may read the files that are written. On Windows, files inherit their directory's ACL, and
//! these functions change nothing.

#[cfg(unix)]
pub use unix::*;
#[cfg(not(unix))]
pub use windows::*;

/// The permissions of a file that is being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Those of the file that it replaces. A new file gets the umask's, limited by the inputs'.
    Inherited,
    /// Mode 0600.
    OwnerOnly,
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, DirBuilder, File, Metadata, OpenOptions, Permissions};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
    use std::path::Path;
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use super::Access;

    const GROUP_BITS: u32 = 0o070;
    const OTHER_BITS: u32 = 0o007;
    const READ_BITS: u32 = 0o444;

    /// The mode of new [`Access::Inherited`] files, before the umask.
    static OUTPUT_MODE: AtomicU32 = AtomicU32::new(0o666);

    /// Denies this process's new files to each class of users that may not read `input`.
    pub fn restrict_outputs(input: &Metadata) {
        for class_bits in [GROUP_BITS, OTHER_BITS] {
            if input.mode() & class_bits & READ_BITS == 0 {
                OUTPUT_MODE.fetch_and(!class_bits, Relaxed);
            }
        }
    }

    /// [`File::options`] for an output, which if new is no more readable than the inputs.
    pub fn get_output_options() -> OpenOptions {
        let mut options = File::options();
        options.mode(OUTPUT_MODE.load(Relaxed));
        options
    }

    /// Creates `path`, which must not exist. It is at no time more readable than `access` allows.
    pub fn create_file(
        path: &Path,
        access: Access,
        replaced: Option<&Metadata>,
    ) -> io::Result<File> {
        let mode = match (access, replaced) {
            (Access::Inherited, None) => OUTPUT_MODE.load(Relaxed),
            _ => 0o600,
        };
        let file = File::options().write(true).create_new(true).mode(mode).open(path)?;
        if let (Access::Inherited, Some(replaced)) = (access, replaced) {
            // The group's permissions must not pass to a different group.
            let has_same_group = file.metadata().is_ok_and(|new| new.gid() == replaced.gid())
                || fchown(&file, None, Some(replaced.gid())).is_ok();
            let denied_bits = if has_same_group { 0 } else { GROUP_BITS & !(replaced.mode() << 3) };
            // Some network and FAT file systems have no `chmod`.
            let _ = file.set_permissions(Permissions::from_mode(replaced.mode() & !denied_bits));
        }
        Ok(file)
    }

    /// Creates `path` and its missing parents with mode 0700.
    pub fn create_private_directory(path: &Path) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    /// Whether users other than the owner have any permission.
    pub fn is_shared(metadata: &Metadata) -> bool {
        metadata.mode() & (GROUP_BITS | OTHER_BITS) != 0
    }

    /// Removes the permissions of group and others from `path`.
    pub fn make_private(path: &Path) -> io::Result<()> {
        let mode = fs::metadata(path)?.mode() & !(GROUP_BITS | OTHER_BITS);
        fs::set_permissions(path, Permissions::from_mode(mode))
    }
}

#[cfg(not(unix))]
mod windows {
    use std::fs::{self, File, Metadata, OpenOptions};
    use std::io;
    use std::path::Path;

    use super::Access;

    pub fn restrict_outputs(_: &Metadata) {}

    /// [`File::options`] for an output.
    pub fn get_output_options() -> OpenOptions {
        File::options()
    }

    pub fn create_file(path: &Path, _: Access, _: Option<&Metadata>) -> io::Result<File> {
        File::create_new(path)
    }

    pub fn create_private_directory(path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    pub fn is_shared(_: &Metadata) -> bool {
        false
    }

    pub fn make_private(_: &Path) -> io::Result<()> {
        Ok(())
    }
}
