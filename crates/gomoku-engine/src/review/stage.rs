//! Verdicts on the stones of an opening rule, each by the objective of its stage.

use std::ops::Range;
use std::time::Duration;

use board_core::Square;
use gomoku_rules::{Game, OpeningHistory, Step, Stone};

use super::{MoveVerdict, ReviewedMove};
use crate::opening::EVEN;
use crate::stages::{Method, StageEvaluator, StagePosition, StoneValue};
use crate::{Engine, Limits, StageObjective};

/// The nodes for each stone that takes a search, in a review that has no limit.
const DEFAULT_STONE_NODES: u64 = 600_000;
/// The least fraction of a review's limits that goes to the stages.
const MIN_STAGE_SHARE: f64 = 0.3;
/// An alternative history is plausible if each stone's chance is within this of optimal play, and no
/// further below even: a player who could have swapped does not choose a worse position.
const MAX_PLAUSIBLE_DEVIATION: f64 = 0.2;

pub struct StageJudge<'a> {
    game: &'a Game,
    history: &'a OpeningHistory,
    /// The limits for one stone.
    limits: Limits,
}

/// The verdict on a stage stone.
struct StageVerdict {
    reviewed: ReviewedMove,
    /// See [`MAX_PLAUSIBLE_DEVIATION`].
    is_plausible: bool,
}

fn get_stage_position(history: &OpeningHistory, index: usize) -> Option<StagePosition> {
    StagePosition::new(&history.state_after(index)?, history.are_choices_known())
}

impl<'a> StageJudge<'a> {
    /// Deducts the stages' share from `limits`, which are for the whole game.
    pub fn new(game: &'a Game, history: &'a OpeningHistory, limits: &mut Limits) -> Self {
        let mut judge =
            Self { game, history, limits: Limits { level: Default::default(), ..limits.clone() } };
        let count_searched = |history, indices: Range<usize>| {
            let stages = indices.filter_map(|index| get_stage_position(history, index));
            stages.filter(|at| at.method() != Method::Deferred).count()
        };
        let alternative = history.alternative();
        let alternative_count =
            alternative.as_ref().map_or(0, |it| count_searched(it, judge.get_ambiguous_range(it)));
        let searched_count = count_searched(history, 0..judge.stone_count()) + alternative_count;
        if searched_count == 0 {
            return judge;
        }
        let share = (judge.stone_count() as f64 / game.moves().len() as f64).max(MIN_STAGE_SHARE);
        let stone_share = share / searched_count as f64;
        let scale_time = |time: Duration, factor: f64| {
            Duration::try_from_secs_f64(time.as_secs_f64() * factor).unwrap_or(time)
        };
        judge.limits.time = limits.time.map(|time| scale_time(time, stone_share));
        judge.limits.nodes = (limits.nodes.map(|nodes| (nodes as f64 * stone_share) as u64))
            .or(limits.time.is_none().then_some(DEFAULT_STONE_NODES));
        limits.time = limits.time.map(|time| scale_time(time, 1.0 - share));
        limits.nodes = limits.nodes.map(|nodes| (nodes as f64 * (1.0 - share)) as u64);
        judge
    }

    /// The number of the game's moves that belong to a stage.
    pub fn stone_count(&self) -> usize {
        self.history.stone_count().min(self.game.moves().len())
    }

    /// Judges the stage stone with this `index` in the game's moves. `None` means a stop.
    pub fn judge_stone(&self, engine: &mut Engine, index: usize) -> Option<ReviewedMove> {
        Some(self.judge_under(engine, self.history, index)?.reviewed)
    }

    /// Where the record allows two histories, replaces errors among `moves` with the verdicts under
    /// the alternative one, if both players' play is plausible under that.
    pub fn apply_alternative(&self, engine: &mut Engine, moves: &mut [ReviewedMove]) {
        let Some(alternative) = self.history.alternative() else { return };
        let indices = self.get_ambiguous_range(&alternative);
        if moves.len() < self.game.moves().len()
            || !moves[indices.clone()].iter().any(|judged| judged.verdict.is_error())
        {
            return;
        }
        let judge_if_plausible = |index| {
            let verdict = self.judge_under(engine, &alternative, index)?;
            verdict.is_plausible.then_some(verdict.reviewed)
        };
        if let Some(verdicts) = indices.clone().map(judge_if_plausible).collect::<Option<Vec<_>>>()
        {
            moves[indices].clone_from_slice(&verdicts);
        }
    }

