//! `tour --step` and `--step-of`: one square of a tour that may be too large to write.

use anyhow::Context;
use board_core::Square;
use clap::Args;
use knight_tour::{Atlas, Puzzle, Tour};
use tour_formats::json;

use crate::console::{Console, InWords};
use crate::files;

#[derive(Args)]
#[group(multiple = false, conflicts_with_all = ["format", "output", "animate"])]
#[command(next_help_heading = "Output")]
pub struct StepArgs {
    /// Print only the square of this step, from 1; the board may be huge
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    step: Option<u64>,
    /// Print only the step of this square
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    step_of: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Query {
    SquareOf(u64),
    StepOf(Square),
}

impl StepArgs {
    pub fn query(&self, puzzle: &Puzzle, console: Console) -> anyhow::Result<Option<Query>> {
        let square =
            self.step_of.as_deref().map(|text| puzzle.size().parse_square(text)).transpose();
        let square = square.map_err(console.lang.error()).context("--step-of")?;
        Ok(self.step.map(Query::SquareOf).or(square.map(Query::StepOf)))
    }
}

impl Query {
    pub fn answer(self, puzzle: &Puzzle, tour: &Tour, console: Console) -> anyhow::Result<()> {
        let (atlas, lang) = (Atlas::new(tour), console.lang);
        let (step, square) = match self {
            Self::SquareOf(step) => (
                step,
                atlas
                    .square_of(step)
                    .with_context(|| lang.no_such_step(step, tour.square_count()))?,
            ),
            Self::StepOf(square) => {
                (atlas.step_of(square).with_context(|| lang.square_not_visited(square))?, square)
            }
        };
        Ok(files::print(|out| match self {
            _ if console.json => json::write_step(out, puzzle, step, square),
            Self::SquareOf(_) => writeln!(out, "{square}"),
            Self::StepOf(_) => writeln!(out, "{step}"),
        })?)
    }
}
