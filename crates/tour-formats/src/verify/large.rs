//! Tells whether a long text opens with a board or a list that is plain enough to stream.

use super::numbering::count_increments;
use super::tokens::{self, Token};
use crate::Form;

/// A line of so few numbers before a board is an echo of the input.
const MAX_ECHO_WIDTH: usize = 4;
/// The steps of a list of indices differ by one of so many amounts, up or down.
const INDEX_DIFFERENCES: usize = 4;
/// So many numbers are enough to show how they are written.
const MAX_NUMBERS: usize = 16_384;

/// The offset and form of a tour that fills `sample` after any title lines.
pub fn find(sample: &[u8], has_map: bool) -> Option<(usize, Form)> {
    let (mut offset, mut end) = (0, 0);
    // The last token may be cut in two.
    let sample = &sample[..sample.iter().rposition(|byte| !byte.is_ascii_alphanumeric())?];
    for line in sample.split_inclusive(|&byte| byte == b'\n') {
        let (mut after_words, mut values) = (None, 0);
        for (token, at) in tokens::with_offsets(line) {
            match token {
                Token::Word(_) => (after_words, values) = (Some(line.len()), 0),
                _ => after_words = after_words.map(|after| after.min(at)),
            }
            values += usize::from(token.is_value());
        }
        // A tour may share its line with a name, as in `board = [[1, ...`.
        if let Some(after) = after_words {
            offset = end + if values > MAX_ECHO_WIDTH { after } else { line.len() };
        }
        end += line.len();
    }
    if offset > sample.len() / 2 {
        return None;
    }
    let data = &sample[offset..];
    let name_count = tokens::all(data).filter(|token| matches!(token, Token::Name { .. })).count();
    if name_count > data.len() / 64 {
        // A list that is not in the order of its step numbers must be held and sorted.
        let numbers: Vec<_> = tokens::all(data).filter_map(Token::number).collect();
        let (increment_count, total) = count_increments(&numbers);
        let is_in_order = numbers.len() * 2 < name_count || increment_count * 3 > total * 2;
        return is_in_order.then_some((offset, Form::Names));
    }

    let rows = rows(data);
    let typical = rows.iter().rev().nth(1).or(rows.last())?.cells.len();
    let is_echo = |row: &&Row| row.cells.len() <= MAX_ECHO_WIDTH && row.cells.len() != typical;
    let echoes = if has_map { 0 } else { rows.iter().take_while(is_echo).count() };
    let rows = &rows[echoes..];
    Some((offset + rows.first()?.offset, form(rows, has_map)?))
}

struct Row {
    /// Where its line begins.
    offset: usize,
    /// `None` is a mark.
    cells: Vec<Option<i64>>,
}

/// The first rows of `data`. The last may be cut short.
fn rows(data: &[u8]) -> Vec<Row> {
    let (mut rows, mut offset, mut count) = (Vec::new(), 0, 0);
    for line in data.split_inclusive(|&byte| byte == b'\n') {
        let mut cells = Vec::new();
        for token in tokens::all(line).chain([Token::LineEnd]) {
            match token {
                Token::Number(number) => cells.push(Some(number)),
                Token::Hole | Token::Blank => cells.push(None),
                Token::LineEnd | Token::Close if !cells.is_empty() => {
                    count += cells.len();
                    rows.push(Row { offset, cells: std::mem::take(&mut cells) });
                    if count > MAX_NUMBERS && rows.len() > 8 {
                        return rows;
                    }
                }
                _ => {}
            }
        }
        offset += line.len();
    }
    rows
}

fn form(rows: &[Row], has_map: bool) -> Option<Form> {
    let numbers = || rows.iter().flat_map(|row| row.cells.iter().copied().flatten());
    let whole_rows = &rows[..rows.len() - 1];
    let is_even = whole_rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
    let count = numbers().count();
    if distinct(numbers()) * 4 <= count * 3 {
        let pairs = whole_rows.iter().all(|row| row.cells.len() == 2);
        return (pairs && numbers().all(|number| number > 0)).then_some(Form::Pairs);
    }
    let differences =
        numbers().zip(numbers().skip(1)).map(|(a, b)| a.saturating_sub(b).saturating_abs());
    let counts_up = |cells: &mut dyn Iterator<Item = Option<i64>>| {
        let cells: Vec<_> = cells.take(8).flatten().collect();
        cells.len() > 1 && cells.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
    };
    let has_labels = counts_up(&mut rows[0].cells.iter().copied())
        || counts_up(&mut rows.iter().map(|row| row.cells[0]));
    ((is_even || has_map) && !has_labels && distinct(differences) > INDEX_DIFFERENCES)
        .then_some(Form::Board)
}

fn distinct(numbers: impl Iterator<Item = i64>) -> usize {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers.len()
}
