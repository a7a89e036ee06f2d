//! The tasks of the table and the trainer, done in the background.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use gomoku_engine::Stop;
use gomoku_session::{Finding, PuzzleFinding, PuzzleTask, Task, Thinker};

use crate::screen::{Job, Reporter, Worker};

pub enum Heard {
    Table(Finding),
    Puzzle(PuzzleFinding),
}

#[derive(Clone)]
pub struct Thinking {
    thinker: Arc<Mutex<Thinker>>,
    worker: Worker<Heard>,
}

impl Thinking {
    pub fn new(thinker: Thinker, worker: Worker<Heard>) -> Self {
        Self { thinker: Arc::new(Mutex::new(thinker)), worker }
    }

    pub fn start(&self, task: Task) -> Job {
        let thinker = self.thinker.clone();
        self.worker.start(move |reporter| {
            let (started, stop) = (Instant::now(), stop_of(&reporter));
            let mut thinker = thinker.lock().expect("a panic closes the screen");
            let last =
                thinker.work(&task, stop, &mut |finding| reporter.send(Heard::Table(finding)));
            if !reporter.is_cancelled() {
                std::thread::sleep(task.least_time().saturating_sub(started.elapsed()));
            }
            reporter.send(Heard::Table(last));
        })
    }

    pub fn start_puzzle(&self, task: PuzzleTask) -> Job {
        self.worker
            .start(move |reporter| reporter.send(Heard::Puzzle(task.run(&stop_of(&reporter)))))
    }
}

fn stop_of(reporter: &Reporter<Heard>) -> Stop {
    let reporter = reporter.clone();
    Stop::polling(move || reporter.is_cancelled())
}
