//! `tour all`: solves from every square, checks each tour, and prints a map and a summary.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use anstyle::AnsiColor;
use anyhow::{anyhow, ensure};
use board_core::{Grid, Square};
use clap::Args;
use knight_tour::{Checker, Method, Outcome, Puzzle, Report};
use knightfive_words::Lang;
use tour_formats::{Host, json};

use super::args::{PuzzleArgs, Searches, SolverArgs, name_unused_ascii};
use crate::console::{Console, Exit, InWords, milliseconds_since, note, progress_bar};
use crate::files;

/// The work grows with the square of the area.
const MAX_AREA: u64 = 1_000_000;

#[derive(Args)]
#[command(mut_arg("start", |start| start.hide(true)))]
#[command(mut_arg("time_limit", |limit| limit.help("Stop the search from each square after this long")))]
pub struct AllArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Found,
    Impossible,
    GaveUp,
}

/// What is kept of one start.
struct Digest {
    mark: Mark,
    json: Vec<u8>,
}

pub fn run(args: &AllArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let puzzle = args.puzzle.puzzle(lang)?;
    ensure!(puzzle.start().is_none(), lang.all_takes_no_start());
    ensure!(puzzle.size().area() <= MAX_AREA, lang.too_large_for_all(puzzle.size(), MAX_AREA));
    let solver = args.solver.start(&puzzle, Searches::Many, console)?;
    name_unused_ascii(console);

    let started = Instant::now();
    let bar = progress_bar(puzzle.square_count());
    let mut marks = Grid::new(puzzle.size(), None);
    let digest = |puzzle: &Puzzle, report| {
        bar.inc(1);
        digest(puzzle, args.solver.method, &report, console)
    };
    let mut exit = Exit::Done;
    let mut take = |start: Square, digest: Digest| {
        marks[start] = Some(digest.mark);
        if digest.mark == Mark::GaveUp {
            exit = Exit::GaveUp;
        }
        if console.json {
            bar.suspend(|| files::print(|out| out.write_all(&digest.json)))?;
        }
        // Without a reader, only the exit code is left to find out.
        let is_settled = exit == Exit::GaveUp || args.solver.always_decides();
        Ok(files::is_output_closed() && is_settled)
    };
    let flow = solver.solve_from_every_square(&puzzle, digest, |start, digest| {
        match digest.and_then(|digest| take(start, digest)) {
            Ok(false) => ControlFlow::Continue(()),
            ended => ControlFlow::Break(ended),
        }
    });
    bar.finish_and_clear();
    if let ControlFlow::Break(ended) = flow.map_err(lang.error())? {
        return ended.map(|_| exit);
    }

    if !console.json {
        files::print_styled(|out| write_map(out, &marks, lang))?;
        lang.describe_symmetry_scope(&puzzle).into_iter().for_each(note);
    }
    note(lang.took(puzzle.size(), args.solver.method, milliseconds_since(started)));
    Ok(exit)
}

fn digest(
    puzzle: &Puzzle,
    method: Method,
    report: &Report,
    console: Console,
) -> anyhow::Result<Digest> {
    let mark = match &report.outcome {
        Outcome::Found(tour) => {
            let failed = |fault| {
                anyhow!(console.lang.tour_failed_check(tour.start(), console.lang.say(&fault)))
            };
            Checker::check(puzzle, tour).map_err(failed)?;
            Mark::Found
        }
        Outcome::Impossible(_) => Mark::Impossible,
        Outcome::GaveUp(_) => Mark::GaveUp,
    };
    let mut json = Vec::new();
    if console.json {
        json::write_report(&mut json, puzzle, method, report, puzzle.start(), Host::default())?;
    }
    Ok(Digest { mark, json })
}

fn count(marks: &Grid<Option<Mark>>, mark: Mark) -> usize {
    marks.iter().filter(|(_, found)| **found == Some(mark)).count()
}

fn write_map(out: &mut dyn Write, marks: &Grid<Option<Mark>>, lang: Lang) -> io::Result<()> {
    let (green, yellow) = (AnsiColor::Green.on_default(), AnsiColor::Yellow.on_default());
    let (found, gave_up) = (format!("{green}o{green:#}"), format!("{yellow}?{yellow:#}"));
    for row in marks.rows() {
        let symbols = row.iter().map(|mark| match mark {
            Some(Mark::Found) => &found,
            Some(Mark::Impossible) => ".",
            Some(Mark::GaveUp) => &gave_up,
            None => "#",
        });
        writeln!(out, "{}", symbols.collect::<Vec<&str>>().join(" "))?;
    }
    let [found, impossible, gave_up] =
        [Mark::Found, Mark::Impossible, Mark::GaveUp].map(|mark| count(marks, mark));
    writeln!(
        out,
        "\n{}",
        lang.all_summary(found + impossible + gave_up, found, impossible, gave_up)
    )
}
