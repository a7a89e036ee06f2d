//! `tour puzzle`: makes a puzzle with clues.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use knight_tour::{Difficulty, Method, Outcome};
use knightfive_pictures::tour::blank_scene;
use tour_formats::{Host, json};

use super::args::{PuzzleArgs, name_unused_ascii, start_solver};
use super::format::{Format, Writer, check_picture_name};
use crate::console::{Console, Exit, InWords, milliseconds_since, note};
use crate::options::SearchArgs;
use crate::{choices, files};

#[derive(Args)]
pub struct MakeArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How much guessing it takes
    #[arg(long, default_value = "medium", ignore_case = true, help_heading = "Puzzle")]
    #[arg(value_parser = choices::named(Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,
    #[command(flatten, next_help_heading = "Search")]
    search: SearchArgs,
    /// Write to this file instead of standard output; .svg and .png get a picture to print
    #[arg(
        long,
        short,
        value_name = "FILE",
        default_value = "-",
        hide_default_value = true,
        help_heading = "Output"
    )]
    output: PathBuf,
}

pub fn run(args: &MakeArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let board = args.puzzle.puzzle(lang)?;
    check_picture_name(&args.output, lang)?;
    args.puzzle.check_output(&args.output, lang)?;
    name_unused_ascii(console);
    let (solver, started) = (start_solver(&args.search, lang)?, Instant::now());
    let puzzle = match solver.make_puzzle(&board, args.difficulty).map_err(lang.error())? {
        Ok(puzzle) => puzzle,
        Err(outcome) => {
            let exit = if matches!(outcome, Outcome::Impossible(_)) {
                Exit::ProvenNo
            } else {
                Exit::GaveUp
            };
            match outcome {
                _ if console.json => files::print(|out| {
                    Format::Json.write(out, &board, Method::Auto, &outcome.into(), Host::default())
                })?,
                Outcome::Impossible(reason) => {
                    note(lang.describe_no_tour(&board, lang.say(&reason)))
                }
                Outcome::GaveUp(limit) => note(lang.gave_up(lang.say(&limit))),
                Outcome::Found(_) => {}
            }
            return Ok(exit);
        }
    };
    let writer = Format::of_path(&args.output).map(Format::writer);
    let is_json = console.json || matches!(writer, Some(Writer::Json));
    let write_map = |out: &mut dyn Write| {
        if is_json {
            json::write_map(out, &puzzle)
        } else {
            out.write_all(puzzle.to_map().as_bytes())
        }
    };
    if let Some(Writer::Picture(format)) = writer {
        files::write(&args.output, lang, |out| blank_scene(&puzzle).write(format, out))?;
        // The map is what can be played and solved, so a picture does not take its place.
        files::print(write_map)?;
    } else {
        files::write(&args.output, lang, write_map)?;
    }
    note(lang.puzzle_made(puzzle.clues().count(), milliseconds_since(started)));
    Ok(Exit::Done)
}
