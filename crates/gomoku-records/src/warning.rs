//! What a reader passed over or had to assume. Quoted text is short and printable.

use board_core::Size;
use gomoku_rules::{Rule, Stone};

/// Something that the user of a record should be told, though it was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadWarning {
    /// Some bytes do not fit the encoding, which has this name.
    #[error(
        "not all of it is {0} text, so a name or a comment may be spoilt; --encoding names another encoding"
    )]
    SpoiltText(&'static str),
    /// The record names a rule that is not known.
    #[error("the rule '{name}' is unknown, so it is read as {}; --rule names another", rule.name())]
    UnknownRule {
        /// The name in the record.
        name: String,
        /// The rule taken instead.
        rule: Rule,
    },
    /// Neither the record nor the options name a rule, so this one is assumed.
    #[error("no rule is stated, so {} is assumed; --rule names another", .0.name())]
    AssumedRule(Rule),
    /// A title says that this side is to move, but the moves leave the other.
    #[error("the text says that {} is to move, but after its moves it is {}'s turn", .0.name(), .0.opponent().name())]
    IgnoredSideToMove(Stone),
    /// A property that the game can do without has a value that it cannot have.
    #[error("'{text}' is not a valid value of {field}, and is ignored")]
    IgnoredValue {
        /// The property.
        field: &'static str,
        /// Its value.
        text: String,
    },
    /// A tournament game ends in a move that is off the board or on a stone.
    #[error("the last move, {number} ('{text}'), is illegal; the game is read up to there")]
    IllegalLastMove {
        /// The move, from 1.
        number: usize,
        /// The move as written.
        text: String,
    },
    /// The game goes on after its end; see [`Record::played_on`](crate::Record::played_on).
    #[error(
        "move {number} ({point}) is {} that nobody claimed, and play went on to move {length}; a review, or a game played from here, ends at move {number}",
        if *is_foul { "a foul" } else { "a five" }
    )]
    PlayedOn {
        /// The move that would have ended the game, from 1.
        number: usize,
        /// Its name, such as `h8`.
        point: String,
        /// Whether it is a foul, and not a five.
        is_foul: bool,
        /// All the moves.
        length: usize,
    },
    /// A library ends before all the variations that it announces.
    #[error("the library ends before its last variation; it may be cut off")]
    MissingVariations,
    /// The text has this many diagrams.
    #[error("it has {0} diagrams, and the last is read")]
    LastDiagram(usize),
    /// A diagram has this size, which is not square, and nothing confirms it.
    #[error("the diagram is read as a board of {0}; check that no row is missing")]
    OblongDiagram(Size),
    /// A diagram's stones could be of either colour, and this symbol is taken for Black.
    #[error("{0} is read as Black")]
    BlackSymbol(char),
    /// A diagram has numbers as well as stones.
    #[error("the numbered points of the diagram are read as empty")]
    NumberedPoints,
}
