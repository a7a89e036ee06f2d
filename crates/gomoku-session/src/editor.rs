//! Setting up a position with loose stones, or by turning another.

use board_core::{Square, Symmetry};
use gomoku_rules::{Game, Opening, Position, StagedGame, Step, Stone};

use crate::what_if::with_turn;
use crate::{EngineSide, Refusal, Setup};

/// A position that is being set up, and the game that will start from it.
#[derive(Clone, Debug)]
pub struct Editor(Setup);

impl Editor {
    /// Begins at `position`, for a game that is otherwise like `setup`.
    pub fn new(position: Position, setup: &Setup) -> Self {
        Self(Setup { start: position, opening: Opening::Free, named_opening: None, ..*setup })
    }

    /// The game as it would start now.
    pub fn setup(&self) -> &Setup {
        &self.0
    }

    /// Makes an empty point black, a black one white, and a white one empty.
    pub fn cycle_stone(&mut self, point: Square) {
        let next = match self.0.start.stone_at(point) {
            None => Some(Stone::Black),
            Some(Stone::Black) => Some(Stone::White),
            Some(Stone::White) => None,
        };
        self.put(point, next);
    }

    /// Puts `stone` on `point`, in place of any other.
    pub fn put(&mut self, point: Square, stone: Option<Stone>) {
        let old = self.0.start.clone();
        self.fill(|other| if other == point { stone } else { old.stone_at(other) });
    }

    /// Takes all the stones off.
    pub fn clear(&mut self) {
        self.fill(|_| None);
    }

    /// Gives the other side the turn.
    pub fn switch_turn(&mut self) {
        self.0.start = with_turn(&self.0.start, self.0.start.to_move().opponent());
    }

    /// Has the computer play White, then Black, then neither.
    pub fn cycle_engine(&mut self) {
        self.0.engine = match self.0.engine {
            None => Some(EngineSide::White),
            Some(EngineSide::White) => Some(EngineSide::Black),
            Some(EngineSide::Black | EngineSide::Both) => None,
        };
    }

    /// The game to play, unless the board already shows its end.
    pub fn finish(&self) -> Result<Setup, Refusal> {
        self.0.start.ending().map_or_else(|| Ok(self.0.clone()), |_| Err(Refusal::GameOver))
    }

    fn fill(&mut self, stone_at: impl Fn(Square) -> Option<Stone>) {
        let (size, rule, to_move) =
            (self.0.start.size(), self.0.start.rule(), self.0.start.to_move());
        let stones = size.squares().filter_map(|point| Some((point, stone_at(point)?)));
        let filled = Position::new(size, rule).and_then(|empty| empty.with_stones(stones, to_move));
        self.0.start = filled.expect("each point of the same board gets one stone at most");
    }
}

/// `game` on a board that is turned or mirrored.
pub fn turned(game: &Game, symmetry: Symmetry) -> Game {
    const IS_ALIKE: &str = "the rules are the same in every direction";
    let (old, size) = (game.start(), game.start().size());
    let stones =
        size.squares().filter_map(|at| Some((symmetry.square(size, at), old.stone_at(at)?)));
    let start = Position::new(symmetry.size(size), old.rule())
        .and_then(|empty| empty.with_stones(stones, old.to_move()));
    let mut staged = StagedGame::new(start.expect(IS_ALIKE), Opening::Free);
    for step in Step::all_of(game) {
        let step = step.point().map_or(step, |at| Step::Play(symmetry.square(size, at)));
        staged.take_or_forfeit(step).expect(IS_ALIKE);
    }
    staged.game().clone()
}
