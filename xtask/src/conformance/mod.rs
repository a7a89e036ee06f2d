//! `cargo xtask conformance`: holds the release binary to reference data kept outside the project.

mod counts;
mod fouls;
mod inputs;
mod puzzles;
mod records;
mod special_tours;
mod tours;

use std::fmt::Display;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use clap::Args;
use serde_json::Value;

use crate::binary::Binary;
use crate::workspace;

/// Disagreements shown for each suite.
const MAX_SHOWN: usize = 10;

#[derive(Args)]
pub struct ConformanceArgs {
    /// Run only the suites whose file name contains one of these [default: all]
    only: Vec<String>,
    /// The folder of reference data [default: ../shared/data, beside the workspace]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

/// A file of reference data, and the function that runs its cases.
type Suite = (&'static str, fn(&mut Trial) -> anyhow::Result<()>);

/// One suite being run.
pub struct Trial<'a> {
    binary: &'a Binary,
    path: PathBuf,
    cases: usize,
    disagreements: Vec<String>,
}

impl Trial<'_> {
    fn json(&self) -> anyhow::Result<Value> {
        Ok(serde_json::from_str(&fs::read_to_string(&self.path)?)?)
    }

    fn json_lines(&self) -> anyhow::Result<Vec<Value>> {
        crate::binary::json_lines(&fs::read_to_string(&self.path)?)
    }

    fn compare(&mut self, case: impl Display, found: impl Into<Value>, expected: &Value) {
        let found = found.into();
        self.cases += 1;
        if found != *expected {
            self.disagreements.push(format!("{case}: found {found}, expected {expected}"));
        }
    }
}

/// Whether every case agrees.
pub fn run(args: &ConformanceArgs) -> anyhow::Result<bool> {
    let folder = args.data.clone().unwrap_or_else(workspace::reference_data);
    if !folder.is_dir() {
        bail!(
            "nothing was checked: the reference data is absent from {}; --data names another folder",
            folder.display()
        );
    }
    let is_chosen = |(name, _): &&Suite| {
        args.only.is_empty() || args.only.iter().any(|part| name.contains(part))
    };
    let all = [
        tours::SUITES,
        counts::SUITES,
        special_tours::SUITES,
        fouls::SUITES,
        records::SUITES,
        inputs::SUITES,
        puzzles::SUITES,
    ];
    let suites: Vec<&Suite> = all.into_iter().flatten().filter(is_chosen).collect();
    ensure!(!suites.is_empty(), "no suite has such a name");

    let binary = Binary::build()?;
    let mut all_agree = true;
    for (name, run_cases) in suites {
        let started = Instant::now();
        let mut trial =
            Trial { binary: &binary, path: folder.join(name), cases: 0, disagreements: Vec::new() };
        run_cases(&mut trial).with_context(|| trial.path.display().to_string())?;
        let (cases, wrong) = (trial.cases, trial.disagreements);
        println!(
            "{name}: {} of {cases} agree, in {:.1} s",
            cases - wrong.len(),
            started.elapsed().as_secs_f64()
        );
        wrong.iter().take(MAX_SHOWN).for_each(|line| println!("  {line}"));
        all_agree &= cases > 0 && wrong.is_empty();
    }
    Ok(all_agree)
}
