//! The parts of a board that a path cannot leave, and how long it can be in each.

use std::collections::HashSet;

use board_core::{Grid, Square};
use fastrand::Rng;

use crate::Puzzle;
use crate::watch::{Stop, Watch};

/// Squares that moves join.
pub(super) struct Region {
    pub squares: Vec<Square>,
    /// No path in it has more squares.
    pub ceiling: usize,
}

impl Region {
    /// Those that have the given ends, the most promising first. Squares that are of no use are no
    /// longer `is_free`.
    pub fn all(puzzle: &Puzzle, is_free: &mut Grid<bool>, watch: Watch) -> Result<Vec<Self>, Stop> {
        let given = Vec::from_iter(puzzle.given_ends());
        // Unless the path has an end to spare, it cannot enter a dead end.
        let mut suspects =
            Vec::from_iter(puzzle.squares().filter(|_| puzzle.is_closed() || given.len() == 2));
        while let Some(square) = suspects.pop() {
            watch.poll(suspects.len())?;
            if is_free[square]
                && !given.contains(&square)
                && exits(puzzle, is_free, square).count() < 2
            {
                is_free[square] = false;
                suspects.extend(puzzle.neighbours(square));
            }
        }
        let (mut unreached, mut regions) = (is_free.clone(), Vec::new());
        for first in puzzle.squares() {
            if unreached[first] {
                watch.poll(regions.len())?;
                let squares = flood(puzzle, &mut unreached, first);
                let ceiling = ceiling(puzzle, is_free, &squares, puzzle.start());
                regions.extend(
                    given
                        .iter()
                        .all(|end| squares.contains(end))
                        .then_some(Self { squares, ceiling }),
                );
            }
        }
        regions.sort_by_key(|region| std::cmp::Reverse(region.ceiling));
        Ok(regions)
    }

    /// So many of its squares, in colours that a path could have. Those with few exits go first.
    pub fn guess(&self, puzzle: &Puzzle, count: usize, rng: &mut Rng) -> HashSet<Square> {
        let given = Vec::from_iter(puzzle.given_ends());
        let mut squares = self.squares.clone();
        let is_careless = rng.bool();
        squares.sort_by_cached_key(|square| {
            let exits = puzzle.neighbours(*square).count().min(if is_careless { 2 } else { 8 });
            std::cmp::Reverse((given.contains(square), exits, rng.u32(..)))
        });
        let colour = |square: &Square| puzzle.leaper().colour(*square);
        let commoner = 2 * squares.iter().filter(|it| colour(it)).count() >= squares.len();
        let first = given.first().map_or(commoner, colour);
        let of_colour = |wanted| squares.iter().filter(move |it| colour(it) == wanted).copied();
        let mut kept: HashSet<_> = of_colour(first)
            .take(count.div_ceil(2))
            .chain(of_colour(!first).take(count / 2))
            .collect();
        kept.extend(given);
        kept
    }
}

pub(super) fn exits(
    puzzle: &Puzzle,
    is_free: &Grid<bool>,
    square: Square,
) -> impl Iterator<Item = Square> {
    puzzle.neighbours(square).filter(|&next| is_free[next])
}

/// `first` and the free squares that it leads to, which are then no longer free.
pub(super) fn flood(puzzle: &Puzzle, is_free: &mut Grid<bool>, first: Square) -> Vec<Square> {
    is_free[first] = false;
    let (mut squares, mut done) = (vec![first], 0);
    while let Some(&square) = squares.get(done) {
        squares
            .extend(puzzle.neighbours(square).filter(|&next| std::mem::take(&mut is_free[next])));
        done += 1;
    }
    squares
}

/// The most of `squares` that a path from `first` can have, by their colours and their dead ends.
pub(super) fn ceiling(
    puzzle: &Puzzle,
    is_free: &Grid<bool>,
    squares: &[Square],
    first: Option<Square>,
) -> usize {
    let colour = |square| usize::from(puzzle.leaper().colour(square));
    let (mut counts, mut dead_ends) = ([0; 2], [0; 2]);
    for &square in squares {
        let is_end = [first, puzzle.end()].contains(&Some(square));
        let tally = if is_end || exits(puzzle, is_free, square).count() >= 2 {
            &mut counts
        } else {
            &mut dead_ends
        };
        tally[colour(square)] += 1;
    }
    let colours =
        |end: Option<Square>| (0..2).filter(move |&it| end.is_none_or(|end| colour(end) == it));
    let ends = colours(first).flat_map(|from| colours(puzzle.end()).map(move |to| (from, to)));
    let longest = |(from, to): (usize, usize)| {
        let (mut counts, mut dead_ends): ([usize; 2], [usize; 2]) = (counts, dead_ends);
        for (colour, _) in
            [(from, first), (to, puzzle.end())].into_iter().filter(|end| end.1.is_none())
        {
            counts[colour] += dead_ends[colour].min(1);
            dead_ends[colour] = dead_ends[colour].saturating_sub(1);
        }
        if from == to {
            (2 * counts[from].min(counts[1 - from] + 1)).saturating_sub(1)
        } else {
            2 * counts[0].min(counts[1])
        }
    };
    let closes = puzzle.is_closed() && first == puzzle.start();
    ends.filter(|(from, to)| !closes || from != to).map(longest).max().unwrap_or(0)
}
