//! The search's margins. Depths and reductions are in sixteenths of a ply, unless said otherwise.
//!
//! `cargo xtask tune` tunes the [`Parameters`]. The constants are their units, and thresholds too
//! coarse to tune in small steps.

/// The depth of one ply.
pub const PLY: i32 = 16;

/// The whole plies from which the root has an aspiration window. Shallower scores swing too much.
pub const ASPIRATION_MIN_DEPTH: u32 = 4;
/// The whole plies spent looking for a quicker win or a longer defence once the result is known.
pub const POLISHING_DEPTHS: u32 = 6;
/// The whole plies at which a forced move gets its score.
pub const FORCED_DEPTH: u32 = 6;
/// The most fours that one node of the quiescence search tries.
pub const QUIESCENCE_WIDTH: usize = 16;
/// One, in a share of the upside or the downside.
pub const SWING_UNIT: i32 = 256;
/// The upside and the downside of a position that is neither sharp nor calm.
pub const USUAL_SWING: i32 = 250;
/// A wider upside or downside changes the depth no further.
pub const MAX_DANGER: i32 = 700;
/// The swing that [`Parameters::downside_extension`] and [`Parameters::upside_reduction`] are for.
pub const DANGER_UNIT: i32 = 1024;
/// A node that is further from beta is treated as if it were this far.
pub const MAX_LEAD: i32 = 256;
/// One move, in late-move pruning.
pub const LMP_UNIT: i32 = 16;
/// Divides the product of [`Parameters::lmr_scale`] and the two logarithms.
pub const LMR_UNIT: i32 = 2048;
/// Divides the product of a gap in ordering score and what [`Parameters::lmr_policy`] makes of it.
pub const LMR_POLICY_UNIT: i32 = 4096;
/// A wider gap in policy logit is reduced no further.
pub const LMR_MAX_POLICY_GAP: i32 = 512;
/// History scores tend to this bound, either way.
pub const HISTORY_LIMIT: i32 = 1024;
/// What a cut-off adds to its move's history score, for each ply left.
pub const HISTORY_BONUS_PER_PLY: i32 = 12;
/// The most that one cut-off adds, so that no single one decides a history score.
pub const MAX_HISTORY_BONUS: i32 = HISTORY_LIMIT / 4;
/// The most moves whose history score falls for being tried before the one that cut off.
pub const MAX_HISTORY_PENALTIES: usize = 16;
/// One, in [`Parameters::history_weight`]. It is a power of two.
pub const HISTORY_WEIGHT_UNIT: i32 = 256;

/// One of the search's margins, as tuning sees it.
#[cfg(feature = "lab")]
pub struct Parameter<'a> {
    /// As in the source.
    pub name: &'static str,
    /// The engine's own.
    pub value: &'a mut i32,
    /// How far tuning perturbs it: enough to cost a few Elo, or the games would not tell.
    pub step: i32,
}

macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:expr, step $step:expr;)*) => {
        #[derive(Clone, Debug)]
        pub struct Parameters {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Parameters {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "lab")]
        impl Parameters {
            pub fn named(&mut self) -> Vec<Parameter<'_>> {
                vec![$(Parameter { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

parameters! {
    /// Half the first window around the last depth's score.
    aspiration_window = 48, step 16;
    /// The fours that a quiescence search may try in all.
    quiescence_fours = 51, step 20;
    /// How much shallower than the node a TT entry may be, and still cut it off.
    tt_depth_slack = 22, step 6;
    /// The depth that an open three costs. A quiet move costs a ply.
    three_cost = 0, step 3;
    /// The depth that a four and its block cost.
    four_cost = 14, step 5;
    /// The depth that an answer to a three, or to a four and a three, costs.
    defence_cost = 17, step 4;
    /// The same, if the answer makes an open three.
    counter_three_cost = 8, step 5;
    /// What every move costs more at a PV node or a cut node.
    best_move_cost = 9, step 3;
    /// The depth that a position gains if the opponent threatens a four and a three.
    four_three_extension = 6, step 6;
    /// The depth that it gains for each [`DANGER_UNIT`] of downside above the usual.
    downside_extension = 33, step 12;
    /// The depth that it loses for as much upside.
    upside_reduction = 1, step 12;
    /// Reverse futility pruning: what the margin grows by for each ply left.
    rfp_per_ply = 4, step 10;
    /// What is taken off that margin.
    rfp_discount = 19, step 18;
    /// The share of the downside that is added to it.
    downside_base = 62, step 28;
    /// What that share grows by for each ply left.
    downside_per_ply = 42, step 16;
    /// Razoring: what the margin grows by for each ply left.
    razor_per_ply = 32, step 18;
    /// The share of the upside that is added to it.
    upside_base = 29, step 28;
    /// What that share grows by for each ply left.
    upside_per_ply = 46, step 20;
    /// Late-move pruning: the moves that are tried at any depth, over [`LMP_UNIT`].
    lmp_base = 50, step 18;
    /// How many more are tried for each ply left.
    lmp_per_ply = 17, step 10;
    /// How many more at a PV node.
    lmp_pv = 71, step 36;
    /// How many more at a cut node.
    lmp_cut_node = 9, step 16;
    /// Policy pruning: how far a move's ordering score may be below the highest, at any depth.
    policy_gap_base = 163, step 38;
    /// What that gap grows by for each ply left.
    policy_gap_per_ply = 64, step 20;
    /// How much wider it is at a PV node.
    policy_gap_pv = 25, step 80;
    /// How much narrower at a cut node.
    policy_gap_cut_node = -2, step 40;
    /// How much narrower at the root.
    policy_gap_root = 69, step 100;
    /// How much wider at a lead of [`MAX_LEAD`], and narrower at such a deficit.
    policy_gap_lead = 72, step 55;
    /// How much wider the gap may be without the network, for it to be asked about the move.
    shortlist_margin = 148, step 45;
    /// Late-move reductions: the least depth for one.
    lmr_depth = 26, step 12;
    /// Scales the logarithm of the depth times that of the move's rank.
    lmr_scale = 37, step 15;
    /// Scales how far the move's ordering score is below the highest.
    lmr_policy = 15, step 11;
    /// Scales that gap times the logarithm of the depth.
    lmr_policy_depth = 10, step 6;
    /// The further reduction at a lead of [`MAX_LEAD`], and the relief at such a deficit.
    lmr_lead = 22, step 14;
    /// The further reduction of an answer to a threat.
    lmr_defence = 10, step 8;
    /// How much less an open three is reduced.
    lmr_three_relief = 18, step 12;
    /// How much less a move is reduced at a cut node.
    lmr_cut_relief = 28, step 12;
    /// The same, at a PV node.
    lmr_pv_relief = 28, step 12;
    /// Internal iterative reduction: the least depth for one.
    iir_depth = 12, step 24;
    /// The depth that it takes.
    iir_reduction = 12, step 9;
    /// Move ordering: the weight of a history score, over [`HISTORY_WEIGHT_UNIT`].
    history_weight = 54, step 22;
    /// What an open three gains in the order, and a four that builds something else.
    threat_bonus = 48, step 28;
    /// What the counter move gains, which last refuted the opponent's move.
    counter_move_bonus = 97, step 40;
    /// What the killer move gains, which last cut off at this ply.
    killer_bonus = -3, step 38;
    /// What the point of the opponent's killer move at the next ply gains.
    their_killer_bonus = 23, step 38;
    /// What the point gains where the opponent refuted the TT move.
    their_refutation_bonus = 57, step 42;
}
