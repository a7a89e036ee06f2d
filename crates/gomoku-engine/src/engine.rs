//! The engine, and what it keeps from move to move.

use std::fmt;

use board_core::{Size, Square};
use gomoku_rules::{Ending, Position, Rule};
use web_time::Instant;

use crate::board::{Board, Point};
use crate::network::Network;
use crate::orientation::BoardSymmetries;
use crate::patterns::Patterns;
use crate::search::{Budget, History, Parameters, Search, TranspositionTable};
use crate::{Limits, Report, glance};

/// Chooses moves. What it learns in one search helps the next.
pub struct Engine {
    memory: usize,
    table: TranspositionTable,
    /// One for each thread.
    histories: Vec<History>,
    /// What the table's entries hold for, besides the stones.
    setting: Option<(Rule, Size, Vec<Square>)>,
    pub(crate) network: &'static Network,
    pub(crate) parameters: Parameters,
}

impl Engine {
    /// The most that the transposition table of [`Engine::new`] takes, in bytes.
    pub const DEFAULT_MEMORY: usize = 128 << 20;

    /// An engine ready for any position.
    pub fn new() -> Self {
        Self::with_memory(Self::DEFAULT_MEMORY)
    }

    /// An engine whose transposition table takes at most `bytes`; short searches take less. All
    /// else needs under 16 MB, and 2 MB a thread.
    pub fn with_memory(bytes: usize) -> Self {
        Self {
            memory: bytes,
            table: TranspositionTable::default(),
            histories: Vec::new(),
            setting: None,
            network: Network::built_in(),
            parameters: Parameters::default(),
        }
    }

    /// Builds the tables of `rule` now, which takes a few milliseconds off the first search.
    pub fn prepare(&mut self, rule: Rule) {
        Patterns::of(rule);
    }

    /// Forgets all earlier searches.
    pub fn forget(&mut self) {
        self.table = TranspositionTable::default();
        self.histories.clear();
    }

    /// The best move for the side to move, unless the game is over. `progress` gets a report for
    /// each depth, and the last one too.
    pub fn search(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        self.search_distinct(position, limits, &BoardSymmetries::default(), progress)
    }

    /// Like [`Engine::search`], but with one move of each set that `symmetries` make equivalent.
    pub(crate) fn search_distinct(
        &mut self,
        position: &Position,
        limits: &Limits,
        symmetries: &BoardSymmetries,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let budget = Budget::new(limits, Instant::now());
        if matches!(position.ending(), Some(Ending::Five { .. })) {
            return None;
        }
        let mut board = Board::new(position, &limits.blocked, self.network);
        let mut candidates = board.candidates();
        if !limits.root_moves.is_empty() {
            candidates = board.empty_points();
            candidates.retain(|point| {
                limits.root_moves.contains(&(*point).into()) && board.is_legal(*point)
            });
        } else if candidates.len() as u64 == position.size().area() && limits.lines <= 1 {
            candidates.retain(|point| *point == Point::from(position.size().centre()));
        }
        candidates = symmetries.select_distinct(&candidates).collect();
        if let Some(oversight) = glance::oversight(limits.level, &board, limits.seed) {
            let choice = glance::choose(&board, &candidates, oversight, limits.seed);
            candidates.retain(|point| Some(*point) == choice);
        }
        if candidates.is_empty() {
            return None;
        }
        let setting = Some((position.rule(), position.size(), limits.blocked.clone()));
        if setting != self.setting {
            self.forget();
            self.setting = setting;
        }
        let most_bytes = limits.memory.map_or(self.memory, |bytes| bytes.min(self.memory));
        self.table.begin(budget.table_bytes(), most_bytes);
        let search =
            Search { table: &self.table, budget: &budget, parameters: &self.parameters, limits };
        let report = search.run(board, &candidates, &mut self.histories, progress);
        progress(&report);
        Some(report)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("memory", &self.memory).finish_non_exhaustive()
    }
}
