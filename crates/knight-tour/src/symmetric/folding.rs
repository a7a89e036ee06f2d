//! The ways in which a symmetry can map a tour onto itself.

use board_core::{Square, Symmetry};

use crate::links::Links;
use crate::symmetry::Frame;
use crate::{Puzzle, Reason, Tour};

/// The symmetry either moves each square along the tour, or turns the tour back on itself.
#[derive(Clone)]
pub(crate) struct Folding {
    pub symmetry: Symmetry,
    pub frame: Frame,
    /// Where it turns back: squares that are their own image, or a move from it. A closed tour has
    /// two or none, and an open one has one.
    pub hinges: Vec<Square>,
}

impl Folding {
    /// How often the symmetry is applied until all is as it was.
    pub fn order(&self) -> usize {
        if self.symmetry == self.symmetry.inverse() { 2 } else { 4 }
    }

    pub fn image(&self, square: Square) -> Square {
        self.frame.image(self.symmetry, square)
    }

    /// `square`, its image, the image of that, and so on.
    pub fn images(&self, square: Square) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(square), |&square| Some(self.image(square))).take(self.order())
    }

    /// The image that stands for all: the first along the board's longer side.
    pub fn representative(&self, square: Square) -> Square {
        let is_wide = self.frame.size.cols() > self.frame.size.rows();
        self.images(square)
            .min_by_key(|at| if is_wide { (at.col, at.row) } else { (at.row, at.col) })
            .unwrap_or(square)
    }

    /// Whether `tour` is one of those that fold in this way.
    pub fn suits(&self, tour: &Tour) -> bool {
        let hinged =
            tour.moves().filter(|&[from, to]| self.image(from) == to || self.image(from) == from);
        let mut hinges = Vec::from_iter(
            hinged.filter(|_| self.order() == 2).map(|[from, _]| self.representative(from)),
        );
        hinges.sort_unstable();
        hinges == self.hinges && tour.has_symmetry(self.symmetry)
    }

    /// The tour that has `moves` and their images, if that is one.
    pub fn unfold(
        &self,
        puzzle: &Puzzle,
        moves: impl Iterator<Item = [Square; 2]>,
    ) -> Option<Tour> {
        let hinges =
            self.hinges.iter().map(|&hinge| [hinge, self.image(hinge)]).filter(|[a, b]| a != b);
        let images = moves
            .chain(hinges)
            .flat_map(|[a, b]| self.images(a).zip(self.images(b)).map(|(a, b)| [a, b]));
        Links::new(puzzle, images).tour(puzzle)
    }
}

/// The foldings for the symmetry that `puzzle` asks for, or the reason there is none.
pub(crate) fn foldings_for(puzzle: &Puzzle) -> Result<Vec<Folding>, Reason> {
    let symmetries = puzzle.symmetry().map_or(&[][..], |kind| kind.of_board());
    let (possible, refused): (Vec<_>, Vec<_>) =
        symmetries.iter().map(|&it| foldings(puzzle, it)).partition(Result::is_ok);
    if possible.is_empty() {
        // Of two middle lines, the reason that goes deepest says the most.
        let depth = |reason: &Reason| {
            (
                matches!(reason, Reason::ImageColour { .. }),
                matches!(reason, Reason::FixedSquares { .. }),
            )
        };
        return Err(refused
            .into_iter()
            .filter_map(Result::err)
            .max_by_key(depth)
            .unwrap_or(Reason::Exhausted));
    }
    Ok(possible.into_iter().flatten().flatten().collect())
}

/// The foldings of a connected board by `symmetry`, which is not the identity.
pub(crate) fn foldings(puzzle: &Puzzle, symmetry: Symmetry) -> Result<Vec<Folding>, Reason> {
    let plain = Folding { symmetry, frame: Frame::around(puzzle.squares()), hinges: Vec::new() };
    if !plain.frame.fits(symmetry) {
        return Err(Reason::Oblong { size: plain.frame.size });
    } else if let Some(square) =
        puzzle.squares().find(|&square| !puzzle.contains(plain.image(square)))
    {
        return Err(Reason::Asymmetric { square });
    }
    let (leaper, turns_back) = (puzzle.leaper(), plain.order() == 2);
    let fixed = Vec::from_iter(puzzle.squares().filter(|&square| plain.image(square) == square));
    let is_hinge = |&square: &Square| {
        leaper.joins(square, plain.image(square)) && plain.representative(square) == square
    };
    let hinges = Vec::from_iter(puzzle.squares().filter(is_hinge).filter(|_| turns_back));
    let hinged = |hinges: &[Square]| Folding { hinges: hinges.to_vec(), ..plain.clone() };
    let moves = puzzle.square_count() / plain.order() as u64;
    let can_be_so_far_apart =
        |a, b| (leaper.colour(a) == leaper.colour(b)) == moves.is_multiple_of(2);
    let found = match (&fixed[..], puzzle.is_closed()) {
        ([], false) => hinges.iter().map(|&hinge| hinged(&[hinge])).collect(),
        ([], true) => {
            let pairs =
                (0..hinges.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
            let shifts = puzzle
                .squares()
                .take(1)
                .all(|square| can_be_so_far_apart(square, plain.image(square)));
            shifts
                .then(|| plain.clone())
                .into_iter()
                .chain(pairs.map(|pair| hinged(&pair.map(|it| hinges[it]))))
                .collect()
        }
        (&[_], false) if turns_back => vec![hinged(&fixed)],
        (&[a, b], true) if turns_back => {
            return can_be_so_far_apart(a, b)
                .then(|| vec![hinged(&fixed)])
                .ok_or(Reason::Exhausted);
        }
        _ => return Err(Reason::FixedSquares { count: fixed.len() as u64 }),
    };
    if Vec::is_empty(&found) { Err(Reason::ImageColour { moves }) } else { Ok(found) }
}
