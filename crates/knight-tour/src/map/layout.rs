//! Assigns the cells of a map to columns.
//!
//! Whitespace either separates cells or stands for omitted cells, which are holes. A map for which
//! both interpretations are plausible and give different boards is rejected.

use crate::ShapeError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellKind {
    Square,
    Hole,
    Clue(u32),
}

/// One cell, and its position in the text.
pub(super) struct Cell {
    pub kind: CellKind,
    /// Index of its first character in the line, from 1.
    pub char_index: usize,
    /// Display width of the line before it.
    pub start: usize,
    /// Display width of the line up to and including it.
    pub end: usize,
    /// Number of tabs before it.
    pub tab_count: usize,
}

pub(super) struct Row {
    pub line: usize,
    /// Never empty.
    pub cells: Vec<Cell>,
}

impl Row {
    /// The display width between each cell and the next.
    fn gaps(&self) -> impl Iterator<Item = usize> {
        self.cells.windows(2).map(|pair| pair[1].start - pair[0].end)
    }
}

/// Evenly spaced columns on which all cells of a map are aligned.
#[derive(Clone, Copy)]
pub(super) struct Alignment {
    get_position: fn(&Cell) -> usize,
    origin: usize,
    pitch: usize,
}

impl Alignment {
    fn detect(rows: &[Row], get_position: fn(&Cell) -> usize) -> Option<Self> {
        let positions = || rows.iter().flat_map(|row| &row.cells).map(get_position);
        let pairs = rows.iter().flat_map(|row| row.cells.windows(2));
        let distances = pairs.map(|pair| get_position(&pair[1]) - get_position(&pair[0]));
        let (origin, pitch) = (positions().min()?, distances.min().unwrap_or(1));
        (pitch > 0 && positions().all(|position| (position - origin).is_multiple_of(pitch)))
            .then_some(Self { get_position, origin, pitch })
    }

    pub fn column_of(self, cell: &Cell) -> usize {
        ((self.get_position)(cell) - self.origin) / self.pitch
    }

    /// The error for the first cell that follows an empty column, if there is one.
    fn find_omitted_cell(self, rows: &[Row]) -> Option<ShapeError> {
        find_ambiguous_cell(rows, |row, index| self.column_of(&row.cells[index]) != index)
    }
}

/// Returns the alignment of `rows` if their whitespace stands for holes, and `None` if it only
/// separates cells.
pub(super) fn detect_blank_holes(rows: &[Row]) -> Result<Option<Alignment>, ShapeError> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let has_tabs = cells().any(|cell| cell.tab_count > 0);
    let by_tabs = Alignment::detect(rows, |cell| cell.tab_count).filter(|_| has_tabs);
    let alignments = match by_tabs {
        Some(alignment) => vec![alignment],
        // Numbers are aligned right or left.
        None => {
            [Alignment::detect(rows, |cell| cell.end), Alignment::detect(rows, |cell| cell.start)]
                .into_iter()
                .flatten()
                .collect()
        }
    };
    let min_indent = rows.iter().map(|row| row.cells[0].start).min().unwrap_or(0);
    let min_gap = rows.iter().flat_map(Row::gaps).min().unwrap_or(0);
    let extra_space = find_ambiguous_cell(rows, |row, index| {
        let expected = index.checked_sub(1).map_or(min_indent, |it| row.cells[it].end + min_gap);
        row.cells[index].start > expected
    });
    let omissions: Option<Vec<_>> =
        alignments.iter().map(|it| it.find_omitted_cell(rows)).collect();
    let (Some(extra_space), Some(omissions)) = (extra_space, omissions) else { return Ok(None) };

    let has_kind = |kind| cells().any(|cell| cell.kind == kind);
    let max_cell_count = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_rectangle = rows.iter().all(|row| row.cells.len() == max_cell_count);
    let is_evenly_spaced =
        |row: &Row| row.cells[0].start == min_indent && row.gaps().min() == row.gaps().max();
    if is_rectangle
        && by_tabs.is_none()
        && (has_kind(CellKind::Hole) || alignments.is_empty() || rows.iter().all(is_evenly_spaced))
    {
        return Ok(None);
    }

    // With `#` or without `.`, a blank could be a square. The width of a tab is unknown, and only a
    // full row confirms the pitch of spaces.
    let is_confirmed = |alignment: &Alignment| match by_tabs {
        Some(_) => !is_rectangle,
        None => !has_tabs && cells().all(|cell| alignment.column_of(cell) < max_cell_count),
    };
    match alignments.into_iter().find(is_confirmed) {
        Some(found) if has_kind(CellKind::Square) && !has_kind(CellKind::Hole) => Ok(Some(found)),
        _ => Err(omissions.into_iter().next().unwrap_or(extra_space)),
    }
}

/// The error for the first cell whose row and index satisfy `predicate`.
fn find_ambiguous_cell(
    rows: &[Row],
    predicate: impl Fn(&Row, usize) -> bool,
) -> Option<ShapeError> {
    rows.iter().find_map(|row| {
        let index = (0..row.cells.len()).find(|&index| predicate(row, index))?;
        Some(ShapeError::AmbiguousBlank { line: row.line, column: row.cells[index].char_index })
    })
}
