//! How often the usual review names the same losing move as one twenty times as long.

use std::path::Path;

use anyhow::{Context, ensure};
use gomoku_engine::{Engine, Limits, Review};
use gomoku_records::ReadOptions;
use gomoku_rules::Game;
use rayon::prelude::*;

const LONGER: u64 = 20;

/// Reviews the first game of each file in `records`, and prints a line as each is done.
pub fn run(records: Option<&Path>) -> anyhow::Result<()> {
    let Some(folder) = records else {
        println!("not measured: reviewing needs --records");
        return Ok(());
    };
    let files = std::fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.sort();
    ensure!(!paths.is_empty(), "{} is empty", folder.display());
    let compare = |path: &std::path::PathBuf| {
        let game = read(path).with_context(|| path.display().to_string())?;
        let nodes = Review::usual_nodes(game.moves().len());
        let [usual, long] = [nodes, LONGER * nodes].map(|nodes| losing_move(&game, nodes));
        println!(
            "{}: {} moves, lost at {usual:?} and at {long:?}",
            path.display(),
            game.moves().len()
        );
        Ok(usual == long)
    };
    let agreements: Vec<bool> =
        paths.iter().par_bridge().map(compare).collect::<anyhow::Result<_>>()?;
    let agreed = agreements.iter().filter(|&&agrees| agrees).count();
    println!("The losing move agrees in {agreed} of {} games (target: 90%)", paths.len());
    Ok(())
}

fn read(path: &Path) -> anyhow::Result<Game> {
    Ok(gomoku_records::read(&std::fs::read(path)?, &ReadOptions::default())?.record.game(None)?)
}

fn losing_move(game: &Game, nodes: u64) -> Option<usize> {
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    Engine::new().review(game, &limits, &mut |_| {}).losing_move().map(|judged| judged.number)
}
