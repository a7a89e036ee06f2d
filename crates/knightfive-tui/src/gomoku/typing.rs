//! Keys and clicks at the table: moving the cursor, typing a line, writing a comment and naming a file.

use board_core::text::printable;
use gomoku_session::{Action, Edit};
use knightfive_store::{fresh_name, typed_path};
use ratatui::layout::Position;

use super::commands::Command;
use super::play::{Lead, Leave, Mode, Play};
use super::pointer::append;
use super::thinking::Heard;
use crate::screen::{Event, Key, folded};

impl Play {
    pub fn handle(&mut self, event: Event<Heard>) -> Option<Leave> {
        match event {
            Event::Key(key) => return self.press(key),
            Event::Paste(text) => self.paste(&text),
            Event::Click(place) => return self.click(place),
            Event::Scroll(rows) => self.pointer.step(rows, 0),
            Event::Message(Heard::Table(finding)) => self.hear(finding),
            Event::Tick => self.watch_clock(),
            Event::Message(Heard::Puzzle(_)) => {}
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Leave> {
        match std::mem::replace(&mut self.mode, Mode::Board) {
            Mode::Board => return self.press_on_board(key),
            Mode::Line(text) => return self.press_in_line(text, key),
            Mode::FileName(name) => return self.press_in_name(name, key),
            Mode::Comment(text) if key == Key::Enter => self.act(Action::Edit(Edit::Comment(text))),
            Mode::Comment(text) if key != Key::Esc => self.mode = Mode::Comment(edited(text, key)),
            Mode::Confirming(command) if folded(key) == Key::Char('y') => {
                return self.obey_at_once(command);
            }
            // The key for a new game is also the first letter of "pass".
            Mode::Confirming(Command::NewGame) if folded(key) == Key::Char('a') => {
                return self.press_on_board(key);
            }
            // A digit shows that the command's key was the column of a point, as in "p8".
            Mode::Confirming(_)
                if let (Some(lead), Key::Char(digit @ '0'..='9')) = (self.lead, folded(key)) =>
            {
                self.type_line(String::from_iter([lead.letter, digit]));
            }
            Mode::Replacing(path) if key == Key::Enter => self.save(&path),
            Mode::Comment(_) | Mode::Confirming(_) | Mode::Replacing(_) | Mode::Help => {}
        }
        self.lead = None;
        None
    }

    fn paste(&mut self, text: &str) {
        self.lead = None;
        match std::mem::replace(&mut self.mode, Mode::Board) {
            Mode::Line(line) => self.type_line(extended(line, text)),
            Mode::FileName(name) => self.mode = Mode::FileName(extended(name, text)),
            Mode::Comment(old) => self.mode = Mode::Comment(extended(old, text)),
            _ => self.type_line(extended(String::new(), text)),
        }
    }

    fn click(&mut self, place: Position) -> Option<Leave> {
        self.lead = None;
        let key = self.pointer.button_at(place).map(Key::Char);
        let button = key.and_then(|key| Command::of(key, self.table.session()));
        match (std::mem::replace(&mut self.mode, Mode::Board), button) {
            (Mode::Confirming(asked), Some(command)) if asked == command => {
                self.obey_at_once(command)
            }
            (Mode::Board | Mode::Line(_), Some(command)) => self.obey(command),
            (Mode::Board | Mode::Line(_), None) => {
                let point = self.pointer.click(place)?;
                self.act(Action::play(point));
                None
            }
            (comment @ Mode::Comment(_), _) => {
                self.mode = comment;
                None
            }
            _ => None,
        }
    }

    fn press_on_board(&mut self, typed: Key) -> Option<Leave> {
        let (key, lead) = (folded(typed), self.lead.take());
        let command = Command::of(key, self.table.session());
        let is_choice = matches!(command, Some(Command::Take(_)));
        match (key, command) {
            _ if self.pointer.follow_arrow(key) => {}
            (Key::Enter | Key::Char(' '), _) => self.act(Action::play(self.pointer.cursor)),
            (Key::Esc, _) => self.dismiss(),
            (Key::Char(letter), _)
                if lead.is_some_and(|lead| self.continues_word(lead, letter)) =>
            {
                self.lead = lead;
                self.type_line(letter.into());
            }
            (Key::Char(letter), Some(command))
                if is_choice || self.pointer.column_of(letter).is_none() =>
            {
                let steps = |play: &Self| play.table.session().steps().len();
                let before = steps(self);
                let leave = self.obey(command);
                self.lead = Some(Lead { letter, command, has_changed_game: steps(self) != before });
                return leave;
            }
            // Whatever is typed goes into a line, so that the Enter after it places no stone.
            (Key::Char(letter), _) => self.type_line(printable(&letter.to_string())),
            (_, command) => return self.obey(command?),
        }
        None
    }

    fn press_in_line(&mut self, text: String, key: Key) -> Option<Leave> {
        match key {
            Key::Enter => return self.enter_line(&text),
            Key::Char(_) | Key::Backspace => self.type_line(edited(text, key)),
            _ => {
                self.lead = None;
                return if key == Key::Esc { None } else { self.press_on_board(key) };
            }
        }
        None
    }

    /// The cursor follows what is typed.
    fn type_line(&mut self, text: String) {
        if text.is_empty() {
            self.lead = None;
            return;
        }
        self.pointer.follow_text(&text);
        self.mode = Mode::Line(text);
    }

    fn press_in_name(&mut self, name: String, key: Key) -> Option<Leave> {
        match key {
            // The key for saving is also the first letter of "save", "swap" and "stay".
            Key::Enter if self.word_after_lead(&name).is_some() => return self.enter_line(&name),
            Key::Enter => self.save_or_ask(&name),
            Key::Esc => {}
            _ => {
                self.mode = Mode::FileName(edited(name, key));
                return None;
            }
        }
        self.lead = None;
        None
    }

    /// Saves under the `name` that was typed, but asks before it replaces a file.
    pub fn save_or_ask(&mut self, name: &str) {
        let path = typed_path(name).unwrap_or_else(fresh_name);
        if path.exists() { self.mode = Mode::Replacing(path) } else { self.save(&path) }
    }
}

fn extended(mut text: String, more: &str) -> String {
    append(&mut text, more);
    text
}

/// `text` after a character or a Backspace.
fn edited(mut text: String, key: Key) -> String {
    match key {
        Key::Backspace => _ = text.pop(),
        Key::Char(next) => append(&mut text, &printable(&next.to_string())),
        _ => {}
    }
    text
}
