//! The speed of huge tours, beside a bare pipe and beside Tourney.

use std::ffi::OsStr;
use std::path::{Path, absolute};
use std::process::Command;

use super::measure::{ours, row};
use crate::binary::Binary;

/// Sides that give about 10^6, 10^7 and 10^8 squares.
const SIDES: [u64; 3] = [1000, 3162, 10_000];

/// A shell script, with `program` as `$0`.
fn script(text: &str, program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(text).arg(program);
    command
}

pub fn run(binary: &Binary, tourney: Option<&Path>) -> anyhow::Result<()> {
    for side in SIDES {
        let tour = format!("tour --size {side} --closed --format compass | wc -c");
        let streamed = row(&tour, script(&format!("\"$0\" {tour}"), &binary.path))?;
        let zeros = format!("head -c {} /dev/zero | wc -c", side * side);
        let pipe = row(&zeros, script(&zeros, "sh"))?;
        println!(
            "  ours takes {:.2} times as long as the pipe (target at 10^8: 3)",
            streamed.seconds / pipe.seconds
        );
        if let Some(peer) = tourney {
            // The menu answers that time one divide-and-conquer tour, without writing it.
            let mut command = script(
                &format!("printf '%s\\n' t d t n 1 {side} {side} q | \"$0\""),
                absolute(peer)?,
            );
            let scratch = tempfile::tempdir()?;
            command.current_dir(&scratch);
            let theirs = row(&format!("Tourney, {side}x{side}, generation alone"), command)?;
            println!(
                "  ours is {:.1} times as fast (target at 10^8: 10)",
                theirs.seconds / streamed.seconds
            );
        }
    }
    ours(binary, "tour --size 100000 --closed --format compass")?;
    ours(binary, "tour --size 10000 --format moves")?;
    ours(binary, "tour --size 10000 --format board")?;
    Ok(())
}
