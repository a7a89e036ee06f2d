//! The options that ask for more than any tour.

use anyhow::ensure;
use clap::Args;
use knight_tour::{Measure, Method, Puzzle, PuzzleError, Reason, Report, Solver};
use knightfive_words::Lang;

use super::args::{Searches, SolverArgs};
use crate::choices;
use crate::console::Console;

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct AimArgs {
    /// A closed tour with few of these; a small board is searched until --time-limit, or for some seconds
    #[arg(long, value_name = "WHAT", ignore_case = true, conflicts_with_all = ["longest", "symmetry"])]
    #[arg(value_parser = choices::named(Measure::ALL, Measure::name))]
    minimize: Option<Measure>,
    /// Where there is no tour, the longest path
    #[arg(long, conflicts_with = "symmetry")]
    longest: bool,
}

impl AimArgs {
    /// As [`SolverArgs::start`].
    pub fn start<'a>(
        &self,
        args: &SolverArgs,
        puzzle: &Puzzle,
        console: Console,
    ) -> anyhow::Result<Solver<'a>> {
        let Some(option) =
            self.minimize.map(|_| "--minimize").or(self.longest.then_some("--longest"))
        else {
            return args.start(puzzle, Searches::One, console);
        };
        ensure!(args.method == Method::Auto, console.lang.aim_needs_auto(option));
        args.start(puzzle, Searches::Improving, console)
    }

    /// `puzzle` with the conditions that these options imply.
    pub fn constrain(&self, puzzle: Puzzle) -> Puzzle {
        if self.minimize.is_some() { puzzle.closed(true) } else { puzzle }
    }

    /// States what `reason` proves, including the conditions that these options imply.
    pub fn describe_no_tour(&self, puzzle: &Puzzle, reason: &Reason, lang: Lang) -> String {
        match self.minimize {
            Some(_) => lang.no_closed_tour(lang.say(reason)),
            None => lang.describe_no_tour(puzzle, lang.say(reason)),
        }
    }

    pub fn solve(&self, solver: Solver, puzzle: &Puzzle) -> Result<Report, PuzzleError> {
        match self.minimize {
            Some(measure) => solver.minimize(puzzle, measure),
            None if self.longest => solver.longest(puzzle),
            None => solver.solve(puzzle),
        }
    }
}
