//! No game is ever lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Child;

use serde_json::{Value, json};

use crate::support::Home;

const UNFINISHED: &str = ".local/state/knightfive/unfinished";

/// A game that has played `moves` and waits for more.
pub fn open_game(home: &Home, options: &str, moves: &[&str]) -> Child {
    let mut child = home.command(&format!("gomoku {options}")).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{}", moves.join("\n")).unwrap();
    let last = format!("plays {}.", moves[moves.len() - 1]);
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with(&last)));
    child
}

pub fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

fn resume(home: &Home, input: &str) -> Value {
    home.feed("gomoku --resume --json", input).json()
}

fn autosaves(home: &Home) -> Vec<PathBuf> {
    let paths = fs::read_dir(home.path(UNFINISHED)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "json").collect()
}

#[test]
fn a_killed_game_resumes_with_its_rule_and_opening_state() {
    let home = Home::new();
    kill(open_game(&home, "--rule renju --size 9 --opening swap2", &["e5", "e6", "f5"]));
    let state = resume(&home, "a1\nadd\nb2\n");
    assert_eq!(state["moves"], json!(["e5", "e6", "f5", "b2"]));
    assert_eq!((&state["rule"], &state["size"]), (&json!("renju"), &json!(9)));
}

#[test]
fn a_resumed_game_keeps_its_opponent() {
    let home = Home::new();
    home.feed("gomoku --engine white --time-limit 0", "a1\n");
    assert_eq!(resume(&home, "o15\n")["moves"].as_array().unwrap().len(), 4);
}

#[test]
fn games_never_overwrite_each_other() {
    let home = Home::new();
    home.feed("gomoku", "a1\n");
    let open = open_game(&home, "", &["b2"]);
    assert_eq!(resume(&home, "resign\n")["moves"], json!(["a1"]), "the open game is left alone");
    kill(open);
    assert_eq!(resume(&home, "resign\n")["moves"], json!(["b2"]));
    home.run("gomoku --resume").assert_refused("no unfinished game");
    assert_eq!(fs::read_dir(home.path(".local/state/knightfive/finished")).unwrap().count(), 2);
}

#[test]
fn an_autosave_is_a_record_too() {
    let home = Home::new();
    let played = home.feed("gomoku --json --rule caro", "a1\nb2\n").json();
    assert_eq!(
        home.feed("gomoku show - --json", fs::read(&autosaves(&home)[0]).unwrap()).json(),
        played
    );
}

#[test]
fn a_version_1_autosave_opens_and_damaged_or_newer_ones_are_left_alone() {
    let home = Home::new();
    fs::create_dir_all(home.path(UNFINISHED)).unwrap();
    let saved = r#"{"session":{"version":1,"size":"9x9","rule":"standard","black":[],"white":[],
        "white_starts":false,"opening":"swap2","engine":null,"seed":"7",
        "steps":["e5","e6","f5","take-black"],"undone":["a1"]}}"#;
    let newer = saved.replace("\"version\":1", "\"version\":99");
    for (name, text) in [("1", saved), ("2", &saved[..40]), ("3", &newer)] {
        fs::write(home.path(&format!("{UNFINISHED}/{name}.json")), text).unwrap();
    }
    let run = home.feed("gomoku --resume --json", "redo\n");
    assert_eq!(run.json()["moves"], json!(["e5", "e6", "f5", "a1"]));
    assert!(run.stderr.contains("2.json") && run.stderr.contains("version 99"), "{run}");
    assert_eq!(autosaves(&home).len(), 3);
}

#[test]
fn the_game_goes_on_when_saving_fails() {
    let home = Home::new();
    fs::write(home.path(".local"), "not a folder").unwrap();
    let run = home.feed("gomoku --json", "a1\nsave none/x.sgf\nb2\nsave My Game.sgf\n");
    assert_eq!((run.code, &run.json()["moves"]), (0, &json!(["a1", "b2"])));
    assert_eq!(run.stderr.matches("Not saved").count(), 2, "{run}");
    assert!(fs::read_to_string(home.path("My Game.sgf")).unwrap().contains(";B[ao]"));
    assert_eq!(home.feed("gomoku --save none/x.sgf", "a1\n").code, 2);
}

#[test]
fn playing_on_in_a_record_keeps_what_it_had() {
    let home = Home::new();
    fs::write(home.path("g.sgf"), "(;GM[4]SZ[15]PB[Ann];B[hh]C[centre];W[ig]C[old line])").unwrap();
    assert_eq!(home.feed("gomoku --load g.sgf --ply 1 --save g.sgf", "a1\n").code, 0);
    assert_eq!(home.run("gomoku show g.sgf --json").json()["moves"], json!(["h8", "a1"]));
    let text = fs::read_to_string(home.path("g.sgf")).unwrap();
    assert!(
        ["PB[Ann]", "C[centre]", "C[old line]"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}
