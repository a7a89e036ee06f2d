//! Evaluates and ranks the stones of a stage by its objective. Play, analysis and review share it.

use board_core::Square;
use gomoku_rules::{Position, Stone};

use super::best_first::FIRST_ROUND_SHARE;
use super::evaluator::{NEAR_POINT_COUNT, StageEvaluator, place_stone};
use super::objective::{Method, OfferCount, StagePosition};
use crate::orientation::BoardSymmetries;
use crate::score::MAX_STATIC;
use crate::{Line, Score};

/// The stones that are tried where the same player places one more.
const PREPARING_STONE_COUNT: usize = 12;
/// The strongest moves that are evaluated where the colours are final.
const STRONG_MOVE_COUNT: usize = 6;
/// The fourth moves that are tried when a position of three stones is evaluated.
const FOURTH_MOVE_COUNT: usize = 4;
/// The least nodes for a candidate that takes one search, and for one that takes several.
const MIN_SIMPLE_NODES: f64 = 300.0;
const MIN_NESTED_NODES: f64 = 6_000.0;

/// A stone with its value under the stage's objective.
#[derive(Clone, Debug)]
pub struct StoneValue {
    /// The stone and a legal continuation. Its score is for the player who places the stone.
    pub line: Line,
    /// The score of the resulting position for whoever holds Black.
    pub black_score: Score,
    /// The most even number of fifth moves, if one is declared after the stone.
    pub offer_count: Option<u8>,
}

/// Converts a score between Black's point of view and that of `stone`.
fn orient_score(score: Score, stone: Stone) -> Score {
    if stone == Stone::Black { score } else { -score }
}

impl StoneValue {
    /// The value of `line` in `position`, whose score is for the side to move. A stage is
    /// evaluated on a sample of moves, so no score counts as a proof.
    pub fn from_line(position: &Position, mut line: Line) -> Self {
        line.score = Score(line.score.0.clamp(-MAX_STATIC, MAX_STATIC));
        let black_score = orient_score(line.score, position.to_move());
        Self { line, black_score, offer_count: None }
    }

    pub fn point(&self) -> Square {
        self.line.moves[0]
    }

    fn even(point: Square) -> Self {
        Self { line: Line::undecided(point), black_score: Score(0), offer_count: None }
    }

    /// The value of the opponent's stone on `point`, to which this is the reply.
    fn preceded_by(mut self, point: Square) -> Self {
        self.line.moves.insert(0, point);
        self.line.score = -self.line.score;
        self
    }

    /// The value if the opponent chooses the better colour afterwards.
    fn before_swap(mut self) -> Self {
        self.line.score = Score(-self.black_score.0.abs());
        self
    }
}

