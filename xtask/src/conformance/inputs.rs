//! The suite for records and tours as people really bring them.

use anyhow::Context;
use serde_json::Value;

use super::{Suite, Trial};

pub const SUITES: &[Suite] = &[("inputs/expected.jsonl", inputs)];

/// Fields that list stones, in no particular order.
const UNORDERED: [&str; 2] = ["black", "white"];
/// The exit code of a refusal.
const BAD_INPUT: i64 = 2;

/// A case passes with its `expect`ed fields and its `exit` code, by default 0. An `ambiguous` one also
/// passes if it is refused with a message.
fn inputs(trial: &mut Trial) -> anyhow::Result<()> {
    for case in trial.json_lines()? {
        let name = case["file"].as_str().context("no file")?;
        let args = case["command"].as_str().context("no command")?;
        let expected = case["expect"].as_object().context("no expected fields")?;
        let mut command = trial.binary.command(&format!("{args} --json"));
        let output = command.arg(trial.path.with_file_name(name)).output()?;
        let fields_of = |answer: &Value| -> Value {
            expected.keys().map(|key| (key.clone(), field(answer, key))).collect()
        };
        let expected_code = case["exit"].as_i64().unwrap_or(0);
        let code = output.status.code().map(i64::from);
        let is_refused =
            code == Some(BAD_INPUT) && output.stdout.is_empty() && !output.stderr.is_empty();
        // A file with several tours gets a line for each, and all must agree.
        let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        let mut answers: Vec<_> = answers.map_while(Result::ok).map(|it| fields_of(&it)).collect();
        answers.dedup();
        let found = match &answers[..] {
            _ if is_refused && case["ambiguous"] == true => fields_of(&case["expect"]),
            [answer] if code == Some(expected_code) => answer.clone(),
            _ => {
                let text =
                    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
                format!("{}: {}", output.status, text.trim()).into()
            }
        };
        trial.compare(name, found, &fields_of(&case["expect"]));
    }
    Ok(())
}

fn field(object: &Value, key: &str) -> Value {
    let mut value = object[key].clone();
    if let Some(points) = value.as_array_mut().filter(|_| UNORDERED.contains(&key)) {
        points.sort_by_key(Value::to_string);
    }
    value
}
