//! The time of a match, which stands still while the match is suspended.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use web_time::Instant;

const HEARTBEAT: Duration = Duration::from_millis(10);
/// The watch is read at every heartbeat, so a longer gap means that this process did not run.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// When it was last read, and what it showed.
#[derive(Clone)]
pub struct Stopwatch(Arc<Mutex<(Instant, Duration)>>);

impl Stopwatch {
    pub fn start() -> Self {
        let watch = Self(Arc::new(Mutex::new((Instant::now(), Duration::ZERO))));
        let shared = Arc::downgrade(&watch.0);
        thread::spawn(move || {
            while shared.upgrade().map(|state| Self(state).now()).is_some() {
                thread::sleep(HEARTBEAT);
            }
        });
        watch
    }

    pub fn now(&self) -> Duration {
        let (read, shown) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let before = std::mem::replace(read, Instant::now());
        *shown += Some(*read - before).filter(|&gap| gap <= LONGEST_GAP).unwrap_or_default();
        *shown
    }
}
