//! `gomoku bench`: a fixed search, whose node count shows whether the engine's behaviour changed.

use serde_json::json;

use crate::console::{Console, Exit};
use crate::files;

pub fn run(console: Console) -> anyhow::Result<Exit> {
    let (nodes, speed) = gomoku_session::bench();
    if console.json {
        files::print_json(&json!({ "nodes": nodes, "nodes_per_second": speed }))?;
    } else {
        files::print(|out| writeln!(out, "{}", console.lang.bench_result(nodes, speed)))?;
    }
    Ok(Exit::Done)
}
