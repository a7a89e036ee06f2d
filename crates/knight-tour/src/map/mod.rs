//! The text of a map: `.` a square, `#` a hole, and a number a square that must have that step.

mod layout;

use board_core::text::{fold_char, normalize};
use board_core::{Grid, Size, Square};
use unicode_width::UnicodeWidthChar;

use crate::{Puzzle, Shape, ShapeError};
use layout::{Cell, CellKind, Row, detect_blank_holes};

impl Puzzle {
    /// The knight's puzzle of a map, as for a [`Shape`], in which a number is a clue.
    pub fn from_map(map: &str) -> Result<Self, ShapeError> {
        let (shape, clues) = read(map, true)?;
        Self::on(shape).with_clues(clues).map_err(ShapeError::Clue)
    }

    /// The board and the clues as a map, with its columns aligned.
    pub fn to_map(&self) -> String {
        let width = self.square_count().to_string().len();
        let cell = |square| match self.clue_at(square) {
            Some(step) => format!("{step:>width$}"),
            None => format!("{:>width$}", if self.contains(square) { '.' } else { '#' }),
        };
        let row = |row| {
            Vec::from_iter((0..self.size().cols()).map(|col| cell(Square::new(row, col)))).join(" ")
        };
        (0..self.size().rows()).map(|number| row(number) + "\n").collect()
    }
}

type Clues = Vec<(u32, Square)>;

pub(crate) fn read(map: &str, allows_clues: bool) -> Result<(Shape, Clues), ShapeError> {
    let rows = parse_rows(map, allows_clues)?;
    let alignment = detect_blank_holes(&rows)?;
    let cells = || {
        rows.iter().zip(0..).flat_map(|(row, row_index)| {
            row.cells.iter().enumerate().map(move |(index, cell)| {
                let col = alignment.map_or(index, |alignment| alignment.column_of(cell));
                (Square::new(row_index, col.min(Shape::MAX_AREA as usize) as u32), cell.kind)
            })
        })
    };
    let col_count = cells().map(|(square, _)| square.col + 1).max().unwrap_or(0);
    let size = Size::new(rows.len() as u32, col_count).ok_or(ShapeError::Empty)?;
    if size.area() > Shape::MAX_AREA {
        return Err(ShapeError::TooLarge);
    }
    let (mut is_square, mut clues) = (Grid::new(size, false), Vec::new());
    for (square, kind) in cells() {
        is_square[square] = kind != CellKind::Hole;
        if let CellKind::Clue(step) = kind {
            clues.push((step, square));
        }
    }
    Ok((Shape::from_fn(size, |square| is_square[square])?, clues))
}

fn parse_rows(map: &str, allows_clues: bool) -> Result<Vec<Row>, ShapeError> {
    let (mut rows, mut max_cell_count, mut blank_line) = (Vec::new(), 0, None);
    for (text, line) in normalize(map).lines().zip(1..) {
        let cells = parse_cells(text, line, allows_clues)?;
        if cells.is_empty() {
            blank_line = blank_line.or((!rows.is_empty()).then_some(line));
            continue;
        }
        if let Some(line) = blank_line {
            return Err(ShapeError::BlankRow { line });
        }
        if let Some(cell) = cells.iter().find(|cell| cell.kind == CellKind::Clue(0)) {
            return Err(ShapeError::ZeroClue { line, column: cell.char_index });
        }
        max_cell_count = cells.len().max(max_cell_count);
        rows.push(Row { line, cells });
        if rows.len() as u64 * max_cell_count as u64 > Shape::MAX_AREA {
            return Err(ShapeError::TooLarge);
        }
    }
    Ok(rows)
}

