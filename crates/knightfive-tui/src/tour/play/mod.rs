//! The game on a full screen.

#[cfg(test)]
mod tests;

use std::time::Duration;

use board_core::Square;
use board_core::text::{fold, printable};
use knight_tour::{Action, Advice, Game, Question, Reply, Solver};
use knightfive_words::Lang;
use knightfive_words::tour_request::Request;
use ratatui::Frame;

use super::mark::Mark;
use super::view::{KeyLine, Look, Page, Target, View, direction};
use crate::screen::{App, Event, Flow, Job, Key, Worker, folded};

const LONGEST_TYPED: usize = 16;
/// How long `q` waits for the rest of `quit`, which would otherwise go to the shell.
const QUIT_DELAY: Duration = Duration::from_millis(400);

type Label = fn(Lang) -> String;

const KEYS: [(char, Label); 8] = [
    ('u', Lang::tour_key_undo),
    ('r', Lang::tour_key_redo),
    ('k', Lang::tour_key_check),
    ('t', Lang::tour_key_hint),
    ('s', Lang::tour_key_finish),
    ('n', Lang::tour_key_restart),
    ('?', Lang::tour_key_help),
    ('q', Lang::tour_key_quit),
];

/// A search in the background. Dropping this abandons it.
struct Search {
    question: Question,
    _job: Job,
}

pub struct Play {
    game: Game,
    solver: Solver<'static>,
    worker: Worker<Advice>,
    search: Option<Search>,
    view: View,
    cursor: Square,
    typed: String,
    /// The last key, if it was a command's. The next one may show it to begin that command's word.
    last_command_key: Option<char>,
    /// The command that the first letter of `typed` has already carried out.
    done: Option<Request>,
    message: String,
    on_change: Box<dyn Fn(&Game)>,
}

impl Play {
    pub fn new(game: Game, solver: Solver<'static>, look: Look, worker: Worker<Advice>) -> Self {
        let attempt = game.attempt();
        let cursor = attempt.head().or(attempt.moves().next()).unwrap_or(Square::new(0, 0));
        let message = match attempt.puzzle().objection() {
            Some(reason) => look.lang.no_tour(look.lang.say(&reason)),
            None => look.lang.tour_situation(attempt),
        };
        let (view, typed) = (View::new(look), String::new());
        Self {
            game,
            solver,
            worker,
            search: None,
            view,
            cursor,
            typed,
            last_command_key: None,
            done: None,
            message,
            on_change: Box::new(|_| {}),
        }
    }

