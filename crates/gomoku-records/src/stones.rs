//! A record from stones on a board, and what is known of their order.

use board_core::Square;
use gomoku_rules::Stone;

use crate::record::Turn;
use crate::replay::mover_by_count;
use crate::{ReadError, Record};

/// The `stones` that are not among `moves` are set up. A move has the colour of its stone if it is
/// listed, and else the colour that is due. `to_move` is who moves in the end.
pub fn record(
    empty: Record,
    mut stones: Vec<(Square, Stone)>,
    moves: &[Option<Square>],
    to_move: Option<Stone>,
) -> Result<Record, ReadError> {
    let listed = empty.board.clone().with_stones(stones.iter().copied(), Stone::Black)?;
    stones.retain(|&(point, _)| !moves.contains(&Some(point)));
    let colour = |point: Option<Square>| listed.stone_at(point?);
    let first = moves.first().map_or(to_move, |&point| colour(point));
    let mut mover = first.unwrap_or_else(|| mover_by_count(&stones));
    let mut record = set_up(empty, &stones, mover);
    let mut last = Record::TOP;
    for &point in moves {
        let stone = colour(point).unwrap_or(mover);
        if stone != mover {
            last = record.add(last, Some(Turn { stone: mover, point: None }));
        }
        last = record.add(last, Some(Turn { stone, point }));
        mover = stone.opponent();
    }
    if to_move.is_some_and(|stone| stone != mover) {
        record.add(last, Some(Turn { stone: mover, point: None }));
    }
    Ok(record)
}

/// `stones`, and then `moves` by turns from `first`.
pub fn in_turn(
    empty: Record,
    stones: &[(Square, Stone)],
    first: Stone,
    moves: &[Option<Square>],
) -> Result<Record, ReadError> {
    empty.board.clone().with_stones(stones.iter().copied(), first)?;
    let (mut record, mut last) = (set_up(empty, stones, first), Record::TOP);
    record.nodes.reserve(moves.len());
    for (&point, stone) in moves.iter().zip([first, first.opponent()].into_iter().cycle()) {
        last = record.add(last, Some(Turn { stone, point }));
    }
    Ok(record)
}

/// `moves` by turns from Black, on an empty board.
pub fn from_moves(empty: Record, moves: &[Option<Square>]) -> Result<Record, ReadError> {
    in_turn(empty, &[], Stone::Black, moves)
}

fn set_up(mut record: Record, stones: &[(Square, Stone)], mover: Stone) -> Record {
    let top = record.node_mut(Record::TOP);
    top.setup = stones.iter().map(|&(point, stone)| (point, Some(stone))).collect();
    top.to_move = (!stones.is_empty() || mover == Stone::White).then_some(mover);
    record
}
