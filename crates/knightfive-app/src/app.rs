//! The app of one page: it finds the screen for a route, and passes everything else to that screen.

use board_core::text::excerpt;
use knightfive_words::Lang;

use crate::desk::Desk;
use crate::job::{Finding, Job};
use crate::limits::{IS_IN_BROWSER, MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES};
use crate::message::{Event, GameAction, Language, Request, ScreenView, TourAction, View};
use crate::route::Route;
use crate::screen::{Opened, Screen, Still};
use crate::storage::Storage;
use crate::{gomoku, tour};

/// All that one page is looking at. Dropping it cancels its job.
pub struct App {
    desk: Desk,
    screen: Box<dyn Screen>,
    answered: u32,
    is_view_due: bool,
}

impl App {
    /// An app that shows nothing until a route is opened. `seed` is for all its random choices.
    pub fn new(storage: Box<dyn Storage>, seed: u64) -> Self {
        let screen = Box::new(Still(Route::new("/"), ScreenView::Lost));
        Self { desk: Desk::new(storage, seed), screen, answered: 0, is_view_due: false }
    }

    /// Handles a message as it came over the wire.
    pub fn receive(&mut self, message: &[u8]) {
        let end = message.iter().position(|&byte| byte == b'\n').unwrap_or(message.len());
        let (line, file) = (&message[..end], message.get(end + 1..).unwrap_or_default());
        let lang = self.desk.lang;
        let request = if line.len() > MAX_REQUEST_BYTES {
            Err(lang.request_too_large(MAX_REQUEST_BYTES >> 20))
        } else if file.len() > MAX_UPLOAD_BYTES {
            let pointer = IS_IN_BROWSER.then(|| lang.installed_does_more());
            Err(lang.sentences([Some(lang.upload_too_large(MAX_UPLOAD_BYTES >> 20)), pointer]))
        } else {
            let unclear = |error: serde_json::Error| lang.bad_request(excerpt(&error.to_string()));
            serde_json::from_slice(line).map_err(unclear)
        };
        match request {
            Ok(request) => self.handle(request, file),
            Err(refusal) => self.answer(Err(refusal)),
        }
    }

    /// Carries out `request`, with the `file` that came with it.
    fn handle(&mut self, request: Request, file: &[u8]) {
        let is_unasked = matches!(
            request,
            Request::Refresh
                | Request::Game { action: GameAction::Clock { .. } }
                | Request::Collect { .. }
                | Request::Tour { action: TourAction::Advance { .. } | TourAction::Survey { .. } }
        );
        if !is_unasked {
            self.desk.notice = None;
        }
        let result = self.carry_out(request, file);
        let destination = self.desk.destination.take();
        let result = result.and_then(|()| destination.map_or(Ok(()), |route| self.open(route)));
        self.answer(result);
    }

    /// Takes in a word from a job.
    pub fn hear(&mut self, finding: Finding) {
        if let Some(found) = self.desk.receive(finding) {
            self.screen.hear(found, &mut self.desk);
        }
        self.is_view_due = true;
    }

    /// Hands each new job out once. Any earlier one has been cancelled.
    pub fn take_job(&mut self) -> Option<Job> {
        self.desk.take_job()
    }

    /// What the page has not been told yet. Many changes make one view.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.desk.files);
        if std::mem::take(&mut self.is_view_due) {
            events.push(Event::View { view: Box::new(self.view()) });
        }
        events
    }

    /// What the page should show now.
    pub fn view(&self) -> View {
        View {
            answered: self.answered,
            route: self.screen.route().to_string(),
            place: self.desk.place,
            notice: self.desk.notice.clone(),
            work: self.desk.work().cloned(),
            screen: self.screen.view(&self.desk),
        }
    }

    fn answer(&mut self, result: Result<(), String>) {
        if let Err(refusal) = result {
            self.desk.complain(&refusal);
        }
        (self.answered, self.is_view_due) = (self.answered.wrapping_add(1), true);
    }

    fn carry_out(&mut self, request: Request, file: &[u8]) -> Result<(), String> {
        let desk = &mut self.desk;
        match &request {
            Request::Open { route } => return self.open(Route::parse(route)),
            Request::Import { name, options } => {
                let screen = gomoku::import(name, file, options, desk)?;
                desk.place += 1;
                self.show(screen);
                return Ok(());
            }
            Request::Collect { name } => return desk.collection.add(name, file, desk.lang),
            Request::ClearCollection => desk.collection = Default::default(),
            Request::SetLanguage { language: Language::En } => desk.lang = Lang::En,
            Request::SetLanguage { language: Language::Zh } => desk.lang = Lang::Zh,
            Request::TryAgain => desk.try_again(),
            Request::Stop => desk.cancel(),
            _ => {}
        }
        self.screen.act(request, file, desk)
    }

    fn open(&mut self, route: Route) -> Result<(), String> {
        if self.screen.follow(&route, &mut self.desk) {
            return Ok(());
        }
        match screen_at(&route, &mut self.desk) {
            Ok(screen) => self.show(screen),
            // A form that was filled in wrongly stays, to be put right.
            Err(refusal) if route.path() == self.screen.route().path() => return Err(refusal),
            Err(refusal) => {
                self.show(Box::new(Still(route, ScreenView::Lost)));
                return Err(refusal);
            }
        }
        Ok(())
    }

    fn show(&mut self, screen: Box<dyn Screen>) {
        self.desk.cancel();
        self.screen.leave(&mut self.desk);
        self.screen = screen;
        self.screen.enter(&mut self.desk);
    }
}

fn screen_at(route: &Route, desk: &mut Desk) -> Opened {
    let open = match route.path() {
        "/" => gomoku::lobby::home,
        gomoku::lobby::GAMES_PATH => gomoku::lobby::games,
        gomoku::study::PATH => gomoku::study::open,
        gomoku::editing::PATH => gomoku::editing::open,
        gomoku::puzzles::PATH => gomoku::puzzles::open,
        tour::solve::PATH => tour::solve::open,
        tour::learn::PATH => tour::learn::open,
        tour::giant::PATH => tour::giant::open,
        tour::play::PATH => tour::play::open,
        tour::verify::PATH => tour::verify::open,
        other => return Err(desk.lang.no_such_page(excerpt(other))),
    };
    open(route, desk)
}
