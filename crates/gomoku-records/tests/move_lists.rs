//! Move lists are read as their authors meant them, or refused with the cause.

use gomoku_records::{Collection, Format, Loaded, ReadError, ReadOptions, ReadWarning, read_text};
use gomoku_rules::{Rule, Stone};

fn read_game(text: &str, game: usize) -> Result<Loaded, ReadError> {
    let mut options = ReadOptions::default();
    (options.hint, options.game) = (Some(Format::Moves), game);
    read_text(text, &options)
}

fn format_moves(loaded: &Loaded) -> String {
    loaded.record.write(Format::Moves).unwrap().text.trim().to_owned()
}

#[test]
fn titles_comments_and_other_columns_do_not_change_the_moves() {
    for text in [
        "D4\nh8 h9 i9 g7",
        "d4\n\nh8 h9 i9 g7",
        "Opening D4, Kagetsu\n1. h8\n2. h9\n3. i9\n4. g7",
        "D4: h8 h9 i9 g7",
        "1. h8 h9 2. i9 (2. g9 i7) g7",
        "1. h8 h9 2. i9 [2. g9 i7 (2... j7)] 2... g7",
        "1. h8 h9\n2. i9\n\n(2. g9 i7)\n\n2... g7",
        "h8 h9 (better is i9) i9 {or j9 (say)} g7 (12s)",
        "(h8, h9), (i9, g7)",
        "h8, white h9\ni9, white g7",
        "B(h8) W(h9) B(i9) W(g7)",
        "h8\n\nh9\n\ni9\n\ng7\n",
        "h8 h9\n\n\ni9\n\ng7\n",
        "1. h8 h9 2. i9\n\n2. g7",
        "Black: Bo\nWhite: Al\nh8 h9 i9 g7",
        "Move 1: h8\nMove 2: h9\nMove 3: i9\nMove 4: g7",
        "第1手：H8\n第2手：H9\n第3手：I9\n第4手：G7",
        "no,player,point\n1,\"Lee, Ann\",h8\n2,Bob,h9\n3,\"Lee, Ann\",i9\n4,Bob,g7",
        "point\tcolour\tms\nh8\tblack\t120\nh9\twhite\t7\ni9\tblack\t3\ng7\twhite\t90",
        "Report,,\n,,\nno,black,white\n1,h8,h9\n2,i9,g7",
        "1 Ann h8\n2 Bob h9\n3 Ann i9\n4 Bob g7",
        "| no | point |\n|---|---|\n| 1 | h8 |\n| 2 | h9 |\n| 3 | i9 |\n| 4 | g7 |",
    ] {
        let loaded = read_game(text, 0).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (format_moves(&loaded).as_str(), loaded.game_count),
            ("h8 h9 i9 g7", 1),
            "{text}"
        );
    }
}

#[test]
fn a_numbered_variation_is_an_alternative_to_the_move_before_it() {
    let record = read_game("1. h8 h9 2. i9 (2. g9 i7) g7", 0).unwrap().record;
    let sgf = record.write(Format::Sgf).unwrap().text;
    assert!(sgf.ends_with(";B[hh];W[hg]\n(;B[ig];W[gi])\n(;B[gg];W[ii]))\n"), "{sgf}");
}

