//! A forced win, move by move.

use std::ops::Index;

use board_core::Square;

use crate::board::{Board, Point};
use crate::patterns::Threat;
use crate::score::WIN;
use crate::{Line, Score};

/// An attacking move, and what follows it. Where an answer is missing, it is a five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub point: Point,
    /// The defences, each with the place of the next step.
    pub replies: Vec<(Point, usize)>,
    /// The step after any other reply.
    pub otherwise: Option<usize>,
    /// The most moves that the attacker needs before the five.
    pub height: u32,
}

/// Steps that refer to earlier ones by their place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps(Vec<Step>);

impl Steps {
    pub fn add(
        &mut self,
        point: Point,
        replies: Vec<(Point, usize)>,
        otherwise: Option<usize>,
    ) -> usize {
        let next = replies.iter().map(|reply| reply.1).chain(otherwise);
        let height = 1 + next.map(|place| self[place].height).max().unwrap_or(0);
        self.0.push(Step { point, replies, otherwise, height });
        self.0.len() - 1
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }
}

impl Index<usize> for Steps {
    type Output = Step;

    fn index(&self, place: usize) -> &Step {
        &self.0[place]
    }
}

/// A win against every defence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    steps: Steps,
    first: usize,
    line: Vec<Square>,
    foul: Option<Square>,
    is_shortest: bool,
}

impl Proof {
    /// The proof that starts with the step `first` on `board`.
    pub(super) fn new(steps: Steps, first: usize, mut board: Board) -> Self {
        let board = &mut board;
        let (attacker, mut line, mut step) = (board.mover(), Vec::new(), &steps[first]);
        let mut play = |board: &mut Board, point: Point| {
            line.push(point.into());
            board.play(point);
        };
        loop {
            let is_five = board.makes(step.point, attacker, Threat::Five);
            play(board, step.point);
            if is_five {
                return Self { steps, first, line, foul: None, is_shortest: false };
            }
            let longest = step
                .replies
                .iter()
                .copied()
                .max_by_key(|&(point, next)| (steps[next].height, board.shape_logit(point)));
            // A threat that nothing stops, or that every defence only hastens, is best ignored.
            let outlasts = |&next: &usize| {
                longest.is_none_or(|(_, other)| steps[next].height > steps[other].height)
            };
            let futile = step
                .otherwise
                .filter(outlasts)
                .and_then(|next| Some((futile_reply(board, step, &steps[next])?, next)));
            let Some((reply, next)) = futile.or(longest) else { break };
            play(board, reply);
            step = &steps[next];
        }
        let fives: Vec<Point> = board.fours(attacker, Threat::Five).collect();
        let block = fives.iter().copied().find(|&point| board.is_legal(point));
        if let Some(block) = block {
            play(board, block);
            let five = board.fours(attacker, Threat::Five).next();
            five.into_iter().for_each(|five| play(board, five));
        }
        let foul = fives.first().filter(|_| block.is_none()).map(|&point| point.into());
        Self { steps, first, line, foul, is_shortest: false }
    }

    pub(super) fn known_to_be_shortest(self) -> Self {
        Self { is_shortest: true, ..self }
    }

    /// The most moves that the attacker needs before the five.
    pub(super) fn height(&self) -> u32 {
        self.steps[self.first].height
    }

    /// The proof as the search would give it.
    pub(crate) fn as_line(&self) -> Line {
        let plies = 2 * self.height() as i32 + 1;
        Line { moves: self.line.clone(), ..Line::certain(self.line[0], Score(WIN - plies)) }
    }

    /// The attacker's first move, from which the whole proof can be walked.
    pub fn first(&self) -> Attack<'_> {
        Attack { steps: &self.steps, place: self.first }
    }

    /// Both sides' moves against the longest defence: up to and including the five, or until
    /// Black's only defence is a foul.
    pub fn line(&self) -> &[Square] {
        &self.line
    }

    /// The point that Black would have to block at the end of the line, if that is a foul.
    pub fn foul(&self) -> Option<Square> {
        self.foul
    }

    /// Whether [`solve_shortest`](crate::solve_shortest) has shown that no win of the kind takes
    /// fewer moves.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }
}

/// The likeliest legal reply to `step` that leaves its `threat` as it is.
fn futile_reply(board: &mut Board, step: &Step, threat: &Step) -> Option<Point> {
    let mut points = board.empty_points();
    points.retain(|point| {
        *point != threat.point && step.replies.iter().all(|reply| reply.0 != *point)
    });
    points.sort_by_key(|&point| -board.shape_logit(point));
    points.into_iter().find(|&point| board.is_legal(point))
}

/// One of the attacker's moves in a [`Proof`]. The attacker makes five whenever it can; otherwise
/// it answers a reply as [`defences`](Self::defences) says, and any other by
/// [`threat`](Self::threat).
#[derive(Clone, Copy, Debug)]
pub struct Attack<'a> {
    steps: &'a Steps,
    place: usize,
}

impl<'a> Attack<'a> {
    /// The move.
    pub fn point(self) -> Square {
        self.steps[self.place].point.into()
    }

    /// A number that the attack shares only with itself, when other orders of moves reach it.
    pub fn id(self) -> usize {
        self.place
    }

    /// The replies that need an answer of their own, with those answers. The longest is first.
    pub fn defences(self) -> Vec<(Square, Attack<'a>)> {
        let mut replies = self.steps[self.place].replies.clone();
        replies.sort_by_key(|reply| self.steps[reply.1].height);
        replies
            .into_iter()
            .rev()
            .map(|(point, place)| (point.into(), Self { place, ..self }))
            .collect()
    }

    /// The run of fours that the move threatens. A four has none: it threatens five. Nor has a move
    /// of a shortest win whose every reply is among its defences.
    pub fn threat(self) -> Option<Attack<'a>> {
        self.steps[self.place].otherwise.map(|place| Self { place, ..self })
    }
}