impl StageEvaluator<'_> {
    /// Returns the `count` best legal stones, the best first, one of each symmetric set.
    pub fn rank_stones(&mut self, at: &StagePosition, count: usize, share: f64) -> Vec<StoneValue> {
        let (position, method) = (&at.position, at.method());
        let to_values = |lines: Vec<Line>| {
            Vec::from_iter(lines.into_iter().map(|line| StoneValue::from_line(position, line)))
        };
        if method == Method::Offer {
            return to_values(self.search_offers(position, count, &at.offers, share));
        }
        let legal_points = at.legal_points();
        let symmetries = BoardSymmetries::new(position, &[&legal_points]);
        let mut points = Vec::from_iter(symmetries.select_distinct(&legal_points));
        let sample_size = |min_nodes: f64| {
            let round_nodes = self.estimate_nodes(share * FIRST_ROUND_SHARE);
            ((round_nodes / min_nodes) as usize).max(count).max(2)
        };
        let (simple_size, nested_size) =
            (sample_size(MIN_SIMPLE_NODES), sample_size(MIN_NESTED_NODES));
        match method {
            Method::Restricted | Method::Offer => {
                return to_values(self.search_lines(position, points, count, share));
            }
            Method::Deferred => {
                self.sort_by_distance(position, &mut points);
                return points.into_iter().take(count).map(StoneValue::even).collect();
            }
            Method::BeforeLastSwap if at.offer_count.is_none() => {
                self.rng.shuffle(&mut points);
                points.truncate(simple_size);
            }
            Method::BeforeLastStone => {
                self.sort_by_distance(position, &mut points);
                points.truncate(nested_size.min(PREPARING_STONE_COUNT.max(count)));
            }
            Method::BeforeLastSwap if position.to_move() == Stone::Black => {
                self.rng.shuffle(&mut points);
                points.truncate(nested_size);
            }
            Method::BeforeLastSwap | Method::BeforeStoneOrOffers(_) => {
                points = self.select_strongest(position, points, nested_size, share / 10.0);
            }
            Method::BeforeOffers | Method::BeforeRestrictedStone => {
                let size = nested_size.min(STRONG_MOVE_COUNT.max(count));
                points = self.select_strongest(position, points, size, share / 10.0);
            }
        }
        self.rank_best_first(at, &points, count, 0.9 * share)
    }

    /// Returns the `count` strongest of the `points` that are near the stones.
    fn select_strongest(
        &mut self,
        position: &Position,
        mut points: Vec<Square>,
        count: usize,
        share: f64,
    ) -> Vec<Square> {
        self.sort_by_distance(position, &mut points);
        points.truncate(NEAR_POINT_COUNT.max(count));
        self.search_lines(position, points, count, share).iter().map(|line| line.moves[0]).collect()
    }

    /// Evaluates a stone on `point`, which the stage must allow.
    pub fn evaluate_stone(&mut self, at: &StagePosition, point: Square, share: f64) -> StoneValue {
        let next = place_stone(&at.position, point);
        let value = match at.method() {
            Method::Deferred => None,
            Method::Restricted | Method::Offer => {
                self.evaluate_position(&next, None, share).map(|it| it.preceded_by(point))
            }
            Method::BeforeOffers => {
                self.evaluate_position(&next, at.offer_count, share).map(|it| it.preceded_by(point))
            }
            Method::BeforeLastSwap => (self.evaluate_position(&next, at.offer_count, share))
                .map(|it| it.preceded_by(point).before_swap()),
            Method::BeforeRestrictedStone => self
                .rank_stones(&at.after_stone(point), 1, share)
                .pop()
                .map(|it| it.preceded_by(point)),
            Method::BeforeLastStone => (self.rank_stones(&at.after_stone(point), 1, share).pop())
                .map(|it| it.preceded_by(point).before_swap()),
            Method::BeforeStoneOrOffers(count) => {
                let balanced = self.rank_stones(&at.after_stone(point), 1, 0.7 * share).pop();
                let offered =
                    self.evaluate_position(&next, Some(OfferCount::Exactly(count)), 0.3 * share);
                let balanced = balanced.map(|it| it.preceded_by(point).before_swap());
                let offered = offered.map(|it| it.preceded_by(point));
                balanced.into_iter().chain(offered).min_by_key(|value| value.line.score)
            }
        };
        value.unwrap_or_else(|| StoneValue::even(point))
    }

    /// Returns the best play from `position`, in which no swap is left. If the offer count is
    /// open, the most even one is assumed. `None` means that the game is over.
    pub fn evaluate_position(
        &mut self,
        position: &Position,
        offer_count: Option<OfferCount>,
        share: f64,
    ) -> Option<StoneValue> {
        let Some(offer_count) = offer_count else {
            let line = self.search_lines(position, Vec::new(), 1, share).pop()?;
            return Some(StoneValue::from_line(position, line));
        };
        let mut values = self.evaluate_offer_counts(position, offer_count.max(), share);
        match offer_count {
            OfferCount::Exactly(_) => values.pop(),
            OfferCount::AtMost(_) => {
                let (value, count) =
                    values.into_iter().zip(1..).min_by_key(|(it, _)| it.black_score.0.abs())?;
                Some(StoneValue { offer_count: Some(count), ..value })
            }
        }
    }

    /// Returns the best play from `position` for each offer count from 1 to `max_count`.
    fn evaluate_offer_counts(
        &mut self,
        position: &Position,
        max_count: usize,
        share: f64,
    ) -> Vec<StoneValue> {
        if position.to_move() == Stone::Black {
            let lines = self.search_offers(position, max_count, &[], share).into_iter();
            return lines.map(|line| StoneValue::from_line(position, line)).collect();
        }
        let share = share / (FOURTH_MOVE_COUNT + 1) as f64;
        let mut by_fourth_move = Vec::new();
        for line in self.search_offers(position, FOURTH_MOVE_COUNT, &[], share) {
            let next = place_stone(position, line.moves[0]);
            let values = self.evaluate_offer_counts(&next, max_count, share).into_iter();
            by_fourth_move.push(Vec::from_iter(values.map(|it| it.preceded_by(line.moves[0]))));
        }
        let best_for_white = |index: usize| {
            let values = by_fourth_move.iter().filter_map(|values| values.get(index));
            values.min_by_key(|value| value.black_score).cloned()
        };
        (0..max_count).filter_map(best_for_white).collect()
    }

    /// Returns the offered moves, the worst for Black first.
    pub fn rank_offers_to_keep(&mut self, at: &StagePosition, share: f64) -> Vec<StoneValue> {
        let lines = self.search_lines(&at.position, at.offers.clone(), at.offers.len(), share);
        lines.into_iter().rev().map(|line| StoneValue::from_line(&at.position, line)).collect()
    }

    /// Returns `at` with the most even offer count, if White's fourth move depends on a count that
    /// was not recorded.
    pub fn resolve_offer_count(&mut self, at: &StagePosition, share: f64) -> StagePosition {
        let mut resolved = at.clone();
        if let (Method::BeforeOffers, Some(OfferCount::AtMost(_))) = (at.method(), at.offer_count) {
            let value = self.evaluate_position(&at.position, at.offer_count, share);
            let count = value.and_then(|value| value.offer_count).unwrap_or(1);
            resolved.offer_count = Some(OfferCount::Exactly(count));
        }
        resolved
    }
}
