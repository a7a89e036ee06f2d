//! A shuffle that is the same on every machine.

use fastrand::Rng;

/// The Fisher-Yates shuffle. [`Rng::shuffle`] draws a `usize`, and so differs on 32 bits.
pub(crate) fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u64(..=last as u64) as usize);
    }
}
