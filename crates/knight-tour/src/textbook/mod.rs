//! The depth-first searches of the textbooks, on an explicit stack.
//!
//! They enter exactly the squares that the recursive programs enter, only faster.

mod any_size;
mod bitboard;
mod stepper;
mod tally;

use board_core::Square;

use crate::field::Field;
use crate::watch::Watch;
use crate::{CompassOrder, Limit, LongestPath, Outcome, Puzzle, Reason, Report, Tour};
pub use stepper::Stepper;
use tally::Tally;

/// What puts one move before another. Ties go by the [`CompassOrder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    None,
    /// Fewer exits from its target, on the empty board.
    Exits,
    /// Fewer exits from its target that are still unvisited.
    UnvisitedExits,
}

/// The first tour from a start, or `None` once every path from it has failed.
type Searched = Result<Option<Tour>, Limit>;

/// The most memory that [`search`] takes: four bytes a cell, and then the tour
/// and the stack, which is there three times over at the moment when it doubles.
pub(crate) fn bytes_needed(puzzle: &Puzzle) -> u64 {
    4 * u64::from(Field::cell_count(puzzle))
        + 25 * puzzle.square_count()
        + LongestPath::bytes_needed(puzzle)
}

pub(crate) fn search(
    puzzle: &Puzzle,
    ranking: Ranking,
    order: CompassOrder,
    max_calls: u64,
    watch: Watch,
) -> Report {
    let mut tally = Tally::new(max_calls, watch);
    let mut from_each_start = |search: &mut dyn FnMut(Square, &mut Tally) -> Searched| {
        puzzle.starts().find_map(|start| search(start, &mut tally).transpose()).transpose()
    };
    let is_greedy = ranking == Ranking::UnvisitedExits;
    let searched = if puzzle.size().area() <= bitboard::MAX_AREA {
        let search = bitboard::Search::new(puzzle, ranking, order);
        let from = if is_greedy {
            bitboard::Search::from::<true>
        } else {
            bitboard::Search::from::<false>
        };
        from_each_start(&mut |start, tally| from(&search, start, tally))
    } else {
        let from = if is_greedy {
            any_size::Search::from::<true>
        } else {
            any_size::Search::from::<false>
        };
        any_size::Search::new(puzzle, ranking, order, watch).map_err(Limit::from).and_then(
            |mut search| from_each_start(&mut |start, tally| from(&mut search, start, tally)),
        )
    };
    let outcome = match searched {
        Ok(Some(tour)) => Outcome::Found(tour),
        Ok(None) => Outcome::Impossible(Reason::Exhausted),
        Err(limit) => Outcome::GaveUp(limit),
    };
    Report::new(outcome, Some(tally.calls), tally.longest)
}
