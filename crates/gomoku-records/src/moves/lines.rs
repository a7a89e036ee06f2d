//! Classifying the lines of a move list as headings or moves.

use board_core::text::{excerpt, fold};
use gomoku_rules::{NamedOpening, Stone};

use super::words::{
    colour, is_move, is_number, is_pair, is_point, is_prose, split_score, tokens, words,
};
use crate::ReadError;
use crate::heading::{Heading, find_size};

/// The first move of each of Renju's named openings.
const CENTRE: &str = "h8";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// Nothing but a `#` remark.
    Remark,
    /// Prose without moves.
    Heading,
    Moves,
}

pub struct Line<'a> {
    /// The line as written, with its line end.
    pub text: &'a str,
    /// The folded text before any `#`.
    pub content: String,
    pub kind: Kind,
    /// Its points and passes.
    pub move_count: usize,
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let mut content = fold(text);
        let has_remark = content.find('#').map(|index| content.truncate(index)).is_some();
        let kind = match content.trim() {
            "" if has_remark => Kind::Remark,
            content if tokens(content).next().is_none() => Kind::Blank,
            content if is_heading(content) => Kind::Heading,
            _ => Kind::Moves,
        };
        let move_count = words(&content).filter(|word| is_move(word) || is_pair(word)).count();
        Self { text, content, kind, move_count }
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        words(&self.content).filter(|word| is_move(word) || is_pair(word))
    }

    /// The move number that the line starts with.
    pub fn label(&self) -> Option<usize> {
        words(&self.content).next().filter(|word| is_number(word))?.parse().ok()
    }

    /// The colour that the line starts with.
    pub fn colour(&self) -> Option<Stone> {
        words(&self.content).next().and_then(colour)
    }

    pub fn ends_with_score(&self) -> bool {
        split_score(&self.content).1.is_some()
    }

    /// Whether its only point is the code of a named opening, such as `D4`.
    fn is_opening_code(&self) -> bool {
        let is_labelled = self.label().is_some() || self.colour().is_some();
        self.move_count == 1 && !is_labelled && self.moves().all(is_opening_code)
    }
}

fn is_opening_code(word: &str) -> bool {
    is_point(word) && NamedOpening::named(word).is_some()
}

/// Whether folded `text` is prose without moves.
fn is_heading(text: &str) -> bool {
    // The `x15` of `15x15` would pass for a point.
    let has_size = text.contains('x') && find_size(text).is_some();
    let is_size = |word: &str| has_size && word.starts_with('x');
    let is_text = |word: &&str| word.len() > 1 && !word.contains(|c: char| c.is_ascii_digit());
    let is_long_prose = |word: &str| word.len() > 2 && is_prose(word);
    let is_name = || {
        text.split_once(':')
            .is_some_and(|(key, value)| colour(key.trim()).is_some() && words(value).any(is_prose))
    };
    let mut column_names =
        words(text).filter(is_text).filter(|it| is_prose(it) || colour(it).is_some());
    !words(text).any(|word| is_move(word) && !is_size(word))
        && (has_size
            || words(text).filter(is_text).any(is_long_prose)
            || column_names.nth(1).is_some() && !words(text).any(is_pair)
            || is_name())
}

/// Classifies the lines of `text`. Of consecutive blank lines, only the first is kept.
pub fn classify_lines(text: &str) -> Vec<Line<'_>> {
    let mut was_blank = false;
    let lines = text.split_inclusive('\n').filter(|line| {
        let is_blank = line.trim_ascii().is_empty();
        !(std::mem::replace(&mut was_blank, is_blank) && is_blank)
    });
    let mut lines = Vec::from_iter(lines.map(Line::new));
    // An opening's code looks like a point. It is a title if a game from the centre follows it.
    let mut is_before_game = false;
    for index in (0..lines.len()).rev() {
        let follows_moves = index > 0 && lines[index - 1].kind == Kind::Moves;
        let line = &mut lines[index];
        if line.kind != Kind::Moves {
            continue;
        } else if is_before_game && !follows_moves && line.is_opening_code() {
            line.kind = Kind::Heading;
        } else {
            is_before_game = line.moves().next() == Some(CENTRE)
                && (line.move_count > 1 || line.label() == Some(1));
        }
    }
    lines
}

/// Splits one game's `lines` into what their headings state, and the folded text of the moves.
pub fn split_heading(lines: &[Line]) -> (Heading, String) {
    let start = lines.iter().position(|line| line.kind == Kind::Moves);
    let (mut heading, mut body) = (Heading::default(), String::new());
    for (index, line) in lines.iter().enumerate() {
        let is_leading = start.is_some_and(|start| index < start);
        let mut content = line.content.as_str();
        if is_leading {
            heading.add_line(line.text);
            continue;
        } else if line.kind == Kind::Heading && start.is_some() && heading.add_line(line.text) {
            // Other prose among the moves stays, and the parser refuses it.
            continue;
        } else if Some(index) == start
            && let Some((title, moves)) = content.split_once(':')
            && (is_heading(title)
                || is_opening_code(title.trim()) && words(moves).next() == Some(CENTRE))
        {
            heading.add_line(title);
            content = moves;
        }
        body.extend([content, "\n"]);
    }
    (heading, body)
}

/// Refuses a first line that could be a title as well as a move.
pub fn check_first_line(lines: &[Line]) -> Result<(), ReadError> {
    let mut moves = lines.iter().filter(|line| line.kind == Kind::Moves);
    let (Some(first), Some(second)) = (moves.next(), moves.next()) else { return Ok(()) };
    let is_lone_point = words(&first.content).count() == 1 && first.moves().any(|it| it != CENTRE);
    let precedes_list = second.move_count > 1 && second.label().is_none();
    let precedes_centre = first.is_opening_code()
        && first.text.trim_start().starts_with(char::is_uppercase)
        && second.moves().next() == Some(CENTRE);
    if is_lone_point && (precedes_list || precedes_centre) {
        return Err(ReadError::UnclearTitle(excerpt(first.text)));
    }
    Ok(())
}
