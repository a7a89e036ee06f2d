//! Self-play games, and the files that keep them.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use board_core::decode::TextReader;
use board_core::{Size, Square};
use gomoku_rules::{Game, Position, Rule};
use knightfive_store::write_whole;
use serde::{Deserialize, Serialize};

/// A point as its place in reading order.
pub(crate) type Place = u16;

/// One searched position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredTurn", into = "StoredTurn")]
pub(crate) struct Turn {
    pub played: Place,
    pub best: Place,
    /// The best move's score, for the mover.
    pub score: i32,
}

/// A shard has a turn's fields as an array, which keeps it small.
type StoredTurn = (Place, Place, i32);

impl From<StoredTurn> for Turn {
    fn from((played, best, score): StoredTurn) -> Self {
        Self { played, best, score }
    }
}

impl From<Turn> for StoredTurn {
    fn from(Turn { played, best, score }: Turn) -> Self {
        (played, best, score)
    }
}

/// A position from the tree of a search, which was then searched itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Branch {
    /// The moves of the game that come before it, those of the opening too.
    pub after: usize,
    /// The moves from there.
    pub moves: Vec<Place>,
    pub best: Place,
    /// The best move's score, for the mover.
    pub score: i32,
}

/// A game of the engine against itself, up to where the result is plain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    /// The rule's Gomocup number.
    pub(crate) rule: u32,
    pub(crate) side: u32,
    pub(crate) opening: Vec<Place>,
    pub(crate) turns: Vec<Turn>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) branches: Vec<Branch>,
}

impl PlayedGame {
    /// A record with the moves of `game` as its opening, and no turns yet.
    pub(crate) fn from_opening(game: &Game) -> Self {
        let (rule, side) = (game.position().rule().gomocup_value(), game.position().size().rows());
        let mut record =
            Self { rule, side, opening: Vec::new(), turns: Vec::new(), branches: Vec::new() };
        record.opening = record.places(game.moves());
        record
    }

    pub(crate) fn start(&self) -> Option<Position> {
        Position::new(Size::new(self.side, self.side)?, Rule::from_gomocup_value(self.rule)?).ok()
    }

    /// The game as the referee knows it, unless a move is illegal.
    pub fn replayed(&self) -> Option<Game> {
        let mut game = Game::new(self.start()?);
        self.moves().try_for_each(|place| game.play(self.point(place))).ok().map(|()| game)
    }

    /// The opening, and the moves played after it.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Place> {
        self.opening.iter().copied().chain(self.turns.iter().map(|turn| turn.played))
    }

    pub(crate) fn place(&self, point: Square) -> Place {
        (point.row * self.side + point.col) as Place
    }

    pub(crate) fn places(&self, points: &[Square]) -> Vec<Place> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    pub(crate) fn point(&self, place: Place) -> Square {
        Square { row: u32::from(place) / self.side, col: u32::from(place) % self.side }
    }

    /// Whether the board exists, every stone lands on an empty point, and every branch has a turn.
    fn is_sound(&self) -> bool {
        let Some(start) = self.start() else { return false };
        let mut played_at: Vec<Option<usize>> = vec![None; start.size().area() as usize];
        let are_moves_sound = self.moves().enumerate().all(|(ply, place)| {
            played_at.get_mut(usize::from(place)).is_some_and(|at| at.replace(ply).is_none())
        });
        let is_empty = |place: Place, ply: usize| {
            played_at.get(usize::from(place)).is_some_and(|at| at.is_none_or(|at| at >= ply))
        };
        let plies = self.opening.len()..self.opening.len() + self.turns.len();
        let is_branch_sound = |Branch { after, moves, best, .. }: &Branch| {
            plies.contains(after)
                && moves.iter().chain([best]).enumerate().all(|(earlier, place)| {
                    is_empty(*place, *after) && !moves[..earlier].contains(place)
                })
        };
        are_moves_sound
            && self.turns.iter().zip(plies.clone()).all(|(turn, ply)| is_empty(turn.best, ply))
            && self.branches.iter().all(is_branch_sound)
    }
}

/// The file of a shard in `folder`.
pub fn shard_path(folder: &Path, shard: u64) -> PathBuf {
    folder.join(format!("games-{shard:05}.jsonl"))
}

/// Writes `games`, one a line, whole or not at all.
pub fn write_shard(path: &Path, games: &[PlayedGame]) -> io::Result<()> {
    let write_line = |out: &mut dyn Write, game| {
        serde_json::to_writer(&mut *out, game)?;
        writeln!(out)
    };
    write_whole(path, |out| games.iter().try_for_each(|game| write_line(out, game)))
        .map_err(io::Error::other)
}

/// Reads what [`write_shard`] wrote.
pub fn read_shard(path: &Path) -> io::Result<Vec<PlayedGame>> {
    let text = io::read_to_string(TextReader::new(fs::File::open(path)?, None))?;
    if text.trim().is_empty() {
        return Err(io::Error::other("it holds no game; delete it to have it played again"));
    }
    let lines = text.lines().zip(1..);
    let read = |(line, number): (&str, usize)| {
        let game = serde_json::from_str(line).ok().filter(PlayedGame::is_sound);
        game.ok_or_else(|| io::Error::other(format!("line {number} is not a game")))
    };
    lines.filter(|(line, _)| !line.trim().is_empty()).map(read).collect()
}
