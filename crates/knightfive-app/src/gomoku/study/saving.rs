//! Keeping a game that other pages and the terminal may have open too.

use gomoku_session::Session;
use knightfive_words::Lang;

use crate::desk::Desk;
use crate::gomoku::start;
use crate::route::Route;
use crate::storage::Kept;

pub struct Saving {
    /// The route of the game, until it is saved for the first time.
    origin: Route,
    kept: Option<Kept>,
    /// Why the last save failed.
    fault: Option<String>,
    is_copy: bool,
}

impl Saving {
    pub fn unsaved(origin: Route) -> Self {
        Self { origin, kept: None, fault: None, is_copy: false }
    }

    /// The saved game that `route` names, or the new one that it describes.
    pub fn open(route: Route, desk: &mut Desk) -> Result<(Self, Session), String> {
        let lang = desk.lang;
        let Some(id) = route.get("id").map(str::to_owned) else {
            let session = start::session_at(&route, desk.rng.u64(..), lang)?;
            return Ok((Self::unsaved(route), session.dated(desk.storage.today())));
        };
        let session = desk.storage.game(&id, lang)?.ok_or_else(|| lang.no_such_saved_game())?;
        let kept = Some(Kept { id, form: session.to_saved() });
        Ok((Self { kept, ..Self::unsaved(route) }, session))
    }

    pub fn id(&self) -> Option<&str> {
        self.kept.as_ref().map(|kept| kept.id.as_str())
    }

    pub fn route(&self) -> Route {
        self.id()
            .map_or_else(|| self.origin.clone(), |id| Route::new(self.origin.path()).with("id", id))
    }

    pub fn save(&mut self, session: &Session, desk: &mut Desk) {
        let form = session.to_saved();
        if self.kept.as_ref().is_some_and(|kept| kept.form == form) {
            self.fault = None;
            return;
        }
        match desk.storage.save(self.kept.as_ref(), session, desk.lang) {
            Ok(saved) => {
                (self.kept, self.fault) = (Some(Kept { id: saved.id, form }), None);
                self.is_copy |= saved.is_copy;
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// The game as it is stored, if it has been changed elsewhere and nothing here would be lost.
    pub fn newer(&mut self, desk: &Desk) -> Option<Session> {
        let kept = self.kept.as_mut().filter(|_| self.fault.is_none())?;
        let session = desk.storage.game(&kept.id, desk.lang).ok()??;
        let form = session.to_saved();
        (std::mem::replace(&mut kept.form, form) != kept.form).then_some(session)
    }

    pub fn trouble(&self, lang: Lang) -> Option<String> {
        let fault = self.fault.as_ref().map(|fault| lang.not_saved_on_page(fault));
        fault.or_else(|| self.is_copy.then(|| lang.game_is_copy()))
    }
}
