//! The path through a piece, and the two ways to make one from the paths through its parts.

use board_core::{Offset, Square, Symmetry};

use super::piece::Piece;
use crate::Leaper;
use crate::rope::Rope;

/// One move of a path, with its place among the moves.
#[derive(Clone, Copy)]
pub(super) struct Move {
    place: u64,
    pub from: Square,
    pub to: Square,
}

pub(super) struct Plan {
    pub digits: Rope,
    /// The moves near the corners. A corner has only two moves, so one always runs beside each
    /// side, where a detour through a neighbour can replace it.
    corner_moves: Vec<Move>,
}

/// A plan, and where its part lies in a larger piece.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a>(pub &'a Plan, pub Offset);

impl Placed<'_> {
    pub fn corner_moves(self) -> impl Iterator<Item = Move> {
        let Self(plan, origin) = self;
        plan.corner_moves.iter().map(move |step| Move {
            from: step.from.shifted(origin),
            to: step.to.shifted(origin),
            ..*step
        })
    }

    /// The corner moves, once the path's first move has been put at `place`.
    fn corner_moves_from(self, place: u64) -> impl Iterator<Item = Move> {
        self.corner_moves().map(move |step| Move { place: place + step.place, ..step })
    }
}

/// Makes plans, whose digits are those of the board after a symmetry that is its own inverse.
#[derive(Clone, Copy)]
pub(super) struct Joiner {
    pub piece: Piece,
    pub view: Symmetry,
}

impl Joiner {
    fn digit(self, from: Square, to: Square) -> u8 {
        Leaper::KNIGHT
            .digit(self.view.square(self.piece.size, from), self.view.square(self.piece.size, to))
    }

    fn link(self, from: Square, to: Square) -> Rope {
        Rope::flat(vec![self.digit(from, to)])
    }

    fn plan(self, digits: Rope, moves: impl Iterator<Item = Move>) -> Plan {
        let corner_moves = moves.filter(|step| {
            self.piece.is_near_corner(step.from) || self.piece.is_near_corner(step.to)
        });
        Plan { digits, corner_moves: corner_moves.collect() }
    }

    pub fn along(self, path: &[Square]) -> Plan {
        let moves = || {
            path.windows(2).zip(0..).map(|(pair, place)| Move { place, from: pair[0], to: pair[1] })
        };
        self.plan(Rope::flat(moves().map(|step| self.digit(step.from, step.to)).collect()), moves())
    }

    /// `first`, the move from its end to the start of `second`, and then `second`.
    pub fn chain(self, first: Placed, (from, to): (Square, Square), second: Placed) -> Plan {
        let digits =
            Rope::join(&[first.0.digits.clone(), self.link(from, to), second.0.digits.clone()]);
        self.plan(
            digits,
            first.corner_moves().chain(second.corner_moves_from(first.0.digits.len() + 1)),
        )
    }

    /// `host`, with one move replaced by a detour through `guest`, from `entry` to `exit`.
    pub fn detour(
        self,
        host: Placed,
        replaced: Move,
        guest: Placed,
        (entry, exit): (Square, Square),
    ) -> Plan {
        let (outer, inner) = (&host.0.digits, &guest.0.digits);
        let digits = Rope::join(&[
            outer.slice(0..replaced.place),
            self.link(replaced.from, entry),
            inner.clone(),
            self.link(exit, replaced.to),
            outer.slice(replaced.place + 1..outer.len()),
        ]);
        let delay = |place| if place > replaced.place { inner.len() + 1 } else { 0 };
        let kept = host.corner_moves().filter(|step| step.place != replaced.place);
        let kept = kept.map(|step| Move { place: step.place + delay(step.place), ..step });
        self.plan(digits, kept.chain(guest.corner_moves_from(replaced.place + 1)))
    }
}
