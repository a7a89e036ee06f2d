//! Where the points of the board fall on the screen.

use std::ops::Range;

use board_core::{Size, Square};
use ratatui::layout::{Position, Rect};

/// The columns and rows from one point to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(pub u16, pub u16);

impl Scale {
    pub const LARGEST_FIRST: [Self; 4] = [Self(6, 3), Self(4, 2), Self(3, 1), Self::SMALLEST];
    pub const SMALLEST: Self = Self(2, 1);

    /// The columns and rows from the board's corner to its first point.
    fn inset(self) -> (u16, u16) {
        (3 + self.0 / 2, u16::from(self.1 > 1))
    }

    /// The columns and rows that so many points take, with their labels.
    pub fn extent(self, cols: u32, rows: u32) -> (u16, u16) {
        let (left, top) = self.inset();
        (
            left + (cols as u16 - 1) * self.0 + 1 + self.0 / 2,
            2 * top + (rows as u16 - 1) * self.1 + 2,
        )
    }
}

/// The part of the board that is on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub area: Rect,
    pub scale: Scale,
    pub first: Square,
    rows: u32,
    cols: u32,
}

impl Viewport {
    /// As much as `room` holds. It keeps `cursor` in view, and otherwise stays where it was `before`.
    pub fn new(size: Size, scale: Scale, room: Rect, cursor: Square, before: Option<Self>) -> Self {
        let cols =
            (2..=size.cols()).rfind(|&cols| scale.extent(cols, 1).0 <= room.width).unwrap_or(1);
        let rows =
            (2..=size.rows()).rfind(|&rows| scale.extent(1, rows).1 <= room.height).unwrap_or(1);
        let old = before.map_or(Square::new(0, 0), |viewport| viewport.first);
        let scroll = |old: u32, cursor: u32, shown, all| {
            old.clamp((cursor + 1).saturating_sub(shown), cursor).min(all - shown)
        };
        let first = Square::new(
            scroll(old.row, cursor.row, rows, size.rows()),
            scroll(old.col, cursor.col, cols, size.cols()),
        );
        let (width, height) = scale.extent(cols, rows);
        Self { area: Rect { width, height, ..room }, scale, first, rows, cols }
    }

    pub fn row_range(self) -> Range<u32> {
        self.first.row..self.first.row + self.rows
    }

    pub fn col_range(self) -> Range<u32> {
        self.first.col..self.first.col + self.cols
    }

    pub fn points(self) -> impl Iterator<Item = Square> {
        self.row_range().flat_map(move |row| self.col_range().map(move |col| Square::new(row, col)))
    }

    pub fn shows(self, point: Square) -> bool {
        self.row_range().contains(&point.row) && self.col_range().contains(&point.col)
    }

    pub fn is_whole(self, size: Size) -> bool {
        (self.rows, self.cols) == (size.rows(), size.cols())
    }

    pub fn place_of(self, point: Square) -> Position {
        let (left, top) = self.scale.inset();
        Position::new(
            self.area.x + left + (point.col - self.first.col) as u16 * self.scale.0,
            self.area.y + top + (point.row - self.first.row) as u16 * self.scale.1,
        )
    }

    /// The point that a click on `place` means.
    pub fn point_at(self, place: Position) -> Option<Square> {
        let (corner, Scale(across, down)) = (self.place_of(self.first), self.scale);
        let steps = |at: u16, first: u16, step: u16| {
            Some(u32::from((at + (step - 1) / 2).checked_sub(first)? / step))
        };
        let row = self.first.row + steps(place.y.min(u16::MAX - down), corner.y, down)?;
        let col = self.first.col + steps(place.x.min(u16::MAX - across), corner.x, across)?;
        Some(Square::new(row, col)).filter(|&point| self.shows(point))
    }
}
