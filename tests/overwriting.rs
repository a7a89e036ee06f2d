//! A file may be overwritten, but the record in it is never lost.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Run};

const REPLACED: &str = ".local/state/knightfive/replaced";
const MANY: &str = "(;GM[4]PB[Ann];B[hh];W[ig])\n(;GM[4]PB[Bo];B[aa];W[bb])\n(;GM[4];B[cc])\n";
const ANNOTATED: &str =
    "(;GM[4]PB[Ann]PW[Bo];B[hh]C[centre];W[ig](;B[gj];W[aa]C[odd];B[bb])(;B[cc]C[a try]))";

fn home_with(name: &str, text: &str) -> Home {
    let home = Home::new();
    home.write(name, text);
    home
}

fn moves(home: &Home, name: &str) -> Value {
    home.run(&format!("gomoku show {name} --json")).json()["moves"].take()
}

/// The contents of the copies, each of which `run` must have named.
fn copies(home: &Home, run: &Run) -> Vec<String> {
    assert_eq!(run.code, 0, "{run}");
    let entries = fs::read_dir(home.path(REPLACED)).into_iter().flatten();
    let read = |path: std::path::PathBuf| {
        assert!(run.stderr.contains(path.file_name().unwrap().to_str().unwrap()), "{run}");
        fs::read_to_string(path).unwrap()
    };
    entries.map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn whatever_replaces_a_record_keeps_one_copy_and_says_where() {
    for (command, input) in [
        ("gomoku --save many.sgf", "h8\n"),
        ("gomoku --moves h8 --save many.sgf", ""),
        ("gomoku", "h8\nsave many.sgf\n"),
        ("gomoku review many.sgf --game 2 --nodes 500 -o many.sgf", ""),
        ("gomoku convert many.sgf many.sgf --game 2", ""),
        ("gomoku solve --moves h8a1i8a3j8a5 -o many.sgf", ""),
        ("tour -o many.sgf", ""),
    ] {
        let home = home_with("many.sgf", MANY);
        let run = home.feed(command, input);
        assert_eq!(copies(&home, &run), [MANY], "{command}");
        assert_ne!(home.read("many.sgf"), MANY, "{command}");

        home.write("many.sgf", MANY);
        assert_eq!(copies(&home, &home.feed(command, input)), [MANY], "{command}, again");
    }
}

#[test]
fn a_damaged_record_or_a_cut_one_is_kept_too() {
    for (old, command, input) in [
        ("(;GM[4];B[hh];W[i", "gomoku --save g.txt", "a1\n"),
        ("h8 i9 g6 a1\n", "gomoku --load g.txt --ply 1 --save g.txt", "c3\n"),
        ("h8 i9 g6 a1\n", "gomoku convert g.txt g.txt --ply 1", ""),
        ("(;GM[4]RU[Caro];B[hh])", "gomoku --load g.txt --save g.txt", "a1\n"),
    ] {
        let home = home_with("g.txt", old);
        assert_eq!(copies(&home, &home.feed(command, input)), [old], "{command}");
    }
}

#[test]
fn playing_on_in_a_file_leaves_its_other_games_and_text_in_it() {
    for (name, old, expected) in [
        (
            "g.sgf",
            "Club night\n(;PB[Ann];B[hh])\nNext:\n(;B[hh];W[ig])\n(;B[cc])\n",
            "Club night\n(;PB[Ann];B[hh])\nNext:\n(;FF[4]GM[4]CA[UTF-8]SZ[15];B[hh];W[ig];B[ao])\n(;B[cc])\n",
        ),
        (
            "g.txt",
            "Renju\nh8 h9 i9 # good\n\nRound two\nh8 i9\n\nh8 g7 f6\n",
            "Renju\nh8 h9 i9 # good\n\nRound two\nh8 i9 a1\n\nh8 g7 f6\n",
        ),
    ] {
        let home = home_with(name, old);
        let run = home.feed(&format!("gomoku --load {name} --game 2 --save {name}"), "a1\n");
        assert_eq!((copies(&home, &run).len(), home.read(name).as_str()), (0, expected));
    }
    let old = "{\"moves\":\"h8\",\"note\":1}\n{\"moves\":[\"g7\"]}\n";
    let home = home_with("g.json", old);
    let run = home.feed("gomoku --load g.json --game 2 --save g.json", "a1\nb2\nundo\n");
    assert!(copies(&home, &run).is_empty() && home.read("g.json").starts_with(&old[..24]));
    assert_eq!(home.run("gomoku show g.json").json_lines()[1]["moves"], json!(["g7", "a1"]));
}

#[test]
fn text_that_cannot_stay_in_the_file_is_kept_in_a_copy() {
    for (name, old) in [
        ("g.txt", "h8 i9 # the diagonal opening\n"),
        ("g.json", "{\"moves\": [\"h8\"], \"note\": \"mine\"}"),
        ("g.sgf", "From my book\n.....\n.X.O.\n..X..\n.....\n.....\n"),
    ] {
        let home = home_with(name, old);
        let run = home.feed(&format!("gomoku --load {name} --save {name}"), "a1\n");
        assert_eq!(copies(&home, &run), [old]);
    }
}

#[test]
fn no_copy_is_kept_where_nothing_is_lost() {
    for (command, input) in [
        ("gomoku --load g.sgf --ply 1 --save g.sgf", "c3\nc4\nundo\nd4\n"),
        ("gomoku review g.sgf --nodes 500 -o g.sgf", ""),
        ("gomoku convert g.sgf g.sgf", ""),
    ] {
        let home = home_with("g.sgf", ANNOTATED);
        assert_eq!(copies(&home, &home.feed(command, input)), [""; 0], "{command}");
        assert!(home.read("g.sgf").contains("C[a try"), "{command}");
    }
}

#[test]
fn without_a_state_folder_the_copy_lies_beside_the_file() {
    let home = home_with("many.sgf", MANY);
    home.write(".local", "not a folder");
    assert_eq!(home.run("gomoku convert many.sgf many.sgf --game 3").code, 0);
    let files = fs::read_dir(home.path("")).unwrap();
    let texts: Vec<_> =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(texts.iter().any(|text| text == MANY) && moves(&home, "many.sgf") == json!(["c13"]));
}

#[test]
fn a_file_is_left_alone_until_something_is_played() {
    for command in ["gomoku --save g.txt", "gomoku --load ./g.txt --ply 3 --save g.txt"] {
        let home = home_with("g.txt", "h8 i9 g6 a1 a2");
        let run = home.feed(command, "help\nquit\n");
        assert!(run.code == 0 && run.stderr.contains("left as it was"), "{run}");
        assert_eq!(home.read("g.txt"), "h8 i9 g6 a1 a2");
    }
    let home = home_with("g.txt", "h8 i9 g6 a1 a2");
    home.run("gomoku --load g.txt --ply 3 --save cut.txt");
    assert_eq!(home.read("cut.txt"), "h8 i9 g6\n");
}

#[test]
fn a_resumed_game_keeps_the_names_comments_and_variations_of_its_record() {
    let has_all = |text: String| {
        let parts = ["PB[Ann]", "PW[Bo]", "C[centre]", "C[a try]", "B[ao]"];
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    };
    let home = home_with("r.sgf", ANNOTATED);
    home.feed("gomoku --load r.sgf", "o1\n");
    home.feed("gomoku --resume --save new.sgf", "a1\n");
    has_all(home.read("new.sgf"));

    // This game was never loaded: its record was annotated afterwards.
    let home = home_with("r.sgf", ANNOTATED);
    home.feed("gomoku", "h8\ni9\ng6\na15\nb14\no1\n");
    let run = home.feed("gomoku --resume --save r.sgf", "a1\n");
    assert_eq!(copies(&home, &run), [""; 0]);
    has_all(home.read("r.sgf"));
}

#[test]
fn looking_at_the_start_of_a_record_does_not_shorten_its_main_line() {
    let home = home_with("r.sgf", ANNOTATED);
    let whole = moves(&home, "r.sgf");
    for input in ["save r.sgf\n", "redo\nsave r.sgf\n", "undo\nsave r.sgf\n"] {
        home.feed("gomoku --load r.sgf --ply 2", input);
        assert_eq!(moves(&home, "r.sgf"), whole, "{input}");
    }
    home.feed("gomoku --resume", "save again.sgf\n");
    assert_eq!(moves(&home, "again.sgf"), whole);
}

#[test]
fn a_picture_of_a_game_keeps_a_copy_of_the_record_that_it_replaces() {
    let home = home_with("many.svg", MANY);
    let run = home.run("gomoku show --moves h8 -o many.svg");
    assert_eq!(copies(&home, &run), [MANY]);
}
