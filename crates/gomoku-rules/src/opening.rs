//! The opening rules, each as a list of stages.

use crate::Stage::{Declare, Keep, Offer, Place, Swap};
use crate::Stone::{Black, White};
use crate::Zone::{Anywhere, Outside, Within};
use crate::{Choice, Position, Rule, SetupError, Stage, Step, Stone};

/// How a game opens, and so how the colours are settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Black plays first, anywhere.
    #[default]
    Free,
    /// One player offers three stones, and the other picks a colour or adds two.
    Swap2,
    /// One player offers three stones, and the other picks a colour.
    Swap,
    /// The same after one stone.
    Swap1,
    /// Black begins on the centre, and plays its second stone outside the central 5x5.
    Pro,
    /// The same, outside the central 7x7.
    LongPro,
    /// Three stones near the centre, a swap, and two fifth moves of which White keeps one.
    Rif,
    /// The same, but whoever opens names the number of fifth moves.
    Yamaguchi,
    /// The same, but White names the number with the fourth move, and another swap follows.
    Soosyrv8,
    /// A swap after each of five stones in growing squares, or ten fifth moves.
    Taraguchi10,
}

/// Stages in their order, each with the colour whose present holder acts in it.
pub(crate) type Stages = &'static [(Stone, Stage)];

#[derive(Clone, Copy)]
pub(crate) struct Script {
    pub stages: Stages,
    /// What follows in their place if a swap's other step is taken. Whoever takes it holds Black.
    pub detour: Stages,
    /// The number of fifth moves, where the rule fixes it.
    pub offer_count: Option<u8>,
}

const FIRST: (Stone, Stage) = (Black, Place(Within(1)));
const SECOND: (Stone, Stage) = (Black, Place(Within(3)));
const THIRD: (Stone, Stage) = (Black, Place(Within(5)));
const BLACK_PLACES: (Stone, Stage) = (Black, Place(Anywhere));
const WHITE_PLACES: (Stone, Stage) = (White, Place(Anywhere));
const BLACK_MAY_SWAP: (Stone, Stage) = (Black, Swap(None));
const WHITE_MAY_SWAP: (Stone, Stage) = (White, Swap(None));
const OFFER: (Stone, Stage) = (Black, Offer);
const KEEP: (Stone, Stage) = (White, Keep);

impl Opening {
    /// Every opening rule.
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Swap2,
        Self::Swap,
        Self::Swap1,
        Self::Pro,
        Self::LongPro,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// The rule's name in options, files and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Swap => "swap",
            Self::Swap1 => "swap1",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// The opening rule with this [name](Self::name), in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|opening| opening.name().eq_ignore_ascii_case(name))
    }

    /// The game that it was made for, if it is used in only one.
    pub fn usual_rule(self) -> Option<Rule> {
        let Script { stages, detour, .. } = self.script();
        (stages.contains(&OFFER) || detour.contains(&OFFER)).then_some(Rule::Renju)
    }

    /// Whether the players may change colours.
    pub fn has_swap(self) -> bool {
        self.script().stages.iter().any(|(_, stage)| matches!(stage, Swap(_)))
    }

    /// Checks that the board of `start` has room for its zones and offers.
    pub fn check(self, start: &Position) -> Result<(), SetupError> {
        let least_side = match self {
            Self::Free | Self::Swap2 | Self::Swap | Self::Swap1 => Position::MIN_SIDE,
            Self::Pro => 7,
            Self::LongPro | Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10 => 9,
        };
        let fits = start.size().rows().min(start.size().cols()) >= least_side;
        if fits { Ok(()) } else { Err(SetupError::TooSmallFor(self, least_side)) }
    }

    #[rustfmt::skip]
    pub(crate) fn script(self) -> Script {
        let plain = |stages| Script { stages, detour: &[], offer_count: None };
        match self {
            Self::Free => plain(&[]),
            Self::Swap1 => plain(&[BLACK_PLACES, WHITE_MAY_SWAP]),
            Self::Swap => plain(&[BLACK_PLACES, BLACK_PLACES, BLACK_PLACES, WHITE_MAY_SWAP]),
            Self::Swap2 => Script {
                detour: &[BLACK_PLACES, BLACK_PLACES, WHITE_MAY_SWAP],
                ..plain(&[
                    BLACK_PLACES, BLACK_PLACES, BLACK_PLACES,
                    (White, Swap(Some(Step::Choose(Choice::AddTwo)))),
                ])
            },
            Self::Pro => plain(&[FIRST, WHITE_PLACES, (Black, Place(Outside(5)))]),
            Self::LongPro => plain(&[FIRST, WHITE_PLACES, (Black, Place(Outside(7)))]),
            Self::Rif => Script {
                offer_count: Some(2),
                ..plain(&[FIRST, SECOND, THIRD, WHITE_MAY_SWAP, WHITE_PLACES, OFFER, KEEP])
            },
            Self::Yamaguchi => plain(&[
                FIRST, SECOND, THIRD, (Black, Declare(12)), WHITE_MAY_SWAP,
                WHITE_PLACES, OFFER, KEEP,
            ]),
            Self::Soosyrv8 => plain(&[
                FIRST, SECOND, THIRD, WHITE_MAY_SWAP,
                WHITE_PLACES, (White, Declare(8)), BLACK_MAY_SWAP,
                OFFER, KEEP,
            ]),
            Self::Taraguchi10 => Script {
                detour: &[OFFER, KEEP],
                ..plain(&[
                    FIRST, WHITE_MAY_SWAP,
                    (White, Place(Within(3))), BLACK_MAY_SWAP,
                    THIRD, WHITE_MAY_SWAP,
                    (White, Place(Within(7))), (Black, Swap(Some(Step::Declare(10)))),
                    (Black, Place(Within(9))), WHITE_MAY_SWAP,
                ])
            },
        }
    }
}
