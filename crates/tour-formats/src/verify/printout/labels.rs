//! Numbers around a board that are not steps: labels, log prefixes and sentinel borders.
//!
//! Neighbouring squares are no knight's move apart, so steps never count along a row or a column.

use board_core::Size;

use super::rows::Row;
use crate::naming::Naming;
use crate::verify::list::SMALLEST_TOUR;

/// The fewest columns whose labels are told from steps.
const MIN_COLUMNS: usize = 3;
/// The fewest rows whose common prefix is told from a repeated step.
const MIN_ROWS: usize = 3;

/// The first label, if `row` labels the columns. A corner such as `#` or a second 0 may come first.
pub fn header_start(row: &Row) -> Option<i64> {
    let mut numbers: Vec<_> = row.numbers().collect();
    if numbers.starts_with(&[0, 0]) {
        numbers.remove(0);
    }
    let counts = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    (counts && numbers.len() >= MIN_COLUMNS && numbers.len() + 1 >= row.width()).then(|| numbers[0])
}

/// Takes the labels off both ends of `rows`, and gives the naming that they show, if there are any.
pub fn strip_sides(rows: &mut [Row]) -> Option<Naming> {
    let left = strip(rows, |_| 0);
    let right = strip(rows, |row| row.width() - 1);
    left.or(right)
}

fn strip(rows: &mut [Row], column: fn(&Row) -> usize) -> Option<Naming> {
    let label = |row: &Row| row.cells[column(row)].token.number().filter(|_| row.width() > 1);
    let labels: Vec<_> = rows.iter().map(label).collect::<Option<_>>()?;
    let (first, last) = (labels[0], labels[labels.len() - 1]);
    // One row may be missing from a wrong board.
    let is_dense = labels.len() > 2 && first.abs_diff(last) <= labels.len() as u64;
    if !is_dense || !(labels.is_sorted_by(|a, b| a < b) || labels.is_sorted_by(|a, b| a > b)) {
        return None;
    }
    rows.iter_mut().for_each(|row| _ = row.cells.remove(column(row)));
    Some(match (first, last) {
        (0, _) => Naming::FROM_ZERO,
        (_, 1) => Naming::Name { rows: first },
        _ => Naming::Usual,
    })
}

/// Removes what a logger adds to each row, such as a timestamp or `tour.js:27`: each column that
/// repeats one positive number, which no column of steps does, and the rest of a prefix that begins
/// with one.
pub fn strip_log_columns(rows: &mut [Row]) {
    // Tours of one line each may have steps in common.
    let is_whole_tour = |row: &&Row| {
        row.width() >= SMALLEST_TOUR && row.numbers().all(|number| number <= row.width() as i64)
    };
    if rows.len() < MIN_ROWS || rows.iter().filter(is_whole_tour).count() * 2 > rows.len() {
        return;
    }
    let is_constant = |col: usize| {
        let token = rows[0].cells[col].token;
        token.number().is_some_and(|number| number > 0)
            && rows.iter().all(|row| row.cells[col].token == token)
    };
    let width = rows.iter().map(Row::width).min().unwrap_or(0);
    let prefix_width = rows.iter().map(|row| row.prefix_width).min();
    let prefix_width =
        prefix_width.filter(|it| is_constant(0) && it + MIN_COLUMNS <= width).unwrap_or(0);
    let is_removed = Vec::from_iter((0..width).map(|col| col < prefix_width || is_constant(col)));
    if is_removed.iter().filter(|&&is_removed| !is_removed).count() >= MIN_COLUMNS {
        for row in rows {
            let mut is_removed = is_removed.iter();
            row.cells.retain(|_| is_removed.next() != Some(&true));
        }
    }
}

/// Removes a border of one sentinel value, such as -1, that is equally thick on all four sides.
/// It is kept if the `expected_size` includes it.
pub fn strip_border(rows: &mut Vec<Row>, expected_size: Option<Size>) {
    let (row_count, col_count, sentinel) = (rows.len(), rows[0].width(), rows[0].cells[0].token);
    let thickness =
        rows.iter().take_while(|row| row.cells.iter().all(|cell| cell.token == sentinel)).count();
    let (inner_rows, inner_cols) = (
        thickness..row_count.saturating_sub(thickness),
        thickness..col_count.saturating_sub(thickness),
    );
    let is_bordered = |(row_index, row): (usize, &Row)| {
        let is_inner = |col| inner_rows.contains(&row_index) && inner_cols.contains(&col);
        row.width() == col_count
            && row
                .cells
                .iter()
                .enumerate()
                .all(|(col, cell)| (cell.token != sentinel) == is_inner(col))
    };
    if thickness > 0
        && expected_size.is_none_or(|size| size.rows() as usize != row_count)
        && sentinel.number().is_some()
        && inner_rows.len() * inner_cols.len() >= SMALLEST_TOUR
        && rows.iter().enumerate().all(is_bordered)
    {
        *rows = rows.drain(inner_rows).collect();
        rows.iter_mut().for_each(|row| row.cells = row.cells[inner_cols.clone()].to_vec());
    }
}
