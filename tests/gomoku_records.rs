//! `gomoku show` and `gomoku convert`.

use std::fs;

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Home, feed, run};

#[test]
fn show_prints_names_safely_with_the_board_and_its_fouls() {
    let sgf = "(;GM[4]SZ[7]RU[4]PB[\u{1b}c]PW[白];B[de];W[ag];B[dc];W[ae];B[cd];W[aa];B[ed])";
    assert_snapshot!(feed("gomoku show -", sgf));
}

#[test]
fn a_game_survives_every_format_and_losses_are_named() {
    let home = Home::new();
    fs::write(home.path("0.sgf"), "(;GM[4]SZ[15];B[hh]C[note];W[ig];B[gj])").unwrap();
    let run = home.run("gomoku convert 0.sgf 1.PSQ");
    assert!(run.code == 0 && run.stderr.contains("comment"), "{run}");
    for files in ["1.PSQ 2.json", "2.json 3.txt", "3.txt 4.sgf"] {
        assert_eq!(home.run(&format!("gomoku convert {files}")).code, 0);
    }
    assert_eq!(home.run("gomoku show 4.sgf --json").json()["moves"], json!(["h8", "i9", "g6"]));
    home.run("gomoku convert 0.sgf 5.rif").assert_refused(".sgf");
}

#[test]
fn game_and_ply_pick_a_position() {
    let games = "(;GM[4];B[aa])(;GM[4];B[hh];W[ig];B[gj])";
    assert_eq!(
        feed("gomoku show - --json --game 2 --ply 2", games).json()["moves"],
        json!(["h8", "i9"])
    );
    assert_eq!(feed("gomoku show - --game 3", games).code, 2);
}

#[test]
fn a_foul_in_a_record_loses() {
    let state = run("gomoku show --json --size 7 --rule renju --moves d3a1d5a3c4a7e4g1d4").json();
    assert_eq!((&state["result"], &state["winning_line"]), (&json!("white"), &json!([])));
}

#[test]
fn an_illegal_or_cut_off_record_is_refused() {
    run("gomoku show --moves h8,i9,h8").assert_refused("move 3");
    assert_eq!(feed("gomoku show -", "(;GM[4];B[hh];W[i").code, 2);
}

#[test]
fn each_line_of_positions_gets_one_line_in_order() {
    let input = "\u{feff}{\"id\":7,\"black\":[\"h8\"]}\r\n\r\n{\"id\":\"x\",\"black\":[\"z99\"]}\r\n{\"white\":[\"a1\"]}";
    let run = feed("gomoku show - --json", input);
    let answers = run.json_lines();
    assert_eq!(
        answers.iter().map(|answer| &answer["id"]).collect::<Vec<_>>(),
        [&json!(7), &json!("x"), &json!(null)]
    );
    assert!(
        run.code == 2 && answers[1]["error"].is_string() && run.stderr.contains("line 3"),
        "{run}"
    );
}

#[test]
fn our_own_boards_read_back() {
    let game = "--size 7x9 --moves d3a1d5a3c4a7e4";
    for rule in ["renju", "standard", "caro", "caro-overline"] {
        let state = run(&format!("gomoku show --json --rule {rule} {game}")).json();
        for look in ["", "--labels numbers --lang zh", "--labels numbers --ascii --color always"] {
            let shown = run(&format!("gomoku show --rule {rule} {game} {look}")).stdout;
            assert_eq!(feed("gomoku show - --json", &shown).json(), state, "{shown}");
            let played = feed(&format!("gomoku --rule {rule} {game} {look}"), "quit").stdout;
            let copy = feed("gomoku show - --json", &played).json();
            for field in ["size", "rule", "black", "white", "to_move"] {
                assert_eq!(copy[field], state[field], "{played}");
            }
        }
    }
}

#[test]
fn show_has_all_the_moves_of_a_game_that_went_on() {
    let rif = "<game><move>h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 k8</move></game>";
    let run = feed("gomoku show - --json", rif);
    assert_eq!(
        (&run.json()["moves"][10], &run.json()["played_on_after"]),
        (&json!("k8"), &json!(9))
    );
    assert!(run.stderr.contains("move 9 (j8) is a foul"), "{run}");
}

#[test]
fn the_encoding_can_be_named_and_any_text_form_typed() {
    let shown = feed("gomoku show - --encoding cp1251", b"(;CA[latin1]PB[\xdf])");
    assert!(shown.stdout.contains('Я'), "{shown}");
    run("gomoku show --encoding klingon").assert_refused("gbk");
    assert_eq!(run("gomoku show --json --moves (;B[hh])").json()["moves"], json!(["h8"]));
}

#[test]
fn an_assumed_rule_is_named_once_unless_the_moves_are_typed() {
    let count_warnings =
        |args: &str, input: &str| feed(args, input).stderr.matches("freestyle is assumed").count();
    assert_eq!(count_warnings("gomoku solve -", "(;B[hh])"), 1);
    assert_eq!(count_warnings("gomoku show -", "{\"moves\":\"h8\"}\n{\"moves\":\"a1\"}"), 1);
    assert_eq!(count_warnings("gomoku show - --rule freestyle", "(;B[hh])"), 0);
    assert_eq!(count_warnings("gomoku show --moves h8", ""), 0);
    assert!(!feed("gomoku convert - - --ply 1", "h8 i9").stdout.contains("RU["));
}

#[test]
fn typed_moves_may_be_row_and_column() {
    assert_eq!(run("gomoku show --json --moves 3,3").json()["moves"], json!(["c13"]));
}

#[test]
fn show_gives_the_result_that_a_record_claims() {
    let sgf = "(;RE[B+R];B[hh])";
    let state = feed("gomoku show - --json", sgf).json();
    assert_eq!([&state["result"], &state["termination"]], ["black", "resignation"]);
    assert!(feed("gomoku show -", sgf).stdout.ends_with("Result: Black won by resignation\n"));
}

#[test]
fn short_gbk_names_are_read_under_lang_zh() {
    let sgf = b"(;PB[\xd5\xc5\xc8\xfd]PW[\xc0\xee\xcb\xc4];B[hh])";
    let shown = feed("gomoku show - --lang zh", sgf).stdout;
    assert!(shown.contains("张三") && shown.contains("李四"), "{shown}");
}
