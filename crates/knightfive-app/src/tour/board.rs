//! A puzzle and a path on it, as the page draws them.

use board_core::{Size, Square};
use knight_tour::{Leaper, Puzzle, Tour};
use knightfive_pictures::tour::SymmetryMarks;

use crate::message::{TourBoard, cell, cells};

pub fn empty(puzzle: &Puzzle) -> TourBoard {
    let size = puzzle.size();
    TourBoard {
        rows: size.rows(),
        cols: size.cols(),
        holes: cells(size, puzzle.holes()),
        start: puzzle.start().map(|square| cell(size, square)),
        end: puzzle.end().map(|square| cell(size, square)),
        jumps: jumps(puzzle.leaper()),
        clues: puzzle.clues().map(|(step, square)| (cell(size, square), step)).collect(),
        ..TourBoard::default()
    }
}

pub fn of_tour(puzzle: &Puzzle, tour: &Tour) -> TourBoard {
    let SymmetryMarks { pivot, axes } = SymmetryMarks::of(tour);
    TourBoard {
        pivot,
        axes,
        first: Some(cell(tour.size(), tour.start())),
        digits: tour.compass_digits().flatten().map(|&digit| char::from(digit)).collect(),
        is_closed: tour.is_closed(),
        ..empty(puzzle)
    }
}

/// `path` is drawn as far as its steps are moves.
pub fn of_path(puzzle: &Puzzle, path: &[Square]) -> TourBoard {
    let compass = puzzle.leaper().compass();
    let digit = |step: &[Square]| {
        let place = compass.iter().position(|&jump| jump == step[0].offset_to(step[1]))?;
        char::from_digit(place as u32, 8)
    };
    TourBoard {
        first: path.first().map(|&square| cell(puzzle.size(), square)),
        digits: path.windows(2).map_while(digit).collect(),
        ..empty(puzzle)
    }
}

pub fn jumps(leaper: Leaper) -> [[i32; 2]; 8] {
    leaper.compass().map(|jump| [jump.down, jump.right])
}

pub fn choices(size: Size, exits: impl Iterator<Item = (Square, usize)>) -> Vec<(u32, usize)> {
    exits.map(|(square, exits)| (cell(size, square), exits)).collect()
}
