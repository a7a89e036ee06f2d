//! Plans the stones, and the offer count, of a turn after which the opponent may swap.

use gomoku_rules::{Stage, StagedGame, Step, Zone};

use super::evaluator::StageEvaluator;
use super::objective::{Method, StagePosition, get_offer_count};
use crate::opening::{EVEN, choose_focus, with_stone_near};

/// The share of each attempt where a turn begins with random stones.
const ATTEMPT_SHARES: [f64; 2] = [0.7, 0.3];

/// The steps of a turn.
#[derive(Default)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// The score that the opponent gets by choosing the better colour.
    pub imbalance: i32,
}

fn apply_steps(staged: &StagedGame, steps: &[Step]) -> StagedGame {
    let mut staged = staged.clone();
    steps.iter().for_each(|&step| staged.take(step).expect("the engine plans legal steps"));
    staged
}

impl StageEvaluator<'_> {
    /// Plans a turn that begins with the answer `step` to a swap.
    pub fn plan_balance_after(&mut self, staged: &StagedGame, step: Step, share: f64) -> Plan {
        let mut plan = self.plan_balance(&apply_steps(staged, &[step]), share);
        plan.steps.insert(0, step);
        plan
    }

    /// Plans the actor's steps up to the next swap.
    pub fn plan_balance(&mut self, staged: &StagedGame, share: f64) -> Plan {
        let is_placement = |(_, stage): &&(_, _)| matches!(stage, Stage::Place(_));
        let stone_count = staged.stages().iter().take_while(is_placement).count();
        let Some(random_count) = stone_count.checked_sub(1) else {
            return self.plan_declaration(staged, share);
        };
        let attempt_shares: &[f64] = if random_count == 0 { &[1.0] } else { &ATTEMPT_SHARES };
        let mut best: Option<Plan> = None;
        for attempt_share in attempt_shares {
            let stones = self.choose_random_stones(staged, random_count);
            let mut plan =
                self.plan_last_stone(&apply_steps(staged, &stones), share * attempt_share);
            plan.steps.splice(..0, stones);
            if best
                .as_ref()
                .is_none_or(|best| plan.imbalance < best.imbalance && !self.is_stopped())
            {
                best = Some(plan);
            }
            if self.is_stopped() || best.as_ref().is_some_and(|best| best.imbalance <= EVEN) {
                break;
            }
        }
        best.unwrap_or_default()
    }

    fn plan_declaration(&mut self, staged: &StagedGame, share: f64) -> Plan {
        let (position, offer_count) = (staged.game().position(), get_offer_count(staged, true));
        let value = self.evaluate_position(position, offer_count, share);
        Plan {
            steps: vec![Step::Declare(value.as_ref().and_then(|it| it.offer_count).unwrap_or(1))],
            imbalance: value.map_or(0, |it| it.black_score.0.abs()),
        }
    }

    fn plan_last_stone(&mut self, staged: &StagedGame, share: f64) -> Plan {
        let Some(at) = StagePosition::new(staged, true) else { return Plan::default() };
        if at.method() == Method::Deferred {
            return Plan { steps: self.choose_random_stones(staged, 1), imbalance: 0 };
        }
        let Some(value) = self.rank_stones(&at, 1, share).pop() else { return Plan::default() };
        let mut steps = vec![Step::Play(value.point())];
        if matches!(apply_steps(staged, &steps).due(), Stage::Declare(_)) {
            steps.push(Step::Declare(value.offer_count.unwrap_or(1)));
        }
        Plan { steps, imbalance: -value.line.score.0 }
    }

    /// Chooses `count` legal stones. Where the zone is the whole board, they lie close together.
    fn choose_random_stones(&mut self, staged: &StagedGame, count: usize) -> Vec<Step> {
        let mut staged = staged.clone();
        let focus = choose_focus(staged.game().position(), &mut self.rng);
        let choose_stone = |_| {
            let point = if staged.due() == Stage::Place(Zone::Anywhere) {
                *with_stone_near(staged.game(), focus, 2, &mut self.rng).moves().last()?
            } else {
                self.rng.choice(StagePosition::new(&staged, true)?.legal_points())?
            };
            staged.take(Step::Play(point)).ok().map(|()| Step::Play(point))
        };
        (0..count).map_while(choose_stone).collect()
    }
}