    /// Has `on_change` told of each new position.
    #[must_use]
    pub fn on_change(self, on_change: impl Fn(&Game) + 'static) -> Self {
        Self { on_change: Box::new(on_change), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    fn is_column(&self, letter: char) -> bool {
        let cols = self.game.attempt().puzzle().size().cols();
        letter.is_ascii_lowercase() && u32::from(letter) - u32::from('a') < cols
    }

    fn press(&mut self, key: Key) -> Flow {
        if let Some(first) = self.last_command_key.take() {
            let start: String = [first].into_iter().chain(key.as_char()).collect();
            let request = Request::of_key(first);
            if start.len() > 1 && request.is_some_and(|it| it.has_word_starting(&start)) {
                (self.typed, self.done) = (start, request.filter(|&it| it != Request::Quit));
                return Flow::Continue;
            }
            if request == Some(Request::Quit) {
                return Flow::Quit;
            }
        }
        let is_typing = !self.typed.is_empty();
        match key {
            Key::Enter if is_typing => return self.submit(),
            Key::Backspace if is_typing => drop(self.typed.pop()),
            Key::Esc if is_typing => self.typed.clear(),
            Key::Char('?') => return self.obey(Request::Help),
            Key::Char(letter) if is_typing || letter.is_ascii_digit() || self.is_column(letter) => {
                self.type_in(letter);
            }
            Key::Enter | Key::Char(' ') => self.play(self.cursor),
            Key::Backspace => return self.obey(Request::Act(Action::Undo)),
            Key::Esc if self.is_searching() => {
                self.search = None;
                self.message = self.view.look.lang.tour_search_abandoned();
            }
            Key::Char(letter) => match Request::of_key(letter) {
                Some(request) => {
                    self.last_command_key = Some(letter);
                    if request != Request::Quit {
                        return self.obey(request);
                    }
                }
                None => self.type_in(letter),
            },
            Key::Tab | Key::BackTab => self.cycle(key == Key::BackTab),
            _ => direction(key).into_iter().for_each(|(down, right)| self.shift(down, right)),
        }
        Flow::Continue
    }

    fn type_in(&mut self, letter: char) {
        if self.typed.is_empty() {
            self.done = None;
        }
        if self.typed.chars().count() < LONGEST_TYPED {
            self.typed += &printable(&letter.to_string());
        }
    }

    /// Takes what was typed, as line mode would.
    fn submit(&mut self) -> Flow {
        let (text, done) = (std::mem::take(&mut self.typed), self.done.take());
        match Request::parse(&text, self.game.attempt().puzzle().size(), self.view.look.lang) {
            Ok(request) if Some(request) == done => {}
            Ok(Request::Act(Action::Move(square))) => self.play(square),
            Ok(request) => return self.obey(request),
            Err(refusal) => self.message = refusal,
        }
        Flow::Continue
    }

    fn is_about_to_quit(&self) -> bool {
        self.last_command_key.and_then(Request::of_key) == Some(Request::Quit)
    }

    fn shift(&mut self, down: i32, right: i32) {
        let size = self.game.attempt().puzzle().size();
        self.typed.clear();
        self.cursor.row = self.cursor.row.saturating_add_signed(down).min(size.rows() - 1);
        self.cursor.col = self.cursor.col.saturating_add_signed(right).min(size.cols() - 1);
    }

    /// Puts the cursor on the next legal move.
    fn cycle(&mut self, backwards: bool) {
        let mut moves: Vec<Square> = self.game.attempt().moves().collect();
        if backwards {
            moves.reverse();
        }
        let next = moves.iter().skip_while(|&&square| square != self.cursor).nth(1);
        self.cursor = next.or(moves.first()).copied().unwrap_or(self.cursor);
        self.typed.clear();
    }

    fn play(&mut self, square: Square) {
        self.cursor = square;
        self.act(Action::Move(square));
    }

    fn obey(&mut self, request: Request) -> Flow {
        match request {
            Request::Act(action) => self.act(action),
            Request::Board => {
                self.message = self.view.look.lang.tour_situation(self.game.attempt())
            }
            Request::Help => self.view.open_help(),
            Request::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn act(&mut self, action: Action) {
        let reply = self.game.act(action);
        self.report(&reply);
    }

    /// Shows what came of an action. One that succeeded has made any search stale.
    fn report(&mut self, reply: &Reply) {
        self.message = self.view.look.lang.tour_reply(reply, self.game.attempt());
        if *reply == Reply::Done {
            (self.on_change)(&self.game);
        }
        if let Reply::NeedsSearch(question) = *reply {
            self.search_for(question);
        } else if !reply.is_refusal() {
            self.search = None;
            self.cursor = self.game.hint().or(self.game.attempt().head()).unwrap_or(self.cursor);
        }
    }

    fn search_for(&mut self, question: Question) {
        // One search answers all three questions.
        if let Some(search) = &mut self.search {
            search.question = question;
            return;
        }
        let (solver, attempt) = (self.solver, self.game.attempt().clone());
        let job = self.worker.start(move |reporter| {
            reporter.send(attempt.advice(solver.stop_when(&|| reporter.is_cancelled())));
        });
        self.search = Some(Search { question, _job: job });
    }

    fn name(&self, square: Square) -> String {
        self.game.attempt().puzzle().size().square_name(square)
    }

    fn keys(&self) -> Vec<KeyLine> {
        let lang = self.view.look.lang;
        let example = self.game.attempt().moves().next().unwrap_or(self.cursor);
        let mut keys = vec![
            KeyLine(lang.tour_keys_arrows(), lang.tour_key_cursor(), None),
            KeyLine("Enter".into(), lang.tour_key_move(), None),
            KeyLine(self.name(example), lang.tour_key_type(), None),
        ];
        keys.extend(KEYS.map(|(letter, label)| {
            let name =
                if self.is_column(letter) { format!("{letter} Enter") } else { letter.into() };
            KeyLine(name, label(lang), Some(Key::Char(letter)))
        }));
        keys
    }
}

impl App for Play {
    type Message = Advice;

    fn draw(&mut self, frame: &mut Frame) {
        let (lang, attempt) = (self.view.look.lang, self.game.attempt());
        let cursor = attempt.puzzle().size().parse_square(&self.typed).unwrap_or(self.cursor);
        let page = Page {
            puzzle: attempt.puzzle(),
            mark: &|square| Mark::in_game(&self.game, square),
            cursor: Some(cursor),
            focus: cursor,
            status: vec![
                lang.tour_visited(attempt.path().len(), attempt.puzzle().square_count()),
                lang.tour_cursor_on(self.name(cursor)),
            ],
            keys: self.keys(),
            message: match self.typed.as_str() {
                "" => self.message.clone(),
                typed => lang.tour_typing(typed),
            },
            help: lang.tour_screen_help(),
        };
        self.view.draw(frame, &page);
    }

    fn handle(&mut self, event: Event<Advice>) -> Flow {
        if self.view.help_takes(&event) {
            return Flow::Continue;
        }
        match event {
            Event::Key(key) => return self.press(folded(key)),
            Event::Click(position) => {
                self.typed.clear();
                self.last_command_key = None;
                match self.view.target(position) {
                    Some(Target::Square(square)) => self.play(square),
                    Some(Target::Key(key)) => {
                        let request = key.as_char().and_then(Request::of_key);
                        return request.map_or(Flow::Continue, |request| self.obey(request));
                    }
                    None => {}
                }
            }
            Event::Scroll(down) => self.shift(down, 0),
            Event::Message(advice) => {
                if let Some(search) = self.search.take() {
                    let reply = self.game.take_advice(search.question, advice);
                    self.report(&reply);
                }
            }
            Event::Paste(text) => {
                self.last_command_key = None;
                let words: Vec<_> = text.split_whitespace().map(fold).collect();
                words.join(" ").chars().for_each(|letter| self.type_in(letter));
            }
            Event::Tick if self.is_about_to_quit() => return Flow::Quit,
            Event::Tick => {}
        }
        Flow::Continue
    }

    fn tick_after(&self) -> Option<Duration> {
        self.is_about_to_quit().then_some(QUIT_DELAY)
    }
}
