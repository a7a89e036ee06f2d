//! The children of a new node. Moves that are seldom needed wait behind one that stands for them all.

use super::Solver;
use super::guess;
use super::tree::{Child, Choice, Node, Tree};
use super::vct::Outlook;
use crate::board::Points;

impl Solver<'_> {
    pub(super) fn expand(&mut self, tree: &Tree) -> Node {
        let kept = self.steps.len();
        let mut node =
            if self.is_attacking() { self.attack_node(tree) } else { self.defence_node(tree) };
        self.steps.truncate(kept);
        // Another order of the same moves may have been searched already.
        for child in &mut node.children {
            if let Choice::Play(point) = child.choice
                && let Some(known) = tree.get(self.board.zobrist_key_after(point))
            {
                child.numbers = known.numbers().for_opponent();
            }
        }
        node
    }

    fn attack_node(&mut self, tree: &Tree) -> Node {
        if self.wins_by_a_glimpse() {
            return Node::settled(Some(Choice::Plain));
        }
        if self.moves_left().is_some_and(|left| left <= 1) {
            return Node::settled(None);
        }
        if !self.board.faces_four()
            && let Some((point, likeness)) = self.killers.attack(self.trail)
            && self.board.is_empty(point)
            && self.board.is_legal(point)
        {
            let [killer, others] = guess::killer(likeness);
            return Node::new([Child::playing(point, killer), Child::deferred(others)]);
        }
        let mut moves = Points::new();
        self.list_attacks(&mut moves, tree.breadth);
        Node::new(self.guess_attacks(&moves))
    }

    fn defence_node(&mut self, tree: &Tree) -> Node {
        let mut moves = Points::new();
        if self.list_defences(&mut moves, tree.breadth) == Outlook::Safe {
            return Node::settled(Some(Choice::Plain));
        }
        let (mut children, listed) = (self.guess_defences(&moves), moves.len());
        self.add_delays(&mut moves);
        children.extend(guess::delays(moves.len() - listed).map(Child::deferred));
        Node::new(children)
    }

    /// The `children`, with the deferred moves in place of the one that stood for them.
    pub(super) fn with_deferred_moves(&mut self, tree: &Tree, children: &[Child]) -> Box<[Child]> {
        let mut moves = Points::new();
        let more = if self.is_attacking() {
            self.list_attacks(&mut moves, tree.breadth);
            self.guess_attacks(&moves)
        } else {
            self.add_delays(&mut moves);
            moves.iter().map(|&point| Child::playing(point, guess::DELAY)).collect()
        };
        let listed = children.iter().filter(|child| child.choice != Choice::Deferred);
        let is_new = |new: &&Child| children.iter().all(|old| old.choice != new.choice);
        listed.chain(more.iter().filter(is_new)).copied().collect()
    }
}
