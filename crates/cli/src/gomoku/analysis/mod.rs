//! `gomoku analyze` and `gomoku review`: what the engine thinks of a position, and of a game.

mod analyze;
mod chart;
mod json;
mod opening;
mod review;

use std::num::{NonZeroU32, NonZeroU64};

use clap::Args;
use gomoku_engine::{Limits, Purpose};

use crate::options::SearchArgs;
pub use analyze::{AnalyzeArgs, run as analyze};
use knightfive_tui::screen::wrap::padded;
pub use review::{ReviewArgs, describe as describe_review, run as review};

#[derive(Args)]
#[command(next_help_heading = "Search")]
struct EffortArgs {
    /// Stop after this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// Search no deeper than this many plies
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroU32>,
    #[command(flatten)]
    search: SearchArgs,
}

impl EffortArgs {
    /// The limits, which Ctrl-C stops.
    fn limits(&self, purpose: Purpose) -> anyhow::Result<Limits> {
        let mut effort = self.search.effort();
        effort.nodes = self.nodes.map(NonZeroU64::get);
        effort.depth = self.depth.map(NonZeroU32::get);
        let limits = effort.limits(purpose);
        let on_signal = limits.stop.clone();
        knightfive_store::interrupt::listen(move || on_signal.request())?;
        Ok(limits)
    }
}
