//! `tour compare`: every method on one puzzle, as a table.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::HumanCount;
use knight_tour::{Method, Outcome, Progress, Puzzle, PuzzleError, Report};
use knightfive_words::Lang;
use serde::Serialize;
use tour_formats::json;
use unicode_width::UnicodeWidthStr;

use super::args::{CallArgs, PuzzleArgs, name_unused_ascii, start_solver};
use crate::console::{Console, Exit, InWords, note, spinner, write_json};
use crate::files;
use crate::options::SearchArgs;

/// About a second of a search that is lost.
const MAX_CALLS: u64 = 20_000_000;
/// For each method that counts no calls.
const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(mut_arg("max_calls", |limit| limit.help(
    "Each search that counts calls gives up after this many [default: 20000000]"
)))]
#[command(mut_arg("time_limit", |limit| limit.help(
    "The time that all the methods share [default: 2 seconds for each that counts no calls]"
)))]
pub struct CompareArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten, next_help_heading = "Search")]
    calls: CallArgs,
    #[command(flatten)]
    search: SearchArgs,
}

/// What one method did. It is an error if the board is too large for it.
struct Trial {
    method: Method,
    report: Result<Report, PuzzleError>,
    time: Duration,
}

#[derive(Serialize)]
struct Fields {
    method: &'static str,
    status: &'static str,
    calls: Option<u64>,
    seconds: f64,
    longest: Option<u64>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conditions: Option<json::ConditionFields>,
}

pub fn run(args: &CompareArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let puzzle = args.puzzle.puzzle(lang)?;
    name_unused_ascii(console);
    let max_calls = args.calls.max_calls.unwrap_or(MAX_CALLS);
    let solver = args.calls.applied_to(start_solver(&args.search, lang)?, lang)?;

    let mut methods = Method::ALL.to_vec();
    methods.sort_by_key(|method| (!method.counts_calls(), !method.is_textbook()));
    let (started, bar, mut trials) = (Instant::now(), spinner(), Vec::new());
    // The quick methods run first, and leave what they save of their share to the slow ones.
    for (waiting, &method) in methods.iter().enumerate().rev() {
        let share =
            |limit: Duration| limit.saturating_sub(started.elapsed()) / (waiting as u32 + 1);
        let time_limit =
            args.search.time_limit.map(share).or((!method.counts_calls()).then_some(TIME_LIMIT));
        let show = |now: Progress| {
            bar.set_message(format!("{method} {}", lang.searching(HumanCount(now.calls))));
        };
        let solver = solver.method(method).max_calls(Some(max_calls)).time_limit(time_limit);
        let begun = Instant::now();
        let report = solver.on_progress(&show).solve(&puzzle);
        if let Err(refusal @ PuzzleError::TooLargeForLeaper(_)) = report {
            return Err(lang.error()(refusal));
        }
        trials.insert(0, Trial { method, report, time: begun.elapsed() });
    }
    bar.finish_and_clear();

    files::print(|out| {
        if console.json {
            return trials.iter().try_for_each(|trial| write_json(out, &trial.fields(&puzzle)));
        }
        write_table(out, &trials, &puzzle, lang)?;
        let limits = match args.search.time_limit {
            Some(time) => lang.compare_shared_limits(HumanCount(max_calls), time.as_secs_f64()),
            None => lang.compare_limits(HumanCount(max_calls), TIME_LIMIT.as_secs()),
        };
        writeln!(out, "\n{limits}")?;
        trials
            .iter()
            .filter_map(|trial| trial.remark(lang))
            .try_for_each(|line| writeln!(out, "{line}"))
    })?;
    lang.describe_symmetry_scope(&puzzle).into_iter().for_each(note);
    let answer = trials.iter().find_map(|trial| match trial.report.as_ref().ok()?.outcome {
        Outcome::Found(_) => Some(Exit::Done),
        Outcome::Impossible(_) => Some(Exit::ProvenNo),
        Outcome::GaveUp(_) => None,
    });
    Ok(answer.unwrap_or(Exit::GaveUp))
}

impl Trial {
    fn outcome(&self) -> Result<&Outcome, &PuzzleError> {
        self.report.as_ref().map(|report| &report.outcome)
    }

    fn calls(&self) -> Option<u64> {
        self.report.as_ref().ok()?.calls
    }

    fn longest(&self, puzzle: &Puzzle) -> Option<u64> {
        let report = self.report.as_ref().ok()?;
        let whole = matches!(report.outcome, Outcome::Found(_)).then(|| puzzle.square_count());
        whole.or(report.longest.as_ref().map(|path| path.length))
    }

    /// Why there is no tour, or no answer.
    fn reason(&self, lang: Lang) -> Option<String> {
        match self.outcome() {
            Ok(Outcome::Found(_)) => None,
            Ok(Outcome::Impossible(reason)) => Some(lang.say(reason)),
            Ok(Outcome::GaveUp(limit)) => Some(lang.say(limit)),
            Err(refusal) => Some(lang.say(refusal)),
        }
    }

    fn remark(&self, lang: Lang) -> Option<String> {
        self.reason(lang).map(|reason| lang.compare_remark(self.method, reason))
    }

    fn fields(&self, puzzle: &Puzzle) -> Fields {
        Fields {
            method: self.method.name(),
            status: self.outcome().map_or(json::GAVE_UP, json::status),
            calls: self.calls(),
            seconds: self.time.as_secs_f64(),
            longest: self.longest(puzzle),
            reason: self.reason(Lang::En),
            conditions: json::ConditionFields::of(puzzle),
        }
    }

    fn cells(&self, puzzle: &Puzzle, lang: Lang) -> [String; 5] {
        let number =
            |number: Option<u64>| number.map_or("-".into(), |it| HumanCount(it).to_string());
        let result = match self.outcome() {
            Ok(Outcome::Found(_)) => lang.compare_found(),
            Ok(Outcome::Impossible(_)) => lang.compare_impossible(),
            Ok(Outcome::GaveUp(_)) | Err(_) => lang.compare_gave_up(),
        };
        let seconds = format!("{:.6}", self.time.as_secs_f64());
        [
            self.method.to_string(),
            result,
            number(self.calls()),
            number(self.longest(puzzle)),
            seconds,
        ]
    }
}

/// Writes words flush left and numbers flush right.
fn write_table(
    out: &mut dyn Write,
    trials: &[Trial],
    puzzle: &Puzzle,
    lang: Lang,
) -> io::Result<()> {
    const WORD_COLUMNS: usize = 2;
    let mut rows = vec![[
        lang.compare_method(),
        lang.compare_result(),
        lang.compare_calls(),
        lang.compare_longest(),
        lang.compare_seconds(),
    ]];
    rows.extend(trials.iter().map(|trial| trial.cells(puzzle, lang)));
    rows.iter().try_for_each(|row| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let width = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
            let gap = " ".repeat(width - cell.width());
            if column < WORD_COLUMNS { format!("{cell}{gap}") } else { gap + cell }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))
    })
}
