//! `cargo xtask train`: self-play, fitting, and a match against the current weights.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, value_parser};
use gomoku_engine::Engine;
use gomoku_engine::lab::{BUILT_IN, Network};
use gomoku_train::{Epoch, Schedule};

use super::self_play::{self, SelfPlayArgs};
use crate::workspace;

const WEIGHTS: &str = "crates/gomoku-engine/weights/network.bin";

#[derive(Args)]
pub struct TrainArgs {
    #[command(flatten)]
    games: SelfPlayArgs,
    /// Start from random weights instead of the current ones
    #[arg(long)]
    afresh: bool,
    /// Start from this file of weights instead
    #[arg(long, value_name = "FILE", conflicts_with = "afresh")]
    from: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u16).range(1..))]
    epochs: u16,
    /// The highest learning rate [default: 0.008 afresh, or else 0.003]
    #[arg(long)]
    rate: Option<f32>,
    /// Write the new weights here too, whether they win or not
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Pairs of games in the match
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u32).range(20..))]
    pairs: u32,
    /// Seed for the starting weights and the order of learning
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &TrainArgs) -> anyhow::Result<()> {
    let read = |path: &PathBuf| std::fs::read(path).with_context(|| path.display().to_string());
    let given = args.from.as_ref().map(read).transpose()?;
    let start = (!args.afresh).then(|| given.as_deref().unwrap_or(BUILT_IN));
    let shards = self_play::run(&args.games)?;
    let schedule = Schedule { epochs: args.epochs.into(), rate: args.rate, seed: args.seed };
    let weights = gomoku_train::fit(start, &shards, schedule, &mut print_epoch)?;
    if let Some(path) = &args.output {
        knightfive_store::write_whole(path, |out| out.write_all(&weights))
            .with_context(|| path.display().to_string())?;
    }

    eprintln!("playing {} pairs of games against the current weights", args.pairs);
    let network: &Network = Box::leak(Box::new(Network::read(&weights)?));
    let challenger = || Engine::with_network(network);
    let standing =
        gomoku_train::duel(&challenger, &Engine::new, args.pairs as usize, args.games.nodes, None);
    println!("the new weights score {standing}");
    if standing.score - standing.error > 0.5 {
        let path = workspace::root().join(WEIGHTS);
        knightfive_store::write_whole(&path, |out| out.write_all(&weights))?;
        println!("kept as {WEIGHTS}; note the round beside it, and update the bench signature");
    } else {
        println!("that is no clear win, so the current weights stay");
    }
    Ok(())
}

fn print_epoch(Epoch { number, samples, learned, held_out }: Epoch) {
    eprintln!("pass {number} over {samples} positions");
    for (games, losses) in [("learned", learned), ("held out", held_out)] {
        eprintln!(
            "  {games:8}  value {:.4}  draw {:.4}  swing {:.4}  policy {:.4}  linear policy {:.4}",
            losses.value, losses.draw, losses.swing, losses.policy, losses.linear_policy
        );
    }
}
