//! The keys of a JSON position: their other spellings, and the unknown ones that must not be ignored.

use board_core::Size;
use board_core::text::{excerpt, fold};
use gomoku_rules::{Rule, Stone};
use serde_json::Value;

use super::Object;
use crate::{ReadError, rule_names};

/// Each field with the [normalized](normalize_key) keys that mean the same.
const SYNONYMS: [(&str, &[&str]); 6] = [
    ("size", &["boardsize", "gridsize"]),
    ("rule", &["rules", "ruleset", "gamerule", "gamerules"]),
    ("to_move", &["toplay", "sidetomove", "playertomove", "nextplayer", "currentplayer", "turn"]),
    ("moves", &["movelist", "movehistory"]),
    ("black", &["blackstones"]),
    ("white", &["whitestones"]),
];

/// `key` in lower case and without separators, so that `toMove` equals `to_move`.
fn normalize_key(key: &str) -> String {
    fold(key).replace(|c: char| !c.is_alphanumeric(), "")
}

/// A string without its quotes, or any other value as JSON.
pub fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub fn parse_colour(text: &str) -> Option<Stone> {
    match text {
        "black" | "b" => Some(Stone::Black),
        "white" | "w" => Some(Stone::White),
        _ => None,
    }
}

/// The fields of an object that are not null.
pub struct Fields<'a>(Vec<Field<'a>>);

struct Field<'a> {
    key: &'a str,
    /// The normalized key, with a synonym replaced by the standard one.
    name: String,
    value: &'a Value,
}

impl<'a> Fields<'a> {
    pub fn new(object: &'a Object) -> Self {
        let fields = object.iter().filter(|(_, value)| !value.is_null()).map(|(key, value)| {
            let name = normalize_key(key);
            let is_move_number = name == "turn" && value.is_number();
            let standard =
                SYNONYMS.iter().find(|it| it.1.contains(&name.as_str()) && !is_move_number);
            Field { key, name: standard.map_or(name, |it| normalize_key(it.0)), value }
        });
        Self(fields.collect())
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Field<'a>> {
        let name = normalize_key(name);
        self.0.iter().filter(move |field| field.name == name)
    }

    /// The value of the field `name`, in any spelling.
    pub fn get(&self, name: &str) -> Option<&'a Value> {
        self.named(name).next().map(|field| field.value)
    }

    /// The folded text of the field `name`.
    pub fn get_text(&self, name: &str) -> Option<String> {
        self.get(name).map(|value| fold(&text_of(value)))
    }

    pub fn has_position(&self) -> bool {
        ["moves", "black", "white"].iter().any(|name| self.get(name).is_some())
    }

    /// Refuses two spellings of one field that have different values.
    pub fn check_synonyms(&self) -> Result<(), ReadError> {
        for (name, _) in SYNONYMS {
            let mut fields = self.named(name);
            let Some(first) = fields.next() else { continue };
            let first_text = fold(&text_of(first.value));
            if let Some(other) = fields.find(|other| fold(&text_of(other.value)) != first_text) {
                return Err(ReadError::ConflictingFields(excerpt(first.key), excerpt(other.key)));
            }
        }
        Ok(())
    }

    /// Refuses a key that looks like points on which nobody may play, which no rule here has.
    pub fn check_no_obstacles(&self) -> Result<(), ReadError> {
        let is_obstacles = |field: &&Field| {
            contains_any(&field.name, &["blocked", "obstacle", "holes", "walls"])
                && has_points(field.value)
        };
        self.0
            .iter()
            .find(is_obstacles)
            .map_or(Ok(()), |field| Err(ReadError::Obstacles(excerpt(field.key))))
    }

    /// If the field `name` is absent, refuses any key, at any depth of nested objects, for which
    /// `may_state(normalized key, value)` holds.
    pub fn check_absent(
        &self,
        name: &'static str,
        may_state: impl Fn(&str, &Value) -> bool,
    ) -> Result<(), ReadError> {
        if self.get(name).is_some() {
            return Ok(());
        }
        let mut pending = Vec::from_iter(self.0.iter().map(|field| (field.key, field.value)));
        while let Some((key, value)) = pending.pop() {
            if !value.is_null() && may_state(&normalize_key(key), value) {
                return Err(ReadError::UnknownField { key: excerpt(key), field: name });
            }
            let nested = value.as_object().into_iter().flatten();
            pending.extend(nested.map(|(key, value)| (key.as_str(), value)));
        }
        Ok(())
    }
}

fn contains_any(key: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| key.contains(part))
}

/// Whether a field looks like a board size other than `size`.
pub fn may_state_size(key: &str, value: &Value, size: Size) -> bool {
    let is_size_key = matches!(key, "n" | "board" | "grid" | "dim")
        || contains_any(key, &["size", "width", "height", "rows", "cols", "columns", "dimension"]);
    let is_other_board = |value: &Value| {
        let stated = text_of(value).parse::<Size>().ok().filter(|&stated| stated != size);
        stated.is_some_and(|stated| gomoku_rules::Position::new(stated, Rule::default()).is_ok())
    };
    is_size_key
        && value
            .as_array()
            .map_or_else(|| is_other_board(value), |it| it.iter().any(is_other_board))
}

/// Whether a field looks like a rule other than `rule`.
pub fn may_state_rule(key: &str, value: &Value, rule: Rule) -> bool {
    let stated = || rule_names::find_in_title(&fold(value.as_str()?));
    if contains_any(key, &["rule", "variant"]) && !key.contains("opening") {
        stated() != Some(rule)
    } else if contains_any(key, &["mode", "game", "type", "league"]) {
        stated().is_some_and(|stated| stated != rule)
    } else {
        contains_any(key, &["renju", "caro", "forbid", "foul", "overline", "exact"])
            && *value == true
    }
}

/// Whether a field looks like a side to move other than `to_move`.
pub fn may_state_side(key: &str, value: &Value, to_move: Stone) -> bool {
    let parts = ["move", "turn", "play", "side", "colo", "next", "first", "start", "attack"];
    let is_side_key = contains_any(key, &parts) && !contains_any(key, &["last", "win", "name"]);
    let is_bare_key =
        matches!(key, "turn" | "side" | "player" | "color" | "colour" | "next" | "first");
    match value {
        Value::String(text) if is_side_key => match fold(text).as_str() {
            "x" | "o" | "1" | "2" | "黑" | "白" => true,
            text => parse_colour(text).is_some_and(|stone| stone != to_move),
        },
        Value::Number(number) => {
            is_bare_key && number.as_i64().is_some_and(|it| (-1..=2).contains(&it))
        }
        Value::Bool(_) => is_side_key && contains_any(key, &["black", "white"]),
        _ => false,
    }
}

/// Whether a field looks like stones that are on the board besides the moves.
pub fn may_state_stones(key: &str, value: &Value) -> bool {
    let is_stones_key = matches!(key, "board" | "grid" | "cells" | "position" | "opening")
        || contains_any(key, &["stones", "setup", "initial", "handicap"]);
    is_stones_key && has_points(value)
}

fn has_points(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| !item.is_number()) || items.len() > 2,
        Value::Object(object) => Fields::new(object).has_position(),
        // A single point could be the code of a named opening.
        Value::String(text) => text.len() > 3 && crate::moves::is_only_points(&fold(text)),
        _ => false,
    }
}
