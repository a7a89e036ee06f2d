//! A page's two threads. One has its app and answers at once, whatever the other is searching.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use axum::body::Bytes;
use gomoku_engine::Effort;
use knightfive_app::{App, Finding, Job, Workshop};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{Receiver, Sender, WeakSender, channel};

use crate::disk::Disk;

/// The most jobs of all pages at once.
const MAX_SEARCHES: usize = 4;
const QUEUE_LENGTH: usize = 8;
/// A search that reports more often than this has its findings shown together.
const FRAME: Duration = Duration::from_millis(50);

/// What the searches of all pages share.
#[derive(Clone)]
pub struct Resources {
    searches: Arc<Semaphore>,
    effort: Effort,
    bytes_each: u64,
}

impl Resources {
    pub fn new(effort: Effort, memory_bytes: u64) -> Self {
        let searches = Arc::new(Semaphore::new(MAX_SEARCHES));
        Self { searches, effort, bytes_each: memory_bytes / MAX_SEARCHES as u64 }
    }
}

pub enum Input {
    Message(Bytes),
    Finding(Box<Finding>),
}

/// Gives the ways in and out. Once the way in is dropped, the job is cancelled and both threads end.
pub fn start(resources: Resources) -> io::Result<(Sender<Input>, Receiver<Vec<u8>>)> {
    let ((inputs, inbox), (outbox, outputs)) = (channel(QUEUE_LENGTH), channel(QUEUE_LENGTH));
    let ((jobs, queue), findings) = (mpsc::channel(), inputs.downgrade());
    thread::Builder::new().spawn(move || work(&queue, &findings, &resources))?;
    thread::Builder::new().spawn(move || answer(inbox, &outbox, &jobs))?;
    Ok((inputs, outputs))
}

fn answer(mut inbox: Receiver<Input>, outbox: &Sender<Vec<u8>>, jobs: &mpsc::Sender<Job>) {
    let mut app = App::new(Box::new(Disk), fastrand::u64(..));
    let mut told = Instant::now();
    while let Some(input) = inbox.blocking_recv() {
        match input {
            Input::Message(message) => app.receive(&message),
            Input::Finding(finding) => app.hear(*finding),
        }
        if !inbox.is_empty() && told.elapsed() < FRAME {
            continue;
        }
        let has_lost_worker = app.take_job().is_some_and(|job| jobs.send(job).is_err());
        for event in app.take_events() {
            // What a closed page had asked for is still done, so that its last move is saved.
            let _ = outbox.blocking_send(event.to_bytes());
        }
        told = Instant::now();
        if has_lost_worker {
            return;
        }
    }
}

fn work(queue: &mpsc::Receiver<Job>, findings: &WeakSender<Input>, resources: &Resources) {
    let mut workshop = Workshop::new(resources.effort, resources.bytes_each);
    let tell = |finding| {
        // Nobody listens once the page is closed.
        let _ = findings.upgrade().map(|it| it.blocking_send(Input::Finding(Box::new(finding))));
    };
    for job in queue.iter().filter(|job| !job.is_cancelled()) {
        let Ok(permit) = resources.searches.try_acquire() else {
            tell(job.refusal(MAX_SEARCHES));
            continue;
        };
        let started = Instant::now();
        let last = job.run(&mut workshop, &tell);
        drop(permit);
        if !job.is_cancelled() {
            thread::sleep(job.least_time().saturating_sub(started.elapsed()));
            tell(last);
        }
    }
}
