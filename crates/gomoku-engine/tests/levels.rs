//! The spacing of the levels that beginners play, which new weights can shift.

use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Game, Position, Rule, Stone};

const PAIRS: u64 = 60;

/// Four stones at random, around the centre.
fn opening(seed: u64) -> Game {
    let (size, mut rng) = (Position::DEFAULT_SIZE, fastrand::Rng::with_seed(seed));
    let mut game = Game::new(Position::new(size, Rule::Freestyle).unwrap());
    while game.moves().len() < 4 {
        _ = game.play(board_core::Square::new(rng.u32(4..11), rng.u32(4..11)));
    }
    game
}

/// Black's points, from 0 to 1. Black's level is first.
fn play(levels: [u8; 2], seed: u64) -> f64 {
    let (mut game, mut engines) = (opening(seed), [Engine::new(), Engine::new()]);
    while game.ending().is_none() {
        let (mover, mut limits) = (game.moves().len() % 2, Limits::default());
        (limits.level, limits.seed) = (Level::new(levels[mover]).unwrap(), seed);
        let report = engines[mover].search(game.position(), &limits, &mut |_| {}).unwrap();
        game.play(report.best).unwrap();
    }
    game.ending().unwrap().winner().map_or(0.5, |stone| f64::from(u8::from(stone == Stone::Black)))
}

#[test]
fn each_low_level_beats_the_one_below_clearly_but_not_always() {
    for level in 2..=6 {
        let pair = |seed| play([level, level - 1], seed) + 1.0 - play([level - 1, level], seed);
        let score = (0..PAIRS).map(pair).sum::<f64>() / (2 * PAIRS) as f64;
        assert!((0.62..0.88).contains(&score), "level {level} scores {score}");
    }
}
