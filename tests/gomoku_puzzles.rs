//! `gomoku puzzle`, and the coach in line mode.

use serde_json::json;

use crate::support::{Home, feed, run};

const PROGRESS: &str = ".local/state/knightfive/puzzles/progress.json";
const OWN: &str = r#"{"id":"five","moves":"h8 a1 i8 a2 j8 a3 k8 a4"}
{"moves":"zz"}
{"id":7,"moves":"a1 h8 a2 h9 a3 c11 a4"}
"#;

#[test]
fn the_list_is_positions_that_the_solver_reads() {
    let puzzles = run("gomoku puzzle --list --json --rule renju").json_lines();
    assert!(
        puzzles
            .iter()
            .all(|it| it["rule"] == "renju" && it["id"].is_string() && it["rating"].is_i64())
    );
    let wins =
        Vec::from_iter(puzzles.iter().filter(|it| it["kind"] == "vcf").map(|it| it.to_string()));
    let answers = feed("gomoku solve - --kind vcf", wins.join("\n")).json_lines();
    assert!(answers.len() > 100 && answers.iter().all(|answer| answer["status"] == "win"));
    assert!(run("gomoku puzzle --list").stderr.contains("estimated by the engine"));
    run("gomoku puzzle --rule caro").assert_refused("no built-in puzzles for caro");
}

#[test]
fn own_puzzles_are_judged_and_a_failed_one_is_kept() {
    let home = Home::new();
    home.write("own.jsonl", OWN);
    let played = home.feed("gomoku puzzle own.jsonl --json", "l8\nh10\nquit\n");
    assert_eq!(
        (played.code, &played.json()["solved"], &played.json()["tried"]),
        (2, &json!(1), &json!(2))
    );
    for said in ["line 2:", "l8 solves it", "h10 leaves the four a1-a4 unanswered"] {
        assert!(played.stderr.contains(said), "{played}");
    }
    let waiting = home.run("gomoku puzzle --mistakes --list --json").json();
    assert_eq!((&waiting["id"], &waiting["kind"]), (&json!("7"), &json!("defence")));
    home.write("empty.jsonl", "");
    home.run("gomoku puzzle empty.jsonl").assert_refused("the file is empty");
}

#[test]
fn a_finished_game_gives_its_mistakes() {
    let listed = run("gomoku puzzle --list --json --moves h8a1i8a2j8a3k8a4o1a5").json_lines();
    assert!(listed.iter().any(|it| it["id"] == "move-9" && it["kind"] == "vcf"), "{listed:?}");
}

#[test]
fn progress_of_a_newer_version_is_left_alone() {
    let home = Home::new();
    home.feed("gomoku puzzle --seed 1", "hint\n");
    let newer = home.read(PROGRESS).replace("\"version\":1", "\"version\":9");
    home.write(PROGRESS, &newer);
    let played = home.feed("gomoku puzzle --seed 1", "hint\n");
    assert!(played.code == 0 && played.stderr.matches("version 9").count() == 1, "{played}");
    home.run("gomoku puzzle --mistakes").assert_refused("version 9");
    assert_eq!(home.read(PROGRESS), newer);
}

#[test]
fn damaged_progress_is_backed_up_and_saving_continues() {
    for damaged in [r#"{"version":1,"rating":1234,"tri"#, r#"{"version":1}"#, "\0\0\0"] {
        let home = Home::new();
        std::fs::create_dir_all(home.path(PROGRESS).parent().unwrap()).unwrap();
        home.write(PROGRESS, damaged);
        let played = home.feed("gomoku puzzle --seed 1", "hint\n");
        let backup_path = played.stderr.split_once("is kept as ").expect(&played.stderr).1;
        assert_eq!(home.read(backup_path.split_once(" (").unwrap().0), damaged);
        let listed = home.run("gomoku puzzle --mistakes --list --json");
        assert!(!listed.json_lines().is_empty() && !listed.stderr.contains("damaged"), "{listed}");
    }
}

#[test]
fn the_coach_warns_and_takes_the_move_when_it_is_repeated() {
    let played = feed("gomoku --coach --json --moves h8h9i8a1j8", "o1\no1\n");
    assert_eq!(
        played.stderr.matches("Careful: o1 leaves the open three h8-j8 unanswered").count(),
        1
    );
    assert_eq!(played.json()["moves"][5], "o1");
}