    /// The indices of the moves whose stage is different under `alternative`.
    fn get_ambiguous_range(&self, alternative: &OpeningHistory) -> Range<usize> {
        let pairs = self.history.steps().iter().zip(alternative.steps());
        let common_steps = pairs.take_while(|(own, other)| own == other);
        let end = alternative.stone_count().min(self.game.moves().len());
        common_steps.filter_map(|(step, _)| step.point()).count().min(end)..end
    }

    fn judge_under(
        &self,
        engine: &mut Engine,
        history: &OpeningHistory,
        index: usize,
    ) -> Option<StageVerdict> {
        let at = get_stage_position(history, index)?;
        let (stone, point) = (at.position.to_move(), self.game.moves()[index]);
        let orientation = at.choose_orientation(&self.game.moves()[index..]);
        let offers = Vec::from_iter(history.steps().iter().filter_map(|step| match *step {
            Step::Offer(offer) if history.are_choices_known() => Some(orientation.point(offer)),
            _ => None,
        }));
        let (played, optimal) = StageEvaluator::new(engine, &self.limits).compare_stone(
            &at.to_orientation(&orientation),
            orientation.point(point),
            &offers,
        );
        if self.limits.stop.is_requested() {
            return None;
        }
        let objective = at.method().objective();
        let chance = played.line.score.chance();
        let deviation = (chance - optimal.line.score.chance()).abs().max(0.5 - chance);
        let best = if optimal.line.score > played.line.score { &optimal } else { &played };
        let (line, best) = [&played, best].map(|it| orientation.inverse().line(&it.line)).into();
        let reviewed = ReviewedMove {
            number: index + 1,
            stone,
            point,
            score: line.score,
            verdict: MoveVerdict::of_stage(objective, line.score, best.score),
            best,
            position: at.position,
            replies: line.moves[1..].to_vec(),
            stage: Some(objective),
            black_score: played.black_score,
            owner: match objective {
                StageObjective::Balance => get_final_colour(history, index, &played),
                _ => stone,
            },
            is_win_by_threats: false,
        };
        Some(StageVerdict { reviewed, is_plausible: deviation < MAX_PLAUSIBLE_DEVIATION })
    }
}

/// The colour with which the player who placed stone `index` played the game. If the swaps are not
/// recorded, the opponent is assumed to have taken the better colour.
fn get_final_colour(history: &OpeningHistory, index: usize, played: &StoneValue) -> Stone {
    let states = history.state_after(index).zip(history.state_after(history.stone_count()));
    let holds_black = match states.filter(|_| history.are_choices_known()) {
        Some((before, last)) if last.has_final_colours() => {
            last.holder(Stone::Black) == before.actor()
        }
        _ => played.black_score.0 < 0,
    };
    if holds_black { Stone::Black } else { Stone::White }
}

impl StageEvaluator<'_> {
    /// Returns the value of `point` and that of optimal play. For an offer, that is the move which
    /// the opponent would keep of the best offer; `offers` are the recorded ones.
    fn compare_stone(
        &mut self,
        at: &StagePosition,
        point: Square,
        offers: &[Square],
    ) -> (StoneValue, StoneValue) {
        let at = &self.resolve_offer_count(at, 0.15);
        let played = self.evaluate_stone(at, point, 0.25);
        if at.method().objective() == StageObjective::Balance {
            let is_even = played.line.score.0 >= -EVEN / 2;
            let best = if is_even { None } else { self.rank_stones(at, 1, 0.75).pop() };
            let best = best.filter(|best| best.point() != point).unwrap_or_else(|| played.clone());
            return (played, best);
        }
        let count =
            at.offer_count.filter(|_| at.method() == Method::Offer).map_or(1, |it| it.max());
        let ranked = self.rank_stones(at, count, 0.4);
        let is_same = |first: Square, second: Square| match at.method() {
            Method::Offer => at.position.symmetric_points(first).contains(&second),
            _ => first == second,
        };
        let Some(last) = ranked.last().filter(|last| !is_same(last.point(), point)) else {
            return (played.clone(), played);
        };
        // The same method and a similar share make the two scores comparable.
        let mut optimal = self.evaluate_stone(at, last.point(), 0.2);
        let is_offered = |value: &StoneValue| offers.iter().any(|&it| is_same(it, value.point()));
        if ranked.iter().any(|value| is_same(value.point(), point)) {
            optimal.line.score = optimal.line.score.min(played.line.score);
        } else if let Some(missing) = ranked.iter().rfind(|value| !is_offered(value)) {
            // The move to recommend is one that the offer lacked.
            if missing.point() != last.point() {
                optimal.line.moves.clone_from(&missing.line.moves);
            }
        }
        (played, optimal)
    }
}
