//! Forced wins: each must be proved in its time, with a line that the referee accepts and a proof
//! that the plain checker does.

#[path = "../../../crates/gomoku-engine/tests/proofs/checker.rs"]
mod checker;

use gomoku_engine::{Effort, Forcing, Purpose, Verdict};
use gomoku_records::{ReadOptions, read_position};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Suite, Trial};
use crate::binary::json_lines;

pub const SUITES: &[Suite] = &[
    ("gomoku/puzzles-vcf.jsonl", |trial| solve(trial, "--kind vcf --time-limit 1")),
    ("gomoku/puzzles-vct.jsonl", |trial| solve(trial, "--kind vct --time-limit 2")),
    ("gomoku/puzzles-vct.jsonl", replay_proofs),
];

fn solve(trial: &mut Trial, options: &str) -> anyhow::Result<()> {
    let (input, cases) = (std::fs::read_to_string(&trial.path)?, trial.json_lines()?);
    let answers = json_lines(&trial.binary.text(&format!("gomoku solve - {options}"), &input)?)?;
    let ends: String = cases
        .iter()
        .zip(&answers)
        .map(|(case, answer)| format!("{}\n", played_out(case, answer)))
        .collect();
    let ends = json_lines(&trial.binary.text("gomoku show -", &ends)?)?;
    for (place, case) in cases.iter().enumerate() {
        let found = answers.get(place).zip(ends.get(place)).map(|(answer, end)| {
            let is_trap =
                end["forbidden"].as_array().is_some_and(|fouls| fouls.contains(&answer["foul"]));
            json!([answer["status"], is_trap || end["result"] == case["to_move"]])
        });
        trial.compare(&case["id"], found, &json!(["win", true]));
    }
    let longest =
        answers.iter().filter_map(|answer| answer["seconds"].as_f64()).fold(0.0, f64::max);
    println!("{options}: the slowest puzzle takes {longest:.3} s");
    Ok(())
}

/// The puzzle with the stones of the line added.
fn played_out(case: &Value, answer: &Value) -> Value {
    let mut end = case.clone();
    let turns = if case["to_move"] == "white" { ["white", "black"] } else { ["black", "white"] };
    for (place, point) in answer["line"].as_array().into_iter().flatten().enumerate() {
        end[turns[place % 2]]
            .as_array_mut()
            .into_iter()
            .for_each(|stones| stones.push(point.clone()));
        end["to_move"] = turns[(place + 1) % 2].into();
    }
    end
}

fn replay_proofs(trial: &mut Trial) -> anyhow::Result<()> {
    let limits = Effort::default().limits(Purpose::BatchProof);
    let replay = |line: &str| {
        let posed = read_position(line, &ReadOptions::default())?;
        let position = posed.game.position();
        let holds = match gomoku_engine::solve(position, Forcing::Threats, &limits) {
            Verdict::Win(proof) => checker::Checker::new(position).wins(proof.first()),
            Verdict::NoWin | Verdict::GaveUp => false,
        };
        anyhow::Ok((posed.id.unwrap_or_default(), holds))
    };
    let input = std::fs::read_to_string(&trial.path)?;
    for (id, holds) in input.par_lines().map(replay).collect::<anyhow::Result<Vec<_>>>()? {
        trial.compare(format_args!("the proof of {id}"), holds, &json!(true));
    }
    Ok(())
}
