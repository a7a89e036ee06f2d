//! Reviews and analyses of games whose facts are forced, whatever the weights.

use board_core::Symmetry;
use gomoku_engine::{Engine, Limits, MoveVerdict, Review};
use gomoku_rules::{Game, Position, Rule, Stone};

/// White ignores an open three at move 6.
const IGNORED_THREE: &str = "h8 h9 i8 i9 j8 a1 k8 l8 g8";

fn play(start: Position, moves: &str) -> Game {
    let (size, mut game) = (start.size(), Game::new(start));
    for name in moves.split_whitespace() {
        match name {
            "pass" => game.pass().unwrap(),
            _ => game.play_or_forfeit(size.parse_square(name).unwrap()).unwrap(),
        }
    }
    game
}

fn game(rule: Rule, moves: &str) -> Game {
    play(Position::new("15".parse().unwrap(), rule).unwrap(), moves)
}

/// A game that starts from the stones of `setup`.
fn game_from(rule: Rule, setup: &str, moves: &str) -> Game {
    play(game(rule, setup).position().clone(), moves)
}

fn limits() -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(100_000);
    limits
}

fn review(game: &Game) -> Review {
    let review = Engine::new().review(game, &limits(), &mut |_| {});
    assert!(review.is_complete(game));
    for judged in &review.moves {
        assert_eq!(judged.verdict == MoveVerdict::Best, judged.best.moves[0] == judged.point);
        assert!(judged.loss() >= 0.0, "{judged:?}");
    }
    review
}

#[test]
fn an_unblocked_four_loses_the_game_and_the_block_would_have_held() {
    let game = game_from(Rule::Freestyle, "a1 h8 a2 o1 a3 a15", "a4 o15 a5");
    let review = review(&game);
    let losing = review.losing_move().unwrap();
    assert_eq!((losing.number, losing.score.win_in()), (2, Some(-2)));
    assert_eq!(losing.best.moves[0], game.moves()[2]);
    assert!(losing.black_chance() > 0.999);
    assert_eq!(review.moves[2].verdict, MoveVerdict::Best);
}

#[test]
fn a_slower_win_is_good_and_a_win_let_go_is_missed() {
    let slower = review(&game_from(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 k8 o1", "o15"));
    assert_eq!(slower.moves[0].verdict, MoveVerdict::Good);
    let missed = review(&game_from(Rule::Freestyle, "a1 h8 a2 i9 a3 h9 a4 o1", "o15 a5"));
    assert_eq!(missed.moves[0].verdict, MoveVerdict::MissedWin);
    assert_eq!(missed.moves[0].best.score.win_in(), Some(1));
}

#[test]
fn a_turned_or_mirrored_game_gets_the_same_review() {
    let original = game(Rule::Freestyle, "h8 i9 i7 g9 h9 h10 j8 k9 h6 h7 g5 f4 i8 k8 g8");
    let size = original.start().size();
    let summary = |turn: Symmetry| {
        let mut game = Game::new(original.start().clone());
        original.moves().iter().for_each(|&point| game.play(turn.square(size, point)).unwrap());
        let back = |point| turn.inverse().square(size, point);
        let moves = review(&game).moves.into_iter();
        Vec::from_iter(moves.map(|it| (it.verdict, it.score, back(it.best.moves[0]))))
    };
    let first = summary(Symmetry::IDENTITY);
    Symmetry::all().for_each(|turn| assert_eq!(summary(turn), first));
}

#[test]
fn a_final_foul_loses() {
    let review = review(&game_from(Rule::Renju, "h8 a1 i8 a15 j9 o1 j10 o15", "j8"));
    assert_eq!(review.loser, Some(Stone::Black));
    assert_eq!(review.losing_move().map(|judged| judged.number), Some(1));
}

#[test]
fn passes_keep_the_colours_and_a_resignation_names_the_loser() {
    let mut game = game(Rule::Freestyle, "h8 pass i8 pass j8 pass k8");
    game.resign(Stone::Black).unwrap();
    let review = review(&game);
    assert!(review.moves.iter().all(|judged| judged.stone == Stone::Black));
    assert_eq!(review.moves[3].score.win_in(), Some(3));
    assert_eq!((review.loser, review.losing_move()), (Some(Stone::Black), None));
}

#[test]
fn a_stopped_review_keeps_the_moves_that_it_has_judged() {
    let (game, limits) = (game(Rule::Freestyle, IGNORED_THREE), limits());
    let review = Engine::new().review(&game, &limits, &mut |judged| {
        if judged.number == 8 {
            limits.stop.request();
        }
    });
    assert_eq!(review.moves.iter().map(|judged| judged.number).collect::<Vec<_>>(), [8, 9]);
}

#[test]
fn proven_lines_end_in_the_winners_five() {
    for &rule in Rule::ALL.iter() {
        for moves in ["h8 a1 i8 a15 j8 o1", "h8 a1 i8 a15 j8 o1 k8"] {
            let (game, mut limits) = (game(rule, moves), limits());
            limits.lines = 2;
            let report = Engine::new().analyze(game.position(), &limits, &mut |_| {}).unwrap();
            assert!(report.score.win_in().is_some());
            for line in report.lines.iter().filter(|line| line.score.win_in().is_some()) {
                let mut game = game.clone();
                line.moves.iter().for_each(|&point| game.play(point).unwrap());
                assert_eq!(game.ending().and_then(|ending| ending.winner()), Some(Stone::Black));
            }
        }
    }
}
