//! What a search has found.

use std::time::Duration;

use board_core::Square;

use crate::Score;
use crate::score::MAX_STATIC;

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The best move, which is legal.
    pub best: Square,
    /// Its score, for the side to move.
    pub score: Score,
    /// The best moves, the best first.
    pub lines: Vec<Line>,
    /// The last depth that was finished.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// The moves to the position that the network was to judge when a limit ended the search.
    pub(crate) stopped_at: Vec<Square>,
}

/// A principal variation: a move, and what is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Both sides' moves in turn; there is at least one.
    pub moves: Vec<Square>,
    /// The score of the first move, for the side that plays it.
    pub score: Score,
    /// The other moves that a symmetry of the position maps the first move to. Only
    /// [analysis](crate::Engine::analyze) sets it.
    pub equivalent: Vec<Square>,
    /// The network's logit of a draw after the first move, on the scale of a score.
    pub(crate) draw_logit: i32,
}

/// How likely each result is. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// Of a win for the side that plays the line's first move.
    pub win: f64,
    /// Of a draw.
    pub draw: f64,
    /// Of a loss.
    pub loss: f64,
}

impl Line {
    /// A move whose result is known, and is a draw if `score` is no win or loss.
    pub(crate) fn certain(point: Square, score: Score) -> Self {
        Self { moves: vec![point], score, equivalent: Vec::new(), draw_logit: MAX_STATIC }
    }

    /// A move that counts as even without a search.
    pub(crate) fn undecided(point: Square) -> Self {
        Self { draw_logit: -MAX_STATIC, ..Self::certain(point, Score(0)) }
    }

    /// Sets `equivalent` to the distinct `images` other than the first move, in reading order.
    pub(crate) fn set_equivalent(&mut self, mut images: Vec<Square>) {
        images.retain(|&image| image != self.moves[0]);
        images.sort_unstable();
        images.dedup();
        self.equivalent = images;
    }

    /// The score's [expected result](Score::chance), split into wins and draws.
    pub fn chances(&self) -> Chances {
        let expected = self.score.chance();
        let draw = Score(self.draw_logit).chance().min(2.0 * expected.min(1.0 - expected));
        Chances { win: expected - draw / 2.0, draw, loss: 1.0 - expected - draw / 2.0 }
    }
}

impl Report {
    /// There must be at least one line.
    pub(crate) fn new(lines: Vec<Line>, depth: u32, nodes: u64, elapsed: Duration) -> Self {
        let (best, score) = (lines[0].moves[0], lines[0].score);
        Self { best, score, lines, depth, nodes, elapsed, stopped_at: Vec::new() }
    }
}
