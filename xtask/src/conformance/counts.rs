//! The suite for `tour count`.

use anyhow::Context;

use super::{Suite, Trial};

pub const SUITES: &[Suite] = &[("tour/counts.json", counts)];

/// Wider boards take minutes, and are left to the benchmark.
const MAX_WIDTH: u64 = 6;

fn counts(trial: &mut Trial) -> anyhow::Result<()> {
    for case in trial.json()?.as_array().context("not a list")? {
        let (rows, cols) = case["rows"].as_u64().zip(case["cols"].as_u64()).context("no size")?;
        if rows.min(cols) <= MAX_WIDTH {
            let closed = if case["closed"] == true { " --closed" } else { "" };
            let puzzle = format!("--size {rows}x{cols}{closed}");
            let mut answer = trial.binary.json(&format!("tour count {puzzle}"), "")?;
            trial.compare(puzzle, answer["count"].take(), &case["count"]);
        }
    }
    Ok(())
}
