//! Unknown JSON keys that describe the board, such as `board_size` or `hole`. Ignoring one would
//! silently substitute another board.

use board_core::Size;
use board_core::text::excerpt;
use heck::ToSnakeCase;
use serde_json::Value;

/// Words that qualify a key without changing its meaning, as in `num_rows`.
const QUALIFIERS: [&str; 11] =
    ["board", "grid", "num", "number", "of", "count", "list", "squares", "cells", "fields", "move"];
/// Each known key, and the other names by which people write it.
const SYNONYMS: [(Field, &[&str]); 3] = [
    (
        Field::Size,
        &[
            "rows",
            "cols",
            "columns",
            "width",
            "height",
            "size",
            "side",
            "dimensions",
            "dims",
            "shape",
        ],
    ),
    (Field::Holes, &["holes", "blocked", "obstacles", "removed"]),
    (Field::Leaper, &["leaper", "piece"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Size,
    Holes,
    Leaper,
}

/// A key that is not part of the format, but seems to describe the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the key \"{key}\" is unknown, and would change the board; use {}", self.expected_keys())]
pub struct UnknownKey {
    /// The key, shortened and without control characters.
    pub key: String,
    field: Field,
}

impl UnknownKey {
    /// Classifies `key`, which the caller does not know. `None` means that it can be ignored.
    pub(crate) fn classify(key: &str) -> Option<Self> {
        let snake_case = key.to_snake_case();
        let stem =
            String::from_iter(snake_case.split('_').filter(|word| !QUALIFIERS.contains(word)));
        let matches = |name: &&str| {
            let is_misspelt =
                |name: &str| stem.starts_with(&name[..1]) && strsim::osa_distance(&stem, name) == 1;
            let without_prefix = stem.trim_prefix("board").trim_prefix("n");
            [*name, name.trim_suffix('s')].contains(&without_prefix) || is_misspelt(name)
        };
        let field = match SYNONYMS.iter().find(|(_, names)| names.iter().any(matches)) {
            Some(&(field, _)) => field,
            None if stem == "n" => Field::Size,
            None => return None,
        };
        Some(Self { key: excerpt(key), field })
    }

    /// The keys of the format that it should be replaced with.
    pub fn expected_keys(&self) -> &'static str {
        match self.field {
            Field::Size => "\"rows\", \"cols\"",
            Field::Holes => "\"holes\"",
            Field::Leaper => "\"leaper\"",
        }
    }

    /// Whether this key's `value` contradicts `board`, which was read without it.
    pub(crate) fn contradicts(&self, value: &Value, board: &BoardSummary) -> bool {
        let text = value.to_string();
        let mut numbers =
            text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u64>().ok());
        match self.field {
            Field::Size => board.size.is_some_and(|size| {
                let expected = [
                    size.rows().into(),
                    size.cols().into(),
                    size.area(),
                    size.area().saturating_sub(board.hole_count),
                ];
                numbers.any(|number| !expected.contains(&number))
            }),
            Field::Holes if value.is_number() => numbers.next() != Some(board.hole_count),
            Field::Holes => board.hole_count == 0 && numbers.next().is_some(),
            Field::Leaper if board.has_leaper || value.is_null() => false,
            Field::Leaper => {
                let numbers: Vec<_> = numbers.collect();
                !matches!(numbers[..], [1, 2] | [2, 1]) && !text.eq_ignore_ascii_case("\"knight\"")
            }
        }
    }
}

/// What the known keys and the squares of a JSON object say about its board.
pub(crate) struct BoardSummary {
    pub size: Option<Size>,
    pub hole_count: u64,
    /// Whether the leaper is given explicitly.
    pub has_leaper: bool,
}
