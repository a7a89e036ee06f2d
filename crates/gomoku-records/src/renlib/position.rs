//! RenLib's `.pos`: the number of moves, then a byte for each.

use std::collections::HashSet;

use gomoku_rules::{Position, Rule};

use crate::{ReadError, ReadOptions, Record, moves, stones};

const PASS: u8 = 0xf0;

/// Whether `bytes` count themselves and name each point once, as text hardly does.
pub fn is_position(bytes: &[u8]) -> bool {
    let Some((&count, codes)) = bytes.split_first() else { return false };
    let (size, mut seen) = (Position::DEFAULT_SIZE, HashSet::new());
    let is_new_point = |code: u8| u64::from(code) < size.area() && seen.insert(code);
    usize::from(count) == codes.len()
        && codes.iter().copied().filter(|&code| code != PASS).all(is_new_point)
        && !str::from_utf8(bytes).is_ok_and(|text| moves::points(text, size).is_ok())
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Record, ReadError> {
    let empty = options.empty_record(Some(Position::DEFAULT_SIZE), Some(Rule::Renju))?;
    let size = empty.size();
    let point = |(&code, number): (&u8, usize)| match (code != PASS)
        .then(|| Position::DEFAULT_SIZE.square_at(code.into()))
    {
        Some(point) if !size.contains(point) => {
            Err(ReadError::NoSuchPoint { number, text: format!("{code:#04x}"), size })
        }
        point => Ok(point),
    };
    let moves: Result<Vec<_>, _> = bytes.iter().skip(1).zip(1..).map(point).collect();
    let mut record = stones::from_moves(empty, &moves?)?;
    record.may_play_on = true;
    Ok(record)
}
