//! Text as people type it.

use std::borrow::Cow;
use std::iter::repeat_n;

/// The most characters of a user's text that an error repeats.
const EXCERPT_LENGTH: usize = 40;

/// The plain form of a typed character: full-width forms become ASCII, and invisible marks spaces.
#[inline]
pub fn fold_char(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xff01) as u8 + b'!'),
        '\u{3000}' | '\u{a0}' | '\u{feff}' | '\u{200b}' => ' ',
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        '−' => '-',
        _ => c,
    }
}

/// The plain form of typed text: [`fold_char`] applied, lower case, and trimmed.
pub fn fold(text: &str) -> String {
    // Every point of every record comes through here, and nearly all are ASCII.
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    let folded: String = text.chars().map(|c| fold_char(c).to_ascii_lowercase()).collect();
    folded.trim().to_owned()
}

/// `text` without a byte order mark, and with `\n` for every line end.
pub fn normalize(text: &str) -> Cow<'_, str> {
    LineEnds::default().unify(text.trim_start_matches('\u{feff}'))
}

/// Turns CR and CR LF into LF, in a text that may come in pieces. CR CR LF is one line end too:
/// Windows makes it of a CR LF that a program writes.
#[derive(Default)]
pub(crate) struct LineEnds {
    /// The CRs just seen. The first has been passed on, so that a reader of lines need not wait.
    returns: u8,
}

impl LineEnds {
    pub(crate) fn unify<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        if self.returns == 0 && !text.contains('\r') {
            return text.into();
        }
        let mut unified = String::with_capacity(text.len());
        for (index, mut piece) in text.split('\r').enumerate() {
            if index > 0 {
                unified.extend((self.returns == 0).then_some('\n'));
                self.returns = self.returns.saturating_add(1);
            }
            if self.returns > 0 && !piece.is_empty() {
                match piece.strip_prefix('\n') {
                    Some(rest) => piece = rest,
                    None => unified.extend(repeat_n('\n', usize::from(self.returns) - 1)),
                }
                self.returns = 0;
            }
            unified += piece;
        }
        unified.into()
    }
}

/// `text` with every character that could steer a terminal written as an escape, such as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders_text {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of `text`, trimmed and [`printable`], for quoting in an error.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_text_reads_like_ascii() {
        assert_eq!(fold("\u{feff}Ｈ８，\u{3000}９\r\n"), "h8, 9");
    }

    #[test]
    fn an_excerpt_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(excerpt("\u{1b}[2J五"), "\\u{1b}[2J五");
        assert_eq!(excerpt(&"9".repeat(500)), "9".repeat(40) + "...");
    }
}
