//! Renju's fouls.

use serde_json::{Value, json};

use super::{Suite, Trial};
use crate::binary::json_lines;

pub const SUITES: &[Suite] = &[("gomoku/forbidden.jsonl", forbidden)];

fn forbidden(trial: &mut Trial) -> anyhow::Result<()> {
    let input = std::fs::read_to_string(&trial.path)?;
    let answers = json_lines(&trial.binary.text("gomoku show - --rule renju --json", &input)?)?;
    for (place, case) in trial.json_lines()?.iter().enumerate() {
        let found = answers.get(place).map(|answer| sorted(&answer["forbidden"]));
        trial.compare(&case["id"], found, &sorted(&case["forbidden"]));
    }
    Ok(())
}

fn sorted(points: &Value) -> Value {
    let mut names: Vec<_> = points.as_array().into_iter().flatten().map(Value::as_str).collect();
    names.sort_unstable();
    json!(names)
}
