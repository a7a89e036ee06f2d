//! `tour count`.

use serde_json::json;

use crate::support::run;

#[test]
fn the_count_alone_is_on_standard_output() {
    for (puzzle, count) in [
        ("--size 5", "1728"),
        ("--size 5 --start a1", "304"),
        ("--size 5 --end 3,3 --threads 1", "64"),
        ("--size 6 --closed", "9862"),
        ("--size 6 --closed --start c3", "9862"),
        // Every cycle has both moves of a corner.
        ("--size 6 --closed --start 1,1 --end 2,3", "9862"),
        ("--size 6 --closed --start 1,1 --end 1,2", "0"),
        ("--size 4", "0"),
    ] {
        let run = run(&format!("tour count {puzzle}"));
        assert_eq!((run.code, run.stdout.trim_end()), (0, count), "{puzzle}");
        assert!(run.stderr.contains("at the peak"), "{run}");
    }
}

#[test]
fn json_gives_the_count_as_a_string_in_any_language() {
    assert_eq!(
        run("tour count --size 3x10 --closed --json --lang zh").json(),
        json!({"schema": 1, "rows": 3, "cols": 10, "closed": true, "status": "counted", "count": "16"})
    );
}

#[test]
fn a_limit_ends_with_exit_3_and_no_count() {
    for (limit, message) in [
        ("--memory-limit 2M", "The limit was 2.00 MiB; --memory-limit"),
        ("--memory-limit ０.5mb", "The limit was 512.00 KiB"),
        ("--memory-limit 0", "memory limit was reached"),
        ("--memory-limit 1M --lang zh", "已到内存上限"),
        ("--time-limit 0", "time limit was reached"),
    ] {
        let run = run(&format!("tour count {limit}"));
        assert!(run.code == 3 && run.stdout.is_empty() && run.stderr.contains(message), "{run}");
    }
    let answer = run("tour count --memory-limit 1M --json").json();
    assert_eq!((&answer["status"], answer.get("count")), (&json!("gave-up"), None));
}

#[test]
fn bad_limits_and_boards_out_of_reach_are_refused() {
    for limit in ["lots", "-1G", "2X", "G", "NaN"] {
        run(&format!("tour count --memory-limit {limit}")).assert_refused("such as 500M or 2G");
    }
    run("tour count --size 20").assert_refused("too wide to count");
    run("tour count --size 20 --lang zh").assert_refused("棋盘太宽");
    run("tour count --size 1000000000").assert_refused("at most 100000");
}

#[test]
fn a_bare_count_or_sample_says_what_is_in_reach_and_how_to_insist() {
    for command in ["tour count", "tour count --up-to-symmetry", "tour sample"] {
        let run = run(command);
        assert_eq!((run.code, run.stdout.as_str()), (3, ""), "{run}");
        for expected in
            ["Not started: this needs an estimated", "In reach: ", "x8 (about", "--memory-limit"]
        {
            assert!(run.stderr.contains(expected), "expected '{expected}' in {run}");
        }
    }
    let answer = run("tour count --json").json();
    assert_eq!(answer["status"], "gave-up");
    assert!(answer["estimated_bytes"].as_u64().unwrap() > 1 << 32, "{answer}");
    assert!(run("tour count --lang zh").stderr.contains("未开始"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_memory_limit_is_within_the_address_space_limit() {
    let home = crate::support::Home::new();
    let command = home.shell("ulimit -v 600000; exec \"$0\" tour count --closed --threads 1");
    let run = crate::support::Run::of(command, b"");
    assert!(run.code == 3 && run.stderr.starts_with("Not started"), "{run}");
}
