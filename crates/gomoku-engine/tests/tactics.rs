//! The moves that the engine must find, and the limits that it must keep.

use std::time::Duration;

use board_core::{Size, Square};
use gomoku_engine::{Engine, Level, Limits, Report};
use gomoku_rules::{Choice, Game, Position, Rule, Stone};

fn point(name: &str) -> Square {
    Size::new(15, 15).unwrap().parse_square(name).unwrap()
}

fn position(rule: Rule, black: &str, white: &str, to_move: Stone) -> Position {
    let stones = [(black, Stone::Black), (white, Stone::White)].into_iter();
    let stones =
        stones.flat_map(|(names, stone)| names.split(' ').map(move |name| (point(name), stone)));
    Position::new(Size::new(15, 15).unwrap(), rule).unwrap().with_stones(stones, to_move).unwrap()
}

fn nodes(count: u64) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(count);
    limits
}

fn search(position: &Position, limits: &Limits) -> Option<Report> {
    let mut last_heard = None;
    let report =
        Engine::new().search(position, limits, &mut |report| last_heard = Some(report.clone()));
    assert_eq!(report, last_heard);
    report
}

/// Black's move and its distance to the end.
fn black_plays(rule: Rule, black: &str, white: &str) -> (String, Option<i32>) {
    let position = position(rule, black, white, Stone::Black);
    let report = search(&position, &nodes(30_000)).unwrap();
    (position.size().square_name(report.best), report.score.win_in())
}

#[test]
fn takes_the_shortest_win() {
    let plays = |black, white| black_plays(Rule::Freestyle, black, white);
    assert_eq!(plays("a1 b1 c1 e1 k5 k6 k7", "f8 g8 h8 i8"), ("d1".into(), Some(1)));
    assert_eq!(plays("b2 c2 e2 k5 k6 l7 m7", "f8 g8 h8"), ("d2".into(), Some(3)));
}

#[test]
fn blocks_fours_and_open_threes() {
    assert_eq!(black_plays(Rule::Freestyle, "f8 g8 h8", "a1 b1 c1 d1").0, "e1");
    let (reply, _) = black_plays(Rule::Freestyle, "a1 a2 o15", "f8 g8 h8");
    assert!(["e8", "i8"].contains(&&*reply), "{reply}");
}

#[test]
fn takes_the_longest_defence() {
    // White's two threes win, but Black has one four to play first.
    let (reply, end) = black_plays(Rule::Freestyle, "a1 b1 c1", "f1 f8 g8 h8 l3 l4 l5");
    assert!(["d1", "e1"].contains(&&*reply) && end == Some(-6), "{reply} {end:?}");
}

#[test]
fn knows_what_each_rule_counts_as_five() {
    let overline = |rule| black_plays(rule, "c8 d8 e8 g8 h8", "a1 a3 a5").1 == Some(1);
    let enclosed = |rule| black_plays(rule, "c8 d8 f8 g8", "b8 h8 a5").1 == Some(1);
    let wins = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline]
        .map(|rule| (overline(rule), enclosed(rule)));
    assert_eq!(wins, [(true, true), (false, true), (false, true), (false, false), (true, false)]);
}

#[test]
fn stops_two_fives_with_one_stone_under_caro() {
    assert_eq!(black_plays(Rule::Caro, "j8 a1", "e8 f8 g8 h8"), ("d8".into(), None));
}

