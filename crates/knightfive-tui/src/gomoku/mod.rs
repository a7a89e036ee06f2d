//! Gomoku on the full screen: the table, and the screens that cover it.

mod board;
mod commands;
mod double_click;
mod library;
mod page;
mod panel;
mod play;
mod pointer;
mod puzzles;
mod set_up;
mod start;
#[cfg(test)]
mod tests;
mod theme;
mod thinking;
mod typing;
mod view;
mod viewport;
mod wish;
mod words;

use std::io;
use std::time::Duration;

use gomoku_session::{Editor, Series, Thinker, Trainer};
use knightfive_store::{Warning, read_progress_or_default};
use ratatui::Frame;

use crate::screen::wrap::wrapped;
use crate::screen::{self, App, Event, Flow, Key, Worker};
use commands::Command;
use double_click::{DoubleClickDetector, is_repeatable};
use library::Library;
pub use play::Sitting;
use play::{Leave, Mode, Play};
use puzzles::Puzzles;
use set_up::SetUp;
use start::Start;
pub use theme::Theme;
use thinking::{Heard, Thinking};
use wish::Wish;

struct Gomoku {
    theme: Theme,
    seed: Option<u64>,
    thinking: Thinking,
    open_library: fn() -> Option<Library>,
    /// The last of them is shown, or else the table.
    covers: Vec<Cover>,
    play: Option<Play>,
    left: Leftovers,
    double_clicks: DoubleClickDetector,
}

enum Cover {
    Start(Box<Start>),
    SetUp(Box<SetUp>),
    Puzzles(Box<Puzzles>),
}

/// What is shown first.
pub enum First {
    StartScreen,
    Game(Box<Sitting>),
    /// A trainer, and any warning from reading its progress file.
    Puzzles(Box<Trainer>, Option<String>),
}

/// What remains to be done once the screen is closed.
#[derive(Default)]
pub struct Leftovers {
    /// Every game played, the last one last. Each may still lack its last save.
    pub sittings: Vec<Sitting>,
    /// Where replaced files were copied to.
    pub backups: Vec<Warning>,
}

/// Shows `first`, and wherever the user goes from there.
pub fn play(
    first: First,
    thinker: Thinker,
    seed: Option<u64>,
    theme: Theme,
) -> io::Result<Leftovers> {
    let mut app =
        screen::run(|worker| Gomoku::new(first, thinker, seed, theme, Library::open, worker))?;
    app.clear_table();
    Ok(app.left)
}

impl Gomoku {
    fn new(
        first: First,
        thinker: Thinker,
        seed: Option<u64>,
        theme: Theme,
        open_library: fn() -> Option<Library>,
        worker: Worker<Heard>,
    ) -> Self {
        let (thinking, left) = (Thinking::new(thinker, worker), Leftovers::default());
        let mut app = Self {
            theme,
            seed,
            thinking,
            open_library,
            covers: Vec::new(),
            play: None,
            left,
            double_clicks: DoubleClickDetector::default(),
        };
        match first {
            First::StartScreen => app.open_start(Start::first()),
            First::Game(sitting) => _ = app.sit_down(*sitting, Series::default()),
            First::Puzzles(trainer, trouble) => app.open_puzzles(*trainer, trouble),
        }
        app
    }

    fn open_start(&mut self, start: Start) {
        let mut library = (self.open_library)();
        if let Some((library, play)) = library.as_mut().zip(self.play.as_ref()) {
            library.at_table = play.keeper.autosave_name();
        }
        self.covers.push(Cover::Start(Box::new(start.with_library(library))));
    }

    fn open_puzzles(&mut self, trainer: Trainer, trouble: Option<String>) {
        let puzzles = Puzzles::new(trainer, trouble, self.thinking.clone(), self.theme);
        self.covers.push(Cover::Puzzles(Box::new(puzzles)));
    }

    fn clear_table(&mut self) {
        if let Some(mut play) = self.play.take() {
            self.left.backups.append(&mut play.backups);
            self.left.sittings.push(play.into_sitting());
        }
    }

    fn sit_down(&mut self, sitting: Sitting, series: Series) -> &mut Play {
        self.clear_table();
        self.covers.clear();
        self.play.insert(Play::new(sitting, series, self.thinking.clone(), self.theme))
    }

