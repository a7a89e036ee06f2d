//! A stand-in for a page and its host: requests are JSON, games are kept in memory, and jobs run at
//! once.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Mutex;

use gomoku_engine::Effort;
use gomoku_session::{Progress, Session};
use knightfive_app::message::{GameView, ScreenView, View};
use knightfive_app::{App, Event, Job, Kept, Saved, Storage, StoredGame, Workshop};
use knightfive_words::Lang;
use serde_json::{Value, json};

/// Clones share what they hold, as tabs do.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Contents>>);

#[derive(Default)]
pub struct Contents {
    /// Saved forms. A game's id is its place.
    pub games: Vec<String>,
    pub progress: Progress,
    pub is_full: bool,
}

impl Storage for Memory {
    fn games(&self, lang: Lang) -> Box<dyn Iterator<Item = Result<StoredGame, String>> + '_> {
        let ids = (0..self.0.borrow().games.len()).rev().map(|place| place.to_string());
        Box::new(ids.map(move |id| {
            Ok(StoredGame { session: self.game(&id, lang)?.unwrap(), id, date: self.today() })
        }))
    }

    fn game(&self, id: &str, _: Lang) -> Result<Option<Session>, String> {
        let contents = self.0.borrow();
        let form = id.parse().ok().and_then(|place: usize| contents.games.get(place));
        Ok(form.map(|form| Session::from_saved(form).unwrap()))
    }

    fn save(&mut self, kept: Option<&Kept>, session: &Session, _: Lang) -> Result<Saved, String> {
        let Contents { games, is_full, .. } = &mut *self.0.borrow_mut();
        if *is_full {
            return Err("the disk is full".into());
        }
        let own = kept.and_then(|kept| {
            kept.id.parse().ok().filter(|&place: &usize| games[place] == kept.form)
        });
        let place = own.unwrap_or(games.len());
        games.resize(games.len().max(place + 1), String::new());
        games[place] = session.to_saved();
        Ok(Saved { id: place.to_string(), is_copy: kept.is_some() && own.is_none() })
    }

    fn read_progress(&mut self, _: Lang) -> (Progress, Option<String>) {
        (self.0.borrow().progress.clone(), None)
    }

    fn update_progress(&mut self, change: &dyn Fn(&mut Progress), _: Lang) -> Option<String> {
        change(&mut self.0.borrow_mut().progress);
        None
    }

    fn today(&self) -> String {
        "2026-01-02".into()
    }
}

pub struct Page {
    pub app: App,
    pub memory: Memory,
    workshop: Workshop,
}

impl Page {
    pub fn at(route: &str) -> Self {
        Self::sharing(&Memory::default(), route)
    }

    pub fn sharing(memory: &Memory, route: &str) -> Self {
        let mut effort = Effort::default();
        effort.nodes = Some(3_000);
        let (app, workshop) =
            (App::new(Box::new(memory.clone()), 1), Workshop::new(effort, 1 << 28));
        let mut page = Self { app, memory: memory.clone(), workshop };
        page.ask(json!({ "type": "open", "route": route }));
        page
    }

    /// Another app, which knows only the route and the storage.
    pub fn reloaded(&self) -> Self {
        Self::sharing(&self.memory, &self.view().route)
    }

    /// Leaves any job waiting.
    pub fn send(&mut self, request: &Value, file: &[u8]) {
        self.app.receive(&[request.to_string().as_bytes(), b"\n", file].concat());
    }

    pub fn run(&mut self, job: &Job) {
        let findings = Mutex::new(Vec::new());
        let last = job.run(&mut self.workshop, &|finding| findings.lock().unwrap().push(finding));
        findings.into_inner().unwrap().into_iter().chain([last]).for_each(|it| self.app.hear(it));
    }

    pub fn upload(&mut self, request: Value, file: &[u8]) {
        self.send(&request, file);
        while let Some(job) = self.app.take_job() {
            self.run(&job);
        }
    }

    pub fn ask(&mut self, request: Value) {
        self.upload(request, &[]);
    }

    /// `action` is an object, or only its type.
    pub fn act(&mut self, screen: &str, action: impl Into<Value>) {
        let action = action.into();
        let action = if action.is_string() { json!({ "type": action }) } else { action };
        self.ask(json!({ "type": screen, "action": action }));
    }

    pub fn play(&mut self, points: &str) {
        points
            .split(' ')
            .for_each(|point| self.act("game", json!({ "type": "play", "at": at(point) })));
    }

    pub fn import(&mut self, text: &str) {
        self.upload(json!({ "type": "import", "name": "", "options": {} }), text.as_bytes());
    }

    pub fn set_tab(&mut self, tab: &str) {
        self.act("game", json!({ "type": "set_tab", "tab": tab }));
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn notice(&self) -> String {
        self.view().notice.map(|notice| notice.text).unwrap_or_default()
    }

    pub fn game(&self) -> GameView {
        match self.view().screen {
            ScreenView::Game(game) => *game,
            other => panic!("{other:?}: {}", self.notice()),
        }
    }

    pub fn file(&mut self) -> (String, Vec<u8>) {
        match self.app.take_events().remove(0) {
            Event::File { name, bytes } => (name, bytes),
            Event::View { view } => panic!("no file: {:?}", view.notice),
        }
    }
}

/// The number of a point of the usual board.
pub fn at(point: &str) -> u32 {
    let size = gomoku_rules::Position::DEFAULT_SIZE;
    size.index(size.parse_square(point).unwrap()) as u32
}

pub fn line(points: &str) -> Vec<u32> {
    points.split(' ').map(at).collect()
}

/// The view of one kind of screen.
#[macro_export]
macro_rules! screen {
    ($page:expr, $kind:ident) => {
        match $page.view().screen {
            knightfive_app::message::ScreenView::$kind(view) => view,
            other => panic!("{other:?}: {}", $page.notice()),
        }
    };
}
