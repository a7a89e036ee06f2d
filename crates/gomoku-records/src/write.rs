//! Writing a record, and saying what its format leaves out.

use std::fmt;

use board_core::Square;
use gomoku_rules::{Position, Rule, Stone};

use crate::record::Node;
use crate::{Format, GameResult, Record, State, Termination, WriteError, json, moves, psq, sgf};

/// A record as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The whole file, ending in a line feed.
    pub text: String,
    /// What the record has and the text has not.
    pub dropped: Vec<Dropped>,
}

/// A part of a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dropped {
    /// The players' names.
    Names,
    /// Comments.
    Comments,
    /// All but the main line.
    Variations,
    /// A rule other than freestyle.
    Rule,
    /// A size other than 15x15.
    Size,
    /// A result that the moves do not show.
    Result,
    /// The time that each move took.
    Times,
    /// The order of moves that came before setup stones.
    MoveOrder,
    /// Labels, the event, the date and other properties.
    Properties,
    /// The opening rule, with its swaps and offers.
    Opening,
}

impl fmt::Display for Dropped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Names => "the players' names",
            Self::Comments => "comments",
            Self::Variations => "variations",
            Self::Rule => "the rule",
            Self::Size => "the board size",
            Self::Result => "the result",
            Self::Times => "move times",
            Self::MoveOrder => "the order of the moves before setup stones",
            Self::Properties => "labels and game details",
            Self::Opening => "the opening rule and its choices",
        })
    }
}

impl Record {
    /// The record in `format`. What would change the position is refused, never dropped.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        let has = |test: fn(&Node) -> bool| self.nodes.iter().any(test);
        let times = (Dropped::Times, format != Format::Psq && has(|node| node.milliseconds > 0));
        let written = |text, parts: &[(Dropped, bool)]| {
            let dropped = parts.iter().filter(|(_, is_lost)| *is_lost).map(|&(part, _)| part);
            Ok(Written { text, dropped: dropped.collect() })
        };
        if format == Format::Sgf {
            return written(sgf::write(self)?, &[times]);
        } else if !format.is_writable() {
            return Err(WriteError::ReadOnly(format));
        }
        let (game, played_on) = (self.game(None)?, self.played_on(None)?);
        let (all_moves, last) = match &played_on {
            Some(played) => (&played.moves[..], &played.last),
            None => (game.moves(), &game),
        };
        let result = self.result_at(None)?;
        let termination = result.and_then(|result| result.termination);
        let text = if format == Format::Json {
            json::write(self, State::of_record(self, None)?)
        } else {
            check_plain(game.start(), all_moves, last.position(), format)?;
            match format {
                Format::Psq => psq::write(self, all_moves, result),
                _ => moves::write(self.size(), all_moves, termination == Some(Termination::Passes)),
            }
        };
        let is_bare = format == Format::Moves;
        let loses_name = |name: &str| is_bare || format == Format::Psq && !psq::can_hold(name);
        let stored = if is_bare { GameResult::of(last) } else { result };
        let loses_result = self.result.is_some()
            && stored.is_none_or(|stored| Some(stored.outcome) != self.result());
        let parts = [
            (Dropped::Names, self.players().into_iter().flatten().any(loses_name)),
            (Dropped::Comments, has(|node| !node.comment.is_empty())),
            (Dropped::Variations, has(|node| node.children.len() > 1)),
            (Dropped::Rule, is_bare && self.rule() != Rule::default()),
            (Dropped::Size, is_bare && self.size() != Position::DEFAULT_SIZE),
            (Dropped::Result, loses_result),
            times,
            (Dropped::MoveOrder, self.move_number(self.root()) > 0),
            (Dropped::Properties, has(|node| !node.properties.is_empty())),
            (Dropped::Opening, format != Format::Json && self.opening().is_some()),
        ];
        written(text, &parts)
    }
}

/// Checks that `moves` alone, played by turns from Black, give the position at the `end`.
fn check_plain(
    start: &Position,
    moves: &[Square],
    end: &Position,
    format: Format,
) -> Result<(), WriteError> {
    if start.empty_points().count() as u64 != start.size().area() {
        return Err(WriteError::SetupStones(format));
    }
    let movers = moves.iter().filter_map(|&point| end.stone_at(point)).chain([end.to_move()]);
    let mut in_turn = movers.zip([Stone::Black, Stone::White].into_iter().cycle());
    if in_turn.any(|(mover, due)| mover != due) {
        return Err(WriteError::TurnOrder(format));
    }
    Ok(())
}
