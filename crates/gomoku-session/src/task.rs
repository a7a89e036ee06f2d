//! What a table asks of the engine, and what comes back.

use std::time::Duration;

use board_core::Square;
use gomoku_engine::{Report, Review, ReviewedMove, Verdict};
use gomoku_rules::Step;

use crate::{Fault, Session};

/// The kinds of work for the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// The computer's turn, at the game's level.
    Move,
    /// What it would do in a person's place, at full strength.
    Hint,
    /// The same, for the score and the line alone.
    Evaluate,
    /// A forced win for the side to move.
    Solve,
    /// A verdict on each move of the game.
    Review,
    /// Whether this move, which a person is about to play, loses by force.
    Check(Square),
    /// A verdict on this move, which is tried in place of a mistake.
    Retry(Square),
    /// Whether the computer accepts the draw that the player to move offers.
    AnswerDraw,
}

/// Work for a [`Thinker`](crate::Thinker). It has its own copy of the game, so it can run anywhere.
#[derive(Debug)]
pub struct Task {
    /// What is asked.
    pub kind: TaskKind,
    pub(crate) session: Session,
}

impl Task {
    /// How long after its start a screen should show its end, at the soonest. A move that came at
    /// once would be hard to follow, but a computer that is short of time cannot wait.
    pub fn least_time(&self) -> Duration {
        const PAUSE: Duration = Duration::from_millis(250);
        const SHORT_OF_TIME: Duration = Duration::from_secs(20);
        let can_wait =
            self.session.time_left(self.session.actor()).is_none_or(|left| left > SHORT_OF_TIME);
        if self.kind == TaskKind::Move && can_wait { PAUSE } else { Duration::ZERO }
    }
}

/// A word from a task. All but the first two kinds are its last.
#[derive(Debug)]
pub enum Finding {
    /// The search has finished another depth.
    Progress(Report),
    /// The review has judged another move.
    MoveJudged,
    /// What the computer would do, unless the game is over.
    Decision(Option<Step>),
    /// Whether there is a forced win.
    Proved(Verdict),
    /// The review of the game.
    Reviewed(Review),
    /// Why the move that was checked loses, if it does and another would not.
    Checked(Option<Fault>),
    /// The verdict on the move that was tried.
    Retried(Option<Box<ReviewedMove>>),
    /// Whether the computer accepts the draw.
    DrawAnswer(bool),
}
