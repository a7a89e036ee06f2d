//! The app's storage in a browser. IndexedDB answers late and the app cannot wait, so this is a copy
//! of it, which the worker brings up to date in the same transaction as each request.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use gomoku_session::{Progress, SavedError, Session};
use knightfive_app::{Kept, Saved, Storage, StoredGame};
use knightfive_words::Lang;
use serde::{Deserialize, Serialize};

/// The id of the puzzle progress, and the prefix of the ids of its damaged predecessors.
pub const PROGRESS: &str = "progress";

/// A record of the database, or of a backup. Its form has a version of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// The saved form of a game, or of the progress.
    pub form: String,
    #[serde(flatten)]
    pub written: Moment,
}

impl Entry {
    pub fn is_game(&self) -> bool {
        !self.id.starts_with(PROGRESS)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// In milliseconds since 1970.
    pub time: u64,
    /// The local day, as `YYYY-MM-DD`.
    pub date: String,
}

/// Clones share their entries.
#[derive(Clone)]
pub struct Library(pub Rc<RefCell<Shelves>>);

pub struct Shelves {
    pub entries: BTreeMap<String, Entry>,
    pub now: Moment,
    /// The entries that have changed since the worker last took them.
    changed: BTreeSet<String>,
    rng: fastrand::Rng,
}

impl Library {
    pub fn new(seed: u64) -> Self {
        let (entries, now, changed) = Default::default();
        Self(Rc::new(RefCell::new(Shelves {
            entries,
            now,
            changed,
            rng: fastrand::Rng::with_seed(seed),
        })))
    }
}

impl Shelves {
    /// Takes in what other tabs have written.
    pub fn catch_up(&mut self, entries: Vec<Entry>) {
        self.entries.extend(entries.into_iter().map(|entry| (entry.id.clone(), entry)));
    }

    pub fn take_changes(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.changed).iter().map(|id| self.entries[id].clone()).collect()
    }

    pub fn put(&mut self, entry: Entry) {
        self.changed.insert(entry.id.clone());
        self.entries.insert(entry.id.clone(), entry);
    }

    pub fn fresh_id(&mut self) -> String {
        format!("{:016x}", self.rng.u64(..))
    }

    /// Returns the puzzle progress. Damaged progress is moved to an entry of its own and reset, with
    /// a warning. Progress of a newer version is an error, and is never replaced.
    pub fn read_progress(&mut self, lang: Lang) -> Result<(Progress, Option<String>), String> {
        let Some(entry) = self.entries.get(PROGRESS) else {
            return Ok((Progress::default(), None));
        };
        match Progress::from_saved(&entry.form) {
            Ok(progress) => Ok((progress, None)),
            Err(error @ SavedError::TooNew(_)) => Err(lang.progress_not_kept(lang.say(&error))),
            Err(error) => {
                let mut backup = entry.clone();
                backup.id = format!("{PROGRESS}-damaged-{}", self.fresh_id());
                self.put(backup);
                self.write(PROGRESS.to_owned(), Progress::default().to_saved());
                Ok((Progress::default(), Some(lang.browser_progress_reset(lang.say(&error)))))
            }
        }
    }

    fn write(&mut self, id: String, form: String) {
        self.put(Entry { id, form, written: self.now.clone() });
    }
}

fn session(entry: &Entry, lang: Lang) -> Result<Session, String> {
    Session::from_saved(&entry.form).map_err(|error| lang.say(&error))
}

impl Storage for Library {
    fn games(&self, lang: Lang) -> Box<dyn Iterator<Item = Result<StoredGame, String>> + '_> {
        let shelves = self.0.borrow();
        let games = shelves.entries.values().filter(|entry| entry.is_game());
        let mut order =
            Vec::from_iter(games.map(|entry| Reverse((entry.written.time, entry.id.clone()))));
        order.sort_unstable();
        Box::new(order.into_iter().map(move |Reverse((_, id))| {
            let entry = &self.0.borrow().entries[&id];
            Ok(StoredGame { session: session(entry, lang)?, date: entry.written.date.clone(), id })
        }))
    }

    fn game(&self, id: &str, lang: Lang) -> Result<Option<Session>, String> {
        let shelves = self.0.borrow();
        shelves
            .entries
            .get(id)
            .filter(|entry| entry.is_game())
            .map(|entry| session(entry, lang))
            .transpose()
    }

    fn save(&mut self, kept: Option<&Kept>, new: &Session, lang: Lang) -> Result<Saved, String> {
        let stored = kept.and_then(|kept| Some((kept, self.game(&kept.id, lang).transpose()?)));
        let own = stored.as_ref().and_then(|(kept, old)| {
            Some((kept, old.as_ref().ok().filter(|old| old.to_saved() == kept.form)?))
        });
        let is_copy = stored.is_some() && own.is_none();
        // As on disk, playing on from a finished game makes another.
        let own =
            own.filter(|(_, old)| old.played().ending().is_none() || old.played() == new.played());
        let mut shelves = self.0.borrow_mut();
        let id = own.map_or_else(|| shelves.fresh_id(), |(kept, _)| kept.id.clone());
        shelves.write(id.clone(), new.to_saved());
        Ok(Saved { id, is_copy })
    }

    fn read_progress(&mut self, lang: Lang) -> (Progress, Option<String>) {
        let result = self.0.borrow_mut().read_progress(lang);
        result.unwrap_or_else(|warning| (Progress::default(), Some(warning)))
    }

    fn update_progress(&mut self, change: &dyn Fn(&mut Progress), lang: Lang) -> Option<String> {
        let mut shelves = self.0.borrow_mut();
        let updated = shelves.read_progress(lang).map(|(mut progress, warning)| {
            change(&mut progress);
            shelves.write(PROGRESS.to_owned(), progress.to_saved());
            warning
        });
        updated.unwrap_or_else(Some)
    }

    fn today(&self) -> String {
        self.0.borrow().now.date.clone()
    }
}
