//! A game: a start, the moves since, and its ending.

use board_core::Square;

use crate::{Ending, PlayError, Position, Stone};

/// A start position and the legal moves played from it. A finished game takes no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Square>,
    position: Position,
    ending: Option<Ending>,
}

impl Game {
    /// A game that begins at `start`.
    pub fn new(start: Position) -> Self {
        Self { moves: Vec::new(), position: start.clone(), ending: start.ending(), start }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves, in the order they were played. Their colours alternate unless a player passed.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The ending, unless it is a resignation, a loss on time or an agreed draw, which leave a
    /// position that could be played on.
    pub fn ending_on_board(&self) -> Option<&Ending> {
        self.ending().filter(|ending| {
            !matches!(ending, Ending::Resignation { .. } | Ending::Time { .. } | Ending::Agreement)
        })
    }

    /// Places a stone for the side to move. A foul is refused.
    pub fn play(&mut self, point: Square) -> Result<(), PlayError> {
        self.check_unfinished()?;
        match self.position.foul_for_mover(point) {
            Some(foul) => Err(PlayError::Foul(point, self.position.size(), foul)),
            None => self.play_or_forfeit(point),
        }
    }

    /// Like [`Game::play`], but a foul is placed and loses, as in a record or a match.
    pub fn play_or_forfeit(&mut self, point: Square) -> Result<(), PlayError> {
        self.check_unfinished_or_stuck()?;
        let foul = self.position.foul_for_mover(point);
        self.position.place(point)?;
        self.moves.push(point);
        self.ending = foul.map(Ending::Foul).or_else(|| self.position.ending());
        Ok(())
    }

    /// Gives the turn away without a move, as some records do.
    pub fn pass(&mut self) -> Result<(), PlayError> {
        self.check_unfinished_or_stuck()?;
        self.position.pass();
        self.ending = self.position.ending();
        Ok(())
    }

    /// Ends the game as a loss for `loser`.
    pub fn resign(&mut self, loser: Stone) -> Result<(), PlayError> {
        self.end(Ending::Resignation { winner: loser.opponent() })
    }

    pub(crate) fn end(&mut self, ending: Ending) -> Result<(), PlayError> {
        self.check_unfinished()?;
        self.ending = Some(ending);
        Ok(())
    }

    /// Takes back an ending that is not on the board, or else the last move with any passes since.
    pub fn undo(&mut self) -> Result<(), PlayError> {
        if self.ending() == self.ending_on_board() {
            let point = self.moves.pop().ok_or(PlayError::NothingToUndo)?;
            self.position.take_back(point);
        }
        self.ending = None;
        Ok(())
    }

    /// Other referees let a player without a legal move pass or foul, and their records must open.
    fn check_unfinished_or_stuck(&self) -> Result<(), PlayError> {
        let is_stuck = matches!(self.ending, Some(Ending::NoLegalMove | Ending::Cornered));
        if is_stuck { Ok(()) } else { self.check_unfinished() }
    }

    fn check_unfinished(&self) -> Result<(), PlayError> {
        if self.ending.is_some() { Err(PlayError::GameOver) } else { Ok(()) }
    }
}
