//! Running the clock. It runs only while the game is shown where it stands, and is being played.

use std::time::Duration;

use gomoku_rules::{Step, Stone};
use web_time::Instant;

use super::Table;
use crate::{Change, News};

impl Table {
    /// The time that the holder of `stone` has left, if the game has a clock.
    pub fn time_left(&self, stone: Stone) -> Option<Duration> {
        let left = self.session.time_left(self.session.owner(stone))?;
        let running = self.running_since.filter(|_| self.running_clock() == Some(stone));
        Some(left.saturating_sub(running.map_or(Duration::ZERO, |since| since.elapsed())))
    }

    /// The colour whose clock runs.
    pub fn running_clock(&self) -> Option<Stone> {
        let session = &self.session;
        let is_in_play = session.played().ending().is_none() && !session.is_looking_back();
        let runs =
            session.setup().clock.is_some() && is_in_play && !self.is_studying && !self.is_paused;
        runs.then(|| session.staged().actors_colour())
    }

    /// Brings the session's clock up to date, and ends the game if its flag has fallen. Each action
    /// does this first.
    pub fn watch_clock(&mut self) -> Option<News> {
        self.book_time();
        let has_fallen = self.time_left(self.running_clock()?)?.is_zero();
        has_fallen.then(|| self.change(Change::Step(Step::Timeout)).ok())?
    }

    /// Stops the clock while the player is away, or starts it again. A game that is saved after
    /// this keeps the time that has been used.
    pub fn pause_clock(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.book_time();
    }

    /// Charges the time since the last call, and sets the clock running if it now should.
    pub(super) fn book_time(&mut self) {
        let now = Instant::now();
        // The session counts whole milliseconds, and the rest waits for the next time.
        let whole = |since| Duration::from_millis(now.duration_since(since).as_millis() as u64);
        let booked_until = self.running_since.map_or(now, |since| {
            self.session.spend(whole(since));
            since + whole(since)
        });
        self.running_since = self.running_clock().map(|_| booked_until);
    }
}
