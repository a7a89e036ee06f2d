//! How deep each line is followed. Threats cost little depth, since their replies are few.

use super::Searcher;
use super::moves::Trial;
use super::node::Node;
use super::parameters::{
    DANGER_UNIT, LMR_MAX_POLICY_GAP, LMR_POLICY_UNIT, LMR_UNIT, MAX_DANGER, MAX_LEAD, PLY,
    USUAL_SWING,
};
use crate::network::head::StaticEval;
use crate::patterns::Threat;

/// One, in a [`log`].
const LOG_UNIT: i32 = 16;

impl Searcher<'_> {
    /// The depth that a move takes from its line. It is never zero.
    #[inline]
    pub(super) fn cost<const PV: bool>(&self, node: Node, trial: Trial, threat: Threat) -> i32 {
        let parameters = self.parameters;
        let cost = match (threat, trial.is_defence) {
            (Threat::Quiet | Threat::Foul, false) => PLY,
            (Threat::Quiet | Threat::Foul, true) => parameters.defence_cost,
            (Threat::OpenThree | Threat::TwoThrees, false) => parameters.three_cost,
            (Threat::OpenThree | Threat::TwoThrees, true) => parameters.counter_three_cost,
            _ => parameters.four_cost,
        };
        (cost + i32::from(node.expects_best_move::<PV>()) * parameters.best_move_cost).max(1)
    }

    /// The depth that a position gains if the mover is in danger, or loses if it is safe.
    #[inline]
    pub(super) fn danger_extension(&self, static_eval: StaticEval) -> i32 {
        let (parameters, theirs) = (self.parameters, self.board.tally(!self.board.mover()));
        // An open three needs no extension, since it cost next to nothing.
        let faces_four_three = theirs.has(Threat::FourAndThree) && !theirs.has(Threat::OpenFour);
        let excess = |swing: i32| swing.min(MAX_DANGER) - USUAL_SWING;
        let for_swings = excess(static_eval.downside()) * parameters.downside_extension
            - excess(static_eval.upside()) * parameters.upside_reduction;
        i32::from(faces_four_three) * parameters.four_three_extension + for_swings / DANGER_UNIT
    }

    /// Late-move reductions (LMR): the depth that a move loses for looking poor.
    #[inline]
    pub(super) fn late_move_reduction<const PV: bool>(
        &self,
        node: Node,
        trial: Trial,
        threat: Threat,
    ) -> i32 {
        let parameters = self.parameters;
        if trial.rank == 0 || node.depth < parameters.lmr_depth {
            return 0;
        }
        let log_depth = log(node.depth / PLY);
        let for_gap = parameters.lmr_policy * LOG_UNIT + parameters.lmr_policy_depth * log_depth;
        log_depth * log(trial.rank + 1) * parameters.lmr_scale / LMR_UNIT
            + trial.policy_gap.min(LMR_MAX_POLICY_GAP) * for_gap / LMR_POLICY_UNIT
            + node.lead * parameters.lmr_lead / MAX_LEAD
            + i32::from(trial.is_defence) * parameters.lmr_defence
            - i32::from(threat == Threat::OpenThree && !trial.is_defence)
                * parameters.lmr_three_relief
            - i32::from(node.is_cut_node) * parameters.lmr_cut_relief
            - i32::from(PV) * parameters.lmr_pv_relief
    }
}

/// The binary logarithm, without floating point, which may differ between machines.
#[inline]
fn log(number: i32) -> i32 {
    const LOGS: [u8; 64] = {
        let (mut logs, mut number) = ([0; 64], 1);
        while number < logs.len() {
            logs[number] = (number as u128).pow(LOG_UNIT as u32).ilog2() as u8;
            number += 1;
        }
        logs
    };
    LOGS[number.clamp(0, 63) as usize].into()
}
