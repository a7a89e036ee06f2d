//! A tour's puzzle as a route holds it, and the edits of its form.

use std::collections::BTreeSet;

use board_core::{Size, Square};
use knight_tour::{Leaper, Puzzle, Shape};
use knightfive_words::Lang;

use crate::desk::Desk;
use crate::limits::{MAX_HOLES, MAX_TOUR_AREA, MAX_TOUR_SIDE, MAX_WATCHED_SIDE};
use crate::message::{ShapeEdit, TourChoice, TourForm, TourKind, cell, square};
use crate::route::{Route, name_of, named};

const CHESSBOARD: Size = Size::new(8, 8).unwrap();

#[derive(Clone)]
pub struct TourSetup {
    size: Size,
    leaper: Leaper,
    holes: BTreeSet<Square>,
    start: Option<Square>,
    end: Option<Square>,
    is_closed: bool,
    clues: Vec<(u32, Square)>,
    /// Only the screen that solves goes by these two.
    pub kind: TourKind,
    pub choice: TourChoice,
}

impl TourSetup {
    pub fn at(route: &Route, lang: Lang) -> Result<Self, String> {
        let size = route.get("size").map_or(Ok(CHESSBOARD), |text| parse_size(text, lang))?;
        let end = |key| route.read(key, lang, |text| size.parse_square(text).ok());
        Ok(Self {
            size,
            leaper: route
                .get("leaper")
                .map_or(Ok(Leaper::KNIGHT), |text| parse_leaper(text, lang))?,
            holes: route.read("holes", lang, |text| parse_holes(size, text))?.unwrap_or_default(),
            start: end("start")?,
            end: end("end")?,
            is_closed: route.has_flag("closed"),
            clues: route.read("clues", lang, |text| parse_clues(size, text))?.unwrap_or_default(),
            kind: route.read("kind", lang, named)?.unwrap_or_default(),
            choice: route.read("choice", lang, named)?.unwrap_or_default(),
        })
    }

    /// The board and the clues of `map` with this piece, and no other condition.
    pub fn with_map(&self, map: &Puzzle, lang: Lang) -> Result<Self, String> {
        let size = parse_size(&map.size().to_string(), lang)?;
        let holes = BTreeSet::from_iter(map.holes().take(MAX_HOLES + 1));
        if holes.len() > MAX_HOLES {
            return Err(lang.too_many_holes(MAX_HOLES));
        }
        Ok(Self {
            size,
            holes,
            leaper: self.leaper,
            clues: map.clues().collect(),
            ..Self::at(&Route::new(""), lang)?
        })
    }

    pub fn without_clues(self) -> Self {
        Self { clues: Vec::new(), ..self }
    }

    /// Like [`TourSetup::at`], for a board whose every square must be seen.
    pub fn watched_at(route: &Route, lang: Lang) -> Result<Self, String> {
        let setup = Self::at(route, lang)?;
        if setup.can_be_watched() {
            Ok(setup)
        } else {
            Err(lang.too_large_to_watch(setup.size, MAX_WATCHED_SIDE))
        }
    }

    fn can_be_watched(&self) -> bool {
        self.size.rows().max(self.size.cols()) <= MAX_WATCHED_SIDE
    }

    pub fn puzzle(&self, lang: Lang) -> Result<Puzzle, String> {
        let mut puzzle = Puzzle::new(self.size);
        if !self.holes.is_empty() {
            let shape = Shape::from_fn(self.size, |square| !self.holes.contains(&square));
            puzzle = Puzzle::on(shape.map_err(|_| lang.no_square_left())?);
        }
        puzzle = puzzle.for_leaper(self.leaper).closed(self.is_closed);
        if let Some(start) = self.start {
            puzzle = puzzle.starting_at(start).map_err(|error| lang.say(&error))?;
        }
        if let Some(end) = self.end {
            puzzle = puzzle.ending_at(end).map_err(|error| lang.say(&error))?;
        }
        puzzle.with_clues(self.clues.iter().copied()).map_err(|error| lang.say(&error))
    }

    pub fn route(&self, path: &str) -> Route {
        let name = |square| self.size.square_name(square);
        let clues = Vec::from_iter(
            self.clues.iter().map(|&(step, square)| format!("{step}-{}", name(square))),
        );
        Route::new(path)
            .with("size", self.size)
            .with_any("leaper", (self.leaper != Leaper::KNIGHT).then_some(self.leaper))
            .with_any("start", self.start.map(name))
            .with_any("end", self.end.map(name))
            .with_flag("closed", self.is_closed)
            .with_any("holes", (!self.holes.is_empty()).then(|| self.holes_text()))
            .with_any("clues", (!clues.is_empty()).then(|| clues.join(".")))
            .with_any("kind", (self.kind != TourKind::Any).then(|| name_of(self.kind)))
            .with_any("choice", (self.choice != TourChoice::Quick).then(|| name_of(self.choice)))
    }

