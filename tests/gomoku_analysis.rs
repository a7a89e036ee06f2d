//! `gomoku analyze` and `gomoku review`, on positions whose facts are forced.

use std::fs;

use serde_json::json;

use crate::support::{Home, feed, run};

const EFFORT: &str = "--nodes 60000 --seed 1";
/// Black has a four on the edge, and White plays elsewhere.
const UNBLOCKED_FOUR: &str = "(;GM[4]SZ[15]AB[ao][an][am]AW[hh][oo][aa];B[al];W[oa]C[mine];B[ak])";

#[test]
fn a_win_is_counted_in_the_winners_moves_and_played_to_the_five() {
    let won = run(&format!("gomoku analyze --moves h8a1i8a15j8o1 --top 2 --json {EFFORT}")).json();
    assert_eq!(won["lines"].as_array().unwrap().len(), 2);
    assert_eq!(won["best"], won["lines"][0]["move"]);
    assert_eq!(won["lines"][0]["win_in"], 2);
    assert_eq!(won["lines"][0]["line"].as_array().unwrap().len(), 3);
    let lost = run(&format!("gomoku analyze --moves h8a1i8a15j8o1k8 --json {EFFORT}")).json();
    assert_eq!(lost["lines"][0]["win_in"], -1);
}

#[test]
fn a_finished_game_has_no_best_move() {
    let foul = "gomoku analyze --rule renju --moves h8a1i8a15j9o1j10o15j8";
    assert!(run(foul).stdout.contains("no move to analyze"));
    let answer = run(&format!("{foul} --json")).json();
    assert_eq!((&answer["best"], &answer["result"]), (&json!(null), &json!("white")));
}

#[test]
fn a_batch_is_answered_in_order() {
    let four = r#""black":["a1","a2","a3","a4"],"white":[]"#;
    let input =
        ["black", "white"].map(|side| format!(r#"{{"id":"{side}",{four},"to_move":"{side}"}}"#));
    let answers = feed(&format!("gomoku analyze - {EFFORT}"), input.join("\n")).json_lines();
    let found: Vec<_> =
        answers.iter().map(|answer| json!([answer["id"], answer["best"]])).collect();
    assert_eq!(found, [json!(["black", "a5"]), json!(["white", "a5"])]);
}

#[test]
fn a_review_names_the_losing_move_and_writes_what_would_have_held() {
    let home = Home::new();
    let told = home.feed(&format!("gomoku review - -o out.sgf {EFFORT}"), UNBLOCKED_FOUR);
    assert!(told.stdout.contains("White lost the game at move 2, o15; a5 ("), "{told}");
    let sgf = fs::read_to_string(home.path("out.sgf")).unwrap();
    assert!(
        sgf.contains("C[mine\n")
            && sgf.contains("loss in 1; better: a5")
            && sgf.contains("(;W[ak]"),
        "{sgf}"
    );
    let review = home.run(&format!("gomoku review out.sgf --json {EFFORT}")).json();
    assert_eq!(review["moves"][1]["reason"], "o15 leaves the four a1-a4 unanswered.");
    assert_eq!(review["moves"][2]["reason"], json!(null));
    assert_eq!(review["moves"].as_array().unwrap().len(), 3);
    assert_eq!((&review["losing_move"], &review["moves"][1]["best"]), (&json!(2), &json!("a5")));
}

#[test]
fn show_names_the_threats() {
    let shown = run("gomoku show --moves h8a1i8a2k8a3o15a4 --json").json();
    let threats = json!([
        { "player": "white", "kind": "four", "stones": ["a4", "a3", "a2", "a1"] },
        { "player": "black", "kind": "open-three", "stones": ["h8", "i8", "k8"] },
    ]);
    assert_eq!(shown["threats"], threats);
}

#[test]
fn a_review_refuses_what_it_cannot_do() {
    feed("gomoku review -", "(;GM[4]SZ[15]AB[hh])").assert_refused("no moves to review");
    run("gomoku review --moves h8 -o out.psq").assert_refused("need an .sgf file");
}
