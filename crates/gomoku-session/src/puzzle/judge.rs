//! What the engine says about a puzzle. It is bounded by nodes, so it is the same on every machine.

use board_core::Square;
use gomoku_engine::{Engine, Forcing, Report, Stop, Verdict, solve_move};
use gomoku_rules::{Ending, Position};

use super::{Difficulty, PuzzleKind};
use crate::what_if::{king_distance, played, proof, with_turn, within};
use crate::{Fault, ForcedWin, Merit};

const SEARCH_NODES: u64 = 200_000;
const SOLVER_NODES: u64 = 500_000;
/// For a win that is known or likely to be there.
const LONG_SOLVER_NODES: u64 = 8_000_000;
/// For each of the many moves that must lose, if a defence is to be the only one.
const BRIEF_SOLVER_NODES: u64 = 20_000;
/// A move that the solver cannot settle is not called wrong if the defender has less chance than this.
const UNCLEAR_CHANCE: f64 = 0.03;

/// The rating of making five. It rises with each doubling of the moves to see ahead, and of the
/// nodes that the search needs beyond a glance. These figures only spread the puzzles over a scale.
const LEAST_RATING: f64 = 400.0;
const RATING_PER_MOVE_DOUBLING: f64 = 260.0;
const RATING_PER_NODE_DOUBLING: f64 = 60.0;
const GLANCE_NODES: u64 = 100;

/// What a move in a puzzle is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It ends the puzzle.
    Solved,
    /// It wins by force, and this defence lasts longest.
    Right(Square),
    /// No win follows it: this is the engine's reply, if the game goes on.
    NoWin(Option<Square>),
    /// It loses by force.
    Loses(Fault),
    /// It looks winning, but no proof was found.
    Unclear,
}

/// Judges `point`, which is legal. Any move that does what `kind` asks is right.
pub fn judge(position: &Position, kind: PuzzleKind, point: Square, stop: &Stop) -> Judgement {
    let Some(game) = played(position, point) else { return Judgement::NoWin(None) };
    let (after, is_defence) = (game.position(), kind == PuzzleKind::Defence);
    let Some(reply) = search(after, 1, stop, |_| false) else {
        let has_won = game.ending().and_then(Ending::winner) == Some(position.to_move());
        return if has_won || is_defence { Judgement::Solved } else { Judgement::NoWin(None) };
    };
    let limits = within(SOLVER_NODES, stop);
    if is_defence || reply.score.is_won() {
        let line = proof(after, Forcing::Threats, &limits).map(|proof| proof.line().to_vec());
        let is_by_threats = line.is_some();
        let line = line.or_else(|| reply.score.is_won().then(|| line_to_five(after, stop)));
        return line.map_or(Judgement::Solved, |line| {
            Judgement::Loses(Fault::of_loss(position, after, &line, is_by_threats))
        });
    } else if reply.score.is_lost() {
        return Judgement::Right(reply.best);
    }
    let nodes = if reply.score.chance() < UNCLEAR_CHANCE { 4 * SOLVER_NODES } else { SOLVER_NODES };
    match solve_move(position, point, &within(nodes, stop)) {
        Verdict::Win(proof) => Judgement::Right(proof.line().get(1).copied().unwrap_or(reply.best)),
        Verdict::GaveUp if reply.score.chance() < UNCLEAR_CHANCE => Judgement::Unclear,
        Verdict::GaveUp | Verdict::NoWin => Judgement::NoWin(Some(reply.best)),
    }
}

/// The solution from `position` on, and what speaks for its first move.
pub fn solution(
    position: &Position,
    kind: PuzzleKind,
    stop: &Stop,
) -> Option<(Vec<Square>, Merit)> {
    if kind == PuzzleKind::Defence {
        let point = defence(position, stop)?;
        return Some((vec![point], Merit::of_move(position, point)));
    }
    let proof = proof(position, Forcing::Threats, &within(LONG_SOLVER_NODES, stop));
    let line =
        proof.as_ref().map_or_else(|| line_to_five(position, stop), |proof| proof.line().to_vec());
    line.first()?;
    let win = ForcedWin::along(position, &line, proof.is_some());
    Some((win.line.clone(), Merit::StartsWin(win)))
}

