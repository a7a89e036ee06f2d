//! Every row, column and diagonal as one word, coded like a [`Window`].

use super::Point;
use crate::patterns::Window;
use crate::side::Side;

#[derive(Clone, PartialEq, Eq)]
pub struct Lines([[u64; 64]; 4]);

impl Lines {
    /// No point is on the board yet.
    pub const WALLS: Self = Self([[0; 64]; 4]);

    /// Which line in `direction` passes through `point`, and the point's place on it.
    #[inline]
    pub fn locate(point: Point, direction: usize) -> (usize, i32) {
        let (row, col) = (point.row(), point.col());
        let (line, place) = match direction {
            0 => (row, col),
            1 => (col, row),
            2 => (row + 32 - col, row),
            _ => (row + col, row),
        };
        (line % 64, place as i32)
    }

    /// Turns a wall into an empty point.
    pub fn open(&mut self, point: Point) {
        Side::BOTH.into_iter().for_each(|side| self.toggle(point, side));
    }

    /// Puts a stone on an empty point, or takes it off again.
    #[inline]
    pub fn toggle(&mut self, point: Point, side: Side) {
        for (direction, lines) in self.0.iter_mut().enumerate() {
            let (line, place) = Self::locate(point, direction);
            lines[line] ^= 1 << (2 * (place + Window::REACH) + (!side) as i32);
        }
    }

    /// The line through `point`, from the start of the window that is centred five points before
    /// it. What the rotation brings round is wall, or lies before the first point's window.
    #[inline]
    pub fn around(&self, point: Point, direction: usize) -> u64 {
        let (line, place) = Self::locate(point, direction);
        self.0[direction][line].rotate_right((2 * (place - Window::REACH)) as u32)
    }

    #[inline(always)]
    pub fn windows(&self, point: Point) -> [Window; 4] {
        [self.window(point, 0), self.window(point, 1), self.window(point, 2), self.window(point, 3)]
    }

    #[inline]
    pub fn window(&self, point: Point, direction: usize) -> Window {
        let (line, place) = Self::locate(point, direction);
        Window((self.0[direction][line] >> (2 * place)) as u32)
    }
}
