//! The quick way to a symmetric tour: a path through one sector of the board, which has one image of
//! each square, between ends that join up with the path's images.

use board_core::{Grid, Square, Symmetry};
use fastrand::Rng;

use super::Folding;
use crate::watch::{Stop, Watch};
use crate::{Puzzle, Tour, exact};

/// How far, in squares, the border of a sector is moved at random.
const RAGGEDNESS: f64 = 3.0;

struct Sector<'a> {
    puzzle: &'a Puzzle,
    folding: &'a Folding,
    is_inside: Grid<bool>,
}

/// One try. Unless it `is_ragged`, the sector's border is straight.
pub(super) fn attempt(
    puzzle: &Puzzle,
    folding: &Folding,
    is_ragged: bool,
    rng: &mut Rng,
    watch: Watch,
) -> Result<Option<Tour>, Stop> {
    let size = folding.frame.size;
    let halves_columns = match folding.symmetry {
        Symmetry::MIRROR => true,
        Symmetry::FLIP => false,
        _ => (size.cols() > size.rows()) ^ (is_ragged && rng.bool()),
    };
    // The small weight splits a middle line.
    let weights = match (folding.order(), halves_columns) {
        (4, _) => [1.0, 1.0 + 1e-7],
        (_, true) => [1e-7, 1.0],
        (_, false) => [1.0, 1e-7],
    };
    let noise = if is_ragged && rng.bool() { RAGGEDNESS } else { 0.0 };
    let depths = Grid::from_fn(puzzle.size(), |at| {
        weights[0] * f64::from(at.row) + weights[1] * f64::from(at.col) + noise * rng.f64()
    });
    let mut sector = Sector { puzzle, folding, is_inside: Grid::new(puzzle.size(), false) };
    for square in puzzle.squares() {
        let shallowest =
            folding.images(square).min_by(|&a, &b| depths[a].total_cmp(&depths[b]).then(a.cmp(&b)));
        sector.is_inside[square] = shallowest == Some(square);
    }
    watch.check()?;
    let Some((ends, joining)) = sector.choose_ends(rng) else { return Ok(None) };
    sector.balance(ends, &depths, rng);
    let between_ends = puzzle.bare().with_start(ends[0]).with_end(ends[1]);
    let path =
        exact::try_briefly(&between_ends, |square| sector.is_inside[square], rng.u64(..), watch)?;
    Ok(path.and_then(|path| {
        folding.unfold(puzzle, path.windows(2).map(|pair| [pair[0], pair[1]]).chain(joining))
    }))
}

impl Sector<'_> {
    fn squares(&self) -> impl Iterator<Item = Square> {
        self.puzzle.squares().filter(|&square| self.is_inside[square])
    }

    fn colour(&self, square: Square) -> bool {
        self.puzzle.leaper().colour(square)
    }

    /// Has `square` stand for its images.
    fn take_in(&mut self, square: Square) {
        self.folding.images(square).for_each(|image| self.is_inside[image] = image == square);
    }

    /// The ends of the path, and any move from one of them to an image of the other.
    fn choose_ends(&mut self, rng: &mut Rng) -> Option<([Square; 2], Option<[Square; 2]>)> {
        let are_alike = self.squares().count() % 2 == 1;
        let fit = |a, b| a != b && (self.colour(a) == self.colour(b)) == are_alike;
        if let [first, second] = self.folding.hinges[..] {
            let first = self.folding.images(first).find(|&image| self.is_inside[image])?;
            let second = self.folding.images(second).find(|&image| fit(first, image))?;
            self.take_in(second);
            return Some(([first, second], None));
        }
        let leaving =
            self.squares().flat_map(|from| self.puzzle.neighbours(from).map(move |to| [from, to]));
        let options = Vec::from_iter(leaving.filter(|&[_, to]| !self.is_inside[to]).filter_map(
            |[from, to]| {
                // Only an odd number of turns passes through all the sectors.
                let other = self
                    .folding
                    .images(to)
                    .skip(1)
                    .step_by(2)
                    .find(|&image| self.is_inside[image])?;
                fit(from, other).then_some(([from, other], Some([from, to])))
            },
        ));
        options.get(rng.u64(..options.len().max(1) as u64) as usize).copied()
    }

    /// Trades squares at the border for images of the other colour, until a path could have all.
    fn balance(&mut self, ends: [Square; 2], depths: &Grid<f64>, rng: &mut Rng) {
        let sign = |square| if self.colour(square) { 1 } else { -1 };
        let surplus = self.squares().map(sign).sum::<i64>() - (sign(ends[0]) + sign(ends[1])) / 2;
        let spare = self
            .squares()
            .filter(|square| sign(*square) == surplus.signum() && !ends.contains(square));
        let mut trades = Vec::from_iter(spare.filter_map(|square| {
            let others = self.folding.images(square).filter(|&image| sign(image) != sign(square));
            let image = others.min_by(|&a, &b| depths[a].total_cmp(&depths[b]))?;
            Some((depths[image] - depths[square] + RAGGEDNESS * rng.f64(), image))
        }));
        trades.sort_by(|a, b| a.0.total_cmp(&b.0));
        trades
            .into_iter()
            .take(surplus.unsigned_abs() as usize / 2)
            .for_each(|(_, image)| self.take_in(image));
    }
}
