//! The options that the `tour` commands share.

use std::path::{Path, PathBuf};

use anyhow::Context;
use board_core::text::printable;
use clap::Args;
use knight_tour::{Leaper, Method, Puzzle, Solver, TourSymmetry};
use knightfive_tui::screen::Palette;
use knightfive_tui::tour::Look;
use knightfive_words::{Because, Lang};

use crate::console::{Console, InWords};
use crate::options::SearchArgs;
use crate::{choices, files, memory};

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// The board: 8, or ROWSxCOLS such as 5x8
    #[arg(long, default_value = "8", allow_hyphen_values = true)]
    size: String,
    /// A map of the board, one line a row: . a square, # a hole, a number a given step; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    board: Option<PathBuf>,
    /// The piece jumps A squares one way and B across; 1,2 is the knight
    #[arg(long, value_name = "A,B", default_value = "1,2", allow_hyphen_values = true)]
    leaper: String,
    /// The first square: h8 (rows from the bottom) or ROW,COL (from the top left) [default: 1,1 if a tour can start there]
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    end: Option<String>,
    /// The last square must be a move from the first
    #[arg(long)]
    closed: bool,
    /// A closed tour that this maps onto itself; mirror is across either middle line
    #[arg(long, ignore_case = true, value_parser = choices::named(TourSymmetry::ALL, TourSymmetry::name))]
    symmetry: Option<TourSymmetry>,
}

impl PuzzleArgs {
    pub fn puzzle(&self, lang: Lang) -> anyhow::Result<Puzzle> {
        let leaper = self.leaper.parse().map_err(lang.error()).context("--leaper")?;
        let board = match &self.board {
            Some(path) => read_map(path, lang)?,
            None => Puzzle::new(self.size.parse().map_err(lang.error()).context("--size")?),
        };
        let puzzle = board.for_leaper(leaper).closed(self.closed);
        let puzzle = self.symmetry.into_iter().fold(puzzle, Puzzle::symmetric);
        tour_formats::with_ends(puzzle, self.start.as_deref(), self.end.as_deref())
            .map_err(lang.error())
    }

    /// Refuses an `output` that cannot be written, or that is the map.
    pub fn check_output(&self, output: &Path, lang: Lang) -> anyhow::Result<()> {
        files::check_distinct(output, &self.board, lang)?;
        files::check_writable(output, lang)
    }
}

/// Reads the file of `--board`.
pub fn read_map(path: &Path, lang: Lang) -> anyhow::Result<Puzzle> {
    let read = || tour_formats::read_map(&mut files::open_text(path)?);
    read()
        .map_err(lang.error())
        .with_context(|| lang.cannot_read_map(printable(&path.to_string_lossy())))
}

/// The options of the searches that count calls.
#[derive(Args)]
pub struct CallArgs {
    /// The order in which a search that counts calls tries the compass digits [default: 01234567]
    #[arg(long, value_name = "DIGITS", allow_hyphen_values = true)]
    order: Option<String>,
    /// A search that counts calls gives up after this many
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub max_calls: Option<u64>,
}

impl CallArgs {
    pub fn applied_to<'a>(&self, solver: Solver<'a>, lang: Lang) -> anyhow::Result<Solver<'a>> {
        let order = self.order.as_deref().map(str::parse).transpose();
        let order = order.map_err(lang.error()).context("--order")?;
        Ok(solver.order(order.unwrap_or_default()).max_calls(self.max_calls))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SolverArgs {
    /// How to look: backtracking, fewest-exits and greedy are the textbook searches
    #[arg(long, default_value = "auto", ignore_case = true)]
    #[arg(value_parser = choices::named(Method::ALL, Method::name))]
    pub method: Method,
    #[command(flatten)]
    calls: CallArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

/// How many searches a command runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Searches {
    One,
    /// These share the threads, whatever their method.
    Many,
    /// One that goes on after the first tour.
    Improving,
}

impl SolverArgs {
    /// Starts the threads, names the options that do nothing for `puzzle`, and gives the solver.
    pub fn start<'a>(
        &self,
        puzzle: &Puzzle,
        searches: Searches,
        console: Console,
    ) -> anyhow::Result<Solver<'a>> {
        let Self { method, calls, search } = self;
        let solver = calls.applied_to(start_solver(search, console.lang)?, console.lang)?;
        let is_plain =
            searches != Searches::Improving && !puzzle.has_clues() && puzzle.symmetry().is_none();
        let is_built = is_plain
            && *method == Method::Auto
            && puzzle.leaper() == Leaper::KNIGHT
            && !puzzle.has_holes();
        let is_on_one_thread = searches == Searches::One && (method.counts_calls() || is_built);
        let chosen = format!("--method {method}");
        let unused = [
            ("--order", calls.order.is_some() && !method.counts_calls(), Because::With(&chosen)),
            (
                "--max-calls",
                calls.max_calls.is_some() && !method.counts_calls(),
                Because::With(&chosen),
            ),
            ("--threads", search.threads.is_some() && is_on_one_thread, Because::OneThread),
            ("--time-limit", search.time_limit.is_some() && is_built, Because::NoSearch),
            ("--seed", search.seed.is_some() && method.counts_calls(), Because::NothingRandom),
        ];
        for (option, _, because) in unused.into_iter().filter(|&(_, is_unused, _)| is_unused) {
            console.no_effect(option, because);
        }
        Ok(solver.method(*method))
    }

    /// Whether the method always ends in a tour or a proof, as far as memory allows.
    pub fn always_decides(&self) -> bool {
        let has_limit = self.search.time_limit.is_some() || self.calls.max_calls.is_some();
        !has_limit && (self.method == Method::Auto || self.method.is_textbook())
    }
}

/// Starts the threads, and gives a solver that keeps to `search` and to the memory that is free.
pub fn start_solver<'a>(search: &SearchArgs, lang: Lang) -> anyhow::Result<Solver<'a>> {
    search.start_threads(lang)?;
    let solver = Solver::new().seed(search.seed.unwrap_or(0)).time_limit(search.time_limit);
    Ok(solver.allocate_when(&memory::fits))
}

/// Names `--ascii`, which only a full screen has a use for.
pub fn name_unused_ascii(console: Console) {
    if console.ascii {
        console.no_effect("--ascii", Because::AlreadyAscii);
    }
}

/// How the options ask a full screen to look.
pub fn look(console: Console) -> Look {
    Look { lang: console.lang, ascii: console.ascii, palette: Palette::detect() }
}
