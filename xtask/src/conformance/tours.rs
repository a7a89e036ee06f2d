//! The suites for tours.

use std::fs;

use anyhow::Context;
use serde_json::{Value, json};

use super::{Suite, Trial};
use crate::workspace;

pub const SUITES: &[Suite] = &[
    ("tour/textbook.json", textbook),
    ("tour/starts.json", starts),
    ("tour/endpoints.jsonl", endpoints),
    ("tour/holes.jsonl", holes),
    ("tour/leapers.jsonl", leapers),
];

fn size_option(case: &Value) -> String {
    format!("--size {}x{}", case["rows"], case["cols"])
}

/// The option `name`, if the case has such a pair of numbers.
fn square_option(name: &str, case: &Value) -> String {
    if case[name].is_null() {
        String::new()
    } else {
        format!("--{name} {},{}", case[name][0], case[name][1])
    }
}

fn condition_options(case: &Value) -> String {
    let closed = if case["closed"] == true { "--closed" } else { "" };
    format!("{} {} {closed}", square_option("start", case), square_option("end", case))
}

/// True for a tour that passes `tour verify`, false for "impossible", and otherwise what went wrong.
fn exists(trial: &Trial, puzzle: &str) -> anyhow::Result<Value> {
    let answer = trial.binary.json(&format!("tour {puzzle} --time-limit 60"), "")?;
    if answer["status"] != "found" {
        return Ok(if answer["status"] == "impossible" { json!(false) } else { answer });
    }
    let check = trial.binary.json(&format!("tour verify - {puzzle}"), &answer.to_string())?;
    Ok(if check["valid"] == true { json!(true) } else { check })
}

fn textbook(trial: &mut Trial) -> anyhow::Result<()> {
    for (name, board) in trial.json()?.as_object().context("not an object")? {
        let text =
            trial.binary.text(&format!("tour --method {}", name.replace(' ', " --size ")), "")?;
        let steps = |line: &str| {
            line.split_whitespace().map(|step| step.parse::<u64>().ok()).collect::<Value>()
        };
        trial.compare(name, text.lines().map(steps).collect::<Value>(), board);
    }
    Ok(())
}

fn starts(trial: &mut Trial) -> anyhow::Result<()> {
    for (size, map) in trial.json()?.as_object().context("not an object")? {
        let text = trial.binary.text(&format!("tour all --size {size}"), "")?;
        let rows =
            text.lines().take_while(|line| !line.is_empty()).map(|line| line.replace(' ', ""));
        trial.compare(size, rows.collect::<Value>(), map);
    }
    Ok(())
}

fn endpoints(trial: &mut Trial) -> anyhow::Result<()> {
    for case in trial.json_lines()? {
        let puzzle =
            [size_option(&case), square_option("start", &case), square_option("end", &case)]
                .join(" ");
        trial.compare(&puzzle, exists(trial, &puzzle)?, &case["exists"]);
    }
    Ok(())
}

fn holes(trial: &mut Trial) -> anyhow::Result<()> {
    // Options are split at spaces, so the map is named from the workspace, where the binary runs.
    let folder = workspace::root().join("target");
    fs::create_dir_all(&folder)?;
    let file = tempfile::NamedTempFile::new_in(folder)?;
    let path = file.path().strip_prefix(workspace::root())?;
    for case in trial.json_lines()? {
        let rows: Vec<String> = serde_json::from_value(case["map"].clone())?;
        fs::write(file.path(), rows.join("\n"))?;
        let puzzle = format!("--board {} {}", path.display(), condition_options(&case));
        trial.compare(&case["id"], exists(trial, &puzzle)?, &case["exists"]);
    }
    Ok(())
}

fn leapers(trial: &mut Trial) -> anyhow::Result<()> {
    for case in trial.json_lines()? {
        let puzzle = [size_option(&case), square_option("leaper", &case), condition_options(&case)]
            .join(" ");
        trial.compare(&puzzle, exists(trial, &puzzle)?, &case["exists"]);
    }
    Ok(())
}
