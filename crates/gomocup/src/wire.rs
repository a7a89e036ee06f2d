//! What both ends share: lines, and points as `X,Y`.

use std::io::{ErrorKind, Read};
use std::iter::from_fn;

use board_core::Square;
use board_core::text::fold_char;

/// The rest of a longer line is dropped.
pub const MAX_LINE_BYTES: usize = 8192;
/// The `time_left` of a game without a clock.
pub const NO_TIME_LIMIT: i64 = i32::MAX as i64;

/// The text of an `ERROR` answer.
pub type Complaint = String;

/// The bytes of `source` as they arrive. An error ends them, as the other side is gone.
pub fn chunks(mut source: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = vec![0; 1 << 16];
    from_fn(move || {
        loop {
            match source.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return None,
                Ok(length) => return Some(buffer[..length].to_vec()),
            }
        }
    })
}

/// Cuts any bytes into lines at CR or LF.
#[derive(Default)]
pub struct Splitter {
    unfinished: Vec<u8>,
}

impl Splitter {
    /// The lines that `bytes` complete: trimmed, in plain characters, and without the blank ones.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<String> {
        let mut lines = Vec::new();
        for &byte in bytes {
            if byte == b'\n' || byte == b'\r' {
                let line: String =
                    String::from_utf8_lossy(&self.unfinished).chars().map(fold_char).collect();
                let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\0');
                lines.extend((!line.is_empty()).then(|| line.to_owned()));
                self.unfinished.clear();
            } else if self.unfinished.len() < MAX_LINE_BYTES {
                self.unfinished.push(byte);
            }
        }
        lines
    }
}

/// The first word of `line` in upper case, and the rest.
pub fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` whole numbers with commas between them.
pub fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The point in column `x` and row `y`, if some board could have it.
pub fn point([x, y]: [i64; 2]) -> Option<Square> {
    Some(Square::new(y.try_into().ok()?, x.try_into().ok()?))
}

pub fn point_text(point: Square) -> String {
    format!("{},{}", point.col, point.row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_any_way_and_anywhere_in_a_chunk() {
        let mut splitter = Splitter::default();
        assert_eq!(splitter.feed(b"\xef\xbb\xbfOK\r\n\n7,"), ["OK"]);
        assert_eq!(splitter.feed(b"8\r\xff\n"), ["7,8", "\u{fffd}"]);
    }

    #[test]
    fn an_endless_line_takes_no_more_memory() {
        let mut splitter = Splitter::default();
        splitter.feed(&[b'x'; 3 * MAX_LINE_BYTES]);
        assert_eq!(splitter.feed(b"\nOK\n"), ["x".repeat(MAX_LINE_BYTES), "OK".into()]);
    }
}
