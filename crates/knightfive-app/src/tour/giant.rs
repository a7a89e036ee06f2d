//! A tour too large to hold. The page asks for the part that is in view, as coarsely as it is seen.

use board_core::text::{excerpt, fold};
use board_core::{Grid, Size, Square};
use knight_tour::{Atlas, Leaper, Outcome, Puzzle, Solver};
use knightfive_words::Lang;

use super::board;
use crate::desk::Desk;
use crate::limits::MAX_TILES_A_SIDE;
use crate::message::{
    GiantView, Request, ScreenView, ShapeEdit, Tiles, Tone, TourAction, Viewport,
};
use crate::route::Route;
use crate::screen::{Opened, Screen};

pub const PATH: &str = "/tour/giant";

const LARGEST: Size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap();
/// With more squares in view, their steps would not fit in them.
const MAX_NUMBERED: u64 = 900;

struct Giant {
    puzzle: Puzzle,
    outcome: Outcome,
    atlas: Option<Atlas>,
    tiles: Option<Tiles>,
    /// The step that was looked up, and its square.
    found: Option<(u64, Square)>,
}

pub fn open(route: &Route, desk: &mut Desk) -> Opened {
    let lang = desk.lang;
    let size =
        route.get("size").map_or(Ok(LARGEST), str::parse).map_err(|error| lang.say(&error))?;
    let puzzle = Puzzle::new(size).closed(route.has_flag("closed"));
    let outcome = Solver::new().solve(&puzzle).map_err(|error| lang.say(&error))?.outcome;
    let atlas = if let Outcome::Found(tour) = &outcome { Some(Atlas::new(tour)) } else { None };
    let mut giant = Giant { puzzle, outcome, atlas, tiles: None, found: None };
    route.get("step").into_iter().try_for_each(|step| giant.look_up(step, lang))?;
    Ok(Box::new(giant))
}

impl Giant {
    fn look_up(&mut self, text: &str, lang: Lang) -> Result<(), String> {
        let Some(atlas) = &self.atlas else { return Ok(()) };
        let (size, digits) = (self.puzzle.size(), fold(text));
        self.found = if digits.is_empty() {
            None
        } else if digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let found = digits.parse().ok().and_then(|step| Some((step, atlas.square_of(step)?)));
            Some(found.ok_or_else(|| lang.no_such_step(excerpt(text), size.area()))?)
        } else {
            let square = size.parse_square(text).map_err(|error| lang.say(&error))?;
            atlas.step_of(square).map(|step| (step, square))
        };
        Ok(())
    }

    fn survey(&self, viewport: Viewport) -> Option<Tiles> {
        let (Viewport { row, col, rows, cols, side }, area) = (viewport, self.puzzle.size().area());
        let tiles =
            Size::new(rows, cols).filter(|_| rows.max(cols) <= MAX_TILES_A_SIDE && side > 0)?;
        let corner = Some(Square::new(row, col)).filter(|&corner| self.puzzle.contains(corner))?;
        let steps = self.atlas.as_ref()?.survey(corner, tiles, side);
        let each = || steps.iter().map(|(_, step)| step.unwrap_or(1));
        Some(Tiles {
            viewport,
            shares: each()
                .map(|step| (u128::from(step - 1) * 256 / u128::from(area)) as u8)
                .collect(),
            digits: tiles
                .squares()
                .filter(|_| side == 1)
                .map(|square| digit_from(&steps, square))
                .collect(),
            steps: each()
                .filter(|_| side == 1 && tiles.area() <= MAX_NUMBERED)
                .map(|step| step.to_string())
                .collect(),
        })
    }

    fn route_of(size: impl ToString, is_closed: bool) -> Route {
        Route::new(PATH).with("size", size).with_flag("closed", is_closed)
    }
}

fn digit_from(steps: &Grid<Option<u64>>, square: Square) -> char {
    let next = steps[square].map(|step| step + 1);
    let digit = Leaper::KNIGHT
        .compass()
        .iter()
        .position(|&jump| next.is_some() && steps.get(square.shifted(jump)) == Some(&next));
    digit.and_then(|digit| char::from_digit(digit as u32, 8)).unwrap_or('.')
}

impl Screen for Giant {
    fn route(&self) -> Route {
        Self::route_of(self.puzzle.size(), self.puzzle.is_closed())
            .with_any("step", self.found.map(|found| found.0))
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        let (lang, size) = (desk.lang, self.puzzle.size());
        let tone = if self.atlas.is_some() { Tone::Good } else { Tone::Bad };
        let found = self.found.map(|(step, square)| lang.step_found(step, square, size));
        ScreenView::Giant(GiantView {
            rows: size.rows(),
            cols: size.cols(),
            is_closed: self.puzzle.is_closed(),
            result: tone
                .says(found.unwrap_or_else(|| lang.tour_outcome(&self.outcome, &self.puzzle))),
            jumps: board::jumps(Leaper::KNIGHT),
            tiles: self.tiles.clone(),
            found: self.found.map(|(_, square)| [square.row, square.col]),
        })
    }

    fn act(&mut self, request: Request, _: &[u8], desk: &mut Desk) -> Result<(), String> {
        match request {
            Request::Shape { edit: ShapeEdit::Board { size, .. } } => {
                desk.go(Self::route_of(size, self.puzzle.is_closed()))
            }
            Request::Shape { edit: ShapeEdit::Closed { is_closed } } => {
                desk.go(Self::route_of(self.puzzle.size(), is_closed))
            }
            Request::Tour { action: TourAction::Survey { viewport } } => {
                self.tiles = self.survey(viewport)
            }
            Request::Tour { action: TourAction::LookUp { text } } => {
                self.look_up(&text, desk.lang)?
            }
            _ => {}
        }
        Ok(())
    }
}
