//! The puzzle trainer. The route holds the puzzle on the board, and the moves made in it.

use board_core::Square;
use board_core::text::excerpt;
use gomoku_records::{ReadOptions, link_query, read_position};
use gomoku_rules::{Game, Position, Rule};
use gomoku_session::{Card, Difficulty, Judgement, PuzzleNews, Trainer};
use knightfive_words::Lang;

use super::start;
use crate::collection::options_for;
use crate::desk::Desk;
use crate::job::Found;
use crate::limits::MAX_OWN_PUZZLES;
use crate::message::{
    Board, Posed, PuzzleAction, PuzzleSet, PuzzleView, Request, ScreenView, Tone, WorkKind, cell,
    cells, square,
};
use crate::route::{Route, name_of, named};
use crate::screen::{Opened, Screen};

pub const PATH: &str = "/puzzles";

struct Puzzles {
    trainer: Trainer,
    set: PuzzleSet,
    /// The move that is being judged, and the last that was wrong.
    pending: Option<Square>,
    refused: Option<Square>,
    /// The warning from the last access to the stored progress.
    warning: Option<String>,
}

pub fn open(route: &Route, desk: &mut Desk) -> Opened {
    let lang = desk.lang;
    let set = route.read("set", lang, named)?.unwrap_or(PuzzleSet::All);
    let (progress, warning) = desk.storage.read_progress(lang);
    let (seed, waiting) = (desk.rng.u64(..), Vec::from_iter(progress.waiting().cloned()));
    let mut trainer = match set {
        PuzzleSet::All => Trainer::matched(progress, None, seed),
        PuzzleSet::Freestyle => Trainer::matched(progress, Some(Rule::Freestyle), seed),
        PuzzleSet::Renju => Trainer::matched(progress, Some(Rule::Renju), seed),
        PuzzleSet::Mistakes => Trainer::in_order(progress, waiting),
        PuzzleSet::File => Trainer::in_order(progress, Vec::new()),
    };
    let rating = route.read("rating", lang, |text| text.parse().ok())?;
    if let Some((kind, rating)) = route.read("kind", lang, named)?.zip(rating) {
        let (name, game) = (route.get("name").unwrap_or_default(), start::game_at(route, lang)?);
        trainer.resume(
            name.to_owned(),
            Difficulty { kind, rating },
            game,
            route.has_flag("counted"),
        );
    }
    Ok(Box::new(Puzzles { trainer, set, pending: None, refused: None, warning }))
}

impl Puzzles {
    fn ask(&mut self, action: gomoku_session::PuzzleAction, desk: &mut Desk) {
        let news = self.trainer.act(action);
        self.take_news(news, desk);
    }

    fn take_news(&mut self, news: Option<PuzzleNews>, desk: &mut Desk) {
        if let Some(news) = news {
            self.tell(&news, desk);
            self.keep(&news, desk);
            if matches!(news, PuzzleNews::NoPuzzle(_)) {
                return self.ask(gomoku_session::PuzzleAction::Next, desk);
            }
        }
        if let Some(task) = self.trainer.take_task() {
            desk.start(WorkKind::Judge, move |bench| Found::Puzzle(task.clone().run(bench.stop)));
        } else if !self.trainer.is_waiting() {
            self.pending = None;
            desk.cancel();
        }
    }

    fn tell(&mut self, news: &PuzzleNews, desk: &mut Desk) {
        let tone = match *news {
            PuzzleNews::Judged(point, Judgement::NoWin(_) | Judgement::Loses(_)) => {
                self.refused = Some(point);
                Tone::Bad
            }
            PuzzleNews::Judged(_, Judgement::Solved | Judgement::Right(_)) => Tone::Good,
            PuzzleNews::NoPuzzle(_) | PuzzleNews::Refused(_) => Tone::Bad,
            _ => Tone::Plain,
        };
        let has_no_mistakes =
            self.set == PuzzleSet::Mistakes && self.trainer.progress().waiting().count() == 0;
        let answer = match news {
            PuzzleNews::Finished if has_no_mistakes => Some(desk.lang.no_mistakes_kept()),
            _ => desk.lang.puzzle_answer(news, &self.trainer, Default::default()),
        };
        answer.into_iter().for_each(|answer| desk.say(tone, answer));
    }

    fn keep(&mut self, news: &PuzzleNews, desk: &mut Desk) {
        if let Some(change) = self.trainer.take_change(news) {
            self.warning = desk.storage.update_progress(&change, desk.lang);
        }
    }
}

