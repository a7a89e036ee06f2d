//! Finds boards of step numbers, and the flat lists that look like them.

use std::collections::{HashMap, HashSet};

use knight_tour::Leaper;

use super::cuts;
use super::flat::{Fit, is_move};
use super::items::Item;
use super::labels;
use super::rows::{Evidence, Row};
use crate::naming::Naming;
use crate::verify::board;
use crate::verify::list::{List, SMALLEST_TOUR};
use crate::verify::rules::Rules;
use crate::verify::stop::Judged;
use crate::verify::table::Table;
use crate::verify::tokens::Token;
use crate::{Form, Lines, Reading};

/// The most numbers in a line that echoes the input or counts something: a size and a start.
const MAX_ASIDE_WIDTH: usize = 4;
/// The gap that stands for a line that was left out.
const WIDE_GAP: u64 = u64::MAX;

/// Rows of numbers, without their labels.
pub struct Board {
    rows: Vec<Row>,
    lines: Lines,
    /// What the labels of the rows show, if there are any.
    row_labels: Option<Naming>,
    column_labels: bool,
    /// Its steps, by which more of the same board is told from another.
    steps: HashSet<i64>,
    highest: i64,
    cell_count: usize,
}

/// What the numbers of a [`Board`] are.
enum Meaning {
    Steps,
    /// Steps, on a board of this width.
    FlatSteps(usize),
    Indices(Fit),
}

pub fn find(block: &[Row], rules: &Rules) -> Vec<Board> {
    let mut block = block.to_vec();
    labels::strip_border(&mut block, rules.size);
    labels::strip_log_columns(&mut block);
    // The steps of a piece that moves one square do count along a row, but they never repeat.
    let numbers = block.iter().flat_map(Row::numbers);
    let may_have_labels = !is_move([0, 0], [0, 1], rules.leaper())
        || numbers.clone().collect::<HashSet<_>>().len() + 2 < numbers.count();
    let is_header = |index: usize| {
        let counts = |index: usize| block.get(index).and_then(labels::header_start);
        let is_alone = [index.wrapping_sub(1), index + 1]
            .into_iter()
            .filter_map(counts)
            .all(|other| Some(other) == counts(index));
        let stands_first = index == 0 || block[index].gap > 1;
        may_have_labels
            && is_alone
            && block.len() > 1
            && counts(index).is_some_and(|first| first <= 1 || stands_first)
    };

    let mut rows: Vec<Row> = Vec::new();
    let mut headed = HashSet::new();
    for (index, row) in block.iter().enumerate() {
        if is_header(index) {
            headed.extend(
                [index.wrapping_sub(1), index + 1]
                    .iter()
                    .filter_map(|&at| Some(block.get(at)?.lines().first)),
            );
        } else {
            let gap = if index > 0 && is_header(index - 1) { WIDE_GAP } else { row.gap };
            rows.push(Row { gap, ..row.clone() });
        }
    }
    drop_asides(&mut rows, rules.shape.is_some());

    let tours = cuts::tours(&rows, |row| steps(row).collect()).into_iter().flat_map(|tour| {
        let rows = &rows[tour];
        // A board from 0 has one square more than it has steps above 0.
        let height =
            cuts::period(rows.iter().flat_map(steps)).map(|area| area.div_ceil(rows[0].width()));
        let is_one = || labels::strip_sides(&mut rows.to_vec()).is_some();
        rows.chunks(
            height
                .filter(|&height| rows.len().is_multiple_of(height) && !is_one())
                .unwrap_or(rows.len()),
        )
    });
    let board = |rows: &[Row]| {
        let mut rows = rows.to_vec();
        labels::strip_border(&mut rows, rules.size);
        let numbered = may_have_labels.then(|| labels::strip_sides(&mut rows)).flatten();
        let steps: HashSet<_> = rows.iter().flat_map(steps).collect();
        Board {
            lines: Lines { first: rows[0].lines().first, last: rows[rows.len() - 1].lines().last },
            row_labels: numbered.or(rows[0].is_lettered.then_some(Naming::Usual)),
            column_labels: rows[0].is_under_letters
                || rows.iter().any(|row| headed.contains(&row.lines().first)),
            highest: steps.iter().copied().max().unwrap_or(0),
            steps,
            cell_count: rows.iter().map(Row::width).sum(),
            rows,
        }
    };
    tours.map(board).collect()
}

/// The numbers of `row`, without those that fill an unfinished board.
fn steps(row: &Row) -> impl Iterator<Item = i64> + Clone {
    row.numbers().filter(|&number| number > 0)
}

