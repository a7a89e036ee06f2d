//! The tour as a game, with exact hints.

use board_core::text::excerpt;
use knight_tour::{Action, Attempt, Difficulty, Game, Puzzle, Question, Reply};
use knightfive_pictures::tour::blank_scene;

use super::board;
use super::search::within_limits;
use super::setup::TourSetup;
use crate::desk::Desk;
use crate::job::Found;
use crate::message::{
    Request, ScreenView, Tone, TourAction, TourBoard, TourPlayView, WorkKind, cell, cells, square,
};
use crate::route::{Route, line_text, parse_line};
use crate::screen::{Opened, Screen};

pub const PATH: &str = "/tour/play";

struct Touring {
    setup: TourSetup,
    game: Game,
}

pub fn open(route: &Route, desk: &mut Desk) -> Opened {
    let lang = desk.lang;
    let setup = TourSetup::watched_at(route, lang)?;
    let puzzle = setup.puzzle(lang)?;
    let mut game = new_game(&puzzle);
    let path =
        route.read("path", lang, |text| parse_line(puzzle.size(), text))?.unwrap_or_default();
    for square in path {
        if game.act(Action::Move(square)).is_refusal() {
            return Err(lang.bad_address("path", excerpt(&puzzle.size().square_name(square))));
        }
    }
    Ok(Box::new(Touring { setup, game }))
}

fn new_game(puzzle: &Puzzle) -> Game {
    Game::new(Attempt::new(puzzle).expect("a board that can be watched is small"))
}

impl Touring {
    fn make_puzzle(&self, difficulty: &str, desk: &mut Desk) -> Result<(), String> {
        let (lang, seed) = (desk.lang, desk.rng.u64(..));
        let known = Difficulty::ALL.iter().copied().find(|it| it.name() == difficulty);
        let difficulty = known.ok_or_else(|| lang.bad_request(excerpt(difficulty)))?;
        let board = self.setup.clone().without_clues().puzzle(lang)?;
        desk.start(WorkKind::Solve, move |bench| {
            Found::Made(within_limits(&bench, |solver| {
                solver.seed(seed).make_puzzle(&board, difficulty)
            }))
        });
        Ok(())
    }

    fn print(&self, desk: &mut Desk) {
        let (puzzle, mut bytes) = (self.game.attempt().puzzle(), Vec::new());
        let written = blank_scene(puzzle).write(board_draw::Format::Svg, &mut bytes);
        desk.hand_over(format!("puzzle-{}.svg", puzzle.size()), written.map(|()| bytes));
    }

    fn tell(&self, reply: &Reply, desk: &mut Desk) {
        let tone = match *reply {
            Reply::Done => return desk.cancel(),
            Reply::NeedsSearch(question) => {
                let attempt = self.game.attempt().clone();
                return desk.start(WorkKind::Solve, move |bench| {
                    Found::Advised(question, within_limits(&bench, |solver| attempt.advice(solver)))
                });
            }
            Reply::Finishable | Reply::Hint(_) => Tone::Good,
            _ => Tone::Bad,
        };
        desk.say(tone, desk.lang.tour_reply_on_page(reply, self.game.attempt()));
    }
}

impl Screen for Touring {
    fn route(&self) -> Route {
        let attempt = self.game.attempt();
        let chosen = &attempt.path()[attempt.given_length()..];
        let path = (!chosen.is_empty()).then(|| line_text(attempt.puzzle().size(), chosen));
        self.setup.route(PATH).with_any("path", path)
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        let (attempt, puzzle) = (self.game.attempt(), self.game.attempt().puzzle());
        let exits = attempt.moves().filter_map(|square| Some((square, attempt.onward(square)?)));
        let board = TourBoard {
            choices: board::choices(puzzle.size(), exits),
            hint: self.game.hint().map(|square| cell(puzzle.size(), square)),
            faulty: cells(puzzle.size(), self.game.retreat().and_then(|retreat| retreat.cut_off)),
            is_closed: attempt.is_complete() && attempt.is_closed(),
            ..board::of_path(puzzle, attempt.path())
        };
        let tone = match () {
            () if attempt.is_complete() => Tone::Good,
            () if attempt.is_stuck() => Tone::Bad,
            () => Tone::Plain,
        };
        ScreenView::TourPlay(TourPlayView {
            form: self.setup.form(),
            board,
            situation: tone.says(desk.lang.tour_situation(attempt)),
            squares: puzzle.square_count(),
        })
    }

    fn act(&mut self, request: Request, _: &[u8], desk: &mut Desk) -> Result<(), String> {
        let size = self.game.attempt().puzzle().size();
        let action = match request {
            Request::Shape { edit } => return self.setup.edit(edit, PATH, desk),
            Request::Tour { action } => match action {
                TourAction::Move { at } => {
                    Action::Move(square(size, at).ok_or_else(|| desk.lang.off_the_board())?)
                }
                TourAction::MakePuzzle { difficulty } => {
                    return self.make_puzzle(&difficulty, desk);
                }
                TourAction::Print => {
                    self.print(desk);
                    return Ok(());
                }
                TourAction::Undo => Action::Undo,
                TourAction::Redo => Action::Redo,
                TourAction::Restart => Action::Restart,
                TourAction::CanFinish => Action::Ask(Question::Check),
                TourAction::Hint => Action::Ask(Question::Hint),
                TourAction::Finish => Action::Ask(Question::Finish),
                _ => return Ok(()),
            },
            _ => return Ok(()),
        };
        let reply = self.game.act(action);
        self.tell(&reply, desk);
        Ok(())
    }

    fn hear(&mut self, found: Found, desk: &mut Desk) {
        let lang = desk.lang;
        match found {
            Found::Advised(question, advice) => {
                let reply = self.game.take_advice(question, advice);
                self.tell(&reply, desk);
            }
            Found::Made(Ok(Ok(puzzle))) => match self.setup.with_map(&puzzle, lang) {
                Ok(setup) => {
                    (*self, desk.place) = (Self { setup, game: new_game(&puzzle) }, desk.place + 1)
                }
                Err(refusal) => desk.complain(&refusal),
            },
            Found::Made(Ok(Err(outcome))) => {
                desk.say(Tone::Bad, lang.tour_outcome(&outcome, self.game.attempt().puzzle()))
            }
            Found::Made(Err(refusal)) => desk.complain(&lang.say(&refusal)),
            _ => {}
        }
    }
}
