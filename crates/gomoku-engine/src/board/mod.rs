//! The position inside a search. It keeps, move by move, what a stone would make on every empty
//! point.

mod accumulator;
mod cell;
mod fouls;
mod lines;
mod neighbourhood;
mod tactics;
mod tally;
#[cfg(test)]
mod tests;
mod update;

use board_core::Square;
use gomoku_rules::{Position, Rule};

use crate::network::policy::Policy;
use crate::network::{Network, Role, Weights};
use crate::patterns::{Code, Patterns, Shape, Threat, boxed};
pub use crate::point::{MAX_AREA, Point, Points};
use crate::side::Side;
use crate::vectorised::Processor;
use accumulator::Accumulator;
use cell::{Cell, Change};
pub use lines::Lines;
use neighbourhood::Occupancy;
pub use tactics::add_new;
pub use tally::Tally;

/// A move changes its own point, and forty more at most.
const MOVE_CHANGES: usize = 41;
/// Above the changes of setting up a board and playing a whole game on it.
const LOG_LIMIT: usize = ((1 + MOVE_CHANGES) * MAX_AREA).next_power_of_two();

/// What a move changes besides cells and lines; taking it back restores a copy.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Frame {
    tallies: [Tally; 2],
    zobrist_key: u64,
    last_move: Point,
    changes: usize,
    fours: [usize; 2],
}

#[derive(Clone)]
pub struct Board<'a> {
    patterns: &'static Patterns,
    network: &'a Network,
    weights: [&'a Weights; 2],
    processor: Processor,
    lines: Lines,
    occupancy: Occupancy,
    cells: [Cell; Point::LIMIT],
    mover: Side,
    empty_count: usize,
    now: Frame,
    earlier: Vec<Frame>,
    changes: Box<[Change; LOG_LIMIT]>,
    accumulator: Accumulator,
    /// The points that came to offer each side a four or more. Some no longer do.
    fours: [Box<[Point; LOG_LIMIT]>; 2],
}

impl<'a> Board<'a> {
    /// The board of `position`, with walls on the `blocked` points.
    pub fn new(position: &Position, blocked: &[Square], network: &'a Network) -> Self {
        let now = Frame {
            tallies: Default::default(),
            zobrist_key: 0,
            last_move: Point::NONE,
            changes: 0,
            fours: [0; 2],
        };
        let mut board = Self {
            patterns: Patterns::of(position.rule()),
            network,
            weights: Side::BOTH.map(|side| network.weights(Role::of(position.rule(), side))),
            processor: Processor::detect(),
            lines: Lines::WALLS,
            occupancy: Occupancy::new(position.size().rows() as usize),
            cells: [Cell::default(); _],
            mover: position.to_move().into(),
            empty_count: 0,
            now,
            earlier: Vec::new(),
            changes: bytemuck::zeroed_box(),
            accumulator: Accumulator::new(position.size()),
            fours: [(); 2].map(|()| boxed(Point::from_index(0))),
        };
        for square in position.size().squares().filter(|square| !blocked.contains(square)) {
            board.add_point(square.into(), position.stone_at(square));
        }
        board.empty_points().into_iter().for_each(|point| board.add_cell(point));
        board
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.patterns.rule
    }

    #[inline]
    pub fn processor(&self) -> Processor {
        self.processor
    }

    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// The moves and passes since the board was set up.
    #[inline]
    pub fn ply(&self) -> usize {
        self.earlier.len()
    }

    /// Those moves, in the order of play. A pass is [`Point::NONE`].
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.earlier.iter().chain([&self.now]).skip(1).map(|frame| frame.last_move)
    }

    /// The opponent's last move, and the mover's own.
    #[inline]
    pub fn last_moves(&self) -> [Point; 2] {
        [self.now.last_move, self.earlier.last().map_or(Point::NONE, |frame| frame.last_move)]
    }

    /// The Zobrist key of the stones and the side to move.
    #[inline]
    pub fn zobrist_key(&self) -> u64 {
        if self.mover == Side::Black { self.now.zobrist_key } else { !self.now.zobrist_key }
    }

    /// The Zobrist key once the mover has played on `point`.
    #[inline]
    pub fn zobrist_key_after(&self, point: Point) -> u64 {
        !self.zobrist_key() ^ update::zobrist_key(point, self.mover)
    }

    #[inline]
    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.occupancy.is_empty(point)
    }

    #[inline]
    pub fn shape(&self, point: Point, side: Side) -> Shape {
        self.cells[point.index()].shape(side)
    }

    #[inline]
    pub fn code(&self, point: Point, side: Side) -> Code {
        self.cells[point.index()].code(side)
    }

    #[inline]
    pub fn threat(&self, point: Point, side: Side) -> Threat {
        self.code(point, side).threat()
    }

    /// Whether a stone of `side` on `point` makes `least` or more.
    #[inline]
    pub fn makes(&self, point: Point, side: Side, least: Threat) -> bool {
        self.code(point, side).is_at_least(least)
    }

    #[inline]
    pub fn tally(&self, side: Side) -> Tally {
        self.now.tallies[side]
    }

    /// The points where `side` makes `least` or more, which is a four or more; the newest come
    /// first. A point that lost its four and gained another comes twice.
    #[inline]
    pub fn fours(&self, side: Side, least: Threat) -> impl Iterator<Item = Point> {
        let logged = self.fours[side][..self.now.fours[side]].iter().rev().copied();
        logged.filter(move |&point| self.makes(point, side, least))
    }

    /// The number of the window through `point` in each direction, as Black sees it.
    #[cfg(feature = "lab")]
    pub fn window_numbers(&self, point: Point) -> [usize; 4] {
        self.lines.windows(point).map(|window| self.network.window_number(window))
    }

    /// The mover's weights for ordering moves.
    #[inline]
    pub fn policy(&self, is_under_threat: bool) -> &'a Policy {
        &self.weights[self.mover].policies[usize::from(is_under_threat)]
    }

    /// The linear part of a move's policy logit, from its shapes and its offsets from the `last_moves`.
    #[inline(always)]
    pub fn policy_logit(&self, point: Point, policy: &Policy, last_moves: [Point; 2]) -> i32 {
        self.shape_logit_under(point, policy) + policy.for_relative_offsets(point, last_moves)
    }

    /// The policy logit of a freely chosen move, from its shapes alone.
    #[inline]
    pub fn shape_logit(&self, point: Point) -> i32 {
        self.shape_logit_under(point, self.policy(false))
    }

    #[inline(always)]
    fn shape_logit_under(&self, point: Point, policy: &Policy) -> i32 {
        policy.for_shapes(self.code(point, self.mover), self.code(point, !self.mover))
    }
}
