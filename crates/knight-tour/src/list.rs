//! Every tour of a puzzle, once.

use std::ops::ControlFlow;

use crate::count::Graph;
use crate::exact::{Enumeration, Verdict};
use crate::links::Links;
use crate::symmetric::{MAX_UNFOLDED_SQUARES, foldings_for};
use crate::watch::{Stop, Watch};
use crate::{Counter, Limit, Outcome, Puzzle, PuzzleError, Solver, Tour, clues};

pub(crate) type Take<'a> = &'a mut dyn FnMut(Tour) -> ControlFlow<()>;

impl Solver<'_> {
    /// Gives `take` each tour that a [`Counter`] counts, until it breaks off. The inner error is the
    /// limit that ended the list early. The method is always [`Method::Auto`](crate::Method::Auto).
    pub fn list(
        &self,
        puzzle: &Puzzle,
        take: &mut dyn FnMut(Tour) -> ControlFlow<()>,
    ) -> Result<Result<(), Limit>, PuzzleError> {
        puzzle.check_area(Counter::MAX_SQUARES)?;
        let watch = self.watch();
        Ok(match self.method(crate::Method::Auto).solve(puzzle)?.outcome {
            Outcome::Found(tour) => each(puzzle, Some(&tour), watch, take).map_err(Limit::from),
            Outcome::Impossible(_) => Ok(()),
            Outcome::GaveUp(limit) => Err(limit),
        })
    }
}

pub(crate) fn first(puzzle: &Puzzle, watch: Watch) -> Result<Option<Tour>, Stop> {
    let mut first = None;
    each(puzzle, None, watch, &mut |tour| {
        first = Some(tour);
        ControlFlow::Break(())
    })?;
    Ok(first)
}

/// The tours of a puzzle against which theory has no objection. `known` is one of them.
pub(crate) fn each(
    puzzle: &Puzzle,
    known: Option<&Tour>,
    watch: Watch,
    take: Take,
) -> Result<(), Stop> {
    let guide = known.map(|tour| Links::of_tour(puzzle, tour));
    match puzzle.symmetry() {
        _ if puzzle.has_clues() => clues::each(puzzle, watch, take),
        None => each_plain(puzzle, guide.as_ref(), watch, take),
        Some(symmetry) if puzzle.square_count() <= MAX_UNFOLDED_SQUARES => {
            let mut take_symmetric = |tour: Tour| {
                if tour.symmetries().contains(&symmetry) {
                    take(tour)
                } else {
                    ControlFlow::Continue(())
                }
            };
            each_plain(&puzzle.without_symmetry(), None, watch, &mut take_symmetric)
        }
        Some(_) => each_symmetric(puzzle, known, guide.as_ref(), watch, take),
    }
}

fn each_plain(
    puzzle: &Puzzle,
    guide: Option<&Links>,
    watch: Watch,
    take: Take,
) -> Result<(), Stop> {
    if puzzle.square_count() == 1 {
        _ = Tour::from_squares(puzzle, &Vec::from_iter(puzzle.squares())).map(take);
        return Ok(());
    }
    let Some(graph) = Graph::new(puzzle) else { return Ok(()) };
    let ended = each_of(&graph, guide, watch, |moves| {
        let tour =
            Links::new(puzzle, moves.into_iter()).tour(puzzle).expect("these moves make a tour");
        let reversed = puzzle.goes_both_ways().then(|| tour.reversed(puzzle)).flatten();
        [tour].into_iter().chain(reversed).try_for_each(&mut *take)
    });
    ended.map(drop)
}

fn each_symmetric(
    puzzle: &Puzzle,
    known: Option<&Tour>,
    guide: Option<&Links>,
    watch: Watch,
    take: Take,
) -> Result<(), Stop> {
    let mut foldings = foldings_for(puzzle).unwrap_or_default();
    foldings.sort_by_cached_key(|folding| known.is_some_and(|tour| !folding.suits(tour)));
    let first = puzzle.symmetry().map(|kind| kind.of_board()[0]);
    for folding in foldings {
        let ended = each_of(&Graph::folded(puzzle, &folding), guide, watch, |moves| {
            let tour = folding.unfold(puzzle, moves.into_iter()).expect("a folded tour unfolds");
            // A tour with both mirrors belongs to the first.
            let is_repeated =
                first.is_some_and(|first| first != folding.symmetry && tour.has_symmetry(first));
            if is_repeated { ControlFlow::Continue(()) } else { take(tour) }
        })?;
        if ended.is_break() {
            break;
        }
    }
    Ok(())
}

/// Gives `take` the moves of each tour of `graph`.
pub(crate) fn each_of(
    graph: &Graph,
    guide: Option<&Links>,
    watch: Watch,
    mut take: impl FnMut(Vec<[board_core::Square; 2]>) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Stop> {
    let mut enumeration = Enumeration::new(graph, guide, watch)?;
    while let Verdict::Found(moves) = enumeration.advance(u64::MAX)? {
        watch.check()?;
        if take(moves).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}
