//! Pasted, misdeclared and irregular records.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use fastrand::Rng;
use gomoku_records::{Collection, Format, Loaded, ReadError, ReadOptions, ReadWarning, read};
use gomoku_rules::{Ending, Rule};

fn load(bytes: impl AsRef<[u8]>) -> Result<Loaded, ReadError> {
    read(bytes.as_ref(), &ReadOptions::default())
}

fn written(bytes: impl AsRef<[u8]>, format: Format) -> String {
    load(bytes).unwrap().record.write(format).unwrap().text
}

#[test]
fn every_way_to_list_moves_gives_the_same_game() {
    let library = b"\x78\x00\x67\xc3\x00\x01A\0\x69\x00\x97\x00";
    let texts = [
        "1.h8 2.i9 3.g6",
        "1. h8 i9 2. g6 1-0",
        "My game\n1) Black H8\n2) White I9\n3) Black G6.",
        "Moves (3): h8_i9-g6",
        "[\"h8\", \"i9\", \"g6\"]",
        "黑h8 白i9 黑g6",
        "# https://example.com/a\nh8 i9 g6",
        "see https://gomocalc.com/#/h8i9g6.",
        "https://www.playok.com/p/?g=gm%2Bh8i9g6#2",
        "https://example.com/#g:H8I9G6,c:3",
        "https://example.com/renju.html#H8I9G6%%%15%0",
        "H8I9G6\n{}{}",
        "[GameType \"61,15\"]\n1. h8 i9 2. g6 white 0-1",
        "15\n15\n3\n7 7\n6 8\n9 6\n",
        "Piskvorky 15x15;0:0;0\n8;8;0\n9\t7\t0\n7 10 0\n-1;;\n",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n7,10,0\n8,8,0\n",
        "(;PL[X];B[hh];W[ig];B[gj])",
    ];
    for bytes in texts.map(str::as_bytes).into_iter().chain([&library[..], b"\x03\x70\x62\x8d"]) {
        let text = load(bytes).map(|loaded| loaded.record.write(Format::Moves).unwrap().text);
        assert_eq!(text.as_deref(), Ok("h8 i9 g6\n"), "{}", String::from_utf8_lossy(bytes));
    }
}

