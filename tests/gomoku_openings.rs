//! Opening rules, named openings, passes and clocks, line by line.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::{Home, feed, run};

const SOOSYRV: &str = "h9|h8|h9|i9|offer 2|swap|g7|offer 9|2|stay|i8|i8|g8|a1|g8|j10";

fn lines(text: &str) -> String {
    text.replace('|', "\n")
}

#[test]
fn soosyrv_asks_for_each_stage_until_it_gets_it() {
    insta::assert_snapshot!(feed(
        "gomoku --opening soosyrv-8 --size 9",
        "e5\ne7\ne6\nf6\nswap\nd4\n9\noffer 2\nstay\nf5\nf5\nd5\na1\nd5\n"
    ));
}

#[test]
fn undo_the_autosave_and_records_keep_every_stage() {
    let inputs = Vec::from_iter(SOOSYRV.split('|'));
    let whole = feed("gomoku --opening soosyrv-8 --json", lines(SOOSYRV)).json();
    assert_eq!(
        [&whole["moves"], &whole["rule"], &whole["opening_name"]],
        [&json!(["h8", "h9", "i9", "g7", "g8", "j10"]), &json!("renju"), &json!("D4")]
    );
    for cut in [2, 4, 6, 9, 11, 13, 15] {
        let home = Home::new();
        home.feed(
            "gomoku --opening soosyrv-8 --save a.sgf",
            inputs[..cut].join("\n") + "\nundo\nredo",
        );
        assert!(!home.run("gomoku convert a.sgf b.json").stderr.contains("opening"));
        for start in ["--resume", "--load a.sgf", "--load b.json"] {
            let run = home
                .feed(&format!("gomoku {start} --json --save end.sgf"), inputs[cut..].join("\n"));
            assert_eq!(run.json(), whole, "{start} after {cut}");
            let stages = "OPENING[soosyrv-8][h8][h9][i9][take-black][g7][offer-2][take-black][offer-i8][offer-g8][g8]";
            assert!(home.read("end.sgf").contains(stages));
        }
        assert!(home.run("gomoku convert a.sgf c.psq").stderr.contains("the opening rule"));
    }
}

#[test]
fn the_computer_plays_both_sides_of_every_rule() {
    for rule in
        ["swap", "swap1", "pro", "long-pro", "rif", "yamaguchi", "soosyrv-8", "taraguchi-10"]
    {
        let run = run(&format!(
            "gomoku --opening {rule} --size 9 --engine both --level 3 --time-limit 0.02 --json"
        ));
        assert!(run.json()["result"].is_string(), "{run}");
    }
}

#[test]
fn a_game_starts_from_a_named_opening() {
    let moves = |options| run(&format!("gomoku --json {options}")).json()["moves"].clone();
    assert_eq!(moves("--named-opening 浦月 --opening taraguchi-10"), json!(["h8", "i9", "i7"]));
    assert!(run("gomoku show --moves h8g8g7 --lang zh").stdout.contains("D4 花月"));
    assert_eq!(run("gomoku show --moves h8g8 --json").json()["opening_name"], Value::Null);
    run("gomoku --named-opening D14").assert_refused("none of the 26 openings");
    run("gomoku --named-opening D4 --opening pro").assert_refused("outside the central 5x5");
    run("gomoku --opening long-pro --size 7").assert_refused("at least 9x9");
}

#[test]
fn renju_alone_allows_a_pass() {
    let typed = lines("h8|pass|h9|i9|pass|a1|pass|pass");
    let renju = feed("gomoku --rule renju --json", &typed);
    assert_eq!(
        [&renju.json()["black"], &renju.json()["result"]],
        [&json!(["i9", "h8", "a1"]), &json!("draw")]
    );
    assert_eq!(feed("gomoku", &typed).stderr.matches("only in Renju").count(), 4);
}

#[test]
fn a_flag_falls_while_a_player_thinks() {
    let home = Home::new();
    let mut child = home.command("gomoku --clock 0.001+100 --save a.sgf").spawn().unwrap();
    let (mut stdout, mut seen) = (child.stdout.take().unwrap(), Vec::new());
    while !seen.ends_with(b"to move: ") {
        seen.push(0);
        std::io::Read::read_exact(&mut stdout, seen.last_chunk_mut::<1>().unwrap()).unwrap();
    }
    std::thread::sleep(std::time::Duration::from_millis(100));
    child.stdin.take().unwrap().write_all(b"h8\n").unwrap();
    assert!(
        std::io::read_to_string(stdout).unwrap().contains("Black has run out of time. White wins.")
    );
    assert!(child.wait().unwrap().success() && home.read("a.sgf").contains("RE[W+T]"));
}

#[test]
fn clocks_get_their_increment_once_a_turn_and_survive_a_resume() {
    let home = Home::new();
    home.feed("gomoku --opening swap --clock 10+3600", lines("h8|h9|i9|swap"));
    let hours = |input| {
        let shown = home.feed("gomoku --resume", input).stdout;
        let clocks = shown.lines().rfind(|line| line.starts_with("Clock: ")).unwrap().to_owned();
        ["Black 1:", "White 1:"].map(|start| clocks.contains(start))
    };
    assert_eq!(
        [hours(""), hours("undo"), hours("redo")],
        [[true, true], [true, false], [true, true]]
    );
    run("gomoku --clock 0+5").assert_refused("'0+5' is not a clock");
}
