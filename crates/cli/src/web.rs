//! `knightfive web`: serves the app to a browser on this machine.

use std::io::ErrorKind;

use anyhow::Context;
use clap::Args;
use knightfive_web::{Secret, Server};
use knightfive_words::Because;
use serde_json::json;

use crate::console::{Console, Exit, note};
use crate::options::SearchArgs;
use crate::{files, memory};

/// A browser keeps settings by port, so the same one is tried each time.
const USUAL_PORT: u16 = 5015;
/// For a system that does not say how much memory is free.
const ASSUMED_BUDGET: u64 = 3 << 30;

#[derive(Args)]
pub struct WebArgs {
    /// The port on 127.0.0.1; 0 is any free one [default: 5015, or any if that is taken]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    port: Option<u16>,
    /// Print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Threads to search with [default: all cores but one, which is left to the browser]
    #[arg(long, value_name = "N", value_parser = crate::options::thread_count())]
    threads: Option<u16>,
}

pub fn run(args: &WebArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    if console.ascii {
        console.no_effect("--ascii", Because::With("web"));
    }
    let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
    let threads = args.threads.or_else(|| spare_cores.max(1).try_into().ok());
    let search = SearchArgs { threads, time_limit: None, seed: None };
    search.start_threads(lang)?;
    let fresh = Secret::fresh()?;
    let secret = fresh.or_kept().unwrap_or_else(|error| {
        note(lang.secret_not_kept(lang.say(&error)));
        fresh
    });
    let port = args.port.unwrap_or(USUAL_PORT);
    let server = match Server::bind(port, secret.clone()) {
        Err(error) if args.port.is_none() && error.kind() == ErrorKind::AddrInUse => {
            note(lang.usual_port_taken(port));
            Server::bind(0, secret)
        }
        bound => bound,
    };
    let server = server.with_context(|| lang.cannot_listen(port))?;
    let url = server.url();
    if console.json {
        files::print_json(&json!({ "url": url }))?;
    } else {
        files::print(|out| writeln!(out, "{}", lang.serving_at(&url)))?;
    }
    if !args.no_open {
        let launch_url = server.launch_url();
        // The opener may not return until the browser is closed.
        std::thread::spawn(move || {
            open::that(launch_url).unwrap_or_else(|_| note(lang.cannot_open_browser()))
        });
    }
    server.run(search.effort(), memory::budget().unwrap_or(ASSUMED_BUDGET))?;
    Ok(Exit::Done)
}
