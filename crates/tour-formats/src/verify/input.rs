//! The file as a stream of plain bytes: one for each character, without terminal colours.

use std::io::{self, Read};

use anstream::adapter::StripBytes;
use board_core::text::fold_char;

use crate::{Host, Place, ReadError};

const CHUNK_BYTES: usize = 1 << 16;
/// The most input between two steps of a tour, so that endless input ends.
const MAX_IDLE_MEGABYTES: u64 = 16;
/// Set in the byte of a letter outside ASCII. Its other bits keep most words apart.
const FOREIGN: u8 = 0x80;
const ESCAPE: u8 = 0x1b;

/// Its own refusals are [`ReadError`]s inside an `io::Error`, so that they pass through serde.
pub struct Input<'a> {
    source: &'a mut dyn Read,
    /// Bytes read but not yet made plain: between reads, a part of one character.
    raw: Vec<u8>,
    /// Once the text has shown an escape sequence.
    escapes: Option<StripBytes>,
    text: Vec<u8>,
    next: usize,
    /// The offset in the stream of `text[0]`.
    base: u64,
    line: u64,
    line_start: u64,
    last_step: u64,
    host: Host<'a>,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Read, host: Host<'a>) -> Self {
        Self {
            source,
            raw: Vec::new(),
            escapes: None,
            text: Vec::new(),
            next: 0,
            base: 0,
            line: 1,
            line_start: 0,
            last_step: 0,
            host,
        }
    }

    /// At least `count` of the next bytes, unless the input ends sooner.
    #[inline]
    pub fn ahead(&mut self, count: usize) -> io::Result<&[u8]> {
        while self.text.len() - self.next < count && self.refill()? {}
        Ok(&self.text[self.next..])
    }

    /// Passes `count` bytes of [`Input::ahead`], none of which ends a line.
    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// Passes `byte`, the next one.
    #[inline]
    pub fn pass(&mut self, byte: u8) {
        self.next += 1;
        if byte == b'\n' {
            (self.line, self.line_start) = (self.line + 1, self.offset());
        }
    }

    /// Passes `count` bytes of [`Input::ahead`] that have been searched for tours.
    pub fn pass_text(&mut self, count: usize) {
        (0..count).for_each(|_| self.pass(self.text[self.next]));
        self.note_step();
    }

    /// Records that the input has just given a step of the tour.
    #[inline]
    pub fn note_step(&mut self) {
        self.last_step = self.offset();
    }

    /// Where the next byte is.
    #[inline]
    pub fn place(&self) -> Place {
        Place { line: self.line, column: Some(self.offset() - self.line_start + 1) }
    }

    #[inline]
    fn offset(&self) -> u64 {
        self.base + self.next as u64
    }

    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        if self.offset() - self.last_step > MAX_IDLE_MEGABYTES * 1_000_000 {
            return Err(io::Error::other(ReadError::Stalls { megabytes: MAX_IDLE_MEGABYTES }));
        }
        self.text.drain(..self.next);
        (self.base, self.next) = (self.offset(), 0);
        (self.host.on_progress)(self.base);
        let count = Read::take(&mut self.source, CHUNK_BYTES as u64).read_to_end(&mut self.raw)?;
        if self.raw.contains(&0) {
            return Err(io::Error::other(ReadError::NotText));
        }
        if self.escapes.is_none() && self.raw.contains(&ESCAPE) {
            self.escapes = Some(StripBytes::new());
        }
        if self.raw.is_ascii() && self.escapes.is_none() {
            self.text.append(&mut self.raw);
        } else {
            self.make_plain();
        }
        Ok(count > 0)
    }

    fn make_plain(&mut self) {
        // The chunk may end inside a character, which then waits for the next chunk.
        let cut = self.raw.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let mut whole: Vec<u8> = self.raw.drain(..self.raw.len() - cut).collect();
        if let Some(escapes) = &mut self.escapes {
            whole = escapes.strip_next(&whole).flatten().copied().collect();
        }
        self.text.extend(String::from_utf8_lossy(&whole).chars().map(plain));
    }
}

fn plain(c: char) -> u8 {
    match fold_char(c) {
        c if c.is_ascii() => c as u8,
        '“' | '”' | '‘' | '’' => b'"',
        '【' => b'[',
        '】' => b']',
        '·' => b'.',
        c if c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER => FOREIGN | c as u8,
        c if c.is_whitespace() => b' ',
        _ => b'|',
    }
}
