//! `tour verify`.

use std::fs;

use serde_json::json;

use crate::support::{Home, feed, run};

const BOARD: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
const MOVES: &str = "1,1\n2,3\n3,1\n1,2\n2,4\n3,2\n1,3\n3,4\n2,2\n1,4\n3,3\n2,1\n";

#[track_caller]
fn assert_verdict(flags: &str, text: impl AsRef<[u8]>, code: i32, words: &str) {
    let run = feed(&format!("tour verify - {flags}"), text);
    assert!(run.code == code && run.stdout.contains(words), "expected '{words}' in {run}");
}

fn json_squares() -> String {
    format!("[[{}]]", MOVES.trim().replace('\n', "],\n["))
}

#[test]
fn every_written_format_reads_back() {
    for format in ["board", "tsv", "moves", "json", "compass"] {
        for (size, rows) in [("1", 1), ("5x8", 5), ("70x90", 70)] {
            let tour = run(&format!("tour --size {size} --format {format}")).stdout;
            let json = feed("tour verify - --json", tour).json();
            assert!(
                json["valid"] == true && json["rows"] == rows && json["reason"].is_null(),
                "{json}"
            );
        }
    }
}

#[test]
fn a_tour_reads_as_people_save_it() {
    for text in [
        format!("\u{feff}Knight's tour 3x4\r\n\r\n{}", BOARD.replace('\n', ";\r\n")),
        format!("马的周游\r{}", BOARD.replace('\n', "\r").replace('1', "１").replace(' ', "，")),
        format!("+---+\n{}", BOARD.replace(' ', " | ").replace('\n', " |\n+---+\n")),
        format!("\"{}\"", BOARD.trim().replace(' ', "\",\"").replace('\n', "\"\n\"")),
        "board = [[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]]".into(),
        format!("row,col\n{MOVES}"),
        MOVES.replace('\n', " "),
        json_squares(),
        "1. a3 2. C2 a1-b3 d2 b1 c3 d1 b2 d3 c1 a2".into(),
        format!("{{\n \"squares\": {},\n \"cols\": 4, \"rows\": 3}}", json_squares()),
        "3x4 1,1\r\n47247\r\n250360\r\n".into(),
    ] {
        assert_verdict("--start a3 --end 2,1", &text, 0, "an open tour of 3x4");
        let utf16 = format!("\u{feff}{text}");
        let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_verdict("--size 3x4", utf16, 0, "an open tour of 3x4");
    }
}

#[test]
fn only_a_whole_closed_list_may_repeat_its_first_square() {
    let tour = run("tour --size 6 --closed --format moves").stdout;
    assert_verdict("--closed", format!("{tour}1,1\n"), 0, "a closed tour of 6x6");
    assert_verdict("", format!("{tour}1,1\n2,3\n"), 1, "step 37 visits 1,1 a second time");
    assert_verdict("", "1,1\n2,3\n1,1\n", 1, "step 3 visits 1,1 a second time");
}

#[test]
fn the_first_fault_is_named_with_its_place() {
    let fault = |text: &str, words| assert_verdict("", text, 1, words);
    fault(&BOARD.replace('9', "4"), "on both 1,2 and 2,2 (line 2, column 4)");
    fault(&BOARD.replace('9', "99"), "step 9 is missing, and the number on 2,2");
    fault(&BOARD.replace(" 5", ""), "row 2 has a length of 3");
    fault("1 2\n3 4\n5 6\n", "step 2 goes from 1,1 to 1,2");
    fault(&MOVES.replace("2,4", "2,444444444"), "step 5 goes from 1,2 to 2,444444444");
    fault("3x4 1,1\n40", "step 3 visits 1,1 a second time");
    fault("3x4 1,1\n470", "step 4 leaves the 3x4 board (line 2, column 3)");
    fault("100000x100000 1,1\n4", "ends after 2 of 10000000000 squares");
    fault(&format!("{{\"squares\":{},\"rows\":3,\"cols\":3}}", json_squares()), "step 5 leaves");
    assert_verdict("--closed", BOARD, 1, "not closed");
    assert_verdict("--size 4x3", BOARD, 1, "3x4, not 4x3");
    assert_verdict("--size 4x4", MOVES, 1, "4,1 is never visited");
    assert_verdict("--lang zh --json --start 2,2", BOARD, 1, "starts on 1,1");
}

