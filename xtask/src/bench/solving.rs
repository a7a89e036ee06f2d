//! The speed of proving wins by threats, on one thread and without start-up times.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use board_core::{Size, Symmetry};
use serde_json::Value;

use crate::binary::{Binary, json_lines};
use crate::workspace;

/// Whether a puzzle was proved, and the seconds that it took.
type Timing = (bool, f64);

/// Both solvers depend on the order of their moves, so each puzzle is posed in all eight orientations.
pub fn run(binary: &Binary, quintet: Option<&Path>) -> anyhow::Result<()> {
    let path = workspace::reference_data().join("gomoku/puzzles-vct.jsonl");
    let Ok(input) = std::fs::read_to_string(&path) else {
        println!("not timed: the reference puzzles are absent from {}", path.display());
        return Ok(());
    };
    let (mut cases, upright) = (Vec::new(), json_lines(&input)?);
    for symmetry in Symmetry::all() {
        for case in &upright {
            cases.push(turned(case, symmetry)?);
        }
    }
    let input: String = cases.iter().map(|case| format!("{case}\n")).collect();
    let answers = json_lines(&binary.text("gomoku solve - --threads 1 --time-limit 60", &input)?)?;
    let timing = |answer: &Value| Some((answer["status"] == "win", answer["seconds"].as_f64()?));
    let timings: Option<Vec<_>> = answers.iter().map(timing).collect();
    let ours = report("Knightfive", &timings.context("an answer has no time")?);
    if let Some(peer) = quintet {
        let timings: anyhow::Result<Vec<_>> = cases.iter().map(|case| ask(peer, case)).collect();
        let theirs = report("quintet", &timings?);
        println!("ours is {:.1} times as fast (target: 10, and none over 2 s)", theirs / ours);
    }
    Ok(())
}

fn turned(case: &Value, symmetry: Symmetry) -> anyhow::Result<Value> {
    let (mut case, size) = (case.clone(), "15".parse::<Size>()?);
    for colour in ["black", "white"] {
        for stone in case[colour].as_array_mut().into_iter().flatten() {
            let point = size.parse_square(stone.as_str().context("a stone is not a name")?)?;
            *stone = size.square_name(symmetry.square(size, point)).into();
        }
    }
    Ok(case)
}

/// Prints a solver's results, and gives its total time.
fn report(solver: &str, timings: &[Timing]) -> f64 {
    let wins = timings.iter().filter(|timing| timing.0).count();
    let seconds = || timings.iter().map(|timing| timing.1);
    let (total, slowest) = (seconds().sum(), seconds().fold(0.0, f64::max));
    let all = timings.len();
    println!("{solver} proves {wins} of {all} in {total:.2} s; the slowest takes {slowest:.2} s");
    total
}

/// The time is the one that the peer gives.
fn ask(peer: &Path, case: &Value) -> anyhow::Result<Timing> {
    let stones = |colour: &str| {
        let names = case[colour].as_array().into_iter().flatten().filter_map(Value::as_str);
        names.collect::<Vec<_>>().join(",").to_uppercase()
    };
    let attacker = if case["to_move"] == "white" { "x" } else { "o" };
    let board = format!("{}/{}", stones("black"), stones("white"));
    let output = Command::new(peer).args(["vct_dfpns", "255", "3", attacker, &board]).output();
    let output = output.with_context(|| format!("cannot run {}", peer.display()))?;
    ensure!(output.status.success(), "{}: the peer ended with {}", case["id"], output.status);
    let text = String::from_utf8(output.stdout)?;
    let elapsed = text
        .lines()
        .find_map(|line| line.strip_prefix("Elapsed: "))
        .context("the peer gave no time")?;
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    let seconds = units
        .iter()
        .find_map(|(suffix, unit)| Some(elapsed.strip_suffix(suffix)?.parse::<f64>().ok()? * unit));
    Ok((text.contains("Moves: "), seconds.with_context(|| format!("'{elapsed}' is no time"))?))
}
