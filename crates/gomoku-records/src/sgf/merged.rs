//! Game information in an SGF tree. A tree may merge several games that share their first moves;
//! each game's names and result then stand on the node where its own branch begins.

use std::iter::successors;

use super::values::{TERMINATION, escape, unescape};
use crate::record::Node;
use crate::text::clean_line;
use crate::{NodeId, Record, Termination, rule_names};

/// The properties that a [`Record`] holds in fields for its own game, in the order of writing.
pub const GAME_INFO: [&str; 5] = ["RU", "PB", "PW", "RE", TERMINATION];
/// Those that a game takes from the nodes before its own, if it lacks them.
const INHERITED: [&str; 3] = ["RU", "PB", "PW"];
/// Those that mark the first node of a merged game.
pub const GAME_MARKERS: [&str; 3] = ["PB", "PW", "RE"];

impl Record {
    /// The first node of each game in a tree whose game information is still in properties. The
    /// main line's game comes first, and is [`Record::TOP`] if no branch of its own has any.
    pub(crate) fn find_game_nodes(&self) -> Vec<NodeId> {
        let has_any = |id, names: &[&str]| {
            names.iter().any(|name| self.node(id).properties.contains_key(*name))
        };
        let only_child = |&id: &NodeId| self.node(id).children.as_array().map(|&[only]| only);
        let trunk = Vec::from_iter(successors(Some(Self::TOP), only_child));
        // Beside a game that the trunk describes, a result alone only evaluates a variation.
        let has_trunk_game = trunk.iter().any(|&id| has_any(id, &GAME_MARKERS));
        let markers = if has_trunk_game { &GAME_MARKERS[..2] } else { &GAME_MARKERS };
        let fork = trunk[trunk.len() - 1];
        let (mut games, mut pending) = (Vec::new(), vec![fork]);
        while let Some(id) = pending.pop() {
            if id != fork && has_any(id, markers) {
                games.push(id);
            } else {
                pending.extend(self.node(id).children.iter().rev());
            }
        }
        if !self.line(fork).any(|id| games.first() == Some(&id)) {
            games.insert(0, Self::TOP);
        }
        games
    }

    /// A record of the one line through `game_node`, and that node's counterpart in it.
    pub(crate) fn extract_game(&self, game_node: NodeId) -> (Self, NodeId) {
        let mut line = Vec::from_iter(self.ancestors(game_node));
        line.reverse();
        let (mut record, mut last, mut copy) =
            (Self::new(self.board.clone()), Self::TOP, Self::TOP);
        record.may_play_on = self.may_play_on;
        for id in line.into_iter().chain(self.line(game_node)) {
            let Node { setup, turn, to_move, properties, .. } = self.node(id);
            if id != Self::TOP {
                last = record.add(last, *turn);
            }
            let node = record.node_mut(last);
            (node.setup, node.to_move) = (setup.clone(), *to_move);
            let info = GAME_INFO.iter().filter_map(|&name| properties.get_key_value(name));
            node.properties = info.map(|(name, values)| (name.clone(), values.clone())).collect();
            copy = if id == game_node { last } else { copy };
        }
        (record, copy)
    }

    /// Moves the information of the game at `game_node` from properties into the record's fields.
    pub(crate) fn take_game_info(&mut self, game_node: NodeId) {
        let [rule_name, black, white, result, termination] = GAME_INFO.map(|name| {
            let holder =
                self.line(game_node).find(|&id| self.node(id).properties.contains_key(name));
            let Some(holder) = holder else { return self.inherited_value(game_node, name) };
            let properties = &mut self.node_mut(holder).properties;
            let mut values = properties.remove(name)?;
            let value = values.remove(0);
            values.retain(|other| *other != value);
            properties.extend((!values.is_empty()).then(|| (name.to_owned(), values)));
            clean_line(&unescape(&value))
        });
        self.set_players(black.as_deref(), white.as_deref());
        (self.rule_name, self.result) = (rule_name, result);
        self.is_draw_agreed = termination.as_deref() == Some(Termination::Agreement.name());
    }

    /// Turns any remaining game information of an unmerged tree into comments, since a game has one
    /// value of each property.
    pub(crate) fn demote_extra_game_info(&mut self) {
        let own = self.game_info(Self::TOP);
        for id in self.ids() {
            for name in GAME_INFO {
                let values = self.node_mut(id).properties.remove(name).into_iter().flatten();
                for value in values.map(|value| unescape(&value)) {
                    if !own.iter().any(|own| own.0 == name && own.1 == value) {
                        self.add_comment(id, &format!("{name}: {value}"));
                    }
                }
            }
        }
    }

    /// The unescaped properties that describe the record's own game at `game_node`.
    pub(crate) fn game_info(&self, game_node: NodeId) -> Vec<(&'static str, String)> {
        let rule =
            self.rule_name.as_deref().or((!self.is_rule_assumed).then(|| self.rule().name()));
        let [black, white] = self.players();
        let termination = self.claimed_result().and_then(|result| result.termination);
        let agreement =
            termination.filter(|&it| it == Termination::Agreement).map(Termination::name);
        let values = [rule, black, white, self.result.as_deref(), agreement];
        let info =
            GAME_INFO.into_iter().zip(values).filter_map(|(name, it)| Some((name, it?.to_owned())));
        info.filter(|(name, value)| self.inherited_value(game_node, name).as_ref() != Some(value))
            .collect()
    }

    fn inherited_value(&self, game_node: NodeId, name: &str) -> Option<String> {
        let mut ancestors = self.ancestors(game_node).filter(|_| INHERITED.contains(&name));
        clean_line(&unescape(ancestors.find_map(|id| self.node(id).properties.get(name))?.first()?))
    }

    /// After the main line of a merged tree has left its game: returns that game's information to
    /// its node, and takes that of the new main line.
    pub(crate) fn update_game_node(&mut self) {
        let Some(old) = self.game_node.filter(|&old| self.line(Self::TOP).all(|id| id != old))
        else {
            return;
        };
        for (name, value) in self.game_info(old) {
            self.node_mut(old).carry(name, escape(&value));
        }
        let first = Some(self.find_game_nodes()[0]).filter(|&id| id != Self::TOP);
        self.game_node = first.or_else(|| self.line(Self::TOP).last());
        self.take_game_info(self.game_node.unwrap_or(Self::TOP));
        let rule = self.rule();
        self.rule_name.take_if(|name| rule_names::recognise(name).unwrap_or_default() != rule);
    }

    /// Puts the games of a merged tree back in the order of their file, which selecting one changed.
    pub(crate) fn restore_game_order(&mut self) {
        // A line without game information is found again only as the main line.
        let is_game = self.players() != [None, None] || self.result.is_some();
        let Some(game_node) = self.game_node.filter(|_| is_game) else { return };
        for id in Vec::from_iter(self.ancestors(game_node)) {
            self.node_mut(id).children.sort_unstable();
        }
    }
}
