//! The wall time and peak memory of a command.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use wait4::Wait4;

use crate::binary::Binary;

const MAX_RUNS: usize = 9;
/// A command is repeated only while its runs add up to less than this.
const SECONDS_PER_COMMAND: f64 = 6.0;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// Prints and returns the median cost of `command`, with its output thrown away.
pub fn row(label: &str, mut command: Command) -> anyhow::Result<Cost> {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut costs: Vec<Cost> = Vec::new();
    while costs.len() < MAX_RUNS
        && costs.iter().map(|cost| cost.seconds).sum::<f64>() < SECONDS_PER_COMMAND
    {
        let started = Instant::now();
        let usage = command.spawn().with_context(|| format!("cannot run {command:?}"))?.wait4()?;
        ensure!(usage.status.success(), "{command:?} ended with {}", usage.status);
        costs.push(Cost {
            seconds: started.elapsed().as_secs_f64(),
            megabytes: usage.rusage.maxrss as f64 / 1e6,
        });
    }
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let median = costs[costs.len() / 2];
    println!("{label:<64} {:>9.3} s {:>8.1} MB", median.seconds, median.megabytes);
    Ok(median)
}

/// [`row`] for our own binary, labelled with its arguments.
pub fn ours(binary: &Binary, args: &str) -> anyhow::Result<Cost> {
    row(args, binary.command(args))
}
