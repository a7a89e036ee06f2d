//! Matches between two engines that speak the protocol.

mod forfeit;
mod journal;
mod log;
mod openings;
mod player;
mod process;
mod referee;
mod search_info;
mod standings;
mod statistics;
mod stopwatch;
mod terms;

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

use gomoku_engine::Stop;
use gomoku_rules::Game;

pub use forfeit::{Cause, Forfeit};
pub use log::Log;
pub use openings::{OpeningError, Openings};
use player::Player;
pub use referee::{Played, Side};
pub use search_info::SearchInfo;
pub use standings::{Conduct, Standings};
pub use statistics::{Pairs, Score, Sprt, Verdict};
use stopwatch::Stopwatch;
pub use terms::{Entrant, MatchError, Terms};

/// Plays a match, and tells `progress` of each game as it ends. Requesting `stop` drops the games
/// in play. No engine is running when this returns.
pub fn run(
    entrants: &[Entrant; 2],
    terms: &Terms,
    mut openings: Openings,
    stop: &Stop,
    progress: &mut dyn FnMut(&Played, &Standings),
) -> (Standings, Result<(), MatchError>) {
    resume(entrants, terms, &mut openings, &[], stop, progress)
}

/// Like [`run`], for a match of which the `earlier` games are over. They count, in their order.
pub fn resume(
    entrants: &[Entrant; 2],
    terms: &Terms,
    openings: &mut Openings,
    earlier: &[Played],
    stop: &Stop,
    progress: &mut dyn FnMut(&Played, &Standings),
) -> (Standings, Result<(), MatchError>) {
    let mut standings = Standings::default();
    for (conduct, entrant) in standings.sides.iter_mut().zip(entrants) {
        conduct.name = entrant.first_name();
    }
    earlier.iter().for_each(|played| standings.add(played));
    let is_decided = |pairs| terms.sprt.is_some_and(|sprt| sprt.verdict(pairs).is_some());
    let mut result = entrants.iter().try_for_each(|entrant| entrant.check(terms));
    if result.is_err() || is_decided(standings.pairs) {
        return (standings, result);
    }
    openings.recall(
        earlier.iter().map(|played| (played.index / 2, played.opening(), played.seeds_drawn)),
    );
    let schedule = Schedule {
        entrants,
        terms,
        stop,
        finished: earlier.iter().map(|played| played.index).collect(),
        next_game: AtomicUsize::new(0),
        openings: Mutex::new(openings),
        watch: Stopwatch::start(),
    };
    thread::scope(|scope| {
        let (sender, finished) = channel();
        for (table, sender) in
            vec![sender; terms.concurrency.min(terms.games)].into_iter().enumerate()
        {
            let schedule = &schedule;
            scope.spawn(move || schedule.work(table, sender));
        }
        result = finished.iter().try_for_each(|played| {
            // A game that ends just after the verdict must not undo it.
            if !is_decided(standings.pairs) {
                let played = played?;
                standings.add(&played);
                progress(&played, &standings);
            }
            if is_decided(standings.pairs) {
                stop.request();
            }
            Ok(())
        });
        if result.is_err() {
            stop.request();
        }
    });
    (standings, result)
}

struct Schedule<'a> {
    entrants: &'a [Entrant; 2],
    terms: &'a Terms,
    stop: &'a Stop,
    finished: HashSet<usize>,
    next_game: AtomicUsize,
    openings: Mutex<&'a mut Openings>,
    watch: Stopwatch,
}

impl Schedule<'_> {
    /// Plays one game after another with a pair of processes of its own.
    fn work(&self, table: usize, finished: Sender<Result<Played, MatchError>>) {
        let mut players = Side::BOTH.map(|side| {
            let label = format!("{side:?}{}", table + 1);
            Player::new(&self.entrants[side as usize], self.terms, self.stop, &self.watch, label)
        });
        while let index = self.next_game.fetch_add(1, Ordering::Relaxed)
            && index < self.terms.games
            && !self.stop.is_requested()
        {
            if self.finished.contains(&index) {
                continue;
            }
            let Some((opening, seeds_drawn)) = self.opening(index / 2) else { return };
            let played =
                referee::play(Played::new(index, opening, seeds_drawn), self.terms, &mut players);
            let Some(played) = played.transpose() else { return };
            let is_fatal = played.is_err();
            if finished.send(played).is_err() || is_fatal {
                return;
            }
        }
    }

    fn opening(&self, pair: usize) -> Option<(Game, u64)> {
        if self.terms.is_swap2 {
            return Some((Game::new(self.terms.board.clone()), 0));
        }
        self.openings.lock().unwrap_or_else(PoisonError::into_inner).of_pair(pair, self.stop)
    }
}
