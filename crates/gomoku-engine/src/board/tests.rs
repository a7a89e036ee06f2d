//! The fast board against the plain referee, over seeded random games.

use std::cmp::Reverse;

use board_core::{Size, Symmetry};
use fastrand::Rng;
use gomoku_rules::{Ending, Game, Stone};
use web_time::Instant;

use super::*;
use crate::Limits;
use crate::network::Features;
use crate::network::head::StaticEval;
use crate::search::{Budget, Parameters, Search, TranspositionTable};

/// Visits every position of some crowded games, with a board that got there move by move.
fn for_each_position(games: u64, mut check: impl FnMut(&mut Board, &Game)) {
    for (seed, &rule) in (0..games).flat_map(|seed| Rule::ALL.iter().map(move |rule| (seed, rule)))
    {
        let mut rng = Rng::with_seed(seed);
        let (rows, cols) = [(9, 9), (7, 26), (26, 8), (5, 5), (11, 10)][seed as usize % 5];
        let mut game = Game::new(Position::new(Size::new(rows, cols).unwrap(), rule).unwrap());
        let mut board = Board::new(game.position(), &[], Network::built_in());
        while game.moves().len() < 70 {
            check(&mut board, &game);
            // Fives are left open, so that overlines and tangles of fours arise.
            let mut points = board.candidates();
            points.retain(|point| board.threat(*point, board.mover) != Threat::Five);
            let tries = (0..rng.u32(1..4)).filter_map(|_| rng.choice(&points).copied());
            let Some(point) = tries.max_by_key(|&point| board.threat(point, board.mover)) else {
                break;
            };
            game.play(point.into()).unwrap();
            board.play(point);
        }
    }
}

fn score_and_accumulator(board: &mut Board) -> (StaticEval, Vec<Features>) {
    let score = board.evaluate();
    let features = |&point: &Point| board.accumulator.features(point, board.network);
    (score, board.empty_points().iter().map(features).collect())
}

fn wins_at(position: &Position, point: Point, side: Side) -> bool {
    let after = position.clone().with_stones([(point.into(), side.into())], Stone::White).unwrap();
    matches!(after.ending(), Some(Ending::Five { .. }))
}

#[test]
fn fives_and_fouls_are_the_referees() {
    let (mut fives, mut fouls, mut false_threes) = (0, 0, 0);
    for_each_position(20, |board, game| {
        for point in board.empty_points() {
            let is_foul = game.position().foul_at(point.into()).is_some();
            assert_eq!(board.is_foul(point, Side::Black), is_foul, "{point:?} in {game:?}");
            fouls += usize::from(is_foul);
            false_threes += usize::from(!is_foul && board.may_be_foul(point, Side::Black));
            for side in Side::BOTH.into_iter().filter(|_| game.moves().len() % 8 == 0) {
                let is_five = board.threat(point, side) == Threat::Five;
                assert_eq!(is_five, wins_at(game.position(), point, side), "{point:?} in {game:?}");
                fives += usize::from(is_five);
            }
        }
    });
    assert!(fives > 100 && fouls > 100 && false_threes > 10, "{fives} {fouls} {false_threes}");
}

#[test]
fn moves_and_undos_leave_what_a_rebuild_gives() {
    for_each_position(10, |board, game| {
        if let Some(&point) = board.empty_points().last() {
            board.play(point);
            board.pass();
            if game.moves().len() % 3 == 0 {
                board.evaluate();
            }
            board.undo();
            board.undo();
        }
        let mut fresh = Board::new(game.position(), &[], Network::built_in());
        assert!(board.cells == fresh.cells && board.lines == fresh.lines);
        assert_eq!(
            (board.zobrist_key(), board.now.tallies),
            (fresh.zobrist_key(), fresh.now.tallies)
        );
        assert_eq!(score_and_accumulator(board), score_and_accumulator(&mut fresh));
        for side in Side::BOTH {
            let mut logged: Vec<_> = board.fours(side, Threat::Four).collect();
            logged.sort();
            logged.dedup();
            let mut scanned = board.empty_points();
            scanned.retain(|point| board.threat(*point, side) >= Threat::Four);
            assert_eq!(logged[..], scanned[..]);
            let fives = scanned.iter().filter(|&&point| board.threat(point, side) == Threat::Five);
            assert_eq!(board.tally(side).count(Threat::Five) as usize, fives.count());
        }
    });
}

#[test]
fn the_accumulator_catches_up_on_several_moves() {
    for_each_position(5, |board, game| {
        if game.moves().len() % 7 == 0 {
            let mut fresh = Board::new(game.position(), &[], Network::built_in());
            assert_eq!(score_and_accumulator(board), score_and_accumulator(&mut fresh));
        }
    });
}

