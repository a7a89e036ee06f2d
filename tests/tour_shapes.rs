//! `--board` and `--leaper`, in `tour`, `tour all` and `tour verify`.

use std::fs;

use serde_json::json;

use crate::support::{Home, Run, feed, run};

const RING: &str = "...\n.#.\n...\n";
const RING_TOUR: &str = "1 4 7\n6 # 2\n3 8 5\n";
const FORMATS: [&str; 5] = ["board", "tsv", "moves", "json", "compass"];

fn home_with(map: &str) -> Home {
    let home = Home::new();
    fs::write(home.path("map"), map).unwrap();
    home
}

#[track_caller]
fn assert_says(run: Run, code: i32, words: &str) {
    assert!(run.code == code && run.stdout.contains(words), "expected '{words}' in {run}");
}

#[test]
fn a_map_reads_as_people_save_it_and_its_holes_are_printed() {
    let saved = "\u{feff}\r\n. . .\r\n. # .\r\n. . .\r\n\r\n";
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for map in [RING.as_bytes(), saved.as_bytes(), &utf16] {
        assert_eq!(feed("tour --board - --method backtracking", map).stdout, RING_TOUR);
    }
}

#[test]
fn every_format_of_a_shape_or_leaper_reads_back() {
    for (map, leaper) in [
        (RING, "1,2"),
        ("#####\n#####\n#...\n#.#.\n#...\n#", "1,2"),
        ("#..\n...\n...", "0,1"),
        ("#.\n..", "0,1"),
        ("..\n..\n#.", "0,1"),
        ("#.##\n####\n###.", "2,2"),
        ("#.", "1,2"),
    ] {
        let (home, leaper) = (home_with(map), format!("--leaper {leaper}"));
        for format in FORMATS {
            let find = format!("tour --board map {leaper} --method backtracking --format {format}");
            let tour = home.run(&find).stdout;
            let verify = |flags: &str| home.feed(&format!("tour verify - {flags}"), &tour);
            assert_says(verify(&format!("--board map {leaper}")), 0, "hole");
            match format {
                "json" => assert_says(verify(""), 0, "hole"),
                "board" | "tsv" => assert_says(verify(&leaper), 0, "hole"),
                _ => {}
            }
        }
    }
}