#[test]
fn plays_a_legal_move_when_the_only_defence_is_a_foul() {
    let position = position(Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6 g7", Stone::Black);
    let report = search(&position, &nodes(1_000)).unwrap();
    assert!(position.foul_at(point("h8")).is_some());
    assert_eq!((position.foul_at(report.best), report.score.win_in()), (None, Some(-2)));
}

#[test]
fn wins_by_forcing_black_onto_a_foul() {
    let position = position(Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6", Stone::White);
    let report = search(&position, &nodes(5_000)).unwrap();
    assert_eq!((report.best, report.score.win_in()), (point("g7"), Some(3)));
}

#[test]
fn blocked_points_are_walls() {
    let position = position(Rule::Freestyle, "a1 b1 c1 d1", "h8", Stone::Black);
    let mut limits = nodes(1_000);
    limits.blocked = vec![point("e1")];
    let report = search(&position, &limits).unwrap();
    assert!(report.best != point("e1") && report.score.win_in().is_none());
}

#[test]
fn plays_whole_legal_games_on_every_kind_of_board() {
    let sizes = [(5, 5), (5, 26), (26, 26), (6, 7), (15, 15)];
    let games = Rule::ALL.iter().flat_map(|&rule| sizes.map(|size| (rule, size)));
    let mut engine = Engine::new();
    let mut full_boards = 0;
    for ((rule, (rows, cols)), seed) in games.zip(0..) {
        let mut game = Game::new(Position::new(Size::new(rows, cols).unwrap(), rule).unwrap());
        let mut limits = nodes(600);
        (limits.seed, limits.level) = (seed, Level::new(1 + (seed * 3 % 10) as u8).unwrap());
        (limits.threads, limits.lines) = (seed as usize % 3, seed as usize % 4);
        while let Some(report) = engine.search(game.position(), &limits, &mut |_| {}) {
            game.play(report.best).unwrap();
        }
        assert!(game.ending().is_some());
        full_boards += usize::from(game.position().empty_points().next().is_none());
    }
    assert!(full_boards > 0);
}

#[test]
fn keeps_to_its_limits() {
    let position = position(Rule::Standard, "f2 e5", "e6 f4", Stone::Black);
    let spent = search(&position, &nodes(20_000)).unwrap().nodes;
    assert!((20_000..20_200).contains(&spent), "{spent}");

    let mut limits = Limits::default();
    limits.depth = Some(5);
    assert_eq!(search(&position, &limits).unwrap().depth, 5);
    limits.time = Some(Duration::ZERO);
    assert_eq!(search(&position, &limits).unwrap().depth, 1);
}

#[test]
fn stops_all_its_threads_on_request() {
    let position = position(Rule::Standard, "f2 e5", "e6 f4", Stone::Black);
    let mut limits = nodes(u64::MAX);
    limits.threads = 3;
    let mut depths = Vec::new();
    let mut stop_at_four = |report: &Report| {
        depths.push(report.depth);
        if report.depth == 4 {
            limits.stop.request();
        }
    };
    let report = Engine::new().search(&position, &limits, &mut stop_at_four).unwrap();
    // The last report may be that of a helper, which runs ahead.
    assert_eq!(depths, [1, 2, 3, 4, report.depth.max(4)]);
}

#[test]
fn gives_several_lines_the_best_first() {
    let position = position(Rule::Renju, "f2 e5", "e6 f4", Stone::Black);
    let mut limits = Limits::default();
    (limits.depth, limits.lines) = (Some(6), 4);
    let lines = search(&position, &limits).unwrap().lines;
    assert!(
        lines.len() == 4
            && lines.is_sorted_by(|a, b| a.score >= b.score && a.moves[0] != b.moves[0])
    );
    for line in lines {
        let mut game = Game::new(position.clone());
        line.moves.iter().for_each(|&point| game.play(point).unwrap());
    }
}

#[test]
fn takes_the_better_colour_and_offers_even_openings() {
    let mut engine = Engine::new();
    let colours = [Choice::Take(Stone::Black), Choice::Take(Stone::White)];
    let mut choice = |black, white| {
        engine.choose(
            &position(Rule::Standard, black, white, Stone::White),
            &colours,
            &nodes(9_000),
        )
    };
    assert_eq!([choice("h8 h9", "a1"), choice("a1 o15", "h8")], colours);

    let mut game = Game::new(Position::new(Size::new(15, 15).unwrap(), Rule::Renju).unwrap());
    let opening = engine.balanced_opening(game.position(), 1);
    assert_eq!(opening, engine.balanced_opening(game.position(), 1));
    opening.iter().for_each(|&point| game.play(point).unwrap());
    let score = search(game.position(), &nodes(60_000)).unwrap().score;
    assert!(opening.len() >= 3 && score.value().abs() < 150, "{score}");
}

#[test]
fn has_no_move_after_the_end() {
    assert_eq!(
        search(&position(Rule::Freestyle, "a1 b1 c1 d1 e1", "a2", Stone::White), &nodes(9)),
        None
    );
}