/// Leaves out short lines, such as an echo of the size, that bring no step which the board lacks.
fn drop_asides(rows: &mut Vec<Row>, has_map: bool) {
    let mut cells_by_width = HashMap::new();
    rows.iter()
        .for_each(|row| *cells_by_width.entry(row.width()).or_insert(0) += row.numbers().count());
    let Some((width, _)) = cells_by_width.into_iter().max_by_key(|&(width, cells)| (cells, width))
    else {
        return;
    };
    let is_full = |row: &Row| row.width() == width;
    let first = rows.iter().position(is_full).unwrap_or(0);
    let last = rows.iter().rposition(is_full).unwrap_or(0);
    // An echo of the size and the start may be as wide as a narrow board.
    let is_echo = |index: usize, row: &Row| {
        let [height, cols, ref start @ ..] = row.numbers().collect::<Vec<_>>()[..] else {
            return false;
        };
        let below =
            || rows[index + 1..].iter().take_while(|row| is_full(row) && row.gap == 1).count();
        (index == first || row.gap > 1)
            && height > 1
            && cols == width as i64
            && start.iter().all(|&at| at <= height.max(cols))
            && below() as i64 == height
    };
    let is_suspect = |index: usize, row: &Row| match row.numbers().count() {
        0 => !is_full(row),
        _ if row.width() > MAX_ASIDE_WIDTH => false,
        _ if is_full(row) => is_echo(index, row),
        _ => !(first..last).contains(&index) || row.width() + 1 < width || row.gap > 1,
    };
    let trusted = rows.iter().enumerate().filter(|(index, row)| !is_suspect(*index, row));
    let known: HashSet<_> = trusted.flat_map(|(_, row)| row.numbers()).collect();
    let highest = known.iter().copied().max().unwrap_or(0);
    let cells = rows.iter().map(Row::width).sum::<usize>() as i64;
    let brings_steps = |index: usize, row: &Row| {
        let lacks = |step: &i64| !known.contains(step) && (0..=cells).contains(step);
        match row.numbers().collect::<Vec<_>>()[..] {
            _ if has_map => steps(row).any(|step| lacks(&step)),
            _ if index < first && row.width() + 1 < width => false,
            [step] if width > 1 => row.gap == 1 && lacks(&step) && step > 0 && step < highest,
            _ if is_full(row) => steps(row).any(|step| lacks(&step)),
            _ => steps(row).filter(lacks).count() * 2 > row.width(),
        }
    };
    let asides: Vec<_> = rows
        .iter()
        .enumerate()
        .map(|(index, row)| is_suspect(index, row) && !brings_steps(index, row))
        .collect();
    for (row, _) in
        rows.iter_mut().skip(1).zip(&asides).filter(|(_, follows_aside)| **follows_aside)
    {
        row.gap = WIDE_GAP;
    }
    let mut asides = asides.into_iter();
    rows.retain(|_| asides.next() == Some(false));
}

impl Board {
    /// Takes in `next` if it has the steps that this board lacks, and otherwise gives it back.
    /// MATLAB and pandas print a wide board in panels of some columns each.
    pub fn extend(&mut self, next: Self) -> Option<Self> {
        let shared = next.steps.intersection(&self.steps).count();
        let is_part = |board: &Self| board.highest > board.cell_count as i64;
        if !is_part(self) || !is_part(&next) || shared * 4 > next.steps.len() {
            return Some(next);
        }
        if next.rows.len() == self.rows.len() && self.rows.len() > 1 {
            self.rows
                .iter_mut()
                .zip(next.rows)
                .for_each(|(row, more)| row.cells.extend(more.cells));
        } else if next.rows[0].width() == self.rows[0].width() {
            self.rows.extend(next.rows);
        } else {
            return Some(next);
        }
        self.steps.extend(next.steps);
        self.highest = self.highest.max(next.highest);
        self.cell_count += next.cell_count;
        self.lines.last = next.lines.last;
        None
    }

    /// Whether this is an unfinished frame of an animation, and `next` the frame after it: the same
    /// board after any backtracking and at most one new step.
    pub fn is_frame_before(&self, next: &Self) -> bool {
        let pairs = || self.cells().zip(next.cells()).map(|(old, new)| (old.token, new.token));
        let is_step = |token: Token| token.number().is_some_and(|step| step > 0);
        let changed = || pairs().filter(|(old, new)| old != new);
        // A single cell without a step may be step 0.
        let is_unfinished = pairs().filter(|&(old, _)| !is_step(old) && old != Token::Hole).count()
            > 1
            || changed().all(|(old, new)| !is_step(old) && is_step(new));
        self.cell_count == next.cell_count
            && is_unfinished
            && changed().count() > 0
            && match changed().filter(|&(_, new)| is_step(new)).collect::<Vec<_>>()[..] {
                [] => true,
                [(_, new)] => new.number() == Some(next.highest),
                _ => false,
            }
    }

    pub fn cell_count(&self) -> usize {
        self.cell_count
    }

    pub fn lines(&self) -> Lines {
        self.lines
    }

    fn cells(&self) -> impl Iterator<Item = &Item> + Clone {
        self.rows.iter().flat_map(|row| &row.cells)
    }

    /// The place of each step in reading order, by step.
    fn positions(&self) -> Vec<i64> {
        let cells = self
            .cells()
            .zip(0..)
            .filter_map(|(cell, position)| Some((cell.token.number()?, position)));
        let mut cells: Vec<_> = cells.filter(|&(step, _)| step > 0).collect();
        cells.sort_unstable();
        cells.into_iter().map(|(_, position)| position).collect()
    }

