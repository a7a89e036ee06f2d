//! Analysis and review under opening rules, in symmetric positions, and beside the solver.

use serde_json::{Value, json};

use crate::support::{feed, run};

const EFFORT: &str = "--nodes 300000 --seed 1 --json";

fn review(options: &str) -> Vec<Value> {
    run(&format!("gomoku review {options} {EFFORT}")).json()["moves"].as_array().unwrap().clone()
}

fn get_error_numbers(moves: &[Value]) -> Vec<u64> {
    let errors = moves.iter().filter(|it| !matches!(it["verdict"].as_str(), Some("best" | "good")));
    errors.map(|it| it["number"].as_u64().unwrap()).collect()
}

fn get_distance_from_centre(point: &Value) -> u32 {
    let (column, row) = point.as_str().unwrap().split_at(1);
    u32::from(column.as_bytes()[0].abs_diff(b'h')).max(row.parse::<u32>().unwrap().abs_diff(8))
}

#[test]
fn recommended_moves_and_their_lines_keep_to_the_zone() {
    let moves = review("--opening long-pro --moves h8i9a1");
    assert_eq!(moves[2]["verdict"], "blunder");
    assert!(moves.iter().all(|it| it["stage"] == true));
    for third_move in [&moves[0]["line"][2], &moves[1]["line"][1], &moves[2]["best"]] {
        assert!(get_distance_from_centre(third_move) > 3, "{third_move}");
    }
    let analysis =
        run(&format!("gomoku analyze --opening pro --moves h8i9 --top 6 {EFFORT}")).json();
    let lines = analysis["lines"].as_array().unwrap();
    assert_eq!(lines.len(), 6);
    assert!(lines.iter().all(|line| get_distance_from_centre(&line["move"]) > 2), "{analysis}");
}

#[test]
fn a_stone_before_a_swap_is_an_error_only_if_it_unbalances_the_position() {
    let analysis = run(&format!("gomoku analyze --opening swap2 --moves h8i9 {EFFORT}")).json();
    let even = analysis["best"].as_str().unwrap();
    assert_eq!(get_error_numbers(&review(&format!("--opening swap2 --moves h8i9{even}"))), [0; 0]);
    let uneven = review("--opening swap2 --moves h8i9i7");
    assert_eq!(get_error_numbers(&uneven), [3]);
    assert!(
        uneven[2]["black_chance"].as_f64() > Some(0.8) && uneven[2]["score"].as_i64() < Some(0)
    );
    assert!(uneven[2]["reason"].as_str().unwrap().contains("leaves Black clearly ahead"));
    let fifth = run("gomoku review --opening taraguchi-10 --moves h8h9j6g9j9 --json").json();
    assert_eq!(get_error_numbers(fifth["moves"].as_array().unwrap()), [5]);
}

#[test]
fn an_offer_is_judged_by_the_move_that_is_kept() {
    let analyze = "gomoku analyze --opening soosyrv-8 --moves h8h9i9g7 --top 4";
    let lines = run(&format!("{analyze} {EFFORT}")).json()["lines"].clone();
    let fourth_best = lines[3]["move"].as_str().unwrap();
    let judge_fifth =
        |point: &str| review(&format!("--opening soosyrv-8 --moves h8h9i9g7{point}")).remove(4);
    assert_eq!(judge_fifth(fourth_best)["verdict"], "best");
    let weak = review("--opening rif --moves h8h9i9g7a1").remove(4);
    assert_eq!((&weak["verdict"], &weak["stage"]), (&json!("blunder"), &json!(true)));
}

#[test]
fn a_record_that_only_names_its_opening_rule_is_judged_by_it() {
    let sgf = "(;GM[4]SZ[15]RU[Soosyrv-8];B[hh];W[hg];B[jj])";
    let rif = r#"<database><games><game rule="25"><move>h8 h9 j6</move></game></games></database>"#;
    for record in [sgf, rif] {
        let moves = feed(&format!("gomoku review - {EFFORT}"), record).json()["moves"].clone();
        let moves = moves.as_array().unwrap();
        assert!(moves.iter().all(|it| it["stage"] == true && it["verdict"] == "best"), "{record}");
    }
    let broken = feed("gomoku review - --nodes 9000 --json", sgf.replace("B[hh]", "B[aa]"));
    assert!(broken.stderr.contains("move 1 breaks the record's opening rule"), "{broken}");
    assert_eq!(broken.json()["moves"][0]["stage"], Value::Null);
}

#[test]
fn moves_that_break_the_given_opening_rule_are_refused() {
    run("gomoku analyze --opening pro --moves h8i9h7").assert_refused("move 3 is illegal");
    let batch = "{\"id\":1,\"moves\":[\"a1\"]}\n{\"id\":2,\"moves\":[]}";
    let batch = feed("gomoku analyze - --opening pro --nodes 9000", batch);
    let answers = batch.json_lines();
    assert_eq!((batch.code, &answers[1]["best"]), (2, &json!("h8")));
    assert!(answers[0]["error"].as_str().unwrap().contains("must be on the centre"), "{batch}");
}

#[test]
fn one_move_of_each_symmetric_set_is_listed() {
    let analyze = "gomoku analyze --rule renju --top 4 --nodes 30000 --json --moves";
    let mut points = Vec::new();
    for line in run(&format!("{analyze} h8h9h10h7")).json()["lines"].as_array().unwrap() {
        let point = line["move"].as_str().unwrap();
        let mirrored = format!("{}{}", char::from(b'a' + b'o' - point.as_bytes()[0]), &point[1..]);
        assert_eq!(
            line["equivalent"],
            if mirrored == point { json!([]) } else { json!([mirrored]) }
        );
        assert!(!points.contains(&mirrored), "{point}");
        points.push(point.to_owned());
    }
    assert_eq!(points.len(), 4);
    assert_eq!(run(&format!("{analyze} h8h9i10")).json()["lines"][0]["equivalent"], json!([]));
}

#[test]
fn the_review_the_solver_and_the_trainer_agree_on_a_missed_win() {
    let moves = "--moves h8h2i8i2j8j2o15";
    let judged = review(moves).remove(6);
    assert_eq!(judged["verdict"], "missed-win");
    assert_eq!(run(&format!("gomoku solve {moves} --ply 6 --json")).json()["status"], "win");
    let puzzles = run(&format!("gomoku puzzle {moves} --mistakes --list"));
    assert!(puzzles.stdout.contains("move-7") && !puzzles.stderr.contains("move-"), "{puzzles}");
}

#[test]
fn line_mode_draws_by_agreement() {
    let game = feed("gomoku --json", "h8\ndraw\nno\ni9\nno\ndraw\ndraw\n");
    assert!(game.stderr.contains("The draw is declined.") && game.stderr.contains("No draw has"));
    let state = game.json();
    let fields = json!([state["moves"], state["result"], state["termination"]]);
    assert_eq!(fields, json!([["h8", "i9"], "draw", "agreement"]));
}
