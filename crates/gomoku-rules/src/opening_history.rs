//! The steps that a game took under its opening rule: as recorded, or inferred from its stones.

use board_core::Square;

use crate::{Choice, Game, Opening, PlayError, Position, Stage, StagedGame, Step, Stone};

/// An opening rule with the legal steps of its stages, as far as a game has reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningHistory {
    start: StagedGame,
    steps: Vec<Step>,
    are_choices_known: bool,
    /// A second step sequence that places the same stones, if the choices are unknown.
    alternative_steps: Option<Vec<Step>>,
}

/// A move that an opening rule does not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
pub struct BrokenOpening {
    /// The move's number, from 1.
    pub number: usize,
    /// Why the referee refuses it.
    pub cause: PlayError,
}

impl OpeningHistory {
    /// The history of a game from `start` that has no opening rule.
    pub fn free(start: Position) -> Self {
        Self::from_steps(start, Opening::Free, &[])
    }

    /// The history with the leading `steps` that are legal steps of a stage of `opening`.
    pub fn from_steps(start: Position, opening: Opening, steps: &[Step]) -> Self {
        let start = StagedGame::new(start, opening);
        let mut staged = start.clone();
        let is_stage_step = |step: &Step| {
            !step.ends_game() && staged.due() != Stage::Move && staged.take(*step).is_ok()
        };
        let steps = steps.iter().copied().take_while(is_stage_step).collect();
        Self { start, steps, are_choices_known: true, alternative_steps: None }
    }

    /// The history of `game` where only its stones are known. Swaps and offers are placeholders.
    /// Setup stones count as a finished opening, since their order is unknown.
    pub fn infer(game: &Game, opening: Opening) -> Result<Self, BrokenOpening> {
        let start = game.start().clone();
        if start.empty_points().count() as u64 != start.size().area() {
            return Ok(Self::free(start));
        }
        let start = StagedGame::new(start, opening);
        let [plain, detour] = [false, true].map(|takes_detour| {
            let (mut staged, mut steps) = (start.clone(), Vec::new());
            for (number, &point) in (1..).zip(game.moves()) {
                let stone = game.position().stone_at(point);
                let taken = staged.take_inferred_steps(point, stone, takes_detour);
                steps.extend(taken.map_err(|cause| BrokenOpening { number, cause })?);
            }
            Ok(steps)
        });
        let (steps, alternative_steps) = match (plain, detour) {
            (Ok(plain), Ok(detour)) if plain != detour => (plain, Some(detour)),
            (Ok(steps), _) | (_, Ok(steps)) => (steps, None),
            (Err(error), Err(_)) => return Err(error),
        };
        Ok(Self { start, steps, are_choices_known: false, alternative_steps })
    }

    /// The steps of the stages, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the swaps, the offer count and the offers were recorded rather than inferred.
    pub fn are_choices_known(&self) -> bool {
        self.are_choices_known
    }

    /// The number of stones that were placed or kept in a stage.
    pub fn stone_count(&self) -> usize {
        self.steps.iter().filter_map(|step| step.point()).count()
    }

    /// The history in which a swap was answered with its other step (Swap2's two stones, or
    /// Taraguchi's ten offers), if the choices are unknown and the stones fit that too.
    pub fn alternative(&self) -> Option<Self> {
        Some(Self {
            steps: self.alternative_steps.clone()?,
            alternative_steps: None,
            ..self.clone()
        })
    }

    /// The state after `stone_count` stones and the choices that follow them, or `None` if the
    /// history has fewer stones. Offers are included only if none of them has been kept.
    pub fn state_after(&self, stone_count: usize) -> Option<StagedGame> {
        let is_last = stone_count == self.stone_count();
        let mut staged = self.start.clone();
        for &step in &self.steps {
            let is_choice = matches!(step, Step::Choose(_) | Step::Declare(_));
            if staged.game().moves().len() == stone_count && !is_choice && !is_last {
                break;
            }
            staged.take(step).ok()?;
        }
        (staged.game().moves().len() == stone_count).then_some(staged)
    }
}

impl StagedGame {
    /// Takes and returns the stage steps that place `stone` on `point`. After the opening there are
    /// none. With `takes_detour`, a swap is answered with its other step, if it has one.
    fn take_inferred_steps(
        &mut self,
        point: Square,
        stone: Option<Stone>,
        takes_detour: bool,
    ) -> Result<Vec<Step>, PlayError> {
        let detour = match self.due() {
            Stage::Swap(other) => other.filter(|_| takes_detour),
            _ => None,
        };
        let mut steps = self.choices_before(point, detour.as_slice())?;
        steps.iter().try_for_each(|&step| self.take(step))?;
        if self.due() != Stage::Move {
            if stone != Some(self.game().position().to_move()) {
                return Err(PlayError::Due(self.due()));
            }
            self.take(Step::Play(point))?;
            steps.push(Step::Play(point));
        }
        Ok(steps)
    }

    /// Legal swaps, declarations and offers after which a stone on `point` can be the next step.
    /// Each is the `preferred` step with the same index if that is legal. Otherwise a swap is
    /// declined, and as few moves as possible are offered, `point` among them.
    pub fn choices_before(
        &self,
        point: Square,
        preferred: &[Step],
    ) -> Result<Vec<Step>, PlayError> {
        let (mut staged, mut steps) = (self.clone(), Vec::new());
        while !matches!(staged.due(), Stage::Place(_) | Stage::Keep | Stage::Move) {
            let preferred = preferred.get(steps.len()).copied().filter(|step| !step.ends_game());
            let stay = Step::Choose(Choice::Take(staged.actors_colour()));
            let mut candidates = [Step::Offer(point)]
                .into_iter()
                .chain(preferred)
                .chain([stay, Step::Declare(1)])
                .chain(self.game().position().empty_points().map(Step::Offer));
            let step = candidates.find(|&step| staged.take(step).is_ok());
            steps.push(step.ok_or(PlayError::Due(staged.due()))?);
        }
        Ok(steps)
    }
}
