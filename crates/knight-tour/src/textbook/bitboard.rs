//! The textbook search on boards that fit a machine word.
//!
//! The stack holds only frames with a move left, and each has its own copy of the board, so going
//! back any number of squares is one step.

use std::hint::select_unpredictable;

use board_core::Square;

use super::tally::Tally;
use super::{Ranking, Searched};
use crate::{CompassOrder, Puzzle, Tour};

pub(super) const MAX_AREA: u64 = u64::BITS as u64;

/// The targets of one square's moves.
#[derive(Clone, Copy, Default)]
struct Exits {
    all: u64,
    /// The first half in the order, the first half of each half, and the first of each pair.
    earlier: [u64; 3],
}

impl Exits {
    /// The earliest of `targets`, as a single bit.
    fn first(&self, targets: u64) -> u64 {
        self.earlier.iter().fold(targets, |left, earlier| {
            select_unpredictable(left & earlier != 0, left & earlier, left)
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Frame {
    untried: u64,
    free: u64,
    square: u8,
    depth: u8,
}

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    exits: [Exits; 64],
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, ranking: Ranking, order: CompassOrder) -> Self {
        let mut exits = [Exits::default(); 64];
        for square in puzzle.squares() {
            let mut targets: Vec<Square> = order
                .moves(puzzle.leaper())
                .iter()
                .flatten()
                .map(|&jump| square.shifted(jump))
                .filter(|&target| puzzle.contains(target))
                .collect();
            if ranking == Ranking::Exits {
                targets.sort_by_key(|&target| puzzle.neighbours(target).count());
            }
            let with_rank_clear = |rank_bit| {
                let chosen = targets.iter().enumerate().filter(|(rank, _)| rank & rank_bit == 0);
                chosen.map(|(_, &target)| 1 << puzzle.size().index(target)).sum()
            };
            exits[puzzle.size().index(square)] =
                Exits { all: with_rank_clear(0), earlier: [4, 2, 1].map(with_rank_clear) };
        }
        Self { puzzle, exits }
    }

    /// Those of `targets` with the fewest exits among the `free` squares.
    fn with_fewest_exits(&self, mut targets: u64, free: u64) -> u64 {
        if targets & (targets - 1) == 0 {
            return targets;
        }
        let (mut fewest, mut best) = (u32::MAX, 0);
        while targets != 0 {
            let target = targets.isolate_lowest_one();
            let exits = (self.exits[target.trailing_zeros() as usize % 64].all & free).count_ones();
            best = select_unpredictable(exits < fewest, 0, best)
                | select_unpredictable(exits <= fewest, target, 0);
            fewest = fewest.min(exits);
            targets ^= target;
        }
        best
    }

    pub fn from<const IS_GREEDY: bool>(&self, start: Square, tally: &mut Tally) -> Searched {
        let (puzzle, size) = (self.puzzle, self.puzzle.size());
        let free = puzzle.squares().map(|square| 1 << size.index(square)).sum();
        // Indices are bytes and the arrays have 256 places, which spares every bounds check.
        let (mut stack, mut height) = ([Frame::default(); 256], 0u8);
        let mut path = [0u8; 256];
        let mut top = Frame { untried: 1 << size.index(start), free, square: 0, depth: 0 };
        let square_at = |&index: &u8| size.square_at(index.into());
        // The depth from which a dead end is the longest path yet, or may be a tour.
        let mut notable_depth = 0;
        loop {
            if let Err(limit) = tally.call() {
                tally.longest.offer(puzzle, path[..usize::from(top.depth)].iter().map(square_at));
                return Err(limit);
            }
            let best =
                if IS_GREEDY { self.with_fewest_exits(top.untried, top.free) } else { top.untried };
            let target = self.exits[usize::from(top.square) % 64].first(best);
            stack[usize::from(height)] = Frame { untried: top.untried ^ target, ..top };
            height += u8::from(top.untried != target);

            let (square, free, depth) =
                (target.trailing_zeros() as u8, top.free ^ target, top.depth);
            path[usize::from(depth)] = square;
            let untried = self.exits[usize::from(square) % 64].all & free;
            if untried != 0 {
                top = Frame { untried, free, square, depth: depth + 1 };
                continue;
            }
            if depth >= notable_depth {
                let squares = path[..=usize::from(depth)].iter().map(square_at);
                if free == 0 && puzzle.accepts_ends(start, square_at(&square)) {
                    return Ok(Some(Tour::along(puzzle, squares, tally.watch)?));
                }
                tally.longest.offer(puzzle, squares);
                notable_depth = depth + u8::from(free != 0);
            }
            if height == 0 {
                return Ok(None);
            }
            height -= 1;
            top = stack[usize::from(height)];
        }
    }
}
