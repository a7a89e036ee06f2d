//! Knightfive's JSON: a saved game, or one position a line.

mod autosave;
mod fields;
mod set;

use board_core::text::{excerpt, fold, normalize};
use board_core::{Size, Square};
use gomoku_rules::{Game, Rule, Stone};
use serde::Serialize;
use serde_json::{Deserializer, Map, Value, json};

use self::fields::{
    Fields, may_state_rule, may_state_side, may_state_size, may_state_stones, parse_colour, text_of,
};
pub use self::set::Set;
use crate::limits::{MAX_MOVES, check_count, check_length};
use crate::{
    Format, GameResult, Outcome, ReadError, ReadOptions, Record, State, Termination, moves, stones,
};

const SCHEMA: u64 = board_core::JSON_SCHEMA as u64;

type Object = Map<String, Value>;

/// A position from one line of a `.jsonl` file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Posed {
    /// The line's `id`, to be repeated in its answer.
    pub id: Option<Value>,
    /// The position, with any moves that led to it.
    pub game: Game,
    /// The result that the position shows, or else the one that the line claims.
    pub result: Option<GameResult>,
    /// The whole record, with its opening rule.
    pub record: Record,
}

/// Reads one position: `black` and `white` or `moves`, and perhaps `size`, `rule` and `to_move`.
pub fn read_position(line: &str, options: &ReadOptions) -> Result<Posed, ReadError> {
    check_length(line.len(), Format::Json)?;
    let line = &normalize(line);
    let object: Object = serde_json::from_str(line).map_err(|error| fault(line, &error))?;
    let record = read_object(&object, options)?;
    let played_on = if record.may_play_on { record.played_on(None)? } else { None };
    let game = played_on.map_or_else(|| record.game(None), |played| Ok(played.last))?;
    let result =
        if record.result.is_some() { record.result_at(None)? } else { GameResult::of(&game) };
    Ok(Posed { id: Fields::new(&object).get("id").cloned(), game, result, record })
}

pub fn read(text: &str, options: &ReadOptions) -> Result<(Record, usize), ReadError> {
    let (mut selected, mut count) = (None, 0);
    for value in Deserializer::from_str(text).into_iter::<Value>() {
        let set = Set::new(value.map_err(|error| fault(text, &error))?);
        if (count..count + set.len()).contains(&options.game) {
            selected = Some(set.read(options.game - count, options)?);
        }
        count += set.len();
    }
    Ok((selected.ok_or_else(|| options.missing_game(count))?, count))
}

/// The positions of `text`, if it is one JSON value that holds several.
pub fn parse_set(text: &str) -> Option<Set> {
    check_length(text.len(), Format::Json).ok()?;
    Some(Set::new(serde_json::from_str(text).ok()?)).filter(|set| set.len() > 1)
}

/// Whether the object in `text` has every field of the object in `other`, with the same value.
pub fn has_fields_of(text: &str, other: &str) -> bool {
    let [Ok(own), Ok(other)] = [text, other].map(serde_json::from_str::<Object>) else {
        return false;
    };
    other.iter().all(|(key, value)| own.get(key) == Some(value))
}

/// Where each game of `text` ends: before the next line that opens an object.
pub fn game_ends(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices("\n{").map(|(at, _)| at).chain([text.len()])
}

fn fault(text: &str, error: &serde_json::Error) -> ReadError {
    if error.is_eof() {
        return ReadError::CutOff(Format::Json);
    }
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    ReadError::Syntax { format: Format::Json, line: error.line(), text: excerpt(rest) }
}

