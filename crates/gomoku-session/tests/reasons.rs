//! Every kind of reason, held to the referee, in the games of careless players.

use std::collections::HashSet;
use std::mem::discriminant;

use board_core::Square;
use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Game, PlayError, Position, Rule, Stone, Threat, ThreatKind};
use gomoku_session::{Fault, ForcedWin, Merit, Shape};

fn game_of(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Position::new(Position::DEFAULT_SIZE, rule).unwrap());
    for name in moves.split_whitespace() {
        game.play_or_forfeit(Position::DEFAULT_SIZE.parse_square(name).unwrap()).unwrap();
    }
    game
}

fn careless_game(seed: u64) -> Game {
    let mut game = game_of([Rule::Freestyle, Rule::Renju][seed as usize % 2], "");
    let (mut engine, mut limits) = (Engine::new(), Limits::default());
    (limits.level, limits.seed) = (Level::new(1 + (seed / 2 % 3) as u8).unwrap(), seed);
    while game.ending().is_none() && game.moves().len() < 40 {
        game.play(engine.search(game.position(), &limits, &mut |_| {}).unwrap().best).unwrap();
    }
    game
}

fn turn_of(player: Stone, position: &Position) -> Position {
    position.clone().with_stones([], player).unwrap()
}

fn after(position: &Position, point: Square) -> Position {
    let mut game = Game::new(position.clone());
    game.play(point).unwrap();
    game.position().clone()
}

fn has_won(position: &Position, player: Stone) -> bool {
    position.ending().is_some_and(|ending| ending.winner() == Some(player))
}

/// The empty points beside one of the `player`'s stones, since no other completes a line.
fn useful_points(position: &Position, player: Stone) -> Vec<Square> {
    let own = Vec::from_iter(position.stones(player));
    let touches = |a: &Square, b: &Square| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1;
    let is_legal = |&point: &Square| player == Stone::White || position.foul_at(point).is_none();
    position.empty_points().filter(|a| own.iter().any(|b| touches(a, b))).filter(is_legal).collect()
}

/// How many points would win for `player`, if it were that player's turn.
fn five_count(position: &Position, player: Stone) -> usize {
    let position = turn_of(player, position);
    let points = useful_points(&position, player).into_iter();
    points.filter(|&point| has_won(&after(&position, point), player)).count()
}

/// Whether `player` has a move that is no five and adds two points that would win.
fn has_open_three(position: &Position, player: Stone) -> bool {
    let (position, fives) = (turn_of(player, position), five_count(position, player));
    let mut nexts = useful_points(&position, player).into_iter().map(|at| after(&position, at));
    nexts.any(|next| next.ending().is_none() && five_count(&next, player) >= fives + 2)
}

fn check_shape(position: &Position, point: Square, shape: Shape) {
    let (player, next) = (position.to_move(), after(position, point));
    let holds = match shape {
        Shape::Five => has_won(&next, player),
        Shape::OpenFour | Shape::DoubleFour => five_count(&next, player) >= 2,
        Shape::FourThree => five_count(&next, player) >= 1 && has_open_three(&next, player),
        Shape::Four => five_count(&next, player) >= 1,
        Shape::DoubleThree | Shape::OpenThree => has_open_three(&next, player),
    };
    assert!(holds, "{shape:?} at {point} in {position:?}");
}

fn check_threat(position: &Position, threat: &Threat) {
    assert!(threat.stones.iter().all(|&point| position.stone_at(point) == Some(threat.player)));
    let fives = five_count(position, threat.player);
    let holds = match threat.kind {
        ThreatKind::OpenThree => fives > 0 || has_open_three(position, threat.player),
        _ => fives > 0,
    };
    assert!(holds, "{threat:?} in {position:?}");
}

fn check_win(position: &Position, win: &ForcedWin) {
    let (winner, mut now) = (position.to_move(), position.clone());
    for &point in &win.line {
        let is_forced = now.to_move() == winner || five_count(&now, winner) > 0;
        assert!(
            is_forced || win.forcing != Some(gomoku_engine::Forcing::Fours),
            "{win:?} in {position:?}"
        );
        now = after(&now, point);
    }
    let is_trapped = |point| now.foul_at(point).is_some() && five_count(&now, winner) > 0;
    assert!(win.foul.map_or(has_won(&now, winner), is_trapped), "{win:?} in {position:?}");
}

fn check_merit(position: &Position, point: Square, merit: &Merit) {
    let (player, next) = (position.to_move(), after(position, point));
    let passed = turn_of(player.opponent(), position);
    match merit {
        Merit::Makes(shape) => check_shape(position, point, *shape),
        Merit::StartsWin(win) => {
            assert_eq!(win.line[0], point);
            check_win(position, win);
        }
        Merit::Blocks(threat) => {
            assert!(threat.player != player && !next.threats().contains(threat));
            check_threat(position, threat);
        }
        Merit::StopsWin(win) => check_win(&passed, win),
        Merit::Denies(shape) => check_shape(&passed, point, *shape),
        Merit::Prepares(points) => {
            let next = after(&turn_of(player, &next), points[0]);
            assert!(five_count(&next, player) > 0 || has_open_three(&next, player));
        }
        Merit::Quiet => assert!(position.threats_made(point, player).is_empty()),
    }
}

fn check_fault(position: &Position, point: Square, fault: &Fault) {
    match fault {
        Fault::Foul(foul, lines) => {
            let refusal = PlayError::Foul(point, position.size(), *foul);
            assert_eq!(Game::new(position.clone()).play(point), Err(refusal));
            assert!(!lines.is_empty());
        }
        Fault::Misses(shape, better) => check_shape(position, *better, *shape),
        Fault::MissesWin(win) => check_win(position, win),
        Fault::LeavesUnanswered(threat) => {
            assert_ne!(threat.player, position.to_move());
            check_threat(position, threat);
            check_threat(&after(position, point), threat);
        }
        Fault::AllowsWin(win) => check_win(&after(position, point), win),
        Fault::AllowsReply(reply, merit) => check_merit(&after(position, point), *reply, merit),
        Fault::Ends(_) => assert!(after(position, point).ending().is_some()),
        Fault::Unbalances(_) | Fault::AllowsStrongOffers | Fault::WeakOffer => {
            panic!("{fault:?} in a game without an opening rule")
        }
    }
}

#[test]
fn every_error_and_every_better_move_has_a_reason_that_holds() {
    let (mut faults, mut merits) = (HashSet::new(), HashSet::new());
    let foul = game_of(Rule::Renju, "h8 a1 i8 a15 j9 o1 j10 o15 j8");
    let missed = game_of(Rule::Freestyle, "h8 h9 i8 i9 j8 g9 a1 f9 a15 e9");
    for game in (0..8).map(careless_game).chain([foul, missed]) {
        let mut limits = Limits::default();
        limits.nodes = Some(100_000);
        for judged in Engine::new().review(&game, &limits, &mut |_| {}).moves {
            assert_eq!(Fault::of(&judged).is_some(), judged.verdict.is_error());
            if let Some(fault) = Fault::of(&judged) {
                check_fault(&judged.position, judged.point, &fault);
                faults.insert(discriminant(&fault));
            }
            // Only the better line of an error is played out to the five.
            if judged.verdict.is_error() || judged.best.score.win_in().is_none() {
                let merit = Merit::of(&judged.position, &judged.best);
                check_merit(&judged.position, judged.best.moves[0], &merit);
                merits.insert(discriminant(&merit));
            }
        }
    }
    assert_eq!((faults.len(), merits.len()), (6, 7), "{faults:?} {merits:?}");
}
