//! The state of the frontier, packed into one integer.

pub(super) const MAX_SLOTS: usize = 25;
const END_BITS: u32 = 2;
const MARK_BITS: u32 = 5;

/// What a square of the frontier holds: one of the constants, or the slot at its path's far end.
/// Slots are numbered from 1.
pub(super) type Mark = u8;
/// No move reaches the square yet.
pub(super) const UNTOUCHED: Mark = 0;
/// The square's path leads to an end of the tour.
pub(super) const TO_END: Mark = 30;
/// The square has all its moves.
pub(super) const FULL: Mark = 31;

/// A set of slots: the lowest bit of each one's mark.
pub(super) type Slots = u128;

const ALL_SLOTS: Slots = {
    let marks = (1 << (MARK_BITS * MAX_SLOTS as u32)) - 1;
    (marks / FULL as Slots) << END_BITS
};

const fn shift(slot: Mark) -> u32 {
    slot as u32 * MARK_BITS - (MARK_BITS - END_BITS)
}

pub(super) const fn only(slot: Mark) -> Slots {
    1 << shift(slot)
}

/// The 32-bit words that hold a state whose highest slot is `slot`.
pub(super) const fn words_up_to(slot: Mark) -> usize {
    shift(slot + 1).div_ceil(u32::BITS) as usize
}

/// A bit for each free end that has been placed, and then a mark for each slot.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct State(pub u128);

impl State {
    pub fn mark(self, slot: Mark) -> Mark {
        (self.0 >> shift(slot)) as Mark & FULL
    }

    pub fn with(self, slot: Mark, mark: Mark) -> Self {
        Self(self.0 ^ (u128::from(self.mark(slot) ^ mark) << shift(slot)))
    }

    /// Those of `ends` that are still to be placed.
    pub fn unplaced(self, ends: u8) -> u8 {
        ends & !(self.0 as u8)
    }

    /// The state with the first of `ends` placed, if one is left.
    pub fn placing(self, ends: u8) -> Option<Self> {
        let left = self.unplaced(ends);
        (left != 0).then(|| Self(self.0 | 1 << left.trailing_zeros()))
    }

    /// A cycle has no ends, so the first of their bits tells how often it has crossed a fold.
    pub fn crossing_if(self, crosses_fold: bool) -> Self {
        Self(self.0 ^ u128::from(crosses_fold))
    }

    pub fn has_odd_crossings(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn full(self) -> Slots {
        let pairs = self.0 & self.0 >> 1;
        pairs & pairs >> 2 & self.0 >> 4 & ALL_SLOTS
    }

    pub fn touched(self) -> Slots {
        let pairs = self.0 | self.0 >> 1;
        (pairs | pairs >> 2 | self.0 >> 4) & ALL_SLOTS
    }
}

/// One of `buckets`, spread evenly over the values of `bits`.
pub(super) fn bucket(bits: u128, buckets: usize) -> usize {
    /// 2^64 over the golden ratio.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (bits as u64).wrapping_mul(SPREAD).rotate_left(32) ^ (bits >> 64) as u64;
    ((u128::from(mixed.wrapping_mul(SPREAD)) * buckets as u128) >> 64) as usize
}
