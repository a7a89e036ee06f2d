//! The time limits that the manager has set, and what is left of them.

use std::time::Duration;

use gomoku_engine::{Limits, allocate_time};

use crate::wire::NO_TIME_LIMIT;

const DEFAULT_TURN: Duration = Duration::from_secs(5);

pub struct Clock {
    turn: Duration,
    game: Option<Duration>,
    increment: Duration,
    /// What the manager last said, less the time spent since.
    left: Option<Duration>,
    /// The `time_left` received since the last move. It applies to the next move even if `START`,
    /// `RESTART` or `timeout_match` comes in between.
    reported_left: Option<Duration>,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            turn: DEFAULT_TURN,
            game: None,
            increment: Duration::ZERO,
            left: None,
            reported_left: None,
        }
    }
}

pub fn duration(milliseconds: i64) -> Duration {
    Duration::from_millis(milliseconds.clamp(0, NO_TIME_LIMIT) as u64)
}

impl Clock {
    pub fn set_turn(&mut self, milliseconds: i64) {
        self.turn = duration(milliseconds);
    }

    pub fn set_game(&mut self, milliseconds: i64) {
        let game = (milliseconds > 0).then(|| duration(milliseconds));
        // Being told the same limit again wins no time back.
        if game != self.game {
            self.game = game;
            self.start_game();
        }
    }

    pub fn set_increment(&mut self, milliseconds: i64) {
        self.increment = duration(milliseconds);
    }

    pub fn set_left(&mut self, milliseconds: i64) {
        self.left = (milliseconds < NO_TIME_LIMIT).then(|| duration(milliseconds));
        self.reported_left = self.left;
    }

    pub fn start_game(&mut self) {
        self.left = self.game.into_iter().chain(self.reported_left).min();
    }

    pub fn spend(&mut self, time: Duration) {
        self.reported_left = None;
        self.left = self.left.map(|left| left.saturating_sub(time) + self.increment);
    }

    /// Sets the times for a move on a board with this many free points, of which some has been `used`.
    pub fn fit(&self, limits: &mut Limits, used: Duration, free_points: usize) {
        limits.time = Some(allocate_time(self.turn, None, free_points).saturating_sub(used));
        if let Some(left) = self.left {
            limits.fit_clock(left.saturating_sub(used), self.increment, free_points);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Clock {
        fn allowance(&self, free_points: usize) -> Duration {
            let mut limits = Limits::default();
            self.fit(&mut limits, Duration::ZERO, free_points);
            limits.time.unwrap()
        }
    }

    #[test]
    fn a_negative_turn_means_at_once() {
        let mut clock = Clock::default();
        clock.set_turn(-5);
        assert_eq!(clock.allowance(200), Duration::ZERO);
    }

    #[test]
    fn spent_time_comes_back_with_a_new_game_and_not_with_the_same_limit() {
        let mut clock = Clock::default();
        clock.set_game(10_000);
        let first = clock.allowance(200);
        clock.spend(Duration::from_secs(9));
        clock.set_game(10_000);
        assert!(clock.allowance(200) < first / 5);
        clock.start_game();
        assert_eq!(clock.allowance(200), first);
    }

    #[test]
    fn time_left_survives_a_new_game_or_limit_until_the_next_move() {
        let mut clock = Clock::default();
        clock.set_left(500);
        let expected = clock.allowance(200);
        clock.set_game(600_000);
        clock.start_game();
        assert_eq!(clock.allowance(200), expected);
        clock.spend(Duration::from_millis(100));
        clock.start_game();
        assert_eq!(clock.allowance(200), Clock::default().allowance(200));
    }

    #[test]
    fn time_left_overrides_the_count_and_may_be_negative() {
        let mut clock = Clock::default();
        clock.set_game(180_000);
        clock.set_left(-20);
        assert_eq!(clock.allowance(200), Duration::ZERO);
        clock.set_left(NO_TIME_LIMIT);
        assert_eq!(clock.allowance(200), Clock::default().allowance(200));
    }
}
