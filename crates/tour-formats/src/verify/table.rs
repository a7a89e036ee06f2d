//! A table of step numbers and holes, held in four bytes and a bit a cell.

use board_core::{Size, Square};
use knight_tour::{Shape, ShapeError};

use super::rules::Rules;
use super::stop::{Stop, ensure_memory};
use super::tokens::Token;
use crate::{Flaw, Host, Place, ReadError, Syntax};

const MAX_SQUARES: usize = Size::MAX_SIDE as usize;
/// Stands for a number that is a step of no board.
const STRAY: u32 = u32::MAX - 3;
/// Stands for a cell that a program never filled. It and the marks after it are above every number.
pub const UNREACHED: u32 = u32::MAX - 2;
/// Stands for `.`.
pub const BLANK: u32 = u32::MAX - 1;
/// Stands for `#`.
pub const HOLE: u32 = u32::MAX;
/// Faults in later rows name their square but not their line, which keeps narrow boards small.
const MAX_ROWS_WITH_LINES: usize = 100_000;

#[derive(Default)]
pub struct Table {
    pub steps: Vec<u32>,
    /// The cells that have no number.
    pub marks: usize,
    /// A bit for each step number met.
    seen: Vec<u64>,
    highest: u32,
    /// The first number met twice. Its square is known only once its row is laid on the map.
    repeat: Option<(u32, Place)>,
    pub rows: usize,
    pub cols: Option<usize>,
    pub lines: Vec<u64>,
}

impl Table {
    /// Adds a cell to the row being read.
    #[inline]
    pub fn push_token(&mut self, token: Token, place: Place, rules: &Rules) -> Result<(), Stop> {
        match token {
            Token::Number(number) => {
                self.push(number, place, rules.host)?;
                if rules.shape.is_none() || self.width() as u64 > Shape::MAX_AREA {
                    self.refuse_repeat()?;
                }
                Ok(())
            }
            Token::Hole => self.push_mark(HOLE),
            Token::Blank => self.push_mark(BLANK),
            Token::Unreached => self.push_mark(UNREACHED),
            Token::Ellipsis => Err(ReadError::At(Syntax::Elided, place).into()),
            _ => Err(ReadError::At(Syntax::NotAStep, place).into()),
        }
    }

    /// Ends the table at `line`.
    pub fn finish(mut self, line: u64, rules: &Rules) -> Result<Self, Stop> {
        self.end_row(line, rules)?;
        if let Some(map) =
            rules.shape.as_ref().filter(|map| self.cols == Some(map.size().cols() as usize))
        {
            self.add_empty_rows(map, line);
        }
        Ok(self)
    }

    /// The cells that have a number.
    pub fn step_count(&self) -> u32 {
        (self.steps.len() - self.marks) as u32
    }

    /// 0 or 1.
    pub fn first_step(&self) -> u32 {
        u32::from(!self.has(0) || self.has(self.step_count()))
    }

    /// Whether there are steps, and none of them calls for more rows.
    pub fn is_whole(&self) -> bool {
        (1..=self.step_count()).contains(&self.highest)
    }

    pub fn has(&self, step: u32) -> bool {
        self.seen.get(step as usize / 64).is_some_and(|word| word >> (step % 64) & 1 != 0)
    }

    /// The cells in the row being read.
    fn width(&self) -> usize {
        self.steps.len() - self.rows * self.cols.unwrap_or(0)
    }

    #[inline]
    fn push(&mut self, number: i64, place: Place, host: Host) -> Result<(), Stop> {
        let step = if (0..=MAX_SQUARES as i64).contains(&number) { number as u32 } else { STRAY };
        // A number past the end of its row has no square; the row is named as ragged instead.
        if step != STRAY && self.cols.is_none_or(|cols| self.width() < cols) {
            if self.has(step) {
                self.repeat.get_or_insert((step, place));
            }
            self.mark(step, host)?;
            self.highest = self.highest.max(step);
        }
        if self.steps.len() == MAX_SQUARES {
            return Err(ReadError::TooManySteps { max: MAX_SQUARES }.into());
        }
        if self.steps.len() == self.steps.capacity() {
            let more = self.steps.len() / 8 + 1024;
            let bytes = 4 * more as u64;
            ensure_memory(bytes, host)?;
            let total = bytes + 4 * self.steps.len() as u64;
            self.steps.try_reserve_exact(more).map_err(|_| ReadError::no_memory(total))?;
        }
        self.steps.push(step);
        Ok(())
    }

