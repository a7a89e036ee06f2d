//! The search for tours with clues. It keeps the squares that each step can still be on, narrows
//! them as a solver of such puzzles would, and guesses only when that stalls.

use board_core::{Size, Square};
use fastrand::Rng;

use super::set::Set;
use crate::Puzzle;
use crate::exact::Verdict;
use crate::watch::{Stop, Watch};

/// A search on a board of any size that clues allow.
pub(super) trait Search {
    /// Makes so many guesses at most, and gives the next tour if it comes to one.
    fn advance(&mut self, most_guesses: u64, watch: Watch) -> Result<Verdict<Vec<Square>>, Stop>;

    fn guesses(&self) -> u64;
}

/// A search for the tours of `puzzle`, in which the `barred` step is not on that square.
pub(super) fn begin(puzzle: &Puzzle, barred: Option<(u32, Square)>, seed: u64) -> Box<dyn Search> {
    match puzzle.size().area() {
        ..=64 => Box::new(Narrowing::<1>::new(puzzle, barred, seed)),
        65..=128 => Box::new(Narrowing::<2>::new(puzzle, barred, seed)),
        129..=256 => Box::new(Narrowing::<4>::new(puzzle, barred, seed)),
        _ => Box::new(Narrowing::<{ Puzzle::MAX_CLUED_AREA as usize / 64 }>::new(
            puzzle, barred, seed,
        )),
    }
}

struct Narrowing<const WORDS: usize> {
    size: Size,
    squares: Set<WORDS>,
    /// For each move, the squares that have it, and how far on it lands.
    moves: [(Set<WORDS>, usize); 8],
    is_closed: bool,
    /// What is still to be tried: for each step, the squares that it can be on.
    waiting: Vec<Vec<Set<WORDS>>>,
    guesses: u64,
    rng: Rng,
}

impl<const WORDS: usize> Narrowing<WORDS> {
    fn new(puzzle: &Puzzle, barred: Option<(u32, Square)>, seed: u64) -> Self {
        let (size, count) = (puzzle.size(), puzzle.square_count() as u32);
        let only = |square| Set::of([size.index(square)]);
        let squares = Set::of(puzzle.squares().map(|square| size.index(square)));
        let mut moves = [(Set::EMPTY, 0); 8];
        for (slot, jump) in moves.iter_mut().zip(puzzle.leaper().moves()) {
            let sources = puzzle.squares().filter(|square| puzzle.contains(square.shifted(jump)));
            let places = i64::from(jump.down) * i64::from(size.cols()) + i64::from(jump.right);
            *slot = (
                Set::of(sources.map(|square| size.index(square))),
                places.rem_euclid(64 * WORDS as i64) as usize,
            );
        }
        let mut steps = vec![squares; count as usize];
        let ends = [(1, puzzle.start()), (count, puzzle.end())]
            .into_iter()
            .filter_map(|(step, square)| Some((step, square?)));
        let given = puzzle.clues().chain(ends).map(|(step, square)| (step, only(square)));
        for (step, allowed) in given.chain(barred.map(|(step, square)| (step, !only(square)))) {
            steps[step as usize - 1] = steps[step as usize - 1] & allowed;
        }
        Self {
            size,
            squares,
            moves,
            is_closed: puzzle.is_closed(),
            waiting: vec![steps],
            guesses: 0,
            rng: Rng::with_seed(seed),
        }
    }

    /// The squares that are a move from one of `set`.
    #[inline]
    fn reach(&self, set: Set<WORDS>) -> Set<WORDS> {
        self.moves.iter().fold(Set::EMPTY, |reached, &(sources, places)| {
            reached | (set & sources).rotated(places)
        })
    }

    /// Draws conclusions until no more follow. Gives the squares that can still take a move, unless
    /// there is no tour.
    fn narrow(&self, steps: &mut [Set<WORDS>]) -> Option<Set<WORDS>> {
        let mut before = steps.to_vec();
        loop {
            self.follow_moves(steps);
            let taken = self.place_each_square_once(steps)?;
            let open = self.serve_needy_squares(steps, taken);
            if *steps == before {
                return Some(open);
            }
            before.copy_from_slice(steps);
        }
    }

