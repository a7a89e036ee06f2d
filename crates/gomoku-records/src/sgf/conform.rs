//! Holding the properties that are only carried along to FF[4], so that what is written is valid.
//! Whatever cannot stay a property becomes a line of its node's comment.

use std::collections::HashSet;

use board_core::Size;
use board_core::text::fold;
use gomoku_rules::Stone;

use super::values::{label_value, point, unescape};
use crate::result::result_text;
use crate::{NodeId, Record, moves};

/// Properties of the whole game. They move to the root, unless the tree merges several games.
const OF_THE_GAME: &[&str] = &[
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PC", "RO", "SO", "ST",
    "TM", "US", "WR", "WT",
];
const OF_A_MOVE: &[&str] = &["BL", "BM", "DO", "IT", "KO", "MN", "OB", "OW", "TE", "WL"];
const MARKS: &[&str] = &["CR", "MA", "SL", "SQ", "TR"];
const LISTS: &[&str] = &["AR", "DD", "LB", "LN", "TB", "TW", "VW"];
/// A node has one of each group at most.
const JUDGEMENTS: [&[&str]; 2] = [&["DM", "GB", "GW", "UC"], &["BM", "DO", "IT", "TE"]];
const OTHER_SINGLES: &[&str] = &["FG", "HO", "N", "PM", "V"];

pub fn conform(record: &mut Record) {
    if let Some(claim) = record.result.take() {
        record.result = result(&claim);
        if record.result.is_none() {
            record.add_comment(Record::TOP, &format!("RE: {claim}"));
        }
    }
    for id in record.ids() {
        if record.node(id).properties.is_empty() {
            continue;
        }
        let mut taken = HashSet::new();
        for (name, values) in std::mem::take(&mut record.node_mut(id).properties) {
            for value in values {
                if !keep(record, id, &name, &value, &mut taken) {
                    record.add_comment(id, &format!("{name}: {}", unescape(&value)));
                }
            }
        }
    }
}

/// Puts a value where it belongs, if it is valid there. `taken` has the points of the node's lists.
fn keep(
    record: &mut Record,
    id: NodeId,
    name: &str,
    value: &str,
    taken: &mut HashSet<(String, String)>,
) -> bool {
    let is_in = |group: &[&str]| group.contains(&name);
    let Some(value) = valid_value(name, value, record.size()) else { return false };
    let belongs_to_root = is_in(OF_THE_GAME) && record.game_node.is_none();
    let node = record.node_mut(if belongs_to_root { Record::TOP } else { id });
    let has = |name: &str| node.properties.contains_key(name);
    let is_single = [OF_THE_GAME, OF_A_MOVE, JUDGEMENTS[0], OTHER_SINGLES].into_iter().any(is_in);
    let has_rival = |group: &&[&str]| is_in(group) && group.iter().any(|rival| has(rival));
    let list = if is_in(MARKS) { MARKS[0] } else { name };
    let place = if name == "LB" { &value[..2] } else { &value };
    let has_valid_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase());
    let clashes = is_single && has(name) || JUDGEMENTS.iter().any(has_rival);
    let has_its_move = node.turn.is_some() || !is_in(OF_A_MOVE);
    let is_list = is_in(MARKS) || is_in(LISTS);
    let fits = has_valid_name
        && has_its_move
        && !clashes
        && (!is_list || taken.insert((list.to_owned(), place.to_owned())));
    if fits {
        node.carry(name, value);
    }
    fits
}

/// `value` as FF[4] spells it for this property, if it can be.
fn valid_value(name: &str, value: &str, size: Size) -> Option<String> {
    let plain = || fold(value);
    let is_point = |text: &str| text.len() == 2 && point(text).is_some_and(|at| size.contains(at));
    let is_pair = |text: &str| {
        text.split_once(':').is_some_and(|(a, b)| a != b && is_point(a) && is_point(b))
    };
    let spelt = |is_valid: &dyn Fn(&str) -> bool| Some(plain()).filter(|text| is_valid(text));
    match name {
        "DD" | "VW" | "TB" | "TW" if value.is_empty() => Some(String::new()),
        "CR" | "MA" | "SL" | "SQ" | "TR" | "DD" | "VW" | "TB" | "TW" => {
            spelt(&|text| is_point(text) || is_pair(text))
        }
        "AR" | "LN" => spelt(&is_pair),
        "LB" => {
            let (at, label) = value.split_once(':')?;
            Some(label_value(point(at).filter(|&at| size.contains(at))?, &unescape(label)))
        }
        "HA" | "MN" | "OB" | "OW" | "PM" => spelt(&|text| text.parse::<i32>().is_ok()),
        "ST" => spelt(&|text| matches!(text, "0" | "1" | "2" | "3")),
        "BL" | "WL" | "KM" | "TM" | "V" => spelt(&is_real),
        "BM" | "TE" | "DM" | "GB" | "GW" | "HO" | "UC" if value.is_empty() => Some("1".to_owned()),
        "BM" | "TE" | "DM" | "GB" | "GW" | "HO" | "UC" => spelt(&|text| matches!(text, "1" | "2")),
        "DO" | "IT" | "KO" => Some(String::new()),
        "FG" => {
            let has_flags = value.split_once(':').is_some_and(|(flags, _)| is_digits(flags));
            (value.is_empty() || has_flags).then(|| value.to_owned())
        }
        "DT" => Some(plain().replace(['.', '/'], "-")).filter(|dates| are_dates(dates)),
        _ => Some(value.to_owned()),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_real(text: &str) -> bool {
    text.strip_prefix(['+', '-']).unwrap_or(text).splitn(2, '.').all(is_digits)
}

/// `YYYY-MM-DD`, or the start of it, and perhaps further days after commas.
fn are_dates(text: &str) -> bool {
    let mut parts = text.split(['-', ',']);
    parts.next().is_some_and(|year| year.len() == 4 && is_digits(year))
        && parts.all(|part| matches!(part.len(), 2 | 4) && is_digits(part))
}

/// The result that `claim` states, as FF[4] spells it.
fn result(claim: &str) -> Option<String> {
    let plain = fold(claim);
    if let Some((winner @ ("b" | "w"), how)) = plain.split_once('+') {
        let ways = ["", "R", "Resign", "T", "Time", "F", "Forfeit"];
        let way = ways.into_iter().find(|way| way.eq_ignore_ascii_case(how));
        return Some(format!("{}+{}", winner.to_uppercase(), way.or(is_real(how).then_some(how))?));
    }
    let winner = match plain.as_str() {
        "?" => return Some(plain),
        "void" => return Some("Void".to_owned()),
        "0" | "draw" | "和" | "和棋" => None,
        "b" | "black" | "black wins" | "黑胜" => Some(Stone::Black),
        "w" | "white" | "white wins" | "白胜" => Some(Stone::White),
        score => moves::score(score)?,
    };
    Some(result_text(winner).to_owned())
}