#[test]
fn the_network_says_the_same_in_every_orientation() {
    for_each_position(5, |board, game| {
        let (size, position) = (game.position().size(), game.position());
        let symmetry = Symmetry::all().nth(game.moves().len() % 8).unwrap();
        let turn = |point: Point| Point::from(symmetry.square(size, point.into()));
        let mut turned =
            Board::new(&crate::orientation::turned(position, symmetry), &[], Network::built_in());
        assert_eq!(
            (board.evaluate(), board.draw_logit()),
            (turned.evaluate(), turned.draw_logit())
        );
        let contexts = [board.policy_context(false), turned.policy_context(false)];
        for point in board.empty_points() {
            assert_eq!(
                board.network_logit(point, &contexts[0]),
                turned.network_logit(turn(point), &contexts[1])
            );
        }
    });
}

fn after<T>(board: &mut Board, point: Point, ask: impl FnOnce(&mut Board) -> T) -> T {
    board.play(point);
    let answer = ask(board);
    board.undo();
    answer
}

/// Whether the mover makes five within `plies`, against every reply. It knows only fives and fouls.
fn wins_within(board: &mut Board, plies: i32) -> bool {
    let mover = board.mover;
    if board.tally(mover).has(Threat::Five) || plies < 3 {
        return board.tally(mover).has(Threat::Five);
    }
    let least = if plies == 3 { Threat::Four } else { Threat::OpenThree };
    let mut attacks = board.empty_points();
    attacks.retain(|point| board.threat(*point, mover) >= least && board.is_legal(*point));
    attacks.sort_by_key(|&point| Reverse(board.threat(point, mover)));
    attacks.into_iter().any(|point| after(board, point, |board| loses_within(board, plies - 1)))
}

fn loses_within(board: &mut Board, plies: i32) -> bool {
    let mut replies = board.empty_points();
    replies.sort_by_key(|&point| Reverse(board.shape_logit(point)));
    !board.tally(board.mover).has(Threat::Five)
        && replies.into_iter().all(|point| {
            !board.is_legal(point) || after(board, point, |board| wins_within(board, plies - 1))
        })
}

#[test]
fn quick_wins_hold_against_every_reply() {
    let mut long_wins = 0;
    for_each_position(40, |board, game| {
        if let Some(plies) = board.quick_win() {
            assert!(wins_within(board, plies), "{game:?}");
            long_wins += usize::from(plies == 5);
        }
    });
    assert!(long_wins > 30, "{long_wins}");
}

#[test]
fn every_move_but_the_blocks_and_defences_loses() {
    let mut seen = [0; 7];
    for_each_position(30, |board, game| {
        let mut moves = Points::new();
        let plies = if board.tally(board.mover).has(Threat::Five) {
            None
        } else if board.faces_four() {
            moves.extend(board.blocks());
            Some(2)
        } else {
            board.defences(&mut moves)
        };
        let Some(plies) = plies else { return };
        seen[plies as usize] += 1;
        // The long losses are slow to check, so a sample of the moves must do.
        for point in board.empty_points().into_iter().step_by(if plies == 6 { 5 } else { 1 }) {
            if !moves.contains(&point) && board.is_legal(point) {
                let loses = after(board, point, |board| wins_within(board, plies - 1));
                assert!(loses, "{point:?} in {game:?}");
            }
        }
    });
    assert!(seen[2] > 30 && seen[4] > 30 && seen[6] > 30, "{seen:?}");
}

#[test]
fn vector_instructions_give_the_plain_scores() {
    let mut scores = Vec::new();
    for_each_position(4, |board, game| {
        let results = |processor| {
            let mut board =
                Board { processor, ..Board::new(game.start(), &[], Network::built_in()) };
            game.moves().iter().for_each(|&point| board.play(point.into()));
            score_and_accumulator(&mut board)
        };
        let plain = results(Processor::PLAIN);
        assert!(Processor::vector_versions().into_iter().all(|version| results(version) == plain));
        scores.push(board.evaluate());
    });
    scores.dedup();
    assert!(scores.len() > 500, "{}", scores.len());
}

#[test]
fn vector_instructions_give_the_plain_search() {
    let limits = Limits { nodes: Some(2_000), ..Limits::default() };
    let mut nodes = 0;
    for_each_position(3, |_, game| {
        if game.moves().len() == 4 {
            let results = |processor| {
                let fresh = Board::new(game.position(), &[], Network::built_in());
                let (mut board, mut table) =
                    (Board { processor, ..fresh }, TranspositionTable::default());
                table.begin(1 << 16, usize::MAX);
                let (budget, parameters) =
                    (Budget::new(&limits, Instant::now()), Parameters::default());
                let search = Search {
                    table: &table,
                    budget: &budget,
                    parameters: &parameters,
                    limits: &limits,
                };
                let candidates = board.candidates();
                let mut histories = Vec::new();
                let report = search.run(board, &candidates, &mut histories, &mut |_| {});
                (report.nodes, report.lines)
            };
            let plain = results(Processor::PLAIN);
            for version in Processor::vector_versions() {
                assert_eq!(results(version), plain);
            }
            nodes += plain.0;
        }
    });
    assert!(nodes > 10_000, "{nodes}");
}
