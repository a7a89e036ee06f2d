//! Splits plain text into numbers, square names, marks for cells without a number, and words.

use std::io;

use super::input::Input;
use crate::Place;

/// Longer than any number or name of a tour.
const LOOKAHEAD: usize = 64;
/// Columns up to `zzz`; more letters make a word, as in `Step1`.
const MAX_LETTERS: usize = 3;
/// What programs print for a cell without a value.
const NO_VALUE: [&[u8]; 6] = [b"None", b"null", b"nil", b"nan", b"NaN", b"undefined"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    /// A square such as `h8`, with both parts counted from 1.
    Name {
        col: u32,
        rank: u32,
    },
    /// `#`.
    Hole,
    /// `.`, which may be a hole or a square that the tour has missed.
    Blank,
    /// A cell that the program never filled.
    Unreached,
    /// `...`.
    Ellipsis,
    /// A hash of a word, or of a number that is not whole. That of one letter is its code.
    Word(u32),
    Open,
    Close,
    Colon,
    LineEnd,
    Separator,
}

impl Token {
    pub fn ends_row(self) -> bool {
        matches!(self, Self::LineEnd | Self::Close)
    }

    pub fn is_punctuation(self) -> bool {
        matches!(self, Self::Open | Self::Close | Self::Colon | Self::LineEnd | Self::Separator)
    }

    pub fn is_value(self) -> bool {
        matches!(self, Self::Number(_) | Self::Name { .. })
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Word(code) if u8::try_from(code).is_ok_and(|code| code.is_ascii_alphabetic()))
    }

    /// Whether it is the ASCII `word` in lower case, capitalised or in upper case.
    pub fn is_word(self, word: &str) -> bool {
        let upper = word.to_ascii_uppercase();
        let spellings = [word, &(upper[..1].to_owned() + &word[1..]), &upper];
        spellings.iter().any(|spelling| first(spelling.as_bytes()).0 == self)
    }

    pub fn number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// The next token that is a cell, a word or the end of a row, and where it starts.
#[inline]
pub fn next(input: &mut Input) -> io::Result<Option<(Token, Place)>> {
    loop {
        let place = input.place();
        let text = input.ahead(LOOKAHEAD)?;
        let Some(&byte) = text.first() else { return Ok(None) };
        let (token, length) = first(text);
        input.pass(byte);
        input.skip(length - 1);
        if !matches!(token, Token::Separator | Token::Open | Token::Colon) {
            return Ok(Some((token, place)));
        }
    }
}

/// The tokens of `text`, without separators, and their offsets.
pub fn with_offsets(text: &[u8]) -> impl Iterator<Item = (Token, usize)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let (token, length) = (offset < text.len()).then(|| first(&text[offset..]))?;
        offset += length;
        Some((token, offset - length))
    })
    .filter(|&(token, _)| token != Token::Separator)
}

/// The tokens of `text`, without separators.
pub fn all(text: &[u8]) -> impl Iterator<Item = Token> {
    with_offsets(text).map(|(token, _)| token)
}

/// The token that starts `text`, which is not empty, and its length.
#[inline(always)]
fn first(text: &[u8]) -> (Token, usize) {
    let text = &text[..text.len().min(LOOKAHEAD)];
    match text {
        [b'0'..=b'9', ..] => number(text, 0),
        [b' ' | b',' | b'\t', ..] => (Token::Separator, 1),
        [b'\n', ..] => (Token::LineEnd, 1),
        [b'-', b'0'..=b'9', ..] => number(text, 1),
        [b'[' | b'(' | b'{', ..] => (Token::Open, 1),
        [b']' | b')' | b'}', ..] => (Token::Close, 1),
        [b':', ..] => (Token::Colon, 1),
        [b'a'..=b'z' | b'A'..=b'Z', ..] => name_or_word(text),
        [0x80..=0xff, ..] => word(text, span(text, 0, |byte| !byte.is_ascii())),
        [b'#' | b'.', ..] => mark(text),
        _ => (Token::Separator, 1),
    }
}

/// Where the run of bytes that pass `test` ends.
fn span(text: &[u8], start: usize, test: impl Fn(&u8) -> bool) -> usize {
    start + text[start..].iter().take_while(|byte| test(byte)).count()
}

