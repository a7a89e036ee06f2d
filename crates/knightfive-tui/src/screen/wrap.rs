//! Breaking English and Chinese into lines.

use ratatui::text::Text;
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

/// The lines of `text`, broken at spaces and between Chinese characters.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}

/// [`wrap`], as something to draw.
pub(crate) fn wrapped(text: &str, width: u16) -> Text<'static> {
    wrap(text, width).into_iter().collect()
}

/// `text`, padded on the right to `width` cells of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Lines that hold `items` whole, as many as fit on each.
pub(crate) fn pack<'a>(items: impl Iterator<Item = &'a String>, width: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + item.width() <= width.into() => {
                *line += &format!("  {item}")
            }
            _ => lines.push(item.clone()),
        }
    }
    lines
}

#[test]
fn lines_keep_to_the_width_and_never_begin_with_punctuation() {
    assert_eq!(wrap("one two three", 7), ["one two", "three"]);
    assert_eq!(wrap("还能走完。好", 8), ["还能走", "完。好"]);
}
