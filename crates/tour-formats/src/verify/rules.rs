//! What the user asks of the tour, and the checker for it once the board is known.

use board_core::{Size, Square};
use knight_tour::{Checker, Leaper, Puzzle, Shape};

use super::stop::{Stop, ensure_memory};
use super::walk::Walk;
use crate::{Flaw, Host, ReadError, with_ends};

/// What a tour must be. Whatever is left out is as the file shows it.
#[derive(Clone, Debug, Default)]
pub struct Conditions {
    /// The board must be this whole rectangle.
    pub size: Option<Size>,
    /// The board must be this, whatever `size` says.
    pub shape: Option<Shape>,
    /// The steps that must be on these squares of `shape`.
    pub clues: Vec<(u32, Square)>,
    /// The piece, which is the knight unless this or a JSON tour names another.
    pub leaper: Option<Leaper>,
    /// The first square as it was typed, since `h8` means nothing until the board is known.
    pub start: Option<String>,
    /// The last square, likewise.
    pub end: Option<String>,
    /// The last square must be a move from the first.
    pub closed: bool,
    /// A tour of up to so many squares comes back with its verdict, or as much of it as is right.
    pub max_kept: usize,
}

impl Conditions {
    /// The same conditions, on the board of `map` and with its clues.
    #[must_use]
    pub fn on_map(self, map: &Puzzle) -> Self {
        let shape = Shape::from_fn(map.size(), |square| map.contains(square)).ok();
        Self { shape, clues: map.clues().collect(), ..self }
    }
}

/// The conditions, with what the file has added to them.
#[derive(Clone)]
pub struct Rules<'a> {
    conditions: &'a Conditions,
    pub size: Option<Size>,
    /// If there is one, `size` is its size.
    pub shape: Option<Shape>,
    leaper: Option<Leaper>,
    pub host: Host<'a>,
}

impl<'a> Rules<'a> {
    pub fn new(conditions: &'a Conditions, host: Host<'a>) -> Self {
        let shape = conditions.shape.clone();
        let size = shape.as_ref().map(Shape::size).or(conditions.size);
        Self { conditions, size, shape, leaper: conditions.leaper, host }
    }

    /// These rules, with the file's word on what the conditions leave open.
    pub fn completed_by(&self, shape: Option<Shape>, leaper: Option<Leaper>) -> Self {
        let mut rules = Self { leaper: self.leaper.or(leaper), ..self.clone() };
        if self.size.is_none() {
            (rules.size, rules.shape) = (shape.as_ref().map(Shape::size), shape);
        }
        rules
    }

    pub fn max_kept(&self) -> usize {
        self.conditions.max_kept
    }

    pub fn leaper(&self) -> Leaper {
        self.leaper.unwrap_or(Leaper::KNIGHT)
    }

    /// The puzzle without its ends, which mean nothing until the size is final.
    pub fn draft(&self, size: Size) -> Puzzle {
        let board = self.shape.clone().map_or_else(|| Puzzle::new(size), Puzzle::on);
        let board = board
            .with_clues(self.conditions.clues.iter().copied())
            .expect("the clues are of the shape");
        board.for_leaper(self.leaper()).closed(self.conditions.closed)
    }

    /// The whole puzzle, for a file that shows a board of `size`.
    pub fn puzzle(&self, size: Size) -> Result<Puzzle, Stop> {
        if let Some(wanted) = self.size.filter(|&wanted| wanted != size) {
            return Err(Flaw::OtherSize { found: size, wanted }.stop(Some(size), None));
        }
        let Conditions { start, end, .. } = self.conditions;
        Ok(with_ends(self.draft(size), start.as_deref(), end.as_deref())?)
    }

    pub fn walk(&self, puzzle: Puzzle) -> Result<Walk, Stop> {
        let bytes = self.admit(puzzle.size())?;
        let max_kept =
            if puzzle.square_count() <= self.max_kept() as u64 { self.max_kept() } else { 0 };
        let checker = Checker::try_new(puzzle).map_err(|_| ReadError::no_memory(bytes))?;
        Ok(Walk::new(checker, max_kept))
    }

    pub fn switch(&self, checker: &mut Checker, puzzle: Puzzle) -> Result<(), Stop> {
        let bytes = self.admit(puzzle.size())?;
        checker.switch_to(puzzle).map_err(|_| ReadError::no_memory(bytes).into())
    }

    /// The bytes that a checker of `size` takes, unless that is too many.
    fn admit(&self, size: Size) -> Result<u64, Stop> {
        if size.area() > Checker::MAX_AREA {
            return Err(ReadError::TooLarge(size).into());
        }
        let bytes = size.area().div_ceil(8);
        ensure_memory(bytes, self.host)?;
        Ok(bytes)
    }
}
