//! Playing strength.

use std::fmt;

/// How well the engine plays, from 1 for a child to 10, the default, for full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

pub(crate) enum Style {
    /// No search: it takes the move that looks best, and may overlook a line, in so many of a
    /// hundred cases if the line is a straight open three.
    Glance {
        oversight: u64,
    },
    /// A search on one thread, within these limits. Like a club player, it makes `haste` moves in a
    /// hundred at a careful glance, without calculating.
    Bounded {
        depth: u32,
        nodes: u64,
        haste: u64,
    },
    Full,
}

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(10);

    /// The level with this number, from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The node limit for one turn of an opening stage; `None` at full strength. A stage compares
    /// many stones, so it gets more nodes than a move.
    pub(crate) fn max_stage_nodes(self) -> Option<u64> {
        (self < Self::MAX).then(|| 2_000 * u64::from(self.0).pow(2))
    }

    pub(crate) fn style(self) -> Style {
        match self.0 {
            1 => Style::Glance { oversight: 50 },
            2 => Style::Glance { oversight: 25 },
            3 => Style::Glance { oversight: 10 },
            4 => Style::Bounded { depth: 1, nodes: 0, haste: 78 },
            5 => Style::Bounded { depth: 1, nodes: 0, haste: 26 },
            6 => Style::Bounded { depth: 2, nodes: 130, haste: 0 },
            7 => Style::Bounded { depth: 4, nodes: 270, haste: 0 },
            8 => Style::Bounded { depth: 6, nodes: 600, haste: 0 },
            9 => Style::Bounded { depth: 10, nodes: 1_500, haste: 0 },
            _ => Style::Full,
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::MAX
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
