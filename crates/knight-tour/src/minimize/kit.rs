//! A large tour that is straight but for its rim.
//!
//! Every inner square goes straight on along one slope, which costs no turn and no crossing. A band
//! along each side, which repeats, bends those lines back. Four corner pieces tie them into one cycle.

use board_core::{Grid, Size, Square, Symmetry};
use fastrand::Rng;

use super::weave::{Effort, Weave, improve};
use super::window::Costs;
use crate::links::directions;
use crate::rope::Rope;
use crate::{Leaper, Measure, Puzzle, Tour};

/// The side of a corner piece. No band is deeper.
pub(super) const CORNER: u32 = 8;
pub(super) const CORNER_SIZE: Size = Size::new(CORNER, CORNER).unwrap();
/// The compass digit of one down and two to the right, and the mask of a square that goes straight so.
const SLOPE: usize = 4;
pub(super) const STRAIGHT: u8 = 1 << SLOPE | 1;
const LINE_STRETCH: usize = 1024;

/// `cargo xtask tour-pieces` writes these.
const TURNS: &str = include_str!("turns.txt");
const CROSSINGS: &str = include_str!("crossings.txt");

/// The pieces for the boards of some sizes. The bottom and right bands are as seen after a half turn.
#[derive(Clone)]
pub(super) struct Kit {
    /// One period of the top, the left, the bottom and the right.
    pub bands: [Grid<u8>; 4],
    /// The top left and the top right, and then the bottom left and the bottom right.
    pub corners: [Grid<u8>; 4],
}

impl Kit {
    /// The best first.
    pub fn built_in(measure: Measure) -> impl Iterator<Item = Self> {
        let text = if measure == Measure::Turns { TURNS } else { CROSSINGS };
        text.lines().filter(|line| !line.starts_with('#')).filter_map(Self::parse)
    }

    /// Eight pieces between spaces, with `/` between rows, and two compass digits for each square.
    pub fn parse(line: &str) -> Option<Self> {
        let piece = |text: &str| {
            let rows = Vec::from_iter(text.split('/').map(str::as_bytes));
            let mask = |at: Square| {
                rows[at.row as usize][2 * at.col as usize..][..2]
                    .iter()
                    .map(|digit| 1 << (digit & 7))
                    .sum()
            };
            Some(Grid::from_fn(Size::new(rows.len() as u32, rows[0].len() as u32 / 2)?, mask))
        };
        let mut bands = line.split(' ').map(piece).collect::<Option<Vec<_>>>()?;
        let corners = bands.split_off(bands.len() / 2);
        Some(Self { bands: bands.try_into().ok()?, corners: corners.try_into().ok()? })
    }
}

/// A kit on a board that has no more columns than rows.
#[derive(Clone)]
pub(super) struct Laid {
    pub kit: Kit,
    pub size: Size,
}

impl Laid {
    pub fn corner_squares(&self) -> [Square; 4] {
        let (row, col) = (self.size.rows() - CORNER, self.size.cols() - CORNER);
        [(0, 0), (0, col), (row, 0), (row, col)].map(|(row, col)| Square::new(row, col))
    }

    /// The corner piece that `square` is in, and its place there.
    pub fn corner_of(&self, square: Square) -> Option<(usize, Square)> {
        let along = |at: u32, side: u32| {
            if at < CORNER { Some((0, at)) } else { Some((1, (at + CORNER).checked_sub(side)?)) }
        };
        let ((lower, row), (right, col)) =
            (along(square.row, self.size.rows())?, along(square.col, self.size.cols())?);
        Some((2 * lower + right, Square::new(row, col)))
    }

    /// The squares of the corner pieces.
    pub fn cornered(&self) -> impl Iterator<Item = Square> + use<> {
        self.corner_squares().into_iter().flat_map(|corner| {
            CORNER_SIZE
                .squares()
                .map(move |at| Square::new(corner.row + at.row, corner.col + at.col))
        })
    }

