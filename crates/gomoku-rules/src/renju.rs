//! Black's fouls under Renju.

use board_core::{Grid, Offset, Square};

use crate::Stone;

/// A move that Black may not play under Renju, unless it also makes exactly five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, on two lines or on one.
    DoubleFour,
    /// Two threes at once, each of which could legally become an open four.
    DoubleThree,
}

impl Foul {
    /// The foul's name in messages and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        }
    }
}

/// A board on which black stones are tried and taken away again.
pub(crate) struct Judge(pub Grid<Option<Stone>>);

impl Judge {
    /// The foul that a black stone on the empty `point` would be.
    pub fn foul_at(&mut self, point: Square) -> Option<Foul> {
        if self.makes_five(point) {
            return None;
        }
        if Offset::LINES.into_iter().any(|step| self.run_length(point, step) > 5) {
            return Some(Foul::Overline);
        }
        self.with_stone(point, |judge| {
            let fours = Offset::LINES.map(|step| judge.fours(point, step).count());
            if fours.iter().sum::<usize>() >= 2 {
                return Some(Foul::DoubleFour);
            }
            let threes = Offset::LINES.map(|step| judge.open_four_points(point, step));
            // Only a point with two seeming threes needs the recursion.
            if threes.iter().filter(|points| !points.is_empty()).count() < 2 {
                return None;
            }
            let mut is_playable =
                |&next: &Square| !judge.makes_five(next) && judge.foul_at(next).is_none();
            let mut true_threes =
                threes.iter().filter(|points| points.iter().any(&mut is_playable));
            true_threes.nth(1).map(|_| Foul::DoubleThree)
        })
    }

    fn with_stone<T>(&mut self, point: Square, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.0[point] = Some(Stone::Black);
        let answer = ask(self);
        self.0[point] = None;
        answer
    }

    /// The first point from `point` in the direction `step` without a black stone, and its distance.
    fn past_run(&self, point: Square, step: Offset) -> (Square, i32) {
        let mut distance = 1;
        while self.0.get(point.shifted(step * distance)) == Some(&Some(Stone::Black)) {
            distance += 1;
        }
        (point.shifted(step * distance), distance)
    }

    /// The length of the black run that a stone on `point` is, or would be, part of.
    fn run_length(&self, point: Square, step: Offset) -> i32 {
        self.past_run(point, step).1 + self.past_run(point, -step).1 - 1
    }

    fn makes_five(&self, point: Square) -> bool {
        Offset::LINES.into_iter().any(|step| self.run_length(point, step) == 5)
    }

    /// The empty points at the two ends of the run through `point`. A five or an open four that
    /// has `point` and one more stone has that stone on one of them.
    fn free_ends(&self, point: Square, step: Offset) -> impl Iterator<Item = Square> {
        let ends = [step, -step].map(|step| self.past_run(point, step).0);
        ends.into_iter().filter(|&end| self.0.get(end) == Some(&None))
    }

    fn five_points(&self, point: Square, step: Offset) -> impl Iterator<Item = Square> {
        self.free_ends(point, step).filter(move |&end| self.run_length(end, step) == 5)
    }

    fn is_open_four(&self, point: Square, step: Offset) -> bool {
        self.run_length(point, step) == 4 && self.five_points(point, step).count() == 2
    }

    /// One five-point for each four through `point`; an open four has two, but is one four.
    fn fours(&self, point: Square, step: Offset) -> impl Iterator<Item = Square> {
        self.five_points(point, step).skip(usize::from(self.is_open_four(point, step)))
    }

    /// The points that would make an open four through `point`, fouls or not.
    fn open_four_points(&mut self, point: Square, step: Offset) -> Vec<Square> {
        let mut ends: Vec<Square> = self.free_ends(point, step).collect();
        ends.retain(|&end| self.with_stone(end, |judge| judge.is_open_four(point, step)));
        ends
    }
}
