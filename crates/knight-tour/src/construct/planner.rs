//! Plans a piece from its halves, and remembers every piece that it has met.

use std::collections::HashMap;

use board_core::{Offset, Square, Symmetry};

use super::piece::{BLOCK_AREA, Extent, Part, Piece};
use super::plan::{Joiner, Placed, Plan};
use crate::exact;

/// Past this many remembered pieces, the next puzzle starts afresh.
const MAX_REMEMBERED: usize = 1 << 12;
/// How many columns are tried for the move between the lanes of a board with four rows.
const BRIDGE_COLUMNS: u32 = 16;

/// A piece that must be planned before the one at hand can be.
struct Needs(Piece);

/// A plan if there is one.
type Attempt = Result<Option<Plan>, Needs>;

pub(super) struct Planner {
    pub view: Symmetry,
    seed: u64,
    plans: HashMap<Piece, Option<Plan>>,
}

impl Planner {
    pub fn new(view: Symmetry, seed: u64) -> Self {
        Self { view, seed, plans: HashMap::new() }
    }

    /// The plan for `goal`, which does not depend on what is remembered.
    pub fn plan(&mut self, goal: Piece) -> Option<&Plan> {
        if self.plans.len() > MAX_REMEMBERED {
            self.plans.clear();
        }
        let mut wanted = vec![goal];
        while let Some(&piece) = wanted.last() {
            match self.attempt(Joiner { piece, view: self.view }) {
                Ok(plan) => {
                    self.plans.insert(piece, plan);
                    wanted.pop();
                }
                Err(Needs(part)) => wanted.push(part),
            }
        }
        self.plans[&goal].as_ref()
    }

    fn recall(&self, piece: Piece) -> Result<Option<&Plan>, Needs> {
        self.plans.get(&piece).map(Option::as_ref).ok_or(Needs(piece))
    }

    /// The plans for both pieces, if both have one.
    fn recall_both(&self, pieces: [Piece; 2]) -> Result<Option<(&Plan, &Plan)>, Needs> {
        if !pieces.iter().all(Piece::is_plausible) {
            return Ok(None);
        }
        let Some(first) = self.recall(pieces[0])? else { return Ok(None) };
        Ok(self.recall(pieces[1])?.map(|second| (first, second)))
    }

    fn attempt(&self, joiner: Joiner) -> Attempt {
        let piece = joiner.piece;
        if piece.extent == Extent::Whole && piece.size.rows() == 4 {
            return self.bridge_lanes(joiner);
        }
        if piece.size.area() <= BLOCK_AREA {
            let path =
                exact::decide(&piece.puzzle(), |square| piece.extent.includes(square), self.seed);
            return Ok(path.map(|path| joiner.along(&path)));
        }
        first_plan(piece.cuts(), |[first, second]| {
            if second.contains(piece.end) {
                self.cross(joiner, first, second)
            } else {
                self.visit(joiner, first, second)
            }
        })
    }

    /// The ends are in different parts: all of the first, then all of the second.
    fn cross(&self, joiner: Joiner, first: Part, second: Part) -> Attempt {
        first_plan(first.crossings(second), |(from, to)| {
            let plans = self.recall_both([
                first.piece(joiner.piece.start, from),
                second.piece(to, joiner.piece.end),
            ])?;
            Ok(plans.map(|(a, b)| {
                joiner.chain(Placed(a, first.origin), (from, to), Placed(b, second.origin))
            }))
        })
    }

    /// Both ends are in `host`: its path makes a detour through all of `guest`.
    fn visit(&self, joiner: Joiner, host: Part, guest: Part) -> Attempt {
        let main = host.piece(joiner.piece.start, joiner.piece.end);
        if !main.is_plausible() {
            return Ok(None);
        }
        let Some(outer) = self.recall(main)?.map(|plan| Placed(plan, host.origin)) else {
            return Ok(None);
        };
        first_plan(outer.corner_moves(), |step| {
            let doors = guest
                .landings(step.from)
                .flat_map(|entry| guest.landings(step.to).map(move |exit| (entry, exit)));
            first_plan(doors, |(entry, exit)| {
                let plans = self.recall_both([main, guest.piece(entry, exit)])?;
                Ok(plans.map(|(_, inner)| {
                    joiner.detour(outer, step, Placed(inner, guest.origin), (entry, exit))
                }))
            })
        })
    }

    /// Four rows: all of the start's lane, one move between the inner rows, all of the other lane.
    fn bridge_lanes(&self, joiner: Joiner) -> Attempt {
        let Piece { size, start, end, .. } = joiner.piece;
        let lane = |start, end| Piece { size, extent: Extent::lane_of(start), start, end };
        let inner = (0..BRIDGE_COLUMNS.min(size.cols()))
            .flat_map(|col| [Square::new(1, col), Square::new(2, col)]);
        let bridges =
            inner.filter(|&from| Extent::lane_of(start).includes(from)).flat_map(|from| {
                [2, -2].into_iter().filter_map(move |right| {
                    Some((from, size.step(from, Offset::new(3 - 2 * from.row as i32, right))?))
                })
            });
        let in_place = |plan| Placed(plan, Offset::new(0, 0));
        first_plan(bridges, |(from, to)| {
            let plans = self.recall_both([lane(start, from), lane(to, end)])?;
            Ok(plans.map(|(a, b)| joiner.chain(in_place(a), (from, to), in_place(b))))
        })
    }
}

fn first_plan<T>(
    mut options: impl Iterator<Item = T>,
    mut attempt: impl FnMut(T) -> Attempt,
) -> Attempt {
    options.find_map(|option| attempt(option).transpose()).transpose()
}
