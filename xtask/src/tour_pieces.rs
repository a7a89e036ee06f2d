//! `cargo xtask tour-pieces`: finds the bands and corners that `tour --minimize` builds from.

use clap::Args;
use knight_tour::{Measure, find_kits};
use knightfive_store::write_whole;

use crate::workspace;

#[derive(Args)]
pub struct PiecesArgs {
    /// How often the corners of each try are annealed
    #[arg(long, default_value = "10", value_parser = clap::value_parser!(u16).range(5..))]
    rounds: u16,
}

pub fn run(args: &PiecesArgs) -> anyhow::Result<()> {
    for &measure in Measure::ALL {
        let name = measure.name();
        let text =
            find_kits(measure, args.rounds.into(), &|size, cost| println!("{size}: {cost} {name}"));
        let path = workspace::root().join(format!("crates/knight-tour/src/minimize/{name}.txt"));
        write_whole(&path, |out| out.write_all(text.as_bytes()))?;
    }
    Ok(())
}
