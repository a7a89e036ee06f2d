//! The puzzle as a game: moves, undo and redo, and help from the solver.

use board_core::Square;

use crate::{Advice, Attempt, IllegalMove, Limit, Outlook, Reason, Retreat};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Moves to a square.
    Move(Square),
    /// Takes back a move, or a whole finish.
    Undo,
    /// Plays again what was last taken back.
    Redo,
    /// Undoes everything, so that redo brings it back.
    Restart,
    /// Asks the solver.
    Ask(Question),
}

/// What the solver is asked. One search answers them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Whether the tour can still be finished.
    Check,
    /// For a move that leads to a tour.
    Hint,
    /// To play the rest of a tour.
    Finish,
}

/// What came of an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The position says it all: the path is as was asked, or is a tour already.
    Done,
    /// The square cannot be the next.
    Illegal(Square, IllegalMove),
    /// No move has been made.
    NothingToUndo,
    /// Nothing has been taken back since the last move.
    NothingToRedo,
    /// The question waits for [`Attempt::outlook`], which goes to [`Game::answer`].
    NeedsSearch(Question),
    /// The tour can still be finished.
    Finishable,
    /// This move leads to a tour.
    Hint(Square),
    /// As [`Outlook::Doomed`].
    Doomed(Option<Reason>),
    /// The solver gave up.
    Unknown(Limit),
    /// The tour cannot be finished from here. Only [`Game::take_advice`] gives this.
    GoBack(Retreat),
}

impl Reply {
    /// Whether the action was refused, and changed nothing.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Illegal(..) | Self::NothingToUndo | Self::NothingToRedo)
    }
}

/// An [`Attempt`] with its history. It never searches, so the caller decides where that is done.
///
/// ```
/// use knight_tour::{Action, Attempt, Game, Puzzle, Question, Reply, Solver};
///
/// let mut game = Game::new(Attempt::new(&Puzzle::new("5".parse()?)).expect("a small board"));
/// if let Reply::NeedsSearch(question) = game.act(Action::Ask(Question::Finish)) {
///     game.answer(question, game.attempt().outlook(Solver::new()));
/// }
/// assert!(game.attempt().is_complete());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    attempt: Attempt,
    /// The length of the path before each action, so that a finish is undone as one.
    undos: Vec<usize>,
    redos: Vec<Vec<Square>>,
    /// The solver's last tour. It answers for as long as the player keeps to it.
    plan: Option<Vec<Square>>,
    outlook: Option<Outlook>,
    hint: Option<Square>,
    retreat: Option<Retreat>,
}

impl Game {
    /// A game that begins where `attempt` stands.
    pub fn new(attempt: Attempt) -> Self {
        let (undos, redos) = (Vec::new(), Vec::new());
        Self { attempt, undos, redos, plan: None, outlook: None, hint: None, retreat: None }
    }

    /// The position.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The solver's answer, if it was asked in this position or finished the tour.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()
    }

    /// The hint, if one was given in this position.
    pub fn hint(&self) -> Option<Square> {
        self.hint
    }

    /// The way back, if it was asked for in this position.
    pub fn retreat(&self) -> Option<Retreat> {
        self.retreat
    }

    /// Does `action`, at once.
    pub fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Move(square) => {
                let length = self.attempt.path().len();
                if let Err(fault) = self.attempt.play(square) {
                    return Reply::Illegal(square, fault);
                }
                self.undos.push(length);
                self.redos.clear();
            }
            Action::Undo => {
                let Some(length) = self.undos.pop() else { return Reply::NothingToUndo };
                self.redos.push(self.attempt.back_to(length));
            }
            Action::Redo => {
                let Some(squares) = self.redos.pop() else { return Reply::NothingToRedo };
                self.extend(&squares);
            }
            Action::Restart => {
                while let Some(length) = self.undos.pop() {
                    self.redos.push(self.attempt.back_to(length));
                }
            }
            Action::Ask(question) => {
                let plan = self.plan.clone().filter(|plan| plan.starts_with(self.attempt.path()));
                return plan
                    .map_or(Reply::NeedsSearch(question), |plan| self.follow(question, plan));
            }
        }
        (self.outlook, self.hint, self.retreat) = (None, None, None);
        Reply::Done
    }

    /// Answers `question` from the `outlook` of the present position. A tour that does not finish
    /// this position is ignored, and the question still needs a search.
    pub fn answer(&mut self, question: Question, outlook: Outlook) -> Reply {
        let reply = match &outlook {
            Outlook::Finishable(tour) if self.is_finished_by(tour) => {
                self.plan = Some(tour.clone());
                return self.follow(question, tour.clone());
            }
            Outlook::Finishable(_) => return Reply::NeedsSearch(question),
            Outlook::Doomed(reason) => Reply::Doomed(reason.clone()),
            Outlook::Unknown(limit) => Reply::Unknown(limit.clone()),
        };
        self.outlook = Some(outlook);
        reply
    }

    /// Like [`Game::answer`], but a no comes with the way back.
    pub fn take_advice(&mut self, question: Question, advice: Advice) -> Reply {
        let reply = self.answer(question, advice.outlook);
        self.retreat = advice.retreat;
        self.retreat.map_or(reply, Reply::GoBack)
    }

    fn is_finished_by(&self, tour: &[Square]) -> bool {
        let mut trial = self.attempt.clone();
        let Some(rest) = tour.strip_prefix(self.attempt.path()) else { return false };
        rest.iter().all(|&square| trial.play(square).is_ok()) && trial.is_complete()
    }

    /// Answers `question` from a tour that finishes the present position.
    fn follow(&mut self, question: Question, tour: Vec<Square>) -> Reply {
        let reply = match (question, &tour[self.attempt.path().len()..]) {
            (_, []) => Reply::Done,
            (Question::Check, _) => Reply::Finishable,
            (Question::Hint, &[next, ..]) => {
                self.hint = Some(next);
                Reply::Hint(next)
            }
            (Question::Finish, rest) => {
                self.redos.clear();
                self.hint = None;
                self.extend(rest);
                Reply::Done
            }
        };
        self.outlook = Some(Outlook::Finishable(tour));
        reply
    }

    fn extend(&mut self, squares: &[Square]) {
        self.undos.push(self.attempt.path().len());
        for &square in squares {
            self.attempt.play(square).expect("the squares continue this path");
        }
    }
}
