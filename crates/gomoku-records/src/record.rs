//! A game with its variations, as a tree in one flat list.

use std::collections::BTreeMap;
use std::iter::successors;

use board_core::{Size, Square};
use gomoku_rules::{Opening, Position, Rule, Step, Stone};

use crate::text::{clean, clean_line};

/// A node of a [`Record`]. Use it only with the record that gave it, or a clone: in any other it
/// names an unrelated node or none, and then the methods that take it panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

/// A player's move or pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub stone: Stone,
    /// None for a pass.
    pub point: Option<Square>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: Option<NodeId>,
    /// The first continues the line.
    pub children: Vec<NodeId>,
    /// Stones added or cleared before the turn.
    pub setup: Vec<(Square, Option<Stone>)>,
    pub turn: Option<Turn>,
    /// Who moves next, where the record says so.
    pub to_move: Option<Stone>,
    pub milliseconds: u32,
    pub comment: String,
    /// Properties that are only carried along, by name, with their values escaped as in SGF.
    pub properties: BTreeMap<String, Vec<String>>,
}

impl Node {
    pub fn carry(&mut self, name: &str, escaped_value: String) {
        self.properties.entry(name.to_owned()).or_default().push(escaped_value);
    }

    pub fn point(&self) -> Option<Square> {
        self.turn?.point
    }

    pub fn changes_board(&self) -> bool {
        self.point().is_some() || !self.setup.is_empty()
    }
}

/// A game as a file holds it: moves, variations, setup stones, names and comments. The main line
/// takes the first branch at each fork. Its texts hold no control character but line feed and tab.
#[derive(Clone, Debug)]
pub struct Record {
    /// Always empty: it holds the size and the rule.
    pub(crate) board: Position,
    /// Whether neither the input nor the options stated a rule, so that `board` has the default.
    pub(crate) is_rule_assumed: bool,
    /// The record's own name for the rule, such as `Soosyrv-8`.
    pub(crate) rule_name: Option<String>,
    /// The result that the record claims, as SGF spells it.
    pub(crate) result: Option<String>,
    /// Whether a draw in `result` was by agreement, which SGF's `RE` cannot express.
    pub(crate) is_draw_agreed: bool,
    /// Whether the main line may go on after a foul or a five, as it does between people.
    pub(crate) may_play_on: bool,
    /// It may have ceased to fit the main line, which [`Record::opening`] checks.
    pub(crate) opening: Option<(Opening, Vec<Step>)>,
    players: [Option<String>; 2],
    /// In a tree that merges several games, the node where this record's own game begins.
    pub(crate) game_node: Option<NodeId>,
    pub(crate) nodes: Vec<Node>,
}

impl Record {
    pub(crate) fn new(board: Position) -> Self {
        let nodes = vec![Node::default()];
        Self {
            board,
            is_rule_assumed: false,
            rule_name: None,
            result: None,
            is_draw_agreed: false,
            may_play_on: false,
            opening: None,
            players: [None, None],
            game_node: None,
            nodes,
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The rule that the game is played by.
    pub fn rule(&self) -> Rule {
        self.board.rule()
    }

    /// Whether [`Record::rule`] is only the default, since the input stated none. It is then not written.
    pub fn is_rule_assumed(&self) -> bool {
        self.is_rule_assumed
    }

    /// Sets the rule; `None` assumes the default.
    pub(crate) fn set_stated_rule(&mut self, rule: Option<Rule>) {
        self.is_rule_assumed = rule.is_none();
        if rule.unwrap_or_default() != self.rule() {
            self.board = Position::new(self.size(), rule.unwrap_or_default())
                .expect("the size is that of a position");
        }
    }

    /// The names of Black and White.
    pub fn players(&self) -> [Option<&str>; 2] {
        self.players.each_ref().map(Option::as_deref)
    }

    /// Names the players. A blank name is none.
    pub fn set_players(&mut self, black: Option<&str>, white: Option<&str>) {
        self.players = [black, white].map(|name| name.and_then(clean_line));
    }

    /// Dates a record that has no date yet. `date` is `YYYY-MM-DD`.
    pub fn add_date(&mut self, date: &str) {
        let properties = &mut self.node_mut(Self::TOP).properties;
        properties.entry("DT".to_owned()).or_insert_with(|| vec![crate::sgf::escape(date)]);
    }

    /// The node before the first move of [`Record::main_line`].
    pub fn root(&self) -> NodeId {
        let last_setup = self.line(Self::TOP).filter(|&id| !self.node(id).setup.is_empty()).last();
        last_setup.unwrap_or(Self::TOP)
    }

    /// The nodes of the moves of [`Record::game`] in order, and then of any [played on](Record::played_on).
    pub fn main_line(&self) -> Vec<NodeId> {
        self.line(self.root()).filter(|&id| self.node(id).point().is_some()).collect()
    }

    /// The node of this move after `parent`. A new one comes after any others, so it extends the
    /// main line only from that line's very end.
    pub fn child(&mut self, parent: NodeId, stone: Stone, point: Square) -> NodeId {
        self.find_or_add(parent, Turn { stone, point: Some(point) })
    }

    /// The comment on a node.
    pub fn comment(&self, node: NodeId) -> Option<&str> {
        Some(self.node(node).comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// Adds `text` to a node's comment, on a new line.
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let comment = &mut self.node_mut(node).comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push('\n');
        }
        comment.push_str(&clean(text));
    }

    /// The top of the tree. It holds no turn, and neither does a node with setup stones.
    pub(crate) const TOP: NodeId = NodeId(0);

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }

    /// `first`, and the first branch at each fork after it.
    pub(crate) fn line(&self, first: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(first), |&id| self.node(id).children.first().copied())
    }

    /// The nodes before `node`, the nearest first.
    pub(crate) fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).parent, |&id| self.node(id).parent)
    }

    /// The number of the last move up to `node`.
    pub(crate) fn move_number(&self, node: NodeId) -> usize {
        self.ancestors(node).chain([node]).filter(|&id| self.node(id).point().is_some()).count()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    pub(crate) fn add(&mut self, parent: NodeId, turn: Option<Turn>) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node { parent: Some(parent), turn, ..Node::default() });
        self.node_mut(parent).children.push(id);
        id
    }

    /// Adds the next turn of a line whose colours alternate from Black.
    pub(crate) fn add_in_turn(&mut self, parent: NodeId, point: Option<Square>) -> NodeId {
        let stone = self.node(parent).turn.map_or(Stone::Black, |turn| turn.stone.opponent());
        self.add(parent, Some(Turn { stone, point }))
    }

    /// Appends a pass of `first` and a pass of the opponent to the main line.
    pub(crate) fn add_final_passes(&mut self, first: Stone) {
        let mut last = self.line(Self::TOP).last().unwrap_or(Self::TOP);
        for stone in [first, first.opponent()] {
            last = self.add(last, Some(Turn { stone, point: None }));
        }
    }

    /// The nodes after `parent`, main line first, as far as each line's first change to the board.
    pub(crate) fn followers(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = Vec::from_iter(self.node(parent).children.iter().rev().copied());
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            if !self.node(id).changes_board() {
                waiting.extend(self.node(id).children.iter().rev());
            }
            Some(id)
        })
    }

    /// Looks for `turn` after `parent`, also behind nodes that leave the board as it is.
    pub(crate) fn find_or_add(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let found = self.followers(parent).find(|&id| self.node(id).turn == Some(turn));
        found.unwrap_or_else(|| self.add(parent, Some(turn)))
    }
}
