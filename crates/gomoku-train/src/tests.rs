//! The trainer against the engine that it trains.

use std::path::PathBuf;

use gomocup::manager::{Sprt, Verdict};
use gomoku_engine::Engine;
use gomoku_engine::lab::{BUILT_IN, LOGIT_UNIT, Network, Output, SCALE, Viewer};
use tempfile::TempDir;

use crate::model::Model;
use crate::pass::Pass;
use crate::samples::{Sample, logistic, samples};
use crate::*;

fn games(count: u64) -> Vec<PlayedGame> {
    (0..count).map(|number| play(Engine::new(), number, 150)).collect()
}

fn passes(epochs: usize) -> Schedule {
    Schedule { epochs, rate: None, seed: 0 }
}

#[test]
fn a_number_repeats_a_game_and_a_shard_keeps_it() {
    let (folder, played) = (tempfile::tempdir().unwrap(), games(3));
    let path = shard_path(folder.path(), 7);
    write_shard(&path, &played).unwrap();
    assert_eq!(read_shard(&path).unwrap(), games(3));

    std::fs::write(&path, "\n{\"rule\":0,\"side\":9,\"opening\":[3],\"turns\":[[3,4,0]]}").unwrap();
    assert_eq!(read_shard(&path).unwrap_err().to_string(), "line 2 is not a game");
    std::fs::write(&path, "\r\n").unwrap();
    assert!(read_shard(&path).unwrap_err().to_string().starts_with("it holds no game"));
}

