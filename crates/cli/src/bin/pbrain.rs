//! `pbrain-knightfive`: the engine behind the Gomocup protocol, for Piskvork and its like.

use std::io;

use clap::Parser;

/// Knightfive's Gomoku engine. It speaks the Gomocup protocol, and Yixin-Board's, on its standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-knightfive", version)]
struct Cli {
    /// Yixin-Board passes this on Windows. All text is UTF-8 anyway
    #[arg(long, hide = true)]
    force_utf8: bool,
}

fn main() -> io::Result<()> {
    Cli::parse();
    match gomocup::brain::serve(io::stdin(), io::stdout()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
