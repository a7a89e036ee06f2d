//! A game in a file that the user names: a record or a picture, as its extension says.

use std::fs::File;
use std::path::Path;

use board_core::Labels;
use gomoku_records::{GameSlot, ReadOptions, Record, Written};
use gomoku_rules::Game;
use knightfive_pictures::gomoku::{Marks, scene};

use crate::backup::{as_record, back_up_record, back_up_unless_held};
use crate::destination::Destination;
use crate::{Cause, StoreError, Warning, check_writable, read_limited, write_whole};

/// What a game can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameFormat {
    /// Text that can be read again.
    Record(gomoku_records::Format),
    /// The board, drawn.
    Picture(board_draw::Format),
}

impl GameFormat {
    /// The format that the extension of `path` asks for.
    pub fn of(path: &Path) -> Result<Self, StoreError> {
        let extension = extension(path).unwrap_or_default();
        let record = gomoku_records::Format::from_extension(&extension);
        let record = record.filter(|format| format.is_writable()).map(Self::Record);
        record
            .or_else(|| board_draw::Format::from_extension(&extension).map(Self::Picture))
            .ok_or_else(|| StoreError::Write(path.to_owned(), Cause::UnknownFormat))
    }
}

/// The extension of `path`, in lower case.
pub fn extension(path: &Path) -> Option<String> {
    path.extension().map(|extension| extension.to_string_lossy().to_ascii_lowercase())
}

/// The content of `path`, if that is a regular file that can be read.
fn read_existing(path: &Path) -> Option<Vec<u8>> {
    let file = Destination::existing_file(path)?;
    read_limited(path, File::open(file), gomoku_records::MAX_BYTES).ok()
}

/// The record in `path`, if that is a regular file with one game that can be read.
pub fn read_single_game(path: &Path) -> Option<Record> {
    let loaded = as_record(&read_existing(path)?)?;
    (loaded.game_count == 1).then_some(loaded.record)
}

/// A file that a game was loaded from and is saved to. Only that game's part of it is replaced.
pub(crate) struct SourceFile {
    slot: GameSlot,
    /// The file's content when the game was loaded; `None` if that was not UTF-8.
    original: Option<String>,
}

impl SourceFile {
    /// `path`, whose game `options` select. `None` if nothing beside that game can be kept.
    pub(crate) fn open(path: &Path, options: &ReadOptions) -> Option<Self> {
        let Ok(GameFormat::Record(format)) = GameFormat::of(path) else { return None };
        let bytes = read_existing(path)?;
        let slot = GameSlot::find(&bytes, options, format)?;
        Some(Self { slot, original: String::from_utf8(bytes).ok() })
    }
}

/// Writes `record`. If the file held something that it will not, a copy is kept first.
pub fn write_record(
    path: &Path,
    record: &Record,
    format: gomoku_records::Format,
) -> Result<Vec<Warning>, StoreError> {
    write_record_over(path, record, format, None, &mut None)
}

/// The same for a file that is written again and again. `own` is what was last written to it, and
/// needs no copy. With a `source`, the file's other games and text stay in it.
pub(crate) fn write_record_over(
    path: &Path,
    record: &Record,
    format: gomoku_records::Format,
    source: Option<&SourceFile>,
    own: &mut Option<String>,
) -> Result<Vec<Warning>, StoreError> {
    let written = match source {
        Some(source) => source.slot.fill(record),
        None => record.write(format).map(|written| (written, false)),
    };
    let (Written { text, dropped, .. }, is_lossless) =
        written.map_err(StoreError::writing(path))?;
    check_writable(path)?;
    let preserved = source.filter(|_| is_lossless).and_then(|source| source.original.as_deref());
    let backup = back_up_unless_held(path, &text, own.as_deref().or(preserved))?;
    write_whole(path, |out| out.write_all(text.as_bytes()))?;
    *own = Some(text);
    let left_out = (!dropped.is_empty()).then(|| Warning::LeftOut(path.to_owned(), dropped));
    Ok(backup.into_iter().chain(left_out).collect())
}

/// Draws `game` with a record's `marks`. If the file held a record, a copy is kept first.
pub fn write_picture(
    path: &Path,
    game: &Game,
    marks: &[Marks],
    labels: Labels,
    format: board_draw::Format,
) -> Result<Vec<Warning>, StoreError> {
    let backup = back_up_record(path)?;
    write_whole(path, |out| scene(game, marks, labels).write(format, out))?;
    Ok(Vec::from_iter(backup))
}
