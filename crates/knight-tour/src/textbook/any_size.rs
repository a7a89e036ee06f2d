//! The textbook search on a board of any size, with each square's free exits as one bit mask.

use std::collections::HashMap;

use board_core::Square;

use super::tally::Tally;
use super::{Ranking, Searched};
use crate::field::{Cell, Field, Jumps};
use crate::watch::{Stop, Watch};
use crate::{CompassOrder, Puzzle, Tour};

/// A square of the path, and a bit for each move from it that is still to try.
#[derive(Clone, Copy)]
struct Frame {
    cell: Cell,
    untried: u32,
}

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    field: Field,
    /// The distinct orders of moves, and which of them each cell has. Most cells share one.
    orders: Vec<Jumps>,
    order_of: Vec<u16>,
}

impl<'a> Search<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        ranking: Ranking,
        order: CompassOrder,
        watch: Watch,
    ) -> Result<Self, Stop> {
        let field = Field::new(puzzle, order, watch)?;
        let (mut orders, mut order_of) = (vec![field.jumps], watch.filled(0, field.free.len())?);
        if ranking == Ranking::Exits {
            let (exits, mut known) = (field.exit_counts(watch)?, HashMap::new());
            let mut latest = ([u8::MAX; 8], 0);
            watch.for_each(puzzle.squares().map(|square| field.cell(square)), |cell| {
                let rank = |jump: i32| exits[cell.wrapping_add_signed(jump) as usize];
                // Away from the rim and the holes, a square is like the one before.
                if field.jumps.map(rank) != latest.0 {
                    let mut jumps = field.jumps;
                    jumps.sort_by_key(|&jump| rank(jump));
                    let number = *known.entry(jumps).or_insert_with(|| {
                        orders.push(jumps);
                        orders.len() as u16 - 1
                    });
                    latest = (field.jumps.map(rank), number);
                }
                order_of[cell as usize] = latest.1;
            })?;
        }
        Ok(Self { puzzle, field, orders, order_of })
    }

    pub fn from<const IS_GREEDY: bool>(&mut self, start: Square, tally: &mut Tally) -> Searched {
        let (puzzle, watch) = (self.puzzle, tally.watch);
        let squares = puzzle.held_squares();
        let mut stack: Vec<Frame> = Vec::new();
        let mut cell = self.field.cell(start);
        loop {
            if let Err(limit) = tally.call() {
                tally.longest.offer(puzzle, self.path(&stack));
                return Err(limit);
            }
            self.field.free[cell as usize] = 0;
            let mut top = Frame { cell, untried: self.field.free_moves(cell, self.jumps(cell)) };
            // A path is at its longest in a dead end, and a tour is such a path.
            if stack.len() >= (tally.longest.length as usize).min(squares - 1) && top.untried == 0 {
                watch.push(&mut stack, top)?;
                tally.longest.offer(puzzle, self.path(&stack));
                if stack.len() == squares && puzzle.accepts_ends(start, self.field.square(cell)) {
                    return Ok(Some(Tour::along(puzzle, self.path(&stack), watch)?));
                }
                stack.pop();
            }
            while top.untried == 0 {
                self.field.free[top.cell as usize] = 1;
                let Some(below) = stack.pop() else { return Ok(None) };
                top = below;
            }
            let (bit, untried) = if IS_GREEDY {
                let bit =
                    self.field.best_move(top.cell, top.untried, |to| self.field.exit_count(to));
                (bit, top.untried ^ 1 << bit)
            } else {
                (top.untried.trailing_zeros(), top.untried & (top.untried - 1))
            };
            cell = top.cell.wrapping_add_signed(self.jumps(top.cell)[bit as usize % 8]);
            watch.push(&mut stack, Frame { untried, ..top })?;
        }
    }

    fn path(&self, stack: &[Frame]) -> impl ExactSizeIterator<Item = Square> {
        stack.iter().map(|frame| self.field.square(frame.cell))
    }

    fn jumps(&self, cell: Cell) -> &Jumps {
        &self.orders[usize::from(self.order_of[cell as usize])]
    }
}
