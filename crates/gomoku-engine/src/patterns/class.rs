//! What a stone would make on one line, derived from the rule alone.

use gomoku_rules::{Rule, Stone};

/// What a stone makes on one line. Each class is one stone short of a higher one: an open two can
/// become an open three, a two only a three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// No five can pass through the stone.
    Dead,
    /// Six or more, where that is a foul.
    Overline,
    /// Two fours on the line, where that is a foul.
    TwoFours,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// An open two with three ways to an open three.
    WideTwo,
    /// An open two with four or more.
    WidestTwo,
    Three,
    OpenThree,
    /// An open three with several ways to an open four.
    WideThree,
    Four,
    /// A four that no one reply stops.
    OpenFour,
    Five,
}

impl Class {
    pub const ALL: [Self; 15] = [
        Self::Dead,
        Self::Overline,
        Self::TwoFours,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::WidestTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// The class in the low four bits.
    #[inline]
    pub fn from_nibble(bits: u16) -> Self {
        Self::ALL[usize::from(bits & 15).min(14)]
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }
}

/// The points to one side of a stone, up to the first that its colour cannot use.
#[derive(Clone, Copy, Default)]
pub struct Ray {
    pub length: u32,
    /// A bit for each own stone, the nearest lowest.
    pub own: u32,
    pub ends_at_enemy: bool,
}

impl Ray {
    const COUNT: usize = 128;

    fn index(self) -> usize {
        (1 << self.length | self.own | u32::from(self.ends_at_enemy) << 6) as usize
    }

    fn run(self) -> u32 {
        self.own.trailing_ones()
    }
}

/// The two rays from a stone.
#[derive(Clone, Copy)]
struct Span([Ray; 2]);

impl Span {
    /// The empty points, as a side and a distance less one.
    fn gaps(self) -> impl Iterator<Item = (usize, u32)> {
        let places =
            (0..2).flat_map(move |side| (0..self.0[side].length).map(move |at| (side, at)));
        places.filter(move |&(side, at)| self.0[side].own >> at & 1 == 0)
    }

    fn with_own(mut self, (side, at): (usize, u32)) -> Self {
        self.0[side].own |= 1 << at;
        self
    }

    fn with_enemy(mut self, (side, at): (usize, u32)) -> Self {
        let own = self.0[side].own & ((1 << at) - 1);
        self.0[side] = Ray { length: at, own, ends_at_enemy: true };
        self
    }

    fn run(self) -> usize {
        (self.0[0].run() + 1 + self.0[1].run()) as usize
    }

    fn is_enclosed(self) -> bool {
        self.0.iter().all(|ray| ray.ends_at_enemy && ray.run() == ray.length)
    }
}

/// Classes one colour's lines, remembering its answers.
pub struct Classifier {
    rule: Rule,
    stone: Stone,
    known: Vec<Option<Class>>,
}

impl Classifier {
    pub fn new(rule: Rule, stone: Stone) -> Self {
        Self { rule, stone, known: vec![None; Ray::COUNT * Ray::COUNT] }
    }

    pub fn class(&mut self, rays: [Ray; 2]) -> Class {
        let index = rays[0].index() * Ray::COUNT + rays[1].index();
        let class = self.known[index].unwrap_or_else(|| self.derive(Span(rays)));
        self.known[index] = Some(class);
        class
    }

    fn derive(&mut self, span: Span) -> Class {
        let has_fouls = (self.rule, self.stone) == (Rule::Renju, Stone::Black);
        if self.wins(span) {
            Class::Five
        } else if has_fouls && span.run() > 5 {
            Class::Overline
        } else if !self.is_four(span) {
            self.by_next_stone(span)
        } else if span.gaps().any(|reply| !self.is_four(span.with_enemy(reply))) {
            Class::Four
        } else if has_fouls && span.run() != 4 {
            Class::TwoFours
        } else {
            Class::OpenFour
        }
    }

    fn wins(&self, span: Span) -> bool {
        self.rule.wins(self.stone, span.run(), span.is_enclosed())
    }

    fn is_four(&self, span: Span) -> bool {
        span.gaps().any(|gap| self.wins(span.with_own(gap)))
    }

    fn by_next_stone(&mut self, span: Span) -> Class {
        let next: Vec<Class> = span.gaps().map(|gap| self.class(span.with_own(gap).0)).collect();
        let ways_to = |least| next.iter().filter(|&&class| class >= least).count();
        match next.iter().copied().max().unwrap_or(Class::Dead) {
            Class::OpenFour if ways_to(Class::OpenFour) > 1 => Class::WideThree,
            Class::OpenFour => Class::OpenThree,
            Class::Four => Class::Three,
            Class::OpenThree | Class::WideThree => match ways_to(Class::OpenThree) {
                ..=2 => Class::OpenTwo,
                3 => Class::WideTwo,
                _ => Class::WidestTwo,
            },
            Class::Three => Class::Two,
            Class::OpenTwo | Class::WideTwo | Class::WidestTwo => Class::OpenOne,
            Class::Two => Class::One,
            _ => Class::Dead,
        }
    }
}
