//! A tour that has been found.

use board_core::{Size, Square};

use crate::rope::Rope;
use crate::watch::{Stop, Watch};
use crate::{Checker, Fault, Leaper, Puzzle};

/// A path that visits every square of a board once. Repeated stretches are shared, so a
/// constructed tour takes little memory however large its board. Only
/// [`Solver::longest`](crate::Solver::longest) gives one that leaves squares out.
#[derive(Clone, Debug)]
pub struct Tour {
    size: Size,
    leaper: Leaper,
    start: Square,
    end: Square,
    pub(crate) digits: Rope,
}

impl Tour {
    /// The tour with these compass digits, which the caller knows to be one.
    pub(crate) fn new(puzzle: &Puzzle, start: Square, end: Square, digits: Rope) -> Self {
        Self { size: puzzle.size(), leaper: puzzle.leaper(), start, end, digits }
    }

    /// The tour along `path`, which the caller knows to be one.
    pub(crate) fn along(
        puzzle: &Puzzle,
        mut path: impl Iterator<Item = Square>,
        watch: Watch,
    ) -> Result<Self, Stop> {
        let leaper = puzzle.leaper();
        let start = path.next().expect("a board has a square");
        let mut end = start;
        let digits = path.map(|square| leaper.digit(std::mem::replace(&mut end, square), square));
        let digits = watch.collect(puzzle.held_squares() - 1, digits)?;
        Ok(Self::new(puzzle, start, end, Rope::flat(digits)))
    }

    /// The tour through `squares`, if they solve `puzzle`.
    pub fn from_squares(puzzle: &Puzzle, squares: &[Square]) -> Result<Self, Fault> {
        let mut checker = Checker::new(puzzle);
        squares.iter().try_for_each(|&square| checker.visit(square))?;
        checker.finish()?;
        Ok(Self::of_path(puzzle, squares).expect("a board has a square"))
    }

    /// `path`, whose moves are known to be legal, unless it is empty. It may leave squares out.
    pub(crate) fn of_path(puzzle: &Puzzle, path: &[Square]) -> Option<Self> {
        let digits = path.windows(2).map(|pair| puzzle.leaper().digit(pair[0], pair[1]));
        Some(Self::new(puzzle, *path.first()?, *path.last()?, Rope::flat(digits.collect())))
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece that tours.
    pub fn leaper(&self) -> Leaper {
        self.leaper
    }

    /// The first square.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The last square.
    pub fn end(&self) -> Square {
        self.end
    }

    /// The number of squares visited.
    pub fn square_count(&self) -> u64 {
        self.digits.len() + 1
    }

    /// Whether the last square is a move from the first.
    pub fn is_closed(&self) -> bool {
        self.leaper.joins(self.end, self.start)
    }

    /// The moves as the ASCII digits of [`Leaper::compass`], in stretches: the fastest way out.
    pub fn compass_digits(&self) -> impl Iterator<Item = &[u8]> {
        self.digits.runs()
    }

    /// The squares in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let compass = self.leaper.compass();
        let mut square = self.start;
        std::iter::once(square).chain(self.compass_digits().flatten().map(move |digit| {
            square = square.shifted(compass[usize::from(digit & 7)]);
            square
        }))
    }
}
