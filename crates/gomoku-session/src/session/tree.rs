//! The record behind a game: its names, variations, comments and marks. A position in it is named by
//! the moves that lead there. A plain game has none, until something is added to it.

use board_core::Square;
use gomoku_records::{Format, NodeId, ReadOptions, Record};
use gomoku_rules::{Game, Stone};

#[derive(Debug)]
pub struct Tree {
    pub record: Record,
    /// Whether the game was opened before the record's end, so that going along the main line is
    /// only looking at it.
    pub is_opened_midway: bool,
    /// The record for the saved form, which is written after every move.
    pub sgf: String,
}

impl Tree {
    pub fn new(record: Record, is_opened_midway: bool) -> Self {
        let sgf = record.write(Format::Sgf).map(|written| written.text).unwrap_or_default();
        Self { record, is_opened_midway, sgf }
    }

    /// Nothing if `sgf` is damaged: the game itself is worth more than its comments.
    pub fn from_sgf(sgf: String, is_opened_midway: bool) -> Option<Self> {
        let record = gomoku_records::read_text(&sgf, &ReadOptions::default()).ok()?.record;
        Some(Self { record, is_opened_midway, sgf })
    }

    /// The record with `game` in it. A format without variations gets the game as it stands.
    pub fn with_game(&self, game: &Game, format: Format) -> Record {
        let mut record = self.record.clone();
        if !(format == Format::Sgf && self.is_opened_midway && goes_on_from(&record, game)) {
            record.set_main_line(game);
        }
        record
    }

    /// The moves that follow `moves`. A point may come twice.
    pub fn branches(&self, moves: &[Square]) -> Vec<(Stone, Square)> {
        let nodes = nodes_after(&self.record, moves).into_iter();
        let branches = nodes.flat_map(|node| self.record.branches(node));
        branches.map(|(_, stone, point)| (stone, point)).collect()
    }
}

/// Whether `game` is the start of the main line of `record`, and not all of it.
pub fn goes_on_from(record: &Record, game: &Game) -> bool {
    let length = game.moves().len();
    length < record.main_line().len() && record.game(Some(length)).as_ref() == Ok(game)
}

/// The nodes that `moves` lead to. There are several where variations begin alike.
pub fn nodes_after(record: &Record, moves: &[Square]) -> Vec<NodeId> {
    moves.iter().fold(vec![record.root()], |nodes, &point| record.follow_move(&nodes, point))
}

/// The same for the moves of `game`, which become a variation if the record lacks them.
pub fn add_line(record: &mut Record, game: &Game) -> Vec<NodeId> {
    game.moves().iter().fold(vec![record.root()], |nodes, &point| {
        let known = record.follow_move(&nodes, point);
        let stone = game.position().stone_at(point).expect("a move leaves a stone");
        if known.is_empty() { vec![record.variation(nodes[0], stone, point)] } else { known }
    })
}
