//! The search for a win by threats as a whole: its two trees, and its threads.

use std::thread;

use super::team::Team;
use super::tree::{Child, Node, ProofNumbers, Tree};
use super::vct::Breadth;
use super::{Solver, Verdict};
use crate::board::Point;

/// The nodes of the first turn that the usual threats get. Each turn is twice the last.
const FIRST_TURN: u64 = 100_000;
/// All threats get one node for so many of the usual ones, while both are open.
const TURN_RATIO: u64 = 6;

/// The trees that are still open, the usual threats' first.
type Trees = Vec<Tree>;

impl Solver<'_> {
    /// With a `first` move, it tries no other. Helpers join after the first turn, so that an easy
    /// position gets the same proof on any number of threads.
    pub(super) fn any_threats(&mut self, first: Option<Point>) -> Verdict {
        let mut trees = self.plant(first);
        if let Some(verdict) = self.take_turn(&mut trees, FIRST_TURN) {
            return verdict;
        }
        if self.memory.threads == 1 {
            return self.take_turns(trees);
        }
        let team = Team::new(self.memory.team_bytes);
        trees.iter().for_each(|tree| tree.tell_settled(&team));
        thread::scope(|scope| {
            let start = |_| {
                let mut helper = self.member_of(&team);
                let trees = helper.plant(first);
                thread::Builder::new().spawn_scoped(scope, move || helper.take_turns(trees)).ok()
            };
            let helpers: Vec<_> = (1..self.memory.threads).map_while(start).collect();
            let own = self.member_of(&team).take_turns(trees);
            let theirs =
                helpers.into_iter().map(|helper| helper.join().expect("a helper panicked"));
            theirs.fold(own, |best, other| if best == Verdict::GaveUp { other } else { best })
        })
    }

    fn plant(&self, first: Option<Point>) -> Trees {
        let plant = |breadth| {
            let mut tree = Tree::new(breadth, self.memory.tree_bytes);
            if let Some(first) = first {
                let only = Child::playing(first, ProofNumbers::new(1, 1));
                tree.put(self.board.zobrist_key(), Node::new([only]));
            }
            tree
        };
        [Breadth::Usual, Breadth::Whole].map(plant).into()
    }

    fn take_turns(&mut self, mut trees: Trees) -> Verdict {
        let mut nodes = FIRST_TURN;
        loop {
            nodes = nodes.saturating_mul(2);
            if let Some(verdict) = self.take_turn(&mut trees, nodes) {
                self.team.inspect(|team| team.finish());
                return verdict;
            }
        }
    }

    /// A turn for each tree. It gives the verdict, once there is one.
    fn take_turn(&mut self, trees: &mut Trees, nodes: u64) -> Option<Verdict> {
        for (tree, nodes) in trees.iter_mut().zip([nodes, nodes / TURN_RATIO]) {
            let numbers =
                self.dfpn(tree, ProofNumbers::UNBOUNDED, self.nodes.saturating_add(nodes));
            if numbers.proof == 0 {
                let first = self.write_out(tree);
                return Some(self.verdict(first));
            }
            if self.is_stopped || numbers.disproof == 0 && tree.breadth == Breadth::Whole {
                return Some(self.verdict(None));
            }
            if numbers.disproof == 0 {
                trees.remove(0);
                break;
            }
        }
        None
    }
}
