//! The `tour` commands.

mod aim;
mod all;
mod animate;
mod args;
mod compare;
mod count;
mod find;
mod format;
mod list;
mod longest;
mod play;
mod puzzle;
mod step;
mod verify;

use clap::{Args, Subcommand};

use crate::console::{Console, Exit};

#[derive(Args)]
pub struct TourArgs {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    find: find::FindArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Solve from every square, check each tour, and print a map of the starts that work
    All(all::AllArgs),
    /// Run every method on one puzzle, and print a table of their calls and times
    Compare(compare::CompareArgs),
    /// Count the tours exactly: cycles with --closed, and otherwise sequences of moves
    Count(count::CountArgs),
    /// Print every tour that count counts, once
    List(list::ListArgs),
    /// Print tours drawn uniformly from those that count counts
    Sample(list::SampleArgs),
    /// Make a map with given steps that has exactly one solution, and no clue to spare
    Puzzle(puzzle::MakeArgs),
    /// Play the puzzle as a game, with undo and hints
    Play(play::PlayArgs),
    /// Check the tours in files or in programs' printouts, and name the first fault of each
    Verify(verify::VerifyArgs),
}

pub fn run(args: TourArgs, console: Console) -> anyhow::Result<Exit> {
    match args.command {
        None => find::run(&args.find, console),
        Some(Command::All(args)) => all::run(&args, console),
        Some(Command::Compare(args)) => compare::run(&args, console),
        Some(Command::Count(args)) => count::run(&args, console),
        Some(Command::List(args)) => list::run(&args, console),
        Some(Command::Sample(args)) => list::sample(&args, console),
        Some(Command::Puzzle(args)) => puzzle::run(&args, console),
        Some(Command::Play(args)) => play::run(&args, console),
        Some(Command::Verify(args)) => verify::run(&args, console),
    }
}
