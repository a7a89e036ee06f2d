//! Adds up the counts of equal states, for one shard at a time.

use super::CountError;
use super::budget::{Budget, Buffer};
use super::state::{State, bucket};

/// A count is written in digits of this many bits, lowest first.
pub(super) const DIGIT_BITS: u32 = 31;
/// Set in every digit of a count but its last.
pub(super) const MORE: u32 = 1 << DIGIT_BITS;

/// The most ways to choose one square's moves: two of eight exits and an end.
const MAX_CHOICES: usize = 36;
/// Few collisions are worth more than a small index.
const PLACES_PER_STATE: usize = 4;
const VACANT: u32 = u32::MAX;

pub(super) struct Tally<'a> {
    /// A hash table of positions in `states`.
    index: Buffer<'a, u32>,
    states: Buffer<'a, State>,
    /// `digits` sums for each state. They are wide enough to leave all carries until the end.
    sums: Buffer<'a, u64>,
    digits: usize,
    room: usize,
}

impl<'a> Tally<'a> {
    /// A tally for counts of at most `digits` digits.
    pub fn new(digits: usize, budget: &'a Budget) -> Result<Self, CountError> {
        let (index, states, sums) = (budget.buffer(0)?, budget.buffer(0)?, budget.buffer(0)?);
        Ok(Self { index, states, sums, digits, room: 0 })
    }

    /// Empties the tally, and prepares it for about `states` states.
    pub fn restart(&mut self, states: usize) -> Result<(), CountError> {
        self.states.clear();
        self.sums.clear();
        self.resize(states + MAX_CHOICES)
    }

    /// Makes room for the successors of one state.
    #[inline]
    pub fn reserve(&mut self) -> Result<(), CountError> {
        if self.states.len() + MAX_CHOICES > self.room {
            self.resize(self.room * 2)
        } else {
            Ok(())
        }
    }

    fn resize(&mut self, room: usize) -> Result<(), CountError> {
        if room >= VACANT as usize {
            return Err(CountError::OutOfMemory);
        }
        self.room = room;
        // Once the states fit in memory, only this product can overflow 32 bits.
        self.states.grow_to(room)?;
        self.sums.grow_to(room.saturating_mul(self.digits))?;
        self.index.clear();
        self.index.grow_to(room * PLACES_PER_STATE)?;
        self.index.resize(room * PLACES_PER_STATE, VACANT);
        for position in 0..self.states.len() {
            let place = self.place(self.states[position]);
            self.index[place] = position as u32;
        }
        Ok(())
    }

    /// Where `state` is in the index, or would go.
    #[inline]
    fn place(&self, state: State) -> usize {
        let mut place = bucket(state.0, self.index.len());
        while self.states.get(self.index[place] as usize).is_some_and(|&other| other != state) {
            place = if place == 0 { self.index.len() } else { place } - 1;
        }
        place
    }

    #[inline]
    pub fn add(&mut self, state: State, count: &[u32]) {
        let place = self.place(state);
        if self.index[place] == VACANT {
            self.index[place] = self.states.len() as u32;
            self.states.push(state);
            self.sums.extend(std::iter::repeat_n(0, self.digits));
        }
        let sums = &mut self.sums[self.index[place] as usize * self.digits..];
        for (sum, digit) in sums.iter_mut().zip(count) {
            *sum += u64::from(digit & !MORE);
        }
    }

    /// Each state, with its sums for [`write_count`].
    pub fn entries(&self) -> impl Iterator<Item = (State, &[u64])> {
        self.states.iter().copied().zip(self.sums.chunks_exact(self.digits))
    }
}

/// The most digits that carrying adds to a count.
pub(super) const CARRY_DIGITS: usize = 2;

/// Appends the count that `sums` make, and gives its number of digits.
#[inline]
pub(super) fn write_count(sums: &[u64], out: &mut Vec<u32>) -> usize {
    let used = sums.iter().rposition(|&sum| sum != 0).unwrap_or(0) + 1;
    let (mut digits, mut carry) = (0, 0);
    loop {
        let value = carry + sums.get(digits).unwrap_or(&0);
        (digits, carry) = (digits + 1, value >> DIGIT_BITS);
        if digits >= used && carry == 0 {
            out.push(value as u32);
            return digits;
        }
        out.push(value as u32 | MORE);
    }
}
