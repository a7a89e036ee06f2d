//! A game's state as JSON.

use board_core::Square;
use gomoku_rules::{Ending, Game, NamedOpening, Stone, Threat};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{GameResult, PlayedOn, Record, ReplayError, Termination};

/// The fields of a game in [`Format::Json`](crate::Format::Json), for use in a larger object.
#[derive(Clone, Debug, Serialize)]
pub struct State {
    /// The side of a square board, or `ROWSxCOLS`.
    size: Value,
    rule: &'static str,
    moves: Vec<String>,
    black: Vec<String>,
    white: Vec<String>,
    to_move: &'static str,
    result: Option<&'static str>,
    termination: Option<&'static str>,
    winning_line: Vec<String>,
    forbidden: Vec<String>,
    threats: Vec<Value>,
    opening_name: Option<&'static str>,
    /// The number of the foul or five that nobody claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    played_on_after: Option<usize>,
}

impl State {
    /// The state that `game` has reached.
    pub fn of(game: &Game) -> Self {
        let position = game.position();
        let size = position.size();
        let name = |point: Square| size.square_name(point);
        let ending = game.ending_on_board();
        let winning_line = ending.into_iter().flat_map(Ending::winning_line);
        let is_square = size.rows() == size.cols();
        let threats = ending.map_or_else(|| position.threats(), |_| Vec::new());
        let threat = |Threat { player, kind, stones, .. }| {
            let stones: Value = stones.into_iter().map(name).collect();
            json!({ "player": player.name(), "kind": kind.name(), "stones": stones })
        };
        Self {
            size: if is_square { size.rows().into() } else { size.to_string().into() },
            rule: position.rule().name(),
            moves: game.moves().iter().copied().map(name).collect(),
            black: position.stones(Stone::Black).map(name).collect(),
            white: position.stones(Stone::White).map(name).collect(),
            to_move: position.to_move().name(),
            result: None,
            termination: None,
            winning_line: winning_line.copied().map(name).collect(),
            forbidden: position.fouls().map(name).collect(),
            threats: threats.into_iter().map(threat).collect(),
            opening_name: NamedOpening::of(game).map(NamedOpening::code),
            played_on_after: None,
        }
        .with_result(GameResult::of(game))
    }

    /// The same state with `result`, which a record may claim without the board showing it.
    #[must_use]
    pub fn with_result(self, result: Option<GameResult>) -> Self {
        let termination = result.and_then(|result| result.termination).map(Termination::name);
        Self { result: result.map(|result| result.outcome.name()), termination, ..self }
    }

    /// The state after the main line of `record`, or after its first `ply` moves.
    pub fn of_record(record: &Record, ply: Option<usize>) -> Result<Self, ReplayError> {
        let state = match record.played_on(ply)? {
            Some(played) => Self::of_played_on(&played),
            None => Self::of(&record.game(ply)?),
        };
        Ok(state.with_result(record.result_at(ply)?))
    }

    /// The state after all the moves of a game that went on after its end.
    pub fn of_played_on(played: &PlayedOn) -> Self {
        let size = played.last.position().size();
        let moves = played.moves.iter().map(|&point| size.square_name(point)).collect();
        Self { moves, played_on_after: Some(played.ended_at), ..Self::of(&played.last) }
    }
}
