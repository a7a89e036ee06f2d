//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::Searcher;
use super::moves::Trial;
use super::node::Node;
use super::parameters::{ASPIRATION_MIN_DEPTH, FORCED_DEPTH, PLY, POLISHING_DEPTHS};
use crate::board::Point;
use crate::mix::mix;
use crate::patterns::Threat;
use crate::score::{LEAST_WIN, MAX_STATIC, WIN, is_decisive};
use crate::side::Side;
use crate::time_allocation::Stability;
use crate::{Line, Report, Score};

struct RootMove {
    /// The last score that was not merely too low to matter.
    exact: Option<i32>,
    /// The upper bound from the move's last search, if it failed low.
    ceiling: i32,
    /// How far its policy logit is below the highest; 0 once a search has found it the best.
    policy_gap: i32,
    /// The principal variation: the move, and what follows it.
    pv: Vec<Point>,
}

impl RootMove {
    /// The first depth gives every move a score or a bound, so none is ever shown with a guess.
    fn score(&self) -> i32 {
        self.exact.unwrap_or(WIN).min(self.ceiling)
    }

    fn is_lost(&self) -> bool {
        self.score() <= -LEAST_WIN
    }
}

pub struct Root<'a> {
    searcher: Searcher<'a>,
    /// The best first.
    moves: Vec<RootMove>,
    /// MultiPV: how many moves get an exact score and a principal variation.
    multi_pv: usize,
    finished_depth: u32,
}

impl<'a> Root<'a> {
    /// There must be a candidate.
    pub fn new(
        mut searcher: Searcher<'a>,
        candidates: &[Point],
        multi_pv: usize,
        seed: u64,
    ) -> Self {
        let board = &mut searcher.board;
        let mut points: Vec<_> =
            candidates.iter().copied().zip(board.policy_logits(candidates)).collect();
        points.sort_by_cached_key(|&(point, logit)| {
            let makes_five = Side::BOTH.map(|side| board.threat(point, side) == Threat::Five);
            let luck = mix(mix(seed) ^ point.index() as u64);
            Reverse((makes_five[board.mover()], makes_five[!board.mover()], logit, luck))
        });
        let root_move = |&(point, logit): &(Point, i32)| RootMove {
            exact: None,
            ceiling: WIN,
            policy_gap: (points[0].1 - logit).max(0),
            pv: vec![point],
        };
        let moves = points.iter().map(root_move).collect();
        Self { searcher, moves, multi_pv: multi_pv.clamp(1, points.len()), finished_depth: 0 }
    }

    /// Searches deeper and deeper, `stride` plies at a time, and reports each depth finished.
    pub fn deepen(&mut self, stride: usize, progress: &mut dyn FnMut(&Report)) {
        let exhaustive = 2 * self.searcher.board.empty_count() as u32;
        let mut last_depth = self.searcher.budget.depth.min(exhaustive);
        let mut stability = Stability::default();
        for depth in (1..=last_depth).step_by(stride) {
            // The first depth is always finished, so that the move is a sane one.
            (self.searcher.may_stop, self.searcher.allowance) = (depth > 1, 0);
            (0..self.multi_pv).for_each(|pv_index| self.aspiration_search(pv_index, depth));
            self.sort();
            if self.searcher.is_stopped {
                break;
            }
            self.finished_depth = depth;
            progress(&self.report());
            last_depth = last_depth.min(self.useful_depth(depth));
            let need = stability.need_after(self.moves[0].pv[0].into(), self.moves[0].score());
            if depth >= last_depth || !self.searcher.budget.allows_another_depth(need) {
                break;
            }
        }
    }

    /// Whether this thread's answer is to be preferred: it has a quicker win, or it got deeper.
    pub fn knows_more_than(&self, other: &Self) -> bool {
        let knowledge =
            |root: &Self| (root.moves[0].score().max(LEAST_WIN - 1), root.finished_depth);
        knowledge(self) > knowledge(other)
    }

    /// The depth beyond which the choice cannot improve much.
    fn useful_depth(&self, depth: u32) -> u32 {
        let best = &self.moves[..self.multi_pv];
        if best.iter().all(|root| root.score().abs() >= WIN - 3) {
            depth
        } else if best.iter().all(|root| is_decisive(root.score())) {
            depth + POLISHING_DEPTHS
        } else if self.multi_pv == 1 && self.moves[1..].iter().all(RootMove::is_lost) {
            FORCED_DEPTH
        } else {
            u32::MAX
        }
    }

