//! `tour list` and `tour sample`: many tours of one puzzle, as they come.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::HumanCount;
use knight_tour::{CountError, Method, Outcome, Puzzle, Reason, Report, Solver, Tour};
use knightfive_words::Because;
use tour_formats::Host;

use super::args::{name_unused_ascii, start_solver};
use super::count::{AllToursArgs, CounterArgs, describe_infeasible};
use super::format::Format;
use crate::console::{Console, Exit, InWords, milliseconds_since, note};
use crate::files;

/// Tours that come faster than this are written together.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);
const REASON_TIME: Duration = Duration::from_millis(200);

#[derive(Args)]
pub struct ListArgs {
    #[command(flatten)]
    tours: AllToursArgs,
    /// Print at most so many [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Output")]
    limit: Option<u64>,
    /// How to write each tour [default: board]
    #[arg(long, ignore_case = true, value_parser = Format::text_parser(), help_heading = "Output")]
    format: Option<Format>,
}

#[derive(Args)]
#[command(mut_arg("limit", |limit| limit.help("Draw so many, each on its own [default: 1]")))]
pub struct SampleArgs {
    #[command(flatten)]
    list: ListArgs,
    #[command(flatten)]
    counter: CounterArgs,
}

type Take<'a> = &'a mut dyn FnMut(Tour) -> ControlFlow<()>;
/// The inner error is the message that says why the tours ended early.
type Ending = anyhow::Result<Result<(), String>>;

pub fn run(args: &ListArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let solver = start_solver(&args.tours.search, lang)?;
    print(args, console, |puzzle, take| {
        Ok(solver
            .list(puzzle, take)
            .map_err(lang.error())?
            .map_err(|limit| lang.gave_up(lang.say(&limit))))
    })
}

pub fn sample(args: &SampleArgs, console: Console) -> anyhow::Result<Exit> {
    let (lang, search, count) =
        (console.lang, &args.list.tours.search, args.list.limit.unwrap_or(1));
    search.start_threads(lang)?;
    print(&args.list, console, |puzzle, take| {
        match args.counter.counter(search).sample(puzzle, count, search.seed.unwrap_or(0), take) {
            Err(refusal) if refusal.is_refusal() => Err(lang.error()(refusal)),
            Err(CountError::Infeasible(infeasible)) => {
                Ok(Err(describe_infeasible(&infeasible, lang)
                    + "\n"
                    + &lang.seed_instead_of_sample()))
            }
            ended => Ok(ended.map_err(|limit| lang.gave_up(lang.say(&limit)))),
        }
    })
}

fn print(
    args: &ListArgs,
    console: Console,
    produce: impl FnOnce(&Puzzle, Take) -> Ending,
) -> anyhow::Result<Exit> {
    let (lang, limit) = (console.lang, args.limit.unwrap_or(u64::MAX));
    let puzzle = args.tours.puzzle.puzzle(lang)?;
    let format = if console.json { Format::Json } else { args.format.unwrap_or(Format::Board) };
    if args.format.is_some_and(|given| given != format) {
        console.no_effect("--format", Because::With("--json"));
    }
    name_unused_ascii(console);
    if limit == 0 {
        return Ok(Exit::Done);
    }

    let (started, mut count, mut ending) = (Instant::now(), 0, Ok(Ok(())));
    files::print(|out| {
        let (mut written, mut flushed) = (Ok(()), None::<Instant>);
        let mut write = |tour| -> io::Result<bool> {
            if count > 0 && format != Format::Json {
                writeln!(out)?;
            }
            count += 1;
            format.write(
                out,
                &puzzle,
                Method::Auto,
                &Outcome::Found(tour).into(),
                Host::default(),
            )?;
            if flushed.is_none_or(|time| time.elapsed() > FLUSH_INTERVAL) {
                flushed = Some(Instant::now());
                out.flush()?;
            }
            Ok(count < limit)
        };
        ending = produce(&puzzle, &mut |tour| match write(tour) {
            Ok(true) => ControlFlow::Continue(()),
            ended => {
                written = ended.map(drop);
                ControlFlow::Break(())
            }
        });
        written
    })?;
    let exit = match ending? {
        Err(message) => {
            note(message);
            Exit::GaveUp
        }
        Ok(()) if count == 0 => {
            note(lang.describe_no_tour(&puzzle, lang.say(&reason_for_none(&puzzle))));
            Exit::ProvenNo
        }
        Ok(()) => Exit::Done,
    };
    if !files::is_output_closed() {
        note(lang.tours_written(HumanCount(count), milliseconds_since(started)));
    }
    Ok(exit)
}

/// A plainer reason than that all was tried, if one is soon found.
fn reason_for_none(puzzle: &Puzzle) -> Reason {
    match Solver::new().time_limit(Some(REASON_TIME)).solve(puzzle) {
        Ok(Report { outcome: Outcome::Impossible(reason), .. }) => reason,
        _ => Reason::Exhausted,
    }
}
