//! A check in progress, which also keeps the squares of a tour that is to be drawn.

use board_core::Square;
use knight_tour::{Checker, Fault, Tour};

use super::stop::{Judged, Stop};
use crate::{Flaw, Valid};

pub struct Walk {
    pub checker: Checker<'static>,
    squares: Vec<Square>,
    max_kept: usize,
}

impl Walk {
    pub fn new(checker: Checker<'static>, max_kept: usize) -> Self {
        Self { checker, squares: Vec::new(), max_kept }
    }

    #[inline]
    pub fn visit(&mut self, square: Square) -> Result<(), Fault> {
        self.checker.visit(square)?;
        if self.squares.len() < self.max_kept {
            self.squares.push(square);
        }
        Ok(())
    }

    /// As [`Checker::follow`].
    pub fn follow(&mut self, text: &[u8]) -> Result<usize, Fault> {
        let before = self.checker.steps();
        let followed = self.checker.follow(text);
        let count = (self.checker.steps() - before) as usize;
        let compass = self.checker.puzzle().leaper().compass();
        for digit in text[..count].iter().take(self.max_kept - self.squares.len()) {
            let last = self.squares[self.squares.len() - 1];
            self.squares.push(last.shifted(compass[usize::from(digit - b'0')]));
        }
        followed
    }

    /// `stop`, with the squares so far.
    #[cold]
    pub fn leading_to(&self, stop: Stop) -> Stop {
        let walked = || Box::new((self.checker.puzzle().clone(), self.squares.clone()));
        stop.after((self.max_kept > 0).then(walked))
    }

    /// The verdict after the last square.
    pub fn finish(self) -> Judged {
        let puzzle = self.checker.puzzle();
        let (size, leaper) = (puzzle.size(), puzzle.leaper());
        let holes = size.area() - puzzle.square_count();
        let walked = (self.max_kept > 0).then(|| Box::new((puzzle.clone(), self.squares)));
        let closed = match self.checker.finish() {
            Ok(closed) => closed,
            Err(fault) => return Err(Flaw::Tour(fault).stop(Some(size), None).after(walked)),
        };
        let kept = walked.and_then(|walked| {
            let tour = Tour::from_squares(&walked.0, &walked.1).ok()?;
            Some(Box::new((walked.0, tour)))
        });
        Ok(Valid { size, holes, leaper, closed, kept })
    }
}