    pub fn form(&self) -> TourForm {
        let query = self.route("").query();
        let watched_query = if self.can_be_watched() { query.clone() } else { String::new() };
        TourForm {
            leaper: self.leaper.to_string(),
            is_closed: self.is_closed,
            query,
            watched_query,
        }
    }

    /// Goes to the screen at `path` for the edited puzzle. Back then undoes the edit.
    pub fn edit(&self, edit: ShapeEdit, path: &str, desk: &mut Desk) -> Result<(), String> {
        let edited = self.clone().edited(edit, desk.lang)?;
        desk.go(edited.route(path));
        Ok(())
    }

    fn edited(mut self, edit: ShapeEdit, lang: Lang) -> Result<Self, String> {
        let size = self.size;
        let on_board = |at| square(size, at).ok_or_else(|| lang.off_the_board());
        // Clues are of one board.
        if matches!(edit, ShapeEdit::Board { .. } | ShapeEdit::Paint { .. } | ShapeEdit::Clear) {
            self.clues.clear();
        }
        match edit {
            ShapeEdit::Kind { kind } => self.kind = kind,
            ShapeEdit::Choice { choice } => self.choice = choice,
            ShapeEdit::Board { size, leaper } => {
                (self.size, self.leaper) = (parse_size(&size, lang)?, parse_leaper(&leaper, lang)?);
                self.holes.retain(|&hole| self.size.contains(hole));
            }
            ShapeEdit::Closed { is_closed } => {
                self.is_closed = is_closed;
                // The other kinds are always closed.
                if !is_closed && self.kind != TourKind::Longest {
                    self.kind = TourKind::Any;
                }
            }
            ShapeEdit::Start { at } => {
                self.start = at.map(on_board).transpose()?;
                self.holes.retain(|&hole| Some(hole) != self.start);
            }
            ShapeEdit::End { at } => {
                self.end = at.map(on_board).transpose()?;
                self.holes.retain(|&hole| Some(hole) != self.end);
            }
            ShapeEdit::Paint { cells, is_hole } => {
                for at in cells {
                    let square = on_board(at)?;
                    _ = if is_hole {
                        self.holes.insert(square)
                    } else {
                        self.holes.remove(&square)
                    };
                }
            }
            ShapeEdit::Clear => (self.holes, self.start, self.end) = Default::default(),
        }
        if self.holes.len() > MAX_HOLES {
            return Err(lang.too_many_holes(MAX_HOLES));
        }
        let is_square = |end: &Square| self.size.contains(*end) && !self.holes.contains(end);
        (self.start, self.end) = (self.start.filter(is_square), self.end.filter(is_square));
        Ok(self)
    }

    /// The holes in reading order, as runs such as `3-7.12`.
    fn holes_text(&self) -> String {
        let cells = Vec::from_iter(self.holes.iter().map(|&hole| cell(self.size, hole)));
        let runs = cells.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        Vec::from_iter(runs).join(".")
    }
}

fn parse_holes(size: Size, text: &str) -> Option<BTreeSet<Square>> {
    let mut holes = Vec::new();
    for run in text.split_terminator('.') {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        let run = first.parse().ok()?..=last.parse().ok()?;
        if run.is_empty() {
            return None;
        }
        for at in run {
            holes.push(square(size, at).filter(|_| holes.len() < MAX_HOLES)?);
        }
    }
    Some(holes.into_iter().collect())
}

/// Steps and their squares, such as `1-a1.9-c4`.
fn parse_clues(size: Size, text: &str) -> Option<Vec<(u32, Square)>> {
    let clue = |text: &str| {
        text.split_once('-')
            .and_then(|(step, name)| step.parse().ok().zip(size.parse_square(name).ok()))
    };
    text.split_terminator('.').map(clue).collect()
}

pub fn can_be_drawn(size: Size) -> bool {
    size.area() <= MAX_TOUR_AREA && size.rows().max(size.cols()) <= MAX_TOUR_SIDE
}

fn parse_size(text: &str, lang: Lang) -> Result<Size, String> {
    let size = text.parse().map_err(|error| lang.say(&error))?;
    if can_be_drawn(size) {
        Ok(size)
    } else {
        Err(lang.too_large_for_page(size, MAX_TOUR_AREA, MAX_TOUR_SIDE))
    }
}

pub fn parse_leaper(text: &str, lang: Lang) -> Result<Leaper, String> {
    text.parse().map_err(|error| lang.say(&error))
}
