//! What threats decide without a search: quick wins, and the only moves that do not lose.

use arrayvec::ArrayVec;
use gomoku_rules::Rule;

use super::{Board, Point, Points};
use crate::patterns::{Class, Threat};
use crate::side::Side;

/// A point and some of the forty in line with it.
pub type Star = ArrayVec<Point, 41>;

impl Board<'_> {
    /// Whether the opponent is about to make five.
    #[inline]
    pub fn faces_four(&self) -> bool {
        self.tally(!self.mover).has(Threat::Five)
    }

    /// The plies of a win that no reply can stop, up to and including the five.
    #[inline]
    pub fn quick_win(&mut self) -> Option<i32> {
        let (own, theirs) = (self.tally(self.mover), self.tally(!self.mover));
        if own.has(Threat::Five) {
            return Some(1);
        }
        if theirs.has(Threat::Five) {
            return None;
        }
        if own.has(Threat::OpenFour) && self.has_legal_open_four() {
            return Some(3);
        }
        let wins_by_threes = own.has(Threat::TwoThrees)
            && !theirs.has_at_least(Threat::Four)
            && !self.mover.has_fouls(self.rule());
        let wins = wins_by_threes
            || own.has(Threat::FourAndThree) && self.winning_four_three(self.mover).is_some();
        wins.then_some(5)
    }

    fn has_legal_open_four(&mut self) -> bool {
        if !self.mover.has_fouls(self.rule()) {
            return true;
        }
        let points: Star = self.fours(self.mover, Threat::OpenFour).take(41).collect();
        points.into_iter().any(|point| self.is_legal(point))
    }

    /// A point where `side` makes a four and a three, and the block makes no four.
    fn winning_four_three(&mut self, side: Side) -> Option<Point> {
        let points: Star = self.fours(side, Threat::FourAndThree).take(41).collect();
        points.into_iter().find(|&point| {
            let blocks = self.blocks_after(point, side);
            if blocks.iter().any(|&block| self.makes(block, !side, Threat::Four)) {
                return false;
            }
            let shape = self.shape(point, side);
            let has_true_three = |board: &mut Self| {
                blocks.iter().all(|&block| {
                    board.trying(block, !side, |board| board.true_threes(point, shape) > 0)
                })
            };
            !side.has_fouls(self.rule())
                || !self.is_foul(point, side) && self.trying(point, side, has_true_three)
        })
    }

    /// The replies that would stop a four of `side` on `point`, which is a single four.
    pub fn blocks_after(&self, point: Point, side: Side) -> Star {
        let mut blocks = Star::new();
        let shape = self.shape(point, side);
        if let Some(direction) = (0..4).find(|&direction| shape.class(direction) == Class::Four) {
            let window = self.lines.window(point, direction);
            let stops = |&step: &i32| {
                self.patterns.class(window.with_stone(step, !side), side) < Class::Four
            };
            let steps = window.gaps(self.patterns.reach).filter(stops);
            blocks.extend(steps.map(|step| point.shifted(direction, step)));
        }
        blocks
    }

    /// The points where an enemy stone leaves `side` less than `threat` on `point`.
    pub fn spoilers(&self, point: Point, side: Side, threat: Threat) -> Star {
        let mut spoilers = Star::new();
        spoilers.push(point);
        let shape = self.shape(point, side);
        for direction in (0..4).filter(|&direction| shape.class(direction) >= Class::OpenThree) {
            let window = self.lines.window(point, direction);
            for step in window.gaps(self.patterns.reach) {
                let class = self.patterns.class(window.with_stone(step, !side), side);
                if !self.patterns.codes.of(shape.with(direction, class), side).is_at_least(threat) {
                    spoilers.push(point.shifted(direction, step));
                }
            }
        }
        spoilers
    }

    /// The points where an enemy stone could change a four of `side` on `point`, or its blocks.
    pub fn disturbers(&self, point: Point, side: Side) -> Star {
        if !self.has_far_blocks() {
            let is_open = self.makes(point, side, Threat::OpenFour);
            return self.spoilers(
                point,
                side,
                if is_open { Threat::OpenFour } else { Threat::Four },
            );
        }
        let mut points = Star::new();
        points.push(point);
        for direction in
            (0..4).filter(|&direction| self.shape(point, side).class(direction) >= Class::Four)
        {
            let steps = self.lines.window(point, direction).gaps(self.patterns.reach);
            points.extend(steps.map(|step| point.shifted(direction, step)));
        }
        points
    }

    /// Whether a five can be stopped from beyond its end.
    #[inline]
    fn has_far_blocks(&self) -> bool {
        matches!(self.rule(), Rule::Caro | Rule::CaroOverline)
    }

    /// The points that spoil all of the opponent's sure `threat`s, if there are any to spoil.
    fn common_spoilers(&self, threat: Threat) -> Option<Star> {
        let enemy = !self.mover;
        let mut sure = self.fours(enemy, threat).filter(|&point| !self.may_be_foul(point, enemy));
        let mut common = self.spoilers(sure.next()?, enemy, threat);
        for point in sure {
            let spoilers = self.spoilers(point, enemy, threat);
            common.retain(|point| spoilers.contains(point));
        }
        Some(common)
    }

    /// The legal moves that stop the opponent's five. Only Caro can have more than one.
    #[inline]
    pub fn blocks(&mut self) -> Star {
        let (enemy, mut blocks) = (!self.mover, Star::new());
        if self.has_far_blocks() {
            blocks = self.common_spoilers(Threat::Five).unwrap_or_default();
        } else if self.tally(enemy).count(Threat::Five) == 1
            && let Some(point) = { self.fours(enemy, Threat::Five).next() }
            && self.is_legal(point)
        {
            blocks.push(point);
        }
        blocks
    }

    /// If the opponent would win at once with an open four or a four and a three, fills `moves`
    /// with all that could prevent it, fouls or not, and gives the plies in which the others lose.
    pub fn defences(&mut self, moves: &mut Points) -> Option<i32> {
        let theirs = self.tally(!self.mover);
        let plies = if theirs.has(Threat::OpenFour) {
            moves.extend(self.common_spoilers(Threat::OpenFour)?);
            4
        } else if theirs.has(Threat::FourAndThree) {
            let point = self.winning_four_three(!self.mover)?;
            moves.extend(self.spoilers(point, !self.mover, Threat::FourAndThree));
            for block in self.blocks_after(point, !self.mover) {
                add_new(moves, self.four_makers(block, self.mover));
            }
            6
        } else {
            return None;
        };
        add_new(moves, self.fours(self.mover, Threat::Four));
        Some(plies)
    }

    /// The points where a stone of `side` would let it make a four on `point`.
    pub fn four_makers(&self, point: Point, side: Side) -> Star {
        let (mut makers, shape) = (Star::new(), self.shape(point, side));
        for direction in (0..4).filter(|&direction| shape.class(direction) >= Class::Three) {
            let window = self.lines.window(point, direction);
            let helps = |&step: &i32| {
                self.patterns.class(window.with_stone(step, side), side) >= Class::Four
            };
            let steps = window.gaps(self.patterns.reach).filter(helps);
            makers.extend(steps.map(|step| point.shifted(direction, step)));
        }
        makers
    }
}

/// Adds those of `more` that are not there yet.
pub fn add_new(moves: &mut Points, more: impl IntoIterator<Item = Point>) {
    for point in more {
        if !moves.contains(&point) {
            moves.push(point);
        }
    }
}
