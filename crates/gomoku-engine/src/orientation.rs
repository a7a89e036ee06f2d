//! The symmetries of the board: one orientation for all eight of a position, so that they get the
//! same answers, and the moves of a symmetric position that are equivalent.

use board_core::{Size, Square, Symmetry};
use gomoku_rules::{Position, Stone};

use crate::{Limits, Line, Report};

/// The way from a position to the one orientation in which it is searched.
pub struct Orientation {
    size: Size,
    symmetry: Symmetry,
}

impl Orientation {
    /// For `position`, and the `moves` that are played from it.
    pub fn canonical(position: &Position, moves: &[Square], limits: &Limits) -> Self {
        let size = position.size();
        let [black, white] =
            [Stone::Black, Stone::White].map(|stone| Vec::from_iter(position.stones(stone)));
        let key = |&symmetry: &Symmetry| {
            let sorted = |points: &[Square]| {
                let mut points = Self { size, symmetry }.points(points);
                points.sort_unstable();
                points
            };
            let parts = [&black, &white, &limits.blocked, &limits.root_moves];
            let moves = Self { size, symmetry }.points(moves);
            (symmetry.size(size).rows(), parts.map(|points| sorted(points)), moves)
        };
        Self { size, symmetry: Symmetry::all().min_by_key(key).unwrap_or(Symmetry::IDENTITY) }
    }

    /// The orientation that leaves a board of this `size` as it is.
    pub fn identity(size: Size) -> Self {
        Self { size, symmetry: Symmetry::IDENTITY }
    }

    /// The question, as it is asked in this orientation.
    pub fn apply(&self, position: &Position, limits: &Limits) -> (Position, Limits) {
        let (blocked, root_moves) = (self.points(&limits.blocked), self.points(&limits.root_moves));
        (self.position(position), Limits { blocked, root_moves, ..limits.clone() })
    }

    /// The answer, as it is for the position that was given.
    pub fn undo(&self, report: &Report) -> Report {
        let lines = report.lines.iter().map(|line| self.inverse().line(line)).collect();
        Report::new(lines, report.depth, report.nodes, report.elapsed)
    }

    /// The way back.
    pub fn inverse(&self) -> Self {
        Self { size: self.symmetry.size(self.size), symmetry: self.symmetry.inverse() }
    }

    pub fn position(&self, position: &Position) -> Position {
        turned(position, self.symmetry)
    }

    pub fn line(&self, line: &Line) -> Line {
        let mut turned = Line { moves: self.points(&line.moves), equivalent: Vec::new(), ..*line };
        turned.set_equivalent(self.points(&line.equivalent));
        turned
    }

    /// A point off the board stays off it.
    pub fn point(&self, point: Square) -> Square {
        match self.size.contains(point) {
            true => self.symmetry.square(self.size, point),
            false => Square::new(u32::MAX, u32::MAX),
        }
    }

    pub fn points(&self, points: &[Square]) -> Vec<Square> {
        points.iter().map(|&point| self.point(point)).collect()
    }
}

/// The turns and mirrors of the board that leave a position unchanged.
#[derive(Default)]
pub struct BoardSymmetries(Vec<Orientation>);

impl BoardSymmetries {
    /// The symmetries that map `position`, and each of the `point_sets`, onto itself.
    pub fn new(position: &Position, point_sets: &[&[Square]]) -> Self {
        let size = position.size();
        let is_invariant = |orientation: &Orientation| {
            let preserves = |points: &&[Square]| {
                let mut on_board = points.iter().filter(|&&point| size.contains(point));
                on_board.all(|&point| points.contains(&orientation.point(point)))
            };
            orientation.position(position) == *position && point_sets.iter().all(preserves)
        };
        let orientations = Symmetry::all().map(|symmetry| Orientation { size, symmetry });
        Self(orientations.filter(is_invariant).collect())
    }

    /// Returns the image of `point` under each symmetry, the identity included.
    pub fn get_images(&self, point: Square) -> Vec<Square> {
        self.0.iter().map(|orientation| orientation.point(point)).collect()
    }

    /// Returns, of each symmetric set among `points`, the first in reading order.
    pub fn select_distinct<T: Copy + Into<Square>>(&self, points: &[T]) -> impl Iterator<Item = T> {
        let is_listed = |square| points.iter().any(|&point| point.into() == square);
        points.iter().copied().filter(move |&point| {
            let mut images = self.0.iter().map(|orientation| orientation.point(point.into()));
            !images.any(|image| image < point.into() && is_listed(image))
        })
    }
}

pub fn turned(position: &Position, symmetry: Symmetry) -> Position {
    let size = position.size();
    let stones = size
        .squares()
        .filter_map(|point| Some((symmetry.square(size, point), position.stone_at(point)?)));
    Position::new(symmetry.size(size), position.rule())
        .and_then(|empty| empty.with_stones(stones, position.to_move()))
        .expect("a turned position is one too")
}
