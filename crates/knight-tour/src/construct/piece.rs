//! A piece of a board with a path to find, and the ways to cut it in two.

use board_core::{Offset, Size, Square};

use crate::{Leaper, Puzzle};

/// Pieces up to this area are left to the exact search. A larger one has a side of 12 or more.
pub(crate) const BLOCK_AREA: u64 = 121;
/// A cut leaves no part thinner than this, since thinner ones have few tours.
const THINNEST_PART: u32 = 5;
/// How far from the middle a cut is tried.
const CUT_SHIFTS: [i32; 7] = [0, 1, -1, 2, -2, 3, -3];
/// How many squares along a cut are tried for the move that crosses it.
const CROSSING_PLACES: u32 = 6;

/// The squares of a rectangle that a path visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Extent {
    Whole,
    /// On four rows: the outer squares of one colour and the inner ones of the other. Only moves
    /// between the inner rows change lanes, and a tour makes exactly one of those.
    Lane {
        has_corner: bool,
    },
}

impl Extent {
    pub fn lane_of(square: Square) -> Self {
        Self::Lane { has_corner: square.has_corner_colour() == is_outer(square) }
    }

    pub fn includes(self, square: Square) -> bool {
        self == Self::Whole || self == Self::lane_of(square)
    }
}

fn is_outer(square: Square) -> bool {
    square.row == 0 || square.row == 3
}

/// A path to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub size: Size,
    pub extent: Extent,
    pub start: Square,
    pub end: Square,
}

/// A rectangle within a piece. Its methods take squares in the piece's coordinates.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub origin: Offset,
    pub size: Size,
    extent: Extent,
}

impl Piece {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.size).with_start(self.start).with_end(self.end)
    }

    /// Whether theory has nothing against the path.
    pub fn is_plausible(&self) -> bool {
        match self.extent {
            Extent::Whole => self.puzzle().objection().is_none(),
            Extent::Lane { .. } => is_outer(self.start) != is_outer(self.end),
        }
    }

    /// Whether `square` is in the two-by-two zone of a corner.
    pub fn is_near_corner(&self, square: Square) -> bool {
        let is_near_edge = |place: u32, length: u32| place < 2 || place + 2 >= length;
        is_near_edge(square.row, self.size.rows()) && is_near_edge(square.col, self.size.cols())
    }

    /// The cuts to try, the most even first. In each, the first part holds the start.
    pub fn cuts(self) -> impl Iterator<Item = [Part; 2]> {
        let is_wide = self.size.cols() >= self.size.rows();
        [is_wide, !is_wide].into_iter().flat_map(move |between_columns| {
            let length = if between_columns { self.size.cols() } else { self.size.rows() };
            // Even parts have more tours, and so need fewer distinct pieces.
            let places = CUT_SHIFTS
                .into_iter()
                .filter_map(move |shift| (length / 4 * 2).checked_add_signed(shift));
            let places = places
                .filter(move |&place| place >= THINNEST_PART && place + THINNEST_PART <= length);
            places.filter_map(move |place| self.cut(between_columns, place))
        })
    }

    fn cut(self, between_columns: bool, place: u32) -> Option<[Part; 2]> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let (near, far, origin) = if between_columns {
            (Size::new(rows, place)?, Size::new(rows, cols - place)?, Offset::new(0, place as i32))
        } else {
            (Size::new(place, cols)?, Size::new(rows - place, cols)?, Offset::new(place as i32, 0))
        };
        let near = Part { origin: Offset::new(0, 0), size: near, extent: self.extent };
        let far = Part { origin, size: far, extent: self.extent };
        Some(if near.contains(self.start) { [near, far] } else { [far, near] })
    }
}

impl Part {
    fn local(self, square: Square) -> Square {
        square.shifted(-self.origin)
    }

    pub fn contains(self, square: Square) -> bool {
        self.size.contains(self.local(square)) && self.extent.includes(square)
    }

    /// This part as a piece of its own.
    pub fn piece(self, start: Square, end: Square) -> Piece {
        let (start, end) = (self.local(start), self.local(end));
        let extent =
            if self.extent == Extent::Whole { Extent::Whole } else { Extent::lane_of(start) };
        Piece { size: self.size, extent, start, end }
    }

    /// The squares of this part that are a move from `square`.
    pub fn landings(self, square: Square) -> impl Iterator<Item = Square> {
        Leaper::KNIGHT
            .compass()
            .into_iter()
            .map(move |jump| square.shifted(jump))
            .filter(move |&next| self.contains(next))
    }

    /// Some moves from this part to its neighbour `other`, all near one end of the cut.
    pub fn crossings(self, other: Self) -> impl Iterator<Item = (Square, Square)> {
        let (down, right) =
            (self.origin.down + other.origin.down, self.origin.right + other.origin.right);
        let near_cut = (0..CROSSING_PLACES).flat_map(move |along| {
            (-2..2).map(move |beside| match down {
                0 => Square::new(along, (right + beside) as u32),
                _ => Square::new((down + beside) as u32, along),
            })
        });
        near_cut
            .filter(move |&from| self.contains(from))
            .flat_map(move |from| other.landings(from).map(move |to| (from, to)))
    }
}