    /// The moves that lead from `square` to a square that has them too.
    pub fn answered(&self, square: Square) -> u8 {
        let answers = |(direction, jump): (usize, _)| {
            (self.mask(square.shifted(jump)).rotate_left(4)) & 1 << direction
        };
        Leaper::KNIGHT.compass().into_iter().enumerate().map(answers).sum()
    }

    /// Whether the corners meet the bands, on a board of this size.
    pub fn fits(&self) -> bool {
        self.cornered().all(|square| self.answered(square) == self.mask(square))
    }

    /// The way round from the top left square.
    fn round(&self, costs: &Costs) -> impl Iterator<Item = (usize, u32, Square)> {
        let (start, mut is_home) = (Square::new(0, 0), false);
        let runs = self.runs(costs, start, directions(self.mask(start)).next().unwrap_or(SLOPE));
        runs.take_while(move |run| !std::mem::replace(&mut is_home, run.2 == start))
    }

    pub fn is_tour(&self, costs: &Costs) -> bool {
        self.round(costs).map(|run| u64::from(run.1)).sum::<u64>() == self.size.area()
    }

    /// Anneals each corner once, and gives by how much the cost has risen.
    pub fn rework(&mut self, costs: &Costs, effort: Effort, rng: &mut Rng) -> i32 {
        self.corner_squares()
            .into_iter()
            .map(|corner| improve(self, corner, CORNER_SIZE, costs, effort, rng))
            .sum()
    }

    /// The tour, which it must be, of `puzzle`. That board is this one after `view`.
    pub fn tour(&self, costs: &Costs, puzzle: &Puzzle, view: Symmetry) -> Tour {
        let digit = |direction: usize| {
            let jump = view.offset(costs.moves[direction]);
            b'0' + costs.moves.iter().take_while(|&&other| other != jump).count() as u8
        };
        // In short stretches, an `Atlas` finds a place on a line without walking all of it.
        let line = |direction| {
            let stretch = Rope::flat(vec![digit(direction); LINE_STRETCH]);
            Rope::join(&vec![stretch; (self.size.cols() as usize / 2).div_ceil(LINE_STRETCH)])
        };
        let lines = [0, SLOPE].map(line);
        let (mut parts, mut digits) = (Vec::new(), Vec::new());
        for (direction, count, _) in self.round(costs) {
            if count == 1 {
                digits.push(digit(direction));
            } else {
                parts.extend([
                    Rope::flat(std::mem::take(&mut digits)),
                    lines[direction / SLOPE].slice(0..count.into()),
                ]);
            }
        }
        let closing = digits.pop().map_or(0, |digit| usize::from(digit & 7));
        parts.push(Rope::flat(digits));
        let start = Square::new(0, 0);
        Tour::new(puzzle, start, start.shifted(-costs.moves[closing]), Rope::join(&parts))
    }
}

impl Weave for Laid {
    fn mask(&self, square: Square) -> u8 {
        if !self.size.contains(square) {
            return 0;
        } else if let Some((corner, at)) = self.corner_of(square) {
            return self.kit.corners[corner][at];
        }
        let in_bands = |[top, left]: [&Grid<u8>; 2], Square { row, col }| {
            top.get(Square::new(row, col % top.size().cols()))
                .or_else(|| left.get(Square::new(row % left.size().rows(), col)))
                .copied()
        };
        let [top, left, bottom, right] = &self.kit.bands;
        let turned = || in_bands([bottom, right], Symmetry::HALF_TURN.square(self.size, square));
        in_bands([top, left], square).or_else(|| Some(turned()?.rotate_left(4))).unwrap_or(STRAIGHT)
    }

    fn set_mask(&mut self, square: Square, mask: u8) {
        let (corner, at) = self.corner_of(square).expect("only the corners are reworked");
        self.kit.corners[corner][at] = mask;
    }

    fn straight_run(&self, square: Square, direction: usize) -> u32 {
        let turned = Symmetry::HALF_TURN.square(self.size, square);
        if [square.row, square.col, turned.row, turned.col].iter().any(|&it| it < CORNER) {
            return 1;
        }
        let room = if direction == SLOPE { turned } else { square };
        (room.row - CORNER).min((room.col - CORNER) / 2).max(1)
    }
}
