//! A set of cells, as bits in reading order.

use std::ops::{BitAnd, BitOr, Not};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn is_single(self) -> bool {
        let mut used = self.0.iter().filter(|&&word| word != 0);
        used.next().is_some_and(|word| word & (word - 1) == 0) && used.next().is_none()
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(place, word)| {
            let rests =
                std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * place + rest.trailing_zeros() as usize)
        })
    }

    /// Each cell so many places on, and round from the last to the first.
    #[inline]
    pub fn rotated(self, places: usize) -> Self {
        let (words, bits) = (places / 64, places % 64);
        Self(std::array::from_fn(|place| {
            let word = |back: usize| u128::from(self.0[(place + 2 * WORDS - words - back) % WORDS]);
            ((word(0) << 64 | word(1)) << bits >> 64) as u64
        }))
    }
}

impl<const WORDS: usize> BitAnd for Set<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] & other.0[place]))
    }
}

impl<const WORDS: usize> BitOr for Set<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] | other.0[place]))
    }
}

impl<const WORDS: usize> Not for Set<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
