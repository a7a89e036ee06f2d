//! Finds which numbers in the rows of a list are coordinates, and which is the step number.

use std::collections::HashSet;

use knight_tour::Leaper;

use super::flat::is_move;
use super::items::{Item, MAX_NUMBERS_A_STEP};
use super::rows::Row;
use crate::Place;
use crate::verify::numbering::count_increments;
use crate::verify::rules::Rules;
use crate::verify::tokens::Token;

/// One square of a list.
#[derive(Clone, Copy)]
pub struct Visit {
    /// The coordinates as the file counts them.
    pub square: [i64; 2],
    pub position: Place,
    /// The step number that the file gives it.
    pub number: Option<i64>,
}

impl Visit {
    pub fn from_pair(cells: &[Item]) -> Option<Self> {
        let [first, second, ..] = cells else { return None };
        let square = [first.token.number()?, second.token.number()?];
        Some(Self { square, position: first.place(), number: None })
    }

    pub fn from_name(cell: &Item) -> Option<Self> {
        let Token::Name { col, rank } = cell.token else { return None };
        Some(Self { square: [rank.into(), col.into()], position: cell.place(), number: None })
    }
}

/// The layout of one step. Offsets index its numbers.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// The count of its numbers.
    length: usize,
    square_offset: usize,
    /// The destination of a step that is written as `from -> to`.
    target_offset: Option<usize>,
    number_offset: Option<usize>,
}

impl Pattern {
    const PAIRS: Self =
        Self { length: 2, square_offset: 0, target_offset: None, number_offset: None };

    /// The pattern by which most of `rows` are moves, if there is one.
    pub fn detect(rows: &[Row], rules: &Rules) -> Option<Self> {
        let leaper = rules.leaper();
        if rows[0].style.has_names {
            return Some(Self::PAIRS.with_step_number(rows, leaper).unwrap_or(Self::PAIRS));
        }
        let cell_count: usize = rows.iter().map(Row::width).sum();
        let patterns = (2..=MAX_NUMBERS_A_STEP.min(cell_count)).flat_map(|length| {
            (0..length - 1).map(move |square_offset| Self { length, square_offset, ..Self::PAIRS })
        });
        let (mut in_file_order, mut unordered) = (Vec::new(), Vec::new());
        for pattern in patterns {
            let squares = pattern.collect_squares(rows);
            if squares.len() * pattern.length * 2 <= cell_count {
                continue;
            }
            match count_if_mostly_legal(squares.into_iter(), leaper) {
                Some(legal_count) => in_file_order.push((legal_count * pattern.length, pattern)),
                None => unordered.push(pattern),
            }
        }
        match in_file_order.into_iter().rev().max_by_key(|&(score, _)| score) {
            Some((_, pattern)) => {
                let pattern = pattern.with_target(rows);
                Some(pattern.with_step_number(rows, leaper).unwrap_or(pattern))
            }
            None if is_bare_pairs(rows, rules) => Some(Self::PAIRS),
            None => {
                unordered.into_iter().find_map(|pattern| pattern.with_step_number(rows, leaper))
            }
        }
    }

    /// The squares of `row`, or none if it does not match.
    pub fn parse_row(self, row: &Row) -> impl Iterator<Item = Visit> {
        let matches =
            row.width().is_multiple_of(self.length) && row.numbers().count() == row.width();
        let steps = row.cells.chunks(self.length).filter(move |_| matches);
        let pairs = steps.flat_map(move |step| {
            let parse = |offset: usize| Visit::from_pair(&step[offset..]);
            let number = self.number_offset.and_then(|offset| step.get(offset)?.token.number());
            let source = self.target_offset.and_then(|_| parse(self.square_offset));
            let target = parse(self.target_offset.unwrap_or(self.square_offset));
            source.into_iter().chain(target.map(|target| Visit { number, ..target }))
        });
        // In `1. a1 b3 2. c1 a2`, the numbers do not count steps.
        let (number_count, name_count) = (row.annotations.len(), row.width());
        let stride =
            if number_count.is_multiple_of(name_count) { number_count / name_count } else { 0 };
        let names = row.cells.iter().enumerate().filter_map(move |(index, cell)| {
            let offset = self.number_offset.filter(|&offset| offset < stride);
            let number = offset.map(|offset| row.annotations[index * stride + offset]);
            Some(Visit { number, ..Visit::from_name(cell)? })
        });
        pairs.chain(names)
    }

    pub fn collect_squares(self, rows: &[Row]) -> Vec<[i64; 2]> {
        rows.iter().flat_map(|row| self.parse_row(row)).map(|visit| visit.square).collect()
    }

