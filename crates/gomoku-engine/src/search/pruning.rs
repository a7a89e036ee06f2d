//! What the search leaves out: whole nodes, and the moves past a node's width.

use super::Searcher;
use super::node::Node;
use super::parameters::{LMP_UNIT, MAX_LEAD, PLY, SWING_UNIT};
use crate::network::head::StaticEval;

/// Which of a node's moves are worth trying.
#[derive(Clone, Copy)]
pub struct Width {
    /// Late-move pruning: how many.
    pub moves: i32,
    /// Policy pruning: how far a move's ordering score may be below the highest.
    pub policy_gap: i32,
}

impl Searcher<'_> {
    /// A score that is sure enough without trying the moves. The margins grow with the depth, and
    /// with how far the network thinks that a search may move its score.
    #[inline]
    pub(super) fn forward_pruning(
        &mut self,
        node: Node,
        static_eval: StaticEval,
        estimate: i32,
    ) -> Option<i32> {
        let parameters = self.parameters;
        let share = |swing, base, per_ply| swing * (base + per_ply * node.depth / PLY) / SWING_UNIT;
        if estimate >= node.beta {
            // Reverse futility pruning: far above beta, some move will hold it.
            let margin = parameters.rfp_per_ply * node.depth / PLY - parameters.rfp_discount
                + share(
                    static_eval.downside(),
                    parameters.downside_base,
                    parameters.downside_per_ply,
                );
            (estimate - margin >= node.beta).then_some(estimate)
        } else {
            // Razoring: far below alpha, only a win by fours can help.
            let margin = parameters.razor_per_ply * node.depth / PLY
                + share(static_eval.upside(), parameters.upside_base, parameters.upside_per_ply);
            (estimate + margin <= node.alpha).then(|| self.quiescence(estimate, node.beta))
        }
    }

    #[inline]
    pub(super) fn width<const PV: bool>(&self, node: Node) -> Width {
        let parameters = self.parameters;
        let moves = parameters.lmp_base
            + parameters.lmp_per_ply * node.depth / PLY
            + i32::from(PV) * parameters.lmp_pv
            + i32::from(node.is_cut_node) * parameters.lmp_cut_node;
        let policy_gap = self.usual_policy_gap(node.depth)
            + i32::from(PV) * parameters.policy_gap_pv
            - i32::from(node.is_cut_node) * parameters.policy_gap_cut_node
            + node.lead * parameters.policy_gap_lead / MAX_LEAD;
        Width { moves: moves / LMP_UNIT, policy_gap }
    }

    /// The root tries any number of moves, but only within this gap.
    pub(super) fn root_policy_gap(&self, depth: i32) -> i32 {
        self.usual_policy_gap(depth) - self.parameters.policy_gap_root
    }

    #[inline]
    fn usual_policy_gap(&self, depth: i32) -> i32 {
        self.parameters.policy_gap_base + self.parameters.policy_gap_per_ply * depth / PLY
    }
}
