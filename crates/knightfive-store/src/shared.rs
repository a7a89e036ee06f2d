//! Autosaves that are locked only while they are written, so that a page which is left open keeps
//! nobody from its game. A game is named by its id: its file's name without the extension.

use std::path::{Path, PathBuf};

use gomoku_session::Session;

use crate::library::{folder, newest_first, read_session};
use crate::{Autosave, Cause, StoreError};

/// Where a game was saved.
#[derive(Debug)]
pub struct SavedAs {
    /// Its id, which is new for a game that goes on from a finished one.
    pub id: String,
    /// Whether the game is changed or held elsewhere, so that this one had to be another.
    pub is_copy: bool,
}

/// The id of the autosave at `path`.
pub fn game_id(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// An id comes from outside, so it is looked for among the games and never made into a path.
fn find(id: &str) -> Result<Option<PathBuf>, StoreError> {
    let files = newest_first(&[folder(true)?, folder(false)?])?;
    Ok(files.into_iter().map(|(_, path)| path).find(|path| game_id(path) == id))
}

/// The game with this id, if there is one.
pub fn read_game(id: &str) -> Result<Option<Session>, StoreError> {
    find(id)?.as_deref().map(read_session).transpose()
}

/// Saves `session` over the game whose id and saved form were `known`, if it still has that form.
/// Otherwise it is saved as a new game.
pub fn save_game(known: Option<(&str, &str)>, session: &Session) -> Result<SavedAs, StoreError> {
    let path = known.map(|(id, _)| find(id)).transpose()?.flatten();
    let own = match path.as_deref().map(Autosave::open) {
        Some(Ok((autosave, stored))) => {
            known.is_some_and(|(_, form)| form == stored.to_saved()).then_some(autosave)
        }
        Some(Err(StoreError::Read(_, Cause::OpenElsewhere | Cause::Session(_)))) | None => None,
        Some(Err(error)) => return Err(error),
    };
    let is_copy = path.is_some() && own.is_none();
    let mut autosave = own.unwrap_or_else(Autosave::fresh);
    autosave.save(session)?;
    Ok(SavedAs { id: game_id(autosave.name()), is_copy })
}
