//! The engine's part in each stage of an opening rule.

mod analysis;
mod balance;
mod best_first;
mod evaluator;
mod objective;
mod ranking;
mod towards;

use gomoku_rules::{Choice, Stage, StagedGame, Step, Stone, Zone};

use crate::opening::EVEN;
use crate::{Engine, Limits, Report};
pub(crate) use evaluator::StageEvaluator;
pub use objective::StageObjective;
use objective::get_offer_count;
pub(crate) use objective::{Method, StagePosition};
pub(crate) use ranking::StoneValue;

impl Engine {
    /// What the actor of `staged` does next: one step, or several that were planned together, such
    /// as the stones of an opening or a set of offers. There is none if the game is over.
    /// `progress` hears of the search for an ordinary move.
    pub fn next_steps(
        &mut self,
        staged: &StagedGame,
        limits: &Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Vec<Step> {
        if staged.game().ending().is_some() {
            return Vec::new();
        }
        let mut limits = limits.clone();
        match (staged.due(), StagePosition::new(staged, true)) {
            (Stage::Swap(other), _) => {
                return StageEvaluator::new(self, &limits).answer_swap(staged, other);
            }
            (_, None) => {}
            (Stage::Place(zone), Some(at))
                if at.method().objective() == StageObjective::Strength =>
            {
                // Without root moves, a weak level keeps to its usual candidates.
                if zone != Zone::Anywhere {
                    limits.root_moves = at.legal_points();
                }
            }
            (_, Some(at)) => return StageEvaluator::new(self, &limits).plan_turn(staged, &at),
        }
        let report = self.search(staged.game().position(), &limits, progress);
        Vec::from_iter(report.map(|report| Step::Play(report.best)))
    }
}

impl StageEvaluator<'_> {
    fn plan_turn(&mut self, staged: &StagedGame, at: &StagePosition) -> Vec<Step> {
        let (values, count) = match staged.due() {
            Stage::Offer => {
                let count = staged.offer_count().map_or(1, usize::from) - staged.offers().len();
                (self.rank_stones(at, count, 1.0), count)
            }
            Stage::Keep => (self.rank_offers_to_keep(at, 1.0), 1),
            _ if staged.has_final_colours() => (self.rank_stones(at, 1, 1.0), 1),
            _ => return self.plan_balance(staged, 1.0).steps,
        };
        values.iter().take(count).map(|value| staged.due().step_at(value.point())).collect()
    }

    fn answer_swap(&mut self, staged: &StagedGame, other: Option<Step>) -> Vec<Step> {
        let take = |stone| Step::Choose(Choice::Take(stone));
        let position = staged.game().position();
        let mut later = staged.stages()[1..].iter();
        let Some(&(next_chooser, _)) = later.find(|(_, stage)| matches!(stage, Stage::Swap(_)))
        else {
            let share = if other.is_some() { 0.5 } else { 1.0 };
            let value = self.evaluate_position(position, get_offer_count(staged, true), share);
            let score = value.map_or(0, |value| value.black_score.0);
            // An even offer is answered with another, if the rule allows it and that is even too.
            let plan = (other.filter(|_| score.abs() < EVEN / 4))
                .map(|other| self.plan_balance_after(staged, other, 0.5))
                .filter(|plan| plan.imbalance <= EVEN);
            let better = take(if score > 0 { Stone::Black } else { Stone::White });
            return plan.map_or_else(|| vec![better], |plan| plan.steps);
        };
        if let Some(declare @ Step::Declare(count)) = other {
            let lines = self.search_offers(position, count.into(), &[], 0.5);
            if lines.last().is_some_and(|line| line.score.0 > 2 * EVEN) {
                let offers = lines.iter().map(|line| Step::Offer(line.moves[0]));
                return [declare].into_iter().chain(offers).collect();
            }
        }
        // Whoever chooses last cannot do worse than even. For variety, the engine sometimes gives
        // that up, where it sees how to keep the game even itself.
        if self.rng.bool() {
            let plan = self.plan_balance_after(staged, take(next_chooser.opponent()), 0.5);
            if plan.imbalance <= EVEN / 2 {
                return plan.steps;
            }
        }
        vec![take(next_chooser)]
    }
}
