//! From a record to SGF.

use std::collections::BTreeMap;

use gomoku_rules::{PlayError, Stone};

use super::values::{OPENING, PLAYED_ON, escape, point_name, setup_name};
use crate::record::Node;
use crate::{NodeId, Record, ReplayError};

enum Step {
    Text(&'static str),
    Node(NodeId),
}

pub fn write(record: &Record) -> Result<String, ReplayError> {
    let size = record.size();
    let mut text = header(record);
    let mut steps = vec![Step::Text(")\n"), Step::Node(Record::TOP)];
    while let Some(step) = steps.pop() {
        let id = match step {
            Step::Node(id) => id,
            Step::Text(brackets) => {
                text += brackets;
                continue;
            }
        };
        let node = record.node(id);
        if let Some(point) = node.point().filter(|&point| !size.contains(point)) {
            let cause = PlayError::OffBoard(point, size);
            return Err(ReplayError::Illegal { number: record.move_number(id), cause });
        }
        if record.game_node == Some(id) {
            write_game_info(&mut text, record, id);
        }
        write_node(&mut text, node);
        match node.children[..] {
            [only] => steps.extend([Step::Node(only), Step::Text(";")]),
            _ => steps.extend(
                node.children
                    .iter()
                    .rev()
                    .flat_map(|&child| [Step::Text(")"), Step::Node(child), Step::Text("\n(;")]),
            ),
        }
    }
    Ok(text)
}

fn header(record: &Record) -> String {
    let (rows, cols) = (record.size().rows(), record.size().cols());
    let size = if rows == cols { rows.to_string() } else { format!("{cols}:{rows}") };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]");
    if record.game_node.is_none() {
        write_game_info(&mut text, record, Record::TOP);
    }
    text.extend(record.may_play_on.then(|| property(PLAYED_ON, "1")));
    let words = record.opening_words().into_iter().enumerate();
    text.extend(words.map(|(index, word)| property(if index == 0 { OPENING } else { "" }, &word)));
    text
}

fn write_game_info(text: &mut String, record: &Record, game_node: NodeId) {
    text.extend(record.game_info(game_node).iter().map(|(name, value)| property(name, value)));
}

fn write_node(text: &mut String, node: &Node) {
    if let Some(turn) = node.turn {
        *text += &property(initial(turn.stone), &turn.point.map(point_name).unwrap_or_default());
    }
    // Of two changes to one point, the later holds.
    let setup: BTreeMap<_, _> = node.setup.iter().copied().collect();
    for kind in [None, Some(Stone::Black), Some(Stone::White)] {
        let points = setup.iter().filter(|&(_, &stone)| stone == kind);
        for (index, (&point, _)) in points.enumerate() {
            *text += &property(if index == 0 { setup_name(kind) } else { "" }, &point_name(point));
        }
    }
    let to_move = node.to_move.map(|stone| property("PL", initial(stone)));
    text.extend(to_move.as_deref().filter(|_| node.turn.is_none()));
    for (name, values) in &node.properties {
        *text += name;
        text.extend(values.iter().flat_map(|value| ["[", value, "]"]));
    }
    if !node.comment.is_empty() {
        *text += &property("C", &node.comment);
    }
    // `PL` sets up, which a node with a move may not do.
    text.extend(to_move.filter(|_| node.turn.is_some()).map(|property| format!(";{property}")));
}

fn initial(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}

/// A property with one value, escaped.
fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", escape(value))
}