    fn push_mark(&mut self, mark: u32) -> Result<(), Stop> {
        if self.steps.len() as u64 >= Shape::MAX_AREA {
            return Err(ShapeError::TooLarge.into());
        }
        self.steps.push(mark);
        self.marks += 1;
        Ok(())
    }

    /// Adds the next rows of `map` that have no square, which the file has left out.
    fn add_empty_rows(&mut self, map: &Shape, line: u64) {
        let cols = map.size().cols() as usize;
        while self.rows < map.size().rows() as usize
            && !map_row(map, self.rows).any(|square| square)
        {
            self.steps.resize(self.steps.len() + cols, HOLE);
            self.marks += cols;
            self.count_row(line);
        }
    }

    /// Lays the row being read on the squares of the map's row, if it is bare numbers. A first row
    /// that does not fit may be that of a board of another size, and is left as it is.
    fn lay_on(&mut self, map: &Shape, line: u64) -> Result<(), Stop> {
        let (start, cols) = (self.steps.len() - self.width(), map.size().cols() as usize);
        let (found, rows) = (self.width(), map.size().rows() as usize);
        let squares_in = |row| map_row(map, row).filter(|&square| square).count();
        let has_marks = self.steps[start..].iter().any(|&step| step >= UNREACHED);
        if has_marks || self.cols.is_some_and(|known| known != cols) {
            return Ok(());
        }
        let Some(row) = (self.rows..rows).find(|&row| squares_in(row) > 0) else { return Ok(()) };
        let squares = squares_in(row);
        if found != squares {
            if row == self.rows && (found >= cols || map.square_count() == map.size().area()) {
                return Ok(());
            }
            let place = Place { line, column: None };
            return Err(Flaw::UnlikeMap { row: row + 1, found, squares }.stop(None, Some(place)));
        }
        let mut numbers = self.steps.split_off(start).into_iter();
        self.cols = Some(cols);
        self.add_empty_rows(map, line);
        let cells = map_row(map, row).map(|square| square.then(|| numbers.next()).flatten());
        self.steps.extend(cells.map(|step| step.unwrap_or(HOLE)));
        self.marks += cols - squares;
        Ok(())
    }

    fn mark(&mut self, step: u32, host: Host) -> Result<(), Stop> {
        let word = step as usize / 64;
        if word >= self.seen.len() {
            // Zeroed pages cost nothing until used, so one wild number stays cheap.
            let words = (word + 1).next_power_of_two();
            let bytes = 8 * words as u64;
            ensure_memory(bytes, host)?;
            let mut seen =
                bytemuck::try_zeroed_vec(words).map_err(|()| ReadError::no_memory(bytes))?;
            seen[..self.seen.len()].copy_from_slice(&self.seen);
            self.seen = seen;
        }
        self.seen[word] |= 1 << (step % 64);
        Ok(())
    }

    #[inline]
    fn refuse_repeat(&self) -> Result<(), Stop> {
        self.repeat.map_or(Ok(()), |(step, place)| Err(self.repeated(step).stop(None, Some(place))))
    }

    fn repeated(&self, step: u32) -> Flaw {
        let cols = self.cols.unwrap_or(usize::MAX);
        let square = |index: usize| Square::new((index / cols) as u32, (index % cols) as u32);
        let mut places = (0..self.steps.len()).filter(|&index| self.steps[index] == step);
        let mut next = || square(places.next().expect("the step was met twice"));
        Flaw::Repeated { step, first: next(), second: next() }
    }

    /// With a map, a row may leave out its holes, or write them as anything that separates.
    pub fn end_row(&mut self, line: u64, rules: &Rules) -> Result<(), Stop> {
        if self.width() == 0 {
            return Ok(());
        }
        rules.shape.as_ref().map_or(Ok(()), |map| self.lay_on(map, line))?;
        self.refuse_repeat()?;
        let found = self.width();
        self.count_row(line);
        let wanted = *self.cols.get_or_insert(found);
        if found != wanted {
            let place = Place { line, column: None };
            return Err(Flaw::Ragged { row: self.rows, found, wanted }.stop(None, Some(place)));
        }
        Ok(())
    }

    fn count_row(&mut self, line: u64) {
        self.rows += 1;
        if self.rows <= MAX_ROWS_WITH_LINES {
            self.lines.push(line);
        }
    }
}

/// Whether each cell of a row of `map` is a square.
fn map_row(map: &Shape, row: usize) -> impl Iterator<Item = bool> {
    (0..map.size().cols()).map(move |col| map.contains(Square::new(row as u32, col)))
}
