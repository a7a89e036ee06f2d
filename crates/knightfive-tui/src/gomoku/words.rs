//! A typed line at the table: a point, or one of line mode's words.
//!
//! A command key acts at once, and so has acted by the time that it turns out to begin a word, as
//! `r` does in "resign". The word is then read with that [`Lead`], and makes up for what it did.

use board_core::SquareError;
use board_core::text::fold;
use gomoku_rules::Step;
use gomoku_session::{Action, Change};
use knightfive_words::request::{self, Request};

use super::commands::Command;
use super::play::{Lead, Leave, Mode, Play};
use crate::screen::Key;

impl Play {
    /// The command that Enter would give after `text`.
    pub fn command_typed(&self, text: &str) -> Option<Command> {
        fold(text)
            .parse()
            .ok()
            .and_then(|letter| Command::of(Key::Char(letter), self.table.session()))
    }

    /// Whether `letter` after the `lead` begins a word that is of use now.
    pub fn continues_word(&self, lead: Lead, letter: char) -> bool {
        let choices = self.table.session().staged().due().choices();
        let start = String::from_iter([lead.letter, letter]);
        request::beginning_with(&start).any(|request| match command_of(request) {
            Some(command @ Command::Take(step @ Step::Choose(_))) => {
                command == lead.command || choices.contains(&step)
            }
            _ => true,
        })
    }

    pub fn word_after_lead(&self, text: &str) -> Option<Request> {
        let lead = self.lead.filter(|_| !text.is_empty())?;
        request::named(&format!("{}{text}", lead.letter))
    }

    /// `text` as it was typed: with its lead, if that is part of it.
    pub fn whole_line(&self, text: &str) -> String {
        let whole = self.lead.map(|lead| format!("{}{text}", lead.letter));
        let is_word = |whole: &String| request::beginning_with(&fold(whole)).next().is_some();
        whole.filter(|whole| text.len() > 1 && is_word(whole)).unwrap_or_else(|| text.to_owned())
    }

    pub fn enter_line(&mut self, text: &str) -> Option<Leave> {
        let (word, lead) = (self.word_after_lead(text), self.lead.take());
        if let Some((request, lead)) = word.zip(lead) {
            if command_of(&request) == Some(lead.command) {
                return None;
            } else if lead.command == Command::Redo && lead.has_changed_game {
                self.obey(Command::Undo);
            }
            return self.grant(request, text);
        }
        if let Some(command) = self.command_typed(text) {
            return self.obey(command);
        }
        let lang = self.theme.lang;
        match request::parse_at(text, self.table.session().staged(), None) {
            Ok(request) => return self.grant(request, text),
            Err(SquareError::Malformed(text)) => self.complain(lang.not_a_move(text)),
            Err(error) => self.complain(lang.say(&error)),
        }
        None
    }

    fn grant(&mut self, request: Request, text: &str) -> Option<Leave> {
        match request {
            Request::Save(name) if name.is_empty() => self.mode = Mode::FileName(name),
            Request::Save(name) => self.save_or_ask(&name),
            Request::Row(_) => self.mode = Mode::Line(format!("{text},")),
            Request::Act(
                action @ (Action::Swap(_) | Action::Change(Change::Step(Step::Play(_)))),
            ) => self.act(action),
            _ => return self.obey(command_of(&request)?),
        }
        None
    }
}

/// The command that does all of `request`.
fn command_of(request: &Request) -> Option<Command> {
    Some(match *request {
        Request::Act(Action::Change(Change::Undo)) => Command::Undo,
        Request::Act(Action::Change(Change::Redo)) => Command::Redo,
        Request::Act(Action::Change(Change::Step(Step::Resign))) => Command::Resign,
        Request::Act(Action::Change(Change::Step(step))) => Command::Take(step),
        Request::Act(Action::AnswerDraw(false)) => Command::DeclineDraw,
        Request::Act(Action::Hint) => Command::Hint,
        Request::Act(Action::Review) => Command::Review,
        Request::NewGame => Command::NewGame,
        Request::Help => Command::Help,
        Request::Quit => Command::Quit,
        Request::Act(_) | Request::Row(_) | Request::Save(_) => return None,
    })
}
