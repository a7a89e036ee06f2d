//! Trying a node's moves, each as deep as it deserves.

use arrayvec::ArrayVec;

use super::Searcher;
use super::node::Node;
use super::ordering::MovePicker;
use super::parameters::MAX_HISTORY_PENALTIES;
use crate::board::{Point, Points};
use crate::score::{LEAST_WIN, WIN};

/// A move, and what is known of it beforehand.
#[derive(Clone, Copy)]
pub struct Trial {
    pub point: Point,
    /// How many moves were tried before it.
    pub rank: i32,
    /// How far its ordering score, mostly the policy logit, is below the highest.
    pub policy_gap: i32,
    /// Whether the mover must answer a threat.
    pub is_defence: bool,
}

/// The moves tried so far at a node.
struct Progress {
    node: Node,
    score: i32,
    best: Point,
    count: i32,
    /// The moves that did not fail high.
    failures: ArrayVec<Point, MAX_HISTORY_PENALTIES>,
}

impl Progress {
    /// Moves are skipped only once one is known not to lose, so that no win is invented.
    #[inline]
    fn may_prune(&self) -> bool {
        self.score > -LEAST_WIN
    }
}

impl Searcher<'_> {
    /// The score, and the move that raised alpha if one did. `tt_move` goes first, if it is legal.
    pub(super) fn try_moves<const PV: bool>(&mut self, node: Node, tt_move: Point) -> (i32, Point) {
        let mut defences = Points::new();
        let loss_in = self.board.defences(&mut defences);
        let is_defence = loss_in.is_some();
        let score = loss_in.map_or(-WIN, |plies| -self.win_in(plies));
        let mut progress =
            Progress { node, score, best: Point::NONE, count: 0, failures: ArrayVec::new() };

        let mut first = Point::NONE;
        if self.board.is_empty(tt_move) && self.board.is_legal(tt_move) {
            first = tt_move;
            self.attempt::<PV>(
                &mut progress,
                Trial { point: first, rank: 0, policy_gap: 0, is_defence },
            );
        }
        if progress.score < node.beta && !self.is_stopped {
            let mut picker = MovePicker::new(self.board.processor());
            let width = self.width::<PV>(node);
            self.score_moves(&mut picker, is_defence.then_some(&defences), width.policy_gap, first);
            let mut top_score = None;
            while progress.score < node.beta
                && !self.is_stopped
                && !(progress.may_prune() && progress.count >= width.moves)
                && let Some((point, ordering_score)) = picker.pop()
            {
                let policy_gap = *top_score.get_or_insert(ordering_score) - ordering_score;
                if progress.may_prune() && policy_gap > width.policy_gap {
                    break;
                }
                if point != first && self.board.is_legal(point) {
                    let trial = Trial { point, rank: progress.count, policy_gap, is_defence };
                    self.attempt::<PV>(&mut progress, trial);
                }
            }
        }
        // With no move near the stones, nobody has anything to play for.
        (if progress.score == -WIN { 0 } else { progress.score }, progress.best)
    }

    #[inline]
    fn attempt<const PV: bool>(&mut self, progress: &mut Progress, trial: Trial) {
        let node = progress.node;
        let score = self.search_move::<PV>(node, trial);
        progress.count += 1;
        progress.score = progress.score.max(score);
        if score > node.alpha {
            (progress.node.alpha, progress.best) = (score, trial.point);
            if PV {
                self.update_pv(trial.point);
            }
        }
        if score >= node.beta {
            self.history.reward(&self.board, trial.point, &progress.failures, node.depth);
        } else if !progress.failures.is_full() {
            progress.failures.push(trial.point);
        }
    }

    /// Searches a move: a later one first reduced and with a null window, and again if it is good.
    pub(super) fn search_move<const PV: bool>(&mut self, node: Node, trial: Trial) -> i32 {
        let threat = self.board.threat(trial.point, self.board.mover());
        let cost = self.cost::<PV>(node, trial, threat);
        let (depth, node) = (node.depth - cost, Node { max_extension: cost - 1, ..node });
        let reduction = self.late_move_reduction::<PV>(node, trial, threat).min(depth - 1);
        let null_window = node.null_window(node.alpha);
        self.play(trial.point);
        let mut score = node.alpha + 1;
        if reduction > 0 {
            score = -self.search::<false>(Node {
                is_cut_node: true,
                ..null_window.reply(depth - reduction)
            });
        }
        if score > node.alpha && (!PV || trial.rank > 0) {
            score = -self.search::<false>(null_window.reply(depth));
        }
        if PV && score > node.alpha {
            score = -self.search::<true>(node.reply(depth));
        }
        self.board.undo();
        score
    }
}
