//! Feeds a list of squares to the checker, on a board that grows if its size is not known.

use board_core::{Size, Square};
use knight_tour::Fault;

use super::rules::Rules;
use super::stop::{Judged, Stop};
use super::walk::Walk;
use crate::{Flaw, Place, ReadError, Syntax};

/// The most squares kept back while waiting for the size of their board.
pub const MAX_HELD: usize = 1_000_000;
const ONE_SQUARE: Size = Size::new(1, 1).unwrap();

/// The square `ROW,COL`, if any board has it.
#[inline]
pub fn square_of([row, col]: [i64; 2], step: u64) -> Result<Square, Flaw> {
    let sides = 1..=i64::from(Size::MAX_SIDE);
    if sides.contains(&row) && sides.contains(&col) {
        Ok(Square::new(row as u32 - 1, col as u32 - 1))
    } else {
        Err(Flaw::NoSuchSquare { step, row, col })
    }
}

pub struct Route<'a> {
    rules: Rules<'a>,
    size: Option<Size>,
    walk: Walk,
    /// The bottom right corner of the box around the squares so far.
    corner: Square,
    /// A return to the first square: a fault unless it ends a whole tour.
    homecoming: Option<Stop>,
}

impl<'a> Route<'a> {
    pub fn new(size: Option<Size>, rules: &Rules<'a>) -> Result<Self, Stop> {
        let puzzle = size.map_or_else(|| Ok(rules.draft(ONE_SQUARE)), |size| rules.puzzle(size))?;
        let walk = rules.walk(puzzle)?;
        Ok(Self { rules: rules.clone(), size, walk, corner: Square::new(0, 0), homecoming: None })
    }

    #[inline]
    pub fn visit(&mut self, pair: [i64; 2], place: Place) -> Result<(), Stop> {
        if let Some(stop) = self.homecoming.take() {
            return Err(stop);
        }
        let size = self.size;
        let stop = |flaw: Flaw| flaw.stop(size, Some(place));
        let step = self.walk.checker.steps() + 1;
        let square = square_of(pair, step).map_err(|flaw| self.walk.leading_to(stop(flaw)))?;
        if size.is_none() && !self.walk.checker.puzzle().size().contains(square) {
            // A slip of the keyboard must not be taken for a huge board.
            if let Some((_, from)) = self.walk.checker.ends()
                && !self.walk.checker.puzzle().leaper().joins(from, square)
            {
                let fault = Fault::NotAMove { step, from, to: square };
                return Err(self.walk.leading_to(stop(Flaw::Tour(fault))));
            }
            self.grow_to(square)?;
        }
        if let Err(fault) = self.walk.visit(square) {
            let is_home = matches!(fault, Fault::Revisit { .. })
                && self.walk.checker.ends().is_some_and(|(first, _)| first == square);
            let stop = self.walk.leading_to(stop(Flaw::Tour(fault)));
            if !is_home {
                return Err(stop);
            }
            self.homecoming = Some(stop);
        }
        self.corner = Square::new(self.corner.row.max(square.row), self.corner.col.max(square.col));
        Ok(())
    }

    /// Like [`Route::visit`], for a list that was taken to count from 1 before all of it was seen.
    #[inline]
    pub fn visit_streamed(&mut self, pair: [i64; 2], place: Place) -> Result<(), Stop> {
        if pair.contains(&0) {
            return Err(ReadError::At(Syntax::LateZero, place).into());
        }
        self.visit(pair, place)
    }

    /// Whether the squares so far fill the box around them.
    pub fn is_whole(&self) -> bool {
        self.walk.checker.steps() == u64::from(self.corner.row + 1) * u64::from(self.corner.col + 1)
    }

    /// Leaves room to spare, so that the squares seen are copied only a few times.
    fn grow_to(&mut self, square: Square) -> Result<(), Stop> {
        let old = self.walk.checker.puzzle().size();
        let side = |old: u32, index: u32| {
            (index + 1).max(if index < old { old } else { old + old / 2 }).min(Size::MAX_SIDE)
        };
        let size = Size::new(side(old.rows(), square.row), side(old.cols(), square.col));
        self.rules
            .switch(&mut self.walk.checker, self.rules.draft(size.expect("the sides are in range")))
    }

    /// The verdict, given the size that the file has named by its end.
    pub fn finish(mut self, named: Option<Size>) -> Judged {
        let reach =
            Size::new(self.corner.row + 1, self.corner.col + 1).expect("a square of a board");
        let size = named.or(self.size).unwrap_or(reach);
        if self.size != Some(size) {
            let puzzle = self.rules.puzzle(size)?;
            if !size.contains(self.corner) {
                return Err(Flaw::Overflow { reach, size }.stop(Some(size), None));
            }
            self.rules.switch(&mut self.walk.checker, puzzle)?;
        }
        match self.homecoming {
            Some(stop) if self.walk.checker.steps() < self.walk.checker.puzzle().square_count() => {
                Err(stop)
            }
            _ => self.walk.finish(),
        }
    }
}
