//! From bytes to text that is safe to keep.

use std::borrow::Cow;

use board_core::decode::{self, Encoding, LanguageHint};
use board_core::text::{excerpt, normalize};

use crate::{Format, ReadError};

/// How far into a file its format and its declared encoding are looked for.
pub const HEAD_BYTES: usize = 4096;

/// The text of a record, with `\n` line ends and without a byte order mark. The encoding is the
/// one that the record declares, else a guess. Bytes that fit no character become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode::decode(bytes, Some(encoding_of(bytes, LanguageHint::None)))
}

pub fn encoding_of(bytes: &[u8], hint: LanguageHint) -> Encoding {
    let guess = Encoding::guess_with_hint(bytes, hint);
    // An editor that saves a record as UTF-8 leaves its old declaration standing.
    declared_encoding(bytes).filter(|_| guess != Encoding::UTF_8).unwrap_or(guess)
}

/// The encoding that SGF's `CA` or an XML declaration names.
fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]).to_ascii_lowercase();
    let (_, rest) = head.split_once("ca[").or_else(|| head.split_once("encoding="))?;
    Encoding::declared(rest.trim_start_matches(['"', '\'']).split([']', '"', '\'']).next()?)
}

/// `text` with LF for every line end, and a space for every other control character but the tab.
pub fn clean(text: &str) -> String {
    normalize(text).replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ")
}

/// `text` as one clean line, unless it is blank.
pub fn clean_line(text: &str) -> Option<String> {
    Some(clean(text).replace(['\n', '\t'], " ").trim().to_owned()).filter(|line| !line.is_empty())
}

/// The error for a fault `offset` bytes into `text`.
pub fn syntax_error(format: Format, text: &str, offset: usize) -> ReadError {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    let line = 1 + before.matches('\n').count();
    let text = excerpt(after.trim_start().lines().next().unwrap_or_default());
    ReadError::Syntax { format, line, text }
}
