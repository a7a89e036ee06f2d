//! `cargo xtask self-play`, and the folder of shards that it fills.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use gomoku_engine::Engine;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::workspace;

pub const GAMES_IN_SHARD: usize = 1000;

#[derive(Args)]
pub struct SelfPlayArgs {
    /// Where the games are kept, outside the repository
    folder: PathBuf,
    /// The first shard of 1,000 games
    #[arg(long, default_value_t = 0)]
    first: u32,
    /// The last shard. Shards that the folder lacks are played with the current weights.
    #[arg(long)]
    last: u32,
    /// Nodes a move
    #[arg(long, default_value_t = 2_000)]
    pub nodes: u64,
}

/// Plays the shards that are missing, and gives the paths of all.
pub fn run(args: &SelfPlayArgs) -> anyhow::Result<Vec<PathBuf>> {
    ensure!(args.first <= args.last, "--first is after --last");
    prepare_folder(&args.folder)?;
    let provide = |shard: u32| {
        let path = gomoku_train::shard_path(&args.folder, shard.into());
        if !path.exists() {
            play(&path, shard.into(), args.nodes).with_context(|| path.display().to_string())?;
        }
        Ok(path)
    };
    (args.first..=args.last).map(provide).collect()
}

/// Makes the folder of shards, unless it would be in the repository.
pub fn prepare_folder(folder: &Path) -> anyhow::Result<()> {
    ensure!(!is_inside(folder, workspace::root())?, "keep the games outside the repository");
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())
}

/// Whether `path`, which need not exist yet, leads into the folder `root`.
fn is_inside(path: &Path, root: &Path) -> std::io::Result<bool> {
    let root = root.canonicalize()?;
    let existing = std::path::absolute(path)?.ancestors().find_map(|part| part.canonicalize().ok());
    Ok(existing.is_some_and(|part| part.starts_with(root)))
}

fn play(path: &Path, shard: u64, nodes: u64) -> std::io::Result<()> {
    eprintln!("playing shard {shard}");
    let bar = ProgressBar::new(GAMES_IN_SHARD as u64);
    let play = |index: usize| {
        bar.inc(1);
        gomoku_train::play(Engine::new(), shard * GAMES_IN_SHARD as u64 + index as u64, nodes)
    };
    let games: Vec<_> = (0..GAMES_IN_SHARD).into_par_iter().with_max_len(1).map(play).collect();
    bar.finish_and_clear();
    gomoku_train::write_shard(path, &games)
}

#[test]
fn a_folder_beside_the_repository_is_not_inside_it() {
    let root = workspace::root();
    assert!(!is_inside(&root.join("../no-such-games"), root).unwrap());
    assert!(is_inside(&root.join("crates/../no-such/games"), root).unwrap());
}
