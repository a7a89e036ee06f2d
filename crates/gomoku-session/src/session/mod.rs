//! A game with its variations, the position of it that is shown, and who plays it.

mod clock;
mod line;
mod outline;
mod records;
mod saved;
mod tree;
mod variations;

use std::sync::Arc;

use board_core::Square;
use gomoku_engine::Level;
use gomoku_rules::{
    Game, Opening, OpeningHistory, PlayError, Seat, Stage, StagedGame, Step, Stone,
};

use crate::{EngineSide, Refusal, Setup};
use clock::Clocks;
use line::Line;
pub use outline::TreeMove;
pub use records::Notes;
pub use saved::SavedError;
use tree::Tree;

/// A game, with its variations and the steps that can be undone and redone.
#[derive(Clone, Debug)]
pub struct Session {
    setup: Setup,
    /// The game's own line, as far as it has come.
    played: Line,
    /// The steps that were taken back from it, the next one first.
    undone: Vec<Step>,
    /// The way to the position that is shown.
    shown: Line,
    tree: Option<Arc<Tree>>,
    /// The day on which the game began, unless it came from a record.
    date: Option<String>,
    clocks: Clocks,
}

impl Session {
    /// A game in which nothing has been played but its named opening. `setup` should pass
    /// [`Setup::check`].
    pub fn new(setup: Setup) -> Self {
        let steps = setup.first_steps().unwrap_or_default();
        let played = Line::new(&setup).followed_by(&steps).expect("these steps have been checked");
        let (shown, clocks) = (played.clone(), Clocks::default());
        Self { setup, played, undone: Vec::new(), shown, tree: None, date: None, clocks }
    }

    /// The session after the first `taken` steps of `history`, all of which must be legal.
    fn replay(setup: Setup, mut history: Vec<Step>, taken: usize) -> Result<Self, PlayError> {
        let undone = history.split_off(taken.min(history.len()));
        let played = Line::new(&setup).followed_by(&history)?;
        played.clone().followed_by(&undone)?;
        Ok(Self { shown: played.clone(), played, undone, ..Self::new(setup) })
    }

    /// What was settled before the first move.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Changes the computer's side and level from here on.
    pub fn set_engine(&mut self, engine: Option<EngineSide>, level: Level) {
        (self.setup.engine, self.setup.level) = (engine, level);
    }

    /// Switches the coach on or off.
    pub fn set_coach(&mut self, has_coach: bool) {
        self.setup.has_coach = has_coach;
    }

    /// The game up to the position that is shown.
    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    /// The game's own line as far as it has come, whichever position is shown.
    pub fn played(&self) -> &Game {
        self.played.game()
    }

    /// The steps to the position that is shown.
    pub fn steps(&self) -> &[Step] {
        self.shown.steps()
    }

    /// Whether the position shown is not the one that the game has reached.
    pub fn is_looking_back(&self) -> bool {
        self.shown.steps() != self.played.steps()
    }

    /// The game up to the position that is shown, with the stage of its opening.
    pub fn staged(&self) -> &StagedGame {
        self.shown.state()
    }

    /// What the game waits for after `steps`, which must be legal.
    pub(crate) fn due_after(&self, steps: &[Step]) -> Stage {
        self.line(steps).state().due()
    }

    /// Who acts next.
    pub fn actor(&self) -> Seat {
        self.staged().actor()
    }

    /// Who has `stone` in the game's own line, until any further swap.
    pub fn owner(&self, stone: Stone) -> Seat {
        self.played.state().holder(stone)
    }

    /// The points that the opening rule bars in the position that is shown.
    pub fn barred_points(&self) -> Vec<Square> {
        let (staged, position) = (self.staged(), self.game().position());
        let twins = Vec::from_iter(
            staged.offers().iter().flat_map(|&offer| position.symmetric_points(offer)),
        );
        let is_barred = |point: &Square| match staged.due() {
            Stage::Place(zone) => !zone.contains(position.size(), *point),
            Stage::Offer => twins.contains(point) && !staged.offers().contains(point),
            Stage::Keep => !staged.offers().contains(point),
            _ => false,
        };
        position.size().squares().filter(is_barred).collect()
    }

    /// The opening history of the position that is shown.
    pub(crate) fn get_shown_history(&self) -> OpeningHistory {
        self.get_history(&self.shown)
    }

    /// The opening history of the game's own line.
    pub fn get_played_history(&self) -> OpeningHistory {
        self.get_history(&self.played)
    }

