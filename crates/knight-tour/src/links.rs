//! A tour as the moves at each square, in no order.

use board_core::{Grid, Offset, Square};

use crate::{Checker, Puzzle, Tour};

/// A square's mask has a bit for each of its moves, in the order of [`Leaper::moves`](crate::Leaper::moves).
#[derive(Clone)]
pub(crate) struct Links {
    pub moves: Vec<Offset>,
    pub masks: Grid<u8>,
}

/// The places of the bits of `mask`.
pub(crate) fn directions(mask: u8) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(mask), |&left| Some(left & left.wrapping_sub(1)))
        .take_while(|&left| left != 0)
        .map(|left| left.trailing_zeros() as usize)
}

impl Links {
    pub fn new(puzzle: &Puzzle, moves: impl Iterator<Item = [Square; 2]>) -> Self {
        let mut links =
            Self { moves: puzzle.leaper().moves().collect(), masks: Grid::new(puzzle.size(), 0) };
        for (from, to) in moves.flat_map(|[a, b]| [(a, b), (b, a)]) {
            let direction = links.moves.iter().position(|&jump| jump == from.offset_to(to));
            links.masks[from] |= 1 << direction.expect("the squares are a move apart");
        }
        links
    }

    pub fn of_tour(puzzle: &Puzzle, tour: &Tour) -> Self {
        Self::new(puzzle, tour.moves())
    }

    pub fn has(&self, from: Square, to: Square) -> bool {
        directions(self.masks[from]).any(|direction| from.shifted(self.moves[direction]) == to)
    }

    /// The tour along these moves, turned as `puzzle` asks, if the checker finds it to be one.
    pub fn tour(&self, puzzle: &Puzzle) -> Option<Tour> {
        let given = puzzle.start().or(puzzle.end());
        let loose_end = || puzzle.squares().find(|&square| self.masks[square].count_ones() == 1);
        let mut path = vec![given.or_else(loose_end).or_else(|| puzzle.squares().next())?];
        while path.len() < puzzle.held_squares() {
            let (head, before) =
                (path[path.len() - 1], path.len().checked_sub(2).map(|place| path[place]));
            let mut onward =
                directions(self.masks[head]).map(|direction| head.shifted(self.moves[direction]));
            path.push(onward.find(|&next| Some(next) != before)?);
        }
        if puzzle.start() != given {
            path.reverse();
        }
        let tour = Tour::from_squares(puzzle, &path).ok()?;
        (puzzle.symmetry().is_none() || Checker::check(puzzle, &tour).is_ok()).then_some(tour)
    }
}

impl Tour {
    /// Its moves, with the one that closes it if it is closed.
    pub(crate) fn moves(&self) -> impl Iterator<Item = [Square; 2]> {
        let closing =
            (self.is_closed() && self.square_count() > 2).then_some([self.end(), self.start()]);
        self.squares().zip(self.squares().skip(1)).map(|(from, to)| [from, to]).chain(closing)
    }

    /// The same tour from its end, for a `puzzle` that allows that.
    pub(crate) fn reversed(&self, puzzle: &Puzzle) -> Option<Self> {
        let mut squares = Vec::from_iter(self.squares());
        squares.reverse();
        Self::from_squares(puzzle, &squares).ok()
    }
}
