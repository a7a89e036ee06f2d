//! Renju's 26 openings: a stone on the centre, one beside it, and one in the central 5x5.

use board_core::text::fold;
use board_core::{Offset, Size, Square, Symmetry};

use crate::{Game, Stone};

/// The second stone of a direct opening, and of an indirect one.
const SECOND_STONES: [Offset; 2] = [Offset::new(-1, 0), Offset::new(-1, 1)];

/// The code, the Japanese and Chinese names, and the third stone from the centre.
const OPENINGS: [(&str, &str, &str, Offset); 26] = [
    ("D1", "Kansei", "寒星", Offset::new(-2, 0)),
    ("D2", "Keigetsu", "溪月", Offset::new(-2, 1)),
    ("D3", "Sosei", "疏星", Offset::new(-2, 2)),
    ("D4", "Kagetsu", "花月", Offset::new(-1, 1)),
    ("D5", "Zangetsu", "残月", Offset::new(-1, 2)),
    ("D6", "Ugetsu", "雨月", Offset::new(0, 1)),
    ("D7", "Kinsei", "金星", Offset::new(0, 2)),
    ("D8", "Shogetsu", "松月", Offset::new(1, 0)),
    ("D9", "Kyugetsu", "丘月", Offset::new(1, 1)),
    ("D10", "Shingetsu", "新月", Offset::new(1, 2)),
    ("D11", "Zuisei", "瑞星", Offset::new(2, 0)),
    ("D12", "Sangetsu", "山月", Offset::new(2, 1)),
    ("D13", "Yusei", "游星", Offset::new(2, 2)),
    ("I1", "Chosei", "长星", Offset::new(-2, 2)),
    ("I2", "Kyogetsu", "峡月", Offset::new(-1, 2)),
    ("I3", "Kosei", "恒星", Offset::new(0, 2)),
    ("I4", "Suigetsu", "水月", Offset::new(1, 2)),
    ("I5", "Ryusei", "流星", Offset::new(2, 2)),
    ("I6", "Ungetsu", "云月", Offset::new(0, 1)),
    ("I7", "Hogetsu", "浦月", Offset::new(1, 1)),
    ("I8", "Rangetsu", "岚月", Offset::new(2, 1)),
    ("I9", "Gingetsu", "银月", Offset::new(1, 0)),
    ("I10", "Myojo", "明星", Offset::new(2, 0)),
    ("I11", "Shagetsu", "斜月", Offset::new(1, -1)),
    ("I12", "Meigetsu", "名月", Offset::new(2, -1)),
    ("I13", "Suisei", "彗星", Offset::new(2, -2)),
];

/// One of Renju's 26 openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening(usize);

impl NamedOpening {
    /// D1 to D13, and then I1 to I13.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPENINGS.len()).map(Self)
    }

    /// Such as `D4`.
    pub fn code(self) -> &'static str {
        OPENINGS[self.0].0
    }

    /// Such as `Kagetsu`.
    pub fn name(self) -> &'static str {
        OPENINGS[self.0].1
    }

    /// Such as `花月`.
    pub fn chinese_name(self) -> &'static str {
        OPENINGS[self.0].2
    }

    /// The opening with this code or name, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        let text = fold(text);
        Self::all().find(|it| [it.code(), it.name(), it.chinese_name()].map(fold).contains(&text))
    }

    /// Its three moves on a board of this `size`.
    pub fn moves(self, size: Size) -> [Square; 3] {
        self.turned(size, Symmetry::IDENTITY)
    }

    /// The opening that `game` began with, in any orientation.
    pub fn of(game: &Game) -> Option<Self> {
        let (start, size) = (game.start(), game.start().size());
        let mut stones =
            Vec::from_iter(start.stones(Stone::Black).chain(start.stones(Stone::White)));
        let first = if stones.is_empty() { game.moves().first() } else { None };
        stones.extend(game.moves().iter().take(3usize.checked_sub(stones.len())?));
        let has = |(point, stone)| {
            stones.contains(&point) && game.position().stone_at(point) == Some(stone)
        };
        let fits = |moves: [Square; 3]| {
            moves.into_iter().zip([Stone::Black, Stone::White, Stone::Black]).all(has)
        };
        let found =
            Self::all().find(|it| Symmetry::all().any(|symmetry| fits(it.turned(size, symmetry))));
        found.filter(|_| first.is_none_or(|&first| first == size.centre()))
    }

    fn turned(self, size: Size, symmetry: Symmetry) -> [Square; 3] {
        let offsets =
            [Offset::new(0, 0), SECOND_STONES[2 * self.0 / OPENINGS.len()], OPENINGS[self.0].3];
        offsets.map(|offset| size.centre().shifted(symmetry.offset(offset)))
    }
}
