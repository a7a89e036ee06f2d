//! A quick way to a long path: Warnsdorff's rule, Pósa rotations where it is stuck, and detours.

use std::collections::{HashMap, HashSet};

use board_core::Square;
use fastrand::Rng;

use super::Best;
use super::bound::Region;
use crate::Puzzle;
use crate::watch::{Stop, Watch};

/// A walk starts afresh after this many steps for each square.
const STEPS_PER_SQUARE: usize = 30;

/// Offers paths until one has `most` squares, or about so much `work` is done.
pub(super) fn extend(
    best: &mut Best,
    region: &Region,
    most: usize,
    work: u64,
    rng: &mut Rng,
    watch: Watch,
) -> Result<(), Stop> {
    let (puzzle, mut done) = (best.puzzle, 0);
    while done < work && best.path.len() < most {
        let any = region.squares[rng.u64(..region.squares.len() as u64) as usize];
        let mut path = vec![puzzle.start().unwrap_or(any)];
        let mut places = HashMap::from([(path[0], 0)]);
        for _ in 0..STEPS_PER_SQUARE * region.squares.len() {
            let head = path[path.len() - 1];
            let exits =
                |square| puzzle.neighbours(square).filter(|next| !places.contains_key(next));
            // A dead end, and the given end, are left for when nothing else is.
            let rank = |&next: &Square| {
                (Some(next) == puzzle.end(), exits(next).count().wrapping_sub(1), rng.u32(..))
            };
            let changed_from = if let Some(next) = exits(head).min_by_key(rank) {
                path.push(next);
                path.len() - 1
            } else {
                let last = (0..path.len()).rfind(|&last| puzzle.accepts_ends(path[0], path[last]));
                done += last.map_or(path.len(), |last| path.len() - last) as u64;
                best.offer(&path[..last.map_or(0, |last| last + 1)]);
                let pivots = puzzle
                    .neighbours(head)
                    .map(|pivot| places[&pivot] + 1)
                    .chain(puzzle.start().is_none().then_some(0));
                let Some(from) =
                    pivots.filter(|&from| from + 1 < path.len()).min_by_key(|_| rng.u32(..))
                else {
                    break;
                };
                path[from..].reverse();
                if done >= work || best.path.len() >= most {
                    break;
                }
                from
            };
            places.extend(path[changed_from..].iter().copied().zip(changed_from..));
            done += 4 * (path.len() - changed_from) as u64;
            watch.check()?;
        }
        done += 1;
        best.offer(&with_detours(puzzle, &best.path));
    }
    Ok(())
}

/// `path`, with two more squares in place of a move wherever they fit.
fn with_detours(puzzle: &Puzzle, path: &[Square]) -> Vec<Square> {
    let mut visited = HashSet::<_>::from_iter(path.iter().copied());
    let (mut longer, mut ahead) = (Vec::new(), Vec::from_iter(path.iter().rev().copied()));
    while let Some(square) = ahead.pop() {
        longer.push(square);
        let detour = |visited: &HashSet<_>, next| {
            let exits = |square| puzzle.neighbours(square).filter(|it| !visited.contains(it));
            exits(square).find_map(|first| {
                Some([exits(first).find(|&it| puzzle.leaper().joins(it, next))?, first])
            })
        };
        while let Some(detour) = ahead.last().and_then(|&next| detour(&visited, next)) {
            visited.extend(detour);
            ahead.extend(detour);
        }
    }
    longer
}