    /// Adds the other square of steps that are written as `from -> to`.
    fn with_target(self, rows: &[Row]) -> Self {
        let offsets = (0..self.length - 1).filter(|other| other.abs_diff(self.square_offset) >= 2);
        let mut patterns = offsets.map(|other| Self {
            square_offset: other.min(self.square_offset),
            target_offset: Some(other.max(self.square_offset)),
            ..self
        });
        patterns.find(|pattern| is_chain(&pattern.collect_squares(rows))).unwrap_or(self)
    }

    /// Adds the offset of the step number, if there is one: its values are mostly consecutive, and
    /// most squares are a move apart when sorted by it. If the rows are in the order of the moves,
    /// it may be any such number but a square's index. Only the first tour in `rows` is examined.
    fn with_step_number(self, rows: &[Row], leaper: Leaper) -> Option<Self> {
        let has_names = rows[0].style.has_names;
        let is_coordinate = |offset: usize| {
            [Some(self.square_offset), self.target_offset]
                .iter()
                .flatten()
                .any(|&it| (it..it + 2).contains(&offset))
        };
        let offsets = (0..MAX_NUMBERS_A_STEP)
            .filter(|&it| has_names || it < self.length && !is_coordinate(it));
        let scored = offsets.filter_map(|offset| {
            let pattern = Self { number_offset: Some(offset), ..self };
            let visits = rows.iter().flat_map(|row| pattern.parse_row(row));
            let mut seen_squares = HashSet::new();
            let mut steps: Vec<_> = visits
                .filter_map(|visit| Some((visit.number?, visit.square)))
                .filter(|&(_, square)| seen_squares.insert(square))
                .collect();
            let is_ascending = steps.first()?.0 < steps.last()?.0;
            let is_mostly_legal = |steps: &[(i64, [i64; 2])], leaper| {
                count_if_mostly_legal(steps.iter().map(|step| step.1), leaper).is_some()
            };
            let is_in_move_order = is_mostly_legal(&steps, leaper);
            steps.sort_by_key(|&(number, _)| number);
            let (increment_count, total) =
                count_increments(&Vec::from_iter(steps.iter().map(|step| step.0)));
            let orders_moves = is_mostly_legal(&steps, leaper);
            let is_square_index =
                Leaper::new(0, 1).is_some_and(|wazir| is_mostly_legal(&steps, wazir));
            // A countdown of the remaining squares is the step number only if nothing counts up.
            (increment_count * 2 > total && (orders_moves || is_in_move_order && !is_square_index))
                .then_some(((orders_moves, is_ascending, increment_count), pattern))
        });
        scored.rev().max_by_key(|&(score, _)| score).map(|(_, pattern)| pattern)
    }
}

/// The legal moves, and all the moves. Staying put is none, since it fills an unfinished list.
pub fn count_moves(
    squares: impl Iterator<Item = [i64; 2]> + Clone,
    leaper: Leaper,
) -> (usize, usize) {
    let moves = squares.clone().zip(squares.skip(1)).filter(|(from, to)| from != to);
    moves.fold((0, 0), |(legal, all), (from, to)| {
        (legal + usize::from(is_move(from, to, leaper)), all + 1)
    })
}

/// The number of legal moves between `squares`, if it is enough for a list.
pub fn count_if_mostly_legal(
    squares: impl Iterator<Item = [i64; 2]> + Clone,
    leaper: Leaper,
) -> Option<usize> {
    let (legal_count, total) = count_moves(squares, leaper);
    (legal_count >= 2 && legal_count * 2 > total).then_some(legal_count)
}

/// Whether most moves are written with both ends, so that each begins where the last ended.
pub fn is_chain(squares: &[[i64; 2]]) -> bool {
    let links = squares.get(1..).unwrap_or_default().as_chunks::<2>().0.iter();
    let is_link = |(index, link): &(usize, &[[i64; 2]; 2])| {
        link[0] == link[1] && link[0] != squares[2 * index]
    };
    squares.len() > 4 && links.clone().enumerate().filter(is_link).count() * 2 > links.len()
}

/// A board two squares wide also has two numbers a row, but uses each number once, whereas a list
/// keeps coming back to the same rows and columns.
fn is_bare_pairs(rows: &[Row], rules: &Rules) -> bool {
    let numbers = rows.iter().flat_map(Row::numbers);
    let (count, distinct) =
        (numbers.clone().count(), numbers.clone().collect::<HashSet<_>>().len());
    let are_steps = distinct * 4 > count * 3 && numbers.max() <= Some(count as i64);
    let fills_map = rules.shape.as_ref().is_some_and(|map| map.square_count() == rows.len() as u64);
    let pairs = rows.iter().filter(|row| row.width() == 2 && row.numbers().count() == 2).count();
    pairs * 4 > rows.len() * 3 && (!are_steps || fills_map)
}
