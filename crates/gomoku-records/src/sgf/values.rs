//! How SGF spells points and text.

use board_core::Square;
use board_core::text::fold;
use gomoku_rules::Stone;

use crate::text::clean;

/// A private property of the root, which lets the main line go on after a foul or a five.
pub const PLAYED_ON: &str = "PLAYEDON";
/// A private property beside `RE`, whose value `agreement` marks a draw by agreement.
pub const TERMINATION: &str = "TERMINATION";
/// A private property of the root, whose values are the opening rule and then the steps of its stages.
pub const OPENING: &str = "OPENING";

pub fn setup_name(stone: Option<Stone>) -> &'static str {
    match stone {
        Some(Stone::Black) => "AB",
        Some(Stone::White) => "AW",
        None => "AE",
    }
}

/// The two letters of a point of a Gomoku board.
pub fn point_name(point: Square) -> String {
    [point.col, point.row].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

pub fn point(value: &str) -> Option<Square> {
    let index = |letter: u8| u32::from(letter - b'a');
    match *fold(value).as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Square::new(index(row), index(col))),
        _ => None,
    }
}

/// The points of one value: a point, or a rectangle given by two corners.
pub fn points(value: &str) -> Option<impl Iterator<Item = Square> + Clone + use<>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = point(from).zip(point(to))?;
    let (rows, cols) =
        (from.row.min(to.row)..=from.row.max(to.row), from.col.min(to.col)..=from.col.max(to.col));
    Some(rows.flat_map(move |row| cols.clone().map(move |col| Square::new(row, col))))
}

pub fn unescape(value: &str) -> String {
    let value = clean(value);
    let mut chars = value.chars();
    let mut text = String::with_capacity(value.len());
    while let Some(c) = chars.next() {
        // An escaped line end only wraps the file.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

pub fn escape(text: &str) -> String {
    clean(text).replace('\\', "\\\\").replace(']', "\\]")
}

/// The value of `LB` that writes `text` on `point`.
pub fn label_value(point: Square, text: &str) -> String {
    format!("{}:{}", point_name(point), escape(text).replace(':', "\\:"))
}

/// A property's name in capitals. Old files spell names out, as in `AddBlack` for `AB`.
pub fn plain_name(name: &str) -> String {
    if name.len() > 2 && name.starts_with(|c: char| c.is_ascii_uppercase()) {
        name.chars().filter(|c| !c.is_ascii_lowercase()).collect()
    } else {
        name.to_ascii_uppercase()
    }
}
