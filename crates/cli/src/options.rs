//! The options of every command that searches.

use std::time::Duration;

use anyhow::Context;
use board_core::text::fold;
use clap::Args;
use gomoku_engine::{Effort, Level};

use knightfive_words::Lang;

const MAX_THREADS: i64 = 256;
/// A longer limit means the same as none, and could overflow the clock.
const LONGEST_LIMIT: Duration = Duration::from_secs(100 * 365 * 24 * 3600);

#[derive(Args)]
pub struct SearchArgs {
    /// Threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    pub threads: Option<u16>,
    /// Stop searching after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Seed for random choices: the same seed gives the same answer
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SearchArgs {
    /// What the options ask of the Gomoku engine.
    pub fn effort(&self) -> Effort {
        let mut effort = Effort::default();
        (effort.time, effort.seed) = (self.time_limit, self.seed);
        effort.threads = self.threads.map(usize::from);
        effort.cores = std::thread::available_parallelism().map_or(1, usize::from);
        effort
    }

    /// Sizes rayon's pool. Call it once, before any parallel work.
    pub fn start_threads(&self, lang: Lang) -> anyhow::Result<()> {
        let Some(threads) = self.threads else { return Ok(()) };
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global()
            .with_context(|| lang.cannot_start_threads(threads))
    }
}

pub fn thread_count() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=MAX_THREADS)
}

pub fn parse_level(text: &str) -> Result<Level, &'static str> {
    fold(text).parse().ok().and_then(Level::new).ok_or("write a level from 1 to 10")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = fold(text).parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("write a number of seconds, 0 or more, such as 2.5")?;
    Ok(Duration::from_secs_f64(seconds.min(LONGEST_LIMIT.as_secs_f64())))
}