    fn follow_moves(&self, steps: &mut [Set<WORDS>]) {
        let last = steps.len() - 1;
        let pairs =
            (0..last).map(|step| (step, step + 1)).chain(self.is_closed.then_some((last, 0)));
        for (from, to) in pairs.clone().chain(pairs.rev().map(|(from, to)| (to, from))) {
            steps[to] = steps[to] & self.reach(steps[from]);
        }
    }

    /// Gives the squares whose step is known.
    fn place_each_square_once(&self, steps: &mut [Set<WORDS>]) -> Option<Set<WORDS>> {
        let (mut taken, mut once, mut twice) = (Set::EMPTY, Set::EMPTY, Set::EMPTY);
        for &set in &*steps {
            if set.is_empty() || set.is_single() && !(taken & set).is_empty() {
                return None;
            }
            taken = if set.is_single() { taken | set } else { taken };
            (once, twice) = (once | set, twice | once & set);
        }
        for set in steps.iter_mut().filter(|set| !set.is_single()) {
            match *set & !twice {
                own if own.is_empty() => *set = *set & !taken,
                own if own.is_single() => *set = own,
                _ => return None,
            }
        }
        (once == self.squares).then_some(taken)
    }

    /// A square needs two neighbours that can take a move, unless it is an end.
    fn serve_needy_squares(&self, steps: &mut [Set<WORDS>], taken: Set<WORDS>) -> Set<WORDS> {
        let count = steps.len();
        let is_known = |set: Set<WORDS>| (set & !taken).is_empty();
        let beside = |step: usize| {
            [
                (step > 0 || self.is_closed).then(|| (step + count - 1) % count),
                (step + 1 < count || self.is_closed).then(|| (step + 1) % count),
            ]
        };
        let gaps = |steps: &[Set<WORDS>], step| {
            beside(step).map(|next| next.filter(|&next| !is_known(steps[next])))
        };
        let mut open = self.squares & !taken;
        for step in
            (0..count).filter(|&step| is_known(steps[step]) && gaps(steps, step) != [None; 2])
        {
            open = open | steps[step];
        }
        let (mut once, mut twice, mut thrice) = (Set::EMPTY, Set::EMPTY, Set::EMPTY);
        for &(sources, places) in &self.moves {
            let reached = (open & sources).rotated(places);
            (once, twice, thrice) =
                (once | reached, twice | once & reached, thrice | twice & reached);
        }
        let may_end = if self.is_closed { Set::EMPTY } else { steps[0] | steps[count - 1] };
        let needy = twice & !thrice & !taken & !may_end;
        for step in 0..count {
            if !is_known(steps[step]) && !beside(step).contains(&None) {
                steps[step] = steps[step] & twice;
            } else if is_known(steps[step])
                && let [Some(gap), None] | [None, Some(gap)] = gaps(steps, step)
                && let served = self.reach(steps[step]) & needy
                && !served.is_empty()
            {
                steps[gap] = if served.is_single() { steps[gap] & served } else { Set::EMPTY };
            }
        }
        open
    }
}

impl<const WORDS: usize> Search for Narrowing<WORDS> {
    fn advance(&mut self, most_guesses: u64, watch: Watch) -> Result<Verdict<Vec<Square>>, Stop> {
        let limit = self.guesses.saturating_add(most_guesses);
        while self.guesses < limit {
            let Some(mut steps) = self.waiting.pop() else { return Ok(Verdict::Exhausted) };
            if self.guesses.is_multiple_of(64 / WORDS as u64) {
                watch.check()?;
            }
            let Some(open) = self.narrow(&mut steps) else { continue };
            let Some(step) = (0..steps.len())
                .filter(|&step| !steps[step].is_single())
                .min_by_key(|&step| steps[step].len())
            else {
                return Ok(Verdict::Found(
                    steps
                        .iter()
                        .flat_map(|set| set.cells())
                        .map(|cell| self.size.square_at(cell))
                        .collect(),
                ));
            };
            // Warnsdorff's rule.
            let mut rng = self.rng.fork();
            let cell = steps[step]
                .cells()
                .min_by_key(|&cell| ((self.reach(Set::of([cell])) & open).len(), rng.u32(..)));
            let mut guess = steps.clone();
            (guess[step], steps[step]) = (Set::of(cell), steps[step] & !Set::of(cell));
            self.waiting.extend([steps, guess]);
            self.guesses += 1;
        }
        Ok(Verdict::Undecided)
    }

    fn guesses(&self) -> u64 {
        self.guesses
    }
}
