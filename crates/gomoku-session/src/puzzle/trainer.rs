//! The puzzle trainer. Like a table, it takes actions, hands out tasks and hears their findings.

use std::collections::HashSet;

use board_core::Square;
use gomoku_engine::Stop;
use gomoku_rules::{Game, PlayError, Position, Rule};

use super::judge::{judge, solution};
use super::{Attempt, Card, Difficulty, Judgement, Progress, PuzzleKind, assess, built_in_puzzles};
use crate::{Merit, Refusal};

/// How far from the user's rating a built-in puzzle is looked for.
const RATING_SPREAD: i32 = 100;

/// What the user can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    /// Tries a move.
    Play(Square),
    /// Asks for the answer. The puzzle counts as failed, and can still be played out.
    Reveal,
    /// Goes on to the next puzzle.
    Next,
}

/// What there is to tell the user.
#[derive(Clone, Debug)]
pub enum PuzzleNews {
    /// A new puzzle is on the board.
    Posed,
    /// This position has no forced win to find or to stop, and is passed over.
    NoPuzzle(Card),
    /// No puzzle is left.
    Finished,
    /// The verdict on a move. A right one has been played, with its reply.
    Judged(Square, Judgement),
    /// The answer, unless the engine has not found it again.
    Revealed(Option<(Square, Merit)>),
    /// Nothing was done.
    Refused(Refusal),
}

/// Work for the engine, which can run anywhere.
#[derive(Clone, Debug)]
pub struct PuzzleTask(Question);

#[derive(Clone, Debug)]
enum Question {
    Assess(Card),
    Judge(Position, PuzzleKind, Square),
    Solution(Position, PuzzleKind),
}

/// What a [`PuzzleTask`] has found.
#[derive(Debug)]
pub struct PuzzleFinding(Answer);

#[derive(Debug)]
enum Answer {
    Assessed(Card),
    Judged(Square, Judgement),
    Solution(Option<(Vec<Square>, Merit)>),
}

impl PuzzleTask {
    /// Does the work on the thread that calls it. If it is stopped, the finding means nothing.
    pub fn run(self, stop: &Stop) -> PuzzleFinding {
        PuzzleFinding(match self.0 {
            Question::Assess(card) => {
                let difficulty = card.difficulty.or_else(|| assess(&card.position, stop));
                Answer::Assessed(Card { difficulty, ..card })
            }
            Question::Judge(position, kind, point) => {
                Answer::Judged(point, judge(&position, kind, point, stop))
            }
            Question::Solution(position, kind) => Answer::Solution(solution(&position, kind, stop)),
        })
    }
}

/// The puzzle on the board.
#[derive(Debug)]
struct Posed {
    card: Card,
    difficulty: Difficulty,
    game: Game,
    is_counted: bool,
    is_solved: bool,
    suggestion: Vec<Square>,
}

#[derive(Debug)]
enum Choice {
    /// By the user's rating, under this rule if one is given.
    Matched(Option<Rule>, fastrand::Rng),
    /// As they come, from among these positions.
    InOrder(HashSet<Position>),
}

/// Sets one puzzle after another.
#[derive(Debug)]
pub struct Trainer {
    progress: Progress,
    /// The puzzles that have not been set yet.
    pool: Vec<Card>,
    choice: Choice,
    /// Those that were passed over, and so are not set again.
    passed: HashSet<Position>,
    posed: Option<Posed>,
    task: Option<PuzzleTask>,
    is_waiting: bool,
    attempt: Option<Attempt>,
}

impl Trainer {
    /// Sets built-in puzzles near the user's rating, and between them those that are due again.
    pub fn matched(progress: Progress, rule: Option<Rule>, seed: u64) -> Self {
        let mut pool = built_in_puzzles();
        pool.retain(|card| card.fits(rule));
        Self::new(progress, pool, Choice::Matched(rule, fastrand::Rng::with_seed(seed)))
    }

