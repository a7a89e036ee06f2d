//! A game at the table: what a player's actions and the engine's findings do to it.

mod clock;
mod draw;
mod edits;
mod hints;
mod mistakes;
mod tasks;
mod walk;

use board_core::Square;
use gomoku_engine::{Report, Review};
use gomoku_rules::{PlayError, Seat, Stage, Step};
use web_time::Instant;

use crate::what_if::swap_step;
use crate::{Action, Change, Edited, News, Notes, Refusal, Session, TaskKind};
use edits::Snapshots;
use walk::Walk;

/// A session, and what the engine has said about it.
#[derive(Debug)]
pub struct Table {
    session: Session,
    here: Here,
    shows_evaluation: bool,
    is_studying: bool,
    snapshots: Snapshots,
    walk: Option<Walk>,
    /// Of the game's own line, until that is changed.
    review: Option<Review>,
    /// The review's mistakes that have been shown.
    shown_mistakes: usize,
    judged_count: usize,
    awaited: Option<TaskKind>,
    is_task_handed_out: bool,
    /// Until when the running clock has been charged.
    running_since: Option<Instant>,
    is_paused: bool,
}

/// What holds only for the position that is shown.
#[derive(Debug, Default)]
struct Here {
    suggestion: Vec<Square>,
    highlight: Vec<Square>,
    evaluation: Option<Report>,
    /// The steps of the coach's hint that are still to come, the next one last.
    hints: Vec<News>,
    /// The move that the coach has warned of.
    warned: Option<Square>,
    /// The mistake that is being retried.
    retry: Option<crate::Mistake>,
    /// The seat whose draw offer awaits an answer.
    draw_offer: Option<Seat>,
}

impl Table {
    /// If it is the computer's turn, the table has a task at once.
    pub fn new(session: Session) -> Self {
        let mut table = Self {
            session,
            here: Here::default(),
            shows_evaluation: false,
            is_studying: false,
            snapshots: Snapshots::default(),
            walk: None,
            review: None,
            shown_mistakes: 0,
            judged_count: 0,
            awaited: None,
            is_task_handed_out: false,
            running_since: None,
            is_paused: false,
        };
        table.enter_position();
        table
    }

    /// The game, and the position of it that is shown.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Moves that the engine suggests, to draw on the board.
    pub fn suggestion(&self) -> &[Square] {
        &self.here.suggestion
    }

    /// Points to draw the eye to: the lines of a foul, or the area of a hint.
    pub fn highlight(&self) -> &[Square] {
        &self.here.highlight
    }

    /// The notes on this position. During a retry there are none, since they give the answer away.
    pub fn notes(&self) -> Notes {
        if self.here.retry.is_some() { Notes::default() } else { self.session.notes() }
    }

    /// The steps that [`Action::Forward`] would take.
    pub fn ahead(&self) -> Vec<Step> {
        match self.proof_ahead() {
            Some(points) => points.into_iter().map(Step::Play).collect(),
            None => self.session.ahead(),
        }
    }

    /// Whether each position is evaluated.
    pub fn shows_evaluation(&self) -> bool {
        self.shows_evaluation
    }

    /// Begins or ends a study. In it the computer makes no move and the coach gives no warning, and
    /// against the computer every stone goes into a variation.
    pub fn set_studying(&mut self, is_studying: bool) {
        self.is_studying = is_studying;
        self.enter_position();
    }

    /// Whether to name the threats unasked. In a game without help, seeing them is the player's job.
    pub fn names_threats(&self) -> bool {
        let session = &self.session;
        (session.setup().has_coach || self.shows_evaluation || session.is_looking_back())
            && session.game().ending_on_board().is_none()
    }

    /// What the engine last said of this position.
    pub fn evaluation(&self) -> Option<&Report> {
        self.here.evaluation.as_ref()
    }

    /// The moves that the review under way has judged.
    pub fn judged_count(&self) -> usize {
        self.judged_count
    }

    /// Carries out what a player asks.
    pub fn act(&mut self, action: Action) -> Option<News> {
        if let Some(news) = self.watch_clock() {
            return Some(news);
        }
        self.try_to(action).unwrap_or_else(|refusal| {
            if let Refusal::Rule(PlayError::Foul(point, ..)) = refusal {
                self.here.highlight = self.session.game().position().foul_lines(point).concat();
            }
            Some(News::Refused(refusal))
        })
    }

