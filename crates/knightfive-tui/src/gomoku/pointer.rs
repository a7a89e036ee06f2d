//! Pointing at the board: the cursor, typed points, and what the last drawing made clickable.

use board_core::text::{fold, printable};
use board_core::{Offset, Size, Square, SquareError};
use ratatui::layout::{Position, Rect};

use super::viewport::Viewport;
use crate::screen::{Event, Key, folded};

/// As long as any file's name.
const MAX_TYPED_BYTES: usize = 4096;

#[derive(Clone)]
pub struct Pointer {
    size: Size,
    pub cursor: Square,
    pub viewport: Option<Viewport>,
    /// The keys beside the board.
    pub buttons: Vec<(Rect, char)>,
}

/// What a key or a click amounts to, on a screen that takes only points and keys.
pub enum Input {
    Point(Result<Square, SquareError>),
    Key(char),
    Escape,
}

impl Pointer {
    pub fn new(size: Size) -> Self {
        Self { size, cursor: size.centre(), viewport: None, buttons: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn step(&mut self, down: i32, right: i32) {
        let next = self.cursor.shifted(Offset { down, right });
        if self.size.contains(next) {
            self.cursor = next;
        }
    }

    /// Moves the cursor if `key` is an arrow, and says whether it is.
    pub fn follow_arrow(&mut self, key: Key) -> bool {
        let arrows = [(Key::Up, -1, 0), (Key::Down, 1, 0), (Key::Left, 0, -1), (Key::Right, 0, 1)];
        let arrow = arrows.into_iter().find(|arrow| arrow.0 == key);
        arrow.map(|(_, down, right)| self.step(down, right)).is_some()
    }

    pub fn column_of(&self, letter: char) -> Option<u32> {
        let column = letter.is_ascii_lowercase().then(|| u32::from(letter) - u32::from('a'));
        column.filter(|&column| column < self.size.cols())
    }

    /// Moves the cursor to the point or the column that `text` names.
    pub fn follow_text(&mut self, text: &str) {
        let column = fold(text).parse().ok().and_then(|letter| self.column_of(letter));
        let in_column = column.map(|col| Square { col, ..self.cursor });
        self.cursor = self.size.parse_square(text).ok().or(in_column).unwrap_or(self.cursor);
    }

    /// A board that scrolls follows the cursor.
    pub fn bring_into_view(&mut self, point: Square) {
        if self.viewport.is_some_and(|viewport| !viewport.shows(point)) {
            self.cursor = point;
        }
    }

    pub fn button_at(&self, place: Position) -> Option<char> {
        self.buttons.iter().find(|button| button.0.contains(place)).map(|button| button.1)
    }

    /// Moves the cursor to the point at `place`, if there is one.
    pub fn click(&mut self, place: Position) -> Option<Square> {
        self.cursor = self.viewport?.point_at(place)?;
        Some(self.cursor)
    }

    /// Reads `event`. A point is gathered in `typed` until Enter, and so is a key that is a column.
    pub fn read<M>(&mut self, typed: &mut String, event: &Event<M>) -> Option<Input> {
        match *event {
            Event::Click(place) => {
                typed.clear();
                let point = self.click(place).map(|point| Input::Point(Ok(point)));
                return point.or(self.button_at(place).map(Input::Key));
            }
            Event::Scroll(rows) => self.step(rows, 0),
            Event::Paste(ref text) => append(typed, text),
            Event::Key(key) if self.follow_arrow(key) => typed.clear(),
            Event::Key(key) => match (folded(key), typed.is_empty()) {
                (Key::Enter | Key::Char(' '), true) => return Some(Input::Point(Ok(self.cursor))),
                (Key::Enter, false) => {
                    let text = std::mem::take(typed);
                    let point = || Input::Point(self.size.parse_square(&text));
                    return Some(text.parse().map_or_else(|_| point(), Input::Key));
                }
                (Key::Esc, true) => return Some(Input::Escape),
                (Key::Esc, false) => typed.clear(),
                (Key::Backspace, _) => _ = typed.pop(),
                (Key::Char(letter), true)
                    if !letter.is_ascii_digit() && self.column_of(letter).is_none() =>
                {
                    return Some(Input::Key(letter));
                }
                (Key::Char(letter), _) => append(typed, &printable(&letter.to_string())),
                _ => {}
            },
            Event::Tick | Event::Message(_) => return None,
        }
        self.follow_text(typed);
        None
    }
}

/// Adds as much of `more` as there is room for.
pub fn append(text: &mut String, more: &str) {
    *text += &more[..more.floor_char_boundary(MAX_TYPED_BYTES.saturating_sub(text.len()))];
}
