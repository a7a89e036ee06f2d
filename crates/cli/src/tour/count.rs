//! `tour count`: the exact number of tours.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use board_core::text::fold;
use clap::Args;
use indicatif::{HumanBytes, HumanCount};
use knight_tour::{CountError, CountProgress, Counter, Infeasible, TourSymmetry};
use knightfive_words::{Because, Lang};
use serde::Serialize;

use super::args::{PuzzleArgs, name_unused_ascii};
use crate::console::{Console, Exit, InWords, milliseconds_since, note, progress_bar};
use crate::options::SearchArgs;
use crate::{files, memory};

/// Keeps the bar's clock going through a long step.
const TICK: Duration = Duration::from_millis(500);

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub struct CountArgs {
    #[command(flatten)]
    tours: AllToursArgs,
    #[command(flatten)]
    counter: CounterArgs,
    /// Count classes: tours that a symmetry of the board or reversal makes of each other are one
    #[arg(long, help_heading = "Puzzle")]
    up_to_symmetry: bool,
}

#[derive(Args)]
#[command(mut_arg("start", |start| start.help(
    "The first square: h8 (rows from the bottom) or ROW,COL (from the top left) [default: any]"
)))]
pub struct AllToursArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten, next_help_heading = "Search")]
    pub search: SearchArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct CounterArgs {
    /// Start whatever the estimate, and stop at this much memory, such as 500M or 2G [default: three quarters of what is free]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes, allow_hyphen_values = true)]
    memory_limit: Option<u64>,
}

impl CounterArgs {
    fn memory_limit(&self) -> Option<u64> {
        self.memory_limit.or_else(memory::budget)
    }

    pub fn counter<'a>(&self, search: &SearchArgs) -> Counter<'a> {
        Counter::new()
            .time_limit(search.time_limit)
            .memory_limit(self.memory_limit())
            .estimate_first(self.memory_limit.is_none())
    }
}

/// Why a count was not started, what is in reach, and how to start it regardless.
pub fn describe_infeasible(infeasible: &Infeasible, lang: Lang) -> String {
    // A limit above the free memory would get the process killed, so the default is suggested.
    let suggested_limit = memory::budget().unwrap_or(infeasible.estimate.peak_bytes) >> 20;
    let mut lines = lang.describe_infeasible(infeasible);
    lines.push(lang.how_to_force_count(format!("{suggested_limit}M")));
    lines.join("\n")
}

#[derive(Serialize)]
struct Fields {
    rows: u32,
    cols: u32,
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<&'static str>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimated_bytes: Option<u64>,
}

pub fn run(args: &CountArgs, console: Console) -> anyhow::Result<Exit> {
    let (lang, AllToursArgs { puzzle, search }) = (console.lang, &args.tours);
    let puzzle = puzzle.puzzle(lang)?;
    search.start_threads(lang)?;
    name_unused_ascii(console);
    if search.seed.is_some() {
        console.no_effect("--seed", Because::NothingRandom);
    }
    // Every cycle passes every square, so it takes both ends to pick some out.
    if puzzle.is_closed()
        && !puzzle.has_clues()
        && !args.up_to_symmetry
        && puzzle.start().is_some() != puzzle.end().is_some()
    {
        let option = if puzzle.start().is_some() { "--start" } else { "--end" };
        console.no_effect(option, Because::With("--closed"));
    }
    let memory_limit = args.counter.memory_limit();

    let (started, latest) = (Instant::now(), Mutex::new(CountProgress::default()));
    let bar = progress_bar(puzzle.square_count());
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
    }
    let show = |progress: CountProgress| {
        let mut latest = latest.lock().expect("nothing panics with the lock");
        // A count may take several sweeps.
        let peak_states = progress.peak_states.max(latest.peak_states);
        *latest = progress;
        latest.peak_states = peak_states;
        bar.set_position(progress.swept);
        bar.set_message(
            lang.counting(HumanCount(progress.states), HumanBytes(progress.peak_bytes)),
        );
    };
    let counter = args.counter.counter(search).on_progress(&show);
    let result =
        if args.up_to_symmetry { counter.count_classes(&puzzle) } else { counter.count(&puzzle) };
    bar.finish_and_clear();
    let (elapsed, progress) = (milliseconds_since(started), latest.into_inner()?);
    if let Err(refusal) = &result
        && refusal.is_refusal()
    {
        return Err(lang.error()(refusal.clone()));
    }

    let size = puzzle.size();
    let infeasible = match &result {
        Err(CountError::Infeasible(infeasible)) => Some(infeasible),
        _ => None,
    };
    match &result {
        _ if console.json => {
            let fields = Fields {
                rows: size.rows(),
                cols: size.cols(),
                closed: puzzle.is_closed(),
                symmetry: puzzle.symmetry().map(TourSymmetry::name),
                status: if result.is_ok() { "counted" } else { "gave-up" },
                count: result.as_ref().ok().map(ToString::to_string),
                reason: result.as_ref().err().map(ToString::to_string),
                estimated_bytes: infeasible.map(|it| it.estimate.peak_bytes),
            };
            files::print_json(&fields)?;
        }
        Ok(count) => {
            files::print(|out| writeln!(out, "{count}"))?;
            lang.describe_symmetry_scope(&puzzle).into_iter().for_each(note);
        }
        Err(CountError::Infeasible(_)) => {}
        Err(limit) => note(lang.gave_up(lang.say(limit))),
    }
    if let Some(infeasible) = infeasible {
        note(describe_infeasible(infeasible, lang));
        return Ok(Exit::GaveUp);
    }
    if result.is_err() {
        note(lang.count_stopped_after(progress.swept, puzzle.square_count()));
    }
    if let (Err(CountError::OutOfMemory), Some(limit)) = (&result, memory_limit) {
        note(lang.memory_limit_was(HumanBytes(limit)));
    }
    let (states, bytes) = (HumanCount(progress.peak_states), HumanBytes(progress.peak_bytes));
    note(lang.count_took(size, elapsed, states, bytes));
    Ok(if result.is_ok() { Exit::Done } else { Exit::GaveUp })
}

/// A number with a unit in powers of 1024, such as `500M`, `1.5 GB` or `2GiB`; or plain bytes.
fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    let text = fold(text).to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = match unit.trim() {
        "" | "b" => Some(0),
        "k" | "kb" | "kib" => Some(1),
        "m" | "mb" | "mib" => Some(2),
        "g" | "gb" | "gib" => Some(3),
        "t" | "tb" | "tib" => Some(4),
        _ => None,
    };
    let number = number.trim().parse::<f64>().ok().filter(|&number| number >= 0.0);
    let (number, power) =
        number.zip(power).ok_or("write an amount of memory, such as 500M or 2G")?;
    Ok((number * 1024_f64.powi(power)) as u64)
}
