//! How a tour in a file was read.

use std::fmt;

/// The lines of a file from `first` to `last`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the type's line documents them")]
pub struct Lines {
    pub first: u64,
    pub last: u64,
}

/// The way that a tour is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The step number of each square, in rows.
    Board,
    /// The same, with no mark between the rows.
    FlatBoard,
    /// A row and a column for each step.
    Pairs,
    /// A column and a row for each step.
    SwappedPairs,
    /// A name such as `h8` for each step.
    Names,
    /// A number for each step, of squares that are numbered row by row.
    Indices,
    /// The `json` format.
    Json,
    /// The `compass` format.
    Compass,
}

/// Where a tour was found, and what it was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Its lines, without any labels above and below it.
    pub lines: Lines,
    /// The way that it is written.
    pub form: Form,
    /// Whether a board's steps, or a list's squares, count from 0 and not from 1.
    pub from_zero: bool,
    /// Whether labels beside the rows were passed over.
    pub row_labels: bool,
    /// Whether labels above or below the columns were passed over.
    pub column_labels: bool,
}

impl Reading {
    pub(crate) fn new(lines: Lines, form: Form) -> Self {
        Self { lines, form, from_zero: false, row_labels: false, column_labels: false }
    }

    /// The number that counting starts from.
    pub fn origin(&self) -> u8 {
        u8::from(!self.from_zero)
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { first, last } if first == last => write!(f, "line {first}"),
            Self { first, last } => write!(f, "lines {first}-{last}"),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, ", self.lines)?;
        let origin = self.origin();
        match self.form {
            Form::Board => write!(f, "a board of steps from {origin}"),
            Form::FlatBoard => write!(f, "a board of steps from {origin}, its rows run together"),
            Form::Pairs => write!(f, "a list of rows and columns from {origin}"),
            Form::SwappedPairs => write!(f, "a list of columns and rows from {origin}"),
            Form::Names => write!(f, "a list of squares such as h8"),
            Form::Indices => write!(f, "a list of squares numbered row by row from {origin}"),
            Form::Json => write!(f, "JSON with rows and columns from {origin}"),
            Form::Compass => write!(f, "compass digits"),
        }?;
        f.write_str(match (self.row_labels, self.column_labels) {
            (true, true) => ", with row and column labels",
            (true, false) => ", with row labels",
            (false, true) => ", with column labels",
            (false, false) => "",
        })
    }
}
