//! What earlier searches say about moves. Each thread keeps its own.

use super::MAX_PLY;
use super::parameters::{HISTORY_BONUS_PER_PLY, HISTORY_LIMIT, MAX_HISTORY_BONUS, PLY};
use crate::board::{Board, Point};
use crate::patterns::boxed;

pub struct History {
    /// Each move's history score, by its point and side.
    pub(super) scores: Box<[[i16; 2]; Point::LIMIT]>,
    /// The move that last refuted each move.
    pub(super) counter_moves: Box<[[Point; 2]; Point::LIMIT]>,
    /// The killer moves: the one that last cut off at each ply.
    pub(super) killers: [Point; MAX_PLY + 1],
}

impl History {
    pub fn new() -> Self {
        Self {
            scores: boxed([0; 2]),
            counter_moves: boxed([Point::NONE; 2]),
            killers: [Point::NONE; _],
        }
    }

    /// Halves the scores, so that a new search starts from the last one's and soon outweighs them.
    pub fn age(&mut self) {
        self.scores.as_flattened_mut().iter_mut().for_each(|score| *score /= 2);
        self.killers.fill(Point::NONE);
    }

    /// Notes that `best` refuted the last move on `board`, after the moves in `tried` had not.
    pub fn reward(&mut self, board: &Board, best: Point, tried: &[Point], depth: i32) {
        let (side, last_move) = (board.mover(), board.last_moves()[0]);
        let bonus = (depth * HISTORY_BONUS_PER_PLY / PLY).min(MAX_HISTORY_BONUS);
        let mut adjust = |point: Point, change: i32| {
            let score = &mut self.scores[point.index()][side];
            *score += (change - i32::from(*score) * bonus / HISTORY_LIMIT) as i16;
        };
        adjust(best, bonus);
        tried.iter().for_each(|&point| adjust(point, -bonus));
        self.counter_moves[last_move.index()][side] = best;
        self.killers[board.ply()] = best;
    }
}
