//! A table on the screen: the cursor and the messages, and the link to the engine and the files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use board_core::Size;
use gomoku_records::Mark;
use gomoku_rules::Step;
use gomoku_session::{Action, Change, Edit, Edited, Finding, News, Series, Session, Table};
use knightfive_store::{Autosave, Keeper, Warning, save_as, today};

use super::commands::Command;
use super::pointer::Pointer;
use super::theme::Theme;
use super::thinking::Thinking;
use super::view::{Message, Tone};
use crate::screen::Job;

/// A game, and where it is kept.
pub type Sitting = (Session, Keeper);

/// A game that begins today, and is saved automatically.
pub fn new_sitting(setup: gomoku_session::Setup) -> Box<Sitting> {
    Box::new((Session::new(setup).dated(today()), Keeper::new(Some(Autosave::fresh()), None)))
}

/// The marks that the key goes through, after which it clears the point.
const MARKS: [Mark; 4] = [Mark::Triangle, Mark::Square, Mark::Circle, Mark::Cross];

pub enum Leave {
    ToStartScreen,
    ToSetUp,
    ForGood,
}

/// What the keys are going into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Board,
    /// The start of a point or a word. A lone letter may yet be a command.
    Line(String),
    /// A command that gives the game up, and waits for a yes.
    Confirming(Command),
    Comment(String),
    FileName(String),
    /// A file that exists, and that the next Enter replaces.
    Replacing(PathBuf),
    Help,
}

/// A key that has acted at once, though it might begin a word.
#[derive(Clone, Copy)]
pub struct Lead {
    pub letter: char,
    pub command: Command,
    pub has_changed_game: bool,
}

pub struct Play {
    pub table: Table,
    pub theme: Theme,
    pub pointer: Pointer,
    pub mode: Mode,
    pub notice: Option<Message>,
    /// The games before this one.
    pub series: Series,
    pub shows_numbers: bool,
    /// The command key before what is being typed, which may have been its first letter.
    pub lead: Option<Lead>,
    pub keeper: Keeper,
    /// The copies that were kept of replaced files. Their places are told again after the screen.
    pub backups: Vec<Warning>,
    thinking: Thinking,
    job: Option<Job>,
}

impl Play {
    pub fn new(
        (session, keeper): Sitting,
        series: Series,
        thinking: Thinking,
        theme: Theme,
    ) -> Self {
        let mut pointer = Pointer::new(session.game().position().size());
        pointer.cursor = session.game().moves().last().copied().unwrap_or(pointer.cursor);
        let mut play = Self {
            pointer,
            series,
            table: Table::new(session),
            theme,
            mode: Mode::Board,
            notice: None,
            shows_numbers: false,
            lead: None,
            backups: Vec::new(),
            keeper,
            thinking,
            job: None,
        };
        play.follow(None);
        play
    }

    pub fn into_sitting(mut self) -> Sitting {
        self.pause_clock();
        self.keeper.release_autosave();
        (self.table.session().clone(), self.keeper)
    }

    pub fn watch_clock(&mut self) {
        if let Some(news) = self.table.watch_clock() {
            self.follow(Some(news));
        }
    }

    /// Stops the clock, and saves the time that has been used.
    pub fn pause_clock(&mut self) {
        let was_running = self.table.running_clock().is_some();
        self.table.pause_clock(true);
        if was_running && !self.table.session().steps().is_empty() {
            self.keep();
        }
    }

    /// When the running clock next shows another time.
    pub fn tick_after(&self) -> Option<Duration> {
        let left = self.table.time_left(self.table.running_clock()?)?.as_millis() as u64;
        Some(Duration::from_millis(1 + left % if left > 10_000 { 1000 } else { 100 }))
    }

    pub fn size(&self) -> Size {
        self.table.session().game().position().size()
    }

    /// Does `command`, or first asks, if it would give up a game in progress.
    pub fn obey(&mut self, command: Command) -> Option<Leave> {
        let is_final = match command {
            Command::Resign => {
                let session = self.table.session();
                session.game().ending().is_none()
                    && !session.is_engines_turn()
                    && !session.is_looking_back()
            }
            Command::NewGame => {
                let game = self.table.session().played();
                game.ending().is_none() && !game.moves().is_empty()
            }
            _ => false,
        };
        if is_final {
            self.mode = Mode::Confirming(command);
            return None;
        }
        self.obey_at_once(command)
    }

