//! Symmetric tours. The board is folded so that each square lies on its images, and a path or a
//! cycle through the folded board unfolds into a tour. See `docs/special-tours.md`.

mod folding;
mod sector;

use fastrand::Rng;

use crate::count::Graph;
use crate::exact::{Enumeration, Verdict};
use crate::watch::{Stop, Watch};
use crate::{Outcome, Puzzle, Reason, list};
pub(crate) use folding::{Folding, foldings, foldings_for};

/// On a board this small, a symmetric tour is looked for among all tours: folded, it would have
/// too few squares for a cycle.
pub(crate) const MAX_UNFOLDED_SQUARES: u64 = 12;
/// The choices of the complete search between two quick tries.
const CHOICES_PER_ROUND: u64 = 50_000;

/// Decides a puzzle with a symmetry, against whose closed tours theory has no objection.
pub(crate) fn solve(puzzle: &Puzzle, seed: u64, watch: Watch) -> Outcome {
    let found = match foldings_for(puzzle) {
        _ if puzzle.square_count() <= MAX_UNFOLDED_SQUARES => list::first(puzzle, watch),
        Ok(foldings) => search(puzzle, &foldings, seed, watch),
        Err(reason) => return Outcome::Impossible(reason),
    };
    found.map_or_else(Outcome::from, |tour| {
        tour.map_or(Outcome::Impossible(Reason::Exhausted), Outcome::Found)
    })
}

/// Quick tries, which nearly always work, take turns with a search that can say no.
fn search(
    puzzle: &Puzzle,
    foldings: &[Folding],
    seed: u64,
    watch: Watch,
) -> Result<Option<crate::Tour>, Stop> {
    let mut rng = Rng::with_seed(seed);
    let mut searches = foldings.iter().map(|folding| {
        let graph = Graph::folded(puzzle, folding);
        Ok::<_, Stop>((folding, Enumeration::new(&graph, None, watch)?))
    });
    let mut complete = None;
    for (round, folding) in (0..).zip(foldings.iter().cycle()) {
        watch.check()?;
        if let Some(tour) =
            sector::attempt(puzzle, folding, round >= foldings.len(), &mut rng, watch)?
        {
            return Ok(Some(tour));
        }
        // The search takes memory, and on a large board has little hope.
        if (round as u64) < puzzle.square_count().ilog2().saturating_sub(6).into() {
            continue;
        }
        let Some((folding, mut search)) =
            complete.take().map(Ok).or_else(|| searches.next()).transpose()?
        else {
            break;
        };
        match search.advance(CHOICES_PER_ROUND)? {
            Verdict::Found(moves) => {
                return Ok(Some(
                    folding.unfold(puzzle, moves.into_iter()).expect("a folded tour unfolds"),
                ));
            }
            Verdict::Undecided => complete = Some((folding, search)),
            Verdict::Exhausted => {}
        }
    }
    Ok(None)
}
