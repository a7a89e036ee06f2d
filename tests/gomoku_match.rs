//! `gomoku match`, mostly between mock engines.

use std::fs;

use gomoku_rules::{Game, Position, Rule};
use serde_json::{Value, json};

use crate::arena::*;

#[test]
fn each_fault_forfeits_its_game_and_the_match_goes_on() {
    for (quirk, cause, limits) in [
        ("hang", "time", "--tolerance-ms 0 --turn-ms 30000 --info-b timeout_turn=50"),
        ("error", "error", "--tolerance-ms 0 --turn-ms 30000 --info-b timeout_turn=700"),
        ("crash", "crash", PATIENT),
        ("flood", "flood", PATIENT),
        ("endless-line", "flood", PATIENT),
        ("occupied", "illegal_move", PATIENT),
        ("off-board", "illegal_move", PATIENT),
    ] {
        let result = play(&arena(&[quirk]), &format!("plain {quirk} --games 2 {limits}")).json();
        assert_eq!(score(&result), [2, 0, 0, 2], "{quirk}");
        assert_eq!(result["b"]["forfeits"][cause], 2, "{quirk}");
        assert_eq!(result["without_forfeits"]["score"], Value::Null);
    }
}

#[test]
fn an_engine_that_never_starts_forfeits() {
    let home = arena(&["never-starts"]);
    let result = play(&home, "never-starts plain --games 1 --start-ms 200").json();
    assert_eq!((score(&result), &result["a"]["forfeits"]["time"]), ([0, 0, 1, 1], &json!(1)));
}

#[test]
fn an_engine_plays_again_after_a_crash() {
    let home = arena(&["crash-once"]);
    let result = play(&home, &format!("crash-once plain --games 4 {PATIENT}")).json();
    assert_eq!(score(&result), [1, 0, 3, 1]);
    assert_eq!(result["pairs"], json!([1, 0, 1, 0, 0]));
    assert_eq!(result["without_forfeits"]["losses"], 2);
}

#[test]
fn engines_with_quirks_still_play() {
    for quirk in ["silent", "stray", "suggest", "no-restart", "parent", "slow-start"] {
        let result = play(&arena(&[quirk]), &format!("{quirk} plain --games 2 {PATIENT}")).json();
        assert_eq!(score(&result), [1, 0, 1, 0], "{quirk}");
        assert!(result["a"]["name"].as_str().unwrap().ends_with(quirk));
    }
}

#[test]
fn one_process_hears_its_settings_before_each_game_and_plays_both_colours() {
    let home = arena(&["other"]);
    let settings = "--info thread_num=2 --info-a level=3 --info-b max_node=9";
    play(&home, &format!("plain other --games 2 --size 15x20 --rule caro {settings} {PATIENT}"));
    let log = read(&home, "plain.log").replace("INFO time_left 2147483647\n", "");
    let settings = "INFO rule 9|INFO timeout_match 0|INFO timeout_turn 100|\
        INFO max_memory 367001600|INFO game_type 1|INFO thread_num 2|INFO level 3|ABOUT";
    assert_eq!(
        log.lines().collect::<Vec<_>>().join("|"),
        format!(
            "RECTSTART 20,15|{settings}|BOARD|7,7,1|7,8,2|DONE|TURN 0,2|TURN 1,2|TURN 2,2|TURN 3,2|\
             RESTART|{settings}|BOARD|7,7,2|7,8,1|0,0,2|DONE|TURN 1,0|TURN 2,0|TURN 3,0|END"
        )
    );
}

#[test]
fn a_renju_foul_loses_but_is_no_forfeit() {
    let home = arena(&["overline"]);
    fs::write(home.path("openings"), "a15 h8 f15 h7").unwrap();
    let result = play(&home, &format!("overline plain --games 1 --rule renju {PATIENT}")).json();
    assert_eq!((score(&result), &result["a"]["fouls"]), ([0, 0, 1, 0], &json!(1)));
}

#[test]
fn renju_is_drawn_with_25_points_left() {
    let (size, mut random) = ("15".parse().unwrap(), fastrand::Rng::with_seed(1));
    let mut game = Game::new(Position::new(size, Rule::Renju).unwrap());
    while game.moves().len() < 199 {
        // The corner where the mock will move stays free.
        let point = size.square_at(random.usize(..225));
        if (point.row > 3 || point.col > 1) && game.play(point).is_ok() && game.ending().is_some() {
            game.undo().unwrap();
        }
    }
    let moves: String = game.moves().iter().map(|&point| size.square_name(point)).collect();
    let home = arena(&[]);
    fs::write(home.path("openings"), moves).unwrap();
    let run = play(&home, &format!("plain plain --games 2 --rule renju {PATIENT}"));
    assert_eq!(score(&run.json()), [0, 2, 0, 0]);
    assert!(run.stderr.contains("A draw after 200 moves."), "{run}");
    home.write("openings", "d4 d3");
    let run = play(&home, &format!("plain plain --games 1 --rule renju --size 5x6 {PATIENT}"));
    assert!(run.stderr.contains("A draw after 5 moves."), "{run}");
}

#[test]
fn a_refused_setting_is_reported() {
    let run = play(
        &arena(&[]),
        &format!("brain brain --games 1 --turn-ms 0 --info-b level=11 {PATIENT}"),
    );
    assert!(run.stderr.contains("Knightfive (B) said 'ERROR INFO level takes 1 to 10"), "{run}");
    assert_eq!(run.json()["a"]["complaint"], Value::Null);
}

