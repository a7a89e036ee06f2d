//! All the games of a file, each read on its own and without the referee, which is too slow for a
//! database.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use board_core::Square;
use gomoku_rules::{Game, Position, Stone};

use crate::heading::Heading;
use crate::limits::{MAX_GAMES, check_count, check_length};
use crate::read::{decode_and_detect, is_binary, read_unsettled};
use crate::record::Turn;
use crate::text::syntax_error;
use crate::{
    Format, NodeId, Outcome, ReadError, ReadOptions, Record, ReplayError, json, link, moves,
    playok, rif, sgf,
};

/// A file's games. Several threads may take games from it at once.
pub struct Collection<'a> {
    options: ReadOptions,
    games: Games<'a>,
}

enum Games<'a> {
    One(Box<Record>),
    Database(rif::Database),
    JsonSet(json::Set),
    Parts {
        format: Format,
        text: Cow<'a, str>,
        parts: Vec<Part>,
        /// The title of a file of move lists, which applies to all of them.
        heading: Heading,
    },
}

/// One game of a text.
struct Part {
    span: Range<usize>,
    /// If `span` is an SGF tree that merges several games: that tree, and this game's first node.
    merged: Option<(Arc<Record>, NodeId)>,
}

/// The main line of a game. Its stones are on empty points, but need not be legal moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outline {
    /// The position before the first move.
    pub start: Position,
    /// Whether the rule of `start` is only the default, since the record states none.
    pub is_rule_assumed: bool,
    /// The moves, without any passes.
    pub moves: Vec<(Square, Stone)>,
    /// The names of Black and White.
    pub players: [Option<String>; 2],
    /// What the record claims, or else what its last position shows.
    pub outcome: Option<Outcome>,
}

impl<'a> Collection<'a> {
    /// Finds the games in a file of any format, of up to [`MAX_BYTES`](crate::MAX_BYTES).
    pub fn read(bytes: &'a [u8], options: &ReadOptions) -> Result<Self, ReadError> {
        check_length(bytes.len(), Format::Rif)?;
        let options = ReadOptions { game: 0, ..options.clone() };
        if is_binary(bytes) {
            let games = Games::One(Box::new(crate::read(bytes, &options)?.record));
            return Ok(Self { options, games });
        }
        let (text, format, _) = decode_and_detect(bytes, &options)?;
        let mut heading = Heading::default();
        let parts = match format {
            Format::Rif => {
                let games = Games::Database(rif::Database::scan(&text, |_| true)?);
                return Ok(Self { options, games });
            }
            Format::Sgf => split_sgf(&text, &options),
            Format::Json if let Some(set) = json::parse_set(&text) => {
                return Ok(Self { options, games: Games::JsonSet(set) });
            }
            Format::Moves if !link::is_tool_text(&text) => {
                check_length(text.len(), format)?;
                let games;
                (games, heading) = moves::find_games(&text);
                games.into_iter().map(|span| Part { span, merged: None }).collect()
            }
            Format::Json => split(&text, json::game_ends(&text)),
            Format::PlayOk => split(&text, playok::game_ends(&text)),
            Format::Link => split(&text, link::game_ends(&text)),
            _ => split(&text, [text.len()].into_iter()),
        };
        check_count(parts.len(), MAX_GAMES)?;
        Ok(Self { options, games: Games::Parts { format, text, parts, heading } })
    }

    /// How many games it has, damaged ones included.
    pub fn game_count(&self) -> usize {
        match &self.games {
            Games::One(_) => 1,
            Games::Database(database) => database.game_count,
            Games::JsonSet(set) => set.len(),
            Games::Parts { parts, .. } => parts.len(),
        }
    }

    /// The game at `index`, from 0.
    pub fn game(&self, index: usize) -> Result<Outline, ReadError> {
        match &self.games {
            Games::One(record) if index == 0 => Outline::of(record),
            _ => Outline::of(&self.record(index)?),
        }
    }

    /// The record of the game at `index`. Of a merged SGF tree, it has only that game's line.
    pub(crate) fn record(&self, index: usize) -> Result<Record, ReadError> {
        let count = self.game_count();
        if index >= count {
            return Err(ReadError::NoSuchGame { number: index.saturating_add(1), count });
        }
        let mut record = match &self.games {
            Games::One(record) => return Ok(Record::clone(record)),
            Games::Database(database) => database.record(index, &self.options, &mut Vec::new())?,
            Games::JsonSet(set) => set.read(index, &self.options)?,
            Games::Parts { format, text, parts, heading } => {
                self.read_part(*format, text, &parts[index], heading)?
            }
        };
        sgf::conform(&mut record);
        Ok(record)
    }