    pub fn obey_at_once(&mut self, command: Command) -> Option<Leave> {
        let step = |step| Action::Change(Change::Step(step));
        match command {
            Command::Take(taken) => self.act(step(taken)),
            Command::Undo => self.act(Action::Change(Change::Undo)),
            Command::Redo => self.act(Action::Change(Change::Redo)),
            Command::Back => self.act(Action::Back),
            Command::Forward => self.act(Action::Forward),
            Command::First => self.act(Action::First),
            Command::Last => self.act(Action::Last),
            Command::Branch(offset) => self.act(Action::Branch(offset)),
            Command::Promote => self.act(Action::Edit(Edit::Promote)),
            Command::Delete => self.act(Action::Edit(Edit::Delete)),
            Command::Comment => self.mode = Mode::Comment(self.table.session().notes().comment),
            Command::Mark => self.cycle_mark(),
            Command::Coach => self.act(Action::SwitchCoach),
            Command::SetUp => return Some(Leave::ToSetUp),
            Command::Hint => self.act(Action::Hint),
            Command::Evaluation => self.act(Action::SwitchEvaluation),
            Command::Solve => self.act(Action::Solve),
            Command::Review => self.act(Action::Review),
            Command::Numbers => self.shows_numbers ^= true,
            Command::Save => self.mode = Mode::FileName(String::new()),
            Command::Resign => self.act(step(Step::Resign)),
            Command::DeclineDraw => self.act(Action::AnswerDraw(false)),
            Command::Help => self.mode = Mode::Help,
            Command::NewGame => return Some(Leave::ToStartScreen),
            Command::Quit => return Some(Leave::ForGood),
        }
        None
    }

    fn cycle_mark(&mut self) {
        let point = self.pointer.cursor;
        let mut marks = MARKS.into_iter();
        if let Some(old) = self.table.session().notes().marks.get(&point) {
            marks.find(|mark| mark == old);
        }
        self.act(Action::Edit(Edit::Mark(point, marks.next())));
    }

    pub fn act(&mut self, action: Action) {
        let news = self.table.act(action);
        self.follow(news);
    }

    pub fn hear(&mut self, finding: Finding) {
        let news = self.table.hear(finding);
        self.follow(news);
    }

    /// Clears what was said and shown, and drops a question to the engine.
    pub fn dismiss(&mut self) {
        self.notice = None;
        let has_draw_offer = self.table.draw_offer().is_some();
        self.act(if has_draw_offer { Action::AnswerDraw(false) } else { Action::Dismiss });
    }

    /// Starts or cancels the engine's work as the table wants, and shows the news.
    fn follow(&mut self, news: Option<News>) {
        if let Some(task) = self.table.take_task() {
            (self.job, self.notice) = (Some(self.thinking.start(task)), None);
        } else if self.table.awaited().is_none() {
            self.job = None;
        }
        let Some(news) = news else { return };
        let Theme { lang, labels, .. } = self.theme;
        let is_complaint = matches!(news, News::Refused(_) | News::Warning(..));
        let tone = if is_complaint { Tone::Complaint } else { Tone::Notice };
        self.notice = lang.answer(&news, &self.table, labels).map(|answer| tone.says(&answer));
        if news.needs_saving() {
            self.keep();
        }
        match news {
            // The position's own message asks for the answer, and outlasts a notice.
            News::DrawOffered => self.notice = None,
            News::Reviewed => self.take_review(),
            News::Hint { step: Step::Play(point) | Step::Offer(point), .. }
                if self.mode == Mode::Board =>
            {
                self.pointer.cursor = point;
            }
            News::Proved(gomoku_engine::Verdict::Win(_)) => {
                self.notice
                    .iter_mut()
                    .for_each(|notice| notice.text += &format!("\n{}", lang.walk_guide()));
            }
            News::Changed { .. }
            | News::Edited(Edited::Varied)
            | News::Looked
            | News::Branch { .. }
            | News::Mistake(_)
            | News::Answered(_) => {
                let last = self.table.session().game().moves().last();
                last.into_iter().for_each(|&point| self.pointer.bring_into_view(point));
            }
            _ => {}
        }
    }

    /// Saves the game, and tells of any trouble.
    pub fn keep(&mut self) {
        let warnings = self.keeper.keep(self.table.session());
        if !warnings.is_empty() {
            let text = self.take_warnings(warnings);
            self.complain(text);
        }
    }

    /// Writes the review into the game, keeps its mistakes as puzzles, and shows the first.
    fn take_review(&mut self) {
        let (lang, size) = (self.theme.lang, self.size());
        let written = self.table.write_review(&|remark| lang.remark(size, remark));
        self.act(Action::Review);
        if written.is_some() {
            self.keep();
        }
        if let Some(warning) = self.keeper.keep_mistakes(&self.table.cards()) {
            self.complain(lang.warning(&warning));
        }
    }

    pub fn save(&mut self, path: &Path) {
        let lang = self.theme.lang;
        let saved = lang.saved(path.display());
        match save_as(path, self.table.session()) {
            Ok(warnings) => {
                let text = self.take_warnings(warnings);
                self.tell(format!("{saved} {text}"));
            }
            Err(error) => self.complain(lang.warning(&Warning::NotSaved(error))),
        }
    }

    fn take_warnings(&mut self, warnings: Vec<Warning>) -> String {
        let lines: Vec<_> =
            warnings.iter().map(|warning| self.theme.lang.warning(warning)).collect();
        let is_backup = |warning: &Warning| matches!(warning, Warning::BackedUp { .. });
        self.backups.extend(warnings.into_iter().filter(is_backup));
        lines.join(" ")
    }

    fn tell(&mut self, text: String) {
        self.notice = Some(Tone::Notice.says(&text));
    }

    pub fn complain(&mut self, text: String) {
        self.notice = Some(Tone::Complaint.says(&text));
    }
}
