//! Telling a record's format, and handing it to that format's reader.

use std::borrow::Cow;

use board_core::decode::{Encoding, decode};
use board_core::text::{fold, normalize};

use crate::limits::check_length;
use crate::renlib::{library, position};
use crate::text::{HEAD_BYTES, encoding_of};
use crate::{
    Format, ReadError, ReadOptions, ReadWarning, Record, contest, diagram, json, link, moves,
    playok, protocol, psq, rif, sgf, yixin,
};

/// A record, and what was learnt of its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The game that was asked for.
    pub record: Record,
    /// The format that the content is in.
    pub format: Format,
    /// The games in the file.
    pub game_count: usize,
    /// What was passed over or assumed.
    pub warnings: Vec<ReadWarning>,
}

/// Reads a record in any format and encoding. Its points are on the board; whether its moves are
/// legal is for [`Record::game`] to say.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded, ReadError> {
    check_length(bytes.len(), Format::Rif)?;
    let mut warnings = Vec::new();
    if position::is_position(bytes) {
        let game = only_game(position::read(bytes, options)?, options)?;
        return Ok(loaded(game, Format::RenLibPosition, warnings));
    } else if library::is_library(bytes) {
        check_length(bytes.len(), Format::RenLib)?;
        let game = only_game(library::read(bytes, options, &mut warnings)?, options)?;
        return Ok(loaded(game, Format::RenLib, warnings));
    }
    let (text, format, warning) = decode_and_detect(bytes, options)?;
    check_length(bytes.len(), format)?;
    read_as(format, &text, options, Vec::from_iter(warning))
}

/// The text of a file that is not binary, its format, and a warning if some of the text is spoilt.
pub fn decode_and_detect<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
) -> Result<(Cow<'a, str>, Format, Option<ReadWarning>), ReadError> {
    let encoding = options.encoding.unwrap_or_else(|| encoding_of(bytes, options.language_hint));
    let mut text = decode(bytes, Some(encoding));
    let format = detect(&text, options.hint)?;
    let mut is_spoilt = text.contains(char::REPLACEMENT_CHARACTER);
    if format == Format::Sgf
        && (is_spoilt || encoding != Encoding::UTF_8)
        && let Some(mended) = sgf::mend(&text)
    {
        (text, is_spoilt) = (Cow::Owned(mended), true);
    }
    Ok((text, format, is_spoilt.then(|| ReadWarning::SpoiltText(encoding.name()))))
}

/// Like [`read`], for a record that is text already, as when it is typed or pasted.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<Loaded, ReadError> {
    check_length(text.len(), Format::Rif)?;
    let text = normalize(text);
    let format = detect(&text, options.hint)?;
    check_length(text.len(), format)?;
    read_as(format, &text, options, Vec::new())
}

fn read_as(
    format: Format,
    text: &str,
    options: &ReadOptions,
    mut warnings: Vec<ReadWarning>,
) -> Result<Loaded, ReadError> {
    let game = read_unsettled(format, text, options, &mut warnings)?;
    Ok(loaded(game, format, warnings))
}

pub fn is_binary(bytes: &[u8]) -> bool {
    position::is_position(bytes) || library::is_library(bytes)
}

/// The wanted game as its reader leaves it, and the count of games.
pub fn read_unsettled(
    format: Format,
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(Record, usize), ReadError> {
    match format {
        Format::Psq => only_game(psq::read(text, options, warnings)?, options),
        Format::Moves => match link::read_tool_text(text, options) {
            Some(record) => only_game(record?, options),
            None => moves::read(text, options, warnings),
        },
        Format::Contest => only_game(contest::read(text, options)?, options),
        Format::Protocol => only_game(protocol::read(text, options)?, options),
        Format::Diagram => only_game(diagram::read(text, options, warnings)?, options),
        Format::Yixin => only_game(yixin::read(text, options)?, options),
        Format::Sgf => sgf::read(text, options, warnings),
        Format::Json => json::read(text, options),
        Format::Rif => rif::read(text, options, warnings),
        Format::PlayOk => playok::read(text, options, warnings),
        Format::Link => link::read(text, options),
        Format::RenLib | Format::RenLibPosition => Err(ReadError::UnknownFormat),
    }
}

fn only_game(record: Record, options: &ReadOptions) -> Result<(Record, usize), ReadError> {
    if options.game == 0 { Ok((record, 1)) } else { Err(options.missing_game(1)) }
}

fn loaded(
    (mut record, game_count): (Record, usize),
    format: Format,
    mut warnings: Vec<ReadWarning>,
) -> Loaded {
    sgf::conform(&mut record);
    warnings.extend(record.settle_playing_on());
    let has_unknown_rule = warnings.iter().any(|it| matches!(it, ReadWarning::UnknownRule { .. }));
    if record.is_rule_assumed() && !has_unknown_rule {
        warnings.push(ReadWarning::AssumedRule(record.rule()));
    }
    Loaded { record, format, game_count, warnings }
}

fn detect(text: &str, hint: Option<Format>) -> Result<Format, ReadError> {
    let start = text.trim_start();
    let start = fold(&start[..start.floor_char_boundary(HEAD_BYTES)]);
    let head: String = start.split_whitespace().collect();
    let is_short = check_length(text.len(), Format::Moves);
    Ok(match head.as_bytes() {
        // A game of no moves is a blank line; a file of no bytes was never written.
        [] if text.is_empty() || hint != Some(Format::Moves) => return Err(ReadError::Empty),
        [] => Format::Moves,
        [0, ..] | [_, 0, ..] => return Err(ReadError::NotText),
        _ if is_short.is_ok() && link::is_tool_text(text) => Format::Moves,
        _ if contest::has_magic(&head) => Format::Contest,
        [b'{', ..] | [b'[', b'{', ..] => Format::Json,
        [b'<', ..] if !head.starts_with("<http") => Format::Rif,
        [b'(', ..] if !moves::is_list(&start) && !diagram::has_diagram(&start) => Format::Sgf,
        _ if psq::has_header(&start) => Format::Psq,
        _ if head.contains("(;") => Format::Sgf,
        _ if protocol::has_board_command(&start) => Format::Protocol,
        _ if is_short.is_ok() && psq::convert_rec(text).is_some() => Format::Psq,
        _ if playok::has_tags(&start) => Format::PlayOk,
        _ if is_short.is_ok() && diagram::has_diagram(text) => Format::Diagram,
        _ if yixin::is_saved_game(&start) => Format::Yixin,
        // A remark may hold a link, but no list of moves starts with one.
        _ if link::has_link(&start) && !starts_with_moves(&start) => Format::Link,
        _ if moves::is_list(&start) => Format::Moves,
        _ => hint.ok_or(ReadError::UnknownFormat)?,
    })
}

/// Whether moves follow any remarks, on a line that has no link outside its own remark.
fn starts_with_moves(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.split('#').next().unwrap_or(line));
    moves::is_list(text) && !lines.any(link::has_link)
}