    /// Puts lost moves last, the longest defence first among them, and the lines in order.
    fn sort(&mut self) {
        self.moves.sort_by_key(|root| Reverse(root.score().min(1 - LEAST_WIN)));
        self.moves[..self.multi_pv].sort_by_key(|root| Reverse(root.score()));
    }

    /// Finds the best move from `pv_index` on, in an aspiration window that widens until it holds.
    fn aspiration_search(&mut self, pv_index: usize, depth: u32) {
        let expected = self.moves[pv_index].exact.map_or(0, |_| self.moves[pv_index].score());
        // The first depth cannot be stopped, so it follows no threat but a run of fours.
        let mut node = Node::root(if depth == 1 { 0 } else { depth as i32 * PLY });
        if expected >= LEAST_WIN {
            // A win stands until a quicker one is found.
            self.try_moves(pv_index, Node { alpha: expected, ..node });
            return;
        }
        let mut margin = self.searcher.parameters.aspiration_window.max(1);
        if depth >= ASPIRATION_MIN_DEPTH && !is_decisive(expected) {
            (node.alpha, node.beta) = (expected - margin, expected + margin);
        }
        loop {
            let score = self.try_moves(pv_index, node);
            margin *= 2;
            if self.searcher.is_stopped || (node.alpha < score && score < node.beta) {
                return;
            } else if score <= node.alpha {
                node.alpha = if is_decisive(score) { -WIN } else { (score - margin).max(-WIN) };
            } else {
                node.beta = if is_decisive(score) { WIN } else { (score + margin).min(WIN) };
            }
        }
    }

    /// Brings each move that raises alpha to `pv_index` at once, so that a stop loses nothing.
    fn try_moves(&mut self, pv_index: usize, mut node: Node) -> i32 {
        let (searcher, mut best, mut rank) = (&mut self.searcher, -WIN, 0);
        for index in pv_index..self.moves.len() {
            let root = &mut self.moves[index];
            if root.is_lost() && root.score() <= node.alpha {
                best = best.max(root.score());
                continue;
            }
            // The first depth prunes nothing, so that every move has a score or a bound.
            let is_unlikely = root.policy_gap > searcher.root_policy_gap(node.depth);
            if is_unlikely && searcher.may_stop && best > -LEAST_WIN {
                continue;
            }
            let point = root.pv[0];
            let score = if searcher.board.threat(point, searcher.board.mover()) == Threat::Five {
                searcher.pv[1].clear();
                searcher.win_in(1)
            } else {
                searcher.search_move::<true>(
                    node,
                    Trial { point, rank, policy_gap: root.policy_gap, is_defence: false },
                )
            };
            if searcher.is_stopped {
                break;
            }
            (best, rank) = (best.max(score), rank + 1);
            if score > node.alpha {
                searcher.update_pv(point);
                (root.exact, root.ceiling) = (Some(score), WIN);
                if searcher.may_stop {
                    root.policy_gap = 0;
                }
                // A score above the window comes with no line, and then the last one is the best guess.
                if score < node.beta || is_decisive(score) {
                    root.pv.clone_from(&searcher.pv[0]);
                }
                self.moves[pv_index..=index].rotate_right(1);
                node.alpha = score;
                if score >= node.beta {
                    break;
                }
            } else if root.exact.is_none_or(|exact| exact < LEAST_WIN) {
                root.ceiling = score;
            }
        }
        best
    }

    pub fn report(&mut self) -> Report {
        self.searcher.book_nodes();
        let board = &mut self.searcher.board;
        let lines = self.moves[..self.multi_pv].iter().map(|root| {
            board.play(root.pv[0]);
            let draw_logit = if board.empty_count() == 0 { MAX_STATIC } else { board.draw_logit() };
            board.undo();
            let moves = root.pv.iter().map(|&point| point.into()).collect();
            Line { moves, score: Score(root.score()), equivalent: Vec::new(), draw_logit }
        });
        let budget = self.searcher.budget;
        Report {
            stopped_at: self.searcher.stopped_at.iter().map(|&point| point.into()).collect(),
            ..Report::new(lines.collect(), self.finished_depth, budget.spent(), budget.elapsed())
        }
    }
}
