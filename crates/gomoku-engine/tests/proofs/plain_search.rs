//! Forced wins by their definition: it tries every move, against every reply.

use board_core::Square;
use gomoku_engine::Forcing;
use gomoku_rules::Position;

use crate::checker::Checker;

pub fn has_win_by_fours(position: &Position) -> bool {
    wins_within(u32::MAX, position, Forcing::Fours)
}

/// Whether the mover, who has no five to make, needs at most so many `moves` before one.
pub fn wins_within(moves: u32, position: &Position, forcing: Forcing) -> bool {
    let succeeds = |next: Position| {
        let passed = next.clone().with_stones([], position.to_move()).unwrap();
        let allows_threes = forcing == Forcing::Threats && moves > 1;
        (has_five(&passed) || allows_threes && has_win_by_fours(&passed))
            && !has_five(&next)
            && next
                .legal_points()
                .map(|reply| after(&next, reply))
                .all(|replied| has_five(&replied) || wins_within(moves - 1, &replied, forcing))
    };
    moves > 0 && position.legal_points().map(|point| after(position, point)).any(succeeds)
}

fn after(position: &Position, point: Square) -> Position {
    let mover = position.to_move();
    position.clone().with_stones([(point, mover)], mover.opponent()).unwrap()
}

fn has_five(position: &Position) -> bool {
    let checker = Checker::new(position);
    position.empty_points().any(|point| checker.makes_five(point, position.to_move()))
}
