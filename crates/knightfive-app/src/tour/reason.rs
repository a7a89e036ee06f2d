//! Why there is no tour, drawn on the board.

use std::collections::{BTreeMap, VecDeque};

use board_core::Square;
use knight_tour::{Puzzle, Reason};

use super::board;
use crate::message::{TourBoard, cell, cells};

/// On a larger board, a region could not be made out.
const MAX_SHADED_AREA: u64 = 10_000;
/// On a larger board, all the moves together are a tangle.
const MAX_GRAPH_AREA: u64 = 40;

/// The squares that a reason speaks of as a whole.
enum Region {
    None,
    OneColour,
    OuterLines,
    ReachedFrom(Square),
}

pub fn drawn(puzzle: &Puzzle, reason: &Reason) -> TourBoard {
    let (size, first) = (puzzle.size(), puzzle.squares().next().expect("a board has a square"));
    let given = |square: Option<Square>| Vec::from_iter(square);
    // The squares at fault, those whose moves show it, and the region.
    let (faulty, needy, region) = match *reason {
        Reason::StartColour { .. } => (given(puzzle.start()), vec![], Region::OneColour),
        Reason::EndColour { .. } => (given(puzzle.end()), vec![], Region::OneColour),
        Reason::EndsAlike { start, end } => (vec![start, end], vec![], Region::OneColour),
        Reason::ClosedOdd { .. } | Reason::Unbalanced { .. } => (vec![], vec![], Region::OneColour),
        Reason::RareColourEnd { square, .. } => (vec![square], vec![], Region::OneColour),
        Reason::RareColourDeadEnd { square, .. } => (vec![square], vec![square], Region::OneColour),
        Reason::SameEnds { square } | Reason::Isolated { square } => {
            (vec![square], vec![], Region::None)
        }
        Reason::EndsApart { start, end } => (vec![end], vec![start], Region::None),
        Reason::TwoLines { .. } | Reason::ColourBound { .. } => {
            (vec![], vec![], Region::ReachedFrom(first))
        }
        Reason::Split { from, to } => (vec![from, to], vec![], Region::ReachedFrom(from)),
        Reason::FourLinesClosed => (vec![], vec![], Region::OuterLines),
        Reason::InnerLine { square } => (vec![square], vec![], Region::OuterLines),
        Reason::OverloadedEnd { end, needy } => (vec![end], needy.to_vec(), Region::None),
        Reason::Shortcut { start, end, .. } => (vec![start, end], forced(puzzle), Region::None),
        Reason::DeadEndClosed { square } => (vec![square], vec![square], Region::None),
        Reason::ThreeEnds { ends } => (ends.to_vec(), ends.to_vec(), Region::None),
        Reason::Crowded { square, needy } => (vec![square], needy.to_vec(), Region::None),
        Reason::Asymmetric { square } => (vec![square], vec![], Region::None),
        Reason::ImageColour { .. } => (vec![], vec![], Region::OneColour),
        Reason::ClueColours { squares, .. } => (squares.to_vec(), vec![], Region::OneColour),
        Reason::CluesApart { squares, .. } => (squares.to_vec(), vec![], Region::None),
        _ if size.area() <= MAX_GRAPH_AREA => (vec![], puzzle.squares().collect(), Region::None),
        _ => (vec![], vec![], Region::None),
    };
    let moves =
        |&from: &Square| puzzle.neighbours(from).map(move |to| [from, to].map(|it| cell(size, it)));
    let shaded = (size.area() <= MAX_SHADED_AREA).then(|| region.squares(puzzle, first));
    TourBoard {
        faulty: cells(size, faulty),
        links: needy.iter().flat_map(moves).collect(),
        shaded: cells(size, shaded.unwrap_or_default()),
        ..board::empty(puzzle)
    }
}

/// The squares that have two moves, and so need both.
fn forced(puzzle: &Puzzle) -> Vec<Square> {
    puzzle.squares().filter(|&square| puzzle.neighbours(square).count() == 2).collect()
}

impl Region {
    fn squares(self, puzzle: &Puzzle, first: Square) -> Vec<Square> {
        let (size, [jump, ..]) = (puzzle.size(), puzzle.leaper().compass());
        let is_outer = |line: u32, side: u32| side == 4 && matches!(line, 0 | 3);
        match self {
            Self::None => Vec::new(),
            Self::OneColour if (jump.down + jump.right) % 2 != 0 => {
                puzzle.squares().filter(|square| square.has_corner_colour()).collect()
            }
            // A leaper that keeps its chessboard colour has another pair of colours.
            Self::OneColour => {
                let reached = distances(puzzle, first).into_iter();
                reached.filter(|(_, moves)| moves % 2 == 0).map(|(square, _)| square).collect()
            }
            Self::OuterLines => {
                let is_outer =
                    |it: &Square| is_outer(it.row, size.rows()) || is_outer(it.col, size.cols());
                puzzle.squares().filter(is_outer).collect()
            }
            Self::ReachedFrom(square) => distances(puzzle, square).into_keys().collect(),
        }
    }
}

/// The fewest moves from `start` to each square that it reaches.
fn distances(puzzle: &Puzzle, start: Square) -> BTreeMap<Square, u32> {
    let (mut reached, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(square) = queue.pop_front() {
        let moves = reached[&square] + 1;
        for next in puzzle.neighbours(square) {
            reached.entry(next).or_insert_with(|| {
                queue.push_back(next);
                moves
            });
        }
    }
    reached
}
