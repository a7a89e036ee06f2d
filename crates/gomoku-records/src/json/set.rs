//! JSON that holds many positions: an array of objects, or an object with one such array.

use board_core::text::excerpt;
use gomoku_rules::{Position, Rule, Stone};
use serde_json::Value;

use super::Object;
use super::fields::{Fields, text_of};
use crate::moves::{points, with_free_stones};
use crate::record::Turn;
use crate::{ReadError, ReadOptions, Record};

/// Limits on what the positions of a set inherit, which is copied for each of them.
const MAX_INHERITED_FIELDS: usize = 32;
const MAX_INHERITED_BYTES: usize = 64;

/// The positions of one JSON value, and the fields that they share.
pub struct Set {
    entries: Vec<Value>,
    defaults: Object,
}

impl Set {
    /// The positions in `value`. An object that is no set is the only position.
    pub fn new(value: Value) -> Self {
        let mut object = match value {
            Value::Array(entries) => return Self { entries, defaults: Object::new() },
            Value::Object(object) if !Fields::new(&object).has_position() => object,
            other => return Self { entries: vec![other], defaults: Object::new() },
        };
        let is_list = |value: &&mut Value| value[0].is_object();
        let [Value::Array(entries)] =
            &mut object.values_mut().filter(is_list).collect::<Vec<_>>()[..]
        else {
            return Self { entries: vec![object.into()], defaults: Object::new() };
        };
        let entries = std::mem::take(entries);
        // Settings stand beside the list, or in an object such as `defaultSettings`.
        let nested = object.values().filter_map(Value::as_object).flatten();
        let defaults = nested.chain(&object).filter(|(key, value)| {
            !value.is_object() && key.len() + text_of(value).len() <= MAX_INHERITED_BYTES
        });
        let defaults =
            defaults.take(MAX_INHERITED_FIELDS).map(|(key, it)| (key.clone(), it.clone()));
        Self { entries, defaults: defaults.collect() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The position at `index`, which is less than [`Set::len`].
    pub fn read(&self, index: usize, options: &ReadOptions) -> Result<Record, ReadError> {
        let entry = self.entries[index].as_object().ok_or(ReadError::NoPosition)?;
        if self.defaults.is_empty() {
            return super::read_object(entry, options);
        }
        let mut object = self.defaults.clone();
        object.extend(entry.clone());
        super::read_object(&object, options)
    }
}

/// Whether `fields` are a puzzle of Renju Tool, which numbers its sides and rules.
pub fn is_tool_puzzle(fields: &Fields) -> bool {
    let has_move_strings =
        ["stones", "black"].iter().any(|name| fields.get(name).is_some_and(Value::is_string));
    has_move_strings
        && fields.get("side").is_some_and(Value::is_number)
        && fields.get("moves").is_none()
}

pub fn read_tool_puzzle(fields: &Fields, options: &ReadOptions) -> Result<Record, ReadError> {
    fn pick<T>(
        fields: &Fields,
        field: &'static str,
        [first, second]: [T; 2],
    ) -> Result<Option<T>, ReadError> {
        match fields.get_text(field).as_deref() {
            None => Ok(None),
            Some("1") => Ok(Some(first)),
            Some("2") => Ok(Some(second)),
            Some(text) => Err(ReadError::Value { field, text: excerpt(text) }),
        }
    }
    let side = pick(fields, "side", [Stone::Black, Stone::White])?.unwrap_or(Stone::Black);
    let rule = pick(fields, "rule", [Rule::Freestyle, Rule::Renju])?;
    let size = fields.get_text("size").map(|size| size.parse()).transpose()?;
    let lists = ["stones", "black", "white"].map(|name| fields.get_text(name).unwrap_or_default());
    // Its top row is 15 at any size.
    let named_on = Position::DEFAULT_SIZE;
    let move_count = points(&lists[0], named_on)?.len();
    let first = if move_count == 0 { side } else { Stone::Black };
    let record = options.empty_record(size, rule)?;
    let mut record =
        with_free_stones(record, named_on, lists.each_ref().map(String::as_str), first)?;
    if let Some(&last) = record.main_line().last()
        && record.node(last).turn.is_some_and(|turn| turn.stone == side)
    {
        record.add(last, Some(Turn { stone: side.opponent(), point: None }));
    }
    Ok(record)
}
