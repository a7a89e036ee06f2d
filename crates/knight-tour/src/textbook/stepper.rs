//! The textbook search, a step at a time. It shares no loop with the fast ones, which never pause.

use std::ops::Range;
use std::time::Duration;

use board_core::Square;
use web_time::Instant;

use super::Ranking;
use crate::field::{Cell, Field};
use crate::links::directions;
use crate::watch::{Stop, Watch};
use crate::{CompassOrder, Limit, Outcome, Puzzle, Reason, Tour};

/// A square of the path, and a bit for each move from it that is still to try.
#[derive(Clone, Copy, Debug)]
struct Frame {
    cell: Cell,
    untried: u32,
}

/// A textbook search that can be watched. A step enters one square, which is a call, or leaves one.
#[derive(Clone, Debug)]
pub struct Stepper {
    puzzle: Puzzle,
    field: Field,
    ranking: Ranking,
    /// Each cell's exits on the empty board.
    exits: Vec<u8>,
    /// The starts still to try are the free cells among these.
    starts: Range<Cell>,
    path: Vec<Frame>,
    /// Each cell's place on the path from 1, or 0.
    numbers: Vec<u32>,
    just_left: Option<Cell>,
    calls: u64,
    max_calls: u64,
    /// The call that first reached each length of the path.
    records: Vec<u64>,
    dead_ends: u64,
    time_left: Option<Duration>,
    outcome: Option<Outcome>,
}

impl Stepper {
    /// The most memory that a stepper takes: six bytes a cell, and then the tour and the path with its
    /// records, which are there three times over at the moment when they double.
    pub(crate) fn bytes_needed(puzzle: &Puzzle) -> u64 {
        6 * u64::from(Field::cell_count(puzzle)) + 49 * puzzle.square_count()
    }

    /// A search that has ended before its first step, and holds nothing.
    pub(crate) fn given_up(puzzle: &Puzzle, limit: Limit) -> Self {
        Self {
            puzzle: puzzle.clone(),
            field: Field::default(),
            ranking: Ranking::None,
            exits: Vec::new(),
            starts: 0..0,
            path: Vec::new(),
            numbers: Vec::new(),
            just_left: None,
            calls: 0,
            max_calls: 0,
            records: Vec::new(),
            dead_ends: 0,
            time_left: None,
            outcome: Some(Outcome::GaveUp(limit)),
        }
    }

    pub(crate) fn new(
        puzzle: &Puzzle,
        ranking: Ranking,
        order: CompassOrder,
        max_calls: u64,
        time_limit: Option<Duration>,
        watch: Watch,
    ) -> Result<Self, Stop> {
        let field = Field::new(puzzle, order, watch)?;
        let start = puzzle.start().map(|start| field.cell(start));
        Ok(Self {
            exits: field.exit_counts(watch)?,
            starts: start.map_or(0..field.free.len() as Cell, |start| start..start + 1),
            numbers: watch.filled(0, field.free.len())?,
            field,
            ranking,
            max_calls,
            time_left: time_limit,
            outcome: None,
            ..Self::given_up(puzzle, Limit::Time)
        })
    }

    /// Takes `steps` steps, or fewer if the search ends. Only time spent here counts to the limit.
    pub fn advance(&mut self, steps: u64) {
        if self.outcome.is_some() {
            return;
        }
        let started = Instant::now();
        self.outcome = (0..steps).find_map(|_| self.step());
        self.time_left = self.time_left.map(|left| left.saturating_sub(started.elapsed()));
        if self.outcome.is_none() && self.time_left == Some(Duration::ZERO) {
            self.outcome = Some(Outcome::GaveUp(Limit::Time));
        }
    }

    fn step(&mut self) -> Option<Outcome> {
        let field = &self.field;
        let Some(top) = self.path.last_mut() else {
            let Some(start) = self.starts.find(|&cell| field.is_free(cell)) else {
                return Some(Outcome::Impossible(Reason::Exhausted));
            };
            return self.enter(start);
        };
        let Frame { cell, untried } = *top;
        if untried == 0 {
            self.dead_ends += u64::from(self.just_left.is_none());
            (self.field.free[cell as usize], self.numbers[cell as usize]) = (1, 0);
            self.just_left = Some(cell);
            self.path.pop();
            return None;
        }
        if self.calls == self.max_calls {
            return Some(Outcome::GaveUp(Limit::Calls(self.max_calls)));
        }
        let bit = match self.ranking {
            Ranking::None => untried.trailing_zeros(),
            Ranking::Exits => field.best_move(cell, untried, |to| self.exits[to as usize]),
            Ranking::UnvisitedExits => field.best_move(cell, untried, |to| field.exit_count(to)),
        };
        top.untried ^= 1 << bit;
        self.enter(cell.wrapping_add_signed(field.jumps[bit as usize]))
    }