    fn try_to(&mut self, action: Action) -> Result<Option<News>, Refusal> {
        let steps = self.session.steps().to_vec();
        Ok(match action {
            Action::Change(Change::Step(Step::Draw)) if self.draw_offer().is_some() => {
                Some(self.answer_draw(true)?)
            }
            Action::Change(Change::Step(Step::Draw)) | Action::OfferDraw => self.offer_draw()?,
            Action::AnswerDraw(accepts) => Some(self.answer_draw(accepts)?),
            Action::Change(Change::Step(step)) => self.ask_for_step(step)?,
            Action::Swap(swaps) => self.ask_for_step(swap_step(self.session.staged(), swaps))?,
            Action::Change(change) => match self.revisit_snapshot(change) {
                None => Some(self.change(change)?),
                news => news,
            },
            Action::Edit(edit) => Some(self.edit(edit)?),
            Action::Back => self.look_at(&steps[..steps.len().saturating_sub(1)]),
            Action::Forward if self.is_walking() => self.walk_on(1),
            Action::Forward => {
                self.look_at(&[steps, Vec::from_iter(self.ahead().first().copied())].concat())
            }
            Action::First => self.look_at(&[]),
            Action::Last => {
                self.walk_on(usize::MAX).or_else(|| self.look_at(&self.session.last_steps()))
            }
            Action::Branch(offset) => {
                let (place, count) = self.session.switch_branch(offset)?;
                self.walk = None;
                self.enter_position();
                Some(News::Branch { place, count })
            }
            Action::Show(moves) => match self.proof_steps(&moves) {
                Some(steps) => self.look_at(&steps),
                None => self.look_at(&self.session.steps_along(&moves)),
            },
            Action::Evaluate => self.ask(TaskKind::Evaluate)?,
            Action::Hint => match self.next_hint() {
                None => self.ask(TaskKind::Hint)?,
                news => news,
            },
            Action::Solve if self.is_in_opening() => return Err(Refusal::InOpening),
            Action::Solve => self.ask(TaskKind::Solve)?,
            Action::Review if self.review.is_some() => Some(self.next_mistake()),
            Action::Review if self.awaited == Some(TaskKind::Review) => None,
            Action::Review => self.ask(TaskKind::Review)?,
            Action::SwitchEvaluation => {
                self.shows_evaluation ^= true;
                if self.awaited.take_if(|kind| *kind == TaskKind::Evaluate).is_none() {
                    self.evaluate_if_idle();
                }
                None
            }
            Action::SwitchCoach => {
                let has_coach = !self.session.setup().has_coach;
                self.session.set_coach(has_coach);
                Some(News::Edited(Edited::Coach(has_coach)))
            }
            Action::Dismiss => {
                self.here = Here { evaluation: self.here.evaluation.take(), ..Here::default() };
                self.awaited.take_if(|kind| *kind != TaskKind::Move);
                self.leave_walk()
            }
        })
    }

    /// A person's step. A stone may first have to be judged, or may be a defence against a proof.
    fn ask_for_step(&mut self, step: Step) -> Result<Option<News>, Refusal> {
        if self.is_move_pending() {
            return Err(Refusal::EnginesTurn);
        }
        let due = self.session.staged().due();
        let step = step.point().map_or(step, |point| due.step_at(point));
        self.session.check(step)?;
        if let Step::Play(point) = step {
            let session = &self.session;
            let is_coached = session.setup().has_coach
                && due == Stage::Move
                && !self.is_studying
                && !session.is_looking_back();
            if self.here.retry.is_some() {
                return Ok(self.retry(point));
            } else if let Some(news) = self.play_in_walk(point) {
                return Ok(Some(news));
            } else if is_coached && self.here.warned != Some(point) {
                self.begin(TaskKind::Check(point));
                return Ok(None);
            }
        }
        self.take(step).map(Some)
    }

    fn take(&mut self, step: Step) -> Result<News, Refusal> {
        let spares_game = self.is_studying && self.session.setup().engine.is_some();
        if !self.session.is_looking_back() && !spares_game {
            return self.change(Change::Step(step));
        }
        let news = self.vary(step)?;
        // The computer answers in a variation too, unless the line goes on already.
        if self.computer_acts() && self.session.ahead().is_empty() {
            self.begin(TaskKind::Move);
        }
        Ok(news)
    }

    fn change(&mut self, change: Change) -> Result<News, Refusal> {
        let (actor, stone) = (self.session.actor(), self.session.game().position().to_move());
        match change {
            Change::Step(step) => self.session.take(step),
            Change::Undo => self.session.undo(),
            Change::Redo => self.session.redo(),
        }?;
        (self.snapshots, self.review, self.walk) = (Snapshots::default(), None, None);
        self.enter_position();
        Ok(News::Changed { change, actor, stone })
    }

    fn look_at(&mut self, steps: &[Step]) -> Option<News> {
        (steps != self.session.steps()).then(|| {
            self.session.show(steps);
            self.enter_position();
            News::Looked
        })
    }

    /// Forgets what was said of the last position, and starts what this one calls for.
    fn enter_position(&mut self) {
        self.book_time();
        (self.here, self.awaited) = (Here::default(), None);
        match self.proof_ahead() {
            Some(points) => self.here.suggestion = points,
            None => self.walk = None,
        }
        if self.computer_acts() && !self.session.is_looking_back() {
            self.begin(TaskKind::Move);
        }
        self.evaluate_if_idle();
    }

    fn computer_acts(&self) -> bool {
        self.session.is_engines_turn() && !self.is_studying
    }
}
