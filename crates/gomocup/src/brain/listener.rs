//! Reads commands on a thread of its own, so that they can cut a search short.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use gomoku_engine::{Stop, allocate_time};
use web_time::Instant;

use super::clock::duration;
use super::command::{Command, Parser};
use super::settings::whole_number;
use super::yixin::Yixin;
use crate::wire::{Complaint, NO_TIME_LIMIT, Splitter, chunks};

/// Reading waits while this many commands do.
const MAX_WAITING: usize = 1024;

pub struct Request {
    pub command: Result<Command, Complaint>,
    pub arrived: Instant,
    pub later: Arc<Later>,
}

/// What the commands after a request mean for it.
pub struct Later {
    has_come: AtomicBool,
    /// The shortest time for a move that they have set, in milliseconds.
    turn: AtomicI64,
}

impl Later {
    /// Ends a thought that was `asked` for then, once that time is up.
    pub fn deadline(self: Arc<Self>, asked: Instant) -> Stop {
        Stop::polling(move || {
            asked.elapsed() >= allocate_time(duration(self.turn.load(Relaxed)), None, 0)
        })
    }

    /// Ends a thought at the next command.
    pub fn arrival(self: Arc<Self>) -> Stop {
        Stop::polling(move || self.has_come.load(Relaxed))
    }
}

pub fn listen(input: impl Read + Send + 'static) -> io::Result<Receiver<Request>> {
    let (sender, receiver) = sync_channel(MAX_WAITING);
    thread::Builder::new().spawn(move || {
        let (mut splitter, mut parser) = (Splitter::default(), Parser::default());
        // The last line may lack its end.
        let lines = chunks(input).chain([vec![b'\n']]).flat_map(|chunk| splitter.feed(&chunk));
        let mut recent = VecDeque::<Arc<Later>>::new();
        let note_arrival = |recent: &VecDeque<Arc<Later>>| {
            recent.iter().take(1).for_each(|last| last.has_come.store(true, Relaxed));
        };
        for command in lines.filter_map(|line| parser.feed(&line)) {
            note_arrival(&recent);
            if let Some(turn) = command.as_ref().ok().and_then(time_for_a_move) {
                recent.iter().for_each(|earlier| _ = earlier.turn.fetch_min(turn, Relaxed));
            }
            let later = Arc::new(Later { has_come: false.into(), turn: NO_TIME_LIMIT.into() });
            recent.truncate(MAX_WAITING);
            recent.push_front(later.clone());
            if sender.send(Request { command, arrived: Instant::now(), later }).is_err() {
                return;
            }
        }
        note_arrival(&recent);
    })?;
    Ok(receiver)
}

fn time_for_a_move(command: &Command) -> Option<i64> {
    match command {
        Command::End | Command::Yixin(Yixin::Stop) => Some(0),
        Command::Info { key, value } if key == "timeout_turn" => whole_number(value),
        _ => None,
    }
}
