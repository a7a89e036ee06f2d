//! Where a match gets its openings.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use gomocup::manager::{Openings, Terms};
use gomoku_records::{Collection, Format, ReadOptions};
use knightfive_words::Lang;

use crate::console::{InWords, note};
use crate::gomoku::records::{for_file, read_bytes};

/// Room for some 50,000 openings in a list.
const MAX_LIST_BYTES: usize = 2 << 20;
const MAX_RECORDS: usize = 50_000;

pub fn read(
    path: &Path,
    plies: Option<usize>,
    terms: &Terms,
    lang: Lang,
) -> anyhow::Result<Openings> {
    let bytes = read_bytes(path, lang)?;
    let mut options = for_file(ReadOptions::default(), path);
    options.rule = Some(terms.board.rule());
    let openings = parse(&bytes, &options, plies, terms, lang)
        .and_then(|openings| openings.with_context(|| lang.no_openings()))
        .with_context(|| lang.cannot_read(path.display()))?;
    if let Some(count) = openings.supply().filter(|&count| 2 * count < terms.games) {
        note(lang.openings_repeat(2 * count));
    }
    Ok(openings)
}

/// A file is a list, unless it is none and its content or its name shows it to be a record.
fn parse(
    bytes: &[u8],
    options: &ReadOptions,
    plies: Option<usize>,
    terms: &Terms,
    lang: Lang,
) -> anyhow::Result<Option<Openings>> {
    let list_fault = if bytes.len() > MAX_LIST_BYTES {
        lang.list_too_long(MAX_LIST_BYTES >> 20)
    } else {
        match Openings::parse_cut(
            &board_core::decode::decode(bytes, options.encoding),
            &terms.board,
            plies,
        ) {
            Ok(openings) => return Ok(openings),
            Err((line, error)) => lang.bad_line(line, lang.say(&error)),
        }
    };
    let format = gomoku_records::read(bytes, options).ok().map(|it| it.format).or(options.hint);
    ensure!(format.is_some_and(|format| format != Format::Moves), list_fault);
    let records = Collection::read(bytes, options).map_err(lang.error())?;
    ensure!(records.game_count() <= MAX_RECORDS, lang.too_many_openings(MAX_RECORDS));
    Openings::of_records(&records, &terms.board, plies)
        .map_err(|(game, error)| anyhow!(lang.bad_opening_game(game, lang.say(&error))))
}
