//! The tokens of a printout, with its words sorted into those within a tour and those around it.

use std::collections::HashMap;

use crate::Place;
use crate::verify::tokens::{self, Token};

/// The most numbers in one step of a list, such as `Move 3: (1, 2) -> (3, 3), 5 exits`.
pub const MAX_NUMBERS_A_STEP: usize = 8;
/// The most numbers in a line that a word such as `Row` opens. A longer one may be a whole tour.
const MAX_NUMBERS_A_LINE: usize = 24;
/// A word that comes back so often, with numbers between, is part of how the tour is written.
const MIN_RETURNS: u8 = 2;
/// The fewest squares in a notation that [`join_coordinates`] rewrites.
const MIN_JOINED_COUNT: usize = 6;
/// The fewest column letters that are not taken for variables, as in `a=1 b=2`.
const MIN_LETTERED_COLS: u32 = 3;
/// The most columns by which a wrong step leaves the board.
const MAX_OVERSHOOT: u32 = 2;

#[derive(Clone, Copy)]
pub struct Item {
    pub token: Token,
    line: u64,
    column: u32,
    /// Whether it is a word that comes with each step or row, as `Step` and `x` do.
    pub is_refrain: bool,
}

impl Item {
    pub fn place(&self) -> Place {
        Place { line: self.line, column: Some(self.column.into()) }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether it is a word around a tour: a prompt, a title or a timing.
    pub fn is_prose(&self) -> bool {
        matches!(self.token, Token::Word(_)) && !self.is_refrain
    }
}

pub fn read(text: &[u8], start: Place) -> Vec<Item> {
    let mut items = Vec::new();
    let mut first_column = start.column.unwrap_or(1) as usize;
    for (text, line) in text.split(|&byte| byte == b'\n').zip(start.line..) {
        items.extend(tokens::with_offsets(text).map(|(token, offset)| Item {
            token,
            line,
            column: (first_column + offset) as u32,
            is_refrain: false,
        }));
        first_column = 1;
    }
    join_coordinates(&mut items);
    mark_refrains(&mut items);
    items
}

/// Rewrites the squares that span several tokens: `(0 . 1)` as a pair, and `A,1` as a name. One
/// such sequence may be anything, so the text must have enough of them for a tour.
fn join_coordinates(items: &mut Vec<Item>) {
    use Token::{Blank, Close, Number, Open, Word};
    let token_at = |index: usize| items.get(index).map(|item| item.token);
    let is_dotted_pair = |&index: &usize| {
        let tokens = [0, 1, 2, 3, 4].map(|offset| token_at(index + offset));
        matches!(tokens, [Some(Open), Some(Number(_)), Some(Blank), Some(Number(_)), Some(Close)])
    };
    let dotted_pairs: Vec<_> = (0..items.len()).filter(is_dotted_pair).collect();

    let parse_split_name = |index: usize| {
        let [first, second] = items.get(index..index + 2)? else { return None };
        let next =
            items.get(index + 2).filter(|next| next.line == second.line).map(|next| next.token);
        let (letter, rank) = match (first.token, second.token, next) {
            (Number(rank), letter, Some(Close)) => (letter, rank),
            (_, _, Some(Number(_))) => return None,
            (letter, Number(rank), _) => (letter, rank),
            _ => return None,
        };
        let (Word(code), true) = (letter, letter.is_letter() && first.line == second.line) else {
            return None;
        };
        let col = u32::from((code as u8).to_ascii_lowercase() - b'a') + 1;
        // The dash in `A-1` is not a sign.
        Some((index, col, u32::try_from(rank.unsigned_abs()).ok()?))
    };
    let mut names: Vec<_> = (0..items.len()).filter_map(parse_split_name).collect();
    // Columns are lettered from `a` without a gap, unlike the variables in `x=1 y=2`.
    let col_count =
        names.iter().fold(0u32, |cols, &(_, col, _)| cols | 1 << (col - 1)).trailing_ones();
    names.retain(|&(_, col, _)| col <= col_count + MAX_OVERSHOOT);

    if dotted_pairs.len() >= MIN_JOINED_COUNT {
        dotted_pairs.into_iter().for_each(|index| items[index + 2].token = Token::Separator);
    }
    if names.len() >= MIN_JOINED_COUNT && col_count >= MIN_LETTERED_COLS {
        for (index, col, rank) in names {
            (items[index].token, items[index + 1].token) =
                (Token::Name { col, rank }, Token::Separator);
        }
    }
    items.retain(|item| item.token != Token::Separator);
}

/// The latest use of a word.
struct Use {
    index: usize,
    /// The values and opening brackets before it, and the lines with any token.
    values: usize,
    opens: usize,
    lines: usize,
    returns: u8,
}

fn mark_refrains(items: &mut [Item]) {
    let (mut latest, mut links) = (HashMap::<u32, Use>::new(), Vec::new());
    let (mut values, mut opens, mut lines, mut line) = (0, 0, 0, 0);
    for index in 0..items.len() {
        // Brackets around one token hold a tag or a length, as in `[INFO] (8)`, and not a square.
        let is_tag = items.get(index + 2).is_some_and(|item| item.token == Token::Close);
        let item = &mut items[index];
        lines += usize::from(std::mem::replace(&mut line, item.line) != item.line);
        values += usize::from(item.token.is_value());
        opens += usize::from(item.token == Token::Open && !is_tag);
        let Token::Word(word) = item.token else { continue };
        let mut returns = 0;
        if let Some(last) = latest.get(&word) {
            let between = values - last.values;
            let is_next_row = lines == last.lines + 1 && opens - last.opens <= 1;
            let reach = if is_next_row { MAX_NUMBERS_A_LINE } else { MAX_NUMBERS_A_STEP };
            if between <= reach {
                returns = last.returns.saturating_add((between > 0).into());
                links.push((last.index, index));
            }
        }
        item.is_refrain = returns >= MIN_RETURNS;
        latest.insert(word, Use { index, values, opens, lines, returns });
    }
    for (earlier, later) in links.into_iter().rev() {
        items[earlier].is_refrain |= items[later].is_refrain;
    }
}
