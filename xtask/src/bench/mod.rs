//! `cargo xtask bench`: times the release binary, and any peers given, in one run.

mod counting;
mod exploring;
mod measure;
mod openings;
mod reviewing;
mod searches;
mod shapes;
mod solving;
mod special_tours;
mod streaming;

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::binary::Binary;

#[derive(Args)]
pub struct BenchArgs {
    /// The groups to run [default: all]
    groups: Vec<Group>,
    /// A program that runs the textbook backtracking search on 8x8, to time beside ours
    #[arg(long, value_name = "PATH")]
    plain_backtracking: Option<PathBuf>,
    /// The binary of Ian Parberry's Tourney, to time beside ours
    #[arg(long, value_name = "PATH")]
    tourney: Option<PathBuf>,
    /// A CP-SAT program that takes the path of holes.jsonl, and prints a line of JSON with id, exists and seconds for each puzzle
    #[arg(long, value_name = "PATH")]
    cp_sat: Option<PathBuf>,
    /// quintet's solve example, to time beside ours
    #[arg(long, value_name = "PATH")]
    quintet: Option<PathBuf>,
    /// A folder of real Gomoku games, one a file, to review
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    /// The textbook searches, Warnsdorff's rule and `tour all`
    Searches,
    /// Boards with holes
    Shapes,
    /// Huge tours
    Streaming,
    /// Exact counts of tours
    Counting,
    /// Tours with few turns, with symmetry or with clues; giants; and large maps
    SpecialTours,
    /// Forced wins in Gomoku
    Solving,
    /// A large collection of Gomoku games
    Exploring,
    /// The losing moves of real games, against a much longer review
    Reviewing,
    /// The engine's choices under each opening rule, against random ones
    Openings,
}

pub fn run(args: &BenchArgs) -> anyhow::Result<()> {
    let binary = Binary::build()?;
    let groups = if args.groups.is_empty() { Group::value_variants() } else { &args.groups };
    for group in groups {
        match group {
            Group::Streaming => streaming::run(&binary, args.tourney.as_deref())?,
            Group::Shapes => shapes::run(args.cp_sat.as_deref())?,
            Group::SpecialTours => special_tours::run(&binary)?,
            Group::Counting => counting::run(&binary)?,
            Group::Solving => solving::run(&binary, args.quintet.as_deref())?,
            Group::Exploring => exploring::run(&binary)?,
            Group::Reviewing => reviewing::run(args.records.as_deref())?,
            Group::Openings => openings::run(),
            Group::Searches => searches::run(&binary, args.plain_backtracking.as_deref())?,
        }
    }
    Ok(())
}
