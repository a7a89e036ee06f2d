//! Special tours, lists, clue puzzles, single steps, and games that are kept.

use serde_json::json;

use crate::support::{Home, feed, run};

#[test]
fn verify_confirms_what_was_asked_for() {
    let verified = |options: &str| {
        let answer = run(&format!("tour {options} --json"));
        (answer.json(), feed("tour verify - --closed --json", &answer.stdout).json())
    };
    assert_eq!(
        verified("--size 10 --symmetry quarter-turn").1["symmetries"],
        json!(["half-turn", "quarter-turn"])
    );
    let (answer, verdict) = verified("--size 6 --minimize crossings");
    assert_eq!(
        [&answer["crossings"], &verdict["crossings"], &answer["optimal"]],
        [&json!(52), &json!(52), &json!(true)]
    );
    assert_eq!(run("tour --symmetry quarter-turn --json").json()["status"], "impossible");
}

#[test]
fn magic_is_told_from_the_sums() {
    let magic =
        |board: &str| feed("tour verify - --leaper 0,1 --json", board).json()["magic"].clone();
    assert_eq!(
        [magic("1 2\n4 3"), json!("full")],
        [json!("no"), feed("tour verify - --json", "1x1 1,1\n\n").json()["magic"].clone()]
    );
    // Beverley's tour of 1848.
    let beverley = "1 30 47 52 5 28 43 54\n48 51 2 29 44 53 6 27\n31 46 49 4 25 8 55 42\n50 3 32 45 56 41 26 7\n33 62 15 20 9 24 39 58\n16 19 34 61 40 57 10 23\n63 14 17 36 21 12 59 38\n18 35 64 13 60 37 22 11";
    assert_eq!(feed("tour verify - --json", beverley).json()["magic"], "semi");
}

#[test]
fn a_longest_path_shows_what_it_leaves_out() {
    let answer = run("tour --size 3 --longest");
    assert!(
        answer.stdout.lines().nth(1).unwrap().contains(" . ") && answer.stderr.contains("proven"),
        "{answer}"
    );
}

#[test]
fn single_steps_are_those_of_the_written_tour() {
    let square = &run("tour --size 31x40 --seed 5 --json").json()["squares"][776];
    assert_eq!(&run("tour --size 31x40 --seed 5 --step 777 --json").json()["square"], square);
    assert_eq!(
        run(&format!("tour --size 31x40 --seed 5 --step-of {},{}", square[0], square[1])).stdout,
        "777\n"
    );
    run("tour --step 65").assert_refused("from 1 to 64");
}

#[test]
fn lists_and_samples_keep_to_their_limit_and_verify() {
    assert_eq!(run("tour list --size 5x6 --closed --json").json_lines().len(), 8);
    for command in ["list --size 30", "sample --size 5"] {
        let verdicts =
            feed("tour verify - --json", run(&format!("tour {command} --limit 3")).stdout)
                .json_lines();
        assert_eq!(verdicts.iter().filter(|it| it["valid"] == true).count(), 3);
    }
}

#[test]
fn a_made_puzzle_is_counted_played_kept_and_verified() {
    let home = Home::new();
    home.run("tour puzzle --size 5 --output map");
    assert_eq!(home.run("tour count --board map").stdout, "1\n");
    let second = &home.run("tour --board map --json").json()["squares"];
    let moves = format!("{},{}\n{},{}\n", second[0][0], second[0][1], second[1][0], second[1][1]);
    let left = home.feed("tour play --board map --save game --json", moves).json();
    assert_eq!(home.feed("tour play --resume --json", "").json(), left);
    let finished = home.feed("tour play --load game --json", "finish\n");
    assert_eq!(&finished.json()["squares"], second);
    assert_eq!(
        home.feed("tour verify - --board map --json", &finished.stdout).json()["valid"],
        true
    );
    home.write("other", "1 . . .\n. . . .\n. . . 2");
    assert!(
        home.feed("tour verify - --board other", "1 4 7 10\n12 9 2 5\n3 6 11 8")
            .stdout
            .contains("its clue is on 3,4")
    );
    home.write("game", &home.read("game").replace("\"schema\":1", "\"schema\":2"));
    home.run("tour play --load game").assert_refused("newer Knightfive");
    feed("tour --board -", "1.\n..").assert_refused("must stand apart");
}

#[test]
fn a_lost_game_is_told_how_far_to_go_back() {
    let moves = "a8\nc7\nd5\nb4\nc2\nd4\nb3\nc5\n";
    let lost = feed("tour play --json", format!("{moves}check\n")).json();
    assert_eq!(lost["cut_off"], json!([8, 1]));
    let after = |undos: u64| {
        feed("tour play --json", format!("{moves}{}check\n", "undo\n".repeat(undos as usize)))
            .json()["finishable"]
            .clone()
    };
    let go_back = lost["go_back"].as_u64().unwrap();
    assert_eq!([after(go_back - 1), after(go_back)], ["no", "yes"]);
}

#[test]
fn a_list_offers_and_takes_only_text_formats() {
    assert!(!run("tour list --help").stdout.contains("svg"));
    run("tour list --size 5 --format svg").assert_refused("compass");
    assert_eq!(run("tour list --size 5 --limit 1 --format MOVES").stdout.lines().count(), 25);
}

#[test]
fn a_proof_under_an_implied_closed_condition_names_that_condition() {
    // 5x5 has open tours, some of them with half-turn symmetry.
    for command in ["tour", "tour list", "tour sample"] {
        let run = run(&format!("{command} --size 5 --symmetry half-turn"));
        let text = format!("{}{}", run.stdout, run.stderr);
        assert!(
            run.code == 1 && text.starts_with("No closed tour with half-turn symmetry: "),
            "{run}"
        );
    }
    for command in ["count", "all", "compare"] {
        let run = run(&format!("tour {command} --size 5 --symmetry half-turn"));
        assert!(run.stderr.contains("closed tours with half-turn symmetry only"), "{run}");
    }
    let conditions =
        |options| run(&format!("tour --size 5 --json {options}")).json()["conditions"].to_string();
    assert_eq!(conditions("--symmetry mirror"), r#"{"closed":true,"symmetry":"mirror"}"#);
    assert_eq!(conditions("--minimize turns"), r#"{"closed":true}"#);
    assert!(run("tour --size 5 --minimize turns").stdout.starts_with("No closed tour: "));
    assert!(
        run("tour --size 5 --symmetry mirror --lang zh")
            .stdout
            .starts_with("没有镜像对称的闭合路线")
    );
}
