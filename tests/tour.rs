//! `tour` and `tour all`.

use std::fs;
use std::io::Read;

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Home, Run, run};

#[test]
fn the_textbook_searches_give_the_textbook_boards() {
    let backtracking = run("tour --size 6 --method backtracking");
    assert_snapshot!(backtracking.stdout);
    assert!(backtracking.stderr.contains("177,048 calls"), "{backtracking}");
    assert_snapshot!(run("tour --method fewest-exits").stdout);
    assert_eq!(run("tour --method fewest-exits --json").json()["calls"], 1952);
}

#[test]
fn each_format_shows_the_same_tour() {
    let formats = ["board", "tsv", "moves", "json", "compass"];
    assert_snapshot!(
        formats
            .map(|format| run(&format!("tour --size 3x4 --method backtracking --format {format}"))
                .stdout)
            .join("\n")
    );
}

#[test]
fn a_start_of_the_wrong_colour_is_answered_with_the_reason_in_either_language() {
    let (english, chinese) =
        (run("tour --size 5 --start 1,2"), run("tour --size 5 --start b5 --lang zh"));
    assert_eq!((english.code, chinese.code), (1, 1));
    assert_snapshot!(english.stdout + &chinese.stdout);
    assert_eq!(
        run("tour --size 5 --start 1,2 --json --lang zh").stdout,
        run("tour --size 5 --start 1,2 --json").stdout
    );
}

#[test]
fn the_language_follows_the_first_locale_variable_that_is_set() {
    let home = Home::new();
    let answer = |variables: [(&str, &str); 2]| {
        let mut command = home.command("tour --size 5 --start 1,2");
        command.envs(variables);
        Run::of(command, b"").stdout
    };
    assert!(answer([("LC_ALL", ""), ("LANG", "zh_CN.UTF-8")]).starts_with("无解"));
    assert!(answer([("LC_ALL", "C"), ("LANG", "zh_CN.UTF-8")]).starts_with("No tour"));
}

#[test]
fn a_search_gives_up_at_its_time_limit() {
    let result = run("tour --size 30 --method backtracking --time-limit 0.01 --json");
    assert_eq!((result.code, &result.json()["status"]), (3, &json!("gave-up")));
}

#[test]
fn bad_puzzles_are_refused_with_their_cause() {
    run("tour --size 0").assert_refused("at least 1");
    run("tour --size -4").assert_refused("at least 1");
    run("tour --size 99999999999999999999").assert_refused("too large");
    run("tour --size eight").assert_refused("not a size");
    run("tour --start 9,1").assert_refused("rows run 1 to 8");
    run("tour --start j1").assert_refused("columns run a to h");
    run("tour --time-limit -1").assert_refused("seconds");
    run("tour --size 9000 --method warnsdorff --format moves")
        .assert_refused("at most 25000000 squares");
    run("tour --size 100000").assert_refused("at most 400000000 squares; --format compass");
    run("tour --size 1000000000 --format compass").assert_refused("at most 1000000000000 squares");
    run("tour all --start 1,1").assert_refused("--start");
    run("tour --size 5 all").assert_refused("after 'all'");
}

#[test]
fn an_output_file_takes_its_format_from_its_extension_and_survives_a_failure() {
    let home = Home::new();
    assert_eq!(home.run("tour --size 5 --output T.TSV").stdout, "");
    let saved = fs::read_to_string(home.path("T.TSV")).unwrap();
    assert_eq!(saved, run("tour --size 5 --format tsv").stdout);
    assert_eq!(home.run("tour --size 5 --start 1,2 --output T.TSV").code, 1);
    assert_eq!(fs::read_to_string(home.path("T.TSV")).unwrap(), saved);
    home.run("tour --output missing/t.tsv").assert_refused("cannot write missing/t.tsv");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut child = home.command("tour --size 400 --format moves").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn tour_all_maps_the_starts_that_work() {
    assert_snapshot!(run("tour all --size 5").stdout);
    let lines = run("tour --json all --size 5x6").json_lines();
    assert_eq!(lines.len(), 30);
    assert_eq!((&lines[7]["start"], &lines[7]["squares"][0]), (&json!([2, 2]), &json!([2, 2])));
}

#[test]
fn tours_do_not_depend_on_the_threads() {
    let on =
        |threads| run(&format!("tour all --size 9x14 --json --seed 5 --threads {threads}")).stdout;
    assert!(on(1).contains("found"));
    assert_eq!(on(1), on(2));
}

#[test]
fn completions_know_the_options() {
    assert!(run("completions bash").stdout.contains("--time-limit"));
}

#[test]
fn each_kind_of_impossible_rectangle_has_its_reason() {
    let puzzles = [
        "1 --closed",
        "1x9",
        "2x1000000",
        "3",
        "3x6",
        "3x8 --closed",
        "8 --start a1 --end a1",
        "8 --start a1 --end h8",
        "8 --start a1 --end a2 --closed",
        "99999 --closed",
        "7 --end 1,2",
        "4x100 --closed",
        "100x4 --start 7,2",
        "5x100 --start 3,2 --end 1,99",
        "3x101 --start 3,99 --end 2,98",
        "3x7 --start 2,4",
    ];
    let answers = puzzles.map(|puzzle| {
        let result = run(&format!("tour --size {puzzle}"));
        assert_eq!(result.code, 1, "{result}");
        format!("{puzzle}\n  {}", result.stdout)
    });
    assert_snapshot!(answers.concat());
}

#[test]
fn seeds_give_other_tours() {
    for size in [8, 40] {
        let with = |seed| run(&format!("tour --size {size} --format compass --seed {seed}")).stdout;
        assert_eq!(with(1), with(1));
        assert_ne!(with(1), with(2));
    }
}
