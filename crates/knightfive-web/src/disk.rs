//! The app's storage: the terminal's own autosaves and puzzle progress.

use std::sync::Mutex;

use gomoku_session::{Progress, Session};
use knightfive_app::{Kept, Saved, Storage, StoredGame};
use knightfive_store::{self as store, SavedAs};
use knightfive_words::Lang;

/// Each write reads first, so those of two pages must not overlap.
static WRITING: Mutex<()> = Mutex::new(());

pub struct Disk;

impl Storage for Disk {
    fn games(&self, lang: Lang) -> Box<dyn Iterator<Item = Result<StoredGame, String>> + '_> {
        match store::read_games() {
            Err(error) => Box::new(std::iter::once(Err(lang.say(&error)))),
            Ok(games) => Box::new(games.map(move |game| {
                let game = game.map_err(|error| lang.say(&error))?;
                let (id, date) = (store::game_id(&game.path), game.date().to_string());
                Ok(StoredGame { id, date, session: game.session })
            })),
        }
    }

    fn game(&self, id: &str, lang: Lang) -> Result<Option<Session>, String> {
        store::read_game(id).map_err(|error| lang.say(&error))
    }

    fn save(
        &mut self,
        kept: Option<&Kept>,
        session: &Session,
        lang: Lang,
    ) -> Result<Saved, String> {
        let _alone = WRITING.lock();
        let saved =
            store::save_game(kept.map(|kept| (kept.id.as_str(), kept.form.as_str())), session);
        saved.map(|SavedAs { id, is_copy }| Saved { id, is_copy }).map_err(|error| lang.say(&error))
    }

    fn read_progress(&mut self, lang: Lang) -> (Progress, Option<String>) {
        let _alone = WRITING.lock();
        let (progress, warning) = store::read_progress_or_default();
        (progress, warning.map(|warning| lang.warning(&warning)))
    }

    fn update_progress(&mut self, change: &dyn Fn(&mut Progress), lang: Lang) -> Option<String> {
        let _alone = WRITING.lock();
        store::update_progress(change).map(|warning| lang.warning(&warning))
    }

    fn today(&self) -> String {
        store::today().to_string()
    }
}
