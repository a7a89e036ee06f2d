//! Two versions of the engine play one opening, with each colour.

use std::time::Duration;

use gomoku_engine::{Engine, Limits};
use gomoku_rules::{Game, Stone};

use crate::games::{PlayedGame, Turn};
use crate::self_play;

/// Once a win is found, a game goes on only to be learned from, at no more nodes than these.
const FINISHING_NODES: u64 = 1_500;

/// What a pair's games are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Each ends as soon as a player finds a win.
    Result,
    /// They are played out and kept.
    Learning,
}

/// Makes a version of the engine.
pub type Player<'a> = &'a (dyn Fn() -> Engine + Sync);

#[derive(Default)]
pub struct Pair {
    /// The first player's, from 0 to 4.
    pub half_points: usize,
    pub games: Vec<PlayedGame>,
    /// For each player, the time and the nodes of its searches that ran to the limit.
    work: [(Duration, u64); 2],
}

impl Pair {
    /// Plays the opening with this `number`, at so many `nodes` a move.
    pub fn play(players: [Player; 2], number: u64, nodes: u64, purpose: Purpose) -> Self {
        let (start, mut pair) = (self_play::opening(players[1](), number), Self::default());
        for black in 0..2 {
            let winner = pair.play_game(
                players.map(|player| player()),
                black,
                start.clone(),
                nodes,
                purpose,
            );
            pair.half_points += winner.map_or(1, |winner| 2 * (1 - winner));
        }
        pair
    }

    /// How many times as long a node takes the first player as the second, if both searched.
    pub fn slowness(&self) -> Option<f64> {
        let [first, second] = self.work.map(|(time, nodes)| time.as_secs_f64() / nodes as f64);
        Some(first / second).filter(|ratio| ratio.is_normal())
    }

    /// Gives the player that first found a win.
    fn play_game(
        &mut self,
        mut engines: [Engine; 2],
        black: usize,
        mut game: Game,
        nodes: u64,
        purpose: Purpose,
    ) -> Option<usize> {
        let (mut record, mut winner) = (PlayedGame::from_opening(&game), None);
        let mut limits = Limits::default();
        loop {
            let mover = black ^ usize::from(game.position().to_move() == Stone::White);
            limits.nodes = Some(if winner.is_some() { nodes.min(FINISHING_NODES) } else { nodes });
            let Some(report) = engines[mover].search(game.position(), &limits, &mut |_| {}) else {
                break;
            };
            if report.nodes >= nodes {
                self.work[mover].0 += report.elapsed;
                self.work[mover].1 += report.nodes;
            }
            let best = record.place(report.best);
            record.turns.push(Turn { played: best, best, score: report.score.value() });
            winner = winner.or(report.score.is_won().then_some(mover));
            if winner.is_some() && purpose == Purpose::Result {
                break;
            }
            if self_play::is_over(&game, &report) {
                winner = winner.or(report.score.is_lost().then_some(1 - mover));
                break;
            }
            game.play(report.best).expect("the engine's moves are legal");
        }
        self.games.extend((purpose == Purpose::Learning).then_some(record));
        winner
    }
}
