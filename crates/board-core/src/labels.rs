//! The two ways to label a board's rows and columns.

use crate::{Size, Square, column_name};

/// How rows and columns are labelled, and so how a square is named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    /// Columns by letter and rows from the bottom, as in `h8`.
    #[default]
    Letters,
    /// Rows and columns from 1 at the top left, as in `8,8`.
    Numbers,
}

impl Labels {
    /// The label of a row, which is counted from 0 at the top.
    pub fn row(self, size: Size, row: u32) -> u32 {
        match self {
            Self::Letters => size.rows() - row,
            Self::Numbers => row + 1,
        }
    }

    /// The label of a column, which is counted from 0 at the left.
    pub fn column(self, col: u32) -> String {
        match self {
            Self::Letters => column_name(col),
            Self::Numbers => (col + 1).to_string(),
        }
    }

    /// The name by which the labels lead to `square`.
    pub fn name(self, size: Size, square: Square) -> String {
        match self {
            Self::Letters => size.square_name(square),
            Self::Numbers => square.to_string(),
        }
    }

    /// The names of `squares`, with spaces between them.
    pub fn names(self, size: Size, squares: &[Square]) -> String {
        squares.iter().map(|&square| self.name(size, square)).collect::<Vec<_>>().join(" ")
    }
}
