//! The stones on a board, and what they amount to.

use std::iter::successors;

use board_core::{Grid, Offset, Size, Square};

use crate::renju::Judge;
use crate::{Ending, Foul, PlayError, Rule, SetupError, Stone, sides};

/// A board with its stones, its rule and the side to move. It knows no history.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rule: Rule,
    grid: Grid<Option<Stone>>,
    to_move: Stone,
}

impl Position {
    /// The shortest side of a board.
    pub const MIN_SIDE: u32 = sides::MIN_SIDE;
    /// The longest side of a board: a column for each letter.
    pub const MAX_SIDE: u32 = sides::MAX_SIDE;
    /// The board that is meant where none is named.
    pub const DEFAULT_SIZE: Size = Size::new(15, 15).unwrap();

    /// An empty board with Black to move.
    pub fn new(size: Size, rule: Rule) -> Result<Self, SetupError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if !sides.contains(&size.rows()) || !sides.contains(&size.cols()) {
            return Err(SetupError::UnsupportedSize(size));
        }
        Ok(Self { rule, grid: Grid::new(size, None), to_move: Stone::Black })
    }

    /// The same board with more stones, in any numbers, and with `to_move` to move.
    pub fn with_stones(
        mut self,
        stones: impl IntoIterator<Item = (Square, Stone)>,
        to_move: Stone,
    ) -> Result<Self, SetupError> {
        for (point, stone) in stones {
            match self.grid.get(point) {
                None => return Err(SetupError::OffBoard(point, self.size())),
                Some(Some(_)) => return Err(SetupError::TwoStones(point, self.size())),
                Some(None) => self.grid[point] = Some(stone),
            }
        }
        Ok(Self { to_move, ..self })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The stone on `point`; none if it is empty or off the board.
    pub fn stone_at(&self, point: Square) -> Option<Stone> {
        self.grid.get(point).copied().flatten()
    }

    /// The points that hold `stone`, in reading order.
    pub fn stones(&self, stone: Stone) -> impl Iterator<Item = Square> {
        self.size().squares().filter(move |&point| self.stone_at(point) == Some(stone))
    }

    /// The points without a stone, in reading order.
    pub fn empty_points(&self) -> impl Iterator<Item = Square> {
        self.size().squares().filter(|&point| self.stone_at(point).is_none())
    }

    /// The foul that a black stone on `point` would be, whoever is to move. Only Renju has any.
    pub fn foul_at(&self, point: Square) -> Option<Foul> {
        let may_be_foul = self.rule == Rule::Renju && self.grid.get(point) == Some(&None);
        may_be_foul.then(|| Judge(self.grid.clone()).foul_at(point))?
    }

    /// The points where a black stone would be a foul, in reading order.
    pub fn fouls(&self) -> impl Iterator<Item = Square> {
        self.empty_points().filter(|&point| self.foul_at(point).is_some())
    }

    /// The empty points that are no foul for the side to move, in reading order.
    pub fn legal_points(&self) -> impl Iterator<Item = Square> {
        self.empty_points().filter(|&point| self.foul_for_mover(point).is_none())
    }

    pub(crate) fn foul_for_mover(&self, point: Square) -> Option<Foul> {
        (self.to_move == Stone::Black).then(|| self.foul_at(point))?
    }

    /// The ending that the board shows. Of several winning lines, it has the one that starts
    /// first in reading order.
    pub fn ending(&self) -> Option<Ending> {
        let five = self.size().squares().find_map(|first| self.five_from(first));
        five.or_else(|| self.empty_points().next().is_none().then_some(Ending::FullBoard))
            .or_else(|| self.legal_points().next().is_none().then(|| self.stuck_ending()))
    }

    fn stuck_ending(&self) -> Ending {
        let wins_at = |point| {
            let mut next = self.clone();
            next.grid[point] = Some(Stone::White);
            next.size().squares().any(|first| next.five_from(first).is_some())
        };
        if self.empty_points().any(wins_at) { Ending::Cornered } else { Ending::NoLegalMove }
    }

    fn five_from(&self, first: Square) -> Option<Ending> {
        let winner = self.stone_at(first)?;
        let is_own = |point: &Square| self.stone_at(*point) == Some(winner);
        let is_enemy = |point: Square| self.stone_at(point) == Some(winner.opponent());
        Offset::LINES.into_iter().filter(|&step| !is_own(&first.shifted(-step))).find_map(|step| {
            let run = successors(Some(first), |point| Some(point.shifted(step))).take_while(is_own);
            let length = run.clone().count();
            let is_enclosed =
                is_enemy(first.shifted(-step)) && is_enemy(first.shifted(step * length as i32));
            let wins = self.rule.wins(winner, length, is_enclosed);
            wins.then(|| Ending::Five { winner, line: run.collect() })
        })
    }

    pub(crate) fn place(&mut self, point: Square) -> Result<(), PlayError> {
        match self.grid.get(point) {
            None => return Err(PlayError::OffBoard(point, self.size())),
            Some(Some(_)) => return Err(PlayError::Occupied(point, self.size())),
            Some(None) => self.grid[point] = Some(self.to_move),
        }
        self.pass();
        Ok(())
    }

    pub(crate) fn pass(&mut self) {
        self.to_move = self.to_move.opponent();
    }

    /// Takes the stone off `point`, and makes it its owner's turn.
    pub(crate) fn take_back(&mut self, point: Square) {
        self.to_move = self.grid[point].take().unwrap_or(self.to_move);
    }
}