#[test]
fn what_is_no_tour_file_is_refused() {
    let refused = |text: &str, cause| feed("tour verify -", text).assert_refused(cause);
    refused("", "no tour");
    refused("Dear reader,\nthere are 64 squares.\n", "no tour");
    refused("\0\0\0", "not text");
    refused("{\"rows\":3,\"cols\":4,\"squares\":[[1,1],[2", "cut off");
    refused("3x4 1,1\n49", "0 to 7 (line 2, column 2)");
    refused("999999999x999999999 1,1\n4", "limit is 40000000000");
    refused(&format!("1,1{}", " ".repeat(17_000_000)), "more than 16 MB");
    refused(&"\n".repeat(1_000_000), "no tour");
    refused(&"1".repeat(1_000_000), "no tour");
    refused("1 2 n/a 4 5\n6 7 8 9 10\n", "step number (line 1, column 5)");
    run("tour verify absent").assert_refused("cannot verify absent");
}

#[test]
fn a_folder_gets_a_verdict_for_each_tour_and_a_summary() {
    let home = Home::new();
    fs::create_dir_all(home.path("class/late")).unwrap();
    for (name, text) in [
        ("b.txt", format!("{BOARD}\n{}", BOARD.replace('9', "4"))),
        ("a.txt", "I could not do it".into()),
        (".hidden", String::new()),
        ("late/c.txt", MOVES.into()),
    ] {
        fs::write(home.path("class").join(name), text).unwrap();
    }
    let summary = "Files: 3. Valid: 2; not valid: 1; unreadable: 1.\n";
    let text = home.run("tour verify class");
    assert!(
        text.code == 2 && text.stdout.ends_with(summary) && text.stderr.contains("a.txt"),
        "{text}"
    );
    assert!(
        text.stdout
            .starts_with("class/b.txt: Valid: an open tour of 3x4.\n  Read as: lines 1-3, a board")
    );
    let json = home.run("tour verify class --json");
    let lines = json.json_lines();
    assert!(json.stderr.ends_with(summary) && lines[0]["error"].is_string(), "{json}");
    let files: Vec<_> = lines.iter().map(|line| line["file"].as_str().unwrap()).collect();
    assert_eq!(files, ["class/a.txt", "class/b.txt", "class/b.txt", "class/late/c.txt"]);
    assert_eq!((&lines[2]["lines"], &lines[2]["step"]), (&json!([5, 7]), &json!(4)));
    assert_eq!(home.run("tour verify class/late class/b.txt").code, 1);
    assert!(
        home.run("tour verify class/late --lang zh")
            .stdout
            .contains("读作：第 1-12 行，从 1 起的行、列")
    );
}

#[test]
fn every_tour_of_tour_all_gets_a_verdict() {
    let all = run("tour all --size 5 --json").stdout;
    let verdicts = feed("tour verify - --json", all.replacen("[[1,1],", "[", 1));
    let valid: Vec<_> = verdicts.json_lines().iter().map(|line| line["valid"] == true).collect();
    assert_eq!((verdicts.code, valid), (1, [vec![false], vec![true; 12]].concat()));
}

#[test]
fn output_draws_a_single_valid_tour() {
    let home = Home::new();
    let picture = home.run("tour --size 6 --format svg").stdout;
    for format in ["board", "moves", "json", "compass"] {
        let tour = home.run(&format!("tour --size 6 --format {format}")).stdout;
        assert_eq!(home.feed(&format!("tour verify - -o {format}.svg"), tour).code, 0);
        assert_eq!(fs::read_to_string(home.path(&format!("{format}.svg"))).unwrap(), picture);
    }
    assert_eq!(home.feed("tour verify - -o no.svg --closed", BOARD).code, 1);
    assert_eq!(home.feed("tour verify - -o no.svg", format!("{BOARD}\n{BOARD}")).code, 2);
    assert!(!home.path("no.svg").exists());
    home.feed("tour verify - -o no.txt", BOARD).assert_refused(".svg, .png or .gif");
}

#[test]
fn a_picture_is_not_taken_for_a_printout() {
    let home = Home::new();
    home.run("tour -o tour.svg");
    home.run("tour verify tour.svg").assert_refused("is a picture");
}
