//! One game on the page, in four tabs: it is played, analysed, reviewed and looked up.

mod actions;
mod saving;
mod view;

use std::time::Duration;

use board_core::Square;
use gomoku_session::{Action, News, Series, Session, Table, Task, TaskKind};

use super::exploring::Exploring;
use super::reviewing::Reviewing;
use super::start;
use crate::desk::Desk;
use crate::job::Found;
use crate::message::{Request, ScreenView, Tab, Tone, WorkKind};
use crate::route::{Route, line_text, name_of, named, parse_line};
use crate::screen::{Opened, Screen};
use saving::Saving;

pub const PATH: &str = "/game";

/// The keys of a route that say how its game is looked at, and not which game it is.
const LOOK_KEYS: &[&str] = &["tab", "line", "player", "score", "quiet"];

/// The names of the choices that answer a draw offer.
const ACCEPT_DRAW: &str = "accept-draw";
const DECLINE_DRAW: &str = "decline-draw";

const EVALUATED_LINES: usize = 5;
/// An evaluation ends by itself, so that a page which is left alone uses no processor.
const EVALUATION_TIME: Duration = Duration::from_secs(4);
const DEEP_EVALUATION_TIME: Duration = Duration::from_secs(60);

pub struct Study {
    table: Table,
    tab: Tab,
    saving: Saving,
    series: Series,
    /// Whether the user has switched the evaluation off.
    is_quiet: bool,
    /// Whether the next evaluation is a long one.
    goes_deep: bool,
    /// The move that was last warned of, or tried in vain.
    refused: Option<Square>,
    reviewing: Option<Reviewing>,
    exploring: Exploring,
}

/// How a route looks at its game.
struct Look {
    tab: Tab,
    line: Option<Vec<Square>>,
    player: String,
    series: Series,
    is_quiet: bool,
}

impl Look {
    fn at(route: &Route, session: &Session, desk: &Desk) -> Result<Self, String> {
        let (lang, size) = (desk.lang, session.game().position().size());
        let usual_tab = if session.setup().engine.is_some() { Tab::Play } else { Tab::Analyse };
        Ok(Self {
            tab: route.read("tab", lang, named)?.unwrap_or(usual_tab),
            line: route.read("line", lang, |text| parse_line(size, text))?,
            player: route.get("player").unwrap_or_default().to_owned(),
            series: start::series_at(route, lang)?,
            is_quiet: route.has_flag("quiet"),
        })
    }
}

pub fn open(route: &Route, desk: &mut Desk) -> Opened {
    let (saving, session) = Saving::open(route.clone().without(LOOK_KEYS), desk)?;
    let look = Look::at(route, &session, desk)?;
    let mut study = Study::new(session, saving);
    study.take_look(look);
    Ok(Box::new(study))
}

impl Study {
    fn new(session: Session, saving: Saving) -> Self {
        Self {
            table: Table::new(session),
            tab: Tab::Play,
            saving,
            series: Series::default(),
            is_quiet: false,
            goes_deep: false,
            refused: None,
            reviewing: None,
            exploring: Exploring::default(),
        }
    }

    pub fn of_import(session: Session, desk: &mut Desk) -> Self {
        let origin = Route::new(PATH).with_query(&gomoku_records::link_query(session.played()));
        let mut saving = Saving::unsaved(origin);
        saving.save(&session, desk);
        let mut study = Self::new(session, saving);
        study.set_tab(Tab::Analyse);
        study
    }

    fn take_look(&mut self, Look { tab, line, player, series, is_quiet }: Look) {
        (self.exploring.player, self.series, self.is_quiet) = (player, series, is_quiet);
        let moves = line.unwrap_or_else(|| self.table.session().played().moves().to_vec());
        self.table.act(Action::Show(moves));
        self.set_tab(tab);
    }

    fn set_tab(&mut self, tab: Tab) {
        (self.tab, self.refused) = (tab, None);
        self.table.set_studying(tab != Tab::Play);
        if self.table.shows_evaluation() != (tab == Tab::Analyse && !self.is_quiet) {
            self.table.act(Action::SwitchEvaluation);
        }
        self.exploring.forget();
        if tab != Tab::Review && self.table.review().is_none() {
            self.reviewing = None;
        }
    }

    /// Tells the news, saves what it has changed, and starts what is due.
    fn take_news(&mut self, news: Option<News>, desk: &mut Desk) {
        if let Some(news) = news {
            let (tone, refused) = match news {
                News::Warning(point, _) | News::RetryFailed(point, _) => (Tone::Bad, Some(point)),
                News::Refused(_) => (Tone::Bad, None),
                News::RetrySolved(_) | News::NoMistakes => (Tone::Good, None),
                _ => (Tone::Plain, None),
            };
            self.refused = refused;
            if let Some(answer) = desk.lang.answer_on_page(&news, &self.table) {
                desk.say(tone, answer);
            }
            if news.needs_saving() {
                self.saving.save(self.table.session(), desk);
            }
        }
        self.start_work(desk);
    }

