//! Reading and writing sizes and squares.

use std::str::FromStr;

use crate::text::{excerpt, fold};
use crate::{Size, Square};

/// Why a text is not a [`Size`]. Each variant holds an [`excerpt`] of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// Not one number, nor two joined by `x`.
    #[error("'{0}' is not a size; write 8, or ROWSxCOLS such as 5x8")]
    Malformed(String),
    /// A side is zero or negative.
    #[error("'{0}' is too small; each side must be at least 1")]
    NotPositive(String),
    /// A side is above [`Size::MAX_SIDE`].
    #[error("'{0}' is too large; each side must be at most {max}", max = Size::MAX_SIDE)]
    TooLarge(String),
}

/// Why a text is not a square of a board. Each variant holds an [`excerpt`] of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// Neither a letter with a number nor two numbers.
    #[error(
        "'{0}' is not a square; write a letter and a number such as c3, or ROW,COL such as 3,3"
    )]
    Malformed(String),
    /// The row is not on a board of this size.
    #[error("{0} is off this {1} board; rows run 1 to {rows}", rows = .1.rows())]
    RowOffBoard(String, Size),
    /// The column's number is not on a board of this size.
    #[error("{0} is off this {1} board; columns run 1 to {cols}", cols = .1.cols())]
    ColumnOffBoard(String, Size),
    /// The column's letter is not on a board of this size.
    #[error("{0} is off this {1} board; columns run a to {last}", last = column_name(.1.cols() - 1))]
    LetterOffBoard(String, Size),
}

/// The letters of a column counted from 0: `a` to `z`, then `aa`, as in a spreadsheet.
pub fn column_name(col: u32) -> String {
    let mut letters = Vec::new();
    let mut rest = u64::from(col) + 1;
    while rest > 0 {
        letters.push(char::from(b'a' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    letters.iter().rev().collect()
}

/// A whole number of any length; one that overflows is as good as the largest, being too large.
fn integer(text: &str) -> Option<i64> {
    let text = text.trim();
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| sign * digits.parse().unwrap_or(i64::MAX))
}

/// The index of `number` among 1 to `count`.
fn index_among(number: i64, count: u32) -> Option<u32> {
    (1..=i64::from(count)).contains(&number).then(|| number as u32 - 1)
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `8` or `ROWSxCOLS`, also with `X`, `×` or `*`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let plain = fold(text);
        let (rows, cols) = plain.split_once(['x', '*']).unwrap_or((&plain, &plain));
        let (rows, cols) =
            integer(rows).zip(integer(cols)).ok_or_else(|| SizeError::Malformed(excerpt(text)))?;
        if rows.min(cols) < 1 {
            return Err(SizeError::NotPositive(excerpt(text)));
        }
        let side = |length| u32::try_from(length).unwrap_or(u32::MAX);
        Self::new(side(rows), side(cols)).ok_or_else(|| SizeError::TooLarge(excerpt(text)))
    }
}

impl Size {
    /// Reads `h8` (the row counted from the bottom) or `ROW,COL` (both from 1 at the top left).
    /// Case, full-width forms, brackets and a space in place of the comma make no difference.
    pub fn parse_square(self, text: &str) -> Result<Square, SquareError> {
        let plain = fold(text);
        let plain = plain.trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
        let malformed = || SquareError::Malformed(excerpt(text));
        let row_index = |row| {
            index_among(row, self.rows())
                .ok_or_else(|| SquareError::RowOffBoard(excerpt(text), self))
        };

        let digits = plain.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let letters = &plain[..plain.len() - digits.len()];
        if letters.is_empty() {
            let (row, col) = plain
                .split_once(',')
                .or_else(|| plain.split_once(char::is_whitespace))
                .ok_or_else(malformed)?;
            let (row, col) = integer(row).zip(integer(col)).ok_or_else(malformed)?;
            let row = row_index(row)?;
            let col = index_among(col, self.cols())
                .ok_or_else(|| SquareError::ColumnOffBoard(excerpt(text), self))?;
            return Ok(Square::new(row, col));
        }
        let rank = integer(digits).ok_or_else(malformed)?;
        let file = letters.bytes().fold(0i64, |sum, letter| {
            sum.saturating_mul(26).saturating_add(i64::from(letter - b'a') + 1)
        });
        let col = index_among(file, self.cols())
            .ok_or_else(|| SquareError::LetterOffBoard(excerpt(text), self))?;
        Ok(Square::new(self.rows() - 1 - row_index(rank)?, col))
    }

    /// The `h8` name of `square` on this board.
    pub fn square_name(self, square: Square) -> String {
        format!("{}{}", column_name(square.col), i64::from(self.rows()) - i64::from(square.row))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn sizes_read_in_every_spelling() {
        for text in ["5x8", "5X8", "5×8", "5*8", " 5 x 8 ", "５ｘ８"] {
            assert_eq!(text.parse(), Ok(Size::new(5, 8).unwrap()), "{text}");
        }
        assert_eq!("8".parse(), Ok(Size::new(8, 8).unwrap()));
    }

    #[test]
    fn bad_sizes_name_their_fault() {
        let fault = |text: &str| text.parse::<Size>().unwrap_err();
        assert!(matches!(fault("0x5"), SizeError::NotPositive(_)));
        assert!(matches!(fault("-3"), SizeError::NotPositive(_)));
        assert!(matches!(fault("4294967297"), SizeError::TooLarge(_)));
        assert!(matches!(fault("99999999999999999999999"), SizeError::TooLarge(_)));
        assert!(matches!(fault("5x"), SizeError::Malformed(_)));
    }

    #[test]
    fn letters_count_rows_from_the_bottom_and_numbers_from_the_top() {
        let size = Size::new(15, 15).unwrap();
        assert_eq!(size.parse_square("A1"), Ok(Square::new(14, 0)));
        for text in ["2,9", "2 9", "2\t9", "(2, 9)", "２，９", "i14", "Ｉ１４"] {
            assert_eq!(size.parse_square(text), Ok(Square::new(1, 8)), "{text}");
        }
        assert_eq!(
            size.parse_square("p3").unwrap_err().to_string(),
            "p3 is off this 15x15 board; columns run a to o"
        );
        assert!(matches!(size.parse_square("0,3"), Err(SquareError::RowOffBoard(..))));
        assert!(matches!(
            size.parse_square("3,99999999999999999999"),
            Err(SquareError::ColumnOffBoard(..))
        ));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn both_names_of_a_square_read_back(rows in 1..2000u32, cols in 1..2000u32, index: usize) {
            let size = Size::new(rows, cols).unwrap();
            let square = size.square_at(index % size.area() as usize);
            prop_assert_eq!(size.parse_square(&square.to_string()), Ok(square));
            prop_assert_eq!(size.parse_square(&size.square_name(square)), Ok(square));
            prop_assert_eq!(size.to_string().parse(), Ok(size));
        }

        #[test]
        fn any_text_is_an_error_or_a_square_of_the_board(text in "[a-k0-9, (é，８-]{0,6}") {
            let size = Size::new(9, 7).unwrap();
            prop_assert!(size.parse_square(&text).ok().is_none_or(|square| size.contains(square)));
        }
    }
}
