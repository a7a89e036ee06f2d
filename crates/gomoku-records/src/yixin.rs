//! Yixin-Board's `.sav`: the height, the width and the number of moves, then `row column` from 0.

use board_core::text::{excerpt, fold};
use board_core::{Size, Square};

use crate::limits::{MAX_MOVES, check_count};
use crate::{Format, ReadError, ReadOptions, Record, stones};

/// A number, with the text and the number of its line.
type Number<'a> = (u32, (&'a str, usize));

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// Whether `text` starts with three lines of one number each.
pub fn is_saved_game(text: &str) -> bool {
    let lines = text.lines().map(fold).filter(|line| !line.is_empty()).take(3);
    lines.filter(|line| line.trim_end_matches([',', ';']).parse::<u32>().is_ok()).count() == 3
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let mut numbers = Vec::new();
    let fault = |(text, line): (&str, usize)| ReadError::Syntax {
        format: Format::Yixin,
        line,
        text: excerpt(text),
    };
    for line in text.lines().zip(1..) {
        for word in words(&fold(line.0)) {
            numbers.push((word.parse::<u32>().map_err(|_| fault(line))?, line));
            check_count(numbers.len() / 2, MAX_MOVES)?;
        }
    }
    let cut_off = ReadError::CutOff(Format::Yixin);
    let [(rows, first_line), (cols, _), (count, _), ref rest @ ..] = numbers[..] else {
        return Err(cut_off);
    };
    let (pairs, extra) =
        rest.split_at_checked((count as usize).saturating_mul(2)).ok_or(cut_off)?;
    if let Some(&(_, line)) = extra.first() {
        return Err(fault(line));
    }
    let stated = Size::new(rows, cols).ok_or_else(|| fault(first_line))?;
    let empty = options.empty_record(Some(stated), None)?;
    let size = empty.size();
    let point = |(&[(row, (text, _)), (col, _)], number): (&[Number; 2], usize)| match Square::new(
        row, col,
    ) {
        point if size.contains(point) => Ok(Some(point)),
        _ => Err(ReadError::NoSuchPoint { number, text: excerpt(text), size }),
    };
    let moves: Result<Vec<_>, _> = pairs.as_chunks().0.iter().zip(1..).map(point).collect();
    stones::from_moves(empty, &moves?)
}
