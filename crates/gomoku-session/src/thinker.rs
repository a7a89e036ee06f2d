//! The computer as a player in a session, and as its adviser.

use std::time::Duration;

use board_core::Square;
use gomoku_engine::{Effort, Engine, Forcing, Level, Limits, Purpose, Report, Stop};
use gomoku_rules::{Game, Position, Stage, Step};

use crate::what_if::{played, proof, within};
use crate::{Fault, Finding, Session, Shape, Task, TaskKind};

/// What the coach may take over a move. Every move waits for it, so it is a tenth of a second or so.
const CHECK_NODES: u64 = 60_000;
/// A review keeps a third back. The rest is above its usual share for one move, so a retry is judged
/// as well as any move that had no closer look.
const RETRY_NODES: u64 = 600_000;
/// The node limit for answering a draw offer.
const DRAW_ANSWER_NODES: u64 = 100_000;
/// The lowest level that always searches. A lower one would score only the move that it glances at.
const MIN_DRAW_LEVEL: Level = Level::new(6).expect("levels run from 1 to 10");
/// The computer accepts a draw if its opponent's expected result is at least this, or if its own
/// chance of a win is below the second value.
const DRAW_ACCEPT_CHANCE: f64 = 0.6;
const MIN_WINNING_CHANCE: f64 = 0.1;

/// Does [`Task`]s, on the thread that calls it.
#[derive(Debug)]
pub struct Thinker {
    player: Engine,
    /// An engine of its own, so that a weak level learns nothing from a hint.
    adviser: Engine,
    effort: Effort,
    memory: Option<usize>,
    /// Without this, an evaluation is one line, in the time of a move.
    evaluation: Option<(usize, Duration)>,
    /// The game in which it last planned a stage of the opening, and the steps that it chose.
    plan: Option<(Session, Vec<Step>)>,
}

impl Thinker {
    /// A thinker that spends `effort` on a move.
    pub fn new(effort: Effort) -> Self {
        let (player, adviser) = (Engine::new(), Engine::new());
        Self { player, adviser, effort, memory: None, evaluation: None, plan: None }
    }

    /// The same, where a proof may take only so many `bytes`, and its two engines a quarter of that.
    pub fn with_memory(effort: Effort, bytes: usize) -> Self {
        let [player, adviser] =
            [(); 2].map(|()| Engine::with_memory(Engine::DEFAULT_MEMORY.min(bytes / 8)));
        Self { player, adviser, memory: Some(bytes), ..Self::new(effort) }
    }

    /// Has later evaluations give so many `lines`, and take this `time`.
    pub fn set_evaluation(&mut self, lines: usize, time: Duration) {
        self.evaluation = Some((lines, time));
    }

    /// Does `task` and gives its last finding; `progress` gets the earlier ones.
    pub fn work(&mut self, task: &Task, stop: Stop, progress: &mut dyn FnMut(Finding)) -> Finding {
        let position = task.session.game().position();
        let limits = |effort: Effort, purpose| {
            let mut limits = effort.limits(purpose);
            (limits.stop, limits.memory) = (stop.clone(), self.memory);
            limits
        };
        match task.kind {
            TaskKind::Move | TaskKind::Hint | TaskKind::Evaluate => {
                Finding::Decision(self.decide(task, limits(self.effort, Purpose::Move), progress))
            }
            TaskKind::Solve => {
                // The time for a move is no limit on a proof.
                let mut effort = Effort::default();
                (effort.threads, effort.cores) = (self.effort.threads, self.effort.cores);
                let limits = limits(effort, Purpose::Proof);
                Finding::Proved(gomoku_engine::solve(position, Forcing::Threats, &limits))
            }
            TaskKind::Review => {
                let limits = limits(self.effort, Purpose::QuickReview);
                let mut count = |_: &_| progress(Finding::MoveJudged);
                let (game, history) = (task.session.played(), task.session.get_played_history());
                let review = Engine::new().review_with_opening(game, &history, &limits, &mut count);
                Finding::Reviewed(review)
            }
            TaskKind::AnswerDraw => Finding::DrawAnswer(self.accepts_draw(&task.session, &stop)),
            TaskKind::Check(point) => Finding::Checked(self.needless_loss(position, point, &stop)),
            TaskKind::Retry(point) => Finding::Retried(played(position, point).and_then(|game| {
                let mut review =
                    Engine::new().review(&game, &within(RETRY_NODES, &stop), &mut |_| {});
                review.moves.pop().map(Box::new)
            })),
        }
    }

