//! The weak levels. Like a beginner, they play the move that looks best among the lines that they
//! noticed: their own more than the opponent's, straight more than diagonal, fours more than threes.

use crate::Level;
use crate::board::{Board, Lines, Point};
use crate::level::Style;
use crate::mix::mix;
use crate::patterns::{Class, Patterns, Shape, Threat};
use crate::side::Side;

/// The oversight of a hasty move by a level that can search.
const HASTY_OVERSIGHT: u64 = 1;

/// The oversight for [`choose`], if `level` makes this move at a glance.
pub fn oversight(level: Level, board: &Board, seed: u64) -> Option<u64> {
    match level.style() {
        Style::Glance { oversight } => Some(oversight),
        Style::Bounded { haste, .. } => {
            (mix(mix(seed) ^ board.zobrist_key()) % 100 < haste).then_some(HASTY_OVERSIGHT)
        }
        Style::Full => None,
    }
}

/// The best-looking of `candidates`. A straight open three is missed `oversight` times in 100.
pub fn choose(board: &Board, candidates: &[Point], oversight: u64, seed: u64) -> Option<Point> {
    let (mover, luck) = (board.mover(), mix(seed ^ board.zobrist_key()));
    let noticed = |point: Point, side: Side| {
        let shape = board.shape(point, side);
        let classes = [0, 1, 2, 3].map(|direction| {
            // One roll for the whole line, so that it is missed at both ends or at neither.
            let line = Lines::locate(point, direction).0 * 8 + direction * 2 + side as usize;
            let class = shape.class(direction);
            let chance = oversight * obscurity(class, direction, side == mover);
            if mix(luck ^ line as u64) % 10_000 < chance {
                class.min(Class::OpenOne)
            } else {
                class
            }
        });
        Patterns::of(board.rule()).codes.of(Shape::of(classes), side)
    };
    candidates.iter().copied().max_by_key(|&point| {
        let (own, theirs) = (noticed(point, mover), noticed(point, !mover));

        let urgency = [Threat::Five, Threat::OpenFour]
            .map(|least| [own, theirs].map(|code| code.is_at_least(least)));
        (urgency, board.policy(false).for_shapes(own, theirs), mix(!luck ^ point.index() as u64))
    })
}

/// How easily a line is missed, in percent of an opponent's straight open three.
fn obscurity(class: Class, direction: usize, is_own: bool) -> u64 {
    let plain = match (class, is_own) {
        (Class::Five, true) => 0,
        (Class::Five, false) => 30,
        (_, true) => 60,
        (_, false) => 100,
    };
    if direction < 2 { plain } else { plain * 3 / 2 }
}
