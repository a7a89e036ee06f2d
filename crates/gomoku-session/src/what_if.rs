//! Small questions about a position: what if this were played, or the other side had the turn?

use board_core::Square;
use gomoku_engine::{Forcing, Limits, Proof, Stop, Verdict, solve};
use gomoku_rules::{Choice, Game, Position, StagedGame, Step, Stone};

/// Enough for any search here, and little enough for a browser.
const MEMORY_BYTES: usize = 64 << 20;

/// The game of this one move, unless it is illegal.
pub fn played(position: &Position, point: Square) -> Option<Game> {
    let mut game = Game::new(position.clone());
    game.play(point).ok().map(|()| game)
}

pub fn with_turn(position: &Position, player: Stone) -> Position {
    position.clone().with_stones([], player).expect("no stone is added")
}

/// The step by which the actor changes colours, or keeps its own.
pub fn swap_step(staged: &StagedGame, swaps: bool) -> Step {
    let held = staged.actors_colour();
    Step::Choose(Choice::Take(if swaps { held.opponent() } else { held }))
}

/// How many moves a chess king needs from one point to the other.
pub fn king_distance(from: Square, to: Square) -> u32 {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
}

/// Limits without a clock, so that the answer is the same on every machine.
pub fn within(nodes: u64, stop: &Stop) -> Limits {
    let mut limits = Limits::default();
    (limits.nodes, limits.memory, limits.stop) = (Some(nodes), Some(MEMORY_BYTES), stop.clone());
    limits
}

/// A forced win for the side to move, if one is found.
pub fn proof(position: &Position, forcing: Forcing, limits: &Limits) -> Option<Proof> {
    match solve(position, forcing, limits) {
        Verdict::Win(proof) => Some(proof),
        Verdict::NoWin | Verdict::GaveUp => None,
    }
}
