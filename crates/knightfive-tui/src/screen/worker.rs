//! Background work that can be cancelled, so that a screen never waits for it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use super::event::{Event, Wake};

type Work = Box<dyn FnOnce() + Send>;

/// A thread that does one job after another, and sends their messages of type `M` to the app.
pub struct Worker<M> {
    queue: Sender<Work>,
    wakes: Sender<Wake<M>>,
}

/// Work under way. Dropping this cancels it, and the app hears no more of it.
pub struct Job {
    is_cancelled: Arc<AtomicBool>,
}

/// A job's own end of its link with the app.
pub struct Reporter<M> {
    is_cancelled: Arc<AtomicBool>,
    wakes: Sender<Wake<M>>,
}

impl<M: Send + 'static> Worker<M> {
    pub(super) fn spawn(wakes: Sender<Wake<M>>) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Work>();
        std::thread::Builder::new().spawn(move || jobs.iter().for_each(|work| work()))?;
        Ok(Self { queue, wakes })
    }

    pub(crate) fn start(&self, work: impl FnOnce(Reporter<M>) + Send + 'static) -> Job {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let reporter = Reporter { is_cancelled: is_cancelled.clone(), wakes: self.wakes.clone() };
        // The thread ends only by a panic, which closes the screen.
        let _ = self.queue.send(Box::new(move || {
            if !reporter.is_cancelled() {
                work(reporter);
            }
        }));
        Job { is_cancelled }
    }
}

impl<M> Clone for Worker<M> {
    fn clone(&self) -> Self {
        Self { queue: self.queue.clone(), wakes: self.wakes.clone() }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

impl<M> Reporter<M> {
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    pub fn send(&self, message: M) {
        let event = Event::Message(message);
        // Nobody listens once the screen is closed.
        let _ = self.wakes.send(Wake::FromJob { event, is_cancelled: self.is_cancelled.clone() });
    }
}

impl<M> Clone for Reporter<M> {
    fn clone(&self) -> Self {
        Self { is_cancelled: self.is_cancelled.clone(), wakes: self.wakes.clone() }
    }
}
