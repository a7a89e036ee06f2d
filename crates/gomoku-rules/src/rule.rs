//! The rule sets.

use crate::Stone;

/// What counts as a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// White wins with five or more. Black needs exactly five, and has [fouls](crate::Foul).
    Renju,
    /// Exactly five win, unless enemy stones touch both ends. The edge is not a block.
    Caro,
    /// Like [`Rule::Caro`], but six or more win too, blocked or not.
    CaroOverline,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] =
        &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroOverline];

    /// The rule's name in options, files and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroOverline => "caro-overline",
        }
    }

    /// The rule's number in the Gomocup protocol.
    pub const fn gomocup_value(self) -> u32 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::CaroOverline => 8,
            Self::Caro => 9,
        }
    }

    /// The rule with this [number](Self::gomocup_value).
    pub fn from_gomocup_value(value: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.gomocup_value() == value)
    }

    /// Whether an unbroken run of `stone`, taken from end to end, wins. It `is_enclosed` if enemy
    /// stones touch both its ends.
    pub const fn wins(self, stone: Stone, length: usize, is_enclosed: bool) -> bool {
        match (self, stone) {
            (Self::Freestyle, _) | (Self::Renju, Stone::White) => length >= 5,
            (Self::Standard, _) | (Self::Renju, Stone::Black) => length == 5,
            (Self::Caro, _) => length == 5 && !is_enclosed,
            (Self::CaroOverline, _) => length > 5 || (length == 5 && !is_enclosed),
        }
    }

    /// The rule with this [name](Self::name), in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }
}
