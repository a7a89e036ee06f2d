//! Which points are empty, and which of them are near stones.

use super::{Board, Point, Points};

/// Empty rows above and below the board, so that a row's neighbours need no check.
const MARGIN: usize = 3;

/// A bit for each point, a word for each row.
#[derive(Clone)]
pub struct Occupancy {
    rows: usize,
    empty: [u32; 32],
    stones: [u32; 32 + 2 * MARGIN],
}

impl Occupancy {
    pub fn new(rows: usize) -> Self {
        Self { rows, empty: [0; _], stones: [0; _] }
    }

    pub fn open(&mut self, point: Point) {
        self.empty[point.row()] |= 1 << point.col();
    }

    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.empty[point.row()] ^= 1 << point.col();
        self.stones[point.row() + MARGIN] ^= 1 << point.col();
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.empty[point.row()] >> point.col() & 1 != 0
    }

    #[inline]
    pub fn first_empty(&self) -> Option<Point> {
        let row = self.empty.iter().position(|&bits| bits != 0)?;
        Some(Point::new(row, self.empty[row].trailing_zeros() as usize))
    }

    /// The points of `row` within two of a stone, or three along a line.
    #[inline]
    fn near(&self, row: usize) -> u32 {
        let stones = &self.stones[row..=row + 2 * MARGIN];
        let close = stones[1] | stones[2] | stones[3] | stones[4] | stones[5];
        let (far, in_line) = (stones[0] | stones[6], stones[0] | stones[3] | stones[6]);
        close
            | close << 1
            | close >> 1
            | close << 2
            | close >> 2
            | far
            | in_line << 3
            | in_line >> 3
    }

    #[inline(always)]
    fn for_each_empty(&self, among: impl Fn(usize) -> u32, mut visit: impl FnMut(Point)) {
        // Two rows at a time halve the loops whose end cannot be predicted.
        for row in (0..self.rows.min(30)).step_by(2) {
            let bits_of = |row: usize| u64::from(self.empty[row] & among(row));
            let mut bits = bits_of(row) | bits_of(row + 1) << 32;
            while bits != 0 {
                visit(Point::new(row, bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
        }
    }
}

impl Board<'_> {
    /// Visits the empty points near stones, in reading order. Every four is among them.
    #[inline(always)]
    pub fn for_each_near_point(&self, visit: impl FnMut(Point)) {
        self.occupancy.for_each_empty(|row| self.occupancy.near(row), visit);
    }

    pub fn empty_points(&self) -> Points {
        let mut points = Points::new();
        self.occupancy.for_each_empty(|_| u32::MAX, |point| points.push(point));
        points
    }

    /// The legal points near stones or, failing those, all legal points.
    pub fn candidates(&mut self) -> Points {
        let mut points = Points::new();
        self.for_each_near_point(|point| points.push(point));
        points.retain(|point| self.is_legal(*point));
        if points.is_empty() {
            points = self.empty_points();
            points.retain(|point| self.is_legal(*point));
        }
        points
    }
}