    fn grant(&mut self, wish: Wish) -> Flow {
        match wish {
            Wish::Play(sitting, series) => _ = self.sit_down(*sitting, series),
            Wish::PlayFrom(sitting) => self.sit_down(*sitting, Series::default()).keep(),
            Wish::SetUp(editor) => {
                self.covers.push(Cover::SetUp(Box::new(SetUp::new(editor, self.theme))))
            }
            Wish::Puzzles => {
                let (progress, warning) = read_progress_or_default();
                let warning = warning.map(|warning| self.theme.lang.warning(&warning));
                let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
                self.open_puzzles(Trainer::matched(progress, None, seed), warning);
            }
            Wish::Back if self.covers.len() > 1 || self.play.is_some() => _ = self.covers.pop(),
            Wish::Back | Wish::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    /// Whether `event` is the second click of a double click on something that takes one.
    fn is_surplus_click(&mut self, event: &Event<Heard>) -> bool {
        if matches!(event, Event::Key(_)) {
            self.double_clicks.reset();
        }
        let &Event::Click(position) = event else { return false };
        let takes_repeats = match (self.covers.last(), &self.play) {
            (Some(Cover::Start(_)), _) => true,
            (Some(Cover::SetUp(set_up)), _) => set_up.pointer.button_at(position).is_some(),
            (Some(Cover::Puzzles(_)), _) | (None, None) => false,
            (None, Some(play)) => (play.pointer.button_at(position))
                .and_then(|key| Command::of(Key::Char(key), play.table.session()))
                .is_some_and(is_repeatable),
        };
        self.double_clicks.record_click(position) && !takes_repeats
    }

    fn handle_at_table(&mut self, event: Event<Heard>) -> Option<Wish> {
        let play = self.play.as_mut()?;
        let leave = play.handle(event)?;
        play.pause_clock();
        let session = play.table.session();
        match leave {
            Leave::ToStartScreen => {
                let start = Start::after(session, play.series);
                self.open_start(start);
                None
            }
            Leave::ToSetUp => {
                Some(Wish::SetUp(Editor::new(session.game().position().clone(), session.setup())))
            }
            Leave::ForGood => Some(Wish::Quit),
        }
    }
}

impl App for Gomoku {
    type Message = Heard;

    fn draw(&mut self, frame: &mut Frame) {
        let theme = self.theme;
        match (self.covers.last_mut(), &mut self.play) {
            (Some(Cover::Start(start)), _) => start.draw(frame, theme),
            (Some(Cover::SetUp(page)), _) => {
                page.pointer = view::draw(frame, &**page, page.pointer.clone(), theme)
            }
            (Some(Cover::Puzzles(page)), _) => {
                page.pointer = view::draw(frame, &**page, page.pointer.clone(), theme)
            }
            (None, Some(play)) if play.mode == Mode::Help => {
                frame.render_widget(
                    wrapped(&theme.lang.screen_help(), frame.area().width),
                    frame.area(),
                );
            }
            (None, Some(play)) => {
                play.pointer = view::draw(frame, play, play.pointer.clone(), theme)
            }
            (None, None) => {}
        }
    }

    fn handle(&mut self, event: Event<Heard>) -> Flow {
        if self.is_surplus_click(&event) {
            return Flow::Continue;
        }
        let is_for_table = matches!(event, Event::Message(Heard::Table(_)));
        let wish = match self.covers.last_mut().filter(|_| !is_for_table) {
            Some(Cover::Start(start)) => start.handle(&event, self.seed, self.theme.lang),
            Some(Cover::SetUp(set_up)) => set_up.handle(&event),
            Some(Cover::Puzzles(puzzles)) => puzzles.handle(event),
            None => self.handle_at_table(event),
        };
        let flow = wish.map_or(Flow::Continue, |wish| self.grant(wish));
        if let Some(play) =
            self.play.as_mut().filter(|_| self.covers.is_empty() && flow == Flow::Continue)
        {
            play.table.pause_clock(false);
        }
        flow
    }

    fn tick_after(&self) -> Option<Duration> {
        self.play.as_ref()?.tick_after()
    }
}