impl Screen for Puzzles {
    fn route(&self) -> Route {
        let route = Route::new(PATH).with("set", name_of(self.set));
        let Some((card, Difficulty { kind, rating }, game)) = self.trainer.puzzle() else {
            return route;
        };
        route
            .with("name", &card.id)
            .with("kind", name_of(kind))
            .with("rating", rating)
            .with_flag("counted", self.trainer.is_counted())
            .with_query(&link_query(game))
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        let (lang, trainer) = (desk.lang, &self.trainer);
        let empty =
            Position::new(Position::DEFAULT_SIZE, Rule::default()).expect("it is the usual board");
        let game = trainer.puzzle().map_or_else(|| Game::new(empty), |(_, _, game)| game.clone());
        let size = game.position().size();
        let posed = trainer.puzzle().map(|(card, difficulty, _)| Posed {
            name: lang.puzzle_named(excerpt(&card.id)),
            question: lang.puzzle_question(card, difficulty),
            setting: start::setting(&card.position, lang),
            rating: lang.puzzle_rating(difficulty.rating),
            is_solved: trainer.is_solved(),
            query: start::position_query(&card.position),
        });
        let board = Board {
            is_open: posed.is_some() && !trainer.is_solved() && !trainer.is_waiting(),
            pending: self.pending.map(|point| cell(size, point)),
            refused: self.refused.map(|point| cell(size, point)),
            suggestion: cells(size, trainer.suggestion()),
            ..Board::of(&game)
        };
        let (progress, (solved, tried)) = (trainer.progress(), trainer.progress().tally());
        ScreenView::Puzzle(PuzzleView {
            board,
            set: self.set,
            posed,
            rating: progress.rating(),
            solved,
            tried,
            waiting: progress.waiting().count(),
            trouble: self.warning.clone(),
        })
    }

    fn enter(&mut self, desk: &mut Desk) {
        if self.trainer.puzzle().is_none() {
            self.ask(gomoku_session::PuzzleAction::Next, desk);
        }
    }

    fn act(&mut self, request: Request, file: &[u8], desk: &mut Desk) -> Result<(), String> {
        let action = match request {
            Request::Puzzle { action } => action,
            Request::Stop => {
                self.trainer.dismiss();
                self.take_news(None, desk);
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.refused = None;
        let action = match action {
            PuzzleAction::Play { at } => {
                let size = self.trainer.puzzle().map(|(card, ..)| card.position.size());
                let point = size
                    .and_then(|size| square(size, at))
                    .ok_or_else(|| desk.lang.off_the_board())?;
                self.pending = self.pending.or(Some(point));
                gomoku_session::PuzzleAction::Play(point)
            }
            PuzzleAction::Reveal => gomoku_session::PuzzleAction::Reveal,
            PuzzleAction::Next => {
                self.pending = None;
                gomoku_session::PuzzleAction::Next
            }
            PuzzleAction::Load { name } => {
                let cards = read_cards(&name, file, desk.lang);
                let cards = cards.map_err(|cause| desk.lang.cannot_open(&excerpt(&name), cause))?;
                self.trainer = Trainer::in_order(self.trainer.progress().clone(), cards);
                (self.set, self.pending) = (PuzzleSet::File, None);
                gomoku_session::PuzzleAction::Next
            }
        };
        self.ask(action, desk);
        Ok(())
    }

    fn hear(&mut self, found: Found, desk: &mut Desk) {
        if let Found::Puzzle(finding) = found {
            let news = self.trainer.hear(finding);
            self.take_news(news, desk);
        }
    }
}

/// The last position of a record, or else positions as JSON, one a line.
fn read_cards(name: &str, file: &[u8], lang: Lang) -> Result<Vec<Card>, String> {
    let text = gomoku_records::decode(file);
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let is_object = |line: &str| line.trim().starts_with('{') && line.trim().ends_with('}');
    let is_list = |(line, _)| is_object(line) || name.to_ascii_lowercase().ends_with(".jsonl");
    if !lines.clone().next().is_some_and(is_list) {
        let loaded = gomoku_records::read(file, &options_for(name, lang))
            .map_err(|error| lang.say(&error))?;
        let game = loaded.record.game(None).map_err(|error| lang.say(&error))?;
        return Ok(vec![Card::of_posed(None, 1, &game)]);
    } else if lines.clone().nth(MAX_OWN_PUZZLES).is_some() {
        return Err(lang.too_many_puzzles(MAX_OWN_PUZZLES));
    }
    let card = |(line, number)| {
        let posed = read_position(line, &ReadOptions::default());
        let posed = posed.map_err(|error| lang.bad_line(number, lang.say(&error)))?;
        Ok(Card::of_posed(posed.id, number, &posed.game))
    };
    lines.map(card).collect()
}
