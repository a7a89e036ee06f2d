//! Typed games.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{feed, run};

/// One line for each word of `words`.
fn lines(words: &str) -> String {
    words.replace(' ', "\n") + "\n"
}

fn state(options: &str, input: impl AsRef<[u8]>) -> Value {
    let run = feed(&format!("gomoku --json {options}"), input);
    assert_eq!(run.code, 0, "{run}");
    run.json()
}

#[test]
fn a_whole_game() {
    assert_snapshot!(feed("gomoku --plain --size 5x6", lines("a1 a2 b2 a3 d4 a4 e5 a5 c3 f1")));
}

#[test]
fn the_classic_board_asks_for_row_then_column() {
    assert_snapshot!(feed("gomoku --size 14 --labels numbers", lines("7 8 14 14 quit")));
}

#[test]
fn a_game_in_chinese() {
    let input = lines("悔棋 ３，３ c3 0 五 帮助 2 2 undo 认输");
    assert_snapshot!(feed("gomoku --size 5 --labels numbers --ascii --lang zh", input));
}

#[test]
fn bad_lines_name_their_cause_and_keep_the_turn() {
    let mut input = lines("c3 c3 f1 0,1 0 99999999999999999999 2 6 2 x hello \u{1b}[2J help");
    input += &lines(&"9".repeat(10_000));
    assert_snapshot!(feed("gomoku --size 5", [input.as_bytes(), b"\xff\xfe\nb2"].concat()));
}

#[test]
fn every_spelling_of_a_move_reads() {
    let input = "\u{feff}H8\r\n\r\n1,1\r1 2\n 1\n\n3\nｉ９\n４，５";
    assert_eq!(state("", input)["moves"], json!(["h8", "a15", "b15", "c15", "i9", "e12"]));
}

#[test]
fn json_is_the_state_at_the_end_of_the_game() {
    let input = lines("a1 e1 b1 e2 c1 e3 a2 e5 b2 e4 c2");
    let expected = json!({
        "schema": 1, "size": 5, "rule": "freestyle",
        "moves": ["a1", "e1", "b1", "e2", "c1", "e3", "a2", "e5", "b2", "e4"],
        "black": ["a2", "b2", "a1", "b1", "c1"], "white": ["e5", "e4", "e3", "e2", "e1"],
        "to_move": "black", "result": "white", "termination": "five",
        "winning_line": ["e5", "e4", "e3", "e2", "e1"], "forbidden": [], "threats": [], "opening_name": null,
    });
    assert_eq!(state("--size 5 --lang zh --rule Freestyle", input), expected);
    assert_eq!(state("", "h8\nresign\n")["result"], "black");
    assert_eq!(state("--size 5x8", "")["size"], "5x8");
}

#[test]
fn a_full_board_is_a_draw() {
    let input = lines("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5");
    assert!(feed("gomoku --size 5", &input).stdout.ends_with("The board is full: a draw.\n"));
    assert_eq!(state("--size 5", &input)["result"], "draw");
}

#[test]
fn undo_against_the_engine_goes_back_to_the_persons_turn() {
    assert_eq!(state("--level 6 --engine white", lines("a1 undo"))["moves"], json!([]));
    assert_eq!(state("--level 6 --engine black", lines("a1 undo undo"))["moves"], json!(["h8"]));
    assert_eq!(state("", lines("a1 a2 undo"))["moves"], json!(["a1"]));
}

#[test]
fn an_endless_line_is_refused_and_the_moves_are_kept() {
    let run = feed("gomoku --json", [b"h8\n".to_vec(), vec![0; 17 << 20]].concat());
    assert!(run.code == 2 && run.stderr.contains("without a line break"), "{run}");
    assert_eq!(run.json()["moves"], json!(["h8"]));
}

#[test]
fn colour_is_used_only_on_request_in_a_pipe() {
    assert!(run("gomoku --color always").stdout.contains('\u{1b}'));
    assert!(!run("gomoku").stdout.contains('\u{1b}'));
}

#[test]
fn sizes_outside_the_range_are_refused() {
    for size in ["4", "27", "5x27", "4x9", "1000000000"] {
        run(&format!("gomoku --size {size}")).assert_refused("from 5 to 26");
    }
    run("gomoku --size 4 --lang zh").assert_refused("5 到 26");
}

#[test]
fn a_foul_is_marked_named_and_asked_again() {
    assert_snapshot!(feed("gomoku --size 7 --rule renju --moves d3a1d5a3c4a7e4g1", lines("d4 b2")));
}

#[test]
fn swap2_guides_two_people() {
    let input = lines("c3 add d3 c4 a1 add b2 b4 add white a1 undo undo black");
    assert_snapshot!(feed("gomoku --size 5 --opening swap2", input));
}

#[test]
fn redo_follows_undo_until_another_move_is_played() {
    assert_eq!(state("", lines("a1 b2 c3 undo undo redo"))["moves"], json!(["a1", "b2"]));
    assert_eq!(state("", lines("a1 b2 undo c3 redo"))["moves"], json!(["a1", "c3"]));
    let before = state("--level 6 --engine white --seed 1", lines("a1 b1"));
    assert_eq!(
        state("--level 6 --engine white --seed 1", lines("a1 b1 undo undo redo redo")),
        before
    );
}
