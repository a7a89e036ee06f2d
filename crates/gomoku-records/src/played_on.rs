//! Games between people, which go on after a foul or a five that nobody claims.

use board_core::Square;
use gomoku_rules::{Ending, Game};

use crate::record::Turn;
use crate::{ReadWarning, Record, ReplayError};

/// A main line that goes on after the referee would have ended it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedOn {
    /// The number of the move that would have ended it.
    pub(crate) ended_at: usize,
    /// All the moves.
    pub moves: Vec<Square>,
    /// The position that they lead to, as a game of the last move at most.
    pub last: Game,
}

impl Record {
    /// The main line, or its first `ply` moves, if that is longer than [`Record::game`].
    pub fn played_on(&self, ply: Option<usize>) -> Result<Option<PlayedOn>, ReplayError> {
        let game = self.game(ply)?;
        let (ended_at, mut moves) = (game.moves().len(), game.moves().to_vec());
        let mut last = game;
        for id in self.main_line().into_iter().take(ply.unwrap_or(usize::MAX)).skip(ended_at) {
            let Some(Turn { stone, point: Some(point) }) = self.node(id).turn else { continue };
            moves.push(point);
            let before = last.position().clone().with_stones([], stone)?;
            let after = before.clone().with_stones([(point, stone)], stone.opponent());
            let after = after.map_err(|_| ReplayError::Occupied {
                number: moves.len(),
                point: self.size().square_name(point),
            })?;
            last = Game::new(before);
            if last.play_or_forfeit(point).is_err() {
                // A five stays on the board, where the referee takes no move.
                last = Game::new(after);
            }
        }
        Ok((moves.len() > ended_at).then_some(PlayedOn { ended_at, moves, last }))
    }

    /// Warns if the game does go on after its end, and otherwise takes back its leave to.
    pub(crate) fn settle_playing_on(&mut self) -> Option<ReadWarning> {
        let game = self.may_play_on.then(|| self.game(None))?.ok();
        let length = self.main_line().len();
        let game = game.filter(|game| game.moves().len() < length);
        self.may_play_on = game.is_some();
        let game = game?;
        Some(ReadWarning::PlayedOn {
            number: game.moves().len(),
            point: self.size().square_name(*game.moves().last()?),
            is_foul: matches!(game.ending(), Some(Ending::Foul(_))),
            length,
        })
    }
}
