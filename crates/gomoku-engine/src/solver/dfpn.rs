//! Depth-first proof-number search (df-pn). It always works on the position that looks cheapest to
//! settle.

use super::Solver;
use super::team::News;
use super::tree::{Child, Choice, INFINITE, Node, ProofNumbers, Tree};
use crate::board::Point;

/// The 1+ε trick: the attacker stays with a move until it is dearer than the next by one part in so
/// many, which saves much coming and going.
const PATIENCE: u32 = 16;

impl Solver<'_> {
    /// Works on the position until one of its numbers reaches its threshold, or the count of
    /// positions visited reaches `deadline`.
    pub(super) fn dfpn(
        &mut self,
        tree: &mut Tree,
        thresholds: ProofNumbers,
        deadline: u64,
    ) -> ProofNumbers {
        let (key, nodes_before) = (self.board.zobrist_key(), self.nodes);
        let known = tree.take(key);
        let mut node = match (self.news(tree, key), known) {
            (Some(News::Settled(solution)), _) => Node::settled(solution),
            (_, Some(node)) => node,
            (_, None) => self.expand(tree),
        };
        // Most moves threaten nothing, which is quicker to see again than to store.
        if !self.is_attacking() && node.solution() == Some(Choice::Plain) {
            return node.numbers();
        }
        self.tell(tree, key, Some(News::Busy));
        let numbers = loop {
            let numbers = node.numbers();
            let is_over = self.nodes >= deadline || self.must_stop();
            if is_over
                || numbers.proof >= thresholds.proof
                || numbers.disproof >= thresholds.disproof
            {
                break numbers;
            }
            let (place, proof) = self.select(tree, &node.children, thresholds.proof);
            let child = &mut node.children[place];
            let disproof =
                (thresholds.disproof - numbers.disproof).saturating_add(child.numbers.disproof);
            if let Choice::Play(point) = child.choice {
                child.numbers = self.visit(tree, point, ProofNumbers { proof, disproof }, deadline);
            } else {
                node.children = self.with_deferred_moves(tree, &node.children);
            }
            if let Some(News::Settled(solution)) = self.news(tree, key) {
                node = Node::settled(solution);
            }
        };
        let work =
            node.work.saturating_add((self.nodes - nodes_before).try_into().unwrap_or(INFINITE));
        let solution = numbers.is_settled().then(|| node.solution());
        self.tell(tree, key, solution.map(News::Settled));
        tree.put(key, Node { work, ..solution.map_or(node, Node::settled) });
        numbers
    }

    /// The numbers of the move on `point`, after work on it.
    fn visit(
        &mut self,
        tree: &mut Tree,
        point: Point,
        thresholds: ProofNumbers,
        deadline: u64,
    ) -> ProofNumbers {
        let trail = self.trail;
        self.trail = trail.after(&self.board, point, self.attacker);
        self.play(point);
        let numbers = self.dfpn(tree, thresholds.for_opponent(), deadline).for_opponent();
        self.board.undo();
        self.trail = trail;
        if numbers.proof == 0 && !self.board.faces_four() {
            match self.is_attacking() {
                true => self.killers.add_attack(trail, point),
                false => self.killers.add_refutation(trail, point),
            }
        }
        numbers
    }

    /// The place of the child to work on, and the proof number at which to leave it. The defender
    /// keeps to one move for as long as it may, since a win has to answer every defence anyway.
    fn select(&self, tree: &Tree, children: &[Child], threshold: u32) -> (usize, u32) {
        let (best, runner_up) = most_proving(children.iter().map(|child| child.numbers.proof));
        if self.is_attacking() {
            return (best, threshold.min(runner_up.saturating_add(runner_up / PATIENCE + 1)));
        }
        let place = self.free_defence(tree, children, best).unwrap_or(best);
        (place, threshold.max(children[place].numbers.proof + 1))
    }

    /// If another thread is working on the `best` defence, the next best that none is.
    fn free_defence(&self, tree: &Tree, children: &[Child], best: usize) -> Option<usize> {
        let is_busy = |child: &Child| match child.choice {
            Choice::Play(point) => {
                Some(self.news(tree, self.board.zobrist_key_after(point)) == Some(News::Busy))
            }
            Choice::Deferred | Choice::Plain => None,
        };
        if is_busy(&children[best]) != Some(true) {
            return None;
        }
        let is_free =
            |child: &Child| child.numbers.proof < INFINITE && is_busy(child) == Some(false);
        (0..children.len())
            .filter(|&place| is_free(&children[place]))
            .min_by_key(|&place| children[place].numbers.proof)
    }

    fn news(&self, tree: &Tree, key: u64) -> Option<News> {
        self.team?.news(tree.breadth, key)
    }

    /// After a stop, a failure means nothing.
    fn tell(&self, tree: &Tree, key: u64, news: Option<News>) {
        if let Some(team) = self.team.filter(|_| !self.is_stopped) {
            team.tell(tree.breadth, key, news);
        }
    }
}

/// The place of the lowest proof number, and the next lowest.
fn most_proving(proofs: impl Iterator<Item = u32>) -> (usize, u32) {
    let (mut best, mut least, mut runner_up) = (0, INFINITE, INFINITE);
    for (place, proof) in proofs.enumerate() {
        runner_up = runner_up.min(proof.max(least));
        if proof < least {
            (best, least) = (place, proof);
        }
    }
    (best, runner_up)
}
