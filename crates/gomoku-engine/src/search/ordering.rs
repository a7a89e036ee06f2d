//! Move ordering: by the policy logit, the history heuristic, and the moves that refuted others.

use arrayvec::ArrayVec;

use super::Searcher;
use super::parameters::HISTORY_WEIGHT_UNIT;
use crate::board::{MAX_AREA, Point, Points};
use crate::network::policy::LOGIT_SPAN;
use crate::patterns::Threat;
use crate::vectorised::{Processor, Work};

/// The low bits of a packed move, which hold its point.
const POINT_BITS: u32 = Point::LIMIT.ilog2();

/// Moves with their ordering scores. They are picked one by one, since most nodes want only a few.
pub struct MovePicker {
    /// Each number packs a move's ordering score in its high bits and its point in the low
    /// [`POINT_BITS`], so that comparing the numbers compares the scores, and no two are equal.
    moves: ArrayVec<i32, { MAX_AREA + Self::LANES }>,
    /// The move that was taken last. Those above it are gone.
    taken: i32,
    processor: Processor,
}

impl MovePicker {
    /// The moves are padded to a multiple of this, so that whole vectors can be compared.
    const LANES: usize = 16;
    const NOTHING: i32 = i32::MIN;

    pub fn new(processor: Processor) -> Self {
        Self { moves: ArrayVec::new(), taken: i32::MAX, processor }
    }

    /// Takes the best move that is left, with its ordering score.
    #[inline]
    pub fn pop(&mut self) -> Option<(Point, i32)> {
        let best = self.processor.run(Highest { numbers: &self.moves, below: self.taken });
        self.taken = best;
        (best != Self::NOTHING).then(|| (Point::from_index(best as usize), best >> POINT_BITS))
    }
}

struct Highest<'a> {
    numbers: &'a [i32],
    below: i32,
}

impl Work for Highest<'_> {
    type Output = i32;

    #[inline(always)]
    fn run(self) -> i32 {
        let mut highest = [MovePicker::NOTHING; MovePicker::LANES];
        for chunk in self.numbers.as_chunks::<{ MovePicker::LANES }>().0 {
            // Without this the compiler gathers across chunks, which is slower.
            let chunk = std::hint::black_box(chunk);
            for lane in 0..MovePicker::LANES {
                let number =
                    if chunk[lane] < self.below { chunk[lane] } else { MovePicker::NOTHING };
                highest[lane] = highest[lane].max(number);
            }
        }
        highest.into_iter().fold(MovePicker::NOTHING, i32::max)
    }
}

impl Searcher<'_> {
    /// Fills `picker` with the `defences`, or if there is no threat, with the points near stones.
    /// `refuted` is the move that was tried already, if any.
    pub(super) fn score_moves(
        &mut self,
        picker: &mut MovePicker,
        defences: Option<&Points>,
        policy_gap: i32,
        refuted: Point,
    ) {
        let shortlist_gap = policy_gap + self.parameters.shortlist_margin;
        picker.processor.run(Scoring { searcher: self, picker, defences, shortlist_gap, refuted });
    }
}

struct Scoring<'b, 'a> {
    searcher: &'b mut Searcher<'a>,
    picker: &'b mut MovePicker,
    defences: Option<&'b Points>,
    /// The network is asked only about the moves that are so near the best without it.
    shortlist_gap: i32,
    refuted: Point,
}

impl Work for Scoring<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        let Searcher { board, parameters, history, .. } = self.searcher;
        let context = board.policy_context(self.defences.is_some());
        let (mover, last_moves) = (board.mover(), board.last_moves());
        let policy = board.policy(self.defences.is_some());
        // The opponent's good points are often one's own too.
        let their_refutation = (self.refuted != Point::NONE)
            .then(|| history.counter_moves[self.refuted.index()][!mover]);
        let favourites = [
            (history.counter_moves[last_moves[0].index()][mover], parameters.counter_move_bonus),
            (history.killers[board.ply()], parameters.killer_bonus),
            (history.killers[board.ply() + 1], parameters.their_killer_bonus),
            (their_refutation.unwrap_or(Point::NONE), parameters.their_refutation_bonus),
        ];
        let (history_scores, moves) = (&*history.scores, &mut self.picker.moves);
        let history_weight = parameters.history_weight;
        match self.defences {
            Some(points) => moves.extend(points.iter().map(|point| point.index() as i32)),
            None => board.for_each_near_point(|point| moves.push(point.index() as i32)),
        }
        let mut highest = i32::MIN;
        for packed in moves.iter_mut() {
            let point = Point::from_index(*packed as usize);
            let ordering_score = board.policy_logit(point, policy, last_moves)
                + ((i32::from(history_scores[point.index()][mover]) * history_weight)
                    >> HISTORY_WEIGHT_UNIT.ilog2());
            highest = highest.max(ordering_score);
            *packed |= ordering_score << POINT_BITS;
        }
        // The shortlist is a set of bits, since a branch for each move would often be mispredicted.
        for chunk in moves.chunks_mut(u32::BITS as usize) {
            let mut shortlist = 0u32;
            for (place, packed) in chunk.iter_mut().enumerate() {
                let is_long_shot = highest - (*packed >> POINT_BITS) > self.shortlist_gap;
                shortlist |= u32::from(!is_long_shot) << place;
                *packed -= i32::from(is_long_shot) * (LOGIT_SPAN << POINT_BITS);
            }
            while shortlist != 0 {
                let packed = &mut chunk[shortlist.trailing_zeros() as usize];
                let point = Point::from_index(*packed as usize);
                let threat = board.threat(point, mover);
                let mut bonus = i32::from(threat >= Threat::OpenThree && threat != Threat::Four)
                    * parameters.threat_bonus;
                for (favourite, its_bonus) in favourites {
                    bonus += i32::from(point == favourite) * its_bonus;
                }
                *packed += (board.network_logit(point, &context) + bonus) << POINT_BITS;
                shortlist &= shortlist - 1;
            }
        }
        let padded = moves.len().next_multiple_of(MovePicker::LANES);
        moves.extend([MovePicker::NOTHING; MovePicker::LANES]);
        moves.truncate(padded);
    }
}
