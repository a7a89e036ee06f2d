//! The complete search for a longest path, which gives a path up once too little is left in reach.

use board_core::{Grid, Square};

use super::Best;
use super::bound::{Region, ceiling, exits, flood};
use crate::watch::{Stop, Watch};

/// Says whether it came to an end within so much `work`.
pub(super) fn search(
    best: &mut Best,
    region: &Region,
    most: usize,
    is_free: &mut Grid<bool>,
    mut work: u64,
    watch: Watch,
) -> Result<bool, Stop> {
    let puzzle = best.puzzle;
    let mut starts = puzzle.start().map_or_else(|| region.squares.clone(), |start| vec![start]);
    let (mut path, mut untried) = (Vec::<Square>::new(), Vec::<Vec<Square>>::new());
    while best.path.len() < most {
        let Some(head) = untried.last_mut().unwrap_or(&mut starts).pop() else {
            let Some(left) = path.pop() else { break };
            untried.pop();
            // All cycles through a start have now been seen.
            is_free[left] = !(path.is_empty() && puzzle.is_closed() && puzzle.end().is_none());
            continue;
        };
        path.push(head);
        best.offer(&path);
        let in_reach = flood(puzzle, is_free, head);
        in_reach.iter().for_each(|&square| is_free[square] = true);
        let can_end = puzzle.end().is_none_or(|end| in_reach[1..].contains(&end))
            && (!puzzle.is_closed()
                || in_reach[1..].iter().any(|&last| puzzle.leaper().joins(last, path[0])));
        let can_gain = can_end
            && path.len() - 1 + ceiling(puzzle, is_free, &in_reach, Some(head)) > best.path.len();
        is_free[head] = false;
        let mut onward = Vec::from_iter(exits(puzzle, is_free, head).filter(|_| can_gain));
        onward.sort_by_cached_key(|&next| std::cmp::Reverse(exits(puzzle, is_free, next).count()));
        untried.push(onward);
        watch.check()?;
        let Some(left) = work.checked_sub(4 * in_reach.len() as u64) else { return Ok(false) };
        work = left;
    }
    Ok(true)
}
