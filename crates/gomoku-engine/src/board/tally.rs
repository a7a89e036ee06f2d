//! How many points offer one side each kind of threat.

use crate::patterns::{Code, Threat};

/// A ten-bit counter for each threat from two threes up, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(u64);

impl Tally {
    const BITS: u32 = 10;

    /// Notes that a point's threat has changed.
    #[inline]
    pub fn replace(&mut self, old: Code, new: Code) {
        const UNITS: [u64; 16] = {
            let (mut units, mut threat) = ([0; 16], Threat::TwoThrees as u32);
            while threat <= Threat::Five as u32 {
                units[threat as usize] = 1 << (Tally::BITS * (threat - Threat::TwoThrees as u32));
                threat += 1;
            }
            units
        };
        self.0 = self.0 + UNITS[new.threat_number()] - UNITS[old.threat_number()];
    }

    #[inline]
    fn shift(threat: Threat) -> u32 {
        Self::BITS * (threat as u32 - Threat::TwoThrees as u32)
    }

    #[inline]
    pub fn count(self, threat: Threat) -> u32 {
        (self.0 >> Self::shift(threat)) as u32 % (1 << Self::BITS)
    }

    #[inline]
    pub fn has(self, threat: Threat) -> bool {
        self.count(threat) != 0
    }

    #[inline]
    pub fn has_at_least(self, threat: Threat) -> bool {
        self.0 >> Self::shift(threat) != 0
    }
}
