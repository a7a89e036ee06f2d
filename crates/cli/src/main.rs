//! The `knightfive` command: it parses arguments, calls a library and prints the answer.

mod choices;
mod console;
mod files;
mod gomoku;
mod help;
mod input;
mod memory;
mod options;
mod tour;
mod web;

use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use knightfive_words::Because;

use console::{Console, ConsoleArgs, Exit, InWords};

/// Knight's tours and Gomoku
#[derive(Parser)]
#[command(name = "knightfive", bin_name = "knightfive", version, arg_required_else_help = true)]
#[command(after_help = "Exit codes: 0 done, 1 a proven no, 2 bad input, 3 gave up at a limit.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    console: ConsoleArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Find a tour of a knight or another leaper, or the reason there is none
    Tour(Box<tour::TourArgs>),
    /// Play five in a row
    Gomoku(Box<gomoku::GomokuArgs>),
    /// Open both in a browser
    Web(web::WebArgs),
    /// Print the script that completes this command in a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let cli = parse().unwrap_or_else(|error| help::exit(error, Cli::command()));
    let console = Console::new(&cli.console);
    files::set_language_hint(console.lang.encoding_hint());
    match cli.console.encoding.as_deref().map(str::parse).transpose() {
        Ok(encoding) => encoding.into_iter().for_each(files::set_encoding),
        Err(error) => return console.finish(Err(console.lang.error()(error))),
    }
    let result = match cli.command {
        Command::Tour(args) => tour::run(*args, console),
        Command::Gomoku(args) => gomoku::run(*args, console),
        Command::Web(args) => web::run(&args, console),
        Command::Completions { shell } => print_completions(shell, console),
    };
    if result.is_ok() && files::is_encoding_unused() {
        console.no_effect("--encoding", Because::NoFileRead);
    }
    console.finish(result)
}

/// Parses the arguments, refusing those such as `tour --size 5 all`, where the size would be lost.
/// Clap's own setting for this would also refuse `tour --json all`.
fn parse() -> Result<Cli, clap::Error> {
    let mut command = Cli::command();
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    if let Some((game, given)) = matches.subcommand()
        && let Some(action) = given.subcommand_name()
        && let Some(game) = command.find_subcommand_mut(game)
    {
        let is_typed = |arg: &clap::Arg| {
            given.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let misplaced = game
            .get_arguments()
            .filter(|arg| !arg.is_global_set() && arg.get_id() != "help")
            .find(|arg| is_typed(arg));
        if let Some(arg) = misplaced.map(ToString::to_string) {
            help::exit_misplaced(game, &arg, action);
        }
    }
    Cli::from_arg_matches(&matches)
}

fn print_completions(shell: clap_complete::Shell, console: Console) -> anyhow::Result<Exit> {
    if console.json {
        console.no_effect("--json", Because::With("completions"));
    }
    // The generator panics on a write error, so it never gets the real stream.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "knightfive", &mut script);
    files::print(|out| out.write_all(&script))?;
    Ok(Exit::Done)
}
