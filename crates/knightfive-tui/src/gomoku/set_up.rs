//! The screen on which a position is set up.

use gomoku_rules::Stone;
use gomoku_session::{Editor, Session};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Paragraph, Widget};

use super::board::Sight;
use super::panel::player_lines;
use super::play::new_sitting;
use super::pointer::{Input, Pointer};
use super::theme::Theme;
use super::view::{Message, Page, Tone, draw_keys};
use super::wish::Wish;
use crate::screen::Event;

pub struct SetUp {
    editor: Editor,
    /// The game as it would start now.
    preview: Session,
    pub pointer: Pointer,
    typed: String,
    complaint: Option<String>,
    theme: Theme,
}

impl SetUp {
    pub fn new(editor: Editor, theme: Theme) -> Self {
        let (preview, pointer) =
            (Session::new(editor.setup().clone()), Pointer::new(editor.setup().start.size()));
        Self { editor, preview, pointer, typed: String::new(), complaint: None, theme }
    }

    pub fn handle<M>(&mut self, event: &Event<M>) -> Option<Wish> {
        let (input, lang) = (self.pointer.read(&mut self.typed, event)?, self.theme.lang);
        self.complaint = None;
        match input {
            Input::Point(Ok(point)) => self.editor.cycle_stone(point),
            Input::Point(Err(error)) => self.complaint = Some(lang.say(&error)),
            Input::Key('t') => self.editor.switch_turn(),
            Input::Key('v') => self.editor.cycle_engine(),
            Input::Key('x') => self.editor.clear(),
            Input::Key('p') => match self.editor.finish() {
                Ok(setup) => return Some(Wish::PlayFrom(new_sitting(setup))),
                Err(_) => self.complaint = Some(lang.set_up_is_over()),
            },
            Input::Key('q') | Input::Escape => return Some(Wish::Back),
            Input::Key(_) => {}
        }
        self.preview = Session::new(self.editor.setup().clone());
        None
    }
}

impl Page for SetUp {
    fn sight(&self) -> Sight<'_> {
        Sight::of(self.preview.game())
    }

    fn status(&self) -> (Option<Stone>, String) {
        let (mover, lang) = (self.editor.setup().start.to_move(), self.theme.lang);
        (
            Some(mover),
            lang.sentences([lang.setting_up(), lang.to_move(lang.player(mover))].map(Some)),
        )
    }

    fn message(&self, _: u16) -> Message {
        match &self.complaint {
            _ if !self.typed.is_empty() => {
                Tone::Guide.says(&self.theme.lang.typing_words(&self.typed))
            }
            Some(complaint) => Tone::Complaint.says(complaint),
            None => Tone::Guide.says(&self.theme.lang.set_up_guide()),
        }
    }

    fn draw_panel(&self, buffer: &mut Buffer, area: Rect) -> Vec<(Rect, char)> {
        let lang = self.theme.lang;
        let keys = [
            ('t', lang.key_turn()),
            ('v', lang.key_opponent()),
            ('x', lang.key_clear()),
            ('p', lang.key_play_on()),
            ('q', lang.key_leave()),
        ];
        let (above, buttons) = draw_keys(buffer, area, &keys);
        Paragraph::new(player_lines(&self.preview, self.theme)).render(above, buffer);
        buttons
    }
}
