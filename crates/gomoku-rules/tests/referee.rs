//! The referee on chosen games, and against a still plainer one on random games.

use board_core::{Size, Square};
use gomoku_rules::{Ending, Game, PlayError, Position, Rule, Stone};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn game(size: &str, moves: &str) -> Game {
    let size: Size = size.parse().unwrap();
    let mut game = Game::new(Position::new(size, Rule::Freestyle).unwrap());
    for point in moves.split_whitespace() {
        game.play(size.parse_square(point).unwrap()).unwrap();
    }
    game
}

/// Searches the text of every row, column and diagonal for five stones.
fn has_five(position: &Position, stone: Stone) -> bool {
    let mut lines = std::collections::HashMap::<_, String>::new();
    for point in position.size().squares() {
        let (row, col) = (i64::from(point.row), i64::from(point.col));
        for line in [('-', row), ('|', col), ('/', row + col), ('\\', row - col)] {
            let mark = if position.stone_at(point) == Some(stone) { 'x' } else { '.' };
            lines.entry(line).or_default().push(mark);
        }
    }
    lines.values().any(|line| line.contains("xxxxx"))
}

#[test]
fn filling_a_gap_wins_with_the_whole_overline() {
    let game = game("9", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
    let line = (0..6).map(|col| Square::new(8, col)).collect();
    assert_eq!(game.ending(), Some(&Ending::Five { winner: Stone::Black, line }));
}

#[test]
fn refusals_leave_the_game_as_it_was() {
    let mut played = game("5x7", "a1");
    assert!(matches!(played.play(Square::new(4, 0)), Err(PlayError::Occupied(..))));
    assert!(matches!(played.play(Square::new(5, 0)), Err(PlayError::OffBoard(..))));
    assert_eq!(played, game("5x7", "a1"));
    assert_eq!(game("5", "").undo(), Err(PlayError::NothingToUndo));
}

#[test]
fn a_resignation_ends_the_game_until_it_is_undone() {
    let mut played = game("5", "a1");
    played.resign(Stone::White).unwrap();
    assert_eq!(played.ending().unwrap().winner(), Some(Stone::Black));
    assert_eq!(played.resign(Stone::Black), Err(PlayError::GameOver));
    played.undo().unwrap();
    assert_eq!(played, game("5", "a1"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_games_end_when_a_text_search_says_so(rows in 5..12u32, cols in 5..12u32, seed: u64) {
        let mut game = game(&format!("{rows}x{cols}"), "");
        let mut points: Vec<_> = game.position().empty_points().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut points);
        while game.ending().is_none() {
            let (before, mover) = (game.clone(), game.position().to_move());
            let point = points.pop().unwrap();
            game.play(point).unwrap();

            let won = has_five(game.position(), mover);
            prop_assert_eq!(game.ending().and_then(Ending::winner), won.then_some(mover));
            prop_assert_eq!(game.ending().is_some(), won || points.is_empty());
            prop_assert_eq!(game.ending().is_some_and(|end| end.winning_line().contains(&point)), won);

            let mut undone = game.clone();
            undone.undo().unwrap();
            prop_assert_eq!(undone, before);
        }
        prop_assert_eq!(game.play(Square::new(0, 0)), Err(PlayError::GameOver));
    }
}
