//! A review whose verdicts arrive one by one, while the game is looked through.

use std::collections::BTreeMap;

use gomoku_engine::{Engine, Limits, MoveVerdict, ReviewedMove};
use gomoku_rules::Game;
use gomoku_session::{Fault, Session, Table};
use knightfive_words::Lang;

use crate::desk::Desk;
use crate::job::Found;
use crate::message::{JudgedMove, ReviewView, Verdict, WorkKind, cell, cells};

pub struct Reviewing {
    game: Game,
    /// By the move's number.
    judged: BTreeMap<usize, (ReviewedMove, Option<Fault>)>,
    is_done: bool,
}

impl Reviewing {
    /// The review is that of `gomoku review`, and so gives the same verdicts.
    pub fn start(session: &Session, desk: &mut Desk) -> Self {
        let (game, history) = (session.played(), session.get_played_history());
        let reviewed = game.clone();
        desk.start(WorkKind::Review, move |bench| {
            let (mut limits, count) = (Limits::default(), reviewed.moves().len());
            limits.stop = bench.stop.clone();
            let tell = |judged: &ReviewedMove| {
                (bench.tell)(Found::Judged(Box::new(judged.clone()), Fault::of(judged)));
            };
            let mut told = Vec::new();
            let review =
                Engine::new().review_with_opening(&reviewed, &history, &limits, &mut |judged| {
                    tell(judged);
                    (bench.tell)(Found::Share((count + 1 - judged.number) as f64 / count as f64));
                    told.push(judged.clone());
                });
            // A proof that is found late can change a verdict.
            review.moves.iter().filter(|judged| !told.contains(judged)).for_each(tell);
            Found::Reviewed(review)
        });
        Self { game: game.clone(), judged: BTreeMap::new(), is_done: false }
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.game == *game
    }

    /// It replaces an earlier verdict on that move. A job that was broken off tells those again too.
    pub fn add(&mut self, judged: ReviewedMove, fault: Option<Fault>) {
        self.judged.insert(judged.number, (judged, fault));
    }

    pub fn finish(&mut self) {
        self.is_done = true;
    }

    pub fn view(&self, table: &Table, lang: Lang) -> ReviewView {
        let size = self.game.position().size();
        let name = |point| size.square_name(point);
        let shown = |(judged, fault): &(ReviewedMove, Option<Fault>)| JudgedMove {
            number: judged.number,
            colour: judged.stone.into(),
            verdict: match judged.verdict {
                MoveVerdict::Best => Verdict::Best,
                MoveVerdict::Mistake => Verdict::Mistake,
                MoveVerdict::Blunder => Verdict::Blunder,
                MoveVerdict::MissedWin => Verdict::MissedWin,
                _ => Verdict::Good,
            },
            black_chance: judged.black_chance(),
            reason: fault.as_ref().map(|fault| lang.fault_and_better(judged, fault, &name)),
            better: judged.verdict.is_error().then(|| cell(size, judged.best.moves[0])),
        };
        ReviewView {
            line: cells(size, self.game.moves()),
            judged: self.judged.values().map(shown).collect(),
            is_done: self.is_done,
            summary: table.review().and_then(|review| lang.losing_move(review, name)),
            has_begun_retrying: table.shown_mistakes() > 0,
            retry: table.retried().map(|mistake| lang.retry_on_page(mistake, &name)),
        }
    }
}
