//! What to do about an attempt that cannot be finished.

use board_core::{Grid, Square};
use web_time::Instant;

use crate::{Attempt, Outlook, Solver};

/// An [`Outlook`], and after a no, the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Whether the attempt can be finished.
    pub outlook: Outlook,
    /// Only if it cannot, and the reason lies in its moves.
    pub retreat: Option<Retreat>,
}

/// Where an attempt has gone wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Retreat {
    /// The fewest moves to take back before it can be finished, unless that was not found in time.
    pub moves: Option<usize>,
    /// A square that the path can no longer take in.
    pub cut_off: Option<Square>,
}

impl Attempt {
    /// [`Attempt::outlook`], and after a no, how far to go back. The time limit holds for all of it.
    pub fn advice(&self, solver: Solver) -> Advice {
        let started = Instant::now();
        let outlook = self.outlook(solver);
        let after_going_back =
            |moves| {
                let mut earlier = self.clone();
                earlier.back_to(self.path().len() - moves);
                earlier.outlook(solver.time_limit(
                    solver.time_limit.map(|limit| limit.saturating_sub(started.elapsed())),
                ))
            };
        let find_moves = || {
            // Mistakes are mostly recent, so the distance doubles until it is enough, and is then halved.
            let (most, mut too_few, mut enough) =
                (self.path().len() - self.given_length(), 0, None);
            while enough.unwrap_or(most + 1) > too_few + 1 {
                let moves = enough.map_or((2 * too_few).clamp(1, most), |enough| {
                    usize::midpoint(too_few, enough)
                });
                match after_going_back(moves) {
                    Outlook::Finishable(_) => enough = Some(moves),
                    Outlook::Doomed(_) => too_few = moves,
                    Outlook::Unknown(_) => return None,
                }
            }
            enough
        };
        let retreat = (outlook == Outlook::Doomed(None))
            .then(|| Retreat { moves: find_moves(), cut_off: self.cut_off() });
        Advice { outlook, retreat }
    }

    /// A square that no way leads to any more, or none from although it cannot be the last.
    fn cut_off(&self) -> Option<Square> {
        let (puzzle, head) = (self.puzzle(), self.head()?);
        let is_free = |square: &Square| self.number(*square).is_none();
        let (mut reached, mut waiting) = (Grid::new(puzzle.size(), false), vec![head]);
        while let Some(square) = waiting.pop() {
            waiting.extend(
                puzzle
                    .neighbours(square)
                    .filter(is_free)
                    .filter(|&next| !std::mem::replace(&mut reached[next], true)),
            );
        }
        let ways = |square| {
            puzzle.neighbours(square).filter(|next| is_free(next) || *next == head).count()
        };
        let mut dead_ends = puzzle.squares().filter(is_free).filter(|&square| ways(square) < 2);
        let unreached = puzzle
            .squares()
            .filter(is_free)
            .filter(|&square| !reached[square])
            .min_by_key(|&square| ways(square));
        // One dead end may be the tour's last square.
        let mut has_last = false;
        unreached.or_else(|| {
            dead_ends.find(|&square| {
                !puzzle.accepts_ends(self.path()[0], square)
                    || std::mem::replace(&mut has_last, true)
            })
        })
    }
}