    /// Sets `cards` in their order, but those that the user has seen last.
    pub fn in_order(progress: Progress, cards: Vec<Card>) -> Self {
        let positions = cards.iter().map(|card| card.position.clone()).collect();
        Self::new(progress, cards, Choice::InOrder(positions))
    }

    fn new(progress: Progress, mut pool: Vec<Card>, choice: Choice) -> Self {
        let seen = Vec::from_iter(pool.extract_if(.., |card| progress.has_seen(card)));
        if pool.is_empty() || matches!(choice, Choice::InOrder(_)) {
            pool.extend(seen);
        }
        let (passed, posed, task, attempt) = (HashSet::new(), None, None, None);
        Self { progress, pool, choice, passed, posed, task, is_waiting: false, attempt }
    }

    /// Puts a puzzle back on the board, with the right moves of `game` made in it.
    pub fn resume(&mut self, id: String, difficulty: Difficulty, game: Game, is_counted: bool) {
        let card = Card { id, position: game.start().clone(), difficulty: Some(difficulty) };
        self.pool.retain(|other| other.position != card.position);
        // A right move that does not end the puzzle is played together with its reply.
        let is_solved = game.moves().len() % 2 == 1;
        let suggestion = Vec::new();
        self.posed = Some(Posed { card, difficulty, game, is_counted, is_solved, suggestion });
    }

    /// Whether the puzzle on the board has gone into the user's progress.
    pub fn is_counted(&self) -> bool {
        self.posed.as_ref().is_some_and(|posed| posed.is_counted)
    }

    /// The user's progress, with every attempt so far.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The puzzle on the board, and the moves made in it.
    pub fn puzzle(&self) -> Option<(&Card, Difficulty, &Game)> {
        self.posed.as_ref().map(|posed| (&posed.card, posed.difficulty, &posed.game))
    }

    /// Whether that has been played to its end.
    pub fn is_solved(&self) -> bool {
        self.posed.as_ref().is_some_and(|posed| posed.is_solved)
    }

    /// The answer, once it has been asked for.
    pub fn suggestion(&self) -> &[Square] {
        self.posed.as_ref().map_or(&[], |posed| &posed.suggestion)
    }

    /// Whether a task is under way.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Hands each new task out once. It replaces any earlier one, whose finding is then unwanted.
    pub fn take_task(&mut self) -> Option<PuzzleTask> {
        self.task.take()
    }

    /// Drops the task that is under way.
    pub fn dismiss(&mut self) {
        (self.task, self.is_waiting) = (None, false);
    }

    /// Hands each attempt out once, for the front end to record in the progress that it keeps.
    pub fn take_attempt(&mut self) -> Option<Attempt> {
        self.attempt.take()
    }

    /// What `news` has changed of the progress, for the front end to do to the one that it keeps.
    pub fn take_change(&mut self, news: &PuzzleNews) -> Option<impl Fn(&mut Progress) + use<>> {
        let attempt = self.take_attempt();
        let dropped = if let PuzzleNews::NoPuzzle(card) = news { Some(card.clone()) } else { None };
        (attempt.is_some() || dropped.is_some()).then_some(move |progress: &mut Progress| {
            attempt.iter().for_each(|attempt| progress.record(attempt));
            dropped.iter().for_each(|card| _ = progress.remove(card));
        })
    }

    /// Carries out what the user asks. [`PuzzleAction::Next`] also sets the first puzzle.
    pub fn act(&mut self, action: PuzzleAction) -> Option<PuzzleNews> {
        let refused = |refusal| Some(PuzzleNews::Refused(refusal));
        let question = match (action, self.posed.as_ref().filter(|posed| !posed.is_solved)) {
            (PuzzleAction::Next, _) => return self.go_on(),
            _ if self.is_waiting => return refused(Refusal::EnginesTurn),
            (_, None) => return refused(Refusal::Rule(PlayError::GameOver)),
            (PuzzleAction::Play(point), Some(Posed { game, difficulty, .. })) => {
                if let Err(error) = game.clone().play(point) {
                    return refused(Refusal::Rule(error));
                }
                Question::Judge(game.position().clone(), difficulty.kind, point)
            }
            (PuzzleAction::Reveal, Some(Posed { game, difficulty, .. })) => {
                Question::Solution(game.position().clone(), difficulty.kind)
            }
        };
        self.ask(question);
        None
    }

