//! `gomoku match` with clocks, Swap2, several engines, logs and interruptions.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::arena::*;

#[test]
fn an_engine_is_told_what_its_clock_has_left_and_is_held_to_it() {
    for (clock, first, increment) in
        [("--clock 1+100", 60_000, 100_000), ("--info timeout_match=50000", 50_000, 0)]
    {
        let home = arena(&["other"]);
        play(&home, &format!("plain other --games 1 {clock} {PATIENT}"));
        let log = read(&home, "plain.log");
        let left = Vec::from_iter(
            log.lines()
                .filter_map(|line| line.strip_prefix("INFO time_left ")?.parse::<u32>().ok()),
        );
        assert!(
            left[0] == first && (increment + 1..first + increment).contains(&left[1]),
            "{left:?}"
        );
    }
    let home = arena(&["hang"]);
    let result = play(&home, "hang plain --games 1 --clock 0.002 --save games").json();
    assert_eq!(result["a"]["forfeits"]["time"], 1);
    assert!(read(&home, "games/game-0001.sgf").contains("RE[W+T]"));
}

#[test]
fn the_rule_that_the_engines_are_told_is_refereed() {
    let home = arena(&["overline"]);
    home.write("openings", "a15 h8 f15 h7");
    let result = play(&home, &format!("overline plain --games 1 --info rule=4 {PATIENT}")).json();
    assert_eq!([&result["settings"]["rule"], &result["a"]["fouls"]], [&json!("renju"), &json!(1)]);
}

#[test]
fn swap2_games_are_saved_with_their_choices_and_searches() {
    let home = arena(&[]);
    let options = "--opening swap2 --size 9 --games 4 --nodes 500 --turn-ms 200 --save games --info max_nodes=1";
    let run = home.run(&format!("gomoku match brain brain {options} --json {PATIENT}"));
    assert_eq!([&run.json()["games"], &run.json()["forfeits"]], [4, 0]);
    assert!(run.stderr.contains("ignored the unknown setting max_nodes"), "{run}");
    for (number, opener) in [(1, "(A)"), (2, "(B)"), (3, "(A)"), (4, "(B)")] {
        let sgf = read(&home, &format!("games/game-000{number}.sgf"));
        let opener_is_black = sgf.contains("[add-two]") == sgf.contains("[take-black]");
        assert_eq!(sgf.contains(&format!("PB[Knightfive {opener}]")), opener_is_black, "{sgf}");
        assert!(
            ["OPENING[swap2]", " ms, depth ", ", score ", ", nodes "]
                .iter()
                .all(|part| sgf.contains(part)),
            "{sgf}"
        );
    }
}

#[test]
fn a_game_is_adjudicated_only_if_that_is_asked_for() {
    let home = arena(&[]);
    home.write("openings", "h8 a1 i9 a15 g9");
    let brains = "brain brain --games 2 --nodes 300 --info seed=1 --info level=6";
    assert_eq!(play(&home, brains).json()["adjudicated"], 0);
    assert_eq!(score(&play(&home, &format!("{brains} --adjudicate-draw 6")).json()), [0, 2, 0, 0]);
    home.write("openings", "h8 a1 k11");
    let result = play(&home, &format!("{brains} --adjudicate-win 1")).json();
    assert_eq!(
        [&result["adjudicated"], &result["as_black"]["wins"], &result["as_white"]["losses"]],
        [2, 1, 1]
    );
}

