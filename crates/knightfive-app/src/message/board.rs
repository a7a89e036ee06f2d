//! A Gomoku board as it is drawn.

use board_core::{Size, Square};
use gomoku_rules::{Ending, Game, Stone};
use knightfive_pictures::is_star_point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Black,
    White,
}

impl From<Stone> for Colour {
    fn from(stone: Stone) -> Self {
        if stone == Stone::Black { Self::Black } else { Self::White }
    }
}

impl From<Colour> for Stone {
    fn from(colour: Colour) -> Self {
        if colour == Colour::Black { Self::Black } else { Self::White }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Mark {
    Triangle,
    Square,
    Circle,
    Cross,
    Label { text: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub rows: u32,
    pub cols: u32,
    pub stars: Vec<u32>,
    pub stones: Vec<PlacedStone>,
    pub to_move: Colour,
    /// Whether a click on an empty point that is no foul will put a stone there.
    pub is_open: bool,
    pub last: Option<u32>,
    pub winning_line: Vec<u32>,
    pub fouls: Vec<u32>,
    pub threats: Vec<Threat>,
    /// A stone that is being judged before it is placed.
    pub pending: Option<u32>,
    /// A move that was tried, and is wrong.
    pub refused: Option<u32>,
    /// One move to point at, or a line to number.
    pub suggestion: Vec<u32>,
    pub highlight: Vec<u32>,
    /// Where the opening rule allows no stone, and its fifth moves.
    pub barred: Vec<u32>,
    pub offers: Vec<u32>,
    pub marks: Vec<(u32, Mark)>,
    /// The moves that the tree has here, if it forks.
    pub branches: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlacedStone {
    pub at: u32,
    pub colour: Colour,
    /// None for a stone that was set up.
    pub number: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Threat {
    pub colour: Colour,
    pub stones: Vec<u32>,
}

impl Board {
    /// The stones of `game`, and what the referee says of them.
    pub(crate) fn of(game: &Game) -> Self {
        let (position, size) = (game.position(), game.position().size());
        let stone = |point| {
            let colour = position.stone_at(point)?.into();
            let number = game.moves().iter().position(|&played| played == point);
            Some(PlacedStone { at: cell(size, point), colour, number: number.map(|it| it + 1) })
        };
        let is_open = game.ending().is_none();
        Self {
            rows: size.rows(),
            cols: size.cols(),
            stars: cells(size, size.squares().filter(|&point| is_star_point(size, point))),
            stones: size.squares().filter_map(stone).collect(),
            to_move: position.to_move().into(),
            is_open,
            last: game.moves().last().map(|&point| cell(size, point)),
            winning_line: cells(size, game.ending().map_or(&[][..], Ending::winning_line)),
            fouls: if is_open { cells(size, position.fouls()) } else { Vec::new() },
            threats: Vec::new(),
            pending: None,
            refused: None,
            suggestion: Vec::new(),
            highlight: Vec::new(),
            barred: Vec::new(),
            offers: Vec::new(),
            marks: Vec::new(),
            branches: Vec::new(),
        }
    }
}

pub(crate) fn cell(size: Size, square: Square) -> u32 {
    size.index(square) as u32
}

pub(crate) fn cells(
    size: Size,
    squares: impl IntoIterator<Item = impl std::borrow::Borrow<Square>>,
) -> Vec<u32> {
    squares.into_iter().map(|square| cell(size, *square.borrow())).collect()
}

/// The reverse of [`cell`], for a number that may be off the board.
pub(crate) fn square(size: Size, cell: u32) -> Option<Square> {
    (u64::from(cell) < size.area()).then(|| size.square_at(cell as usize))
}
