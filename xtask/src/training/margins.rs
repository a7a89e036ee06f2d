//! Search margins given on the command line, in place of the built-in ones.

use anyhow::Context;
use clap::Args;
use gomoku_engine::Engine;

#[derive(Args)]
pub struct MarginArgs {
    /// The margins of search/parameters.rs to change
    #[arg(value_name = "NAME=VALUE", value_parser = parse_margin)]
    margins: Vec<(usize, i32)>,
}

impl MarginArgs {
    pub fn applied_to(&self, mut engine: Engine) -> Engine {
        for &(place, value) in &self.margins {
            *engine.parameters()[place].value = value;
        }
        engine
    }
}

/// The margin's place among the engine's, and its value.
fn parse_margin(text: &str) -> anyhow::Result<(usize, i32)> {
    let (name, value) = text.split_once('=').context("it has no '='")?;
    let names: Vec<_> = Engine::new().parameters().into_iter().map(|margin| margin.name).collect();
    let place = names.iter().position(|&known| known == name);
    let place = place.with_context(|| format!("the margins are {}", names.join(", ")))?;
    Ok((place, value.parse::<i16>()?.into()))
}

#[test]
fn a_margin_is_found_by_its_name() {
    let (place, value) = parse_margin("razor_per_ply=7").unwrap();
    assert_eq!((Engine::new().parameters()[place].name, value), ("razor_per_ply", 7));
    assert!(parse_margin("razor=7").unwrap_err().to_string().contains("razor_per_ply"));
}
