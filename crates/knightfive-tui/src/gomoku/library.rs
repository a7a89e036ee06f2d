//! The list of the user's games.

use std::path::PathBuf;

use knightfive_store::{Autosave, Keeper, KeptGame, kept_games};
use knightfive_words::Lang;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{List, ListState};

use super::play::Sitting;
use crate::screen::wrap::wrapped;
use crate::screen::{Event, Key, folded};

const WIDTH: u16 = 76;
/// The games that are read beyond the chosen one: more than any window shows.
const READ_AHEAD: usize = 200;

pub enum Pick {
    Game(Box<Sitting>),
    /// The game that is on the table already.
    Table,
    Back,
}

pub struct Library {
    games: Vec<KeptGame>,
    unread: Box<dyn Iterator<Item = KeptGame>>,
    /// The file name of the game on the table, which this program has locked.
    pub at_table: Option<PathBuf>,
    state: ListState,
    complaint: Option<String>,
    /// Where the last drawing put the rows.
    rows: Rect,
}

impl Library {
    /// None if there is no game. Damaged files are passed over; `gomoku games` names their faults.
    pub fn open() -> Option<Self> {
        // The start screen needs only the first game; the rest wait until the list is shown.
        let mut unread = Box::new(kept_games(drop).ok()?);
        let (games, state) = (vec![unread.next()?], ListState::default().with_selected(Some(0)));
        Some(Self { games, unread, at_table: None, state, complaint: None, rows: Rect::default() })
    }

    fn chosen(&self) -> usize {
        self.state.selected().unwrap_or(0)
    }

    fn read_beyond(&mut self, index: usize) {
        let missing = index.saturating_add(READ_AHEAD).saturating_sub(self.games.len());
        self.games.extend(self.unread.by_ref().take(missing));
    }

    fn choose(&mut self, index: usize) {
        self.read_beyond(index);
        self.state.select(Some(index.min(self.games.len().saturating_sub(1))));
        self.complaint = None;
    }

    fn step(&mut self, rows: isize) {
        self.choose(self.chosen().saturating_add_signed(rows));
    }

    pub fn handle<M>(&mut self, event: &Event<M>, lang: Lang) -> Option<Pick> {
        match *event {
            Event::Key(key) => match folded(key) {
                Key::Up => self.step(-1),
                Key::Down => self.step(1),
                Key::PageUp => self.step(-(self.rows.height as isize)),
                Key::PageDown => self.step(self.rows.height as isize),
                Key::Home => self.choose(0),
                Key::End => self.choose(usize::MAX),
                Key::Enter => return self.pick(lang),
                Key::Esc | Key::Char('q') => return Some(Pick::Back),
                _ => {}
            },
            Event::Click(place) if self.rows.contains(place) => {
                let index = self.state.offset() + usize::from(place.y - self.rows.y);
                self.choose(index);
                return (index == self.chosen()).then(|| self.pick(lang))?;
            }
            Event::Scroll(rows) => self.step(rows as isize),
            Event::Click(_) | Event::Tick | Event::Paste(_) | Event::Message(_) => {}
        }
        None
    }

    fn pick(&mut self, lang: Lang) -> Option<Pick> {
        let path = &self.games.get(self.chosen())?.path;
        if self.at_table.as_ref().is_some_and(|name| path.ends_with(name)) {
            return Some(Pick::Table);
        }
        let opened = Autosave::open(path);
        let (autosave, session) =
            opened.map_err(|error| self.complaint = Some(lang.say(&error))).ok()?;
        Some(Pick::Game(Box::new((session, Keeper::new(Some(autosave), None)))))
    }

    pub fn draw(&mut self, frame: &mut Frame, lang: Lang) {
        self.read_beyond(self.chosen());
        let area = frame.area().centered_horizontally(Constraint::Length(WIDTH));
        let parts = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(2)];
        let [title, rows, footer] = Layout::vertical(parts).areas(area);
        let lines =
            self.games.iter().zip(1..).map(|(it, n)| format!("{n:>3}  {}", lang.kept_game(it)));
        let list = List::new(lines).highlight_symbol(">").highlight_style(Style::new().reversed());
        frame.render_widget(lang.your_games().bold(), title);
        frame.render_stateful_widget(list, rows, &mut self.state);
        match &self.complaint {
            Some(text) => {
                frame.render_widget(wrapped(&board_core::text::printable(text), area.width), footer)
            }
            None => frame.render_widget(lang.library_keys().dim(), footer),
        }
        self.rows = rows;
    }
}
