//! Why a record cannot be read, replayed or written. Quoted text is short and printable.

use board_core::{Size, SizeError, SquareError};
use gomoku_rules::{PlayError, Rule, SetupError, Stone};

use crate::Format;

/// Why an input is not a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input is blank, or a database without games.
    #[error("there is no game in it")]
    Empty,
    /// The content is in no known format.
    #[error(
        "this is not a game record: not SGF, psq, JSON, RIF, RenLib, Yixin, PlayOK, a link, a diagram or moves such as h8 i9"
    )]
    UnknownFormat,
    /// The input starts with zero bytes, as UTF-16 without a byte order mark does.
    #[error("this is not text; if it is UTF-16 without a byte order mark, add --encoding utf-16le")]
    NotText,
    /// The link only points to a game.
    #[error(
        "the link '{0}' does not hold the moves, and links are never opened; copy or download the game from its page"
    )]
    NoMovesInLink(String),
    /// A diagram's symbols or numbers do not say which stones are Black's.
    #[error("the position does not tell Black's stones from White's; draw them as X and O")]
    UnclearStones,
    /// A number or a colour in a list of moves is not that of the move it stands at.
    #[error("move {number} cannot have the label '{text}'; a move is missing or out of order")]
    Misplaced {
        /// The move, from 1.
        number: usize,
        /// The label.
        text: String,
    },
    /// A move list has a word that is not a letter and a number.
    #[error("move {number}: '{text}' is not a square; write a letter and a number such as h8")]
    NotAPoint {
        /// The move, from 1.
        number: usize,
        /// The word.
        text: String,
    },
    /// A move list has numbers where a point is expected.
    #[error(
        "move {number}: '{text}' is in numeric coordinates, whose order and origin differ between programs; write points as a letter and a number, such as h8"
    )]
    NumericMove {
        /// The move, from 1.
        number: usize,
        /// The text from the first number on.
        text: String,
    },
    /// Brackets in a move list, quoted from the opening one, are unclosed or have no move number.
    #[error(
        "the brackets at '{0}' are ambiguous; a variation starts with its move number and is closed, as in (2. g9 i7)"
    )]
    UnclearBrackets(String),
    /// This first line of a move list could be its title or its first move.
    #[error(
        "the first line '{0}' could be a title or a move; put # before a title, or number the moves"
    )]
    UnclearTitle(String),
    /// The input is longer than its format allows.
    #[error("the record is too large; the limit is {mib} MiB")]
    TooLarge {
        /// The limit.
        mib: usize,
    },
    /// The game is longer than its format allows.
    #[error("the record has more than {limit} moves and other entries")]
    TooManyMoves {
        /// The limit.
        limit: usize,
    },
    /// Brackets or elements nest too deeply.
    #[error("the record is nested more than {limit} deep")]
    TooDeep {
        /// The limit.
        limit: usize,
    },
    /// The input stops in the middle of the record.
    #[error("the {} record is cut off", .0.name())]
    CutOff(Format),
    /// The text breaks the format's grammar.
    #[error("line {line} is not valid {} at '{text}'", format.name())]
    Syntax {
        /// The format.
        format: Format,
        /// The line, from 1.
        line: usize,
        /// The text from the fault on.
        text: String,
    },
    /// [`ReadOptions::game`](crate::ReadOptions::game) is past the last game.
    #[error("there is no game {number}; the last is game {count}")]
    NoSuchGame {
        /// The game asked for, from 1.
        number: usize,
        /// The games there are.
        count: usize,
    },
    /// A move's name is not a point of the board.
    #[error("move {number}: {cause}")]
    Move {
        /// The move, from 1.
        number: usize,
        /// What is wrong with it.
        cause: SquareError,
    },
    /// A move, in its format's own notation, is not a point of the board.
    #[error("move {number}: '{text}' is not a point of this {size} board")]
    NoSuchPoint {
        /// The move, from 1.
        number: usize,
        /// The move as written.
        text: String,
        /// The board.
        size: Size,
    },
    /// A stone's name is not a point of the board.
    #[error(transparent)]
    Stone(SquareError),
    /// A JSON field or an SGF property has a value that it cannot have.
    #[error("'{text}' is not a valid value of {field}")]
    Value {
        /// The field or property.
        field: &'static str,
        /// Its value.
        text: String,
    },
    /// A JSON object is not a position.
    #[error("the JSON has none of the fields moves, black and white")]
    NoPosition,
    /// An unknown JSON key seems to state a part of the position.
    #[error(
        "the JSON key '{key}' is unknown, but may change the position; state that in the field {field}, or remove the key"
    )]
    UnknownField {
        /// The key as written.
        key: String,
        /// The field that states that part.
        field: &'static str,
    },
    /// This JSON key seems to list blocked points.
    #[error(
        "the JSON key '{0}' seems to list blocked points, which are not supported; remove the key"
    )]
    Obstacles(String),
    /// These two JSON keys mean the same, and have different values.
    #[error("the JSON keys '{0}' and '{1}' mean the same, but their values differ")]
    ConflictingFields(String, String),
    /// The JSON has this `schema`, from a later release.
    #[error("the JSON has schema {0}, which needs a newer Knightfive")]
    NewerSchema(u64),
    /// The size cannot be read.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The board or its stones cannot be set up.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The moves of a position are illegal.
    #[error(transparent)]
    Illegal(#[from] ReplayError),
}

impl ReadError {
    /// The same error for a list of stones, which have no move numbers.
    pub(crate) fn of_stone(self) -> Self {
        match self {
            Self::Move { cause, .. } => Self::Stone(cause),
            Self::NotAPoint { text, .. } => Self::Stone(SquareError::Malformed(text)),
            other => other,
        }
    }
}

/// Why a record's main line is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The referee refuses a move.
    #[error("move {number} is illegal: {cause}")]
    Illegal {
        /// The move, from 1.
        number: usize,
        /// Why it is refused.
        cause: PlayError,
    },
    /// A move lands on a stone.
    #[error("move {number} is illegal: {point} is already occupied")]
    Occupied {
        /// The move, from 1.
        number: usize,
        /// Its name, such as `h8`.
        point: String,
    },
    /// A move follows the end of the game, often because the rule is another.
    #[error("move {number} ({point}) is illegal: the game is already over under the {} rule", rule.name())]
    AfterTheEnd {
        /// The move, from 1.
        number: usize,
        /// Its name, such as `h8`.
        point: String,
        /// The rule that ended the game.
        rule: Rule,
    },
    /// A player moves twice with no pass between.
    #[error("move {number} ({point}) is illegal: it is not {}'s turn", stone.name())]
    OutOfTurn {
        /// The move, from 1.
        number: usize,
        /// Its name, such as `h8`.
        point: String,
        /// Its colour.
        stone: Stone,
    },
    /// The game is shorter than was asked for.
    #[error("there is no move {ply}; the game ends at move {length}")]
    PastTheEnd {
        /// The move asked for.
        ply: usize,
        /// The moves there are.
        length: usize,
    },
    /// The start cannot be set up.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Why a record cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format is only read.
    #[error("{} can be read but not written; use .sgf, .psq, .json or .txt", .0.name())]
    ReadOnly(Format),
    /// Without its setup stones the position would be another.
    #[error("{} cannot hold setup stones; use .sgf or .json", .0.name())]
    SetupStones(Format),
    /// The format gives the moves their colours by turns, from Black.
    #[error("{} cannot hold a pass or a game that White starts; use .sgf or .json", .0.name())]
    TurnOrder(Format),
    /// The record is not a legal game.
    #[error(transparent)]
    Illegal(#[from] ReplayError),
}
