//! Spots where a tour in the JSON or the compass format begins.

use super::tokens::{self, Token};

/// So much of what follows a compass header shows whether it is one.
const COMPASS_SAMPLE_BYTES: usize = 256;

pub enum Heading {
    Json,
    Compass(CompassHeader),
}

/// `ROWSxCOLS ROW,COL`.
pub struct CompassHeader {
    pub size: String,
    pub start: [i64; 2],
    /// The bytes that it takes.
    pub length: usize,
}

/// The first such tour that begins a line of `text`, and its offset.
pub fn find(text: &[u8]) -> Option<(usize, Heading)> {
    let mut end = 0;
    text.split_inclusive(|&byte| byte == b'\n').find_map(|line| {
        let offset = end + line.len() - line.trim_ascii_start().len();
        end += line.len();
        let heading = match line.trim_ascii() {
            [b'{', ..] => is_json_tour(&text[offset + 1..]).then_some(Heading::Json),
            line => compass_header(line, &text[end..]).map(Heading::Compass),
        };
        Some((offset, heading?))
    })
}

/// Whether the object with this `body` has the format's own fields. JSON of any other shape is
/// read as a printout.
fn is_json_tour(body: &[u8]) -> bool {
    let end = body.iter().position(|byte| b"{}".contains(byte)).unwrap_or(body.len());
    let mut quoted = body[..end].split(|&byte| byte == b'"');
    while let Some(key) = quoted.next() {
        if key.eq_ignore_ascii_case(b"schema") || key.eq_ignore_ascii_case(b"holes") {
            return true;
        }
        if key.eq_ignore_ascii_case(b"squares") {
            use Token::{Close, Colon, LineEnd, Number, Open};
            let value = tokens::all(quoted.next().unwrap_or_default());
            let value: Vec<_> = value.filter(|&token| token != LineEnd).take(6).collect();
            return matches!(
                value[..],
                [Colon, Open, Open, Number(_), Number(_), Close] | [Colon, Open, Close, ..]
            );
        }
    }
    false
}

/// Reads the header, unless what follows shows it to be the title of something else.
fn compass_header(line: &[u8], rest: &[u8]) -> Option<CompassHeader> {
    let cross = line.iter().position(|byte| b"xX*".contains(byte))?;
    let rows = line[..cross].trim_ascii();
    let after = line[cross + 1..].trim_ascii();
    let (cols, start) = after.split_at(after.iter().position(|byte| !byte.is_ascii_digit())?);
    if rows.is_empty() || cols.is_empty() || !rows.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let start: Vec<_> = tokens::all(start).filter(|token| !token.is_punctuation()).collect();
    let [Token::Number(row), Token::Number(col)] = start[..] else { return None };
    let rest = rest[..rest.len().min(COMPASS_SAMPLE_BYTES)].trim_ascii_start();
    let next_line = rest.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_digits = match next_line.first() {
        Some(b'0'..=b'9') if next_line.trim_ascii().iter().all(u8::is_ascii_alphanumeric) => true,
        _ => {
            next_line.iter().all(|byte| b"01234567 \t".contains(byte))
                && !rest.iter().any(|byte| b"89,".contains(byte))
        }
    };
    let size = format!("{}x{}", rows.escape_ascii(), cols.escape_ascii());
    is_digits.then_some(CompassHeader { size, start: [row, col], length: line.len() })
}
