//! Loads and saves games without losing an earlier one.
//!
//! The current game is `tours/last.json` in the state directory. An unfinished game that another
//! displaces from there is archived in `tours/unfinished`, until it is continued.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use board_core::text::printable;
use knight_tour::Game;
use knightfive_store::{
    StoreError, Warning, create_state_directory, is_same_file, state_folder, write_backup,
    write_new, write_whole,
};
use knightfive_words::Lang;
use tour_formats::game::{self, MAX_MEGABYTES};

use crate::console::{InWords, warn};
use crate::files;

const ARCHIVE_DIRECTORY: &str = "tours/unfinished";

/// Saves one game after its moves.
#[derive(Default)]
pub struct Autosaver {
    /// The text that this game was last saved as or resumed from.
    saved_text: Option<Vec<u8>>,
    /// The archive file that this game was continued from.
    source_path: Option<PathBuf>,
    /// The archive file of the game that this one last displaced.
    pub displaced_path: Option<PathBuf>,
}

impl Autosaver {
    /// Reads the game in the user's file `path`.
    pub fn load(path: &Path, lang: Lang) -> anyhow::Result<(Self, Game)> {
        let is_archived = get_archive_directory().is_ok_and(|directory| {
            is_same_file(path, &directory.join(path.file_name().unwrap_or_default()))
        });
        if is_archived {
            return Self::open_autosave(path, true, lang);
        }
        Ok((Self::default(), parse_game(path, files::open_text(path), lang)?))
    }

    /// Reads the last game or, if that is complete, the latest unfinished one.
    pub fn resume(lang: Lang) -> anyhow::Result<(Self, Game)> {
        let path = get_last_game_path().map_err(lang.error())?;
        let mut last =
            path.exists().then(|| Self::open_autosave(&path, false, lang)).transpose()?;
        if let Some(unfinished) = last.take_if(|(_, game)| !game.attempt().is_complete()) {
            return Ok(unfinished);
        }
        let entries = fs::read_dir(get_archive_directory().map_err(lang.error())?);
        let mut archived =
            Vec::from_iter(entries.into_iter().flatten().flatten().filter_map(|entry| {
                Some((entry.metadata().and_then(|it| it.modified()).ok()?, entry.path()))
            }));
        archived.sort();
        let latest =
            archived.iter().rev().find_map(|(_, path)| Self::open_autosave(path, true, lang).ok());
        latest.or(last).with_context(|| lang.no_tour_game_to_resume())
    }

    /// An autosave is UTF-8, whatever `--encoding` says.
    fn open_autosave(path: &Path, is_archived: bool, lang: Lang) -> anyhow::Result<(Self, Game)> {
        let text = read_bytes(path).with_context(|| describe_load_failure(path, lang))?;
        let game = parse_game(path, Ok(&text[..]), lang)?;
        let source_path = is_archived.then(|| path.to_owned());
        Ok((Self { saved_text: Some(text), source_path, displaced_path: None }, game))
    }

    /// Makes `game` the last game, unless it has no move.
    pub fn save(&mut self, game: &Game) -> Result<(), StoreError> {
        if game.attempt().path().len() == game.attempt().given_length() {
            return Ok(());
        }
        let (path, directory) = (get_last_game_path()?, get_archive_directory()?);
        let mut text = Vec::new();
        game::write(&mut text, game).map_err(StoreError::writing(&path))?;
        create_state_directory("tours")?;
        if let Some(old_text) = read_existing(&path)?
            && self.saved_text.as_ref() != Some(&old_text)
            && !game::is_continued_by(&old_text, game)
            && !game::read(&mut &old_text[..]).is_ok_and(|old| old.attempt().is_complete())
        {
            self.displaced_path = Some(archive_game(&old_text)?);
        }
        write_whole(&path, |out| out.write_all(&text))?;
        if let Some(old_text) = self.saved_text.take().filter(|old_text| *old_text != text) {
            // A concurrent game may have archived the previous state. A stale copy does no harm.
            let stale_paths =
                self.source_path.take().into_iter().chain([get_copy_path(&directory, &old_text)]);
            stale_paths.for_each(|stale| _ = fs::remove_file(stale));
        }
        self.saved_text = Some(text);
        Ok(())
    }
}

/// Writes `game` to the user's file `path`, after a backup of any content that `game` lacks.
pub fn save_as(path: &Path, game: &Game, lang: Lang) -> anyhow::Result<()> {
    if !files::is_standard_stream(path)
        && path.is_file()
        && let Some(old_text) = read_existing(path).map_err(lang.error())?
        && !game::is_continued_by(&old_text, game)
    {
        let copy = write_backup(path, &old_text).map_err(lang.error())?;
        warn([&Warning::BackedUp { path: path.to_owned(), copy }], lang);
    }
    files::write(path, lang, |out| game::write(out, game))
}

fn get_last_game_path() -> Result<PathBuf, StoreError> {
    Ok(state_folder("tours")?.join("last.json"))
}

fn get_archive_directory() -> Result<PathBuf, StoreError> {
    state_folder(ARCHIVE_DIRECTORY)
}

/// A copy is named by its content, so that a script that runs again adds none.
fn get_copy_path(directory: &Path, text: &[u8]) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    directory.join(format!("tour-{:016x}.json", hasher.finish()))
}

fn archive_game(text: &[u8]) -> Result<PathBuf, StoreError> {
    let path = get_copy_path(&create_state_directory(ARCHIVE_DIRECTORY)?, text);
    write_new(&path, text)?;
    Ok(path)
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_MEGABYTES * 1_000_000 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The content of `path`, unless it is missing, blank or too long for a game.
fn read_existing(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    let may_be_game = |text: &Vec<u8>| {
        !text.trim_ascii().is_empty() && text.len() as u64 <= MAX_MEGABYTES * 1_000_000
    };
    match read_bytes(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => Ok(Some(result.map_err(StoreError::writing(path))?).filter(may_be_game)),
    }
}

fn parse_game(path: &Path, source: io::Result<impl Read>, lang: Lang) -> anyhow::Result<Game> {
    let parse = || game::read(&mut source?).map_err(lang.error());
    parse().with_context(|| describe_load_failure(path, lang))
}

fn describe_load_failure(path: &Path, lang: Lang) -> String {
    lang.cannot_load_tour_game(printable(&path.to_string_lossy()))
}
