//! Games of the engine against itself, to learn from, with branches from their searches' trees.

use std::iter::repeat_n;

use board_core::{Offset, Size, Square};
use fastrand::Rng;
use gomoku_engine::{Engine, Level, Limits, Report};
use gomoku_rules::{Game, Position, Rule};

use crate::games::{Branch, PlayedGame, Turn};

/// Of every twenty games, how many have each rule and board. The other rules share most of their
/// weights with freestyle and Renju, and so need few.
const SHARES: [(Rule, u32, usize); 5] = [
    (Rule::Freestyle, 15, 8),
    (Rule::Renju, 15, 7),
    (Rule::Standard, 15, 2),
    (Rule::Caro, 15, 2),
    (Rule::Freestyle, 20, 1),
];
/// Long games are nearly all drawn, and teach little for their time.
const MAX_MOVES: usize = 120;
/// An opening may favour one side by this much.
const MAX_BIAS: i32 = 200;
/// The nodes that judge that.
const OPENING_NODES: u64 = 500;
/// One move in so many is a poor one, which leads to positions that good play would not.
const SLIP_ODDS: u32 = 10;
/// The most branches that grow from one turn, each from the tree of the one before.
const MAX_BRANCHES: usize = 4;
/// None grows from a branch that favours one side by more, or most would be lopsided.
const MAX_BRANCH_BIAS: i32 = 400;

/// An engine, with the dice that vary its games.
struct Explorer {
    engine: Engine,
    rng: Rng,
}

/// The game with this `number`, at so many `nodes` a move.
pub fn play(engine: Engine, number: u64, nodes: u64) -> PlayedGame {
    let (mut explorer, mut game) = Explorer::begin(engine, number);
    let mut record = PlayedGame::from_opening(&game);
    let mut next = explorer.search(&game, nodes, Level::MAX);
    let mut forks = Vec::new();
    while let Some(report) = next {
        if report.score.win_in().is_none() {
            forks.push((game.clone(), report.clone()));
        }
        let (best, score) = (record.place(report.best), report.score.value());
        if is_over(&game, &report) {
            record.turns.push(Turn { played: best, best, score });
            break;
        }
        next = explorer.slip(&mut game, &report, nodes).or_else(|| {
            game.play(report.best).expect("the engine's moves are legal");
            explorer.search(&game, nodes, Level::MAX)
        });
        let played = game.moves().last().map_or(best, |&point| record.place(point));
        record.turns.push(Turn { played, best, score });
    }
    // These searches come last, so that they push nothing out of the table that the game needs.
    for (game, report) in forks {
        explorer.branch_out(&mut record, game, report, nodes);
    }
    record
}

/// Whether the rest of `game` would teach nothing, given the `report` on its last position.
pub(crate) fn is_over(game: &Game, report: &Report) -> bool {
    report.score.win_in().is_some_and(|plies| plies.abs() <= 5) || game.moves().len() >= MAX_MOVES
}

/// The opening of the game with this `number`.
pub(crate) fn opening(engine: Engine, number: u64) -> Game {
    Explorer::begin(engine, number).1
}

impl Explorer {
    fn begin(engine: Engine, number: u64) -> (Self, Game) {
        let rotation = SHARES.iter().flat_map(|&(rule, side, count)| repeat_n((rule, side), count));
        let rotation = Vec::from_iter(rotation);
        let (rule, side) = rotation[(number % rotation.len() as u64) as usize];
        let empty = Size::new(side, side).and_then(|size| Position::new(size, rule).ok());
        let mut explorer = Self { engine, rng: Rng::with_seed(number) };
        let game = explorer.opening(&empty.expect("the boards are valid"));
        (explorer, game)
    }

    fn search(&mut self, game: &Game, nodes: u64, level: Level) -> Option<Report> {
        let mut limits = Limits::default();
        (limits.nodes, limits.seed, limits.level) = (Some(nodes), self.rng.u64(..), level);
        self.engine.search(game.position(), &limits, &mut |_| {})
    }

    fn near(&mut self, point: Square, reach: i32) -> Square {
        point.shifted(Offset {
            down: self.rng.i32(-reach..=reach),
            right: self.rng.i32(-reach..=reach),
        })
    }

    /// A few random stones that leave the game open.
    fn opening(&mut self, empty: &Position) -> Game {
        loop {
            let (mut game, size) = (Game::new(empty.clone()), empty.size());
            let focus = self.near(size.centre(), size.rows() as i32 / 2 - 2);
            let (stones, reach) = (self.rng.u64(2..=8) as usize, self.rng.i32(2..=4));
            while game.moves().len() < stones && game.ending().is_none() {
                // A point that is taken or off the board is simply drawn again.
                let _ = game.play(self.near(focus, reach));
            }
            let report = self.search(&game, OPENING_NODES, Level::MAX);
            if report.is_some_and(|report| report.score.value().abs() <= MAX_BIAS) {
                return game;
            }
        }
    }

    /// Searches a position from the tree that gave `report`, then one from its tree, and so on.
    fn branch_out(
        &mut self,
        record: &mut PlayedGame,
        mut game: Game,
        mut report: Report,
        nodes: u64,
    ) {
        let after = game.moves().len();
        for _ in 0..MAX_BRANCHES {
            let path = report.stopped_at();
            if path.is_empty() || !path.iter().all(|&point| game.play(point).is_ok()) {
                break;
            }
            let Some(next) = self.search(&game, nodes, Level::MAX) else { break };
            let (best, score) = (record.place(next.best), next.score.value());
            let moves = record.places(&game.moves()[after..]);
            record.branches.push(Branch { after, moves, best, score });
            if score.abs() > MAX_BRANCH_BIAS {
                break;
            }
            report = next;
        }
    }

    /// Now and then plays a poor move that does not lose at once, and gives the search after it.
    fn slip(&mut self, game: &mut Game, report: &Report, nodes: u64) -> Option<Report> {
        if report.score.win_in().is_some() || self.rng.u32(..SLIP_ODDS) != 0 {
            return None;
        }
        let point = if self.rng.bool() {
            self.near(report.best, 2)
        } else {
            self.search(game, 1, Level::new(1)?)?.best
        };
        let mut after = game.clone();
        after.play(point).ok()?;
        let reply = self
            .search(&after, nodes, Level::MAX)
            .filter(|reply| reply.score.win_in().is_none())?;
        *game = after;
        Some(reply)
    }
}
