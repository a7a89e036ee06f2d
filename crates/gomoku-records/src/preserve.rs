//! Replacing a record's text without losing anything of it.

use std::collections::HashMap;

use board_core::text::{fold, normalize};

use crate::{Collection, Dropped, Format, Loaded, ReadOptions, ReadWarning, Record, WriteError};
use crate::{Written, json, read, read_text};

/// Whether the record `new` holds everything in the file `old`: its one game, and any text beside it.
pub fn is_preserved(old: &[u8], new: &str) -> bool {
    // An encoding other than UTF-8 may have been guessed wrongly, and the names with it.
    let Ok(text) = str::from_utf8(old) else { return false };
    let options = ReadOptions::default();
    let (Ok(old), Ok(new)) = (read(old, &options), read_text(new, &options)) else { return false };
    old.game_count == 1 && is_fully_read(text, &old) && new.record.contains(&old.record)
}

/// Whether `loaded` has all the content of `text`, which it was read from. It does if writing it in
/// the same format gives back every field or word.
fn is_fully_read(text: &str, loaded: &Loaded) -> bool {
    let has_skipped = loaded.warnings.iter().any(|it| !matches!(it, ReadWarning::AssumedRule(_)));
    let Some(rewritten) = loaded.record.write(loaded.format).ok().filter(|_| !has_skipped) else {
        return false;
    };
    if loaded.format == Format::Json {
        return json::has_fields_of(&rewritten.text, &normalize(text));
    }
    let (text, rewritten) = (fold(text), fold(&rewritten.text));
    let available = count_words(&rewritten);
    count_words(&text).iter().all(|(word, count)| available.get(word) >= Some(count))
}

/// Counts the runs of digits and the runs of other characters between separators.
fn count_words(text: &str) -> HashMap<&[u8], usize> {
    let pieces = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let words = pieces
        .flat_map(|it| it.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()));
    let mut counts = HashMap::new();
    words.for_each(|word| *counts.entry(word).or_default() += 1);
    counts
}

/// The position of one game in a file, so that it can be replaced while the file's other games and
/// the text around them stay.
#[derive(Clone, Debug)]
pub struct GameSlot {
    format: Format,
    prefix: String,
    suffix: String,
    /// The game that the file had, if that record holds all the text between `prefix` and `suffix`.
    original: Option<Record>,
    /// What `prefix` states about the game, in a format that cannot write it.
    heading: Option<Record>,
}

impl GameSlot {
    /// The slot of the game that `options` selects in `bytes`, a file that will be written in
    /// `format`. `None` if nothing beside that game can be kept.
    pub fn find(bytes: &[u8], options: &ReadOptions, format: Format) -> Option<Self> {
        let collection = Collection::read(bytes, options).ok()?;
        let is_utf8 = str::from_utf8(bytes).is_ok();
        if let Some((text, span)) = collection.find_span(options.game, format).filter(|_| is_utf8) {
            let loaded = read(bytes, options).ok()?;
            let heading = (format == Format::Moves).then(|| loaded.record.clone());
            let original = is_fully_read(&text[span.clone()], &loaded).then_some(loaded.record);
            let (prefix, suffix) = (text[..span.start].to_owned(), text[span.end..].to_owned());
            return Some(Self { format, prefix, suffix, original, heading });
        }
        let count = collection.game_count();
        let separator = match format {
            _ if count == 1 || format == Format::Psq => return None,
            Format::Moves => "\n",
            _ => "",
        };
        // The other games are converted, or dropped if they are damaged or the format cannot hold them.
        let convert = |index| Some(collection.record(index).ok()?.write(format).ok()?.text);
        let prefix = (0..options.game).filter_map(convert).map(|text| text + separator).collect();
        let later =
            (options.game + 1..count).filter_map(convert).map(|text| format!("{separator}{text}"));
        let suffix = std::iter::once("\n".to_owned()).chain(later).collect();
        Some(Self { format, prefix, suffix, original: None, heading: None })
    }

    /// The whole file with `record` in the slot, and whether that keeps all that the file held.
    pub fn fill(&self, record: &Record) -> Result<(Written, bool), WriteError> {
        let mut ordered = record.clone();
        if self.format == Format::Sgf {
            ordered.restore_game_order();
        }
        let Written { text, mut dropped } = ordered.write(self.format)?;
        if let Some(heading) = &self.heading {
            dropped.retain(|part| match part {
                Dropped::Rule => heading.rule() != record.rule(),
                Dropped::Size => heading.size() != record.size(),
                Dropped::Names => heading.players() != record.players(),
                _ => true,
            });
        }
        let is_lossless =
            dropped.is_empty() && self.original.as_ref().is_some_and(|it| record.contains(it));
        let mut text = [&self.prefix, text.trim_end(), &self.suffix].concat();
        text.extend((!text.ends_with('\n')).then_some('\n'));
        Ok((Written { text, dropped }, is_lossless))
    }
}
