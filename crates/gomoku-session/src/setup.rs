//! What is settled before a game begins.

use gomoku_engine::Level;
use gomoku_rules::{NamedOpening, Opening, Position, Stage, StagedGame, Step, TimeControl};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::what_if::swap_step;

/// The side that the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EngineSide {
    /// Where colours can be swapped, the player who opens.
    Black,
    /// There, the other player.
    White,
    /// It plays itself.
    Both,
}

/// What is settled before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The board, the rule and any stones.
    pub start: Position,
    /// The opening rule.
    pub opening: Opening,
    /// Its three stones are played at once.
    pub named_opening: Option<NamedOpening>,
    /// With none, there is no hurry.
    pub clock: Option<TimeControl>,
    /// With none, two people play.
    pub engine: Option<EngineSide>,
    /// How well the computer plays.
    pub level: Level,
    /// Whether the coach warns of losing moves, and gives hints in steps.
    pub has_coach: bool,
    /// For all of the computer's random choices.
    pub seed: u64,
}

impl Setup {
    /// A free game between two people, with no clock.
    pub fn new(start: Position, seed: u64) -> Self {
        Self {
            start,
            opening: Opening::Free,
            named_opening: None,
            clock: None,
            engine: None,
            level: Level::default(),
            has_coach: false,
            seed,
        }
    }

    /// Checks that the board, the opening rule and the named opening go together.
    pub fn check(&self) -> Result<(), Refusal> {
        self.first_steps().map(drop)
    }

    /// The game before any step, even those of the named opening.
    pub(crate) fn staged(&self) -> StagedGame {
        StagedGame::new(self.start.clone(), self.opening)
    }

    /// The stones of the named opening. Any swap between them is declined.
    pub(crate) fn first_steps(&self) -> Result<Vec<Step>, Refusal> {
        self.opening.check(&self.start).map_err(Refusal::Setup)?;
        let (mut staged, mut steps) = (self.staged(), Vec::new());
        for point in self.named_opening.into_iter().flat_map(|it| it.moves(self.start.size())) {
            let stay = matches!(staged.due(), Stage::Swap(_)).then(|| swap_step(&staged, false));
            for step in stay.into_iter().chain([Step::Play(point)]) {
                staged.take(step).map_err(Refusal::Rule)?;
                steps.push(step);
            }
        }
        Ok(steps)
    }
}

/// The clocks that a start screen offers.
pub fn usual_clocks() -> impl Iterator<Item = TimeControl> {
    ["1+1", "3+2", "5+3", "10+5", "20+10", "60+30", "120+30"].into_iter().flat_map(str::parse)
}
