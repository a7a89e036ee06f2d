//! One node of the principal variation search (PVS), up to its moves. `PV` says whether it is a PV
//! node; all others have a null window.

use super::parameters::MAX_LEAD;
use super::transposition_table::{Bound, Entry};
use super::{MAX_PLY, Searcher};
use crate::board::Point;
use crate::score::{WIN, is_decisive};

/// What a node is asked.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    /// Whether some move is expected to fail high, that is to reach beta.
    pub is_cut_node: bool,
    /// The most depth that it may gain: less than the move to it cost, so that every line ends.
    pub max_extension: i32,
    /// How far its estimate is above beta, once that is known. It stays 0 at a PV node.
    pub lead: i32,
}

impl Node {
    /// Asks for the exact score.
    pub fn root(depth: i32) -> Self {
        Self { alpha: -WIN, beta: WIN, depth, is_cut_node: false, max_extension: 0, lead: 0 }
    }

    /// The question for the opponent, after a move.
    pub fn reply(self, depth: i32) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            is_cut_node: !self.is_cut_node,
            lead: 0,
            ..self
        }
    }

    /// Whether some move is expected to be good enough, as at a PV node or a cut node.
    pub fn expects_best_move<const PV: bool>(self) -> bool {
        PV || self.is_cut_node
    }

    /// Asks only whether the score is above `alpha`.
    pub fn null_window(self, alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1, ..self }
    }

    /// The stored score, if it settles the question and is proven or at most `slack` too shallow.
    #[inline]
    fn tt_cutoff(self, entry: Entry, slack: i32) -> Option<i32> {
        let is_proof = is_decisive(entry.score) && (entry.score > 0) == (entry.score >= self.beta);
        let is_sure = entry.depth + slack >= self.depth || is_proof;
        (is_sure && entry.settles(self.alpha, self.beta)).then_some(entry.score)
    }
}

impl Searcher<'_> {
    /// The score for the mover. It means nothing once the search is stopped.
    pub(super) fn search<const PV: bool>(&mut self, mut node: Node) -> i32 {
        if PV {
            self.pv[self.board.ply()].clear();
            node.is_cut_node = false;
        }
        if let Some(score) = self.plain_result(node) {
            return score;
        }
        if self.board.faces_four() {
            return self.block::<PV>(node);
        }
        let static_eval = self.static_eval();
        node.depth += self.danger_extension(static_eval).min(node.max_extension);
        let static_score = static_eval.score();
        if node.depth <= 0 {
            return self.quiescence(static_score, node.beta);
        }
        let tt_entry = self.table.probe(self.board.zobrist_key(), self.board.ply());
        let slack = self.parameters.tt_depth_slack;
        if !PV && let Some(score) = tt_entry.and_then(|entry| node.tt_cutoff(entry, slack)) {
            return score;
        }
        if !PV && !is_decisive(node.alpha) && !is_decisive(node.beta) {
            let estimate = tt_entry.map_or(static_score, |entry| entry.improve(static_score));
            if let Some(score) = self.forward_pruning(node, static_eval, estimate) {
                return score;
            }
            node.lead = (estimate - node.beta).clamp(-MAX_LEAD, MAX_LEAD);
        }
        let tt_move = tt_entry.map_or(Point::NONE, |entry| entry.best);
        // Internal iterative reduction: a node that should have a best move, and has none in the
        // table, is seldom an important one.
        if node.expects_best_move::<PV>()
            && node.depth >= self.parameters.iir_depth
            && tt_move == Point::NONE
        {
            node.depth -= self.parameters.iir_reduction;
        }
        let (score, best) = self.try_moves::<PV>(node, tt_move);
        self.store(node, score, best);
        score
    }

    /// The score of a node that needs no move to be tried.
    #[inline]
    fn plain_result(&mut self, node: Node) -> Option<i32> {
        if let Some(plies) = self.board.quick_win() {
            return Some(self.win_in(plies));
        }
        if self.board.empty_count() == 0 || self.must_stop() {
            return Some(0);
        }
        // Mate distance pruning: nothing here can better a quicker win that is known already.
        let (worst, best) = (-self.win_in(2), self.win_in(3));
        if best <= node.alpha {
            Some(best)
        } else if worst >= node.beta {
            Some(worst)
        } else {
            (self.board.ply() + 1 >= MAX_PLY).then(|| self.board.evaluate().score())
        }
    }

    /// Answers a four. That is no choice, so it costs no depth.
    fn block<const PV: bool>(&mut self, node: Node) -> i32 {
        let mut best = -self.win_in(2);
        for point in self.board.blocks() {
            let node = Node { alpha: node.alpha.max(best), ..node };
            self.play(point);
            let score = -self.search::<PV>(node.reply(node.depth));
            self.board.undo();
            if PV && score > best {
                self.update_pv(point);
            }
            best = best.max(score);
            if best >= node.beta {
                break;
            }
        }
        best
    }

    fn store(&self, node: Node, score: i32, best: Point) {
        let bound = match score {
            _ if self.is_stopped => return,
            _ if score >= node.beta => Bound::Lower,
            _ if score <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let entry = Entry { best, score, depth: node.depth, bound };
        self.table.store(self.board.zobrist_key(), self.board.ply(), entry);
    }
}
