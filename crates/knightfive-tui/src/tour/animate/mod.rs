//! The screen that plays a [`Film`], with pause, step and speed.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use board_core::Square;
use indicatif::HumanCount;
use knight_tour::{Film, Outcome, Puzzle};
use ratatui::Frame;

use super::mark::Mark;
use super::view::{KeyLine, Look, Page, Target, View, direction};
use crate::screen::{App, Event, Flow, Key, folded};

/// Steps a second. Beyond the last comes "as fast as it can".
const SPEEDS: [u64; 12] = [1, 2, 5, 10, 20, 50, 200, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
const FIRST_SPEED: usize = 3;
/// The time between two pictures, and the longest that a key waits for the search.
const FRAME: Duration = Duration::from_millis(25);
const STEPS_PER_LOOK: u64 = 1 << 14;

pub struct Player {
    puzzle: Puzzle,
    film: Film,
    beginning: Film,
    view: View,
    /// Why the search cannot succeed, if theory knows.
    warning: Option<String>,
    speed: usize,
    is_paused: bool,
    shows_exits: bool,
    /// Whether the window follows the piece, as it does until it is scrolled by hand.
    is_following: bool,
    last_tick: Instant,
    /// The part of a step that the last tick left over.
    owed: f64,
}

impl Player {
    pub fn new(puzzle: &Puzzle, mut film: Film, look: Look) -> Self {
        film.advance(1);
        let lang = look.lang;
        Self {
            puzzle: puzzle.clone(),
            beginning: film.clone(),
            film,
            view: View::new(look),
            warning: puzzle.objection().map(|reason| lang.search_is_hopeless(lang.say(&reason))),
            speed: FIRST_SPEED,
            is_paused: false,
            shows_exits: false,
            is_following: true,
            last_tick: Instant::now(),
            owed: 0.0,
        }
    }

    /// Shows the moves to choose from with their exits, for a method that goes by those.
    #[must_use]
    pub fn showing_exits(self, shows_exits: bool) -> Self {
        Self { shows_exits, ..self }
    }

    pub fn film(&self) -> &Film {
        &self.film
    }

    /// How the film ended, if it has.
    pub fn ending(&self) -> Option<String> {
        let lang = self.view.look.lang;
        let Some(stepper) = self.film.stepper() else {
            return self.film.is_over().then(|| self.walk_ending());
        };
        Some(match stepper.outcome()? {
            Outcome::Found(_) => lang.tour_found_after(HumanCount(stepper.calls())),
            Outcome::Impossible(reason) => lang.no_tour(lang.say(reason)),
            Outcome::GaveUp(limit) => lang.gave_up(lang.say(limit)),
        })
    }

    fn depth(&self) -> u32 {
        self.film.head().and_then(|head| self.film.number(head)).unwrap_or(0)
    }

    fn walk_ending(&self) -> String {
        let (lang, squares) = (self.view.look.lang, self.puzzle.square_count());
        if u64::from(self.depth()) < squares {
            lang.longest_path(self.depth(), squares)
        } else {
            lang.tour_done(squares)
        }
    }

    fn status(&self) -> Vec<String> {
        let (lang, film) = (self.view.look.lang, &self.film);
        let mut lines = vec![lang.tour_visited(self.depth(), self.puzzle.square_count())];
        if let Some(stepper) = film.stepper() {
            lines.push(lang.tour_deepest(stepper.deepest()));
            lines.push(lang.tour_calls(HumanCount(stepper.calls())));
        }
        lines.push(match SPEEDS.get(self.speed) {
            Some(&speed) => lang.tour_speed(HumanCount(speed)),
            None => lang.tour_full_speed(),
        });
        lines
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.film.is_over() && !self.view.is_help_open()
    }

    /// Takes the steps that are due, as far as one frame's time allows.
    fn pass(&mut self, time: Duration) {
        let mut steps = SPEEDS.get(self.speed).map_or(u64::MAX, |&speed| {
            let due = self.owed + time.as_secs_f64() * speed as f64;
            self.owed = due.fract();
            due as u64
        });
        let started = Instant::now();
        while steps > 0 && !self.film.is_over() && started.elapsed() < FRAME {
            self.film.advance(steps.min(STEPS_PER_LOOK));
            steps = steps.saturating_sub(STEPS_PER_LOOK);
        }
    }

    fn press(&mut self, key: Key) -> Flow {
        match key {
            Key::Char('q') => return Flow::Quit,
            Key::Char('?') => self.view.open_help(),
            Key::Char(' ' | 'p') => self.is_paused = !self.is_paused,
            Key::Char('s' | '.') | Key::Enter => {
                self.is_paused = true;
                self.film.advance(1);
            }
            Key::Char('b' | ',') | Key::Backspace => {
                self.is_paused = true;
                self.film.step_back();
            }
            Key::Char('+' | '=') => self.speed = SPEEDS.len().min(self.speed + 1),
            Key::Char('-' | '_') => self.speed = self.speed.saturating_sub(1),
            Key::Char('r') => self.film = self.beginning.clone(),
            Key::Char('f') => self.is_following = true,
            _ => direction(key).into_iter().for_each(|(down, right)| self.scroll(down, right)),
        }
        Flow::Continue
    }

    fn scroll(&mut self, down: i32, right: i32) {
        self.is_following = false;
        self.view.scroll(down, right);
    }
}

impl App for Player {
    type Message = ();

    fn draw(&mut self, frame: &mut Frame) {
        let lang = self.view.look.lang;
        let status = self.status();
        let key = |letter: char, does| KeyLine(letter.into(), does, Some(Key::Char(letter)));
        let followed = self.film.head().filter(|_| self.is_following);
        let choices = if self.shows_exits { self.film.choices(&self.puzzle) } else { Vec::new() };
        let page = Page {
            puzzle: &self.puzzle,
            mark: &|square| match choices.iter().find(|choice| choice.0 == square) {
                Some(&(_, exits)) => Mark::Move(exits.into()),
                None => Mark::in_film(&self.film, &self.puzzle, square),
            },
            cursor: None,
            focus: followed.or(self.view.centre()).unwrap_or(Square::new(0, 0)),
            status,
            keys: vec![
                KeyLine(lang.tour_keys_space(), lang.tour_key_pause(), Some(Key::Char(' '))),
                key('s', lang.tour_key_step()),
                key('b', lang.tour_key_step_back()),
                key('+', lang.tour_key_faster()),
                key('-', lang.tour_key_slower()),
                KeyLine(lang.tour_keys_arrows(), lang.tour_key_scroll(), None),
                key('f', lang.tour_key_follow()),
                key('r', lang.tour_key_restart()),
                key('?', lang.tour_key_help()),
                key('q', lang.tour_key_quit()),
            ],
            message: (self.ending())
                .or_else(|| self.is_paused.then(|| lang.tour_paused()))
                .or_else(|| self.warning.clone())
                .unwrap_or_default(),
            help: lang.tour_animation_help(),
        };
        self.view.draw(frame, &page);
    }

    fn handle(&mut self, event: Event<()>) -> Flow {
        // Time that passes in a pause is not made up for.
        if !self.is_running() {
            self.last_tick = Instant::now();
        }
        if self.view.help_takes(&event) {
            return Flow::Continue;
        }
        match event {
            Event::Key(key) => return self.press(folded(key)),
            Event::Click(position) => match self.view.target(position) {
                Some(Target::Key(key)) => return self.press(key),
                Some(Target::Square(_)) => self.is_paused = !self.is_paused,
                None => {}
            },
            Event::Scroll(down) => self.scroll(down, 0),
            Event::Tick if self.is_running() => {
                let last = std::mem::replace(&mut self.last_tick, Instant::now());
                self.pass(self.last_tick - last);
            }
            Event::Tick | Event::Paste(_) | Event::Message(()) => {}
        }
        Flow::Continue
    }

    fn tick_after(&self) -> Option<Duration> {
        let period = SPEEDS.get(self.speed).map_or(Duration::ZERO, |&speed| {
            Duration::from_secs_f64((1.0 - self.owed) / speed as f64).max(FRAME)
        });
        self.is_running().then(|| period.saturating_sub(self.last_tick.elapsed()))
    }
}