#[test]
fn what_would_be_another_game_is_refused() {
    for (text, cause) in [
        ("1.h8 2.i9 4.g6", "a move is missing"),
        ("B h8 B i9", "a move is missing"),
        ("https://www.playok.com/p/?g=gm1234", "never opened"),
        ("15\n15\n3\n7 7\n", "cut off"),
        ("9 .....\n8 .....\n7 ..X..\n6 .....\n5 .....", "cut off"),
        (".....\n.....\n..X...\n.....\n.....", "line 3"),
        ("+++++\n+●●++\n+++++\n+++++\n+++++", "Black's stones"),
        ("h\x008\x00", "--encoding"),
    ] {
        let error = load(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn playok_names_follow_the_swap() {
    let text = "[Black \"a\"]\n[White \"b\"]\n1. k4 m6 2. l3 black 3. j5 a1";
    assert_eq!(load(text).unwrap().record.players(), [Some("b"), Some("a")]);
    let kept = text.replace("black 3. j5 a1", "white 3. -- j5");
    assert_eq!(load(kept).unwrap().record.players(), [Some("a"), Some("b")]);
}

#[test]
fn a_playok_tag_ends_at_its_own_quote() {
    let record = load("[Black “Ann”] [White \"Bo\"]\n1. h8 i9").unwrap().record;
    assert_eq!(record.players(), [Some("Ann"), Some("Bo")]);
}

#[test]
fn one_of_several_playok_games_can_be_picked() {
    let text = "Mine\n[Black \"a\"]\n\n[White \"b\"]\n1. h8 i9\n\n[Black \"c\"] 1. a1\n";
    let mut options = ReadOptions::default();
    for (players, moves) in [([Some("a"), Some("b")], 2), ([Some("c"), None], 1)] {
        let Loaded { record, game_count, .. } = read(text.as_bytes(), &options).unwrap();
        assert_eq!((record.players(), record.main_line().len(), game_count), (players, moves, 2));
        options.game += 1;
    }
    let missing = read(text.as_bytes(), &options).err();
    assert_eq!(missing, Some(ReadError::NoSuchGame { number: 3, count: 2 }));
}

#[test]
fn rules_are_known_by_name_or_warned_of() {
    let with = |name: &str| load(format!("(;RU[{name}])")).unwrap();
    for name in ["Classic", "Yamasyrv-8", "LianHuan", "Jonsson", "Swap-5 free"] {
        assert_eq!((with(name).record.rule(), with(name).warnings), (Rule::Renju, vec![]));
    }
    assert_eq!(with("Gomoku - Swap 2").record.rule(), Rule::Standard);
    let unknown = ReadWarning::UnknownRule { name: "Pente".into(), rule: Rule::Freestyle };
    assert_eq!(with("Pente").warnings, [unknown]);
}

#[test]
fn a_game_that_went_on_after_a_foul_or_a_five_keeps_all_its_moves() {
    for moves in ["h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 k8", "a1 a2 b1 b2 c1 c2 d1 d2 e1 g7 h8"] {
        let rif = format!("<games><game><move>{moves}</move></game></games>");
        assert_eq!(written(&rif, Format::Moves).trim(), moves);
        for format in [Format::Sgf, Format::Psq, Format::Json] {
            let copy = load(written(&rif, format)).unwrap();
            assert!(matches!(copy.warnings[..], [ReadWarning::PlayedOn { number: 9, .. }]));
            assert_eq!(copy.record.game(None).unwrap().moves().len(), 9);
            assert_eq!(copy.record.played_on(None).unwrap().unwrap().moves.len(), 11);
        }
    }
}

#[test]
fn what_is_written_suits_other_programs() {
    let sgf = "(;RE[1-0]5A[x];B[hh]PL[B]LB[aa:a:b]N[n]LB[bb:c]N[m]DT[2020.01.02]TR[zz])";
    assert_eq!(
        written(sgf, Format::Sgf),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RE[B+]DT[2020-01-02]C[5A: x]\
         ;B[hh]LB[aa:a\\:b][bb:c]N[n]C[N: m\nTR: zz];PL[B])\n"
    );
    let psq = written("(;PB[Ann];B[hh])", Format::Psq);
    assert_eq!(psq, "Piskvorky 15x15, 0:0, 0\n8,8,0\nhomo-Ann\nhomo-2\n-1\n");
}

#[test]
fn one_bad_byte_never_changes_the_moves() {
    // Some of these have `\` or `]` for a second byte.
    let samples = [
        (UTF_8, "好棋é"),
        (WINDOWS_1252, "José"),
        (GBK, "好乚乗"),
        (BIG5, "也許功"),
        (SHIFT_JIS, "ゾ表ソ"),
    ];
    let frame = ["PB[", "];B[hh]C[", "](;W[ig]C[", "];B[gj]C[", "])(;W[aa]))"];
    let (rng, mut read_well) = (&mut Rng::with_seed(6), 0);
    for (encoding, text) in samples.repeat(600) {
        let declared = ["", "CA[UTF-8]", "CA[latin1]", "CA[gb2312]", "CA[big5]", "CA[sjis]"];
        let mut bytes = format!("(;{}{}", rng.choice(declared).unwrap(), frame[0]).into_bytes();
        let mut places = Vec::new();
        for after in &frame[1..] {
            let (start, text) = (bytes.len(), text.chars().take(rng.usize(1..5)));
            bytes.extend(encoding.encode(&text.collect::<String>()).0.iter());
            places.extend(start..bytes.len());
            bytes.extend(after.bytes());
        }
        bytes[rng.choice(places).unwrap()] = rng.u8(0x80..);
        if let Ok(Ok(moves)) = load(&bytes).map(|loaded| loaded.record.write(Format::Moves)) {
            assert_eq!(moves.text, "h8 i9 g6\n", "{}", bytes.escape_ascii());
            read_well += 1;
        }
    }
    assert!(read_well > 1500, "{read_well}");
}

#[test]
fn a_bad_byte_hides_no_move_from_a_collection() {
    let sgf = b"(;GM[4]CA[GBK];B[hh]C[a\x81];W[ig];B[gj];W[aa])";
    let collection = Collection::read(sgf, &ReadOptions::default()).unwrap();
    assert_eq!(collection.game(0).unwrap().moves.len(), 4);
}

#[test]
fn the_end_of_a_link_is_no_remark() {
    for text in ["#/h8i9g6", "#/game?rule=renju&size=15&moves=h8i9g6", "h8 i9 g6 #/ a remark"] {
        assert_eq!(load(text).unwrap().record.main_line().len(), 3, "{text}");
    }
}

#[test]
fn two_passes_at_the_end_draw_a_game_of_renju() {
    let ending = |rule: &str, last: &str| {
        let record = load(format!("(;RU[{rule}];B[hh];W[ig];B[gj];W[];B[]{last})")).unwrap().record;
        record.game(None).unwrap().ending().cloned()
    };
    assert_eq!(ending("renju", ""), Some(Ending::BothPassed));
    assert_eq!([ending("renju", ";W[aa]"), ending("freestyle", "")], [None, None]);
}
