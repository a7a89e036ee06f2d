//! The speed of the tour searches.

use std::path::Path;
use std::process::Command;

use super::measure::{ours, row};
use crate::binary::Binary;

pub fn run(binary: &Binary, plain_backtracking: Option<&Path>) -> anyhow::Result<()> {
    let backtracking = ours(binary, "tour --method backtracking")?;
    if let Some(peer) = plain_backtracking {
        let plain = row("plain backtracking", Command::new(peer))?;
        println!("  ours is {:.2} times as fast (target: 1)", plain.seconds / backtracking.seconds);
    }
    ours(binary, "tour --size 1000 --method warnsdorff")?;
    ours(binary, "tour --size 1000 --method multi-start")?;
    ours(binary, "tour --size 1000")?;
    ours(binary, "tour all --size 50 --threads 2")?;
    let one = ours(binary, "tour all --size 100 --threads 1")?;
    let two = ours(binary, "tour all --size 100 --threads 2")?;
    println!(
        "  two threads are {:.2} times as fast as one (target: 1.7)",
        one.seconds / two.seconds
    );
    Ok(())
}
