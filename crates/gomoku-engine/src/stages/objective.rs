//! What the next stone of an opening has to achieve, given the stages that follow it.

use board_core::Square;
use gomoku_rules::{Position, Stage, StagedGame, Step, Stone, Zone};

use super::evaluator::place_stone;
use crate::orientation::Orientation;

/// The objective by which a stone of an opening rule is chosen and judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StageObjective {
    /// A swap follows, so the position should be even.
    Balance,
    /// White's fourth move should minimise the score of the fifth move that it can keep.
    LimitOffers,
    /// Black's offer is worth as much as the move that White keeps.
    Offer,
    /// The colours are final, so the strongest move within the zone is best.
    Strength,
}

impl StageObjective {
    /// The objective of the next stone of `staged`; `None` if that is an ordinary move.
    pub fn of_next_stone(staged: &StagedGame) -> Option<Self> {
        StagePosition::new(staged, true).map(|at| at.method().objective())
    }
}

/// The method by which a stone is evaluated. It refines [`StageObjective`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Later stones can still balance the position, so every legal stone counts as even.
    Deferred,
    /// The same player places one more stone before the last swap.
    BeforeLastStone,
    /// The opponent may demand a balanced stone, or offer this many fifth moves.
    BeforeStoneOrOffers(u8),
    /// The last swap follows.
    BeforeLastSwap,
    /// The colours are final, and the opponent makes an offer next.
    BeforeOffers,
    /// The colours are final, and the opponent's next stone is restricted too.
    BeforeRestrictedStone,
    /// The stone is one of the offered fifth moves.
    Offer,
    /// The last restricted stone.
    Restricted,
}

impl Method {
    pub fn objective(self) -> StageObjective {
        match self {
            Self::Deferred
            | Self::BeforeLastStone
            | Self::BeforeStoneOrOffers(_)
            | Self::BeforeLastSwap => StageObjective::Balance,
            Self::BeforeOffers => StageObjective::LimitOffers,
            Self::Offer => StageObjective::Offer,
            Self::BeforeRestrictedStone | Self::Restricted => StageObjective::Strength,
        }
    }
}

/// The number of fifth moves in an offer.
#[derive(Clone, Copy, Debug)]
pub enum OfferCount {
    Exactly(u8),
    /// Not declared yet, or not recorded.
    AtMost(u8),
}

impl OfferCount {
    pub fn max(self) -> usize {
        let (Self::Exactly(count) | Self::AtMost(count)) = self;
        count.into()
    }
}

/// A position in which the next stone belongs to a stage of the opening.
#[derive(Clone, Debug)]
pub struct StagePosition {
    pub position: Position,
    /// The remaining stages. The first is `Place`, `Offer` or `Keep`.
    stages: &'static [(Stone, Stage)],
    /// `None` if no offer follows.
    pub offer_count: Option<OfferCount>,
    /// The fifth moves that have been offered so far.
    pub offers: Vec<Square>,
}

/// Returns `stages` without its leading swaps and declarations.
fn skip_choices(stages: &'static [(Stone, Stage)]) -> &'static [(Stone, Stage)] {
    let is_choice = |(_, stage): &&(_, _)| matches!(stage, Stage::Swap(_) | Stage::Declare(_));
    &stages[stages.iter().take_while(is_choice).count()..]
}

/// Returns the offer count of `staged`, or `None` if no offer follows.
pub fn get_offer_count(staged: &StagedGame, are_choices_known: bool) -> Option<OfferCount> {
    staged.stages().iter().find(|(_, stage)| matches!(stage, Stage::Offer | Stage::Keep))?;
    match (staged.offer_count(), staged.max_offer_count()) {
        (Some(count), max_count) if are_choices_known || max_count.is_none() => {
            Some(OfferCount::Exactly(count))
        }
        (_, max_count) => max_count.map(OfferCount::AtMost),
    }
}

impl StagePosition {
    /// Returns `None` if the next stone of `staged` is an ordinary move. A pending swap is taken
    /// to be answered with a colour.
    pub fn new(staged: &StagedGame, are_choices_known: bool) -> Option<Self> {
        let stages = skip_choices(staged.stages());
        (!stages.is_empty()).then(|| Self {
            position: staged.game().position().clone(),
            stages,
            offer_count: get_offer_count(staged, are_choices_known),
            offers: staged.offers().to_vec(),
        })
    }

    /// The stage in which the next stone is placed, offered or kept.
    pub fn stage(&self) -> Stage {
        self.stages[0].1
    }

    pub fn method(&self) -> Method {
        let later = self.stages[1..].iter().map(|&(_, stage)| stage);
        let later = Vec::from_iter(later.filter(|stage| !matches!(stage, Stage::Declare(_))));
        let swap_count = later.iter().filter(|stage| matches!(stage, Stage::Swap(_))).count();
        match (swap_count, &later[..]) {
            _ if matches!(self.stage(), Stage::Offer | Stage::Keep) => Method::Offer,
            (0, []) => Method::Restricted,
            (0, [Stage::Offer, ..]) => Method::BeforeOffers,
            (0, _) => Method::BeforeRestrictedStone,
            (_, &[Stage::Swap(Some(Step::Declare(count))), ..]) => {
                Method::BeforeStoneOrOffers(count)
            }
            (1, [Stage::Swap(_), ..]) => Method::BeforeLastSwap,
            (1, [Stage::Place(Zone::Anywhere), Stage::Swap(_)]) => Method::BeforeLastStone,
            _ => Method::Deferred,
        }
    }

    /// The empty points that the stage's zone allows.
    pub fn legal_points(&self) -> Vec<Square> {
        let zone = if let Stage::Place(zone) = self.stage() { zone } else { Zone::Anywhere };
        let size = self.position.size();
        self.position.empty_points().filter(|&point| zone.contains(size, point)).collect()
    }

    /// The state after a stone on `point`. The [`method`](Self::method) must imply another stage
    /// stone.
    pub fn after_stone(&self, point: Square) -> Self {
        let (position, stages) = (place_stone(&self.position, point), &self.stages[1..]);
        Self { position, stages: skip_choices(stages), ..self.clone() }
    }

    /// The orientation in which this position is evaluated, given the `moves` that follow it. The
    /// zones of a board with an even side are not symmetric, so that board is never turned.
    pub fn choose_orientation(&self, moves: &[Square]) -> Orientation {
        let size = self.position.size();
        if size.rows().is_multiple_of(2) || size.cols().is_multiple_of(2) {
            return Orientation::identity(size);
        }
        Orientation::canonical(&self.position, &[moves, &self.offers].concat(), &Default::default())
    }

    pub fn to_orientation(&self, orientation: &Orientation) -> Self {
        let (position, offers) =
            (orientation.position(&self.position), orientation.points(&self.offers));
        Self { position, offers, ..self.clone() }
    }
}
