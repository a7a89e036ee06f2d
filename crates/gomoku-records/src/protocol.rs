//! A position as a Gomocup manager sends it: `START`, `INFO rule`, and `BOARD` up to `DONE`.

use board_core::text::{excerpt, fold};
use board_core::{Size, Square};
use gomoku_rules::{Rule, Stone};

use crate::limits::{MAX_MOVES, check_count};
use crate::{Format, ReadError, ReadOptions, Record, stones};

/// Whether folded `text` has a `BOARD` line followed by a line of three numbers.
pub fn has_board_command(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.any(|line| matches!(line, "board" | "yxboard"))
        && lines.next().is_some_and(|line| line == "done" || parse_numbers::<3>(line).is_some())
}

fn parse_numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let (mut size, mut rule, mut is_done) = (None, None, false);
    // Each point with whether it is the brain's own, and its line.
    let mut placed = Vec::new();
    for (written, line) in text.lines().zip(1..) {
        let fault = || ReadError::Syntax { format: Format::Protocol, line, text: excerpt(written) };
        let command = fold(written);
        match command.split_whitespace().collect::<Vec<_>>()[..] {
            ["start", side, ..] => size = Some(side.parse()?),
            ["rectstart", ..] => {
                let [width, height] =
                    parse_numbers(command.trim_prefix("rectstart")).ok_or_else(fault)?;
                size = Some(Size::new(height, width).ok_or_else(fault)?);
            }
            ["info", "rule", value] if options.rule.is_none() => {
                rule =
                    Some(value.parse().ok().and_then(Rule::from_gomocup_value).ok_or_else(fault)?);
            }
            [] | ["info", ..] | ["ok" | "about" | "end"] => {}
            // A later command, or the brain's answer, would change the position.
            _ if is_done => return Err(fault()),
            ["board" | "yxboard"] if placed.is_empty() => {}
            ["done"] => is_done = true,
            _ => {
                let Some([x, y, owner @ (1 | 2)]) = parse_numbers(&command) else {
                    return Err(fault());
                };
                placed.push((Square::new(y, x), owner == 1, written));
                check_count(placed.len(), MAX_MOVES)?;
            }
        }
    }
    is_done.ok_or(ReadError::CutOff(Format::Protocol))?;
    let record = options.empty_record(size, rule)?;
    let size = record.size();
    if let Some((stone, number)) = placed.iter().zip(1..).find(|(it, _)| !size.contains(it.0)) {
        return Err(ReadError::NoSuchPoint { number, text: excerpt(stone.2), size });
    }
    // The brain is to move, so the counts tell its colour.
    let own_count = placed.iter().filter(|stone| stone.1).count();
    let brain = match placed.len().checked_sub(2 * own_count) {
        Some(0) => Stone::Black,
        Some(1) => Stone::White,
        _ => return Err(ReadError::UnclearStones),
    };
    let colour = |is_own| if is_own { brain } else { brain.opponent() };
    let stones = Vec::from_iter(placed.iter().map(|&(point, is_own, _)| (point, colour(is_own))));
    let turns = [Stone::Black, Stone::White].into_iter().cycle();
    let is_in_order = stones.iter().zip(turns).all(|(stone, turn)| stone.1 == turn);
    let moves = Vec::from_iter(stones.iter().filter(|_| is_in_order).map(|stone| Some(stone.0)));
    stones::record(record, stones, &moves, Some(brain))
}
