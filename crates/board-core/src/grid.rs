//! One value for each square of a board.

use std::ops::{Index, IndexMut};

use crate::{Size, Square};

/// One value for each square. Indexing panics off the board; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` on every square. Like a `Vec`, it panics if it cannot be addressed.
    pub fn new(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let area = usize::try_from(size.area()).expect("the board is too large for a grid");
        Self { size, cells: vec![value; area] }
    }

    /// A grid with `value(square)` on each square.
    pub fn from_fn(size: Size, value: impl FnMut(Square) -> T) -> Self {
        Self { size, cells: size.squares().map(value).collect() }
    }

    /// The size of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value on `square`, if it is on the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<&T> {
        self.size.contains(square).then(|| &self.cells[self.size.index(square)])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols() as usize)
    }

    /// Each square with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &T)> {
        self.size.squares().zip(&self.cells)
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        assert!(self.size.contains(square), "square off the board");
        &self.cells[self.size.index(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        assert!(self.size.contains(square), "square off the board");
        &mut self.cells[self.size.index(square)]
    }
}
