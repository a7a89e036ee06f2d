//! Warnsdorff's rule: always move to the square with the fewest unvisited exits.
//!
//! The plain rule stops when it is stuck. The tuned walk steers clear of dead ends, repairs a
//! stuck path by Pósa rotation, and is tried with several tie-breaks and seeds at once.

use board_core::Square;
use fastrand::Rng;

use crate::field::{Cell, Field};
use crate::longest::Record;
use crate::race::first_success;
use crate::shuffle::shuffle;
use crate::watch::{Stop, Watch};
use crate::{CompassOrder, Limit, LongestPath, Outcome, Puzzle, Report, Tour};

pub(crate) const ATTEMPTS: u32 = 256;
/// Steps between two looks at the clock.
const STEPS_PER_LOOK: usize = 1 << 12;
/// How many squares, for each square of the board, an attempt may reverse before it gives up.
const REVERSALS_PER_SQUARE: u64 = 400;
const NOT_ON_PATH: u32 = u32::MAX;

/// How to choose among squares with equally few exits.
#[derive(Clone, Copy)]
enum TieBreak {
    /// The farthest from the centre, so that the walk leaves no pockets behind at the rim.
    FarFromCentre,
    /// The farthest from where the tour must end, so that the walk gets there last.
    FarFromGoal,
    Random,
}

/// The most memory that one walk takes: six bytes a cell, and then the path and its tour.
pub(crate) fn bytes_needed(puzzle: &Puzzle) -> u64 {
    6 * u64::from(Field::cell_count(puzzle))
        + 5 * puzzle.square_count()
        + LongestPath::bytes_needed(puzzle)
}

/// The plain rule.
pub(crate) fn warnsdorff(
    puzzle: &Puzzle,
    start: Square,
    order: CompassOrder,
    max_calls: u64,
    watch: Watch,
) -> Report {
    let mut walk =
        match Walk::new(puzzle, start, order, TieBreak::FarFromCentre, Rng::with_seed(0), watch) {
            Ok(walk) => walk,
            Err(stop) => return Report::new(stop.into(), Some(0), LongestPath::default()),
        };
    let mut next = Some(walk.field.cell(start));
    let outcome = loop {
        let step = walk.path.len() as u64;
        match next {
            Some(_) if step == max_calls => break Outcome::GaveUp(Limit::Calls(max_calls)),
            Some(cell) => walk.enter(cell),
            None => {
                break Outcome::GaveUp(Limit::Stuck {
                    square: walk.field.square(walk.head()),
                    step,
                });
            }
        }
        if walk.is_complete() {
            break walk.tour(watch).map_or_else(Outcome::from, Outcome::Found);
        }
        if walk.path.len().is_multiple_of(STEPS_PER_LOOK) && watch.is_out_of_time() {
            break Outcome::GaveUp(Limit::Time);
        }
        next = walk.best_exit(false);
    };
    Report::new(outcome, Some(walk.path.len() as u64), walk.longest())
}

/// The tuned walk, tried many ways, as many at once as the threads and the memory limit allow.
pub(crate) fn multi_start(
    puzzle: &Puzzle,
    start: Square,
    seed: u64,
    memory_limit: Option<u64>,
    watch: Watch,
) -> Report {
    let affordable =
        memory_limit.and_then(|limit| usize::try_from(limit / bytes_needed(puzzle)).ok());
    let workers = rayon::current_num_threads().min(affordable.unwrap_or(usize::MAX));
    let record = Record::default();
    let try_one = |number, is_beaten: &dyn Fn() -> bool| {
        attempt(puzzle, start, seed, number, is_beaten, &record, watch).transpose()
    };
    // The first attempt nearly always works, and then other threads would only be in the way.
    let outcome =
        match try_one(0, &|| false).or_else(|| first_success(1..ATTEMPTS, workers, try_one)) {
            Some(ended) => ended.map_or_else(Outcome::from, Outcome::Found),
            None => Outcome::GaveUp(Limit::Attempts(ATTEMPTS)),
        };
    Report::new(outcome, None, record.into_path())
}