#[test]
fn a_branch_is_learned_from_its_own_search_and_leaves_the_game_as_it_was() {
    let read = |branches: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = shard_path(folder.path(), 0);
        let game = r#""rule":0,"side":9,"opening":[40],"turns":[[41,41,0],[31,31,0]]"#;
        std::fs::write(&path, format!(r#"{{{game},"branches":[{branches}]}}"#)).unwrap();
        read_shard(&path).map(|games| samples(&games[0]))
    };
    let facts = |sample: &Sample| (sample.view.points.len(), sample.searched, sample.is_drawn);
    let plain = read("").unwrap();
    let branched = read(r#"{"after":1,"moves":[0,80],"best":41,"score":400}"#).unwrap();
    let [first, branch, second] = &branched[..] else { panic!("{}", branched.len()) };
    assert_eq!([first, second].map(facts), [&plain[0], &plain[1]].map(facts));
    assert_eq!((branch.value_target, branch.is_drawn), (logistic(2.0), None));
    assert!(branch.view.points.len() > first.view.points.len());
    assert_eq!(branch.view.moves[branch.best.unwrap()].at, [4, 5]);

    for (after, moves, best) in [(0, 0, 1), (3, 0, 1), (2, 41, 1), (1, 0, 0), (1, 81, 1)] {
        let branch = format!(r#"{{"after":{after},"moves":[{moves}],"best":{best},"score":0}}"#);
        assert!(read(&branch).is_err(), "{branch}");
    }
}

#[test]
fn self_play_has_about_as_many_branches_as_turns() {
    let played = Vec::from_iter((0..10).map(|number| play(Engine::new(), number, 1_000)));
    let turns: usize = played.iter().map(|game| game.turns.len()).sum();
    let branches = Vec::from_iter(played.iter().flat_map(|game| &game.branches));
    assert!((turns / 2..2 * turns).contains(&branches.len()), "{turns} {}", branches.len());
    assert!(branches.iter().any(|branch| branch.moves.len() > 8));
}

fn shards(games: &[PlayedGame]) -> (TempDir, Vec<PathBuf>) {
    let folder = tempfile::tempdir().unwrap();
    let write = |(games, number)| {
        let path = shard_path(folder.path(), number);
        write_shard(&path, games).unwrap();
        path
    };
    let paths = games.chunks(25).zip(0..).map(write).collect();
    (folder, paths)
}

#[test]
fn the_engine_scores_positions_and_moves_as_the_trainer_does() {
    let (model, mut pass) = (Model::read(BUILT_IN).unwrap(), Pass::default());
    let (mut largest, mut moves) = (0, 0);
    for game in &games(20) {
        let mut viewer = Viewer::new(&game.start().unwrap());
        for place in game.moves() {
            viewer.play(game.point(place));
            let Some(view) = viewer.view() else { continue };
            let side = game.side as u8;
            let sample =
                Sample { view, side, value_target: 0.0, searched: 0.0, is_drawn: None, best: None };
            pass.forward(&model.rows, &sample);
            let eval = viewer.static_eval();
            let [score, upside, downside] = [Output::Value, Output::Upside, Output::Downside]
                .map(|output| pass.outputs[output as usize] * SCALE as f32);
            assert!((eval.score() as f32 - score).abs() < 3.0, "{eval:?} {score}");
            // The engine keeps these in a byte, in steps of 4.
            for (kept, swing) in [(eval.upside(), upside), (eval.downside(), downside)] {
                assert!((kept as f32 - swing.clamp(0.0, 1020.0)).abs() < 7.0, "{eval:?} {swing}");
            }
            largest = largest.max(eval.score().abs());
            for (candidate, expected) in sample.view.moves.iter().zip(&pass.logits[0]).step_by(7) {
                let [row, col] = candidate.at.map(u32::from);
                let point = board_core::Square { row, col };
                let logit = viewer.logit(point, sample.view.is_under_threat) as f32;
                assert!((logit / LOGIT_UNIT as f32 - expected).abs() < 0.1, "{logit} {expected}");
                moves += 1;
            }
        }
    }
    assert!(largest > 300 && moves > 1_000, "{largest} {moves}");
}

#[test]
fn about_one_search_in_ten_goes_beyond_the_upside_and_one_beyond_the_downside() {
    let (model, mut pass) = (Model::read(BUILT_IN).unwrap(), Pass::default());
    let played = (0..60).map(|number| play(Engine::new(), number, 1_500));
    let samples: Vec<_> = played.flat_map(|game| samples(&game)).collect();
    let mut beyond = [0; 2];
    for sample in &samples {
        pass.forward(&model.rows, sample);
        let rise = sample.rise_from(pass.outputs[Output::Value as usize]);
        beyond[0] += usize::from(rise > pass.outputs[Output::Upside as usize]);
        beyond[1] += usize::from(-rise > pass.outputs[Output::Downside as usize]);
    }
    let percents = beyond.map(|count| 100 * count / samples.len());
    assert!(percents.iter().all(|percent| (5..=16).contains(percent)), "{percents:?}");
}

#[test]
fn a_round_starts_from_exactly_the_weights_that_it_is_given() {
    assert!(Model::read(BUILT_IN).unwrap().write() == BUILT_IN);
}

#[test]
fn a_broken_shard_is_named_before_anything_is_fitted() {
    let (_folder, shards) = shards(&games(1));
    std::fs::write(&shards[0], "{").unwrap();
    let error =
        fit(None, &shards, passes(1), &mut |_| panic!("it fitted")).unwrap_err().to_string();
    assert!(error.ends_with("games-00000.jsonl: line 1 is not a game"), "{error}");
}

#[test]
fn fitting_lowers_the_losses_and_a_little_of_it_loses_to_the_built_in_weights() {
    let ((_folder, shards), mut epochs) = (shards(&games(50)), Vec::new());
    let weights = fit(None, &shards, passes(20), &mut |epoch| epochs.push(epoch)).unwrap();
    let (first, last) = (epochs[0], epochs[epochs.len() - 1]);
    assert!(last.learned.value < 0.9 * first.learned.value, "{first:?} {last:?}");
    assert!(last.held_out.policy < 0.97 * first.held_out.policy, "{first:?} {last:?}");

    let network = &*Box::leak(Box::new(Network::read(&weights).unwrap()));
    let standing =
        duel(&|| Engine::with_network(network), &Engine::new, 1_000, 300, Sprt::new(0.0, 50.0));
    assert!(standing.score + standing.error < 0.5 && standing.pairs < 100, "{standing:?}");
    assert_eq!(standing.verdict, Some(Verdict::Lower));
}
