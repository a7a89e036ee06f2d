//! `tour play` line by line, and what `tour --animate` refuses.

use serde_json::json;

use crate::support::{Home, feed, run};

#[test]
fn a_game_line_by_line_names_each_fault_and_keeps_the_turn() {
    let input = "\u{feff}B3\r\n\r\nb2\nz9\nwhat\nundo\nundo\nd1\ncheck\nredo\nquit\n";
    for lang in ["en", "zh"] {
        let run = feed(&format!("tour play --size 3x4 --start a1 --end d1 --lang {lang}"), input);
        insta::assert_snapshot!(format!("lines_{lang}"), run);
    }
}

#[test]
fn a_finished_game_verifies_with_its_holes_leaper_and_ends() {
    let home = Home::new();
    std::fs::write(home.path("map"), "#...\n....\n...#").unwrap();
    let game = home.feed("tour play --board map --leaper 0,1 --closed --json", "a1\nb1\nfinish\n");
    assert_eq!(game.json()["status"], "complete");
    assert_eq!(game.json()["squares"][1], json!([3, 2]));
    let verdict = home.feed("tour verify - --closed --json", &game.stdout);
    assert_eq!(verdict.json()["valid"], true, "{verdict}");
}

#[test]
fn giving_up_is_not_a_no() {
    for question in ["check", "hint", "finish"] {
        let run = feed("tour play --time-limit 0 --json", format!("a1\nb3\n{question}\n"));
        assert_eq!(run.json()["finishable"], "gave-up");
        assert!(run.stderr.contains("not known") && !run.stderr.contains("No"), "{run}");
    }
    assert_eq!(feed("tour play --size 5 --json", "a2\ncheck\n").json()["finishable"], "no");
}

#[test]
fn what_cannot_be_shown_is_refused() {
    run("tour --animate").assert_refused("needs a terminal");
    run("tour --animate --json").assert_refused("prints no JSON");
    run("tour --animate --output x.tsv").assert_refused("cannot be used with");
    run("tour play --size 1001").assert_refused("at most 1000000 squares");
}

#[test]
fn an_autosave_is_not_read_in_the_encoding_of_the_users_files() {
    let home = Home::new();
    let played = home.feed("tour play --size 5 --json", "a1\nb3\n").json();
    assert_eq!(home.feed("tour play --resume --encoding utf-16le --json", "").json(), played);
}

#[test]
fn a_game_that_is_saved_to_standard_output_as_json_is_printed_once() {
    let printed = feed("tour play --size 5 --save - --json", "a1\n").stdout;
    assert_eq!(printed, feed("tour play --size 5 --json", "a1\n").stdout);
}
