//! The computer as opponent and adviser.

use serde_json::Value;

use crate::support::{Home, feed, run};

fn self_play(options: &str) -> Value {
    run(&format!("gomoku --json --engine both {options}")).json()
}

/// A change that is meant to leave the search as it was must leave this number too.
#[test]
fn the_bench_signature() {
    assert_eq!(run("gomoku bench --json").json()["nodes"], 215_336);
}

#[test]
fn a_seed_repeats_a_game_and_games_vary_without_one() {
    for level in [1, 7] {
        let game = |seed: &str| self_play(&format!("--size 9 --level {level} {seed}"));
        let first = game("--seed 1");
        assert!(first["result"].is_string());
        assert_eq!(game("--seed 1"), first);
        let unseeded = game("");
        assert!((0..12).any(|_| game("") != unseeded));
    }
}

#[test]
fn the_engine_plays_both_sides_of_swap2() {
    let game = run("gomoku --engine both --opening swap2 --level 5 --seed 3 --size 11");
    assert!(game.stdout.contains(" is Black, and ") && game.stdout.contains("Move 9:"), "{game}");
}

#[test]
fn a_hint_names_the_move_and_plays_nothing() {
    let run = feed("gomoku --json --level 1 --moves h8a1i8a3j8a5f8a7", "hint\n");
    assert!(run.stderr.contains("Hint: g8 (win in 1)."), "{run}");
    assert_eq!(run.json()["moves"].as_array().unwrap().len(), 8);
}

#[test]
fn a_level_off_the_scale_is_refused() {
    for level in ["0", "11", "-1", "hard"] {
        let run = run(&format!("gomoku --level {level}"));
        assert!(run.code == 2 && run.stderr.contains("from 1 to 10"), "{run}");
    }
}

#[test]
fn a_resumed_game_keeps_its_level() {
    let home = Home::new();
    home.feed("gomoku --engine white --level 1 --seed 5", "h8\n");
    let resumed = home.feed("gomoku --json --resume", "a1\nb1\nc1\n").json();
    let whole = feed("gomoku --json --engine white --level 1 --seed 5", "h8\na1\nb1\nc1\n");
    assert_eq!(resumed, whole.json());
}
