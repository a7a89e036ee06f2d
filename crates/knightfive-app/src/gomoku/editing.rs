//! The screen on which a position is set up. All of it is in the route.

use gomoku_rules::{Game, Position};
use gomoku_session::{Editor, turned};

use super::start;
use crate::desk::Desk;
use crate::message::{Board, EditorAction, EditorView, Request, ScreenView, square};
use crate::route::Route;
use crate::screen::{Opened, Screen};

pub const PATH: &str = "/edit";

struct Editing(Editor);

pub fn open(route: &Route, desk: &mut Desk) -> Opened {
    let session = start::session_at(route, 0, desk.lang)?;
    Ok(Box::new(Editing(Editor::new(session.game().position().clone(), session.setup()))))
}

impl Editing {
    fn position(&self) -> &Position {
        &self.0.setup().start
    }
}

impl Screen for Editing {
    fn route(&self) -> Route {
        Route::new(PATH).with_query(&start::position_query(self.position()))
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        ScreenView::Editor(EditorView {
            board: Board::of(&Game::new(self.position().clone())),
            rule: self.position().rule().name().to_owned(),
            query: start::position_query(self.position()),
            obstacle: self.0.finish().err().map(|_| desk.lang.set_up_is_over()),
        })
    }

    fn act(&mut self, request: Request, _: &[u8], desk: &mut Desk) -> Result<(), String> {
        let Request::Editor { action } = request else { return Ok(()) };
        match action {
            EditorAction::Put { at, colour } => {
                let point =
                    square(self.position().size(), at).ok_or_else(|| desk.lang.off_the_board())?;
                self.0.put(point, colour.map(Into::into));
            }
            EditorAction::SwitchTurn => self.0.switch_turn(),
            EditorAction::Clear => {
                // Back then brings the stones back.
                desk.place += 1;
                self.0.clear();
            }
            EditorAction::Turn { turn } => {
                let game = turned(&Game::new(self.position().clone()), start::symmetry(turn));
                self.0 = Editor::new(game.start().clone(), self.0.setup());
            }
        }
        Ok(())
    }
}
