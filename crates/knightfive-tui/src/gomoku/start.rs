//! The start screen.

use board_core::Size;
use gomoku_engine::Level;
use gomoku_rules::{NamedOpening, Opening, Position, Rule, Stone, TimeControl};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::library::{Library, Pick};
use super::play::new_sitting;
use super::theme::Theme;
use super::view;
use super::wish::Wish;
use crate::screen::wrap::{padded, wrapped};
use crate::screen::{Event, Key, folded};
use gomoku_session::{Editor, EngineSide, Rematch, Series, Session, Setup, usual_clocks};
use knightfive_store::{Autosave, Keeper};
use knightfive_words::Lang;

const EXTENT: (u16, u16) = (46, 21);
const LABEL_WIDTH: usize = 12;
const VALUE_WIDTH: usize = 24;
/// A newcomer has a chance at this level.
const FIRST_LEVEL: Level = Level::new(3).unwrap();

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Begin,
    Continue,
    Games,
    Puzzles,
    SetUp,
    Opponent,
    Colour,
    Level,
    Coach,
    Rule,
    Size,
    Opening,
    BeginWith,
    Clock,
}

pub struct Start {
    has_computer: bool,
    own_colour: Stone,
    level: Level,
    has_coach: bool,
    rule: Rule,
    size: Size,
    opening: Opening,
    named_opening: Option<NamedOpening>,
    clock: Option<TimeControl>,
    /// What a game that has just ended leads to.
    rematch: Option<Rematch>,
    /// It is not locked until it is chosen, so another program may continue it first.
    unfinished: Option<Session>,
    /// None if there are no games yet.
    library: Option<Library>,
    shows_library: bool,
    selected: Row,
    /// Where the last drawing put the rows.
    places: Vec<(Rect, Row)>,
}

impl Start {
    fn new(unfinished: Option<Session>) -> Self {
        Self {
            has_computer: true,
            own_colour: Stone::Black,
            level: FIRST_LEVEL,
            has_coach: false,
            rematch: None,
            rule: Rule::Freestyle,
            size: Position::DEFAULT_SIZE,
            opening: Opening::Free,
            named_opening: None,
            clock: None,
            unfinished,
            library: None,
            shows_library: false,
            selected: Row::Begin,
            places: Vec::new(),
        }
    }

    pub fn first() -> Self {
        Self::new(last_unfinished().map(|(_, session)| session))
    }

    /// Offers another game like that of `session`: a rematch, if it is finished.
    pub fn after(session: &Session, series: Series) -> Self {
        let rematch = series.rematch(session, 0);
        let setup = rematch.as_ref().map_or(session.setup(), |rematch| &rematch.setup).clone();
        Self {
            has_computer: setup.engine.is_some(),
            own_colour: if setup.engine == Some(EngineSide::Black) {
                Stone::White
            } else {
                Stone::Black
            },
            level: setup.level,
            has_coach: setup.has_coach,
            rematch,
            rule: setup.start.rule(),
            size: setup.start.size(),
            opening: setup.opening,
            named_opening: setup.named_opening,
            clock: setup.clock,
            ..Self::new(None)
        }
    }

