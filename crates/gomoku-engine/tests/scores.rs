//! What a report says holds wherever the search is stopped, and however the board is turned.

use std::time::Duration;

use board_core::{Square, Symmetry};
use fastrand::Rng;
use gomoku_engine::{Engine, Limits, Report};
use gomoku_rules::{Game, Position, Rule};

fn empty(size: &str, rule: Rule) -> Game {
    Game::new(Position::new(size.parse().unwrap(), rule).unwrap())
}

fn game(moves: &str) -> Game {
    let (mut game, size) = (empty("15", Rule::Freestyle), Position::DEFAULT_SIZE);
    moves.split(' ').for_each(|point| game.play(size.parse_square(point).unwrap()).unwrap());
    game
}

/// Too few stones for a five, close enough together for threats.
fn random_game(rng: &mut Rng) -> Game {
    let size = rng.choice(["15", "12x16"]).unwrap();
    let mut game = empty(size, rng.choice([Rule::Freestyle, Rule::Standard]).unwrap());
    for _ in 0..rng.u32(3..=8) {
        _ = game.play(Square::new(rng.u32(3..8), rng.u32(4..9)));
    }
    game
}

fn limits(nodes: u64, lines: usize) -> Limits {
    let mut limits = Limits::default();
    (limits.nodes, limits.lines, limits.seed) = (Some(nodes), lines, 1);
    limits
}

fn analyze(game: &Game, limits: &Limits) -> Option<Report> {
    Engine::new().analyze(game.position(), limits, &mut |_| {})
}

#[test]
fn a_stopped_search_lists_its_lines_best_first_and_none_without_a_score() {
    let mut rng = Rng::with_seed(1);
    let mut cases = vec![
        (game("g7 i8 f8 j9 h6 j6 g10"), limits(5000, 1)),
        (game("h8 i9 i7 g9 h9 h10 j8"), limits(3000, 3)),
    ];
    cases.extend(
        (0..400).map(|_| (random_game(&mut rng), limits(rng.u64(..6000), rng.usize(1..5)))),
    );
    let mut hopeless = 0;
    for (game, limits) in cases {
        let mut reports = Vec::new();
        Engine::new().search(game.position(), &limits, &mut |report| reports.push(report.clone()));
        let case = format!("{:?} within {:?}", game.moves(), limits.nodes);
        for report in &reports {
            assert!(report.lines.is_sorted_by(|a, b| a.score >= b.score), "{case}");
        }
        // An unscored move would count as even, however bad each finished depth had looked.
        let (last, finished) = reports.split_last().unwrap();
        if finished.last().is_some_and(|report| report.score.chance() < 0.2) {
            assert!(last.lines.iter().all(|line| line.score.value() != 0), "{case}");
            hopeless += 1;
        }
    }
    assert!(hopeless > 30, "only {hopeless} cases were hopeless");
}

#[test]
fn the_eight_orientations_get_the_same_scores_and_the_corresponding_moves() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20 {
        let (game, limits) = (random_game(&mut rng), limits(3000, 3));
        let (size, expected) = (game.position().size(), analyze(&game, &limits).unwrap());
        for symmetry in Symmetry::all() {
            let turn = |points: &[Square]| {
                Vec::from_iter(points.iter().map(|&at| symmetry.square(size, at)))
            };
            let mut turned = empty(&symmetry.size(size).to_string(), game.position().rule());
            turn(game.moves()).into_iter().for_each(|point| turned.play(point).unwrap());
            let report = analyze(&turned, &limits).unwrap();
            assert_eq!(report.lines.len(), expected.lines.len());
            for (line, expected) in report.lines.iter().zip(&expected.lines) {
                assert_eq!((line.score, &line.moves), (expected.score, &turn(&expected.moves)));
            }
        }
    }
}

#[test]
fn only_the_root_moves_are_considered_even_far_from_the_stones() {
    let (game, mut limits) = (game("h8 a1 i8 a3 j8 a5 k8"), limits(2000, 5));
    let point = |name| Position::DEFAULT_SIZE.parse_square(name).unwrap();
    limits.root_moves = vec![point("o15"), point("h8"), point("g8"), Square::new(99, 99)];
    let report = analyze(&game, &limits).unwrap();
    let mut firsts: Vec<_> = report.lines.iter().map(|line| line.moves[0]).collect();
    firsts.sort_unstable();
    assert_eq!(firsts, [point("o15"), point("g8")]);

    limits.root_moves = vec![point("h8")];
    assert_eq!(analyze(&game, &limits), None);
}

#[test]
fn no_depth_begins_after_the_soft_time() {
    let mut limits = limits(1_000_000, 1);
    limits.soft_time = Some(Duration::ZERO);
    assert_eq!(analyze(&game("h8 i9"), &limits).unwrap().depth, 1);
}
