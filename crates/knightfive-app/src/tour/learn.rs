//! The textbook searches, side by side. The page asks for each batch of steps, so they rest when it
//! is hidden.

use knight_tour::{Method, Outcome, Puzzle, Solver, Stepper};
use knightfive_words::Lang;

use super::board;
use super::setup::TourSetup;
use crate::desk::Desk;
use crate::limits::MAX_STEPS_AT_ONCE;
use crate::message::{Lane, LearnView, Request, ScreenView, Tone, TourAction, TourBoard, cells};
use crate::route::Route;
use crate::screen::{Opened, Screen};

pub const PATH: &str = "/tour/learn";

const METHODS: [Method; 3] = [Method::Backtracking, Method::FewestExits, Method::Greedy];
/// A route leads back to so many steps, which take about a second.
const MAX_RETRACED_STEPS: u64 = 20_000_000;

struct Learning {
    setup: TourSetup,
    puzzle: Puzzle,
    steppers: Vec<Stepper>,
    steps: u64,
    /// The steps at the last rest. An address that changed with every frame would be refused.
    rested_at: u64,
}

pub fn open(route: &Route, desk: &mut Desk) -> Opened {
    let lang = desk.lang;
    let setup = TourSetup::watched_at(route, lang)?.without_clues();
    let puzzle = setup.puzzle(lang)?;
    let stepper = |&method| Solver::new().method(method).step_by_step(&puzzle).ok().flatten();
    let steppers = METHODS.iter().filter_map(stepper).collect();
    let mut learning = Learning { setup, puzzle, steppers, steps: 0, rested_at: 0 };
    let steps = route.read("steps", lang, |text| text.parse::<u64>().ok())?;
    learning.advance(steps.unwrap_or(1).min(MAX_RETRACED_STEPS), false);
    Ok(Box::new(learning))
}

impl Learning {
    fn advance(&mut self, steps: u64, is_running: bool) {
        self.steppers.iter_mut().for_each(|stepper| stepper.advance(steps));
        self.steps += steps;
        if !is_running || self.is_over() {
            self.rested_at = self.steps;
        }
    }

    /// A search that ended earlier waits until the others are back there.
    fn step_back(&mut self) {
        self.steps =
            self.steppers.iter().map(Stepper::steps).max().unwrap_or(0).saturating_sub(1).max(1);
        self.steppers
            .iter_mut()
            .filter(|stepper| stepper.steps() > self.steps)
            .for_each(Stepper::step_back);
        self.rested_at = self.steps;
    }

    fn is_over(&self) -> bool {
        self.steppers.iter().all(|stepper| stepper.outcome().is_some())
    }

    fn lane(&self, method: Method, stepper: &Stepper, lang: Lang) -> Lane {
        let size = self.puzzle.size();
        let choices = stepper.choices().into_iter().map(|(square, exits)| (square, exits.into()));
        let board = TourBoard {
            choices: board::choices(size, choices),
            faulty: cells(size, stepper.just_left()),
            ..board::of_path(&self.puzzle, &Vec::from_iter(stepper.path()))
        };
        let result = stepper.outcome().map(|outcome| {
            let tone = if matches!(outcome, Outcome::Found(_)) { Tone::Good } else { Tone::Bad };
            tone.says(lang.tour_outcome(outcome, &self.puzzle))
        });
        let [name, summary] = lang.method_in_words(method);
        let (calls, dead_ends, deepest) = (stepper.calls(), stepper.dead_ends(), stepper.deepest());
        Lane {
            method: method.name().to_owned(),
            name,
            summary,
            board,
            calls,
            dead_ends,
            deepest,
            result,
        }
    }
}

impl Screen for Learning {
    fn route(&self) -> Route {
        self.setup.route(PATH).with_any("steps", (self.rested_at > 1).then_some(self.rested_at))
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        let lanes = METHODS.into_iter().zip(&self.steppers);
        ScreenView::Learn(LearnView {
            form: self.setup.form(),
            lanes: lanes.map(|(method, stepper)| self.lane(method, stepper, desk.lang)).collect(),
            is_over: self.is_over(),
        })
    }

    fn act(&mut self, request: Request, _: &[u8], desk: &mut Desk) -> Result<(), String> {
        match request {
            Request::Shape { edit } => self.setup.edit(edit, PATH, desk)?,
            Request::Tour { action: TourAction::Advance { steps, is_running } } => {
                self.advance(steps.min(MAX_STEPS_AT_ONCE).into(), is_running);
            }
            Request::Tour { action: TourAction::StepBack } => self.step_back(),
            Request::Tour { action: TourAction::Restart } => {
                desk.destination = Some(self.setup.route(PATH))
            }
            _ => {}
        }
        Ok(())
    }
}
