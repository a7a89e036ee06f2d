//! `gomoku convert`: a record in another format.

use std::path::PathBuf;

use clap::Args;
use gomoku_records::Format;

use super::records::{self, Opened, RecordArgs};
use crate::console::{Console, Exit, InWords, note, warn};
use crate::files;
use board_core::Labels;
use knightfive_store::{GameFormat, write_picture};
use knightfive_words::Because;

#[derive(Args)]
pub struct ConvertArgs {
    /// The record to read, in any format
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .sgf, .psq, .json, .txt for a move string, or a picture (.svg, .png, .gif); - prints SGF, or JSON with --json
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    record: RecordArgs,
}

pub fn run(args: &ConvertArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let format = if console.json && files::is_standard_stream(&args.output) {
        GameFormat::Record(Format::Json)
    } else {
        records::format_to_write(&args.output, lang)?
    };
    if console.json && !files::is_standard_stream(&args.output) {
        console.no_effect("--json", Because::NothingPrinted);
    }
    files::check_writable(&args.output, lang)?;
    let Opened { mut record, game } = args.record.open(&args.input, lang)?;
    let format = match format {
        GameFormat::Record(format) => format,
        GameFormat::Picture(format) => {
            let marks = record.marks_along(game.moves());
            let written = write_picture(&args.output, &game, &marks, Labels::Letters, format);
            warn(&written.map_err(lang.error())?, lang);
            return Ok(Exit::Done);
        }
    };
    if args.record.ply.is_some() {
        record = record.truncated_to(&game);
        note(lang.cut_at_ply(game.moves().len()));
    }
    records::write(&args.output, &record, format, lang)?;
    Ok(Exit::Done)
}