/// The puzzle that `position` is: a forced win, or else a forced win of the opponent's to stop.
pub fn assess(position: &Position, stop: &Stop) -> Option<Difficulty> {
    let win = |kind, forcing, nodes| {
        let plies = proof(position, forcing, &within(nodes, stop))?.line().len();
        let seen = search(position, 1, stop, |report| report.score.is_won())?;
        let plies =
            seen.score.win_in().map_or(plies, |seen| plies.min(seen.unsigned_abs() as usize));
        Some(Difficulty { kind, rating: rating(plies, seen.nodes) })
    };
    let stopped_win = || {
        let passed = with_turn(position, position.to_move().opponent());
        let threat = proof(&passed, Forcing::Threats, &within(SOLVER_NODES, stop))?;
        defence(position, stop)?;
        let is_plain = |report: &Report| report.lines.last().is_some_and(|it| it.score.is_lost());
        let nodes = search(position, 2, stop, is_plain)?.nodes;
        Some(Difficulty { kind: PuzzleKind::Defence, rating: rating(threat.line().len(), nodes) })
    };
    (win(PuzzleKind::Vcf, Forcing::Fours, SOLVER_NODES))
        .or_else(|| win(PuzzleKind::Vct, Forcing::Threats, SOLVER_NODES))
        .or_else(stopped_win)
        .or_else(|| win(PuzzleKind::Vct, Forcing::Threats, LONG_SOLVER_NODES))
}

/// Whether every legal move but `point` is proven to lose.
pub fn is_only_defence(position: &Position, point: Square) -> bool {
    let limits = within(BRIEF_SOLVER_NODES, &Stop::default());
    let mut others = Vec::from_iter(position.legal_points().filter(|&other| other != point));
    // A second defence is most likely near the first, and ends the work.
    others.sort_by_key(|&other| king_distance(other, point));
    others.into_iter().all(|other| {
        played(position, other)
            .is_some_and(|game| proof(game.position(), Forcing::Threats, &limits).is_some())
    })
}

fn defence(position: &Position, stop: &Stop) -> Option<Square> {
    let best = search(position, 1, stop, |_| false)?.best;
    (judge(position, PuzzleKind::Defence, best, stop) == Judgement::Solved).then_some(best)
}

/// The line of a win that the search proves and the solver does not, or else nothing.
fn line_to_five(position: &Position, stop: &Stop) -> Vec<Square> {
    let report = Engine::new().analyze(position, &within(SOLVER_NODES, stop), &mut |_| {});
    let won = report.filter(|report| report.score.is_won());
    won.map(|mut report| report.lines.swap_remove(0).moves).unwrap_or_default()
}

/// A search for so many `lines`, which ends at the first depth that `is_enough`.
fn search(
    position: &Position,
    lines: usize,
    stop: &Stop,
    is_enough: impl Fn(&Report) -> bool,
) -> Option<Report> {
    let callers = stop.clone();
    let mut limits = within(SEARCH_NODES, &Stop::polling(move || callers.is_requested()));
    limits.lines = lines;
    Engine::new().search(position, &limits, &mut |report| {
        if is_enough(report) {
            limits.stop.request();
        }
    })
}

fn rating(plies: usize, nodes: u64) -> i32 {
    let rating = LEAST_RATING
        + RATING_PER_MOVE_DOUBLING * (plies.div_ceil(2) as f64).log2()
        + RATING_PER_NODE_DOUBLING * (nodes.max(GLANCE_NODES) as f64 / GLANCE_NODES as f64).log2();
    (rating / 10.0).round() as i32 * 10
}