    /// Starts or cancels the one job, as the tab and the table want.
    fn start_work(&mut self, desk: &mut Desk) {
        let played = self.table.session().played();
        let has_lost_review =
            |it: &mut Reviewing| !it.is_of(played) || it.is_done() && self.table.review().is_none();
        self.reviewing.take_if(has_lost_review);
        if self.tab == Tab::Review && self.reviewing.is_none() && !played.moves().is_empty() {
            self.reviewing = Some(Reviewing::start(self.table.session(), desk));
        }
        if self.reviewing.is_some() && desk.is_at(WorkKind::Review) {
            return;
        }
        if let Some(task) = self.table.take_task() {
            start_task(task, std::mem::take(&mut self.goes_deep), desk);
        } else if self.table.awaited().is_none() {
            let is_exploring = self.tab == Tab::Explore;
            if !(is_exploring && desk.is_at(WorkKind::Explore)) {
                desk.cancel();
            }
            if is_exploring {
                self.exploring.look_up(
                    self.table.session().game().position(),
                    self.saving.id(),
                    desk,
                );
            }
        }
    }

    /// Writes the review into the game, and keeps its mistakes as puzzles.
    fn take_review(&mut self, review: gomoku_engine::Review, desk: &mut Desk) {
        let (lang, size) = (desk.lang, self.table.session().game().position().size());
        self.reviewing.iter_mut().for_each(Reviewing::finish);
        self.table.set_review(review);
        let written = self.table.write_review(&|remark| lang.remark(size, remark));
        self.take_news(written, desk);
        let cards = self.table.cards();
        if let Some(warning) = desk.storage.update_progress(&|it| it.add_mistakes(&cards), lang) {
            desk.complain(&warning);
        }
    }

    /// A pause saves the time that has been used.
    fn pause_clock(&mut self, is_paused: bool, desk: &mut Desk) {
        let was_running = self.table.running_clock().is_some();
        self.table.pause_clock(is_paused);
        if is_paused && was_running && self.saving.id().is_some() {
            self.saving.save(self.table.session(), desk);
        }
    }

    /// Takes up the game as another page or the terminal has left it.
    fn refresh(&mut self, desk: &mut Desk) {
        if let Some(session) = self.saving.newer(desk) {
            self.table = Table::new(session);
            self.set_tab(self.tab);
            desk.say(Tone::Plain, desk.lang.game_caught_up());
        }
    }
}

fn start_task(task: Task, goes_deep: bool, desk: &mut Desk) {
    let kind = match task.kind {
        TaskKind::Move => WorkKind::Move,
        TaskKind::Hint => WorkKind::Hint,
        TaskKind::Evaluate => WorkKind::Evaluate,
        TaskKind::Solve => WorkKind::Prove,
        TaskKind::Review => WorkKind::Review,
        TaskKind::Check(_) | TaskKind::Retry(_) | TaskKind::AnswerDraw => WorkKind::Judge,
    };
    let time = if goes_deep { DEEP_EVALUATION_TIME } else { EVALUATION_TIME };
    desk.start_unhurried(kind, task.least_time(), move |bench| {
        let thinker = &mut bench.workshop.thinker;
        thinker.set_evaluation(EVALUATED_LINES, time);
        // What the computer thinks of its own move is not for its opponent to see.
        let mut tell = |finding| {
            if kind != WorkKind::Move {
                (bench.tell)(Found::Table(finding));
            }
        };
        Found::Table(thinker.work(&task, bench.stop.clone(), &mut tell))
    });
}

impl Screen for Study {
    fn route(&self) -> Route {
        let (session, player) = (self.table.session(), &self.exploring.player);
        let line = || line_text(session.game().position().size(), session.game().moves());
        start::with_series(self.saving.route().with("tab", name_of(self.tab)), self.series)
            .with_flag("quiet", self.is_quiet)
            .with_any("player", (!player.is_empty()).then_some(player))
            .with_any("line", session.is_looking_back().then(line))
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        ScreenView::Game(Box::new(self.game_view(desk)))
    }

    fn enter(&mut self, desk: &mut Desk) {
        self.start_work(desk);
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.pause_clock(true, desk);
    }

    fn follow(&mut self, route: &Route, desk: &mut Desk) -> bool {
        let is_same_game = route.clone().without(LOOK_KEYS) == self.saving.route();
        let look = is_same_game.then(|| Look::at(route, self.table.session(), desk));
        let Some(Ok(look)) = look else { return false };
        self.take_look(look);
        self.start_work(desk);
        true
    }

    fn act(&mut self, request: Request, _: &[u8], desk: &mut Desk) -> Result<(), String> {
        let news = match request {
            Request::Game { action } => self.obey(action, desk)?,
            Request::Stop if self.table.awaited() == Some(TaskKind::Move) => {
                // The game cannot go on without that move, so it is left to be looked at.
                self.is_quiet = true;
                self.set_tab(Tab::Analyse);
                None
            }
            Request::Stop if self.table.awaited().is_some() => self.table.act(Action::Dismiss),
            Request::Refresh => {
                self.refresh(desk);
                None
            }
            Request::ClearCollection => {
                self.exploring.forget();
                None
            }
            _ => None,
        };
        self.take_news(news, desk);
        Ok(())
    }

    fn hear(&mut self, found: Found, desk: &mut Desk) {
        match found {
            Found::Table(finding) => {
                let news = self.table.hear(finding);
                self.take_news(news, desk);
            }
            Found::Judged(judged, fault) => {
                if let Some(reviewing) = &mut self.reviewing {
                    reviewing.add(*judged, fault);
                }
            }
            Found::Reviewed(review) => self.take_review(review, desk),
            Found::Explored(survey) => self.exploring.take(survey),
            _ => {}
        }
    }
}