#[test]
fn json_names_only_a_leaper_and_holes_that_are_not_the_usual() {
    let plain = run("tour --size 5 --leaper 2,1 --json").json();
    assert!(plain.get("leaper").is_none() && plain.get("holes").is_none(), "{plain}");
    let tour = feed("tour --board - --leaper 1,0 --method backtracking --json", RING).json();
    assert_eq!((&tour["leaper"], &tour["holes"]), (&json!([0, 1]), &json!([[2, 2]])));
    let reordered = json!({"rows": 3, "cols": 3, "squares": tour["squares"], "holes": [[2, 2]], "leaper": [0, 1]});
    let verify = |flags| feed(&format!("tour verify - {flags}"), reordered.to_string());
    assert_says(verify(""), 0, "a closed tour of 3x3 with 1 hole by the 0,1 leaper");
    assert_says(verify("--json"), 0, r#""hole_count":1,"leaper":[0,1]"#);
    assert_says(verify("--leaper 1,2"), 1, "not a legal move");
    assert_says(verify("--size 3"), 1, "2,2 is never visited");
}

#[test]
fn tour_all_starts_from_squares_only() {
    let all = |flags| feed(&format!("tour all --board - --method backtracking {flags}"), RING);
    assert_says(all(""), 0, "o o o\no # o\no o o\n\n8 starts: 8 with");
    let lines = all("--json").json_lines();
    assert_eq!((lines.len(), &lines[4]["start"]), (8, &json!([2, 3])));
}

#[test]
fn an_unfinished_tour_is_not_taken_for_one_with_holes() {
    let home = home_with(RING);
    let verify = |flags, text: &str| home.feed(&format!("tour verify - {flags}"), text);
    for text in [
        RING_TOUR.replace('#', "."),
        RING_TOUR.replace('#', "-"),
        RING_TOUR.replace('#', " "),
        RING_TOUR.replace(' ', "\t").replace('#', ""),
        RING_TOUR.replace(' ', ",").replace('#', ""),
    ] {
        assert_says(verify("", &text), 1, "--board");
        assert_says(verify("--board map", &text), 0, "3x3 with 1 hole");
    }
    assert_says(verify("--size 3", RING_TOUR), 1, "2,2 is never visited");
    assert_says(verify("", &RING_TOUR.replace('4', "#")), 1, "step 4 is missing");
    assert_says(verify("--board map", &RING_TOUR.replace('8', "#")), 1, "3,2 is never visited");
    assert_says(verify("--board map", "1 4 7\n6 2\n3 5\n"), 1, "the map has 3 squares");
    assert_says(verify("--board map", "1 4 7\n6 4\n3 8 5\n"), 1, "on both 1,2 and 2,3");
    assert_says(verify("", "3x3 1,1\n4725036\n"), 1, "2,2 is never visited");
}

#[test]
fn a_comment_is_not_a_row_of_holes() {
    for title in ["# A ring", "#", "#########", "# 12", "#1 of 2", "# # # # #"] {
        assert_says(feed("tour verify -", format!("{title}\n{RING_TOUR}")), 0, "3x3 with 1 hole");
    }
    let moves = run("tour --size 5 --format moves").stdout;
    assert_says(feed("tour verify -", format!("# 25\n{moves}")), 0, "tour of 5x5.");
}

#[test]
fn a_step_into_a_hole_is_named_in_every_format() {
    let home = home_with("....\n..#.\n....");
    for format in FORMATS {
        let tour = run(&format!("tour --size 3x4 --method backtracking --format {format}")).stdout;
        assert_says(home.feed("tour verify - --board map", &tour), 1, "2,3, which is a hole");
        assert_says(home.feed("tour verify - --board map --lang zh", &tour), 1, "那是一个洞");
    }
}

#[test]
fn bad_maps_and_leapers_are_refused_with_their_cause() {
    let home = home_with("...\n.x.");
    for command in ["tour", "tour all", "tour verify -"] {
        let refused = |flags, cause| home.run(&format!("{command} {flags}")).assert_refused(cause);
        refused("--board map", "the map map: line 2, column 2");
        refused("--board absent", "the map absent");
        refused("--board map --size 8", "cannot be used with");
        refused("--leaper -1,2", "--leaper: '-1,2' is not a leaper");
    }
    feed("tour --board - --start b2", RING).assert_refused("--start: 2,2 is a hole");
    feed("tour --board -", "\n".repeat(33_000_000)).assert_refused("longer than 32 MB");
    run("tour verify - --board -").assert_refused("both come from standard input");
    let refused = |text: &str, cause| feed("tour verify -", text).assert_refused(cause);
    refused("# #\n# #\n", "no tour");
    refused("# 1 n/a 3 #\n4 5 6 7 8\n", "step number (line 1, column 5)");
    refused(r#"{"rows":1,"cols":2,"holes":[[1,3]],"squares":[[1,1]]}"#, "holes must be");
    refused(r#"{"leaper":[0,0],"squares":[[1,1]]}"#, "not a leaper");
    refused(r#"{"rows":2000,"cols":2000,"squares":[[1,1]],"holes":[[1,2]]}"#, "before squares");
}

#[test]
fn blank_cells_of_a_map_are_holes() {
    let solve = |map: &str| feed("tour --board - --json", map);
    let expected = solve("#..#\n....\n....\n#..#\n").json();
    assert_eq!(expected["status"], "found");
    for map in [" ..\n....\n....\n ..\n", "\t.\t.\t\n.\t.\t.\t.\n.\t.\t.\t.\n\t.\t.\t\n"] {
        assert_eq!(solve(map).json(), expected, "{map:?}");
    }
    solve(" ..#\n....\n....\n#..#\n").assert_refused("line 1, column 2: the whitespace");
}
