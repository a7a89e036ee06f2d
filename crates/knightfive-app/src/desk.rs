//! What every screen works with: the language, the storage, the notice and the one job.

use std::sync::Arc;
use std::time::Duration;

use gomoku_engine::Stop;
use knightfive_words::Lang;

use crate::collection::Collection;
use crate::job::{Bench, Finding, Found, Job};
use crate::message::{Event, Notice, Tone, Work, WorkKind};
use crate::route::Route;
use crate::storage::Storage;

pub struct Desk {
    pub lang: Lang,
    pub storage: Box<dyn Storage>,
    pub rng: fastrand::Rng,
    pub collection: Collection,
    pub notice: Option<Notice>,
    pub files: Vec<Event>,
    /// It rises with each place that Back should return from.
    pub place: u32,
    /// The route that a screen has asked to give way to.
    pub destination: Option<Route>,
    running: Option<Running>,
    last_ticket: u64,
}

/// Dropping it cancels the job.
struct Running {
    job: Job,
    work: Work,
    is_handed_out: bool,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.job.stop.request();
    }
}

impl Desk {
    pub fn new(storage: Box<dyn Storage>, seed: u64) -> Self {
        Self {
            lang: Lang::En,
            storage,
            rng: fastrand::Rng::with_seed(seed),
            collection: Collection::default(),
            notice: None,
            files: Vec::new(),
            place: 0,
            destination: None,
            running: None,
            last_ticket: 0,
        }
    }

    pub fn say(&mut self, tone: Tone, text: String) {
        self.notice = Some(tone.says(text));
    }

    /// Shows a refusal, which may have been worded for the command line.
    pub fn complain(&mut self, text: &str) {
        self.say(Tone::Bad, self.lang.for_page(text));
    }

    /// Goes to a new place.
    pub fn go(&mut self, route: Route) {
        (self.place, self.destination) = (self.place + 1, Some(route));
    }

    pub fn hand_over(&mut self, name: String, bytes: std::io::Result<Vec<u8>>) {
        match bytes {
            Ok(bytes) => self.files.push(Event::File { name, bytes }),
            Err(error) => self.complain(&format!("{}: {error}", self.lang.cannot_write(name))),
        }
    }

    /// Starts `task` in place of any other.
    pub fn start(&mut self, kind: WorkKind, task: impl Fn(Bench) -> Found + Send + Sync + 'static) {
        self.start_unhurried(kind, Duration::ZERO, task);
    }

    /// The same for a task whose end is not to be shown before `least_time`.
    pub fn start_unhurried(
        &mut self,
        kind: WorkKind,
        least_time: Duration,
        task: impl Fn(Bench) -> Found + Send + Sync + 'static,
    ) {
        self.last_ticket += 1;
        let (ticket, task, stop) = (self.last_ticket, Arc::new(task), Stop::default());
        let work = Work { kind, share: None, is_refused: false };
        let job = Job { ticket, least_time, task, stop };
        self.running = Some(Running { job, work, is_handed_out: false });
    }

    pub fn cancel(&mut self) {
        self.running = None;
    }

    pub fn work(&self) -> Option<&Work> {
        self.running.as_ref().map(|running| &running.work)
    }

    pub fn is_at(&self, kind: WorkKind) -> bool {
        self.work().is_some_and(|work| work.kind == kind)
    }

    pub fn take_job(&mut self) -> Option<Job> {
        let running = self.running.as_mut().filter(|running| !running.is_handed_out)?;
        running.is_handed_out = true;
        Some(running.job.clone())
    }

    pub fn try_again(&mut self) {
        if let Some(running) = self.running.as_mut().filter(|running| running.work.is_refused) {
            (running.is_handed_out, running.work.is_refused) = (false, false);
        }
    }

    /// What of `finding` is for the screen. That of a cancelled job is for nobody.
    pub fn receive(&mut self, Finding { ticket, is_last, found }: Finding) -> Option<Found> {
        let running = self.running.as_mut().filter(|running| running.job.ticket == ticket)?;
        let for_screen = match found {
            Found::Share(share) => {
                running.work.share = Some(share);
                None
            }
            Found::Refused(limit) => {
                running.work.is_refused = true;
                self.say(Tone::Bad, self.lang.too_many_searches(limit));
                None
            }
            Found::File(name, bytes) => {
                self.hand_over(name, bytes);
                None
            }
            found => Some(found),
        };
        if is_last {
            self.cancel();
        }
        for_screen
    }
}