    /// Whether the computer, at the game's level, accepts a draw from the player to move.
    fn accepts_draw(&mut self, session: &Session, stop: &Stop) -> bool {
        let mut limits = within(DRAW_ANSWER_NODES, stop);
        // A second line keeps the search going where one move is forced.
        (limits.level, limits.lines) = (session.setup().level.max(MIN_DRAW_LEVEL), 2);
        let history = session.get_shown_history();
        let report = self.player.analyze_game(session.game(), &history, &limits, &mut |_| {});
        report.is_some_and(|report| {
            let offerer = report.lines[0].chances();
            report.score.chance() >= DRAW_ACCEPT_CHANCE || offerer.loss < MIN_WINNING_CHANCE
        })
    }

    /// Why `point` loses by force, if another move holds or at least stops a loss to fours.
    fn needless_loss(&mut self, position: &Position, point: Square, stop: &Stop) -> Option<Fault> {
        let mut limits = within(CHECK_NODES, stop);
        let after = played(position, point)?;
        let win = proof(after.position(), Forcing::Threats, &limits)?;
        limits.root_moves = position.legal_points().filter(|&other| other != point).collect();
        let other = self.adviser.search(position, &limits, &mut |_| {})?;
        let instead = played(position, other.best).filter(|_| other.best != point)?;
        let loses = |game: &Game, forcing| proof(game.position(), forcing, &limits).is_some();
        let holds = !other.score.is_lost() && !loses(&instead, Forcing::Threats);
        // A four of one's own stops nothing: it only puts the loss off.
        let is_four = Shape::made(position, other.best, position.to_move()) == Some(Shape::Four);
        let stops_fours =
            || !is_four && loses(&after, Forcing::Fours) && !loses(&instead, Forcing::Fours);
        (holds || stops_fours())
            .then(|| Fault::of_loss(position, after.position(), win.line(), true))
    }

    fn decide(
        &mut self,
        Task { kind, session }: &Task,
        mut limits: Limits,
        progress: &mut dyn FnMut(Finding),
    ) -> Option<Step> {
        let (staged, setup) = (session.staged(), session.setup());
        let position = staged.game().position();
        let mut tell = |report: &Report| progress(Finding::Progress(report.clone()));
        limits.seed = setup.seed;
        if let Some((lines, time)) = self.evaluation.filter(|_| *kind == TaskKind::Evaluate) {
            (limits.lines, limits.time) = (lines, Some(time));
        }
        if *kind == TaskKind::Evaluate || *kind == TaskKind::Hint && staged.due() == Stage::Move {
            let report = self.adviser.analyze_game(
                session.game(),
                &session.get_shown_history(),
                &limits,
                &mut tell,
            )?;
            // Only the last report has its line played out to the five.
            tell(&report);
            return Some(Step::Play(report.best));
        } else if let Some(step) = self.planned_step(session) {
            return Some(step);
        }
        let (engine, level) = match kind {
            TaskKind::Move => (&mut self.player, setup.level),
            _ => (&mut self.adviser, Level::MAX),
        };
        limits.level = level;
        let clock = setup.clock.zip(session.time_left(session.actor()));
        if let Some((control, left)) =
            clock.filter(|_| *kind == TaskKind::Move && !session.is_looking_back())
        {
            // The clock takes the place of the usual time for a move, but not of one that was set.
            limits.time = self.effort.time;
            limits.fit_clock(left, control.increment, position.empty_points().count());
        }
        let steps = engine.next_steps(staged, &limits, &mut tell);
        let first = steps.first().copied();
        self.plan = (steps.len() > 1).then(|| (session.clone(), steps));
        first
    }

    fn planned_step(&self, session: &Session) -> Option<Step> {
        let (earlier, steps) =
            self.plan.as_ref().filter(|plan| plan.0.setup() == session.setup())?;
        let taken =
            session.steps().strip_prefix(earlier.steps()).filter(|taken| !taken.is_empty())?;
        steps.strip_prefix(taken)?.first().copied()
    }
}
