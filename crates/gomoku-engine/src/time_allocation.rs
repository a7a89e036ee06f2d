//! Time management: how long a move may take under a clock.

use std::time::Duration;

use board_core::Square;

use crate::Limits;
use crate::score::SCALE;

/// Kept back from every limit, for the pipes and the scheduler, with one part in `OVERHEAD_PARTS`.
const MOVE_OVERHEAD: Duration = Duration::from_millis(7);
const OVERHEAD_PARTS: u32 = 50;
/// The game's remaining time is shared among at most this many moves.
const MOVE_HORIZON: u32 = 16;
/// Kept back from the game's time for each move that may still come, however short its search.
const COST_OF_A_MOVE: Duration = Duration::from_millis(2);

/// The time to think on a board with so many `free_points`, when a move may take `turn` and the
/// player has `left` for the rest of the game. It leaves a little for sending the move.
pub fn allocate_time(turn: Duration, left: Option<Duration>, free_points: usize) -> Duration {
    let moves = u32::try_from(free_points / 2 + 1).unwrap_or(u32::MAX);
    let share = left.map_or(turn, |left| {
        let kept = (COST_OF_A_MOVE * moves).min(left / 2);
        (left - kept) / moves.min(MOVE_HORIZON)
    });
    let limit = share.min(turn);
    limit.saturating_sub(MOVE_OVERHEAD + limit / OVERHEAD_PARTS)
}

/// Under a clock, this much is kept in hand against a stall of the machine.
const RESERVE: Duration = Duration::from_millis(120);
/// A usual move takes one of so many parts of the rest. Most games are decided early.
const PARTS: u32 = 12;
/// A hard move takes up to this many times as long.
const STRETCH: u32 = 4;

impl Limits {
    /// Fits the times to a player who has `left` for the game and gets `increment` after each move,
    /// on a board with so many `free_points`. A shorter `time` stays.
    pub fn fit_clock(&mut self, left: Duration, increment: Duration, free_points: usize) {
        let moves = u32::try_from(free_points / 2 + 1).unwrap_or(u32::MAX);
        let kept = RESERVE + COST_OF_A_MOVE.saturating_sub(increment) * moves;
        let spare = left - kept.min(left - left / 4);
        let usual = (spare / moves.min(PARTS)).saturating_add(increment).min(spare / 2);
        let most = usual.saturating_mul(STRETCH).min(spare / 2).saturating_sub(MOVE_OVERHEAD);
        self.time = Some(self.time.map_or(most, |time| time.min(most)));
        self.usual_time = Some(usual);
    }
}

/// How the best move and its score have fared from depth to depth.
#[derive(Default)]
pub struct Stability {
    best: Option<Square>,
    /// The depths for which it has been the best.
    age: i32,
    /// A running mean of the scores.
    mean: f64,
}

impl Stability {
    /// Takes in a finished depth. Gives the share of the usual time within which to begin another.
    pub fn need_after(&mut self, best: Square, score: i32) -> f64 {
        let score = f64::from(score);
        let mean = self.best.map_or(score, |_| self.mean);
        let age = if self.best == Some(best) { self.age + 1 } else { 0 };
        *self = Self { best: Some(best), age, mean: mean.midpoint(score) };
        let doubt = 0.5 + 0.9 * 0.7f64.powi(age);
        let worry = 1.0 + (2.0 * (mean - score) / f64::from(SCALE)).clamp(0.0, 1.0);
        doubt * worry
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_used_nearly_whole_and_zero_means_at_once() {
        for times in [[100, 91], [0, 0]] {
            let [turn, expected] = times.map(Duration::from_millis);
            assert_eq!(allocate_time(turn, None, 200), expected);
        }
    }

    #[test]
    fn a_clock_lasts_even_if_every_move_takes_its_most() {
        for times in [[1200, 10], [1200, 0], [300_000, 3000], [100, 5000]] {
            let [mut left, increment] = times.map(Duration::from_millis);
            for free_points in (1..=225).rev().step_by(2) {
                let mut limits = Limits::default();
                limits.fit_clock(left, increment, free_points);
                let taken = limits.time.unwrap() + Duration::from_millis(1);
                left = left.checked_sub(taken).expect("the flag has fallen") + increment;
            }
        }
    }

    #[test]
    fn a_changing_move_and_a_falling_score_each_get_more_time() {
        let need = |last_col, last_score| {
            let mut stability = Stability::default();
            (0..8).for_each(|_| _ = stability.need_after(Square::new(0, 0), 50));
            stability.need_after(Square::new(0, last_col), last_score)
        };
        assert!(need(1, 50) > 2.0 * need(0, 50) && need(0, -50) > 1.5 * need(0, 50));
    }

    #[test]
    fn the_time_of_a_game_lasts_until_the_board_is_full() {
        for game in [1, 10, 180].map(Duration::from_secs) {
            let mut left = game;
            for free_points in (1..=400).rev().step_by(2) {
                let time = allocate_time(Duration::from_secs(5), Some(left), free_points);
                left = left.saturating_sub(time + Duration::from_millis(1));
            }
            assert!(!left.is_zero() && left < game / 2, "{left:?} of {game:?}");
        }
    }
}
