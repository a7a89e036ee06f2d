//! A colour as an index.

use std::ops::{Index, IndexMut, Not};

use gomoku_rules::{Rule, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    #[inline]
    pub fn has_fouls(self, rule: Rule) -> bool {
        rule == Rule::Renju && self == Self::Black
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl From<Stone> for Side {
    fn from(stone: Stone) -> Self {
        if stone == Stone::Black { Self::Black } else { Self::White }
    }
}

impl From<Side> for Stone {
    fn from(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
