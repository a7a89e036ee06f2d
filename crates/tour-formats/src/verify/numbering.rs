//! The step numbers that a list prints beside its squares.

use super::stop::Stop;
use crate::{Flaw, Place};

/// The fraction of `numbers` that are one more than their predecessor, as `(count, total)`.
pub fn count_increments(numbers: &[i64]) -> (usize, usize) {
    let increments = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1]));
    (increments.count(), numbers.len().saturating_sub(1))
}

/// Fails unless `found`, written at `position`, is the successor of the step number `previous`.
pub fn check_successor(previous: i64, found: i64, position: Place) -> Result<(), Stop> {
    let to_step = |number: i64| number.clamp(0, u32::MAX.into()) as u32;
    let flaw = match found.saturating_sub(previous) {
        1 => return Ok(()),
        0 => Flaw::DuplicateNumber { step: to_step(found) },
        _ => Flaw::NumberingGap { step: to_step(previous.saturating_add(1)), found },
    };
    Err(flaw.stop(None, Some(position)))
}
