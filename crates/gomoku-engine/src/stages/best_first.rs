//! Divides a share of the limits among candidate stones. A sharp position often looks even to a
//! short search, so the leading candidates are evaluated again with ever longer ones.

use std::cmp::Reverse;

use board_core::Square;

use super::evaluator::StageEvaluator;
use super::objective::{StageObjective, StagePosition};
use super::ranking::StoneValue;
use crate::opening::EVEN;

/// The fraction of a ranking's share in which every candidate is evaluated once.
pub const FIRST_ROUND_SHARE: f64 = 0.2;
/// Each evaluation of a candidate gets this many times the share of its previous one.
const GROWTH_FACTOR: f64 = 4.0;
/// In the final choice, the score deducted for each evaluation that a candidate has not had.
const UNVERIFIED_PENALTY: i32 = 100;

struct Candidate {
    value: StoneValue,
    /// How many longer evaluations it can still get.
    remaining_rounds: i32,
}

impl StageEvaluator<'_> {
    /// Returns the `count` best of `points`, the best first. Among stones that are about even, the
    /// order of `points` decides.
    pub(super) fn rank_best_first(
        &mut self,
        at: &StagePosition,
        points: &[Square],
        count: usize,
        share: f64,
    ) -> Vec<StoneValue> {
        let max_share =
            share / points.len().clamp(1, count.saturating_mul(2).saturating_add(2)) as f64;
        let first_share = if points.len() <= count {
            max_share
        } else {
            FIRST_ROUND_SHARE * share / points.len() as f64
        };
        let mut round_count = 0;
        while max_share / GROWTH_FACTOR.powi(round_count) > 2.0 * first_share {
            round_count += 1;
        }
        let mut candidates = Vec::new();
        for &point in points {
            if candidates.is_empty() || !self.is_stopped() {
                let value = self.evaluate_stone(at, point, first_share);
                candidates.push(Candidate { value, remaining_rounds: round_count });
            }
        }
        let max_score =
            if at.method().objective() == StageObjective::Balance { -EVEN / 2 } else { i32::MAX };
        let get_score = |candidate: &Candidate| candidate.value.line.score.0.min(max_score);
        let mut share_left = share - first_share * points.len() as f64;
        loop {
            candidates.sort_by_key(|candidate| Reverse(get_score(candidate)));
            let leaders = candidates.iter_mut().take(count).filter(|it| it.remaining_rounds > 0);
            let Some(leader) = leaders.max_by_key(|it| it.remaining_rounds) else { break };
            let next_share = max_share / GROWTH_FACTOR.powi(leader.remaining_rounds - 1);
            // The last evaluation may be somewhat shorter than planned.
            if share_left < next_share / 2.0 {
                break;
            }
            let value = self.evaluate_stone(at, leader.value.point(), next_share.min(share_left));
            if self.is_stopped() {
                break;
            }
            *leader = Candidate { value, remaining_rounds: leader.remaining_rounds - 1 };
            share_left -= next_share;
        }
        candidates
            .sort_by_key(|it| Reverse(get_score(it) - UNVERIFIED_PENALTY * it.remaining_rounds));
        let mut values = Vec::from_iter(candidates.into_iter().take(count).map(|it| it.value));
        values.sort_by_key(|value| Reverse(value.line.score));
        values
    }
}
