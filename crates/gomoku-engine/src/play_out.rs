//! Proven lines, played out to the five. A search's own line stops where the win is plain.

use board_core::Square;
use gomoku_rules::{Ending, Game, Position, Stone};

use crate::orientation::{BoardSymmetries, Orientation};
use crate::{Engine, Forcing, Limits, Line, Report, Stop, Verdict, solve};

/// What playing out all the lines of one analysis may take.
const ANALYSIS_NODES: u64 = 1_000_000;
/// What each further move may take when that is used up, and what the solver may take for it.
const LEAST_NODES: u64 = 3_000;
const SOLVER_NODES: u64 = 100_000;
/// A line that is this far beyond its proven length has gone astray.
const MAX_DETOUR: i32 = 40;

impl Engine {
    /// Like [`Engine::search`], but the proven lines of the result go on to the five. That takes a
    /// moment beyond the limits. Turning or mirroring the position turns the answer with it. Of
    /// each set of symmetric moves it lists one, with the others as [`Line::equivalent`].
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let orientation = Orientation::canonical(position, &[], limits);
        let (position, limits) = &orientation.apply(position, limits);
        let symmetries = BoardSymmetries::new(position, &[&limits.blocked, &limits.root_moves]);
        let finish_report = |mut report: Report| {
            for line in &mut report.lines {
                line.set_equivalent(symmetries.get_images(line.moves[0]));
            }
            orientation.undo(&report)
        };
        let mut report = self.search_distinct(position, limits, &symmetries, &mut |report| {
            progress(&finish_report(report.clone()));
        })?;
        let mut nodes_left = ANALYSIS_NODES;
        for line in &mut report.lines {
            self.play_out(position, line, limits, &mut nodes_left);
        }
        Some(finish_report(report))
    }

    /// Extends `line` to the five, if it is proven. Where a short search does not find the proof
    /// again, the solver helps, and failing that the best move stands in.
    pub(crate) fn play_out(
        &mut self,
        position: &Position,
        line: &mut Line,
        limits: &Limits,
        nodes_left: &mut u64,
    ) {
        let Some(plies) = line.score.win_in() else { return };
        let winner = if plies > 0 { position.to_move() } else { position.to_move().opponent() };
        let mut game = Game::new(position.clone());
        let mut next = line.moves.clone();
        while next.iter().all(|&point| game.play(point).is_ok()) && game.ending().is_none() {
            let plies_left = plies.abs() - game.moves().len() as i32;
            next = self.continuation(game.position(), winner, plies_left, limits, nodes_left);
            if next.is_empty() || plies_left < -MAX_DETOUR || limits.stop.is_requested() {
                return;
            }
        }
        if game.ending().and_then(Ending::winner) == Some(winner) {
            line.moves = game.moves().to_vec();
        }
    }

    /// The next moves of a game that `winner` can win in `plies_left`.
    fn continuation(
        &mut self,
        position: &Position,
        winner: Stone,
        plies_left: i32,
        limits: &Limits,
        nodes_left: &mut u64,
    ) -> Vec<Square> {
        let is_winning = position.to_move() == winner;
        let plies_to_five = |report: &Report| {
            report.score.win_in().map(|n| if is_winning { n } else { -n }).filter(|&n| n > 0)
        };
        let within = |nodes| {
            // Its own stop, which also obeys the caller's: ending this search must not end the rest.
            let callers = limits.stop.clone();
            let stop = Stop::polling(move || callers.is_requested());
            let (nodes, blocked) = (Some(nodes), limits.blocked.clone());
            Limits { nodes, blocked, stop, memory: limits.memory, ..Limits::default() }
        };
        let follow_up = within(LEAST_NODES.max(*nodes_left / 4));
        let Some(report) = self.search(position, &follow_up, &mut |report| {
            if plies_to_five(report).is_some_and(|plies| plies <= plies_left) {
                follow_up.stop.request();
            }
        }) else {
            return Vec::new();
        };
        *nodes_left = nodes_left.saturating_sub(report.nodes);
        if is_winning
            && plies_to_five(&report).is_none()
            && let Verdict::Win(proof) = solve(position, Forcing::Threats, &within(SOLVER_NODES))
        {
            return proof.line().to_vec();
        }
        vec![report.best]
    }
}
