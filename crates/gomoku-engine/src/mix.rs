//! Scrambling numbers, the same way on every machine.

/// A number that looks unrelated to that of any other `value`.
pub const fn mix(mut value: u64) -> u64 {
    // The fraction of the golden ratio, which is odd and has no pattern in its bits.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut round = 0;
    while round < 3 {
        value = value.wrapping_add(MULTIPLIER).wrapping_mul(MULTIPLIER);
        value ^= value >> 32;
        round += 1;
    }
    value
}
