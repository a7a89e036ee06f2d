//! What the app needs its host to keep. Errors are sentences in the language that is given.

use gomoku_session::{Progress, Session};
use knightfive_words::Lang;

/// The user's games and puzzle progress. Other pages and programs may be using them too.
pub trait Storage {
    /// All games, the newest first. Each is read when it is asked for.
    fn games(&self, lang: Lang) -> Box<dyn Iterator<Item = Result<StoredGame, String>> + '_>;

    /// The game with this id, if there is one.
    fn game(&self, id: &str, lang: Lang) -> Result<Option<Session>, String>;

    /// Saves `session` over the game that was `kept`, unless that has been changed elsewhere since.
    /// Otherwise it becomes a new game.
    fn save(&mut self, kept: Option<&Kept>, session: &Session, lang: Lang)
    -> Result<Saved, String>;

    /// Returns the puzzle progress and any warning to show. Damaged progress is backed up and reset.
    /// If the stored progress is unavailable, the initial one is returned.
    fn read_progress(&mut self, lang: Lang) -> (Progress, Option<String>);

    /// Applies `change` to the stored progress, and returns any warning to show.
    fn update_progress(&mut self, change: &dyn Fn(&mut Progress), lang: Lang) -> Option<String>;

    /// The local day, as `YYYY-MM-DD`.
    fn today(&self) -> String;
}

/// One of the user's games.
#[derive(Debug)]
pub struct StoredGame {
    /// What the storage calls it.
    pub id: String,
    /// The day on which it was last played.
    pub date: String,
    /// The game.
    pub session: Session,
}

/// A game as it was last read or saved.
#[derive(Clone, Debug)]
pub struct Kept {
    /// What the storage calls it.
    pub id: String,
    /// Its [saved form](Session::to_saved).
    pub form: String,
}

/// Where a game was saved.
#[derive(Debug)]
pub struct Saved {
    /// Its id from now on.
    pub id: String,
    /// Whether it had to become a new game, because the old one is changed or held elsewhere.
    pub is_copy: bool,
}
