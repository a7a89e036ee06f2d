//! `gomoku games` and `gomoku explore`.

use std::fs;

use serde_json::{Value, json};

use crate::support::Home;

const WIN: &str = "h8\na1\ni8\na3\nj8\na5\nk8\na7\nl8\n";

fn pick(objects: &[Value], fields: &[&str]) -> Value {
    objects
        .iter()
        .map(|it| fields.iter().map(|&field| it[field].clone()).collect::<Value>())
        .collect()
}

#[test]
fn games_are_listed_newest_first_and_opened_by_number() {
    let home = Home::new();
    assert!(home.run("gomoku games").stderr.contains("no games yet"));
    home.feed("gomoku", "c3\nd4\n");
    home.feed("gomoku --rule renju", WIN);
    home.feed("gomoku", "h8\nresign\n");
    home.write(".local/state/knightfive/finished/torn.json", "{");
    let listed = home.run("gomoku games --json");
    assert!(listed.stderr.contains("torn.json"), "{listed}");
    assert_eq!(
        pick(&listed.json_lines(), &["number", "rule", "move_count", "result"]),
        json!([[1, "freestyle", 1, "black"], [2, "renju", 9, "black"], [3, "freestyle", 2, null]])
    );
    assert_eq!(home.run("gomoku show @2 --json").json()["rule"], "renju");
    assert_eq!(home.run("gomoku explore @2 --json").json()["games"], 1);
    let resumed = home.feed("gomoku --resume 3 --json", "e5\n").json();
    assert_eq!(resumed["moves"], json!(["c3", "d4", "e5"]));
    assert_eq!(home.run("gomoku games --json").json_lines().len(), 3);
    home.run("gomoku show @4").assert_refused("no game 4");
    home.run("gomoku --resume 0").assert_refused("no game 0");
}

#[test]
fn a_position_is_found_in_any_orientation_and_order_of_moves() {
    let home = Home::new();
    fs::create_dir(home.path("all")).unwrap();
    home.write(
        "all/two.sgf",
        "(;SZ[15]PB[Ann Lee]PW[Bo]RE[B+R];B[hh];W[hg];B[jh];W[ig])\
         (;SZ[15]PB[Bo]PW[Ann Lee]RE[0];B[fh];W[hg];B[hh];W[gg])(;B[hh];W[hh])",
    );
    home.write("all/turned.txt", "h8 i8 h10 a1 0-1");
    home.write("all/other.txt", "h8 i9");
    home.write("all/large.sgf", "(;SZ[20];B[hh])");
    home.write("all/torn.sgf", "(;B[hh");
    let found = home.run("gomoku explore all --moves h8h9j8 --json").json();
    assert_eq!(
        pick(std::slice::from_ref(&found), &["games", "skipped", "on_other_boards"]),
        json!([[3, 2, 1]])
    );
    let fields = ["move", "games", "black_wins", "draws", "white_wins"];
    assert_eq!(
        pick(found["next"].as_array().unwrap(), &fields),
        json!([["i9", 2, 1, 1, 0], ["a1", 1, 0, 0, 1]])
    );
    let own = home.run("gomoku explore all --moves h8h9j8 --player LEE");
    assert!(
        own.stdout.contains("position: 2.") && own.stdout.contains("Ann Lee (1), Bo (1)"),
        "{own}"
    );
    let first = home.run("gomoku explore all --moves h8 --json").json();
    assert_eq!(
        pick(first["next"].as_array().unwrap(), &fields[..2]),
        json!([["h9", 2], ["i9", 1]])
    );
    home.run("gomoku explore all nothing").assert_refused("nothing");
}

#[test]
fn every_format_of_many_games_gives_them_all() {
    let home = Home::new();
    for text in [
        "<database><games><game bresult='1'><move>h8 h9</move></game><game><move>h8 h8</move></game>\
         <game bresult='0'><move>h8 i8</move></game></games></database>",
        "{\"moves\":\"h8 h9\"}\n{\"moves\":\n{\n  \"moves\": [\"h8\", \"g8\"]\n}\n",
        "[Black \"a\"]\n\n1. h8 h9\n\n[Black \"b\"]\n1. h8 z99\n[Black \"c\"]\n[White \"d\"]\n1. h8 h7\n",
        "See https://example.com/#/h8h9 and https://example.com/#/h8h8, or https://example.com/#/h8i8.",
        "(;B[hh];W[hg]) (;B[hh];W[hi]) (;B[hh];W[",
    ] {
        let found = home.feed("gomoku explore - --moves h8 --json", text).json();
        assert_eq!([&found["next"][0]["games"], &found["skipped"]], [2, 1], "{text}");
    }
}

#[test]
fn a_kept_game_is_not_read_in_the_encoding_of_the_users_files() {
    let home = Home::new();
    home.write("named.sgf", "(;GM[4]CA[UTF-8]PB[吴镝];B[hh])");
    home.feed("gomoku --load named.sgf", "i9\n");
    assert!(home.run("gomoku show @1 --encoding gbk").stdout.contains("吴镝"));
}

#[test]
fn autosaves_are_explored_with_their_results_and_rules() {
    let home = Home::new();
    home.feed("gomoku --rule renju", "h8\ni9\ng6\nresign\n");
    home.feed("gomoku --rule renju", "h8\ni9\ng6\npass\npass\n");
    home.feed("gomoku --rule caro", "h8\ni9\nresign\n");
    let listed = home.run("gomoku games --json").json_lines();
    assert_eq!(
        pick(&listed, &["termination"]),
        json!([["resignation"], ["passes"], ["resignation"]])
    );

    let explore = |args: &str| {
        home.run(&format!("gomoku explore .local/state/knightfive/finished --json {args}"))
    };
    for args in ["--rule renju --moves h8", "--moves (;RU[renju];B[hh])"] {
        let found = explore(args).json();
        let next = pick(
            found["next"].as_array().unwrap(),
            &["games", "black_wins", "draws", "white_wins"],
        );
        assert_eq!(
            (next, &found["under_other_rules"]),
            (json!([[2, 1, 1, 0]]), &json!(1)),
            "{args}"
        );
    }
    assert!(explore("--moves h8").stderr.contains("different rules: caro, renju"));
}