#[test]
fn ambiguous_lists_are_refused_with_their_cause() {
    for (text, cause) in [
        ("h8 h9 i9 (g9 i7) g7", "brackets at '(g9 i7) g7'"),
        ("1. h8 h9 2. i9 (2. g9 i7", "brackets at '(2. g9 i7'"),
        ("Renju\nH8I9G6\n{A1}{B2}", "brackets at '{a1}{b2}'"),
        ("h8,ii9\ng6,jj7", "ii9 is off"),
        ("G2\nh8 h9 i9", "'G2' could be a title"),
        ("D4\nH8\nH9\nI9", "'D4' could be a title"),
        ("0,0, 1,-1, 2,1", "numeric coordinates"),
        ("7,7\n8,8\n", "numeric coordinates"),
        ("88799a777a6ba9", "numeric coordinates"),
        ("no,player,point\n2,Bob,i9\n1,Ann,h8", "out of order"),
        ("no,player,point,best\n1,Ann,h8,h8\n2,Bob,i9,h9", "'ann' is not a square"),
        ("[Black \"a\"]\nh8 i9 g6\n\na1 b2 c3", "line 4"),
    ] {
        let error = read_game(text, 0).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_line_for_each_colour_lists_that_colours_stones() {
    for (text, to_move) in [
        ("Black: h8 g6 a1\nWhite: i9 j7", Stone::White),
        ("White: i9, j7\n\nBlack: h8, g6, a1\nBlack to move", Stone::Black),
        ("Black: h8 g6\nWhite: i9 j7\nBlack: a1", Stone::White),
        ("黑棋：h8 g6 a1\n白棋：i9 j7", Stone::White),
    ] {
        let game = read_game(text, 0).unwrap().record.game(None).unwrap();
        let (position, size) = (game.position(), game.start().size());
        let names = |stone| Vec::from_iter(position.stones(stone).map(|at| size.square_name(at)));
        assert_eq!(names(Stone::Black), ["h8", "g6", "a1"], "{text}");
        assert_eq!(
            (names(Stone::White), position.to_move()),
            (vec!["i9".into(), "j7".into()], to_move)
        );
    }
}

#[test]
fn several_games_are_counted_and_can_be_picked() {
    for text in [
        "h8 i9 g6\n\ng7 f6 e5\n",
        "h8 a1 1-0\ng7 f6 e5",
        "Game one\nh8 i9 g6\nGame two\ng7 f6 e5",
        "1. h8 i9\n2. g6\n1. g7 f6\n2. e5",
        "D4\nh8 h9 i9\n\n# the second\ng7 f6\ne5",
        "g7,h8,i9\ng7,f6,e5",
    ] {
        let second = read_game(text, 1).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((format_moves(&second).as_str(), second.game_count), ("g7 f6 e5", 2), "{text}");
        let collection = Collection::read(text.as_bytes(), &ReadOptions::default()).unwrap();
        assert_eq!((collection.game_count(), collection.game(1).unwrap().moves.len()), (2, 3));
    }
    assert_eq!(read_game("h8 i9\n\ng7 f6", 0).unwrap().game_count, 2);
    assert_eq!(read_game("h8,i9,j6\nh8,h7,j9\na1,a2,a3", 0).unwrap().game_count, 3);
    assert_eq!(read_game("h8 i9 j6\nh7 j9 h8", 0).unwrap().game_count, 1, "one repeat is an error");
}

#[test]
fn a_title_or_tag_states_the_rule_and_the_size() {
    for (title, rule, side) in [
        ("Renju", Some(Rule::Renju), 15),
        ("[Rule \"Renju\"]", Some(Rule::Renju), 15),
        ("[Event \"Club\"]\n[Rule \"Soosyrv-8\"]\n[Size \"19\"]", Some(Rule::Renju), 19),
        ("# rule: caro", Some(Rule::Caro), 15),
        ("Carol plays Renju on 19x19", Some(Rule::Renju), 19),
        ("有禁手 19路", Some(Rule::Renju), 19),
        ("20x20", None, 20),
        ("Standard Gomoku", Some(Rule::Standard), 15),
        ("A standard opening", None, 15),
        ("Carol against Freeman", None, 15),
    ] {
        let Loaded { record, warnings, .. } = read_game(&format!("{title}\nh8 i9"), 0).unwrap();
        assert_eq!(
            (record.rule(), record.size().rows()),
            (rule.unwrap_or_default(), side),
            "{title}"
        );
        let expected = rule.is_none().then_some(ReadWarning::AssumedRule(Rule::Freestyle));
        assert_eq!(warnings, Vec::from_iter(expected), "{title}");
    }
    assert_eq!(read_game("Renju\nh8 i9 g6\n\nh8 h9 g6", 1).unwrap().record.rule(), Rule::Renju);
}

#[test]
fn row_col_pairs_are_points_only_where_the_options_allow_them() {
    let mut options = ReadOptions::default();
    options.has_row_col_pairs = true;
    for text in ["8,8 7,9", "(8, 8), (7, 9)", "1. 8,8 2. i9", "8,8, 7,9", "8,8;7,9"] {
        assert_eq!(format_moves(&read_text(text, &options).unwrap()), "h8 i9", "{text}");
    }
    for text in ["8,8,7,9", "-1,1", "0,0"] {
        assert!(read_text(text, &options).is_err(), "{text}");
    }
}
