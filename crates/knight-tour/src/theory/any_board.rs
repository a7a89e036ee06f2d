//! The plain reasons that hold for any shape and leaper: colours, too few neighbours, a split board.

use board_core::Square;

use super::{clashing_ends, overloaded_end};
use crate::watch::{Stop, Watch};
use crate::{Puzzle, Reason};

/// The facts about a board that do not depend on the tour's ends.
pub(super) struct Survey {
    /// Why no path covers the board, whatever its ends.
    disconnection: Option<Reason>,
    /// The squares with the corner's colour, and with the other.
    colour_counts: [u64; 2],
    /// The first three squares with a single neighbour.
    dead_ends: Vec<Square>,
    /// A square that three others cannot do without in a closed tour.
    crowding: Option<Reason>,
}

impl Survey {
    /// Two grids of bytes, and a stack of squares that is there three times over as it doubles.
    pub const BYTES_PER_CELL: u64 = 2 + 3 * size_of::<Square>() as u64;

    pub fn new(puzzle: &Puzzle, watch: Watch) -> Result<Self, Stop> {
        let size = puzzle.size();
        let mut exits = watch.filled(0u8, size.area() as usize)?;
        let (mut colour_counts, mut isolated, mut dead_ends) = ([0; 2], None, Vec::new());
        watch.for_each(puzzle.squares(), |square| {
            let count = puzzle.neighbours(square).count() as u8;
            exits[size.index(square)] = count;
            colour_counts[usize::from(!square.has_corner_colour())] += 1;
            match count {
                0 if isolated.is_none() => isolated = Some(Reason::Isolated { square }),
                1 if dead_ends.len() < 3 => dead_ends.push(square),
                _ => {}
            }
        })?;
        let is_needy = |&square: &Square| exits[size.index(square)] == 2;
        let crowded = |square| {
            let mut needy = puzzle.neighbours(square).filter(is_needy);
            Some(Reason::Crowded { square, needy: [needy.next()?, needy.next()?, needy.next()?] })
        };
        let is_colour_bound = !puzzle.leaper().changes_colour() && !colour_counts.contains(&0);
        let disconnection = match isolated {
            Some(reason) => Some(reason),
            None if is_colour_bound => Some(Reason::ColourBound { leaper: puzzle.leaper() }),
            None => split(puzzle, watch)?,
        };
        let needed = puzzle.squares().filter(is_needy).flat_map(|needy| puzzle.neighbours(needy));
        Ok(Self {
            disconnection,
            colour_counts,
            dead_ends,
            crowding: watch.find_map(needed, crowded)?,
        })
    }

    pub fn objection(&self, puzzle: &Puzzle) -> Option<Reason> {
        (self.disconnection.clone())
            .or_else(|| clashing_ends(puzzle))
            .or_else(|| self.colours(puzzle))
            .or_else(|| self.too_few_neighbours(puzzle))
            .or_else(|| overloaded_end(puzzle))
    }

    fn colours(&self, puzzle: &Puzzle) -> Option<Reason> {
        if !puzzle.leaper().changes_colour() {
            return None;
        }
        let [like_corner, unlike] = self.colour_counts;
        let (more, fewer) = (like_corner.max(unlike), like_corner.min(unlike));
        match more - fewer {
            0 => {
                let (start, end) = puzzle.start().zip(puzzle.end())?;
                let are_alike = start.has_corner_colour() == end.has_corner_colour();
                are_alike.then_some(Reason::EndsAlike { start, end })
            }
            1 if puzzle.is_closed() => Some(Reason::ClosedOdd { squares: more + fewer }),
            1 => {
                let is_rare = |end: &Square| end.has_corner_colour() != (like_corner == more);
                let given = puzzle.given_ends().find(is_rare);
                let dead_end = self.dead_ends.iter().copied().find(is_rare);
                (given.map(|square| Reason::RareColourEnd { square, more, fewer }))
                    .or(dead_end.map(|square| Reason::RareColourDeadEnd { square, more, fewer }))
            }
            _ => Some(Reason::Unbalanced { more, fewer }),
        }
    }

    fn too_few_neighbours(&self, puzzle: &Puzzle) -> Option<Reason> {
        // Two squares close a tour by using their one move twice.
        if puzzle.is_closed() && puzzle.square_count() > 2 {
            let dead_end = self.dead_ends.first().map(|&square| Reason::DeadEndClosed { square });
            return dead_end.or_else(|| self.crowding.clone());
        }
        let others = self
            .dead_ends
            .iter()
            .copied()
            .filter(|&end| puzzle.given_ends().all(|given| given != end));
        match puzzle.given_ends().chain(others).collect::<Vec<_>>()[..] {
            [a, b, c, ..] => Some(Reason::ThreeEnds { ends: [a, b, c] }),
            _ => None,
        }
    }
}

/// Two squares that no moves join, if there are such.
fn split(puzzle: &Puzzle, watch: Watch) -> Result<Option<Reason>, Stop> {
    let (size, from) = (puzzle.size(), puzzle.squares().next().expect("a board has a square"));
    let (mut reached, mut pending) = (watch.filled(false, size.area() as usize)?, vec![from]);
    reached[size.index(from)] = true;
    for done in 0.. {
        let Some(square) = pending.pop() else { break };
        watch.poll(done)?;
        watch.reserve(&mut pending, 8)?;
        let is_new = |&next: &Square| !std::mem::replace(&mut reached[size.index(next)], true);
        pending.extend(puzzle.neighbours(square).filter(is_new));
    }
    watch.find_map(puzzle.squares(), |to| {
        (!reached[size.index(to)]).then_some(Reason::Split { from, to })
    })
}