    /// Takes in the finding of the task that was last handed out.
    pub fn hear(&mut self, PuzzleFinding(answer): PuzzleFinding) -> Option<PuzzleNews> {
        self.is_waiting = false;
        match answer {
            Answer::Assessed(card) => {
                let Some(difficulty) = card.difficulty else {
                    self.passed.insert(card.position.clone());
                    return Some(PuzzleNews::NoPuzzle(card));
                };
                let (game, suggestion) = (Game::new(card.position.clone()), Vec::new());
                self.posed = Some(Posed {
                    card,
                    difficulty,
                    game,
                    is_counted: false,
                    is_solved: false,
                    suggestion,
                });
                Some(PuzzleNews::Posed)
            }
            Answer::Judged(point, judgement) => {
                let posed = self.posed.as_mut()?;
                match judgement {
                    Judgement::Solved => {
                        posed.game.play(point).ok()?;
                        (posed.is_solved, posed.suggestion) = (true, Vec::new());
                        self.count(true);
                    }
                    Judgement::Right(reply) => {
                        posed.game.play(point).and_then(|()| posed.game.play(reply)).ok()?;
                        posed.suggestion.clear();
                    }
                    Judgement::NoWin(_) | Judgement::Loses(_) => self.count(false),
                    Judgement::Unclear => {}
                }
                Some(PuzzleNews::Judged(point, judgement))
            }
            Answer::Solution(None) => Some(PuzzleNews::Revealed(None)),
            Answer::Solution(Some((line, merit))) => {
                self.count(false);
                let first = line[0];
                self.posed.as_mut()?.suggestion = line;
                Some(PuzzleNews::Revealed(Some((first, merit))))
            }
        }
    }

    /// Only the first outcome of a puzzle counts.
    fn count(&mut self, is_solved: bool) {
        let Some(posed) = self.posed.as_mut().filter(|posed| !posed.is_counted) else { return };
        posed.is_counted = true;
        let attempt = Attempt { card: posed.card.clone(), is_solved };
        self.progress.record(&attempt);
        self.attempt = Some(attempt);
    }

    fn go_on(&mut self) -> Option<PuzzleNews> {
        let left = self.posed.take();
        // One that is left unsolved is not set again straight away.
        self.passed.extend(left.filter(|posed| !posed.is_counted).map(|posed| posed.card.position));
        self.dismiss();
        let Some(card) = self.choose() else { return Some(PuzzleNews::Finished) };
        self.pool.retain(|other| other.position != card.position);
        self.ask(Question::Assess(card));
        None
    }

    fn choose(&mut self) -> Option<Card> {
        let is_wanted = |card: &&Card| {
            !self.passed.contains(&card.position)
                && match &self.choice {
                    Choice::Matched(rule, _) => card.fits(*rule),
                    Choice::InOrder(positions) => positions.contains(&card.position),
                }
        };
        let due = self.progress.due().find(is_wanted);
        let unsolved = self.progress.unsolved().find(is_wanted);
        let new = match &mut self.choice {
            Choice::InOrder(_) => self.pool.first(),
            Choice::Matched(_, rng) => {
                let aim =
                    self.progress.rating().saturating_add(rng.i32(-RATING_SPREAD..=RATING_SPREAD));
                // Each stone counts as a point of rating, so that crowded boards come last.
                let gap = |card: &&Card| {
                    let stones =
                        card.position.size().area() as usize - card.position.empty_points().count();
                    card.difficulty.map(|known| known.rating.abs_diff(aim) as usize + stones)
                };
                self.pool.iter().min_by_key(|card| (gap(card), rng.u32(..)))
            }
        };
        due.or(new).or(unsolved).cloned()
    }

    fn ask(&mut self, question: Question) {
        (self.task, self.is_waiting) = (Some(PuzzleTask(question)), true);
    }
}
