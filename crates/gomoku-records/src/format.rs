//! The record formats.

/// A way to store a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Piskvork's and Gomocup's list of moves.
    Psq,
    /// The Smart Game Format, the only one that holds all of a [`Record`](crate::Record).
    Sgf,
    /// Points such as `h8 i9 g6`.
    Moves,
    /// The object of `knightfive gomoku show --json`.
    Json,
    /// The XML database of the Renju International Federation.
    Rif,
    /// RenLib's binary tree of moves.
    RenLib,
    /// RenLib's binary list of moves.
    RenLibPosition,
    /// Yixin-Board's list of moves.
    Yixin,
    /// PlayOK's tags and numbered moves.
    PlayOk,
    /// A link to another board, with the moves in it.
    Link,
    /// A board drawn in characters.
    Diagram,
    /// The `{[C5]...}` record of Chinese computer game contests.
    Contest,
    /// The `BOARD` command of the Gomocup protocol.
    Protocol,
}

impl Format {
    /// The format's name, the same in every language.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Psq => "psq",
            Self::Sgf => "SGF",
            Self::Moves => "pos",
            Self::Json => "JSON",
            Self::Rif => "RIF",
            Self::RenLib => "RenLib",
            Self::RenLibPosition => "RenLib pos",
            Self::Yixin => "Yixin",
            Self::PlayOk => "PlayOK",
            Self::Link => "URL",
            Self::Diagram => "diagram",
            Self::Contest => "C5",
            Self::Protocol => "Gomocup",
        }
    }

    /// The format of files with this extension, given without its dot and in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "psq" => Some(Self::Psq),
            "sgf" => Some(Self::Sgf),
            "txt" | "pos" => Some(Self::Moves),
            "json" => Some(Self::Json),
            "rif" | "xml" => Some(Self::Rif),
            "lib" => Some(Self::RenLib),
            "sav" => Some(Self::Yixin),
            _ => None,
        }
    }

    /// Whether [`Record::write`](crate::Record::write) takes this format.
    pub const fn is_writable(self) -> bool {
        matches!(self, Self::Psq | Self::Sgf | Self::Moves | Self::Json)
    }
}
