//! What a stone would make on all four lines through its point.

use std::sync::OnceLock;

use super::{Class, boxed};

/// The four [`Class`]es of a point, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(pub u16);

impl Shape {
    pub fn of(classes: [Class; 4]) -> Self {
        Self(classes.iter().rev().fold(0, |bits, &class| bits << 4 | class as u16))
    }

    #[inline]
    pub fn class(self, direction: usize) -> Class {
        Class::from_nibble(self.0 >> (4 * direction))
    }

    #[inline]
    pub fn classes(self) -> [Class; 4] {
        [0, 1, 2, 3].map(|direction| self.class(direction))
    }

    #[inline]
    pub fn with(self, direction: usize, class: Class) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (class as u16) << (4 * direction))
    }

    pub fn open_threes(self) -> usize {
        self.classes().into_iter().filter(|class| class.is_open_three()).count()
    }
}

/// The force of a move, weakest first. From two threes up the number has its fourth bit set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// Less than an open three.
    Quiet,
    /// An overline or two fours, where that is a foul.
    Foul,
    OpenThree,
    /// For Black in Renju, a foul unless one of them is false.
    TwoThrees = 8,
    Four,
    /// A four, and on another line an open two or a three.
    FourAndMore,
    FourAndThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    /// The threat whose number is in the low four bits.
    #[inline]
    pub fn from_nibble(bits: u16) -> Self {
        match bits & 15 {
            1 => Self::Foul,
            2 => Self::OpenThree,
            8 => Self::TwoThrees,
            9 => Self::Four,
            10 => Self::FourAndMore,
            11 => Self::FourAndThree,
            12 => Self::OpenFour,
            13 => Self::Five,
            _ => Self::Quiet,
        }
    }
}

/// A [`Shape`] whatever the order of its lines, which is what weights are given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind([Class; 4]);

impl Kind {
    pub const COUNT: usize = 3060;

    pub fn of(shape: Shape) -> Self {
        let mut classes = shape.classes();
        classes.sort_unstable_by(|a, b| b.cmp(a));
        Self(classes)
    }

    /// Every kind, in the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        let up_to = |most: Class| Class::ALL.into_iter().filter(move |&class| class <= most);
        let pairs = up_to(Class::Five).flat_map(move |a| up_to(a).map(move |b| [a, b]));
        let triples = pairs.flat_map(move |[a, b]| up_to(b).map(move |c| [a, b, c]));
        triples.flat_map(move |[a, b, c]| up_to(c).map(move |d| Self([a, b, c, d])))
    }

    /// The classes, the strongest first.
    #[cfg(feature = "lab")]
    pub fn classes(self) -> [Class; 4] {
        self.0
    }

    /// How many kinds come before it. Four dead lines are first.
    pub fn index(self) -> usize {
        let [a, b, c, d] = self.0.map(|class| class as usize);
        a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d
    }

    fn threat(self, has_fouls: bool) -> Threat {
        let [best, second, ..] = self.0;
        let is_foul = second >= Class::Four
            || self.0.iter().any(|class| matches!(class, Class::Overline | Class::TwoFours));
        match best {
            Class::Five => Threat::Five,
            _ if has_fouls && is_foul => Threat::Foul,
            Class::OpenFour => Threat::OpenFour,
            Class::Four if second == Class::Four => Threat::OpenFour,
            Class::Four if second >= Class::OpenThree => Threat::FourAndThree,
            Class::Four if second >= Class::OpenTwo => Threat::FourAndMore,
            Class::Four => Threat::Four,
            _ if second >= Class::OpenThree => Threat::TwoThrees,
            _ if best >= Class::OpenThree => Threat::OpenThree,
            _ => Threat::Quiet,
        }
    }
}

/// A [`Kind`]'s index, above its [`Threat`] in the low four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Code(pub u16);

impl Code {
    /// More than any index.
    pub const LIMIT: usize = 1 << 12;
    /// The bit that is set from two threes up.
    pub const STRONG: Self = Self(Threat::TwoThrees as u16);

    /// The code of every [`Shape`], by its bits. It is built on first use.
    pub fn table(has_fouls: bool) -> &'static [Self; 1 << 16] {
        static TABLES: [OnceLock<Box<[Code; 1 << 16]>>; 2] = [const { OnceLock::new() }; _];
        TABLES[usize::from(has_fouls)].get_or_init(|| {
            let threats: Vec<Threat> = Kind::all().map(|kind| kind.threat(has_fouls)).collect();
            let mut table = boxed(Self::default());
            for bits in 0..=u16::MAX {
                let index = Kind::of(Shape(bits)).index();
                table[usize::from(bits)] = Self((index as u16) << 4 | threats[index] as u16);
            }
            table
        })
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline]
    pub fn threat(self) -> Threat {
        Threat::from_nibble(self.0)
    }

    #[inline]
    pub fn threat_number(self) -> usize {
        usize::from(self.0 & 15)
    }

    #[inline]
    pub fn is_at_least(self, threat: Threat) -> bool {
        self.0 & 15 >= threat as u16
    }
}
