//! Reading a file in bounded memory.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::{Cause, StoreError};

/// All of `source`, which is `path` as opened, unless it has more than `max_bytes`.
pub fn read_limited(
    path: &Path,
    source: io::Result<impl Read>,
    max_bytes: usize,
) -> Result<Vec<u8>, StoreError> {
    let read = || {
        let too_large = || Cause::TooLarge { mib: max_bytes >> 20 };
        let known_length = usize::try_from(fs::metadata(path).map_or(0, |file| file.len()));
        let known_length = known_length.ok().filter(|&length| length <= max_bytes);
        let mut bytes = Vec::with_capacity(known_length.ok_or_else(too_large)?);
        source?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > max_bytes { Err(too_large()) } else { Ok(bytes) }
    };
    read().map_err(StoreError::reading(path))
}
