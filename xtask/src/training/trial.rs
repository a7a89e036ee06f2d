//! `cargo xtask trial`: an SPRT of other margins or weights against the built-in ones.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Args, value_parser};
use gomocup::manager::{Sprt, Verdict};
use gomoku_engine::Engine;
use gomoku_engine::lab::Network;

use super::margins::MarginArgs;

#[derive(Args)]
pub struct TrialArgs {
    #[command(flatten)]
    margins: MarginArgs,
    /// A file of weights to play with
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The gain that the test tells from none
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u16).range(1..=1000))]
    elo: u16,
    /// The most pairs of games
    #[arg(long, default_value_t = 5_000)]
    pairs: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
}

pub fn run(args: &TrialArgs) -> anyhow::Result<()> {
    let read = |path: &Path| read_weights(path).with_context(|| path.display().to_string());
    let network = args.weights.as_deref().map(read).transpose()?;
    let challenger =
        || args.margins.applied_to(network.map_or_else(Engine::new, Engine::with_network));
    let sprt = Sprt::new(0.0, args.elo.into());
    let standing = gomoku_train::duel(&challenger, &Engine::new, args.pairs, args.nodes, sprt);
    let verdict = match standing.verdict {
        Some(Verdict::Upper) => "passed",
        Some(Verdict::Lower) => "failed",
        None => "undecided",
    };
    println!("{verdict}: the change scores {standing}");
    Ok(())
}

fn read_weights(path: &Path) -> anyhow::Result<&'static Network> {
    Ok(Box::leak(Box::new(Network::read(&fs::read(path)?)?)))
}
