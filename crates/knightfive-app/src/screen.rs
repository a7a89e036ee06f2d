//! What the app asks of the screen that is shown.

use crate::desk::Desk;
use crate::job::Found;
use crate::message::{Request, ScreenView};
use crate::route::Route;

/// A screen, or the sentence on why there is none.
pub type Opened = Result<Box<dyn Screen>, String>;

pub trait Screen {
    /// The route that leads back to all that is shown.
    fn route(&self) -> Route;

    fn view(&self, desk: &Desk) -> ScreenView;

    /// Starts its work, now that it is the one shown.
    fn enter(&mut self, _desk: &mut Desk) {}

    /// Saves what it must, now that another is shown.
    fn leave(&mut self, _desk: &mut Desk) {}

    /// Follows `route` and says so, if that can be done without starting afresh.
    fn follow(&mut self, _route: &Route, _desk: &mut Desk) -> bool {
        false
    }

    /// Does what is asked with the `file` that came with it, or says why not.
    fn act(&mut self, _request: Request, _file: &[u8], _desk: &mut Desk) -> Result<(), String> {
        Ok(())
    }

    fn hear(&mut self, _found: Found, _desk: &mut Desk) {}
}

/// A screen that only shows what it was opened with.
pub struct Still(pub Route, pub ScreenView);

impl Screen for Still {
    fn route(&self) -> Route {
        self.0.clone()
    }

    fn view(&self, _: &Desk) -> ScreenView {
        self.1.clone()
    }

    /// It is opened again for another language, or for games that have changed.
    fn act(&mut self, request: Request, _: &[u8], desk: &mut Desk) -> Result<(), String> {
        if matches!(request, Request::Refresh | Request::SetLanguage { .. }) {
            desk.destination = Some(self.route());
        }
        Ok(())
    }
}
