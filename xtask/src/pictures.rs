//! The pictures of docs/pictures.md.

use xshell::cmd;

use crate::workspace;

const GAME: &str = "h8 i9 i7 g9 h9 h10 j8 k9 h6 h7 g5 f4 i8 k8 g8 f8 j6 g10 k5 l4 i6 g6 k6 l6 i5 i4 j7 l5 j5 h5 j4";

pub fn run() -> anyhow::Result<()> {
    let shell = workspace::shell()?;
    let knightfive = || cmd!(shell, "cargo run --quiet --package cli --");
    knightfive().args(["tour", "--closed", "--output", "docs/tour.svg"]).run()?;
    knightfive().args(["gomoku", "show", "--moves", GAME, "--output", "docs/game.svg"]).run()?;
    Ok(())
}
