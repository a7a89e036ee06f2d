//! Where the workspace and its reference data are.

use std::path::{Path, PathBuf};

use xshell::Shell;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// The usual place of the reference data, which is not part of the project.
pub fn reference_data() -> PathBuf {
    root().with_file_name("shared").join("data")
}

/// A shell in the workspace's root.
pub fn shell() -> anyhow::Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}
