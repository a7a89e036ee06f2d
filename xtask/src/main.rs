//! The workspace's chores: `cargo xtask --help` lists them.

#![allow(clippy::print_stdout, clippy::print_stderr, reason = "chores report on the console")]

mod bench;
mod binary;
mod conformance;
mod pictures;
mod puzzles;
mod site;
mod tour_pieces;
mod training;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use clap::Parser;
use xshell::cmd;

use training::{round, self_play, trial, tune};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Chores of the Knightfive workspace")]
enum Chore {
    /// Check the format, lints and docs, and run the tests
    Ci,
    /// Solve from every square and verify each tour; takes the options of `knightfive tour all`
    #[command(disable_help_flag = true)]
    SolveAll {
        #[arg(allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
    /// Print the speed figures of docs/performance.md
    Bench(bench::BenchArgs),
    /// Draw the pictures of docs/pictures.md
    Pictures,
    /// Find the pieces from which tours with few turns or crossings are built
    TourPieces(tour_pieces::PiecesArgs),
    /// Write the app as a static site that works offline
    Site {
        /// A new folder, or one that has an older version of the site
        folder: PathBuf,
    },
    /// Play games of the Gomoku engine against itself, to learn from later
    SelfPlay(self_play::SelfPlayArgs),
    /// Mine the built-in Gomoku puzzles from such games
    Puzzles(self_play::SelfPlayArgs),
    /// Improve the Gomoku engine's weights: self-play, fitting, and a match against the current ones
    Train(round::TrainArgs),
    /// Print better margins for the Gomoku engine's search, found by self-play
    Tune(tune::TuneArgs),
    /// Test other margins or weights for the Gomoku engine against its own, by SPRT
    Trial(trial::TrialArgs),
    /// Check the release binary against the reference data
    Conformance(conformance::ConformanceArgs),
}

fn main() -> ExitCode {
    let result = match Chore::parse() {
        Chore::Ci => ci().map(|()| ExitCode::SUCCESS),
        Chore::SolveAll { options } => solve_all(&options),
        Chore::Site { folder } => site::run(&folder).map(|()| ExitCode::SUCCESS),
        Chore::Pictures => pictures::run().map(|()| ExitCode::SUCCESS),
        Chore::SelfPlay(_)
        | Chore::Puzzles(_)
        | Chore::TourPieces(_)
        | Chore::Train(_)
        | Chore::Tune(_)
        | Chore::Trial(_)
        | Chore::Bench(_)
            if cfg!(debug_assertions) =>
        {
            rerun_in_release()
        }
        Chore::SelfPlay(args) => self_play::run(&args).map(|_| ExitCode::SUCCESS),
        Chore::Puzzles(args) => puzzles::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::TourPieces(args) => tour_pieces::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::Trial(args) => trial::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::Train(args) => round::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::Tune(args) => tune::run(&args).map(|()| ExitCode::SUCCESS),
        Chore::Conformance(args) => {
            conformance::run(&args).map(|agrees| ExitCode::from(u8::from(!agrees)))
        }
        Chore::Bench(args) => bench::run(&args).map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn ci() -> anyhow::Result<()> {
    let shell = workspace::shell()?;
    cmd!(shell, "cargo fmt --check").run()?;
    cmd!(shell, "cargo clippy --locked --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo doc --locked --workspace --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    cmd!(shell, "cargo test --locked --workspace").run()?;
    Ok(())
}

fn solve_all(options: &[OsString]) -> anyhow::Result<ExitCode> {
    cargo_run(&["--package", "cli", "--", "tour", "all"], options)
}

/// The checks of a debug build would slow down self-play, and what is timed in this process.
fn rerun_in_release() -> anyhow::Result<ExitCode> {
    let options: Vec<_> = std::env::args_os().skip(1).collect();
    cargo_run(&["--release", "--package", "xtask", "--"], &options)
}

fn cargo_run(program: &[&str], options: &[OsString]) -> anyhow::Result<ExitCode> {
    let status =
        Command::new("cargo").args(["run", "--quiet"]).args(program).args(options).status()?;
    Ok(status.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}
