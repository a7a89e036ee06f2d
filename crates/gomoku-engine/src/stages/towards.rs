//! Moves that lead to a given score, for making openings by hand.

use board_core::Square;
use gomoku_rules::Position;

use super::evaluator::{StageEvaluator, place_stone};
use crate::{Engine, Limits};

/// The first moves of which the replies are tried.
const FIRST_MOVES: usize = 6;
/// The moves that get a second, longer look.
const FINALISTS: usize = 6;

impl Engine {
    /// One move or, if `count` is more, a move and a reply, after which the score of the side that
    /// is now to move is nearest to `target`. The first is one of the root moves, if `limits` has any.
    pub fn moves_towards(
        &mut self,
        position: &Position,
        count: usize,
        target: i32,
        limits: &Limits,
    ) -> Vec<Square> {
        let mut evaluator = StageEvaluator::new(self, limits);
        let points = position
            .legal_points()
            .filter(|it| limits.root_moves.is_empty() || limits.root_moves.contains(it));
        let share = if count > 1 { 1.0 / (FIRST_MOVES + 1) as f64 } else { 1.0 };
        let firsts = evaluator.nearest(position, points.collect(), target, share);
        let mut best: Option<(u32, Vec<Square>)> = None;
        for &(_, first) in firsts.iter().take(if count > 1 { FIRST_MOVES } else { 0 }) {
            let next = place_stone(position, first);
            let replies = evaluator.nearest(
                &next,
                next.legal_points().collect(),
                target.saturating_neg(),
                share,
            );
            best = best
                .into_iter()
                .chain(replies.first().map(|&(gap, reply)| (gap, vec![first, reply])))
                .min();
        }
        best.map_or_else(|| firsts.iter().take(1).map(|it| it.1).collect(), |it| it.1)
    }
}

impl StageEvaluator<'_> {
    /// A few of `points`, each with how far its score is from `target`, the nearest first.
    fn nearest(
        &mut self,
        position: &Position,
        mut points: Vec<Square>,
        target: i32,
        share: f64,
    ) -> Vec<(u32, Square)> {
        let mut gaps = Vec::new();
        for _round in 0..2 {
            let ranked = self.search_lines(position, points.clone(), points.len(), share / 2.0);
            gaps =
                ranked.iter().map(|line| (line.score.0.abs_diff(target), line.moves[0])).collect();
            gaps.sort_unstable();
            points = gaps.iter().take(FINALISTS).map(|it| it.1).collect();
        }
        gaps
    }
}
