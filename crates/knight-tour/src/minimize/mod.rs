//! Closed tours with few turns or few crossings. See `docs/special-tours.md`.

mod kit;
#[cfg(feature = "lab")]
mod lab;
mod weave;
mod window;

use board_core::{Size, Square, Symmetry};
use fastrand::Rng;

use crate::count::Graph;
use crate::exact::{Enumeration, Verdict};
use crate::links::Links;
use crate::watch::{Stop, Watch};
use crate::{
    Atlas, Checker, Limit, Measure, Method, Outcome, Puzzle, PuzzleError, Report, Solver, Tour,
    rope::Rope,
};
use kit::{CORNER, Kit, Laid};
#[cfg(feature = "lab")]
pub use lab::find_kits;
use weave::{Effort, improve};
use window::Costs;

/// From this side up, a built tour is left as it is.
const MIN_BUILT_SIDE: u32 = 30;
/// A built tour takes memory in step with its sides.
const MAX_BUILT_SIDE: u64 = 100_000;
const MAX_SEARCHED_AREA: u64 = 1_000_000;
/// A larger built tour is not checked, since that would take far longer than building it.
const MAX_CHECKED_AREA: u64 = 25_000_000;
/// A longer leap crosses too many others to keep a table of them.
const MAX_LEAP: i32 = 16;
/// On boards of up to so many squares, up to so many tours are all compared.
const MAX_LISTED_SQUARES: u64 = 60;
const MAX_LISTED_TOURS: u64 = 50_000;
/// Without a time limit, so many windows are annealed.
const USUAL_WINDOWS: u64 = 600;
const EFFORT: Effort = Effort { steps: 150_000, cycle_cost: 1_000 };
/// The rounds of annealing that tie up the corners of an oblong.
const REPAIRS: usize = 6;

impl Solver<'_> {
    /// A closed tour with a low `measure`. A knight's large rectangle is built. Any other is searched
    /// until the time limit, or without one for a few seconds, unless it is proven sooner.
    pub fn minimize(&self, puzzle: &Puzzle, measure: Measure) -> Result<Report, PuzzleError> {
        let (puzzle, size, watch) = (&puzzle.clone().closed(true), puzzle.size(), self.watch());
        if puzzle.has_clues() || puzzle.symmetry().is_some() {
            return Err(PuzzleError::ClashingConditions);
        } else if puzzle.start().and(puzzle.end()).is_some() {
            return Err(PuzzleError::BothEnds);
        }
        let (shorter, longer) = (size.rows().min(size.cols()), size.rows().max(size.cols()));
        let has_kit = puzzle.is_knight_rectangle() && shorter >= 2 * CORNER;
        if has_kit && u64::from(longer) > MAX_BUILT_SIDE {
            return Err(PuzzleError::SideTooLong(size, MAX_BUILT_SIDE));
        }
        let first = match self.method(Method::Auto).solve(puzzle)?.outcome {
            Outcome::Found(tour) => tour,
            other => return Ok(other.into()),
        };
        if puzzle.square_count() <= 2 || puzzle.leaper().compass()[0].right.abs() > MAX_LEAP {
            return Ok(Report::best(first, puzzle.square_count() <= 2));
        }
        let (costs, mut rng) = (Costs::new(puzzle.leaper(), measure), Rng::with_seed(self.seed));
        let built = has_kit.then(|| build(puzzle, measure, &costs, &mut rng)).flatten();
        if let Some(tour) =
            built.as_ref().filter(|_| shorter >= MIN_BUILT_SIDE || size.area() > MAX_SEARCHED_AREA)
        {
            let tour = turned_to_ends(tour, puzzle);
            let is_sound = size.area() > MAX_CHECKED_AREA || Checker::check(puzzle, &tour).is_ok();
            return Ok(if is_sound {
                Report::best(tour, false)
            } else {
                Outcome::GaveUp(Limit::NoPlan).into()
            });
        }
        puzzle.check_area(MAX_SEARCHED_AREA)?;
        if let Ok(Some(tour)) = best_of_all(puzzle, measure, watch) {
            return Ok(Report::best(tour, true));
        }
        let mut links = Links::of_tour(puzzle, &built.unwrap_or(first));
        let windows = if self.time_limit.is_some() { u64::MAX } else { USUAL_WINDOWS };
        for done in (0..windows).take_while(|_| !watch.is_out_of_time()) {
            watch.report(done);
            let (corner, extent) = random_window(size, &costs, &mut rng);
            improve(&mut links, corner, extent, &costs, EFFORT, &mut rng);
        }
        Ok(links
            .tour(puzzle)
            .map_or(Outcome::GaveUp(Limit::NoPlan).into(), |tour| Report::best(tour, false)))
    }
}

