//! One way through a game.

use board_core::Square;
use gomoku_rules::{Game, PlayError, StagedGame, Step};

use crate::Setup;

/// Legal steps from the start, and where they lead.
#[derive(Clone, Debug)]
pub struct Line {
    steps: Vec<Step>,
    state: StagedGame,
}

impl Line {
    pub fn new(setup: &Setup) -> Self {
        Self { steps: Vec::new(), state: setup.staged() }
    }

    /// The line after `steps` more. As in a record, a foul is placed and loses.
    pub fn followed_by(mut self, steps: &[Step]) -> Result<Self, PlayError> {
        steps.iter().try_for_each(|&step| self.state.take_or_forfeit(step))?;
        self.steps.extend(steps);
        Ok(self)
    }

    /// Takes a player's step. A foul is refused.
    pub fn take(&mut self, step: Step) -> Result<(), PlayError> {
        self.state.take(step).map(|()| self.steps.push(step))
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn state(&self) -> &StagedGame {
        &self.state
    }

    pub fn game(&self) -> &Game {
        self.state.game()
    }

    pub fn moves(&self) -> &[Square] {
        self.game().moves()
    }
}
