//! The `gomoku` commands.

mod analysis;
mod bench;
mod board;
mod convert;
mod explore;
mod games;
mod labels;
mod line_mode;
mod matches;
mod play;
mod prompt;
mod puzzle;
mod records;
mod show;
mod solve;
mod source;

use clap::{Args, Subcommand};

use crate::console::{Console, Exit};

#[derive(Args)]
pub struct GomokuArgs {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Print a position and its state
    Show(show::ShowArgs),
    /// Prove a forced win for the side to move; each position gets 10 seconds unless told otherwise
    Solve(solve::SolveArgs),
    /// Print the best moves of a position, with scores and lines
    #[command(alias = "analyse")]
    Analyze(analysis::AnalyzeArgs),
    /// Judge each move of a game, and find the one that lost it
    Review(analysis::ReviewArgs),
    /// Solve puzzles: built-in ones matched to you, those in a file, or your mistakes
    Puzzle(puzzle::PuzzleArgs),
    /// List your games, newest first; --resume N opens one, and @N names it in place of a file
    Games,
    /// Show what was played from a position in a collection of records, and by whom
    Explore(explore::ExploreArgs),
    /// Write a record in another format
    Convert(convert::ConvertArgs),
    /// Play Gomocup engines against each other
    Match(Box<matches::MatchArgs>),
    /// Search fixed positions, and print the nodes and the speed
    Bench,
}

pub fn run(args: GomokuArgs, console: Console) -> anyhow::Result<Exit> {
    match args.command {
        None => play::run(&args.play, console),
        Some(Command::Bench) => bench::run(console),
        Some(Command::Show(args)) => show::run(&args, console),
        Some(Command::Solve(args)) => solve::run(&args, console),
        Some(Command::Analyze(args)) => analysis::analyze(&args, console),
        Some(Command::Review(args)) => analysis::review(&args, console),
        Some(Command::Puzzle(args)) => puzzle::run(&args, console),
        Some(Command::Games) => games::run(console),
        Some(Command::Explore(args)) => explore::run(&args, console),
        Some(Command::Convert(args)) => convert::run(&args, console),
        Some(Command::Match(args)) => matches::run(&args, console),
    }
}
