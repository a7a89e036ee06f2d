//! The players' clocks. Undo and redo set them as they were at that step.

use std::time::Duration;

use gomoku_rules::Seat;
use serde::{Deserialize, Serialize};

use super::Session;

/// In milliseconds, as it is saved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clocks {
    /// What each seat had after each step. Steps beyond these have taken no time.
    left: Vec<[u64; 2]>,
    /// What the actor has used since the last step.
    thinking: u64,
}

impl Session {
    /// The time that `seat` has left, if the game has a clock.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let is_thinking = seat == self.played.state().actor();
        let thinking = if is_thinking { self.clocks.thinking } else { 0 };
        Some(Duration::from_millis(self.at_last_step()?[seat as usize].saturating_sub(thinking)))
    }

    /// Takes `time` off the actor's clock.
    pub(crate) fn spend(&mut self, time: Duration) {
        self.clocks.thinking = self.clocks.thinking.saturating_add(time.as_millis() as u64);
    }

    /// Takes over the clocks of `other`, which is the same game.
    pub(crate) fn keep_clocks_of(&mut self, other: &Self) {
        self.clocks = other.clocks.clone();
        if self.played.steps() != other.played.steps() {
            self.restart_turn();
        }
    }

    /// Notes the clocks after a step of `actor` that has just been taken.
    pub(super) fn press_clock(&mut self, actor: Seat) {
        let earlier_steps = self.played.steps().len() - 1;
        self.clocks.left.truncate(earlier_steps);
        let Some((control, mut left)) = self.setup.clock.zip(self.at_last_step()) else { return };
        self.clocks.left.resize(earlier_steps, left);
        let own = &mut left[actor as usize];
        *own = own.saturating_sub(std::mem::take(&mut self.clocks.thinking));
        if self.played.state().actor() != actor && self.played().ending().is_none() {
            *own = own.saturating_add(control.increment.as_millis() as u64);
        }
        self.clocks.left.push(left);
    }

    pub(super) fn restart_turn(&mut self) {
        self.clocks.thinking = 0;
    }

    fn at_last_step(&self) -> Option<[u64; 2]> {
        let at_start = [self.setup.clock?.base.as_millis() as u64; 2];
        Some(
            self.clocks
                .left
                .iter()
                .take(self.played.steps().len())
                .next_back()
                .copied()
                .unwrap_or(at_start),
        )
    }
}