/// The field `name`, if it is there, as `parse` reads its text.
fn parsed<T>(
    fields: &Fields,
    name: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, ReadError> {
    let Some(text) = fields.get(name).map(text_of) else { return Ok(None) };
    parse(&fold(&text)).map(Some).ok_or(ReadError::Value { field: name, text: excerpt(&text) })
}

/// The points of a list or of a move string; none for a pass.
fn points(
    fields: &Fields,
    name: &'static str,
    size: Size,
) -> Result<Vec<Option<Square>>, ReadError> {
    match fields.get(name) {
        None => Ok(Vec::new()),
        Some(Value::String(text)) => moves::points(text, size),
        Some(Value::Array(list)) => {
            check_count(list.len(), MAX_MOVES)?;
            let point = |(number, value): (_, &Value)| match size.parse_square(&text_of(value)) {
                Ok(point) => Ok(Some(point)),
                Err(_) if name == "moves" && value == "pass" => Ok(None),
                Err(cause) => Err(ReadError::Move { number, cause }),
            };
            (1..).zip(list).map(point).collect()
        }
        Some(other) => Err(ReadError::Value { field: name, text: excerpt(&text_of(other)) }),
    }
}

fn read_object(object: &Object, options: &ReadOptions) -> Result<Record, ReadError> {
    let fields = &Fields::new(object);
    if let Some(schema) =
        parsed(fields, "schema", |text| text.parse().ok())?.filter(|&n| n > SCHEMA)
    {
        return Err(ReadError::NewerSchema(schema));
    }
    fields.check_synonyms()?;
    if set::is_tool_puzzle(fields) {
        return set::read_tool_puzzle(fields, options);
    } else if !fields.has_position() {
        return Err(ReadError::NoPosition);
    }
    let mut record = read_stones(fields, options)?;
    let name = |key| fields.get(key).and_then(Value::as_str);
    record.set_players(name("black_name"), name("white_name"));
    record.may_play_on = fields.get("played_on_after").is_some();
    if let Some(Value::Array(words)) = fields.get("opening_steps") {
        let words = Vec::from_iter(words.iter().map(|word| fold(&text_of(word))));
        // Options may give a board that the opening was not played on.
        if record.read_opening(&words).is_none() && options.size.is_none() {
            return Err(ReadError::Value {
                field: "opening_steps",
                text: excerpt(&words.join(" ")),
            });
        }
    }
    if let Some(outcome) = fields.get_text("result").and_then(|name| Outcome::from_name(&name)) {
        let termination = fields.get_text("termination").and_then(|it| Termination::from_name(&it));
        record.restore_result(GameResult { outcome, termination });
    }
    if let Some(session) = object.get("session") {
        autosave::complete_record(&mut record, session);
    }
    Ok(record)
}

/// The position that `fields` state. An unknown key that seems to state another is an error.
fn read_stones(fields: &Fields, options: &ReadOptions) -> Result<Record, ReadError> {
    let size = fields.get("size").filter(|_| options.size.is_none());
    let size = size.map(|size| text_of(size).parse()).transpose()?;
    let rule = if options.rule.is_none() { parsed(fields, "rule", Rule::named)? } else { None };
    let to_move = parsed(fields, "to_move", parse_colour)?;
    let empty = options.empty_record(size, rule)?;
    let (size, rule) = (empty.size(), empty.rule());
    if options.size.is_none() {
        fields.check_absent("size", |key, value| may_state_size(key, value, size))?;
    }
    if options.rule.is_none() {
        fields.check_absent("rule", |key, value| may_state_rule(key, value, rule))?;
    }
    fields.check_absent("black", may_state_stones)?;
    fields.check_no_obstacles()?;

    let mut listed = Vec::new();
    for stone in [Stone::Black, Stone::White] {
        let points = points(fields, stone.name(), size).map_err(ReadError::of_stone)?;
        listed.extend(points.into_iter().flatten().map(|point| (point, stone)));
    }
    let record = stones::record(empty, listed, &points(fields, "moves", size)?, to_move)?;
    let last_turn = record.line(Record::TOP).filter_map(|id| record.node(id).turn).last();
    let to_move = last_turn.map(|turn| turn.stone.opponent()).or(record.node(Record::TOP).to_move);
    fields.check_absent("to_move", |key, it| {
        may_state_side(key, it, to_move.unwrap_or(Stone::Black))
    })?;
    Ok(record)
}

pub fn write(record: &Record, state: State) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        schema: u64,
        #[serde(flatten)]
        state: State,
        #[serde(skip_serializing_if = "Option::is_none")]
        black_name: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        white_name: Option<&'a str>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        opening_steps: Vec<String>,
    }
    let [black_name, white_name] = record.players();
    let opening_steps = record.opening_words();
    let mut file = json!(File { schema: SCHEMA, state, black_name, white_name, opening_steps });
    if let Some(object) = file.as_object_mut().filter(|_| record.is_rule_assumed()) {
        object.retain(|key, _| key != "rule");
    }
    format!("{file}\n")
}
