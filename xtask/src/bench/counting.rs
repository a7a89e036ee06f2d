//! The speed of exact counts.

use super::measure::ours;
use crate::binary::Binary;

pub fn run(binary: &Binary) -> anyhow::Result<()> {
    for puzzle in ["6 --closed", "6", "3x1000 --closed", "5x100 --closed", "7x8 --closed", "7"] {
        ours(binary, &format!("tour count --size {puzzle}"))?;
    }
    Ok(())
}
