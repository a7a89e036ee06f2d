//! `cargo xtask tune`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use gomoku_engine::Engine;
use gomoku_train::{PlayedGame, Tuning};
use indicatif::ProgressBar;

use super::margins::MarginArgs;
use super::self_play::{GAMES_IN_SHARD, prepare_folder};

#[derive(Args)]
pub struct TuneArgs {
    #[command(flatten)]
    margins: MarginArgs,
    /// Pairs of games
    #[arg(long, default_value_t = 5_000)]
    pairs: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Seed for the openings and the trials
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Keep the games here as shards, to be learned from
    #[arg(long, value_name = "FOLDER")]
    games: Option<PathBuf>,
    /// They take the free numbers from this one on
    #[arg(long, default_value_t = 0, requires = "games")]
    first: u32,
}

pub fn run(args: &TuneArgs) -> anyhow::Result<()> {
    args.games.as_deref().map(prepare_folder).transpose()?;
    let start = args.margins.applied_to(Engine::new());
    let mut tuning = Tuning::new(start, args.pairs, args.nodes, args.seed);
    let (bar, mut unsaved) = (ProgressBar::new(args.pairs as u64), Vec::new());
    while let Some(games) = tuning.advance() {
        bar.set_position(tuning.played() as u64);
        unsaved.extend(games);
        if unsaved.len() >= GAMES_IN_SHARD || tuning.played() == args.pairs {
            let words = tuning.margins().into_iter().map(|(name, value)| format!("{name}={value}"));
            let words = Vec::from_iter(words).join(" ");
            bar.suspend(|| eprintln!("after {} pairs: {words}", tuning.played()));
            if let Some(folder) = &args.games {
                keep(&unsaved, folder, args.first)?;
            }
            unsaved.clear();
        }
    }
    bar.finish_and_clear();
    tuning.margins().iter().for_each(|(name, value)| println!("{name} = {value}"));
    Ok(())
}

fn keep(games: &[PlayedGame], folder: &Path, first: u32) -> anyhow::Result<()> {
    let mut paths = (first.into()..).map(|shard| gomoku_train::shard_path(folder, shard));
    let path = paths.find(|path| !path.exists()).expect("no folder holds every number");
    gomoku_train::write_shard(&path, games).with_context(|| path.display().to_string())
}

#[test]
fn kept_games_take_the_first_free_number_and_replace_none() {
    let folder = tempfile::tempdir().unwrap();
    let games = [0, 1].map(|number| [gomoku_train::play(Engine::new(), number, 50)]);
    games.iter().for_each(|games| keep(games, folder.path(), 7).unwrap());
    let read = |shard| gomoku_train::read_shard(&gomoku_train::shard_path(folder.path(), shard));
    assert_eq!([7, 8].map(|shard| read(shard).unwrap()), games);
}
