//! From a tree that is proved to the steps of its proof. Each defence is derived anew and, if the
//! tree has forgotten it, proved anew. A failure here is a stop.

use rustc_hash::FxHashMap;

use super::Solver;
use super::tree::{Choice, ProofNumbers, Tree};
use super::vct::{Breadth, GLIMPSE, Outlook};
use crate::board::{Point, Points};

/// The first step from each position that is written already.
type Written = FxHashMap<u64, usize>;

impl Solver<'_> {
    /// The first step of the win that `tree` holds for the position.
    pub(super) fn write_out(&mut self, tree: &mut Tree) -> Option<usize> {
        let step = self.write_solution(tree, &mut Written::default());
        self.is_stopped |= step.is_none();
        step
    }

    fn write_win(&mut self, tree: &mut Tree, written: &mut Written) -> Option<usize> {
        let key = self.board.zobrist_key();
        if let Some(&step) = written.get(&key) {
            return Some(step);
        }
        let step =
            self.shortest_threat(Breadth::Usual).or_else(|| self.write_solution(tree, written))?;
        written.insert(key, step);
        Some(step)
    }

    fn write_solution(&mut self, tree: &mut Tree, written: &mut Written) -> Option<usize> {
        self.dfpn(tree, ProofNumbers::UNBOUNDED, u64::MAX);
        let Choice::Play(point) = tree.get(self.board.zobrist_key())?.solution()? else {
            return self.win_by_fours(GLIMPSE, u64::MAX);
        };
        self.play(point);
        let step = self.write_defences(point, tree, written);
        self.board.undo();
        step
    }

    fn write_defences(
        &mut self,
        attack: Point,
        tree: &mut Tree,
        written: &mut Written,
    ) -> Option<usize> {
        let mut moves = Points::new();
        let Outlook::Threatened(threat) = self.list_defences(&mut moves, tree.breadth) else {
            return None;
        };
        self.add_delays(&mut moves);
        let answer = |reply: Point| {
            self.play(reply);
            let next = self.write_win(tree, written);
            self.board.undo();
            Some((reply, next?))
        };
        let replies = moves.into_iter().map(answer).collect::<Option<_>>()?;
        Some(self.steps.add(attack, replies, threat))
    }
}