    /// A loaded record may name an opening rule without its steps. A `line` that breaks that rule
    /// is taken to have none.
    fn get_history(&self, line: &Line) -> OpeningHistory {
        let Setup { start, opening, .. } = &self.setup;
        let tree = self.tree.as_ref().filter(|_| *opening == Opening::Free);
        tree.map(|tree| tree.record.opening_history_or_free(line.game()))
            .unwrap_or_else(|| OpeningHistory::from_steps(start.clone(), *opening, line.steps()))
    }

    /// The other player's swap or pass in the turn that has just ended, which the board does not show.
    pub fn last_unseen_step(&self) -> Option<(Seat, Step)> {
        if self.setup.opening == Opening::Free && self.steps().last() != Some(&Step::Pass) {
            return None;
        }
        let (mut staged, mut unseen) = (self.setup.staged(), None);
        for &step in self.steps() {
            unseen = unseen.filter(|&(seat, _)| seat == staged.actor());
            if matches!(step, Step::Choose(_) | Step::Pass) {
                unseen = Some((staged.actor(), step));
            }
            staged.take_or_forfeit(step).ok()?;
        }
        unseen.filter(|&(seat, _)| seat != self.actor())
    }

    /// Whether the computer sits there.
    pub fn is_engine(&self, seat: Seat) -> bool {
        self.setup.engine.is_some_and(|side| match side {
            EngineSide::Black => seat == Seat::First,
            EngineSide::White => seat == Seat::Second,
            EngineSide::Both => true,
        })
    }

    /// Whether the computer has `stone` in the game's own line.
    pub(crate) fn engine_plays(&self, stone: Stone) -> bool {
        self.is_engine(self.owner(stone))
    }

    /// Whether the game goes on, and the computer acts next.
    pub fn is_engines_turn(&self) -> bool {
        self.waits_for_engine(&self.shown)
    }

    fn waits_for_engine(&self, line: &Line) -> bool {
        line.game().ending().is_none() && self.is_engine(line.state().actor())
    }

    /// Whether the referee would allow `step` in the position that is shown.
    pub(crate) fn check(&self, step: Step) -> Result<(), Refusal> {
        let verdict = if step == Step::Pass {
            self.staged().check_pass()
        } else {
            self.shown.clone().take(step)
        };
        verdict.map_err(Refusal::Rule)
    }

    /// Plays on. A step other than the next one that was undone drops those.
    pub(crate) fn take(&mut self, step: Step) -> Result<(), Refusal> {
        self.check_not_looking_back()?;
        let actor = self.actor();
        self.played.take(step).map_err(Refusal::Rule)?;
        self.press_clock(actor);
        self.undone = self.undone.strip_prefix(&[step]).unwrap_or_default().to_vec();
        self.shown = self.played.clone();
        Ok(())
    }

    /// Goes back to the last turn of a person.
    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        self.check_not_looking_back()?;
        let earlier = (0..self.played.steps().len()).rev();
        self.go_to_a_persons_turn(earlier).ok_or(Refusal::Rule(PlayError::NothingToUndo))
    }

    /// Goes on to the next turn of a person, or to the last step that was undone.
    pub(crate) fn redo(&mut self) -> Result<(), Refusal> {
        if self.undone.is_empty() {
            return Err(Refusal::NothingToRedo);
        }
        self.check_not_looking_back()?;
        let (next, last) = (self.played.steps().len() + 1, self.whole().len());
        self.go_to_a_persons_turn(next..last).unwrap_or_else(|| self.go_to(last));
        Ok(())
    }

    fn check_not_looking_back(&self) -> Result<(), Refusal> {
        if self.is_looking_back() { Err(Refusal::LookingBack) } else { Ok(()) }
    }

    /// Goes to the first of these numbers of steps after which the computer does not move.
    fn go_to_a_persons_turn(&mut self, mut counts: impl Iterator<Item = usize>) -> Option<()> {
        let whole = self.whole();
        let taken = counts.find(|&taken| !self.waits_for_engine(&self.line(&whole[..taken])))?;
        self.go_to(taken);
        Some(())
    }

    fn go_to(&mut self, taken: usize) {
        let whole = self.whole();
        (self.played, self.undone) = (self.line(&whole[..taken]), whole[taken..].to_vec());
        self.restart_turn();
        self.shown = self.played.clone();
    }

    /// The game's own steps, with those that were undone.
    fn whole(&self) -> Vec<Step> {
        [self.played.steps(), &self.undone].concat()
    }

    /// The line of `steps`, which are known to be legal.
    fn line(&self, steps: &[Step]) -> Line {
        Line::new(&self.setup).followed_by(steps).expect("these steps have been checked")
    }
}
