//! What a record says about a position: its comments and the marks on its points.

use std::collections::BTreeMap;
use std::iter::successors;

use board_core::Square;

use crate::sgf::{label_value, point_name, points, unescape};
use crate::text::clean;
use crate::{NodeId, Record};

/// What can be drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// SGF's `TR`.
    Triangle,
    /// SGF's `SQ`.
    Square,
    /// SGF's `CR`.
    Circle,
    /// SGF's `MA`.
    Cross,
    /// A short text, SGF's `LB`.
    Label(String),
}

const SHAPES: [(&str, Mark); 4] =
    [("TR", Mark::Triangle), ("SQ", Mark::Square), ("CR", Mark::Circle), ("MA", Mark::Cross)];
const LABEL: &str = "LB";

impl Record {
    /// All the comments on the position after `node`, each on lines of its own.
    pub fn position_comment(&self, node: NodeId) -> String {
        let comments = self.nodes_of_position(node).into_iter().filter_map(|id| self.comment(id));
        Vec::from_iter(comments).join("\n")
    }

    /// Replaces all the comments on the position after `node` with `text`.
    pub fn set_position_comment(&mut self, node: NodeId, text: &str) {
        for id in self.nodes_of_position(node) {
            self.node_mut(id).comment.clear();
        }
        self.node_mut(node).comment = clean(text);
    }

    /// The marks on the position after `node`. A label hides a shape on the same point.
    pub fn marks(&self, node: NodeId) -> BTreeMap<Square, Mark> {
        let mut marks = BTreeMap::new();
        for id in self.nodes_of_position(node) {
            let values = |name| self.node(id).properties.get(name).into_iter().flatten();
            for (name, shape) in SHAPES {
                let marked = values(name).flat_map(|value| points(value).into_iter().flatten());
                marks.extend(marked.map(|point| (point, shape.clone())));
            }
            marks.extend(values(LABEL).filter_map(|value| {
                let (point, text) = value.split_once(':')?;
                Some((points(point)?.next()?, Mark::Label(unescape(text))))
            }));
        }
        marks
    }

    /// The marks on the first position, and on the position after each of `moves`. Positions that
    /// the record lacks have none.
    pub fn marks_along(&self, moves: &[Square]) -> Vec<BTreeMap<Square, Mark>> {
        let marks_of = |nodes: &[NodeId]| nodes.iter().flat_map(|&node| self.marks(node)).collect();
        let mut nodes = vec![self.root()];
        let mut marks = vec![marks_of(&nodes)];
        for &point in moves {
            nodes = self.follow_move(&nodes, point);
            marks.push(marks_of(&nodes));
        }
        marks
    }

    /// Replaces the marks on `point`. A point off the board takes none.
    pub fn set_mark(&mut self, node: NodeId, point: Square, mark: Option<Mark>) {
        if !self.size().contains(point) {
            return;
        }
        let name = point_name(point);
        for id in self.nodes_of_position(node) {
            self.node_mut(id).properties.retain(|property, values| {
                if property == LABEL {
                    values.retain(|value| !value.starts_with(&name));
                } else if SHAPES.iter().any(|shape| shape.0 == property) {
                    *values = values.drain(..).flat_map(|value| without(value, point)).collect();
                }
                !values.is_empty()
            });
        }
        if let Some(Mark::Label(text)) = &mark {
            self.node_mut(node).carry(LABEL, label_value(point, text));
        } else if let Some(shape) = SHAPES.iter().find(|shape| Some(&shape.1) == mark.as_ref()) {
            self.node_mut(node).carry(shape.0, name);
        }
    }

    /// `node`, and the nodes straight after it that leave the board as it is. The top of the tree
    /// counts as part of the first position.
    fn nodes_of_position(&self, node: NodeId) -> Vec<NodeId> {
        let next = |&id: &NodeId| match self.node(id).children[..] {
            [only] if !self.node(only).changes_board() => Some(only),
            _ => None,
        };
        let top = (node != Self::TOP && node == self.root()).then_some(Self::TOP);
        top.into_iter().chain(successors(Some(node), next)).collect()
    }
}

/// The values that name the points of `value`, which may be a rectangle, but for `point`.
fn without(value: String, point: Square) -> Vec<String> {
    match points(&value).filter(|named| named.clone().any(|other| other == point)) {
        Some(named) => named.filter(|&other| other != point).map(point_name).collect(),
        None => vec![value],
    }
}
