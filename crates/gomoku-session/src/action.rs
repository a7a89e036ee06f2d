//! What a player tells a table, and what the table has to tell back.

use board_core::Square;
use gomoku_engine::{ReviewedMove, Score, Verdict};
use gomoku_records::Mark;
use gomoku_rules::{Seat, Step, Stone};

use crate::{Fault, Merit, Refusal};

/// What changes the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A move, a choice or a resignation. In an earlier position it starts a variation instead.
    /// [`Step::Draw`] accepts a pending draw offer, or else makes one.
    Step(Step),
    /// Takes back the last [`Edit`] or variation move, or else the game to a person's last turn.
    Undo,
    /// The reverse.
    Redo,
}

/// What changes the game's tree, at the position that is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Makes this variation the game's own line.
    Promote,
    /// Removes the last move, and all that follows it.
    Delete,
    /// Replaces the comment.
    Comment(String),
    /// Replaces the mark on a point.
    Mark(Square, Option<Mark>),
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the game.
    Change(Change),
    /// Answers a swap by changing colours, or by not doing so.
    Swap(bool),
    /// Offers a draw for the player to move.
    OfferDraw,
    /// Accepts (`true`) or declines the pending draw offer.
    AnswerDraw(bool),
    /// Changes its tree.
    Edit(Edit),
    /// Looks at the position one step earlier. The game stays as it is.
    Back,
    /// Looks one step later.
    Forward,
    /// Looks at the start.
    First,
    /// Looks at the end of this line or, from there, at where the game stands.
    Last,
    /// Looks at the branch so many places on, at the nearest fork.
    Branch(isize),
    /// Looks at the position after these moves, or after as many of them as the tree has.
    Show(Vec<Square>),
    /// Asks what the computer would do. The coach tells it in three steps.
    Hint,
    /// Asks for a forced win, which can then be walked.
    Solve,
    /// Starts the review or, once it is there, sets the next mistake to retry or gives its answer.
    Review,
    /// Evaluates the position that is shown, anew.
    Evaluate,
    /// Switches the evaluation of each position on or off.
    SwitchEvaluation,
    /// Switches the coach on or off.
    SwitchCoach,
    /// Clears what is pointed out, leaves a proof or a retry, and drops a question to the engine.
    Dismiss,
}

impl Action {
    /// Places a stone, or offers it where that is due.
    pub const fn play(point: Square) -> Self {
        Self::Change(Change::Step(Step::Play(point)))
    }
}

/// How a game's tree or its settings have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edited {
    /// A variation has a new move.
    Varied,
    /// By [`Edit::Promote`].
    Promoted,
    /// By [`Edit::Delete`].
    Deleted,
    /// A comment, a mark or a review was written in.
    Noted,
    /// One of those was taken back.
    Undone,
    /// And made again.
    Redone,
    /// The coach is on, or off.
    Coach(bool),
}

/// Which of a review's mistakes is meant.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The move.
    pub judged: ReviewedMove,
    /// Its place among the mistakes, from 1.
    pub place: usize,
    /// How many those are.
    pub count: usize,
}

/// What there is to tell the player.
#[derive(Debug)]
pub enum News {
    /// The game has changed.
    Changed {
        /// How.
        change: Change,
        /// Whose turn it was.
        actor: Seat,
        /// The colour that was to move.
        stone: Stone,
    },
    /// A draw has been offered to a person.
    DrawOffered,
    /// The draw offer was declined.
    DrawDeclined,
    /// Its tree or its settings have.
    Edited(Edited),
    /// Another position of the game is shown.
    Looked,
    /// Another branch is shown.
    Branch {
        /// Its place at the fork, from 1.
        place: usize,
        /// How many the fork has.
        count: usize,
    },
    /// The coach has held back a move that loses by force. Asked for again, it is played.
    Warning(Square, Fault),
    /// The first step of a hint: the kind of move to look for.
    Clue(Merit),
    /// The second: two opposite corners of the area that has it.
    Area([Square; 2]),
    /// The answer to [`Action::Hint`].
    Hint {
        /// What to do.
        step: Step,
        /// Its score, if it is a move that was searched.
        score: Option<Score>,
        /// What speaks for that move.
        merit: Option<Merit>,
    },
    /// The answer to [`Action::Solve`].
    Proved(Verdict),
    /// A defence against the proof has had this answer.
    Answered(Square),
    /// The review is done. The front end may now have it [written down](crate::Table::write_review).
    Reviewed,
    /// The position before a mistake is shown, for the player to find a better move.
    Retry(Mistake),
    /// That move is good, and has been played as a variation.
    RetrySolved(Square),
    /// It is no better, for this reason if there is one that does not give the answer away.
    RetryFailed(Square, Option<Fault>),
    /// The position after a mistake is shown, with the better move.
    Mistake(Mistake),
    /// The review found none.
    NoMistakes,
    /// Nothing was done.
    Refused(Refusal),
}

impl News {
    /// Whether the session should be saved.
    pub fn needs_saving(&self) -> bool {
        matches!(self, Self::Changed { .. } | Self::Edited(_) | Self::RetrySolved(_))
    }
}
