//! A game under an opening rule, taken step by step.

use board_core::Square;

use crate::opening::Stages;
use crate::{Choice, Ending, Game, Opening, PlayError, Position, Rule, Seat, Stage, Step, Stone};

/// Renju allows no pass before this many stones are on the board.
const STONES_BEFORE_PASS: usize = 3;

/// A game, and the stage that its opening has reached. A refused step changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StagedGame {
    game: Game,
    opening: Opening,
    ahead: Stages,
    /// Who holds Black until the next swap.
    black: Seat,
    offer_count: Option<u8>,
    offers: Vec<Square>,
    has_just_passed: bool,
}

impl StagedGame {
    /// A game that begins at `start`, which should pass [`Opening::check`].
    pub fn new(start: Position, opening: Opening) -> Self {
        let script = opening.script();
        Self {
            game: Game::new(start),
            opening,
            ahead: script.stages,
            black: Seat::First,
            offer_count: script.offer_count,
            offers: Vec::new(),
            has_just_passed: false,
        }
    }

    /// The stones so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the game waits for.
    pub fn due(&self) -> Stage {
        self.stages().first().map_or(Stage::Move, |&(_, stage)| stage)
    }

    /// What is left of the opening, if each swap is answered with a colour. Each stage has the
    /// colour whose holder will act in it.
    pub fn stages(&self) -> &'static [(Stone, Stage)] {
        if self.game.ending().is_some() { &[] } else { self.ahead }
    }

    /// Who acts next.
    pub fn actor(&self) -> Seat {
        self.holder(self.actors_colour())
    }

    /// The colour that the actor holds for now. In an opening, the next stone may be the other.
    pub fn actors_colour(&self) -> Stone {
        self.ahead.first().map_or(self.game.position().to_move(), |&(stone, _)| stone)
    }

    /// Who holds `stone` for now.
    pub fn holder(&self, stone: Stone) -> Seat {
        if stone == Stone::Black { self.black } else { self.black.opponent() }
    }

    /// Whether no swap is left.
    pub fn has_final_colours(&self) -> bool {
        !self.stages().iter().any(|(_, stage)| matches!(stage, Stage::Swap(_)))
    }

    /// How many fifth moves are offered, once that is known.
    pub fn offer_count(&self) -> Option<u8> {
        self.offer_count
    }

    /// The largest offer count that a player may declare, if the rule has a stage for that.
    pub fn max_offer_count(&self) -> Option<u8> {
        self.opening.script().stages.iter().find_map(|&(_, stage)| match stage {
            Stage::Declare(max_count) => Some(max_count),
            _ => None,
        })
    }

    /// The fifth moves that have been offered, until one is kept.
    pub fn offers(&self) -> &[Square] {
        &self.offers
    }

    /// Checks that the rules let a player pass here. [`StagedGame::take`] is more lenient, since
    /// records of any rule may have passes.
    pub fn check_pass(&self) -> Result<(), PlayError> {
        let position = self.game.position();
        let stones = position.size().area() as usize - position.empty_points().count();
        if position.rule() != Rule::Renju || stones < STONES_BEFORE_PASS {
            return Err(PlayError::NoPassing);
        }
        self.clone().take(Step::Pass)
    }

    /// Takes the actor's step. A foul is refused.
    pub fn take(&mut self, step: Step) -> Result<(), PlayError> {
        self.take_with(step, Game::play)
    }

    /// Like [`StagedGame::take`], but a foul is placed and loses, as in a record or a match.
    pub fn take_or_forfeit(&mut self, step: Step) -> Result<(), PlayError> {
        self.take_with(step, Game::play_or_forfeit)
    }

    fn take_with(
        &mut self,
        step: Step,
        play: fn(&mut Game, Square) -> Result<(), PlayError>,
    ) -> Result<(), PlayError> {
        let (size, loser) = (self.game.position().size(), self.actors_colour());
        match (self.due(), step) {
            (Stage::Place(zone), Step::Play(point))
                if size.contains(point) && !zone.contains(size, point) =>
            {
                return Err(PlayError::OutOfZone(point, size, zone));
            }
            (Stage::Keep, Step::Play(point)) if !self.offers.contains(&point) => {
                return Err(PlayError::NotOffered(point, size));
            }
            (Stage::Place(_) | Stage::Keep | Stage::Move, Step::Play(point)) => {
                play(&mut self.game, point)?;
                self.offers.clear();
                self.advance();
            }
            (Stage::Swap(_), Step::Choose(Choice::Take(stone))) => {
                self.black =
                    if stone == Stone::Black { self.actor() } else { self.actor().opponent() };
                self.advance();
            }
            (Stage::Swap(Some(other)), _) if step == other => {
                (self.black, self.ahead) = (self.actor(), self.opening.script().detour);
                if let Step::Declare(count) = step {
                    self.offer_count = Some(count);
                }
            }
            (Stage::Declare(most), Step::Declare(count)) if (1..=most).contains(&count) => {
                self.offer_count = Some(count);
                self.advance();
            }
            (Stage::Declare(most), Step::Declare(_)) => return Err(PlayError::OfferCount(1, most)),
            (Stage::Swap(Some(Step::Declare(count))), Step::Declare(_)) => {
                return Err(PlayError::OfferCount(count, count));
            }
            (Stage::Offer, Step::Offer(point)) => self.offer(point)?,
            (Stage::Move, Step::Pass) => self.pass()?,
            (_, Step::Timeout) => self.game.end(Ending::Time { winner: loser.opponent() })?,
            (_, Step::Resign) if self.has_final_colours() => self.game.resign(loser)?,
            (_, Step::Draw) if self.has_final_colours() => self.game.end(Ending::Agreement)?,
            _ if self.game.ending().is_some() => return Err(PlayError::GameOver),
            (
                Stage::Place(_) | Stage::Swap(_) | Stage::Move,
                Step::Choose(_) | Step::Declare(_) | Step::Offer(_),
            ) => {
                return Err(PlayError::NoSuchChoice);
            }
            (Stage::Swap(_), _) | (_, Step::Resign | Step::Draw) => {
                return Err(PlayError::ChoiceDue);
            }
            (_, Step::Pass) if !self.has_final_colours() => return Err(PlayError::ChoiceDue),
            (due, _) => return Err(PlayError::Due(due)),
        }
        self.has_just_passed = step == Step::Pass;
        Ok(())
    }

    fn advance(&mut self) {
        self.ahead = self.ahead.get(1..).unwrap_or_default();
    }

    fn offer(&mut self, point: Square) -> Result<(), PlayError> {
        self.game.clone().play(point)?;
        let position = self.game.position();
        let twins = position.symmetric_points(point);
        if let Some(&earlier) = self.offers.iter().find(|offer| twins.contains(offer)) {
            return Err(PlayError::SameOffer(point, earlier, position.size()));
        }
        self.offers.push(point);
        if Some(self.offers.len()) == self.offer_count.map(usize::from) {
            self.advance();
        }
        Ok(())
    }

    fn pass(&mut self) -> Result<(), PlayError> {
        self.game.pass()?;
        if self.has_just_passed && self.game.position().rule() == Rule::Renju {
            // A game that the pass has ended in another way keeps that ending.
            self.game.end(Ending::BothPassed).ok();
        }
        Ok(())
    }
}
