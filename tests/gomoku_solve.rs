//! `gomoku solve`.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Home, feed, run};

const FOUR_THREE: &str = "e8,d8,f8,a1,g8,a3,h9,a5,h10,o15";
const TRAP: &str = r#"{"rule":"renju","black":["f8","g8","h6","h7","c3"],"white":["d4","e5","f6"],"to_move":"white"}"#;

#[test]
fn a_win_is_shown_on_a_numbered_board() {
    assert_snapshot!(run(&format!("gomoku solve --kind vcf --moves {FOUR_THREE}")).stdout);
}

#[test]
fn the_exit_code_tells_win_none_and_gave_up_apart() {
    let status = |args: &str| {
        let run = run(&format!("gomoku solve --json {args}"));
        (run.code, run.json()["status"].clone())
    };
    assert_eq!(status(&format!("--moves {FOUR_THREE}")), (0, json!("win")));
    assert_eq!(status("--moves h8,a1"), (1, json!("none")));
    assert_eq!(
        status("--moves h8,h9,i9,j10,i7,g7,f9,i8,k6,f10 --time-limit 0"),
        (3, json!("gave-up"))
    );
    assert_eq!(status("--moves a1,a2,b1,b2,c1,c2,d1,d2,e1"), (1, json!("none")));
}

#[test]
fn a_batch_is_answered_in_order_and_a_trap_ends_before_the_foul() {
    let answers =
        feed("gomoku solve - --kind vcf", format!("{{\"id\":7,\"black\":[\"h8\"]}}\n{TRAP}\n"))
            .json_lines();
    assert_eq!([&answers[0]["id"], &answers[0]["status"]], [&json!(7), &json!("none")]);
    assert_eq!([&answers[1]["line"], &answers[1]["foul"]], [&json!(["g7"]), &json!("h8")]);
}

#[test]
fn the_proof_is_a_record_with_every_defence() {
    let home = Home::new();
    let solved =
        home.run("gomoku solve --json --moves g8,a1,h8,a3,i9,a5,i10,o15 --output proof.sgf");
    let text = std::fs::read_to_string(home.path("proof.sgf")).unwrap();
    assert!(
        text.matches("(;W[").count() >= 2 && text.contains("Any reply that is not shown"),
        "{text}"
    );
    let shown = home.run("gomoku show proof.sgf --json").json();
    assert_eq!(shown["result"], "black");
    assert_eq!(
        shown["moves"].as_array().unwrap()[8..],
        solved.json()["line"].as_array().unwrap()[..]
    );
    assert_eq!(run("gomoku solve --moves g8,a1,h8,a3,i9,a5,i10,o15 -o -").stdout, text);
    home.run("gomoku solve --moves h8 --output proof.psq").assert_refused(".sgf");
}

#[test]
fn the_shortest_win_says_whether_it_is_proven_so() {
    let solve =
        |args: &str| run(&format!("gomoku solve --moves g8,a1,h8,a15,i9,o1,i10,o15 {args}"));
    let shortest = solve("--shortest --json").json();
    assert_eq!(shortest["shortest"], true);
    assert_eq!(shortest["line"].as_array().unwrap().len(), 5);
    assert!(solve("--shortest").stdout.ends_with("No win by threats is shorter.\n"));
    assert!(solve("--json").json().get("shortest").is_none());
    assert_eq!(run("gomoku solve --moves h8,a1 --shortest --json").json()["shortest"], false);
}