fn parse_cells(text: &str, line: usize, allows_clues: bool) -> Result<Vec<Cell>, ShapeError> {
    let (mut cells, mut previous) = (Vec::<Cell>::new(), ' ');
    let (mut end, mut tab_count) = (0, 0);
    for (found, column) in text.chars().zip(1..) {
        let (plain, start) = (fold_char(found), end);
        end += found.width().unwrap_or(1);
        tab_count += usize::from(plain == '\t');
        let new_cell = |kind| Cell { kind, char_index: column, start, end, tab_count };
        let digit = plain.to_digit(10).filter(|_| allows_clues);
        match (plain, digit, std::mem::replace(&mut previous, plain)) {
            (' ' | '\t', ..) => {}
            ('.' | '#', _, '0'..='9') | (_, Some(_), '.' | '#') => {
                return Err(ShapeError::Crowded { line, column });
            }
            ('.', ..) => cells.push(new_cell(CellKind::Square)),
            ('#', ..) => cells.push(new_cell(CellKind::Hole)),
            (_, Some(digit), '0'..='9') => {
                if let Some(Cell { kind: CellKind::Clue(step), end: clue_end, .. }) =
                    cells.last_mut()
                {
                    (*step, *clue_end) = (step.saturating_mul(10).saturating_add(digit), end);
                }
            }
            (_, Some(digit), _) => cells.push(new_cell(CellKind::Clue(digit))),
            (_, None, _) => return Err(ShapeError::Character { line, column, found }),
        }
        if cells.len() as u64 > Shape::MAX_AREA {
            return Err(ShapeError::TooLarge);
        }
    }
    cells.shrink_to_fit();
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_same_puzzle(map: &str, expected: &str) {
        assert_eq!(Puzzle::from_map(map), Ok(Puzzle::from_map(expected).unwrap()), "{map:?}");
    }

    #[test]
    fn aligned_blanks_are_holes() {
        for map in [
            " ..\n....\n....\n ..",
            "     ..\n    ....\n    ....\n     ..\n",
            "  . .\n. . . .\n. . . .\n  . .",
            "\t.\t.\t\n.\t.\t.\t.\n.\t.\t.\t.\n\t.\t.\t",
            "  ．．\n．．．．\n．．．．\n\u{3000}．．",
        ] {
            assert_same_puzzle(map, "#..#\n....\n....\n#..#");
        }
        for map in ["...\n. .\n...", ". . .\n.   .\n. . .", ".\t.\t.\n.\t\t.\n.\t.\t."] {
            assert_same_puzzle(map, "...\n.#.\n...");
        }
        for map in ["    1  .  .\n .  . 10  .\n .  .  .  .", "   1  .  .\n.  .  10 .\n.  .  .  ."] {
            assert_same_puzzle(map, "# 1 . .\n. . 10 .\n. . . .");
        }
    }

    #[test]
    fn whitespace_that_only_separates_cells_is_ignored() {
        for map in [
            "  ....\n  ....\n  ....",
            "\t....\n\t....\n\t....",
            ". . . .\n....\n.  .  .  .",
            ". .  . .\n . . . .\n. . . . ",
            ".\t\t.\t\t.\t\t.\n.\t\t.\t\t.\t\t.\n.\t\t.\t\t.\t\t.",
        ] {
            assert_same_puzzle(map, "....\n....\n....");
        }
        assert_same_puzzle("#...\n ....\n....", "#...\n....\n....");
        let unaligned = format!("100{}\n{}", " .".repeat(9), ". . . . . . . . . .\n".repeat(9));
        let puzzle = Puzzle::from_map(&unaligned).unwrap();
        assert_eq!((puzzle.size().to_string(), puzzle.has_holes()), ("10x10".into(), false));
        assert_same_puzzle(&puzzle.to_map(), &unaligned);
    }

    #[test]
    fn ambiguous_blanks_are_rejected_with_their_position() {
        for (map, line, column) in [
            ("  ....\n ....\n....", 1, 3),
            ("....\n. .#\n....", 2, 3),
            (".\t.\t.\n.\t\t#\n.\t.\t.", 2, 4),
            ("1\t2\t3\n4\t\t5", 2, 4),
            ("\t..\n....\n....", 1, 2),
            ("....\n. . . .\n..", 2, 3),
            (". . . .\n . .\n. . . .", 2, 2),
        ] {
            let expected = ShapeError::AmbiguousBlank { line, column };
            assert_eq!(Puzzle::from_map(map), Err(expected), "{map:?}");
        }
    }

    #[test]
    fn zero_is_rejected_as_a_cell() {
        let expected = ShapeError::ZeroClue { line: 1, column: 3 };
        assert_eq!(Puzzle::from_map("1 0 0\n0   0"), Err(expected));
    }
}