/// One tuned walk. Its result depends on `seed` and `number` alone, unless it is beaten or stopped.
pub(crate) fn attempt(
    puzzle: &Puzzle,
    start: Square,
    seed: u64,
    number: u32,
    is_beaten: &dyn Fn() -> bool,
    record: &Record,
    watch: Watch,
) -> Result<Option<Tour>, Stop> {
    if is_beaten() {
        return Ok(None);
    }
    watch.check()?;
    let has_goal = puzzle.is_closed() || puzzle.end().is_some();
    let tie_break = match (number % 3, has_goal) {
        (0, false) | (1, true) => TieBreak::FarFromCentre,
        (0, true) | (1, false) => TieBreak::FarFromGoal,
        _ => TieBreak::Random,
    };
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ u64::from(number));
    let mut walk = Walk::new(puzzle, start, CompassOrder::default(), tie_break, rng.fork(), watch)?;
    walk.enter(walk.field.cell(start));
    if seed != 0 || number >= 2 {
        // Other seeds part ways in their first moves, and in the order in which ties are met.
        walk.random_steps = 3;
        shuffle(&mut walk.field.jumps, &mut rng);
    }
    let walked = walk.finish(is_beaten, watch);
    if walked == Ok(true) {
        return walk.tour(watch).map(Some);
    }
    record.offer(walk.longest(), number);
    walked.map(|_| None)
}

struct Walk<'a> {
    puzzle: &'a Puzzle,
    field: Field,
    /// The free exits of each cell.
    exits: Vec<u8>,
    path: Vec<Cell>,
    /// Each cell's place in `path`.
    place: Vec<u32>,
    /// The square that must come last, which no move may enter before.
    reserved: Option<Cell>,
    /// Where the tour should finish: at its end, or else near its start.
    goal: Square,
    tie_break: TieBreak,
    /// How many of the first steps break ties at random, whatever the tie-break.
    random_steps: usize,
    rng: Rng,
}

impl<'a> Walk<'a> {
    /// A walk that is yet to enter `start`.
    fn new(
        puzzle: &'a Puzzle,
        start: Square,
        order: CompassOrder,
        tie_break: TieBreak,
        rng: Rng,
        watch: Watch,
    ) -> Result<Self, Stop> {
        let field = Field::new(puzzle, order, watch)?;
        let mut path = Vec::new();
        watch.reserve(&mut path, puzzle.held_squares())?;
        Ok(Self {
            puzzle,
            exits: field.exit_counts(watch)?,
            path,
            place: watch.filled(NOT_ON_PATH, field.free.len())?,
            reserved: puzzle.end().map(|end| field.cell(end)),
            goal: puzzle.end().unwrap_or(start),
            field,
            tie_break,
            random_steps: 0,
            rng,
        })
    }

    /// Walks on, with rotations where it is stuck, and says whether that made a tour.
    fn finish(&mut self, is_beaten: &dyn Fn() -> bool, watch: Watch) -> Result<bool, Stop> {
        let mut budget = REVERSALS_PER_SQUARE * self.puzzle.square_count();
        while !self.is_complete() {
            if let Some(cell) = self.best_exit(true) {
                self.enter(cell);
                if !self.path.len().is_multiple_of(STEPS_PER_LOOK) {
                    continue;
                }
            } else {
                let left = self.rotate().and_then(|reversed| budget.checked_sub(reversed as u64));
                let Some(left) = left else { return Ok(false) };
                budget = left;
            }
            if is_beaten() {
                return Ok(false);
            }
            watch.check()?;
        }
        Ok(true)
    }

    fn head(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    fn squares_left(&self) -> usize {
        self.puzzle.held_squares() - self.path.len()
    }

    fn is_complete(&self) -> bool {
        self.squares_left() == 0
            && self
                .puzzle
                .accepts_ends(self.field.square(self.path[0]), self.field.square(self.head()))
    }

    fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        self.path.iter().map(|&cell| self.field.square(cell))
    }

