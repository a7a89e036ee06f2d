//! What every reader is told besides its input.

use board_core::Size;
use board_core::decode::{Encoding, LanguageHint};
use gomoku_rules::{Position, Rule};

use crate::{Format, ReadError, Record};

/// What the caller knows or wants of an input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format to try when the content shows none, usually from the file's extension.
    pub hint: Option<Format>,
    /// The game to take from a file with several, from 0.
    pub game: usize,
    /// The board, whatever the record says.
    pub size: Option<Size>,
    /// The rule, whatever the record says.
    pub rule: Option<Rule>,
    /// The encoding, whatever the record says, unless it has a byte order mark.
    pub encoding: Option<Encoding>,
    /// The hint for guessing an encoding that is neither given nor declared.
    pub language_hint: LanguageHint,
    /// Whether a move list may name points as `ROW,COL`, from 1 at the top left. Leave it unset for
    /// files, since other programs count rows and columns in other ways.
    pub has_row_col_pairs: bool,
}

impl ReadOptions {
    /// An empty record for an input that states this `size` and `rule`.
    pub(crate) fn empty_record(
        &self,
        size: Option<Size>,
        rule: Option<Rule>,
    ) -> Result<Record, ReadError> {
        let mut record = Record::new(Position::new(
            self.size.or(size).unwrap_or(Position::DEFAULT_SIZE),
            Rule::default(),
        )?);
        record.set_stated_rule(self.rule.or(rule));
        Ok(record)
    }

    /// The error for a file of `count` games that lacks the one wanted.
    pub(crate) fn missing_game(&self, count: usize) -> ReadError {
        match count {
            0 => ReadError::Empty,
            _ => ReadError::NoSuchGame { number: self.game.saturating_add(1), count },
        }
    }
}
