//! JSON, SGF trees, diagrams and records as other programs write them.

use gomoku_records::{Collection, Format, GameSlot, Loaded, Outcome, ReadOptions, State};
use gomoku_records::{is_preserved, read_position, read_text};
use gomoku_rules::{Rule, Stone};
use serde_json::{Value, json};

const MERGED: &str = "(;SZ[15]RU[renju];B[hh]\n(;PB[Ada]PW[Ben]RE[B+R]EV[one]W[ig];B[gj])\
                      \n(;PB[Cleo]PW[Dan]RE[W+T]EV[two]W[hg];B[ii]))";

fn options_for_game(game: usize) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.game = game;
    options
}

fn read_game(text: &str, game: usize) -> Loaded {
    read_text(text, &options_for_game(game)).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_state(text: &str, game: usize, expected: Value) {
    let state = json!(State::of_record(&read_game(text, game).record, None).unwrap());
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(state[key], *value, "{key} of {text}");
    }
}

#[test]
fn other_spellings_of_json_keys_are_read() {
    let expected = json!({ "size": 19, "rule": "renju", "to_move": "white", "black": ["h8"] });
    for text in [
        r#"{"black":["h8"],"white":["a1"],"toMove":"white","rules":"Renju","board_size":19}"#,
        r#"{"blackStones":["h8"],"white":["a1"],"Turn":"W","rule-set":"renju","boardSize":"19x19"}"#,
        r#"{"size":19,"rule":"renju","games":[{"moves":"h8"}]}"#,
        r#"[{"size":19,"rule":"renju","moves":["h8"],"turn":2.5,"width":3,"mode":"standard"}]"#,
    ] {
        assert_state(text, 0, expected.clone());
    }
}

