//! The screen that finds a tour, or the reason there is none, and counts them.

use board_core::decode::TextReader;
use knight_tour::{Count, CountError, Outcome, Puzzle, Tour};
use knightfive_words::Lang;

use super::export::export;
use super::search::{Answer, Refusal, search, traits_at_once, with_counter};
use super::setup::TourSetup;
use super::{board, reason};
use crate::desk::Desk;
use crate::job::Found;
use crate::message::{
    Notice, Request, ScreenView, SolveView, Tone, TourAction, TourForm, WorkKind,
};
use crate::route::Route;
use crate::screen::{Opened, Screen};

pub const PATH: &str = "/tour";

struct Solving {
    setup: TourSetup,
    puzzle: Puzzle,
    seed: u32,
    answer: Option<Result<Answer, Refusal>>,
    count: Option<Result<Count, CountError>>,
    counts_classes: bool,
}

pub fn open(route: &Route, desk: &mut Desk) -> Opened {
    let setup = TourSetup::at(route, desk.lang)?;
    let seed = route.read("seed", desk.lang, |text| text.parse().ok())?.unwrap_or(0);
    let puzzle = setup.kind.narrow(setup.puzzle(desk.lang)?);
    Ok(Box::new(Solving { puzzle, setup, seed, answer: None, count: None, counts_classes: false }))
}

impl Solving {
    fn solve(&mut self, desk: &mut Desk) {
        let (puzzle, kind, choice, seed) =
            (self.puzzle.clone(), self.setup.kind, self.setup.choice, self.seed);
        self.answer = None;
        desk.start(WorkKind::Solve, move |bench| {
            Found::Solved(search(&bench, &puzzle, kind, choice, seed.into()))
        });
    }

    fn start_count(&mut self, counts_classes: bool, desk: &mut Desk) {
        let puzzle = self.puzzle.clone();
        (self.count, self.counts_classes) = (None, counts_classes);
        desk.start(WorkKind::Count, move |bench| {
            Found::Counted(with_counter(&bench, &puzzle, |counter| {
                if counts_classes { counter.count_classes(&puzzle) } else { counter.count(&puzzle) }
            }))
        });
    }

    fn count_notice(&self, lang: Lang) -> Option<Notice> {
        Some(match self.count.as_ref()? {
            Ok(count) if self.counts_classes => Tone::Plain.says(lang.classes_counted(count)),
            Ok(count) => Tone::Plain.says(lang.tours_counted(count, &self.puzzle)),
            Err(error) => count_failure(error, "tour count", lang),
        })
    }

    fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()?.as_ref().ok()
    }

    fn tour(&self) -> Option<&Tour> {
        let Outcome::Found(tour) = &self.answer()?.report.outcome else { return None };
        Some(tour)
    }

    fn result(&self, lang: Lang) -> Option<Notice> {
        let (outcome, squares) = match self.answer.as_ref()? {
            Ok(answer) => (&answer.report.outcome, self.puzzle.square_count()),
            Err(Refusal::Puzzle(error)) => {
                return Some(Tone::Bad.says(lang.for_page(&lang.say(error))));
            }
            Err(Refusal::Count(error)) => return Some(count_failure(error, "tour sample", lang)),
        };
        let tone = match outcome {
            Outcome::Found(path) if path.square_count() < squares => {
                return Some(Tone::Good.says(lang.longest_path(path.square_count(), squares)));
            }
            Outcome::Found(_) => Tone::Good,
            Outcome::Impossible(_) => Tone::Bad,
            Outcome::GaveUp(_) => Tone::Plain,
        };
        Some(tone.says(lang.tour_outcome(outcome, &self.puzzle)))
    }

    fn details(&self, lang: Lang) -> Option<String> {
        let (answer, is_whole) =
            (self.answer()?, |tour: &&Tour| tour.square_count() == self.puzzle.square_count());
        Some(
            lang.sentences([
                answer.place.map(|place| lang.place_in_list(place)),
                self.tour()
                    .filter(is_whole)
                    .and_then(traits_at_once)
                    .map(|traits| lang.tour_traits(&traits)),
                answer.report.optimal.map(|is_proven| lang.optimality(is_proven)),
            ]),
        )
    }
}

fn count_failure(error: &CountError, command: &str, lang: Lang) -> Notice {
    Tone::Bad.says(match error {
        CountError::OutOfMemory | CountError::MemoryDenied => lang.needs_more_memory(command),
        CountError::Infeasible(infeasible) => lang.describe_infeasible_on_page(infeasible, command),
        _ => lang.for_page(&lang.say(error)),
    })
}

impl Screen for Solving {
    fn route(&self) -> Route {
        self.setup.route(PATH).with_any("seed", (self.seed > 0).then_some(self.seed))
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        let (lang, puzzle, report) =
            (desk.lang, &self.puzzle, self.answer().map(|answer| &answer.report));
        let longest = report.and_then(|it| it.longest.as_ref()?.squares.as_deref());
        let board = match report.map(|report| &report.outcome) {
            Some(Outcome::Found(tour)) => board::of_tour(puzzle, tour),
            Some(Outcome::Impossible(why)) => reason::drawn(puzzle, why),
            Some(Outcome::GaveUp(_)) | None => board::of_path(puzzle, longest.unwrap_or_default()),
        };
        ScreenView::Solve(SolveView {
            form: TourForm { is_closed: puzzle.is_closed(), ..self.setup.form() },
            board,
            result: self.result(lang),
            is_found: self.tour().is_some(),
            count: self.count_notice(lang),
            kind: self.setup.kind,
            choice: (!self.setup.kind.has_best()).then_some(self.setup.choice),
            details: self.details(lang).unwrap_or_default(),
        })
    }

    fn enter(&mut self, desk: &mut Desk) {
        self.solve(desk);
    }

    fn act(&mut self, request: Request, file: &[u8], desk: &mut Desk) -> Result<(), String> {
        let lang = desk.lang;
        match request {
            Request::Shape { edit } => self.setup.edit(edit, PATH, desk)?,
            Request::Tour { action: TourAction::Another } => {
                self.seed = self.seed.wrapping_add(1);
                self.solve(desk);
            }
            Request::Tour { action: TourAction::Count } => self.start_count(false, desk),
            Request::Tour { action: TourAction::CountClasses } => self.start_count(true, desk),
            Request::Tour { action: TourAction::OpenMap } => {
                let mut text = TextReader::new(file, None).with_hint(lang.encoding_hint());
                let map = tour_formats::read_map(&mut text);
                let map = map.map_err(|error| lang.cannot_open("", lang.say(&error)))?;
                desk.go(self.setup.with_map(&map, lang)?.route(PATH));
            }
            Request::Tour { action: TourAction::Export { format } } => {
                self.tour()
                    .into_iter()
                    .try_for_each(|tour| export(&self.puzzle, tour, format, desk))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn hear(&mut self, found: Found, _: &mut Desk) {
        match found {
            Found::Solved(answer) => self.answer = Some(answer),
            Found::Counted(count) => self.count = Some(count),
            _ => {}
        }
    }
}
