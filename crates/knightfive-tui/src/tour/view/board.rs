//! The board on a full screen: as large as fits, and otherwise the part around one square.

use board_core::{Square, column_name};
use knight_tour::{Leaper, Puzzle};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::Look;
use crate::tour::mark::{Mark, digits, label_width};

const TALLEST_CELL: u16 = 4;

/// The part of a board that is shown, and where.
#[derive(Clone, Copy)]
pub struct Window {
    /// The top left square.
    pub first: Square,
    pub rows: u32,
    pub cols: u32,
    cell_width: u16,
    cell_height: u16,
    /// The squares, without their labels.
    area: Rect,
}

impl Window {
    /// The window in `room` that shows `focus`, as near to the one that began at `first` as it can.
    pub fn fit(puzzle: &Puzzle, room: Rect, first: Square, focus: Square) -> Self {
        let size = puzzle.size();
        let margin = label_width(size) as u16 + 1;
        let (width, height) = (room.width.saturating_sub(margin), room.height.saturating_sub(1));
        let narrowest = (digits(puzzle) as u16 + 2).max(column_name(size.cols()).len() as u16 + 1);
        let width_for = |cell_height: u16| narrowest.max(2 * cell_height + 1);
        let fits = |&cell_height: &u16| {
            size.rows() <= (height / cell_height).into()
                && size.cols() <= (width / width_for(cell_height)).into()
        };
        let cell_height = (2..=TALLEST_CELL).rev().find(fits).unwrap_or(1);
        let cell_width = width_for(cell_height);
        let rows = size.rows().min((height / cell_height).max(1).into());
        let cols = size.cols().min((width / cell_width).max(1).into());
        let reach = puzzle.leaper().moves().map(|jump| jump.down.unsigned_abs()).max().unwrap_or(0);
        // The moves from the focus stay in view too, where there is room.
        let scroll = |first: u32, focus: u32, shown: u32, all: u32| {
            let is_near = (first..first + shown).contains(&focus);
            let first = if is_near { first } else { focus.saturating_sub(shown / 2) };
            let reach = reach.min((shown - 1) / 2);
            let earliest = (focus + reach + 1).saturating_sub(shown);
            first.clamp(earliest, focus.saturating_sub(reach)).min(all - shown)
        };
        let first = Square::new(
            scroll(first.row, focus.row, rows, size.rows()),
            scroll(first.col, focus.col, cols, size.cols()),
        );
        let (used_width, used_height) = (cols as u16 * cell_width, rows as u16 * cell_height);
        let left = room.x + margin + width.saturating_sub(used_width) / 2;
        let area = Rect::new(left, room.y, used_width, used_height);
        Self { first, rows, cols, cell_width, cell_height, area }
    }

    pub fn square_at(&self, position: Position) -> Option<Square> {
        self.area.contains(position).then(|| {
            Square::new(
                self.first.row + u32::from((position.y - self.area.y) / self.cell_height),
                self.first.col + u32::from((position.x - self.area.x) / self.cell_width),
            )
        })
    }

    pub fn draw(
        &self,
        buffer: &mut Buffer,
        puzzle: &Puzzle,
        mark: &dyn Fn(Square) -> Mark,
        cursor: Option<Square>,
        look: Look,
    ) {
        let (size, digits) = (puzzle.size(), digits(puzzle));
        let (width, labels) = (usize::from(self.cell_width), label_width(size));
        let has_piece = self.cell_height > 1 && !look.ascii && puzzle.leaper() == Leaper::KNIGHT;
        let left = |col: u32| self.area.x + col as u16 * self.cell_width;
        for col in 0..self.cols {
            let name = format!("{:>digits$}", column_name(self.first.col + col));
            buffer.set_string(
                left(col),
                self.area.bottom(),
                format!("{name:^width$}"),
                Style::new(),
            );
        }
        for row in 0..self.rows {
            let top = self.area.y + row as u16 * self.cell_height;
            let middle = top + self.cell_height / 2;
            let label = format!("{:>labels$}", size.rows() - self.first.row - row);
            buffer.set_string(self.area.x - 1 - labels as u16, middle, label, Style::new());
            for col in 0..self.cols {
                let square = Square::new(self.first.row + row, self.first.col + col);
                let (mark, x) = (mark(square), left(col));
                let style = mark.style(square, puzzle.square_count(), look.palette);
                buffer.set_style(Rect::new(x, top, self.cell_width, self.cell_height), style);
                let has_cursor = cursor == Some(square);
                let text = format!("{:^width$}", mark.text(digits, has_cursor));
                let is_head = matches!(mark, Mark::Head(_));
                let stress = if has_cursor && !is_head { style.reversed().bold() } else { style };
                buffer.set_string(x, middle, text, stress);
                if has_piece && is_head {
                    buffer.set_string(x, middle - 1, format!("{:^width$}", '♞'), style);
                }
            }
        }
    }
}
