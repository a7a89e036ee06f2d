//! What the worker calls. A job is suspended inside [`run_job`] while the other functions are
//! called, so it borrows the app only for a moment at a time.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gomoku_engine::Effort;
use knightfive_app::{App, Event, Finding, Job, Workshop};
use knightfive_words::Lang;
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

use crate::backup;
use crate::library::{Library, Moment};

/// For one job. With the engines' tables, that leaves room within the module's 224 MiB.
const JOB_BYTES: u64 = 128 << 20;
/// How long a job runs between two looks at the page's requests.
const SLICE: Duration = Duration::from_millis(20);

struct Host {
    app: App,
    library: Library,
    /// The job to run, and then its last finding.
    job: Option<Job>,
    finding: Option<Finding>,
}

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
    static WORKSHOP: RefCell<Workshop> = RefCell::new(Workshop::new(Effort::default(), JOB_BYTES).polling(poll));
    static SLICE_START: Cell<Instant> = Cell::new(Instant::now());
    static IS_BROKEN_OFF: Cell<bool> = const { Cell::new(false) };
}

// wasm-bindgen would put a JavaScript function in between, and no job can be suspended across one.
#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "./pause.js")]
#[allow(unsafe_code, reason = "the import takes no pointer, and any number that it gives is valid")]
unsafe extern "C" {
    /// Not 0 if the job must be broken off for the worker to see its requests.
    safe fn pause() -> u32;
}

#[cfg(not(target_family = "wasm"))]
fn pause() -> u32 {
    0
}

fn poll() -> bool {
    if SLICE_START.get().elapsed() >= SLICE {
        IS_BROKEN_OFF.set(pause() != 0);
        SLICE_START.set(Instant::now());
    }
    IS_BROKEN_OFF.get()
}

fn with_host<T>(act: impl FnOnce(&mut Host) -> T) -> T {
    HOST.with_borrow_mut(|host| act(host.as_mut().expect("start is called first")))
}

/// Makes the app. `seed` must be random, since the ids of games come from it.
#[wasm_bindgen]
pub fn start(seed: u64) {
    let library = Library::new(!seed);
    HOST.set(Some(Host {
        app: App::new(Box::new(library.clone()), seed),
        library,
        job: None,
        finding: None,
    }));
}

/// Takes in the entries that others have written, as JSON, and the time and the local day.
#[wasm_bindgen]
pub fn catch_up(entries: &str, time: f64, date: String) -> Result<(), JsError> {
    let entries = serde_json::from_str(entries)?;
    with_host(|host| {
        let mut shelves = host.library.0.borrow_mut();
        shelves.catch_up(entries);
        shelves.now = Moment { time: time as u64, date };
    });
    Ok(())
}

/// The entries that are to be written, as JSON.
#[wasm_bindgen]
pub fn take_changes() -> String {
    json!(with_host(|host| host.library.0.borrow_mut().take_changes())).to_string()
}

/// Handles a message of the page.
#[wasm_bindgen]
pub fn receive(message: &[u8]) {
    with_host(|host| host.app.receive(message));
}

/// The messages for the page.
#[wasm_bindgen]
pub fn take_events() -> Vec<Message> {
    with_host(|host| host.app.take_events()).iter().map(Event::to_bytes).map(Message).collect()
}

/// One of them.
#[wasm_bindgen]
pub struct Message(Vec<u8>);

#[wasm_bindgen]
impl Message {
    /// Its bytes.
    pub fn into_bytes(self) -> Vec<u8> {
        self.0
    }
}

/// If there is a job to run, the milliseconds that it should seem to take at least.
#[wasm_bindgen]
pub fn next_job() -> Option<u32> {
    with_host(|host| {
        host.job = host.app.take_job().or(host.job.take()).filter(|job| !job.is_cancelled());
        host.job.as_ref().map(|job| job.least_time().as_millis() as u32)
    })
}

/// Runs that job. One that is broken off is the next job again.
#[wasm_bindgen]
pub fn run_job() {
    let Some(job) = with_host(|host| host.job.clone()) else { return };
    SLICE_START.set(Instant::now());
    IS_BROKEN_OFF.set(false);
    let tell = |finding| with_host(|host| host.app.hear(finding));
    let last = WORKSHOP.with_borrow_mut(|workshop| job.run(workshop, &tell));
    if !IS_BROKEN_OFF.get() {
        with_host(|host| (host.job, host.finding) = (None, Some(last)));
    }
}

/// Gives the app the last finding of that job, which may lead it to save a game.
#[wasm_bindgen]
pub fn finish_job() {
    with_host(|host| host.finding.take().into_iter().for_each(|finding| host.app.hear(finding)));
}

/// The message with a backup of everything, and of these `settings`.
#[wasm_bindgen]
pub fn back_up(settings: &str) -> Result<Vec<u8>, JsError> {
    let settings = serde_json::from_str(settings)?;
    Ok(with_host(|host| {
        let shelves = host.library.0.borrow();
        let name = format!("knightfive-{}.json", shelves.now.date);
        Event::File { name, bytes: backup::write(&shelves, settings).into_bytes() }.to_bytes()
    }))
}

/// Restores a backup. Gives JSON with its `settings`, or null if it is refused, and a `text` to show.
#[wasm_bindgen]
pub fn restore(file: &[u8], language: &str) -> String {
    let lang = Lang::of_locale(language);
    match with_host(|host| backup::restore(&mut host.library.0.borrow_mut(), file, lang)) {
        Ok((settings, text)) => json!({ "settings": settings, "text": text }),
        Err(text) => json!({ "settings": null, "text": text }),
    }
    .to_string()
}

/// The nodes of `gomoku bench`, and how many that makes a second.
#[wasm_bindgen]
pub fn bench() -> Vec<f64> {
    let (nodes, speed) = gomoku_session::bench();
    vec![nodes as f64, speed as f64]
}
