//! One puzzle from every square, in parallel and in bounded memory.

use std::ops::ControlFlow;

use board_core::Square;
use rayon::prelude::*;

use crate::{Puzzle, PuzzleError, Report, Solver};

/// A batch holds the digests of tours with about this many squares in all.
const SQUARES_PER_BATCH: u64 = 2_000_000;
const MAX_STARTS_PER_BATCH: u64 = 1024;

impl Solver<'_> {
    /// Solves `puzzle` from each of its squares. `digest` runs on the worker threads, and gets the
    /// puzzle with that start; `take` gets the digests in reading order, and may stop the run.
    pub fn solve_from_every_square<T: Send, B>(
        &self,
        puzzle: &Puzzle,
        digest: impl Fn(&Puzzle, Report) -> T + Sync,
        mut take: impl FnMut(Square, T) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, PuzzleError> {
        // Not every condition goes with a start.
        let any_start = puzzle.squares().next().expect("a board has a square");
        self.check_puzzle(&puzzle.with_start(any_start))?;
        let batch_length =
            (SQUARES_PER_BATCH / puzzle.square_count()).min(MAX_STARTS_PER_BATCH) as usize;
        let batch_length = batch_length.max(1).next_multiple_of(rayon::current_num_threads());
        let builders: Vec<_> =
            (0..rayon::current_num_threads()).map(|_| self.builder(puzzle)).collect();
        // The time limit is for each start, and the theory serves them all.
        let theory = self.theory(puzzle, self.time_limit(None).watch());
        let mut starts = puzzle.squares();
        loop {
            let batch: Vec<Square> = starts.by_ref().take(batch_length).collect();
            if batch.is_empty() {
                return Ok(ControlFlow::Continue(()));
            }
            let solve = |&start: &Square| {
                let puzzle = puzzle.with_start(start);
                let builder = &builders[rayon::current_thread_index().unwrap_or(0)];
                (
                    start,
                    digest(&puzzle, self.solve_checked(&puzzle, &theory, builder, self.watch())),
                )
            };
            let digests: Vec<_> = batch.par_iter().map(solve).collect();
            if let stop @ ControlFlow::Break(_) =
                digests.into_iter().try_for_each(|(start, digest)| take(start, digest))
            {
                return Ok(stop);
            }
        }
    }
}
