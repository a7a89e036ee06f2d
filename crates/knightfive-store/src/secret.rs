//! The secret that lets a browser use the local server. It is kept, so that an open page carries
//! on when the server is started again.

use std::fs::File;

use crate::state_folder::create_state_directory;
use crate::{StoreError, read_limited, write_whole};

/// The secret of earlier runs. If there is none as long as `fresh`, that is kept from now on.
pub fn kept_secret(fresh: &str) -> Result<String, StoreError> {
    let path = create_state_directory("web")?.join("secret");
    let kept = read_limited(&path, File::open(&path), fresh.len()).ok();
    let is_whole =
        |kept: &Vec<u8>| kept.len() == fresh.len() && kept.iter().all(u8::is_ascii_hexdigit);
    if let Some(kept) = kept.filter(is_whole) {
        return Ok(String::from_utf8_lossy(&kept).into_owned());
    }
    write_whole(&path, |out| out.write_all(fresh.as_bytes()))?;
    Ok(fresh.to_owned())
}
