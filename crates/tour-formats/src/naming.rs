//! Squares as a file writes them, so that its author can find those that a message names.

use board_core::{Size, column_name};

/// A way to write a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Naming {
    /// `ROW,COL` from 1.
    #[default]
    Usual,
    /// Two numbers from `origin`, with the column first if `swapped`.
    Pair { origin: i64, swapped: bool },
    /// As `h8`, on a board of so many rows.
    Name { rows: i64 },
    /// One number from `origin`, on a board of so many columns.
    Index { origin: i64, cols: i64 },
}

/// `message`, in any language, with each `ROW,COL` of a board of `size` written as `h8` is.
pub fn with_square_names(message: &str, size: Size) -> String {
    Naming::Name { rows: size.rows().into() }.respell(message)
}

impl Naming {
    pub const FROM_ZERO: Self = Self::Pair { origin: 0, swapped: false };

    /// `message`, in any language, with each `ROW,COL` written in this way.
    pub fn respell(self, message: &str) -> String {
        let in_square = |c: char| c.is_ascii_digit() || c == ',' || c == '-';
        let mut respelt = String::new();
        for piece in message.split_inclusive(|c| !in_square(c)) {
            let (word, rest) =
                piece.split_at(piece.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
            respelt += self.spell(word).as_deref().unwrap_or(word);
            respelt += rest;
        }
        respelt
    }

    fn spell(self, square: &str) -> Option<String> {
        let (row, col) = square.split_once(',')?;
        let (row, col) = (row.parse::<i128>().ok()? - 1, col.parse::<i128>().ok()? - 1);
        Some(match self {
            Self::Usual => return None,
            Self::Pair { origin, swapped } => {
                let (first, second) = if swapped { (col, row) } else { (row, col) };
                format!("{},{}", first + i128::from(origin), second + i128::from(origin))
            }
            Self::Name { rows } => {
                format!("{}{}", column_name(col.try_into().ok()?), i128::from(rows) - row)
            }
            Self::Index { origin, cols } => {
                (row * i128::from(cols) + col + i128::from(origin)).to_string()
            }
        })
    }
}