#[test]
fn an_unknown_json_key_is_refused_only_if_it_may_change_the_position() {
    let read = |extra: &str| {
        read_position(&format!(r#"{{"moves":["h8"],{extra}}}"#), &ReadOptions::default())
    };
    for (extra, key) in [
        (r#""width":19"#, "width"),
        (r#""settings":{"dimensions":[20,20]}"#, "dimensions"),
        (r#""variant":"exactly five""#, "variant"),
        (r#""gameMode":"Renju""#, "gameMode"),
        (r#""renju":true"#, "renju"),
        (r#""player":"black""#, "player"),
        (r#""side":1"#, "side"),
        (r#""whiteToMove":false"#, "whiteToMove"),
        (r#""setup":["a1","b2"]"#, "setup"),
        (r#""blocked":["a1"]"#, "blocked"),
        (r#""size":15,"boardSize":19"#, "boardSize"),
    ] {
        let error = read(extra).unwrap_err().to_string();
        assert!(error.contains(&format!("'{key}'")), "{extra}: {error}");
    }
    for extra in [
        r#""width":15,"player":"white","variant":"freestyle""#,
        r#""player":"Ann","turn":12,"file_size":2048,"winner":"black","opening":"D4""#,
        r#""difficulty":"standard","solution":["h9"],"move_count":1,"opening_rule":"swap2""#,
    ] {
        assert!(read(extra).is_ok(), "{extra}");
    }
}

#[test]
fn records_of_other_programs_give_their_game() {
    let moves = json!(["h8", "i9", "j7"]);
    let xml = "<games><game><black>ann</black><moves>h8 i9 j7</moves><rule>classic</rule>\
               <winner>black</winner><winby>resign</winby></game></games>";
    let puzzles = r#"{"defaultSettings":{"rule":2},"puzzles":[{"side":1,"stones":"A1B2"},
                      {"side":2,"size":15,"mode":32,"stones":"H8I9J7"}]}"#;
    for (text, game, expected) in [
        (xml, 0, json!({ "moves": moves, "rule": "renju", "termination": "resignation" })),
        (puzzles, 1, json!({ "moves": moves, "rule": "renju", "to_move": "white" })),
        (
            "{[C5][甲 B][乙 W][后手胜][2025];B(H,8);W(I,9)MARK[1];B(J,7)}",
            0,
            json!({ "moves": moves, "result": "white" }),
        ),
        (
            "START 15\nINFO rule 4\nBOARD\n7,7,2\n8,6,1\n9,8,2\nDONE",
            0,
            json!({ "moves": moves, "rule": "renju" }),
        ),
        (
            "BOARD\n8,6,1\n7,7,2\n9,8,2\nDONE",
            0,
            json!({ "moves": [], "white": ["i9"], "to_move": "white" }),
        ),
        (
            "homo-1\npbrain-a.exe\n10,10,0\n11,9,137\n-1\n",
            0,
            json!({ "moves": ["k10", "l11"], "size": 20 }),
        ),
        ("(;PB[Ann[2d]]C[see [1] above];B[hh];W[ig];B[ji])", 0, json!({ "moves": moves })),
        (
            "https://www.playok.com/p/?g=gm+h8i9j7#2",
            0,
            json!({ "moves": moves, "rule": "standard" }),
        ),
        ("https://example.com/#g:H8I9J7,c:3", 0, json!({ "moves": moves, "rule": "renju" })),
    ] {
        assert_state(text, game, expected);
    }
    let sgf = read_game("(;PB[Ann[2d]]EV[a[b]];B[hh])", 0).record.write(Format::Sgf).unwrap().text;
    assert!(sgf.contains("PB[Ann[2d\\]]EV[a[b\\]]"), "{sgf}");
}

#[test]
fn diagrams_of_other_programs_give_their_stones_and_order() {
    let stones = json!({ "black": ["b4", "c3"], "white": ["d4"], "to_move": "white" });
    let matrix = "0 0 0 0 0\n0 1 0 2 0\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0";
    assert_state(matrix, 0, stones.clone());
    assert_state("X=White O=Black\n.....\n.O.X.\n..O..\n.....\n.....", 0, stones.clone());
    assert_state("┌┬┬┬┐\n├●┼◎┤\n├┼▲┼┤\n├┼┼┼┤\n└┴┴┴┘", 0, stones);
    let listed = "Renju\n.....\n.X.O.\n..X..\n.....\n.....\n-- Text --\n\n 1 C3  2 D4\n 3 B4\n";
    assert_state(listed, 0, json!({ "moves": ["c3", "d4", "b4"], "rule": "renju" }));
}

#[test]
fn an_assumed_rule_is_not_written_and_a_stated_one_is() {
    for format in [Format::Sgf, Format::Json, Format::Psq] {
        for (text, is_assumed) in [("h8 i9", true), ("(;RU[freestyle];B[hh])", false)] {
            let written = read_game(text, 0).record.write(format).unwrap().text;
            assert_eq!(written.to_lowercase().contains("freestyle"), !is_assumed, "{written}");
            assert_eq!(read_game(&written, 0).record.is_rule_assumed(), is_assumed, "{written}");
        }
    }
}

#[test]
fn each_game_of_a_merged_tree_keeps_its_names_and_result() {
    let assert_games = |text: &str, names: [&str; 2]| {
        let collection = Collection::read(text.as_bytes(), &ReadOptions::default()).unwrap();
        assert_eq!((collection.game_count(), read_game(text, 0).game_count), (2, 2), "{text}");
        for (index, name) in names.into_iter().enumerate() {
            let winner =
                Some(Outcome::Win(if name == "Ada" { Stone::Black } else { Stone::White }));
            let (record, outline) =
                (read_game(text, index).record, collection.game(index).unwrap());
            assert_eq!(
                (record.players()[0], record.result(), record.rule()),
                (Some(name), winner, Rule::Renju)
            );
            assert_eq!((outline.players[0].as_deref(), outline.outcome), (Some(name), winner));
            assert_eq!(outline.moves.len(), 3);
        }
    };
    assert_games(MERGED, ["Ada", "Cleo"]);
    let second = read_game(MERGED, 1).record;
    assert_games(&second.write(Format::Sgf).unwrap().text, ["Cleo", "Ada"]);
    let slot = GameSlot::find(MERGED.as_bytes(), &options_for_game(1), Format::Sgf).unwrap();
    let (written, is_lossless) = slot.fill(&second).unwrap();
    assert_games(&written.text, ["Ada", "Cleo"]);
    assert!(is_lossless && written.text.contains("EV[two]"), "{}", written.text);

    // A new line from the shared move takes no other game's names.
    let mut record = read_game(MERGED, 0).record;
    record.set_main_line(&read_game("Renju\nh8 a1", 0).record.game(None).unwrap());
    let text = record.write(Format::Sgf).unwrap().text;
    let names = (0..3).map(|game| read_game(&text, game).record.players()[0].map(str::to_owned));
    assert_eq!(json!(Vec::from_iter(names)), json!([null, "Ada", "Cleo"]), "{text}");
}

#[test]
fn text_that_a_record_does_not_hold_is_not_preserved_by_it() {
    let is_held = |old: &str, format| {
        is_preserved(old.as_bytes(), &read_game(old, 0).record.write(format).unwrap().text)
    };
    for (old, format) in [
        ("h8 i9 # h8 is best", Format::Moves),
        ("My game\nh8 i9", Format::Moves),
        ("h8 (good) i9", Format::Moves),
        ("(;B[hh]) Thanks!", Format::Sgf),
        (r#"{"moves":["h8"],"line":"h8"}"#, Format::Json),
        ("Notes\nPiskvorky 15x15, 0:0, 0\n8,8,0\n", Format::Psq),
        ("Solve me\n.....\n.X.O.\n..X..\n.....\n.....", Format::Sgf),
    ] {
        assert!(!is_held(old, format), "{old}");
    }
    for (old, format) in [
        ("H8,i9g6\r\n", Format::Moves),
        ("(;GM[4]PB[Ann]\n;B[hh]C[good])", Format::Sgf),
        (r#"{"size":15,"moves":["h8"]}"#, Format::Json),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n", Format::Psq),
    ] {
        assert!(is_held(old, format), "{old}");
    }
}