    pub fn with_library(self, library: Option<Library>) -> Self {
        Self { library, ..self }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Begin];
        rows.extend(self.unfinished.is_some().then_some(Row::Continue));
        rows.extend(self.library.is_some().then_some(Row::Games));
        rows.extend([Row::Puzzles, Row::SetUp, Row::Opponent]);
        rows.extend([Row::Colour, Row::Level].into_iter().filter(|_| self.has_computer));
        rows.extend([Row::Coach, Row::Rule, Row::Size, Row::Opening, Row::BeginWith, Row::Clock]);
        rows
    }

    pub fn handle<M>(&mut self, event: &Event<M>, seed: Option<u64>, lang: Lang) -> Option<Wish> {
        if let Some(library) = self.library.as_mut().filter(|_| self.shows_library) {
            match library.handle(event, lang)? {
                Pick::Game(sitting) => return Some(Wish::Play(sitting, Series::default())),
                Pick::Table => return Some(Wish::Back),
                Pick::Back => self.shows_library = false,
            }
            return None;
        }
        match *event {
            Event::Key(key) => match folded(key) {
                Key::Up | Key::BackTab => self.selected = cycled(&self.rows(), self.selected, -1),
                Key::Down | Key::Tab => self.selected = cycled(&self.rows(), self.selected, 1),
                Key::Left => self.change(-1),
                Key::Right | Key::Char(' ') => self.change(1),
                Key::Enter => return self.enter(self.selected, seed),
                Key::Char('c') => return self.enter(Row::Continue, seed),
                Key::Char('g') => return self.enter(Row::Games, seed),
                Key::Char('t') => return self.enter(Row::Puzzles, seed),
                Key::Char('z') => return self.enter(Row::SetUp, seed),
                Key::Esc => return Some(Wish::Back),
                Key::Char('q') => return Some(Wish::Quit),
                _ => {}
            },
            Event::Click(place) => {
                let &(area, row) = self.places.iter().find(|entry| entry.0.contains(place))?;
                self.selected = row;
                match (row, usize::from(place.x - area.x).checked_sub(2 + LABEL_WIDTH)) {
                    (Row::Begin | Row::Continue | Row::Games | Row::Puzzles | Row::SetUp, _) => {
                        return self.enter(row, seed);
                    }
                    (_, Some(offset)) => self.change(if offset < 3 { -1 } else { 1 }),
                    (_, None) => {}
                }
            }
            Event::Scroll(rows) => self.change(-rows as isize),
            Event::Tick | Event::Paste(_) | Event::Message(_) => {}
        }
        None
    }

    fn change(&mut self, step: isize) {
        match self.selected {
            Row::Begin | Row::Continue | Row::Games | Row::Puzzles | Row::SetUp => {}
            Row::Coach => self.has_coach ^= true,
            Row::Opponent => self.has_computer ^= true,
            Row::Colour => self.own_colour = self.own_colour.opponent(),
            Row::Level => {
                self.level = Level::new(self.level.number().wrapping_add_signed(step as i8))
                    .unwrap_or(self.level)
            }
            Row::Rule => self.rule = cycled(Rule::ALL, self.rule, step),
            Row::Size => {
                let side = self.size.rows().saturating_add_signed(step as i32);
                self.size = square_board(side.clamp(Position::MIN_SIDE, Position::MAX_SIDE));
            }
            Row::Opening => {
                self.opening = cycled(Opening::ALL, self.opening, step);
                self.rule = self.opening.usual_rule().unwrap_or(self.rule);
            }
            Row::BeginWith => {
                self.named_opening = cycled(&or_none(NamedOpening::all()), self.named_opening, step)
            }
            Row::Clock => self.clock = cycled(&or_none(usual_clocks()), self.clock, step),
        }
    }

    /// Does what `row` offers. On a setting, that is to begin the game.
    fn enter(&mut self, row: Row, seed: Option<u64>) -> Option<Wish> {
        let setup = self.setup(seed)?;
        match row {
            Row::Continue => self.resume(),
            Row::Games => {
                self.shows_library = true;
                None
            }
            Row::Puzzles => Some(Wish::Puzzles),
            Row::SetUp => Some(Wish::SetUp(Editor::new(setup.start.clone(), &setup))),
            _ => {
                setup.check().ok()?;
                let series = self.continued_series().map(|rematch| rematch.series);
                Some(Wish::Play(new_sitting(setup), series.unwrap_or_default()))
            }
        }
    }

    fn setup(&self, seed: Option<u64>) -> Option<Setup> {
        let side =
            if self.own_colour == Stone::Black { EngineSide::White } else { EngineSide::Black };
        Some(Setup {
            start: Position::new(self.size, self.rule).ok()?,
            opening: self.opening,
            named_opening: self.named_opening,
            clock: self.clock,
            engine: self.has_computer.then_some(side),
            level: self.level,
            has_coach: self.has_coach,
            seed: seed.unwrap_or_else(|| fastrand::u64(..)),
        })
    }

    /// The score goes on while the opponent is the same.
    fn continued_series(&self) -> Option<&Rematch> {
        self.rematch.as_ref().filter(|it| it.setup.engine.is_some() == self.has_computer)
    }

    fn resume(&mut self) -> Option<Wish> {
        self.unfinished.take()?;
        self.selected = Row::Begin;
        let (autosave, session) = last_unfinished()?;
        Some(Wish::Play(Box::new((session, Keeper::new(Some(autosave), None))), Series::default()))
    }

    pub fn draw(&mut self, frame: &mut Frame, theme: Theme) {
        self.places.clear();
        if let Some(library) = self.library.as_mut().filter(|_| self.shows_library) {
            return library.draw(frame, theme.lang);
        }
        if !view::fits(frame, EXTENT, theme.lang) {
            return;
        }
        let area =
            frame.area().centered(Constraint::Length(EXTENT.0), Constraint::Length(EXTENT.1));
        let lines = |y: u16, height| Rect { y: area.y + y, height, ..area };
        let stones = [Stone::Black, Stone::White].map(|stone| theme.stone_span(stone));
        let title = ["  ".into()].into_iter().chain(stones).chain([format!(
            "  {}",
            theme.lang.screen_title()
        )
        .bold()]);
        frame.render_widget(title.collect::<Line>(), lines(0, 1));
        let mut y = 2;
        for row in self.rows() {
            y += u16::from(row == Row::Opponent);
            let is_selected = row == self.selected;
            let text = self.text(row, theme.lang);
            let line = if is_selected {
                Line::from(vec!["> ".bold(), text.reversed()])
            } else {
                format!("  {text}").into()
            };
            frame.render_widget(line, lines(y, 1));
            self.places.push((lines(y, 1), row));
            y += 1;
        }
        let about = wrapped(&self.explanation(theme.lang), area.width);
        frame.render_widget(about, lines(EXTENT.1 - 4, 3));
        frame.render_widget(theme.lang.start_keys().dim(), lines(EXTENT.1 - 1, 1));
    }

    fn text(&self, row: Row, lang: Lang) -> String {
        let whole = |text: String| padded(&text, LABEL_WIDTH + VALUE_WIDTH + 4);
        let (label, value) = match row {
            Row::Begin => return whole(lang.start_game()),
            Row::Continue => return whole(lang.continue_game()),
            Row::Games => return whole(lang.your_games()),
            Row::Puzzles => return whole(lang.puzzles_entry()),
            Row::SetUp => return whole(lang.set_up_position()),
            Row::Coach if self.has_coach => (lang.coach_label(), lang.switched_on()),
            Row::Coach => (lang.coach_label(), lang.switched_off()),
            Row::Opponent if self.has_computer => (lang.opponent_label(), lang.the_computer()),
            Row::Opponent => (lang.opponent_label(), lang.two_players()),
            Row::Colour if self.opening.has_swap() => {
                let opens = self.own_colour == Stone::Black;
                (
                    lang.colour_label(),
                    if opens { lang.seat_opening() } else { lang.seat_choosing() },
                )
            }
            Row::Colour => (lang.colour_label(), lang.player(self.own_colour)),
            Row::Level => (lang.level_label(), lang.level_name(self.level)),
            Row::Rule => (lang.rule_label(), lang.rule_name(self.rule)),
            Row::Size => (lang.size_label(), self.size.to_string()),
            Row::Opening => (lang.opening_label(), lang.opening_name(self.opening)),
            Row::BeginWith => (
                lang.begin_with_label(),
                self.named_opening.map_or_else(|| lang.empty_start(), |it| lang.opening_title(it)),
            ),
            Row::Clock => (
                lang.clock_label(),
                self.clock.map_or_else(|| lang.no_clock(), |it| it.to_string()),
            ),
        };
        format!("{}< {} >", padded(&label, LABEL_WIDTH), padded(&value, VALUE_WIDTH))
    }

    fn explanation(&self, lang: Lang) -> String {
        if let Some(obstacle) = self.setup(Some(0)).and_then(|setup| lang.obstacle(&setup)) {
            return obstacle;
        }
        match (self.selected, &self.unfinished) {
            (Row::Continue, Some(session)) => {
                let (position, moves) = (session.game().position(), session.game().moves().len());
                lang.unfinished_game(lang.rule_name(position.rule()), position.size(), moves)
            }
            (Row::Opening, _) => lang.opening_summary(self.opening).to_owned(),
            (Row::Clock, _) => lang.clock_summary(),
            (Row::Coach, _) => lang.coach_summary(),
            (Row::Rule, _) => lang.rule_summary(self.rule),
            _ => self
                .continued_series()
                .map_or_else(|| lang.rule_summary(self.rule), |it| lang.rematch(it)),
        }
    }
}

/// Files that cannot be continued are passed over; `--resume` names their faults.
fn last_unfinished() -> Option<(Autosave, Session)> {
    Autosave::resume(drop).ok().flatten()
}

fn square_board(side: u32) -> Size {
    Size::new(side, side).expect("no side is zero")
}

fn or_none<T>(items: impl Iterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(items.map(Some)).collect()
}

fn cycled<T: Copy + PartialEq>(all: &[T], current: T, step: isize) -> T {
    let place = all.iter().position(|&item| item == current).unwrap_or(0);
    all[(place as isize + step).rem_euclid(all.len() as isize) as usize]
}