    fn tour(&self, watch: Watch) -> Result<Tour, Stop> {
        Tour::along(self.puzzle, self.squares(), watch)
    }

    /// The path, since it never gets shorter.
    fn longest(&self) -> LongestPath {
        let mut longest = LongestPath::default();
        longest.offer(self.puzzle, self.squares());
        longest
    }

    fn enter(&mut self, cell: Cell) {
        self.field.free[cell as usize] = 0;
        self.place[cell as usize] = self.path.len() as u32;
        self.path.push(cell);
        for next in self.field.around(cell) {
            // Counts in the margin wrap, and are never read.
            self.exits[next as usize] = self.exits[next as usize].wrapping_sub(1);
        }
    }

    fn may_enter(&self, cell: Cell) -> bool {
        self.field.is_free(cell) && (self.reserved != Some(cell) || self.squares_left() == 1)
    }

    /// The square to enter next, unless the walk is stuck.
    fn best_exit(&mut self, avoid_dead_ends: bool) -> Option<Cell> {
        let tie_break =
            if self.path.len() <= self.random_steps { TieBreak::Random } else { self.tie_break };
        let mut best: Option<((u8, bool, i64), Cell)> = None;
        for cell in self.field.around(self.head()) {
            let exits = self.exits[cell as usize];
            if !self.may_enter(cell) || best.is_some_and(|((fewest, ..), _)| fewest < exits) {
                continue;
            }
            let rank = (
                exits,
                avoid_dead_ends && self.leads_to_dead_end(cell),
                self.tie_rank(tie_break, cell),
            );
            if best.is_none_or(|(best, _)| rank < best) {
                best = Some((rank, cell));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// Whether entering `cell` would leave a square beside it with no way out.
    fn leads_to_dead_end(&self, cell: Cell) -> bool {
        self.field
            .around(cell)
            .any(|next| self.field.is_free(next) && self.exits[next as usize] == 1)
    }

    /// Lower is better.
    fn tie_rank(&mut self, tie_break: TieBreak, cell: Cell) -> i64 {
        let (square, size) = (self.field.square(cell), self.puzzle.size());
        match tie_break {
            // Doubled coordinates put the centre on a whole number.
            TieBreak::FarFromCentre => -distance(
                Square::new(2 * square.row, 2 * square.col),
                Square::new(size.rows() - 1, size.cols() - 1),
            ),
            TieBreak::FarFromGoal => -distance(square, self.goal),
            TieBreak::Random => self.rng.i64(..),
        }
    }

    /// A Pósa rotation: joins the head to an earlier square and reverses the stretch between them,
    /// which gives the path a new head. Returns the length of that stretch, if there is one.
    fn rotate(&mut self) -> Option<usize> {
        let is_steering =
            self.squares_left() <= usize::from(self.reserved.is_some()) && self.rng.u8(..4) != 0;
        let mut best: Option<((bool, i64), usize)> = None;
        for pivot in self.field.around(self.head()) {
            let place = (self.place[pivot as usize] as usize).saturating_add(1);
            if place >= self.path.len() - 1 {
                continue;
            }
            let head = self.path[place];
            let is_stuck = !self.field.around(head).any(|next| self.may_enter(next));
            let rank = (
                is_stuck,
                if is_steering {
                    distance(self.field.square(head), self.goal)
                } else {
                    self.rng.i64(..)
                },
            );
            if best.is_none_or(|(best, _)| rank < best) {
                best = Some((rank, place));
            }
        }
        let (_, from) = best?;
        self.path[from..].reverse();
        for (place, &cell) in self.path.iter().enumerate().skip(from) {
            self.place[cell as usize] = place as u32;
        }
        Some(self.path.len() - from)
    }
}

/// The squared distance between two squares.
fn distance(a: Square, b: Square) -> i64 {
    i64::from(a.row.abs_diff(b.row)).pow(2) + i64::from(a.col.abs_diff(b.col)).pow(2)
}