#[test]
fn a_round_robin_has_a_line_for_each_pairing_and_a_table() {
    let home = arena(&["crash", "stray"]);
    let options =
        "--games 2 --name c=Third --arg C=-x --arg C=y --info-for C=level=2 --log log --save games";
    let lines = play(&home, &format!("crash plain stray {options} {PATIENT}")).json_lines();
    let pairings =
        Vec::from_iter(lines[..3].iter().map(|line| json!([line["engines"], line["wins"]])));
    assert_eq!(json!(pairings), json!([[["A", "B"], 0], [["A", "C"], 0], [["B", "C"], 1]]));
    let table = lines[3]["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["name"], row["wins"]]));
    assert_eq!(
        Value::from_iter(table),
        json!([["Mock plain", 3], ["Third", 3], ["Mock crash", 0]])
    );
    assert!(read(&home, "games/game-0006.sgf").contains("PB[Third (C)]"));
    let log = read(&home, "log");
    for part in ["# B-C", "B1 ! arguments: -x y", "B1 < INFO level 2", "A1 > OK", "B1 ! noise"] {
        assert!(log.contains(part) && !log.contains('\u{1b}'), "{part} in {log}");
    }
}

#[test]
fn openings_come_from_any_record() {
    let home = arena(&[]);
    for record in [
        "(;SZ[15];B[hh];W[ig];B[gg])\n(;B[cc];W[dd])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n7,7,0\n",
        r#"{"black": ["h8"], "white": ["i9"]}"#,
        "https://gomocalc.com/#/h8i9g9",
    ] {
        home.write("openings", record);
        std::fs::remove_dir_all(home.path("games")).ok();
        let run = play(&home, &format!("plain plain --games 1 --plies 2 --save games {PATIENT}"));
        assert!(read(&home, "games/game-0001.sgf").contains(";B[hh];W[ig];B[aa]"), "{run}");
    }
    for (record, cause) in
        [("(;SZ[19];B[hh])", "game 1: it is on 19x19"), ("(;AB[aa][bb][cc])", "played in turn")]
    {
        home.write("openings", record);
        play(&home, "plain plain").assert_refused(cause);
    }
}

#[test]
fn a_resumed_match_ends_as_an_unbroken_one_does() {
    let home = arena(&[]);
    let run = |options: &str| {
        home.run(&format!(
            "gomoku match brain brain --size 9 --nodes 200 --info seed=1 --sprt --json {options}"
        ))
    };
    let whole = run("--seed 3 --games 6 --save-openings whole").json();
    run("--seed 3 --games 3 --resume state --save games");
    // As if the machine had stopped in the middle of a line.
    home.write("state", &(home.read("state") + r#"{"pairing":0,"game":{"ind"#));
    let resumed = run("--games 6 --resume state --save games --save-openings resumed").json();
    for field in ["games", "wins", "draws", "pairs", "sprt", "as_black", "seed"] {
        assert_eq!(resumed[field], whole[field], "{field}");
    }
    assert_eq!(home.read("resumed"), home.read("whole"));
    assert!(
        home.path("games/game-0006.sgf").exists() && !home.path("games/game-0007.sgf").exists()
    );
    assert_eq!(run("--games 6 --resume state").json()["pairs"], whole["pairs"]);
    run("--resume state --turn-ms 5").assert_refused("its 'turn_ms' was 60000, and is now 5");
}

#[test]
fn an_interrupt_leaves_a_file_to_resume_from() {
    let home = arena(&["other"]);
    let args = format!("gomoku match plain other --openings openings --json {PATIENT}");
    let child = home.command(&format!("{args} --games 500")).spawn().unwrap();
    assert!(eventually(|| read(&home, "plain.log").matches("RESTART").count() > 1));
    send("INT", &child);
    let output = child.wait_with_output().unwrap();
    let games = serde_json::from_slice::<Value>(&output.stdout).unwrap()["games"].as_u64().unwrap();
    let advice = String::from_utf8(output.stderr).unwrap();
    let run = home.run(&format!(
        "{args} --games {} {}",
        games + 1,
        &advice[advice.find("--resume").unwrap()..]
    ));
    assert_eq!(
        (
            run.json()["games"].as_u64(),
            run.stderr.lines().filter(|line| line.starts_with("Game ")).count()
        ),
        (Some(games + 1), 1)
    );
}

#[test]
fn a_suspended_match_forfeits_nothing() {
    let home = arena(&["waits"]);
    let child = home
        .command("gomoku match waits plain --openings openings --games 1 --clock 0.05 --json")
        .spawn()
        .unwrap();
    assert!(eventually(|| read(&home, "waits.log").contains("DONE")));
    send("STOP", &child);
    home.write("go", "");
    sleep(Duration::from_millis(3200));
    send("CONT", &child);
    let result = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(score(&result), [1, 0, 0, 0]);
}