    fn read_part(
        &self,
        format: Format,
        text: &str,
        part: &Part,
        heading: &Heading,
    ) -> Result<Record, ReadError> {
        let (text, warnings) = (&text[part.span.clone()], &mut Vec::new());
        check_length(text.len(), format)?;
        if let Some((tree, game_node)) = &part.merged {
            let (line, game_node) = tree.extract_game(*game_node);
            return Ok(sgf::select_game(line, game_node, &self.options, warnings));
        } else if format == Format::Moves && !link::is_tool_text(text) {
            return moves::read_game(text, heading, &self.options, warnings);
        }
        match read_unsettled(format, text, &self.options, warnings)? {
            (record, 1) => Ok(record),
            // Games that share a line are not told apart, and so none is passed off as all.
            _ => Err(syntax_error(format, text, 0)),
        }
    }

    /// The file's text, and the bytes of it that a game written in `format` can replace to take the
    /// place of the game at `index`. A move list's heading is not among them.
    pub(crate) fn find_span(&self, index: usize, format: Format) -> Option<(&str, Range<usize>)> {
        let Games::Parts { format: own_format, text, parts, .. } = &self.games else { return None };
        let part = &text[parts.get(index).filter(|_| *own_format == format)?.span.clone()];
        let part =
            if format == Format::Moves { &part[moves::find_moves_start(part)..] } else { part };
        Some((text, text.substr_range(part.trim()).filter(|span| !span.is_empty())?.into()))
    }
}

/// The parts of `text` up to each of `ends`, and one more than there may be at most.
fn split(text: &str, ends: impl Iterator<Item = usize>) -> Vec<Part> {
    let spans = ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end));
    let spans = spans.filter(|span| !text[span.clone()].trim().is_empty());
    spans.map(|span| Part { span, merged: None }).take(MAX_GAMES + 1).collect()
}

/// The games of the SGF trees in `text`, and one more than there may be at most.
fn split_sgf(text: &str, options: &ReadOptions) -> Vec<Part> {
    let parts = sgf::find_trees(text).flat_map(|tree| {
        let is_read = tree.may_be_merged && check_length(tree.span.len(), Format::Sgf).is_ok();
        let record = is_read.then(|| sgf::read_tree(&text[tree.span.clone()], options).ok());
        let games = record.flatten().map(Arc::new).map_or_else(
            || vec![None],
            |record| {
                record
                    .find_game_nodes()
                    .into_iter()
                    .map(|node| Some((record.clone(), node)))
                    .collect()
            },
        );
        games.into_iter().map(move |merged| Part { span: tree.span.clone(), merged })
    });
    parts.take(MAX_GAMES + 1).collect()
}

impl Outline {
    /// The outline of `record`, unless a move lands on a stone.
    pub fn of(record: &Record) -> Result<Self, ReadError> {
        let start = record.start()?;
        let turns = record.line(record.root()).filter_map(|id| record.node(id).turn);
        let moves = Vec::from_iter(turns.filter_map(|Turn { stone, point }| Some((point?, stone))));
        let mut last = start.clone();
        for (&(point, stone), number) in moves.iter().zip(1..) {
            last = last.with_stones([(point, stone)], stone.opponent()).map_err(|_| {
                ReplayError::Occupied { number, point: record.size().square_name(point) }
            })?;
        }
        let outcome = record.result().or_else(|| {
            // Only the referee can tell whether final passes draw the game.
            let turns = record.line(record.root()).filter_map(|id| record.node(id).turn);
            let ends_with_pass = turns.last().is_some_and(|turn| turn.point.is_none());
            let refereed = ends_with_pass.then(|| record.result_at(None).ok()?).flatten();
            refereed.map(|result| result.outcome).or_else(|| shown_outcome(&start, &moves))
        });
        let players = record.players().map(|name| name.map(str::to_owned));
        Ok(Self { start, is_rule_assumed: record.is_rule_assumed(), moves, players, outcome })
    }
}

/// The referee is asked about the last move alone.
fn shown_outcome(start: &Position, moves: &[(Square, Stone)]) -> Option<Outcome> {
    let (&(point, stone), earlier) = moves.split_last()?;
    let mut game = Game::new(start.clone().with_stones(earlier.iter().copied(), stone).ok()?);
    // A game that has ended already refuses the move, and keeps that ending.
    game.play_or_forfeit(point).ok();
    game.ending().map(|ending| ending.winner().map_or(Outcome::Draw, Outcome::Win))
}
