//! How good a position is.

use std::fmt;

/// The score of having made five; each ply before that takes one off.
pub const WIN: i32 = 30_000;
/// Scores from here up are wins.
pub const LEAST_WIN: i32 = WIN - 1_000;
pub const MAX_STATIC: i32 = 6_000;
/// The score at which the odds are e to one.
pub const SCALE: i32 = 200;
/// With less chance than this, a position is as good as lost.
const HOLDING_CHANCE: f64 = 0.2;

#[inline]
pub fn is_decisive(score: i32) -> bool {
    score.abs() >= LEAST_WIN
}

/// How good a position is for the side to move. Higher is better, and a quicker win is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The score as a number: 0 is even, 200 about a 73% chance, and beyond 29,000 a forced win.
    pub fn value(self) -> i32 {
        self.0
    }

    /// The plies to a forced five, that one included; negative if it is the opponent's.
    pub fn win_in(self) -> Option<i32> {
        is_decisive(self.0).then(|| (WIN - self.0.abs()) * self.0.signum())
    }

    /// Whether it is a proven win.
    pub fn is_won(self) -> bool {
        self.0 >= LEAST_WIN
    }

    /// Whether it is a proven loss.
    pub fn is_lost(self) -> bool {
        (-self).is_won()
    }

    /// Whether it leaves a fair chance of not losing: an expected result of a fifth or more.
    pub fn can_hold(self) -> bool {
        self.chance() >= HOLDING_CHANCE
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / f64::from(SCALE)).exp())
    }

    /// The score of the move that led here, for the side that played it: the sign changes, and a
    /// forced five is one ply further off.
    pub(crate) fn one_ply_earlier(self) -> Self {
        match self.win_in() {
            Some(plies) if plies > 0 => Self(-self.0 + 1),
            Some(plies) if plies < 0 => Self(-self.0 - 1),
            _ => -self,
        }
    }
}

impl std::ops::Neg for Score {
    type Output = Self;

    /// The score for the other side.
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    /// `+35`, or `W7` and `L4` for a win and a loss in so many plies.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.win_in() {
            Some(plies) if self.0 > 0 => format!("W{plies}"),
            Some(plies) => format!("L{}", -plies),
            None => format!("{:+}", self.0),
        })
    }
}