    fn enter(&mut self, cell: Cell) -> Option<Outcome> {
        if self.calls == self.max_calls {
            return Some(Outcome::GaveUp(Limit::Calls(self.max_calls)));
        }
        self.calls += 1;
        self.field.free[cell as usize] = 0;
        self.path.push(Frame { cell, untried: self.field.free_moves(cell, &self.field.jumps) });
        self.numbers[cell as usize] = self.path.len() as u32;
        if self.path.len() > self.records.len() {
            self.records.push(self.calls);
        }
        self.just_left = None;
        let is_tour = self.path.len() as u64 == self.puzzle.square_count()
            && self
                .puzzle
                .accepts_ends(self.field.square(self.path[0].cell), self.field.square(cell));
        is_tour.then(|| {
            Tour::along(&self.puzzle, self.path(), Watch::default())
                .map_or_else(Outcome::from, Outcome::Found)
        })
    }

    /// Takes the last step back, unless there is none. A search can be run backwards because the
    /// order of its moves depends only on the path.
    pub fn step_back(&mut self) {
        if let Some(cell) = self.just_left {
            self.field.free[cell as usize] = 0;
            self.path.push(Frame { cell, untried: 0 });
            self.numbers[cell as usize] = self.path.len() as u32;
            self.just_left = self.last_tried();
            self.dead_ends -= u64::from(self.just_left.is_none());
            self.starts.start = self.path[0].cell + 1;
        } else if let Some(Frame { cell, .. }) = self.path.pop() {
            (self.field.free[cell as usize], self.numbers[cell as usize]) = (1, 0);
            self.records.pop_if(|call| *call == self.calls);
            self.calls -= 1;
            if let Some(top) = self.path.last_mut() {
                let bit = self
                    .field
                    .jumps
                    .iter()
                    .position(|&jump| top.cell.wrapping_add_signed(jump) == cell);
                top.untried |= bit.map_or(0, |bit| 1 << bit);
                self.just_left = self.last_tried();
            } else {
                self.starts.start = cell;
                self.just_left =
                    (0..cell).rfind(|&earlier| self.calls > 0 && self.field.is_free(earlier));
            }
        } else {
            return;
        }
        self.outcome = None;
    }

    /// The last square that has been tried from the head of the path.
    fn last_tried(&self) -> Option<Cell> {
        let &Frame { cell, untried } = self.path.last()?;
        let tried = directions((self.field.free_moves(cell, &self.field.jumps) & !untried) as u8);
        tried.map(|bit| cell.wrapping_add_signed(self.field.jumps[bit])).max_by_key(
            |&to| match self.ranking {
                Ranking::None => 0,
                Ranking::Exits => self.exits[to as usize],
                Ranking::UnvisitedExits => self.field.exit_count(to),
            },
        )
    }

    /// The steps taken so far: squares entered, and squares left.
    pub fn steps(&self) -> u64 {
        2 * self.calls - self.path.len() as u64
    }

    /// The number of squares entered so far.
    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// The length of the longest path so far.
    pub fn deepest(&self) -> usize {
        self.records.len()
    }

    /// The times that it has gone back from a square with no move at all.
    pub fn dead_ends(&self) -> u64 {
        self.dead_ends
    }

    /// The squares of the path, in order.
    pub fn path(&self) -> impl Iterator<Item = Square> {
        self.path.iter().map(|frame| self.field.square(frame.cell))
    }

    /// The moves still to try from the last square, each with its exits as the method counts them:
    /// all those of the empty board for `fewest-exits`, and else the unvisited ones.
    pub fn choices(&self) -> Vec<(Square, u8)> {
        let Some(&Frame { cell, untried }) = self.path.last() else { return Vec::new() };
        let jumps = self.field.jumps.iter().enumerate().filter(|(bit, _)| untried >> bit & 1 == 1);
        let targets = jumps.map(|(_, &jump)| cell.wrapping_add_signed(jump));
        let exits = |to: Cell| match self.ranking {
            Ranking::Exits => self.exits[to as usize],
            Ranking::None | Ranking::UnvisitedExits => self.field.exit_count(to),
        };
        targets.map(|to| (self.field.square(to), exits(to))).collect()
    }

    /// The last square of the path.
    pub fn head(&self) -> Option<Square> {
        self.path.last().map(|frame| self.field.square(frame.cell))
    }

    /// The place of `square` on the path, from 1.
    pub fn number(&self, square: Square) -> Option<u32> {
        let cell = self.puzzle.contains(square).then(|| self.field.cell(square))?;
        self.numbers.get(cell as usize).copied().filter(|&number| number > 0)
    }

    /// The square that the last step went back from, if it went back.
    pub fn just_left(&self) -> Option<Square> {
        self.just_left.map(|cell| self.field.square(cell))
    }

    /// The answer, once the search has ended.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}