#[test]
fn a_signal_gives_the_result_so_far_and_leaves_no_process() {
    for signal in ["INT", "TERM", "QUIT"] {
        let home = arena(&["hang", "parent"]);
        let args = format!("gomoku match hang parent --openings openings --json {PATIENT}");
        let child = home.command(&args).spawn().unwrap();
        assert!(eventually(|| read(&home, "hang.log").contains("DONE")));
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        let result: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &result["interrupted"]), (Some(3), &json!(true)));
        assert_eq!((score(&result), read(&home, "pids").lines().count()), ([0; 4], 3));
        assert_all_ended(&home);
    }
}

#[test]
fn the_sequential_test_stops_the_match_at_its_verdict() {
    let home = arena(&["crash"]);
    let run = play(&home, &format!("plain crash --sprt 0,200 {PATIENT}"));
    // Each pair that A wins adds ln(0.7597 / 0.5) = 0.418.
    assert_eq!((run.code, score(&run.json())), (0, [16, 0, 0, 16]));
    assert_eq!(run.json()["sprt"]["result"], "passed");
    let run = play(&home, &format!("plain plain --sprt=-5,5 --games 4 --concurrency 3 {PATIENT}"));
    assert_eq!((run.code, &run.json()["sprt"]["result"]), (3, &json!("undecided")));
    assert_eq!(run.json()["pairs"], json!([0, 0, 2, 0, 0]));
}

#[test]
fn saved_games_open_and_a_second_match_keeps_them() {
    let home = arena(&["occupied"]);
    play(&home, &format!("plain plain --games 2 --save games {PATIENT}"));
    play(&home, &format!("plain occupied --games 1 --save games {PATIENT}"));
    assert_eq!(home.run("gomoku show games/game-0001.sgf --json").json()["result"], "black");
    assert!(read(&home, "games/game-0002.sgf").contains("PB[Mock plain (B)]PW[Mock plain (A)]"));
    let forfeited = read(&home, "games/game-0003.sgf");
    assert!(
        forfeited.contains("RE[B+F]") && forfeited.contains("(B) forfeits: illegal move (7,7)")
    );
}

#[test]
fn our_brain_plays_from_openings_that_a_seed_repeats() {
    let home = arena(&[]);
    let brains = format!("brain brain --size 9 --games 4 --info max_node=50 {PATIENT}");
    for (file, concurrency) in [("first", 1), ("second", 2)] {
        let options = format!("--seed 7 --save-openings {file} --concurrency {concurrency}");
        let result = home.run(&format!("gomoku match {brains} {options} --json")).json();
        assert_eq!([&result["games"], &result["forfeits"]], [4, 0]);
    }
    let openings = read(&home, "first");
    assert_eq!(openings, read(&home, "second"));
    assert!(matches!(openings.lines().collect::<Vec<_>>()[..], [one, other] if one != other));
}

#[test]
fn openings_read_alike_as_moves_and_as_offsets() {
    let home = arena(&[]);
    let list = "\u{feff}# mine\r\n\r\nH8，Ｉ９\r\n0,0, 1,-1 # the same\r\n";
    fs::write(home.path("openings"), list).unwrap();
    play(&home, &format!("plain plain --games 3 --save games {PATIENT}"));
    for game in ["games/game-0001.sgf", "games/game-0003.sgf"] {
        assert!(read(&home, game).contains(";B[hh];W[ig];B[aa]"));
    }
}

#[test]
fn bad_input_names_its_cause() {
    let home = arena(&["no-board"]);
    for (args, cause) in [
        ("plain ./missing", "cannot run ./missing"),
        ("no-board plain", "no-board does not play on 15x15; it says 'ERROR only 20'"),
        ("plain plain --sprt 5,0", "the lower first"),
        ("plain plain --info level", "such as level=3"),
        ("plain plain --name C=x", "there is no engine C"),
        ("plain plain --clock 5m", "'5m' is not a clock"),
        ("plain plain --info-b rule=4", "rule=4 is not the rule of the match, freestyle"),
        ("plain plain --rule caro --info rule=4", "is not the rule of the match, caro"),
        ("plain plain --resume openings", "it is not the file of a match"),
        ("plain plain --opening swap2", "make their own openings"),
        ("plain plain --save openings", "cannot write openings"),
    ] {
        play(&home, args).assert_refused(cause);
    }
    for (list, cause) in [
        ("# none\n", "it holds no opening"),
        ("h8\n0,0, 1\n", "line 2: '0,0, 1' is not an opening"),
        ("0,0, -8,0", "the offset -8,0 from the centre is off the board"),
        ("0,0, 0,0", "already occupied"),
        ("h8 pass h9", "is not an opening"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1", "the game is over before"),
    ] {
        fs::write(home.path("openings"), list).unwrap();
        play(&home, "plain plain").assert_refused(cause);
    }
}

#[test]
fn two_matches_share_a_folder_and_lose_no_game() {
    let home = arena(&[]);
    let args = format!(
        "gomoku match --openings openings ./plain ./plain --games 6 --save games {PATIENT}"
    );
    let matches = [(); 2].map(|()| home.command(&args).spawn().unwrap());
    for child in matches {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(fs::read_dir(home.path("games")).unwrap().count(), 12);
}
