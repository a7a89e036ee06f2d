//! Finding the diagrams in a text, and telling their labels from their points.

use board_core::Size;
use board_core::text::excerpt;
use gomoku_rules::Position;

use super::line::{Cell, Row, Symbol, is_frame, labelled_columns};
use crate::{Format, ReadError};

/// The most lines between two rows: the largest board of the full screen has as many.
const MAX_GAP: usize = 2;

/// Rows that belong together, each with the index of its line.
#[derive(Default)]
pub struct Block {
    rows: Vec<(usize, Row)>,
    columns: Option<usize>,
}

/// A block's points, without its labels.
pub struct Diagram {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub has_labels: bool,
    pub has_labels_on_the_right_only: bool,
    pub first_line: usize,
    pub last_line: usize,
}

pub fn has_diagram(text: &str) -> bool {
    last_block(text).is_some()
}

/// The last block of enough rows for a board, and how many such blocks there are.
pub fn last_block(text: &str) -> Option<(Block, usize)> {
    let (mut last, mut count, mut block) = (None, 0, Block::default());
    let mut close = |block: &mut Block| {
        let block = std::mem::take(block);
        if block.rows.len() >= Position::MIN_SIDE as usize {
            (last, count) = (Some(block), count + 1);
        }
    };
    let mut gap = 0;
    for (index, line) in text.lines().enumerate() {
        if let Some(row) = Row::of(line) {
            // One row too many is enough for the board to be refused.
            if block.rows.len() <= Position::MAX_SIDE as usize {
                block.rows.push((index, row));
            }
            gap = 0;
        } else if let Some(columns) = labelled_columns(line) {
            let is_above = block.rows.len() < Position::MIN_SIDE as usize;
            block.columns = Some(columns);
            close(&mut block);
            (block.columns, gap) = (is_above.then_some(columns), 0);
        } else {
            gap += 1;
            // Only labels can show that prose between two rows is no row itself.
            let is_labelled =
                block.rows.last().is_some_and(|(_, row)| label(row.cells.first()).is_some());
            if gap > MAX_GAP || !is_labelled && !is_frame(line) {
                close(&mut block);
            }
        }
    }
    close(&mut block);
    Some((last?, count))
}

fn label(cell: Option<&Cell>) -> Option<u32> {
    cell.filter(|cell| cell.symbol == Symbol::Number)?.number
}

impl Block {
    pub fn diagram(&self, text: &str) -> Result<Diagram, ReadError> {
        let fault = |index: usize| ReadError::Syntax {
            format: Format::Diagram,
            line: index + 1,
            text: excerpt(text.lines().nth(index).unwrap_or_default()),
        };
        let labels = |pick: fn(&[Cell]) -> Option<&Cell>| -> Option<Vec<u32>> {
            self.rows.iter().map(|(_, row)| label(pick(&row.cells))).collect()
        };
        let (left, right) = (labels(<[Cell]>::first), labels(<[Cell]>::last));
        let (start, end) = (usize::from(left.is_some()), usize::from(right.is_some()));
        if let Some(labels) = left.as_ref().or(right.as_ref()) {
            if let Some(at) = labels.windows(2).position(|pair| pair[0].abs_diff(pair[1]) != 1) {
                return Err(fault(self.rows[at + 1].0));
            } else if labels.iter().all(|&label| label > 1) {
                return Err(ReadError::CutOff(Format::Diagram));
            }
        }
        let width = |row: &Row| row.cells.len() - start - end;
        let clear_row = self.rows.iter().find(|(_, row)| !row.has_prose).unwrap_or(&self.rows[0]);
        let columns = self.columns.unwrap_or(width(&clear_row.1));
        let mut cells = Vec::new();
        for (index, row) in &self.rows {
            if width(row) < columns || width(row) > columns && !row.has_prose {
                return Err(fault(*index));
            }
            cells.extend(&row.cells[start..start + columns]);
        }
        Ok(Diagram {
            size: Size::new(self.rows.len() as u32, columns as u32)
                .ok_or_else(|| fault(clear_row.0))?,
            cells,
            has_labels: start + end > 0,
            has_labels_on_the_right_only: (start, end) == (0, 1),
            first_line: self.rows[0].0,
            last_line: self.rows[self.rows.len() - 1].0,
        })
    }
}
