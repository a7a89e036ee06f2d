//! The alpha-beta search. Threads search the same position and help each other through the
//! transposition table (Lazy SMP).

mod budget;
mod depth;
mod history;
mod moves;
mod node;
mod ordering;
mod parameters;
mod pruning;
mod quiescence;
mod root;
mod transposition_table;

use std::thread;

use crate::board::{Board, Point};
use crate::network::head::StaticEval;
use crate::score::WIN;
use crate::{Limits, Report};
pub use budget::Budget;
pub use history::History;
#[cfg(feature = "lab")]
pub use parameters::Parameter;
pub use parameters::Parameters;
use root::Root;
pub use transposition_table::TranspositionTable;

/// No line is followed further. It also bounds the stack.
const MAX_PLY: usize = 128;

/// What the threads of a search share.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub table: &'a TranspositionTable,
    pub budget: &'a Budget,
    pub parameters: &'a Parameters,
    pub limits: &'a Limits,
}

impl<'a> Search<'a> {
    /// The best of `candidates`, of which there must be one.
    pub fn run(
        self,
        board: Board<'a>,
        candidates: &[Point],
        histories: &'a mut Vec<History>,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        histories.iter_mut().for_each(History::age);
        histories.resize_with(self.budget.threads, History::new);
        let (own_history, histories) = histories.split_first_mut().expect("there is a thread");
        let root = |board, history, thread: usize| {
            let seed = self.limits.seed.wrapping_add(thread as u64);
            Root::new(Searcher::new(board, history, self), candidates, self.limits.lines, seed)
        };
        let mut best = thread::scope(|scope| {
            let mut helpers = Vec::new();
            for (history, thread) in histories.iter_mut().zip(1..) {
                let board = board.clone();
                let help = move || {
                    let mut helper = root(board, history, thread);
                    // Every other helper skips the even depths, and so runs ahead of the rest.
                    helper.deepen(1 + thread % 2, &mut |_| {});
                    helper
                };
                let Ok(helper) = thread::Builder::new().spawn_scoped(scope, help) else { break };
                helpers.push(helper);
            }
            let mut main = root(board, own_history, 0);
            main.deepen(1, progress);
            self.budget.end();
            let helpers =
                helpers.into_iter().map(|helper| helper.join().expect("a helper panicked"));
            helpers.fold(
                main,
                |best, helper| if helper.knows_more_than(&best) { helper } else { best },
            )
        });
        best.report()
    }
}

/// One thread's state.
struct Searcher<'a> {
    board: Board<'a>,
    table: &'a TranspositionTable,
    budget: &'a Budget,
    parameters: &'a Parameters,
    history: &'a mut History,
    /// The triangular PV table: the principal variation from each ply.
    pv: Vec<Vec<Point>>,
    /// The nodes since they were last booked, and how many may pass until the next time.
    unbooked: u64,
    allowance: u64,
    may_stop: bool,
    is_stopped: bool,
    /// The moves to the position that the network was to judge when the search stopped.
    stopped_at: Vec<Point>,
}

impl<'a> Searcher<'a> {
    fn new(
        board: Board<'a>,
        history: &'a mut History,
        Search { table, budget, parameters, .. }: Search<'a>,
    ) -> Self {
        Self {
            board,
            table,
            budget,
            parameters,
            history,
            pv: vec![Vec::new(); MAX_PLY + 1],
            unbooked: 0,
            allowance: 0,
            may_stop: false,
            is_stopped: false,
            stopped_at: Vec::new(),
        }
    }

    #[inline]
    fn play(&mut self, point: Point) {
        self.unbooked += 1;
        self.table.prefetch(self.board.zobrist_key_after(point));
        self.board.play(point);
    }

    #[inline]
    fn static_eval(&mut self) -> StaticEval {
        self.table.static_eval(self.board.zobrist_key(), || self.board.evaluate())
    }

    #[inline]
    fn must_stop(&mut self) -> bool {
        if self.unbooked >= self.allowance && self.may_stop {
            self.poll();
        }
        self.is_stopped
    }

    #[cold]
    fn poll(&mut self) {
        self.book_nodes();
        if self.allowance == 0 && !self.is_stopped {
            self.is_stopped = true;
            if !self.board.faces_four() {
                self.stopped_at = self.board.moves().collect();
            }
        }
    }

    fn book_nodes(&mut self) {
        self.allowance = self.budget.spend(std::mem::take(&mut self.unbooked));
    }

    /// The score of a five that comes so many `plies` from here.
    #[inline]
    fn win_in(&self, plies: i32) -> i32 {
        WIN - self.board.ply() as i32 - plies
    }

    /// Makes `point`, and the line just found after it, the principal variation from here.
    fn update_pv(&mut self, point: Point) {
        let (above, below) = self.pv.split_at_mut(self.board.ply() + 1);
        let line = &mut above[self.board.ply()];
        line.clear();
        line.push(point);
        line.extend(&below[0]);
    }
}
