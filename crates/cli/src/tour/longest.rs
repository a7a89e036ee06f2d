//! How far a search got before it gave up, as text.

use board_core::Grid;
use indicatif::HumanCount;
use knight_tour::{Limit, LongestPath, Puzzle};
use knightfive_words::Lang;

/// A larger board would push the answer off the screen.
const LONGEST_SIDE_DRAWN: u32 = 30;

/// Why a search gave up, and how far it got.
pub fn gave_up(limit: &Limit, path: Option<&LongestPath>, puzzle: &Puzzle, lang: Lang) -> String {
    let reason = lang.gave_up(lang.say(limit));
    path.into_iter().fold(reason, |text, path| text + "\n" + &describe(path, puzzle, lang))
}

/// The length of `path`, and on a small board its steps: `.` is a square not reached, `#` a hole.
fn describe(path: &LongestPath, puzzle: &Puzzle, lang: Lang) -> String {
    let size = puzzle.size();
    let length = lang.longest_path(HumanCount(path.length), HumanCount(puzzle.square_count()));
    let fits = size.rows().max(size.cols()) <= LONGEST_SIDE_DRAWN;
    let Some(squares) = path.squares.as_ref().filter(|_| fits) else { return length };
    let width = path.length.to_string().len();
    let unvisited = |square| if puzzle.contains(square) { '.' } else { '#' };
    let mut cells = Grid::from_fn(size, |square| format!("{:>width$}", unvisited(square)));
    squares.iter().zip(1..).for_each(|(&square, step)| cells[square] = format!("{step:>width$}"));
    cells.rows().fold(length, |text, row| text + "\n" + &row.join(" "))
}
