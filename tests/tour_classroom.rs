//! `tour compare`, the limits of a search, and options that do nothing.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::support::run;

#[test]
fn compare_gives_each_method_the_calls_of_its_own_command() {
    let puzzle = "--size 6 --order 30127456 --max-calls 5000 --json";
    let result = run(&format!("tour compare {puzzle}"));
    assert_eq!((result.code, result.json_lines().len()), (0, 6), "{result}");
    for line in result.json_lines() {
        let alone =
            run(&format!("tour {puzzle} --method {}", line["method"].as_str().unwrap())).json();
        assert_eq!((&line["status"], line.get("calls")), (&alone["status"], Some(&alone["calls"])));
        assert!(line["seconds"].is_f64() && line["schema"] == 1);
    }
}

#[test]
fn compare_aligns_its_table_and_exits_with_the_answer() {
    for lang in ["en", "zh"] {
        let result = run(&format!("tour compare --size 5 --closed --max-calls 1000 --lang {lang}"));
        let widths: Vec<usize> = result.stdout.lines().take(7).map(str::width).collect();
        assert_eq!((result.code, &widths), (1, &vec![widths[0]; 7]), "{result}");
        assert!(result.stdout.contains("1,000"), "{result}");
    }
    assert_eq!(run("tour compare --size 500 --leaper 2,3 --time-limit 0").code, 3);
    assert_eq!(run("tour compare --size 100000").code, 0);
    run("tour compare --size 9000 --leaper 2,3").assert_refused("too large");
    run("tour compare --order 12345678").assert_refused("digits 0 to 7 once");
}

#[test]
fn a_search_that_gives_up_shows_how_far_it_got() {
    let search = "tour --size 3x4 --method backtracking --max-calls 3";
    let text = run(search);
    let expected = "Gave up: the limit of 3 calls was reached.\nLongest path: 3 of 12 squares.\n\
                    1 . . .\n. . 2 .\n3 . . .\n";
    assert_eq!((text.code, text.stdout.as_str()), (3, expected));
    let line = run(&format!("{search} --json")).json();
    assert_eq!((&line["calls"], &line["longest"]), (&json!(3), &json!(3)));
    assert_eq!(line["longest_path"], json!([[1, 1], [2, 3], [3, 1]]));
    let all = run("tour all --size 5 --method greedy --max-calls 9 --json");
    assert!(all.code == 3 && all.json_lines().iter().all(|line| line["calls"] == 9), "{all}");
}

#[test]
fn an_option_that_does_nothing_is_named_and_no_other() {
    let cases = [
        ("--json --format moves", "--format"),
        ("--order 76543210", "--order"),
        ("--method multi-start --max-calls 5 --threads 2 --seed 1", "--max-calls"),
        ("--method greedy --order 76543210 --max-calls 999 --time-limit 99 --seed 1", "--seed"),
        ("--method warnsdorff --threads 2", "--threads"),
        ("--time-limit 9 --seed 1", "--time-limit"),
        ("--ascii", "--ascii"),
        ("all --size 6 --method warnsdorff --threads 2 --seed 1", "--seed"),
        ("count --size 5 --seed 1 --threads 2 --start a1", "--seed"),
        ("count --size 5x6 --closed --end a1", "--end"),
        ("play --plain --json --seed 1 --time-limit 9", "--plain"),
    ];
    for (options, unused) in cases {
        let result = run(&format!("tour {options}"));
        let named =
            result.stderr.lines().filter_map(|line| Some(line.split_once(" has no effect")?.0));
        assert_eq!((result.code, named.collect::<Vec<_>>()), (0, vec![unused]), "{options}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_that_does_not_fit_in_memory_gives_up() {
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", "ulimit -v 300000; exec \"$0\" tour --size 2000 --leaper 2,3 --lang en"]);
    let output = capped.arg(env!("CARGO_BIN_EXE_knightfive")).output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stdout).contains("more memory"));
}
