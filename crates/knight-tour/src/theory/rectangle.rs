//! Theorems for a knight on a rectangle. On one too large to search, these are all the reasons.

use board_core::{Square, Symmetry};

use super::{clashing_ends, overloaded_end};
use crate::{Puzzle, Reason};

pub(super) fn objection(puzzle: &Puzzle) -> Option<Reason> {
    let rules =
        [unfit_board, clashing_ends, colours, four_lines, overloaded_end, three_line_shortcut];
    rules.iter().find_map(|rule| rule(puzzle))
}

fn unfit_board(puzzle: &Puzzle) -> Option<Reason> {
    let size = puzzle.size();
    match (size.rows().min(size.cols()), size.rows().max(size.cols())) {
        (1, _) | (2, 2) => Some(Reason::Isolated { square: Square::new(0, 0) }),
        (2, _) => Some(Reason::TwoLines { size }),
        (3, 3) => Some(Reason::Isolated { square: size.centre() }),
        (3, 5 | 6) | (4, 4) => Some(Reason::SmallBoard { size }),
        (3, 8) if puzzle.is_closed() => Some(Reason::SmallBoardClosed { size }),
        _ => None,
    }
}

/// Every move changes colour.
fn colours(puzzle: &Puzzle) -> Option<Reason> {
    let size = puzzle.size();
    if size.area().is_multiple_of(2) {
        let (start, end) = puzzle.start().zip(puzzle.end())?;
        let are_alike = start.has_corner_colour() == end.has_corner_colour();
        return are_alike.then_some(Reason::EndsAlike { start, end });
    }
    if puzzle.is_closed() {
        return Some(Reason::ClosedOdd { squares: size.area() });
    }
    let is_wrong = |end: Option<Square>| end.is_some_and(|square| !square.has_corner_colour());
    let corner = |row| Square::new(row, 0);
    if is_wrong(puzzle.start()) {
        let row = if puzzle.end() == Some(corner(0)) { size.rows() - 1 } else { 0 };
        return Some(Reason::StartColour { size, instead: corner(row) });
    }
    let row = if puzzle.start() == Some(corner(size.rows() - 1)) { 0 } else { size.rows() - 1 };
    is_wrong(puzzle.end()).then_some(Reason::EndColour { size, instead: corner(row) })
}

/// No move joins two squares of the outer lines, and they are half of the board.
fn four_lines(puzzle: &Puzzle) -> Option<Reason> {
    let size = puzzle.size();
    if size.rows() != 4 && size.cols() != 4 {
        return None;
    }
    if puzzle.is_closed() {
        return Some(Reason::FourLinesClosed);
    }
    let is_inner =
        |square: &Square| matches!(if size.rows() == 4 { square.row } else { square.col }, 1 | 2);
    puzzle.given_ends().find(is_inner).map(|square| Reason::InnerLine { square })
}

/// On three lines, the forced moves at a short side join 1,3 to 3,3 or to 2,4 at once.
fn three_line_shortcut(puzzle: &Puzzle) -> Option<Reason> {
    let (size, (start, end)) = (puzzle.size(), puzzle.start().zip(puzzle.end())?);
    let squares = Symmetry::all().filter(|view| view.size(size).rows() == 3).find_map(|view| {
        let (a, b) = (view.square(size, start), view.square(size, end));
        match [a.min(b), a.max(b)].map(|square| (square.row, square.col)) {
            [(0, 2), (2, 2)] => Some(3),
            [(0, 2), (1, 3)] => Some(9),
            _ => None,
        }
    })?;
    Some(Reason::Shortcut { start, end, squares })
}