    /// Steps in the rows as they stand, unless the numbers make far more moves in another way.
    fn meaning(&self, leaper: Leaper) -> Meaning {
        let (positions, width) = (self.positions(), self.rows[0].width());
        let as_rows = Fit::of(&positions, 0, width as i64, leaper);
        let numbers: Option<Vec<_>> = self.cells().map(|cell| cell.token.number()).collect();
        if as_rows.is_mostly_legal() {
            return Meaning::Steps;
        }
        let is_wrapped = self.rows[..self.rows.len() - 1].iter().all(|row| row.width() == width);
        let as_flat = Fit::best(&positions, &[0], leaper).filter(|fit| {
            is_wrapped
                && fit.cols != width as i64
                && (self.rows.len() == 1 || self.cell_count.is_multiple_of(fit.cols as usize))
        });
        let as_indices = numbers.and_then(|numbers| {
            Fit::best(&numbers, if numbers.contains(&0) { &[0, 1] } else { &[1, 0] }, leaper)
        });
        match (as_flat, as_indices) {
            (_, Some(fit)) if as_flat.is_none_or(|flat| fit.legal() >= flat.legal()) => {
                Meaning::Indices(fit)
            }
            (Some(fit), _) => Meaning::FlatSteps(fit.cols as usize),
            _ => Meaning::Steps,
        }
    }

    pub fn evidence(&self, rules: &Rules) -> Evidence {
        if self.cells().any(|cell| cell.token == Token::Ellipsis)
            || !matches!(self.meaning(rules.leaper()), Meaning::Steps)
        {
            return Evidence::Strong;
        }
        // Steps are small and all differ, unlike timings or a table of each square's exits.
        let in_range =
            self.steps.iter().filter(|&&step| step <= 2 * self.cell_count as i64).count();
        let count = self.rows.iter().flat_map(steps).count();
        let is_lone_zero = count == 0 && self.cell_count == 1 && self.rows[0].numbers().eq([0]);
        if in_range * 4 <= count * 3 && !is_lone_zero
            || self.rows.len() == 1 && count >= SMALLEST_TOUR && rules.leaper() == Leaper::KNIGHT
        {
            Evidence::None
        } else if self.rows.len() >= 3 && self.cell_count >= 9 {
            Evidence::Strong
        } else {
            Evidence::Weak
        }
    }

    pub fn check(self, rules: &Rules) -> (Reading, Judged) {
        let mut reading = Reading {
            row_labels: self.row_labels.is_some(),
            column_labels: self.column_labels,
            ..Reading::new(self.lines, Form::Board)
        };
        let mut cells: Vec<_> = self.cells().copied().collect();
        let widths: Vec<_> = match self.meaning(rules.leaper()) {
            Meaning::Indices(fit) => {
                let indices: Vec<_> = cells
                    .iter()
                    .filter_map(|cell| Some((cell.token.number()?, cell.place())))
                    .collect();
                let list = List::of_indices(&indices, fit.origin, fit.cols, rules);
                return (
                    Reading { form: Form::Indices, from_zero: list.from_zero, ..reading },
                    list.check(rules),
                );
            }
            Meaning::FlatSteps(width) => {
                reading.form = Form::FlatBoard;
                cells.chunks(width).map(<[Item]>::len).collect()
            }
            Meaning::Steps => self.rows.iter().map(Row::width).collect(),
        };
        mark_unreached(&mut cells, widths[0], rules.leaper());
        reading.from_zero = cells.iter().any(|cell| cell.token == Token::Number(0))
            && self.highest != cells.len() as i64;
        let judged = check_rows(&cells, &widths, rules);
        (reading, judged.map_err(|stop| stop.named(self.row_labels.unwrap_or_default())))
    }
}

/// Marks the 0 or -1 that a program leaves on the squares which it never reached.
fn mark_unreached(cells: &mut [Item], width: usize, leaper: Leaper) {
    let square_of = |step: i64| {
        let index = cells.iter().position(|cell| cell.token == Token::Number(step))?;
        Some([index / width, index % width].map(|at| at as i64))
    };
    let zero_joins = |step| {
        square_of(0).zip(square_of(step)).is_some_and(|(zero, other)| is_move(zero, other, leaper))
    };
    let zeros = cells.iter().filter(|cell| cell.token == Token::Number(0)).count();
    // A single 0 is the first step, unless it could only be the last.
    let lowest_step = i64::from(zeros > 1 || !zero_joins(1) && zero_joins(cells.len() as i64 - 1));
    for cell in
        cells.iter_mut().filter(|cell| cell.token.number().is_some_and(|step| step < lowest_step))
    {
        cell.token = Token::Unreached;
    }
}

fn check_rows(mut cells: &[Item], widths: &[usize], rules: &Rules) -> Judged {
    let (mut table, mut line) = (Table::default(), 0);
    for &width in widths {
        let row = cells.split_off(..width).expect("the widths are those of the cells");
        row.iter().try_for_each(|cell| table.push_token(cell.token, cell.place(), rules))?;
        line = row[0].line();
        table.end_row(line, rules)?;
    }
    board::check(&table.finish(line, rules)?, rules)
}
