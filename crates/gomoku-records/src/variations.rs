//! Walking, adding and removing a record's variations.

use board_core::Square;
use gomoku_rules::Stone;

use crate::record::{Node, Turn};
use crate::{NodeId, Record};

impl Record {
    /// The nodes that a move on `point` leads to from any of `nodes`. Variations that begin alike
    /// reach the same position by several nodes.
    pub fn follow_move(&self, nodes: &[NodeId], point: Square) -> Vec<NodeId> {
        let branches = nodes.iter().flat_map(|&node| self.branches(node));
        branches.filter(|branch| branch.2 == point).map(|branch| branch.0).collect()
    }

    /// The moves that follow `node`, the main one first. Passes are stepped over, and branches that
    /// begin with setup stones are left out.
    pub fn branches(&self, node: NodeId) -> Vec<(NodeId, Stone, Square)> {
        let branch = |id| {
            let Turn { stone, point } = self.node(id).turn?;
            Some((id, stone, point?))
        };
        self.followers(node).filter_map(branch).collect()
    }

    /// Like [`Record::child`], but the main line stays as it is, even at its very end.
    pub fn variation(&mut self, parent: NodeId, stone: Stone, point: Square) -> NodeId {
        if self.line(Self::TOP).last() == Some(parent) {
            // An empty first branch ends the main line.
            self.add(parent, None);
        }
        self.child(parent, stone, point)
    }

    /// Removes the move `node` and all that follows it. Cutting the main line drops the result.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.node(node).parent else { return };
        if self.line(Self::TOP).any(|id| id == node) {
            self.result = None;
        }
        self.node_mut(parent).children.retain(|&child| child != node);
        if matches!(self.node(parent).children[..], [only] if self.is_blank(only)) {
            self.node_mut(parent).children.clear();
        }
        let mut waiting = vec![node];
        while let Some(id) = waiting.pop() {
            waiting.extend(std::mem::take(self.node_mut(id)).children);
        }
        self.update_game_node();
    }

    /// Whether the node holds nothing, and nothing follows it.
    pub(crate) fn is_blank(&self, id: NodeId) -> bool {
        *self.node(id) == Node { parent: self.node(id).parent, ..Node::default() }
    }
}