/// The value of the digits from `start`, at most the largest there is, and where they end.
#[inline]
fn digits(text: &[u8], start: usize) -> (i64, usize) {
    let (mut value, mut end) = (0i64, start);
    while let Some(digit @ b'0'..=b'9') = text.get(end) {
        value = value.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
        end += 1;
    }
    (value, end)
}

#[inline]
fn number(text: &[u8], sign_length: usize) -> (Token, usize) {
    let (value, end) = digits(text, sign_length);
    let value = if sign_length == 0 { value } else { -value };
    match text.get(end) {
        Some(b' ' | b',' | b'\n' | b'\t') => (Token::Number(value), end),
        _ => number_with_tail(text, value, end),
    }
}

fn number_with_tail(text: &[u8], value: i64, end: usize) -> (Token, usize) {
    match &text[end..] {
        // A dash between numbers is no sign.
        [b'-', b'0'..=b'9', ..] => (Token::Number(value), end + 1),
        [b'.', b'0'..=b'9', ..] | [b'.', b'e', b'+', ..] => float(text, end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] | [b'e' | b'E', b'0'..=b'9', ..] => {
            float(text, end)
        }
        [b'.', ..] => (Token::Number(value), end + 1),
        [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..] => {
            (Token::Number(value), end + 2)
        }
        [b'a'..=b'z' | b'A'..=b'Z', ..] => word(text, span(text, end, u8::is_ascii_alphanumeric)),
        _ if end == LOOKAHEAD => word(text, end),
        _ => (Token::Number(value), end),
    }
}

/// Spreadsheets and numeric libraries write 16 as `16.0` or `1.6e+01`, and 3 as `3E+00`.
fn float(text: &[u8], fraction: usize) -> (Token, usize) {
    let mut end = span(text, fraction, u8::is_ascii_digit);
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] | [b'e' | b'E', b'0'..=b'9', ..] =
        text[end..]
    {
        end = span(text, end + 2, u8::is_ascii_digit);
    }
    let value = str::from_utf8(&text[..end]).ok().and_then(|text| text.parse::<f64>().ok());
    let tail = span(text, end, u8::is_ascii_alphabetic);
    match value.filter(|value| value.fract() == 0.0 && tail == end) {
        Some(value) => (Token::Number(value as i64), end),
        None => word(text, tail),
    }
}

/// A mark may be repeated to fill its cell, but is no part of a word, as in `#1`.
fn mark(text: &[u8]) -> (Token, usize) {
    let end = span(text, 0, |&byte| byte == text[0]);
    let token = match &text[..end] {
        _ if text.get(end).is_some_and(u8::is_ascii_alphanumeric) => Token::Separator,
        b"..." => Token::Ellipsis,
        [b'#', ..] => Token::Hole,
        _ => Token::Blank,
    };
    (token, end)
}

fn name_or_word(text: &[u8]) -> (Token, usize) {
    let letters = span(text, 0, u8::is_ascii_alphabetic);
    let (rank, end) = digits(text, letters);
    if let [b'.', b'a'..=b'z' | b'A'..=b'Z', ..] = text[letters..] {
        // A name in a program, such as `np.int64`.
        return word(
            text,
            span(text, letters, |&byte| byte.is_ascii_alphanumeric() || byte == b'.'),
        );
    }
    if NO_VALUE.contains(&&text[..letters]) {
        return (Token::Unreached, letters);
    }
    if letters > MAX_LETTERS || end == letters {
        return word(text, letters);
    }
    let file = match &text[..letters] {
        // A knight's move in chess, such as `Nf3`.
        [b'N', file @ b'a'..=b'z'] => std::slice::from_ref(file),
        file => file,
    };
    let col = file
        .iter()
        .fold(0, |col, letter| col * 26 + u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    (Token::Name { col, rank: rank.try_into().unwrap_or(u32::MAX) }, end)
}

/// The word that ends at `end`, with any full stops after it.
fn word(text: &[u8], end: usize) -> (Token, usize) {
    let hash = text[..end]
        .iter()
        .fold(0u32, |hash, &byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
    (Token::Word(hash), span(text, end, |&byte| byte == b'.'))
}
