//! `tour`: finds one tour and writes it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::bail;
use board_core::Size;
use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use knight_tour::{Outcome, Progress, Puzzle, Report, Tour};
use knightfive_words::{Because, Lang};
use tour_formats::{Host, json, text};

use super::aim::AimArgs;
use super::args::{PuzzleArgs, SolverArgs, name_unused_ascii};
use super::format::{Format, check_picture_name};
use super::longest;
use super::step::StepArgs;
use crate::console::{
    Console, Exit, InWords, milliseconds_since, note, progress_bar, spinner, terminal_width,
};
use crate::files;

/// A shorter tour is written before a progress bar could be read.
const SQUARES_WORTH_A_BAR: u64 = 1_000_000;

#[derive(Args)]
pub struct FindArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    aim: AimArgs,
    #[command(flatten)]
    solver: SolverArgs,
    /// How to write the tour [default: from the extension of --output, or else board]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    /// Write to this file instead of standard output; .svg, .png and .gif get a picture
    #[arg(
        long,
        short,
        value_name = "FILE",
        default_value = "-",
        hide_default_value = true,
        help_heading = "Output"
    )]
    output: PathBuf,
    /// Show the tour being walked; with a textbook --method, show the search itself
    #[arg(long, conflicts_with_all = ["format", "output"], help_heading = "Output")]
    animate: bool,
    #[command(flatten)]
    step: StepArgs,
}

impl FindArgs {
    fn format(&self, console: Console) -> Format {
        let format = self.format.or_else(|| Format::of_path(&self.output)).unwrap_or(Format::Board);
        // A picture in a file leaves standard output free for the JSON.
        let is_picture_file = format.is_picture() && !files::is_standard_stream(&self.output);
        if console.json && !is_picture_file { Format::Json } else { format }
    }

    /// Refuses a picture that cannot be made, before any search.
    fn check_picture(&self, format: Format, size: Size, lang: Lang) -> anyhow::Result<()> {
        if self.format.is_none() {
            check_picture_name(&self.output, lang)?;
        }
        if let Some(name) = format.binary_name()
            && files::is_standard_stream(&self.output)
            && io::stdout().is_terminal()
        {
            bail!(lang.picture_on_terminal(name));
        }
        if format.is_picture() { format.check_size(size, lang) } else { Ok(()) }
    }

    fn write(
        &self,
        format: Format,
        puzzle: &Puzzle,
        tour: &Tour,
        report: &Report,
        lang: Lang,
    ) -> anyhow::Result<()> {
        format.check_size(tour.size(), lang)?;
        let screen_width = terminal_width().filter(|_| files::is_standard_stream(&self.output));
        let is_long = tour.square_count() >= SQUARES_WORTH_A_BAR && screen_width.is_none();
        let bar = if is_long { progress_bar(tour.square_count()) } else { ProgressBar::hidden() };
        let host = Host { on_progress: &|squares| bar.set_position(squares), ..Host::default() };
        files::write(&self.output, lang, |out| {
            format.write(out, puzzle, self.solver.method, report, host)
        })?;
        bar.finish_and_clear();
        let needed = text::board_width(tour);
        if let Some(width) = screen_width.filter(|&width| format.holds_board() && width < needed) {
            note(lang.board_is_wider_than_terminal(needed, width));
        }
        Ok(())
    }
}

pub fn run(args: &FindArgs, console: Console) -> anyhow::Result<Exit> {
    if args.animate {
        return super::animate::run(&args.puzzle, &args.aim, &args.solver, console);
    }
    let lang = console.lang;
    let (puzzle, method, format) =
        (args.aim.constrain(args.puzzle.puzzle(lang)?), args.solver.method, args.format(console));
    args.check_picture(format, puzzle.size(), lang)?;
    args.puzzle.check_output(&args.output, lang)?;
    let query = args.step.query(&puzzle, console)?;
    let solver = args.aim.start(&args.solver, &puzzle, console)?;
    if args.format.is_some_and(|given| given != format) {
        console.no_effect("--format", Because::With("--json"));
    }
    name_unused_ascii(console);

    let before_warning = Instant::now();
    if let Some(reason) = method.is_textbook().then(|| solver.objection(&puzzle)).flatten() {
        note(lang.search_is_hopeless(lang.say(&reason)));
    }
    let started = Instant::now();
    let time_left =
        args.solver.search.time_limit.map(|limit| limit.saturating_sub(started - before_warning));
    let report = {
        let bar = spinner();
        let show = |progress: Progress| bar.set_message(lang.searching(HumanCount(progress.calls)));
        args.aim
            .solve(solver.time_limit(time_left).on_progress(&show), &puzzle)
            .map_err(lang.error())?
    };
    let elapsed = milliseconds_since(started);

    let (exit, refusal) = match &report.outcome {
        Outcome::Found(tour) => {
            match query {
                Some(query) => query.answer(&puzzle, tour, console)?,
                None => args.write(format, &puzzle, tour, &report, lang)?,
            }
            if let Some(is_proven) = report.optimal.filter(|_| !console.json) {
                note(lang.tour_merit(&puzzle, tour, is_proven));
            }
            (Exit::Done, None)
        }
        Outcome::Impossible(reason) => {
            (Exit::ProvenNo, Some(args.aim.describe_no_tour(&puzzle, reason, lang)))
        }
        Outcome::GaveUp(limit) => {
            (Exit::GaveUp, Some(longest::gave_up(limit, report.longest.as_ref(), &puzzle, lang)))
        }
    };
    // An answer without a tour never replaces a file, which may hold one.
    let print_json = || {
        files::print(|out| json::write_report(out, &puzzle, method, &report, None, Host::default()))
    };
    match refusal {
        _ if console.json && format.is_picture() => print_json()?,
        Some(_) if format == Format::Json => print_json()?,
        Some(refusal) if format == Format::Board => files::print(|out| writeln!(out, "{refusal}"))?,
        Some(refusal) => note(refusal),
        None => {}
    }
    if files::is_output_closed() {
        return Ok(exit);
    }
    note(match report.calls {
        Some(calls) => lang.took_with_calls(puzzle.size(), method, elapsed, HumanCount(calls)),
        None => lang.took(puzzle.size(), method, elapsed),
    });
    Ok(exit)
}
