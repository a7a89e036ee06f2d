//! The board as the protocol tells it: whose the stones are, but not their colours.

use std::cmp::Ordering;

use board_core::{Size, Square};
use gomoku_rules::{Position, Rule, Stone};

use crate::wire::{Complaint, point_text};

/// A point, or `None` for a pass.
pub type Move = Option<Square>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Own,
    Opponent,
    /// Out of play, in a continuous game.
    Spent,
}

#[derive(Clone)]
pub struct Board {
    pub size: Size,
    /// In the order they were given.
    marks: Vec<(Move, Mark)>,
    /// Whether the brain has no fixed side, and plays whichever is to move after a `TURN`.
    plays_either_side: bool,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self { size, marks: Vec::new(), plays_either_side: false }
    }

    /// An empty board for `YXBOARD`, which does not assign a side to the brain.
    pub fn for_either_side(size: Size) -> Self {
        Self { plays_either_side: true, ..Self::new(size) }
    }

    pub fn with(
        mut self,
        marks: impl IntoIterator<Item = (impl Into<Move>, Mark)>,
    ) -> Result<Self, Complaint> {
        for (played, mark) in marks {
            let Some(point) = played.into() else {
                self.marks.push((None, mark));
                continue;
            };
            if !self.size.contains(point) {
                let last = point_text(Square::new(self.size.rows() - 1, self.size.cols() - 1));
                return Err(format!(
                    "{} is off the board, which ends at {last}",
                    point_text(point)
                ));
            } else if !self.is_free(point) {
                return Err(format!("{} is already occupied", point_text(point)));
            }
            self.marks.push((Some(point), mark));
        }
        Ok(self)
    }

    /// Applies the move of a `TURN`, after which the brain is to move.
    pub fn with_turn(mut self, played: Move) -> Result<Self, Complaint> {
        if self.plays_either_side && self.is_own_turn() {
            for (_, mark) in &mut self.marks {
                *mark = match mark {
                    Mark::Own => Mark::Opponent,
                    Mark::Opponent => Mark::Own,
                    Mark::Spent => Mark::Spent,
                };
            }
        }
        self.with([(played, Mark::Opponent)])
    }

    /// A board with `moves`, which alternate from Black.
    pub fn after(size: Size, moves: &[Square], own: Stone) -> Result<Self, Complaint> {
        let marks = [Mark::Own, Mark::Opponent].into_iter().cycle();
        let marks = marks.skip(usize::from(own == Stone::White));
        Self::new(size).with(moves.iter().copied().zip(marks))
    }

    /// Removes the stone on a point, or the last pass.
    pub fn without(mut self, played: Move) -> Result<Self, Complaint> {
        let index = self.marks.iter().rposition(|&(marked, _)| marked == played);
        self.marks.remove(index.ok_or_else(|| match played {
            Some(point) => format!("there is no stone on {}", point_text(point)),
            None => "there is no pass to take back".into(),
        })?);
        Ok(self)
    }

    pub fn is_free(&self, point: Square) -> bool {
        self.marks.iter().all(|&(marked, _)| marked != Some(point))
    }

    pub fn free_points(&self) -> usize {
        self.size.area() as usize - self.moves().len()
    }

    /// All points that are taken, in the order they were given.
    pub fn moves(&self) -> Vec<Square> {
        self.marks.iter().filter_map(|marked| marked.0).collect()
    }

    pub fn points(&self, mark: Mark) -> impl Iterator<Item = Square> {
        self.marks.iter().filter(move |marked| marked.1 == mark).filter_map(|marked| marked.0)
    }

    /// The move counts of the brain and its opponent, passes included.
    fn count_moves(&self) -> [usize; 2] {
        [Mark::Own, Mark::Opponent].map(|side| self.marks.iter().filter(|it| it.1 == side).count())
    }

    fn is_own_turn(&self) -> bool {
        let [own_count, opponent_count] = self.count_moves();
        match own_count.cmp(&opponent_count) {
            Ordering::Equal => self.has_begun(),
            order => order.is_lt(),
        }
    }

    /// Takes every winning line out of play.
    pub fn spend_fives(&mut self, rule: Rule) -> Result<(), Complaint> {
        while let Some(ending) = self.position(rule)?.ending()
            && ending.winner().is_some()
        {
            let is_in_line = |point: Square| ending.winning_line().contains(&point);
            let line = self.marks.iter_mut().filter(|(played, _)| played.is_some_and(is_in_line));
            line.for_each(|(_, mark)| *mark = Mark::Spent);
        }
        Ok(())
    }

    /// The stones, with the brain to move.
    pub fn position(&self, rule: Rule) -> Result<Position, Complaint> {
        self.position_as(self.own_colour(), rule)
    }

    /// The stones, where the first one is black, whoever is to move.
    pub fn position_by_order(&self, rule: Rule) -> Result<Position, Complaint> {
        self.position_as(if self.has_begun() { Stone::Black } else { Stone::White }, rule)
    }

    fn position_as(&self, own: Stone, rule: Rule) -> Result<Position, Complaint> {
        let stones = self.points(Mark::Own).map(|point| (point, own));
        let stones = stones.chain(self.points(Mark::Opponent).map(|point| (point, own.opponent())));
        Position::new(self.size, rule)
            .and_then(|empty| empty.with_stones(stones, own))
            .map_err(|error| error.to_string())
    }

    /// The move counts decide if they fit alternating moves. Otherwise the first move is Black's.
    fn own_colour(&self) -> Stone {
        let [own, theirs] = self.count_moves();
        // What a side has lost to spent lines is nothing, or at least a five.
        let is_left_of = |live, played: usize| played == live || played >= live + 5;
        let fits_all_moves = is_left_of(own, self.marks.len() / 2)
            && is_left_of(theirs, self.marks.len().div_ceil(2));
        let is_black = match () {
            () if own == theirs || own + 1 == theirs => own == theirs,
            () if fits_all_moves => self.marks.len().is_multiple_of(2),
            () => self.has_begun(),
        };
        if is_black { Stone::Black } else { Stone::White }
    }

    fn has_begun(&self) -> bool {
        self.marks.iter().map(|marked| marked.1).find(|&mark| mark != Mark::Spent)
            == Some(Mark::Own)
    }
}
