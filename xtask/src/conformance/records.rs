//! The suite for game records that other programs saved.

use anyhow::Context;
use serde_json::{Value, json};

use super::{Suite, Trial};

pub const SUITES: &[Suite] = &[("gomoku/records/expected.jsonl", records)];

fn records(trial: &mut Trial) -> anyhow::Result<()> {
    for case in trial.json_lines()? {
        let name = case["file"].as_str().context("no file")?;
        let mut command = trial.binary.command("gomoku show --json");
        let output = command.arg(trial.path.with_file_name(name)).output()?;
        let found = match serde_json::from_slice::<Value>(&output.stdout) {
            Ok(state) => json!([state["size"], state["moves"]]),
            Err(_) => String::from_utf8_lossy(&output.stderr).trim().into(),
        };
        trial.compare(name, found, &json!([case["size"], case["moves"]]));
    }
    Ok(())
}