/// The tour from the top left square, if a kit fits the board.
fn build(puzzle: &Puzzle, measure: Measure, costs: &Costs, rng: &mut Rng) -> Option<Tour> {
    let is_wide = puzzle.size().cols() > puzzle.size().rows();
    let view = if is_wide { Symmetry::TRANSPOSE } else { Symmetry::IDENTITY };
    let size = view.size(puzzle.size());
    let fitting = || Kit::built_in(measure).map(|kit| Laid { kit, size }).filter(Laid::fits);
    let repaired = |mut laid: Laid| {
        let mut rework = |_| {
            laid.rework(costs, EFFORT, rng);
            laid.is_tour(costs)
        };
        (0..REPAIRS).any(&mut rework).then_some(laid)
    };
    let laid =
        fitting().find(|laid| laid.is_tour(costs)).or_else(|| fitting().find_map(repaired))?;
    Some(laid.tour(costs, puzzle, view))
}

/// The closed `tour`, begun so that it has the start or the end that `puzzle` gives.
fn turned_to_ends(tour: &Tour, puzzle: &Puzzle) -> Tour {
    let Some(given) = puzzle.start().or(puzzle.end()) else { return tour.clone() };
    let (atlas, count) = (Atlas::new(tour), tour.square_count());
    let skipped = (atlas.step_of(given).unwrap_or(1) - u64::from(puzzle.start().is_some())) % count;
    let Some((start, end)) = atlas.square_of(skipped + 1).zip(atlas.square_of(skipped)) else {
        return tour.clone();
    };
    let closing = Rope::flat(vec![puzzle.leaper().digit(tour.end(), tour.start())]);
    Tour::new(
        puzzle,
        start,
        end,
        Rope::join(&[
            tour.digits.slice(skipped..count - 1),
            closing,
            tour.digits.slice(0..skipped - 1),
        ]),
    )
}

/// The best tour, if there are few enough to compare them all.
fn best_of_all(puzzle: &Puzzle, measure: Measure, watch: Watch) -> Result<Option<Tour>, Stop> {
    let Some(graph) =
        (puzzle.square_count() <= MAX_LISTED_SQUARES).then(|| Graph::new(puzzle)).flatten()
    else {
        return Ok(None);
    };
    let (mut enumeration, mut tours) = (Enumeration::new(&graph, None, watch)?, Vec::new());
    while tours.len() as u64 <= MAX_LISTED_TOURS {
        watch.check()?;
        match enumeration.advance(1 << 20)? {
            Verdict::Found(moves) => {
                tours.extend(Links::new(puzzle, moves.into_iter()).tour(puzzle))
            }
            Verdict::Exhausted => {
                return Ok(tours.into_iter().min_by_key(|tour| tour.measure(measure)));
            }
            Verdict::Undecided => break,
        }
    }
    Ok(None)
}

/// Windows at the rim are likelier, since most of the cost is there.
fn random_window(size: Size, costs: &Costs, rng: &mut Rng) -> (Square, Size) {
    let leap = costs.moves[0].right.unsigned_abs();
    let mut along = |side: u32| {
        let length = side.min(2 * leap + rng.u32(2..=7));
        (rng.u32(..side).saturating_sub(length / 2).min(side - length), length)
    };
    let ((row, rows), (col, cols)) = (along(size.rows()), along(size.cols()));
    (Square::new(row, col), Size::new(rows, cols).expect("no side is zero"))
}
