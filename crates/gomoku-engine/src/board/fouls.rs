//! Black's fouls under Renju. Trial stones go on the lines only, which is much cheaper than a move.

use super::{Board, Point, Points};
use crate::patterns::{Class, Shape, Threat};
use crate::side::Side;

impl Board<'_> {
    /// Whether the mover may play on the empty `point`.
    #[inline]
    pub fn is_legal(&mut self, point: Point) -> bool {
        !self.is_foul(point, self.mover)
    }

    #[inline]
    pub fn is_foul(&mut self, point: Point, side: Side) -> bool {
        self.may_be_foul(point, side) && self.is_foul_shape(point, self.shape(point, side))
    }

    /// Whether the lines through `point` look like a foul. A false three may yet clear it.
    #[inline]
    pub fn may_be_foul(&self, point: Point, side: Side) -> bool {
        side.has_fouls(self.rule())
            && match self.threat(point, side) {
                Threat::Foul | Threat::TwoThrees => true,
                Threat::FourAndThree | Threat::OpenFour => {
                    self.shape(point, side).open_threes() > 1
                }
                _ => false,
            }
    }

    /// Whether the mover can play anywhere. If not, the game is drawn.
    #[inline]
    pub fn has_legal_move(&mut self) -> bool {
        self.occupancy.first_empty().is_some_and(|point| self.is_legal(point))
            || !self.candidates().is_empty()
    }

    /// The points where a stone of `side` would make a foul on `point` legal, or the reverse.
    pub fn foul_changers(&mut self, point: Point, side: Side) -> Points {
        let is_foul = self.is_foul(point, Side::Black);
        // Whether a three is false can depend on a stone anywhere; other fouls only on their lines.
        let is_local = self.threat(point, Side::Black) == Threat::Foul;
        let mut others = self.empty_points();
        others.retain(|other| {
            let is_foul_now = |board: &mut Self| {
                board.is_foul_shape(point, board.trial_shape(point, Side::Black))
            };
            *other != point
                && (!is_local || other.distance(point) <= 5)
                && self.trying(*other, side, is_foul_now) != is_foul
        });
        others
    }

    fn is_foul_shape(&mut self, point: Point, shape: Shape) -> bool {
        match self.patterns.codes.of(shape, Side::Black).threat() {
            Threat::Five => false,
            Threat::Foul => true,
            _ if shape.open_threes() < 2 => false,
            _ => self.trying(point, Side::Black, |board| board.true_threes(point, shape) > 1),
        }
    }

    /// The answer to `ask` with a trial stone on `point`.
    pub(super) fn trying<T>(
        &mut self,
        point: Point,
        side: Side,
        ask: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.lines.toggle(point, side);
        let answer = ask(self);
        self.lines.toggle(point, side);
        answer
    }

    /// The shape at `point`, with the trial stones.
    pub(super) fn trial_shape(&self, point: Point, side: Side) -> Shape {
        let class = |direction| self.patterns.class(self.lines.window(point, direction), side);
        Shape::of([0, 1, 2, 3].map(class))
    }

    /// How many open threes of the black stone on `point` can legally become open fours.
    pub(super) fn true_threes(&mut self, point: Point, shape: Shape) -> usize {
        let threes = (0..4).filter(|&direction| shape.class(direction).is_open_three());
        threes.filter(|&direction| self.is_true_three(point, direction)).count()
    }

    fn is_true_three(&mut self, point: Point, direction: usize) -> bool {
        let window = self.lines.window(point, direction);
        [-1, 1].into_iter().filter_map(|sign| window.free_end(sign, Side::Black)).any(|step| {
            let end = point.shifted(direction, step);
            let shape = self.trial_shape(end, Side::Black);
            shape.class(direction) == Class::OpenFour
                && !shape.classes().contains(&Class::Five)
                && !self.is_foul_shape(end, shape)
        })
    }
}
