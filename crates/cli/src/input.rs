//! Typed lines, read in bounded memory.

use std::io::{self, BufRead, Read, Stdin};
use std::sync::{LazyLock, Mutex, PoisonError};

use anyhow::{Context, bail};
use board_core::decode::{Encoding, TextReader};
use knightfive_words::Lang;

use crate::console::note;
use crate::files;

const MAX_LINE_BYTES: usize = 1 << 12;
/// A line that runs on for this many MiB is taken never to end.
const ENDLESS_MIB: usize = 16;

/// Standard input. Its encoding is never guessed: a guess would have to wait for later lines.
static INPUT: LazyLock<Mutex<TextReader<Stdin>>> = LazyLock::new(|| {
    Mutex::new(TextReader::new(io::stdin(), files::encoding().or(Some(Encoding::UTF_8))))
});

pub enum Line {
    Text(String),
    NotUtf8,
    /// Longer than [`MAX_LINE_BYTES`]. All of it has been skipped.
    TooLong,
    Endless,
}

impl Line {
    /// Its text, or else the user is told why it has none. An endless line is an error.
    pub fn into_text(self, lang: Lang) -> anyhow::Result<Option<String>> {
        match self {
            Self::Text(text) => return Ok(Some(text)),
            Self::NotUtf8 => note(lang.line_not_utf8()),
            Self::TooLong => note(lang.line_too_long(MAX_LINE_BYTES)),
            Self::Endless => bail!(lang.line_endless(ENDLESS_MIB)),
        }
        Ok(None)
    }
}

/// The next line of standard input, unless that has ended.
pub fn read_line(lang: Lang) -> anyhow::Result<Option<Line>> {
    let mut input = INPUT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut input = input.by_ref().take((ENDLESS_MIB as u64) << 20);
    let mut bytes = Vec::new();
    if input.read_until(b'\n', &mut bytes).with_context(|| lang.cannot_read_moves())? == 0 {
        return Ok(None);
    }
    Ok(Some(match String::from_utf8_lossy(&bytes).trim_end_matches('\n') {
        _ if input.limit() == 0 => Line::Endless,
        text if text.len() > MAX_LINE_BYTES => Line::TooLong,
        text if text.contains(char::REPLACEMENT_CHARACTER) => Line::NotUtf8,
        text => Line::Text(text.to_owned()),
    }))
}
