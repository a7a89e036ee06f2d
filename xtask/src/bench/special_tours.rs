//! Few turns and crossings, and the speed of symmetric tours, puzzles, giants and large maps.

use std::fs;

use super::measure::{ours, row};
use crate::binary::Binary;

pub fn run(binary: &Binary) -> anyhow::Result<()> {
    for options in [
        "--size 100 --symmetry half-turn",
        "--size 102 --symmetry quarter-turn",
        "--size 101x102 --symmetry mirror",
        "count --symmetry half-turn",
        "puzzle --difficulty hard",
        "--size 1000000000 --step 123456789012345678",
        "--size 1000000000 --step-of 123456789,987654321",
    ] {
        ours(binary, &format!("tour {options}"))?;
    }
    let map = tempfile::NamedTempFile::new()?;
    for side in [500, 1000] {
        let mut rows = vec![".".repeat(side); side];
        rows[side / 3].replace_range(side / 2..side / 2 + 2, "##");
        fs::write(&map, rows.join("\n"))?;
        for (kind, option) in [("open", ""), ("closed", "--closed")] {
            let mut command = binary.command(&format!("tour {option} --board"));
            command.arg(map.path());
            row(&format!("{side}x{side} with two holes, {kind}"), command)?;
        }
    }
    // These come last: a process that has held a large answer passes its peak memory on.
    for side in [8, 12, 30, 48, 102, 1000] {
        let least = |measure: &str| {
            anyhow::Ok(
                binary.json(&format!("tour --size {side} --minimize {measure}"), "")?[measure]
                    .take(),
            )
        };
        println!("{side}x{side}: {} turns, {} crossings", least("turns")?, least("crossings")?);
    }
    Ok(())
}
