//! Knightfive's own links, which hold a position with its rule:
//! `#/game?rule=renju&size=15&black=a1&white=b2c3&turn=white&moves=h8i9`.

use board_core::text::excerpt;
use gomoku_rules::{Game, Rule, Step, Stone};

use crate::moves::with_free_stones;
use crate::{ReadError, ReadOptions, Record};

/// What a link's fragment starts with.
pub const PREFIX: &str = "/game?";

/// The part of a link after its `?`.
pub fn link_query(game: &Game) -> String {
    let start = game.start();
    let size = start.size();
    let stones = |stone| start.stones(stone).map(|point| size.square_name(point)).collect();
    let turns = Step::all_of(game).into_iter();
    let turns = turns.filter(|step| matches!(step, Step::Play(_) | Step::Pass));
    let is_square = size.rows() == size.cols();
    let parts: [(&str, String); 6] = [
        ("rule", start.rule().name().to_owned()),
        ("size", if is_square { size.rows().to_string() } else { size.to_string() }),
        ("black", stones(Stone::Black)),
        ("white", stones(Stone::White)),
        ("turn", if start.to_move() == Stone::White { "white" } else { "" }.to_owned()),
        ("moves", turns.map(|step| step.name(size)).collect()),
    ];
    let given = parts.into_iter().filter(|(_, value)| !value.is_empty());
    Vec::from_iter(given.map(|(key, value)| format!("{key}={value}"))).join("&")
}

/// The reverse of [`link_query`]. What is left out is as on the usual empty board.
pub fn read_link_query(query: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let part = |key: &str| {
        let value = query.split('&').find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
        value.filter(|value| !value.is_empty())
    };
    let bad = |field, text| ReadError::Value { field, text: excerpt(text) };
    let rule = part("rule").map(|name| Rule::named(name).ok_or_else(|| bad("rule", name)));
    let empty =
        options.empty_record(part("size").map(str::parse).transpose()?, rule.transpose()?)?;
    let first = match part("turn") {
        None | Some("black") => Stone::Black,
        Some("white") => Stone::White,
        Some(other) => return Err(bad("turn", other)),
    };
    let (size, lists) = (empty.size(), ["moves", "black", "white"].map(part));
    with_free_stones(empty, size, lists.map(Option::unwrap_or_default), first)
}

#[test]
fn a_link_holds_the_position_and_its_rule() {
    let read = |query: &str| {
        let link = format!("see http://127.0.0.1:5015/#/game?{query}&tab=analyse.");
        crate::read_text(&link, &ReadOptions::default()).map(|it| it.record.game(None).unwrap())
    };
    for query in [
        "rule=renju&size=15&moves=h8i9g6",
        "rule=caro-overline&size=9x26&black=a1&white=z9c3&turn=white&moves=e5",
        "rule=freestyle&size=20",
        "rule=freestyle&size=15&moves=h8pass",
        "rule=renju&size=15&moves=h8i9g6passpass",
    ] {
        assert_eq!(link_query(&read(query).unwrap()), query);
    }
    for query in ["rule=go", "turn=red", "size=9&moves=k12", "id=17-4-ab&line=h8"] {
        assert!(read(query).is_err(), "{query}");
    }
}
