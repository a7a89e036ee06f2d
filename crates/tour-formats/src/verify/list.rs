//! A list of squares that is held whole, so that its origin and its board can be told.

use board_core::Size;

use super::route::Route;
use super::rules::Rules;
use super::stop::Judged;
use crate::Place;
use crate::naming::Naming;

/// The squares of the smallest rectangle with a knight's tour.
pub const SMALLEST_TOUR: usize = 12;

/// Two coordinates, and where they are written.
pub type Entry = ([i64; 2], Place);

/// Which coordinate of a pair comes first.
#[derive(Clone, Copy)]
pub enum AxisOrder {
    RowFirst,
    ColumnFirst,
    /// The row, unless only the other order fits the given size.
    Unknown,
}

pub struct List {
    /// Rows and columns from 1 at the top left.
    squares: Vec<Entry>,
    size: Option<Size>,
    naming: Naming,
    pub from_zero: bool,
    pub is_swapped: bool,
}

impl List {
    /// Pairs from 0 or from 1.
    pub fn of_pairs(mut squares: Vec<Entry>, order: AxisOrder, rules: &Rules) -> Self {
        // A whole edge of the board has the lowest coordinate, and a stray step has it only once.
        let on_edge = |low| squares.iter().filter(|([a, b], _)| *a.min(b) == low).count();
        let from_zero = on_edge(0) * 3 > on_edge(1);
        for (square, _) in &mut squares {
            *square = square.map(|number| number.saturating_add(from_zero.into()));
        }
        let shown = board_of(&squares);
        let is_swapped = match order {
            AxisOrder::RowFirst => false,
            AxisOrder::ColumnFirst => true,
            AxisOrder::Unknown => rules.size != shown && rules.size == shown.map(Size::transposed),
        };
        if is_swapped {
            squares.iter_mut().for_each(|(square, _)| square.reverse());
        }
        let shown = shown.map(|size| if is_swapped { size.transposed() } else { size });
        let naming = Naming::Pair { origin: (!from_zero).into(), swapped: is_swapped };
        Self { size: rules.size.or(shown), squares, naming, from_zero, is_swapped }
    }

    /// Ranks and columns.
    pub fn of_names(mut squares: Vec<Entry>, rules: &Rules) -> Self {
        let size = rules.size.or(board_of(&squares));
        let highest = squares.iter().map(|([rank, _], _)| *rank).max().unwrap_or(1);
        let rows = size.map_or(highest.min(Size::MAX_SIDE.into()), |size| size.rows().into());
        squares.iter_mut().for_each(|([rank, _], _)| *rank = rows + 1 - *rank);
        Self { squares, size, naming: Naming::Name { rows }, from_zero: false, is_swapped: false }
    }

    /// Squares numbered row by row from `origin`, on a board of so many columns.
    pub fn of_indices(indices: &[(i64, Place)], origin: i64, cols: i64, rules: &Rules) -> Self {
        let square = |index: i64| {
            let index = index.saturating_sub(origin);
            [index.div_euclid(cols).saturating_add(1), index.rem_euclid(cols) + 1]
        };
        let squares: Vec<_> =
            indices.iter().map(|&(index, place)| (square(index), place)).collect();
        let rows = board_of(&squares).map_or_else(
            || reach(&squares, 0).min(squares.len() as i64),
            |size| size.rows().into(),
        );
        let size = rules.size.or(size_of(rows, cols));
        let naming = Naming::Index { origin, cols };
        Self { squares, size, naming, from_zero: origin == 0, is_swapped: false }
    }

    /// Puts the list on the board that its file names, if it names one.
    pub fn on(self, size: Option<Size>) -> Self {
        Self { size: size.or(self.size), ..self }
    }

    pub fn check(&self, rules: &Rules) -> Judged {
        let walk = || {
            let mut route = Route::new(self.size, rules)?;
            self.squares.iter().try_for_each(|&(square, place)| route.visit(square, place))?;
            route.finish(None)
        };
        walk().map_err(|stop| stop.named(self.naming))
    }
}

/// The board that `squares` are enough to fill, if there is one. A single step just past its edge
/// does not widen it, and so is found to leave it.
fn board_of(squares: &[Entry]) -> Option<Size> {
    let [rows, cols] = [0, 1].map(|axis| {
        let highest = reach(squares, axis);
        let lower = || squares.iter().map(|(square, _)| square[axis]).filter(|&at| at < highest);
        let is_stray =
            |next: &i64| lower().count() + 1 == squares.len() && highest.abs_diff(*next) <= 2;
        [highest, lower().max().filter(is_stray).unwrap_or(highest)]
    });
    let count = squares.len() as u64;
    let trimmed = size_of(rows[1], cols[1]).filter(|size| {
        size.area() >= SMALLEST_TOUR as u64 && (size.area()..=size.area() + 1).contains(&count)
    });
    size_of(rows[0], cols[0]).filter(|size| size.area() <= count).or(trimmed)
}

fn reach(squares: &[Entry], axis: usize) -> i64 {
    squares.iter().map(|(square, _)| square[axis]).max().unwrap_or(0)
}

fn size_of(rows: i64, cols: i64) -> Option<Size> {
    Size::new(rows.try_into().ok()?, cols.try_into().ok()?)
}
