//! A table with its engine.

use board_core::{Labels, Square};
use gomoku_engine::{Effort, Level, Stop};
use gomoku_records::{Format, ReadOptions};
use gomoku_rules::{Game, Opening, Position, Rule};
use gomoku_session::{Action, EngineSide, News, Session, Setup, Table, Thinker};

pub struct Room {
    pub table: Table,
    thinker: Thinker,
}

pub fn setup(opening: Opening, engine: Option<EngineSide>) -> Setup {
    let start = Position::new(Position::DEFAULT_SIZE, Rule::Freestyle).unwrap();
    Setup { opening, engine, level: Level::new(6).unwrap(), ..Setup::new(start, 1) }
}

impl Room {
    pub fn new(opening: Opening, engine: Option<EngineSide>) -> Self {
        Self::of(Session::new(setup(opening, engine)))
    }

    pub fn of(session: Session) -> Self {
        let mut effort = Effort::default();
        (effort.seed, effort.nodes) = (Some(1), Some(20_000));
        Self { table: Table::new(session), thinker: Thinker::new(effort) }
    }

    /// Two people, after `moves`.
    pub fn after(moves: &str) -> Self {
        let mut room = Self::new(Opening::Free, None);
        room.play(moves);
        room
    }

    /// Two people, at the end of a record.
    pub fn loaded(text: &str) -> Self {
        let record = gomoku_records::read_text(text, &ReadOptions::default()).unwrap().record;
        let game = record.game(None).unwrap();
        let setup = Setup { start: game.start().clone(), ..setup(Opening::Free, None) };
        let mut session = Session::continuing(setup, &game, &game).unwrap();
        session.keep_source(record);
        Self::of(session)
    }

    /// Acts, and does every task that follows. Gives the last news.
    pub fn act(&mut self, action: Action) -> Option<News> {
        let mut news = self.table.act(action);
        while let Some(task) = self.table.take_task() {
            let table = &mut self.table;
            let last = self.thinker.work(&task, Stop::default(), &mut |finding| {
                table.hear(finding);
            });
            news = table.hear(last).or(news);
        }
        news
    }

    pub fn play(&mut self, points: &str) {
        for point in points.split(' ') {
            let news = self.act(Action::play(at(point)));
            assert!(
                !matches!(news, None | Some(News::Refused(_) | News::Warning(..))),
                "{point}: {news:?}"
            );
        }
    }

    pub fn back(&mut self, steps: usize) {
        (0..steps).for_each(|_| drop(self.act(Action::Back)));
    }

    pub fn move_count(&self) -> usize {
        self.table.session().game().moves().len()
    }

    pub fn shown(&self) -> String {
        names(self.table.session().game())
    }

    pub fn played(&self) -> String {
        names(self.table.session().played())
    }

    /// The record's moves and notes, without its header and line breaks.
    pub fn sgf(&self) -> String {
        let text = self.table.session().record(Format::Sgf).write(Format::Sgf).unwrap().text;
        let after_size = text.split_once("SZ[").unwrap().1.split_once(']').unwrap().1;
        after_size.trim_prefix("RU[freestyle]").replace('\n', "")
    }
}

pub fn at(name: &str) -> Square {
    Position::DEFAULT_SIZE.parse_square(name).unwrap()
}

pub fn names(game: &Game) -> String {
    Labels::Letters.names(game.position().size(), game.moves())
}
