//! Each reader on files as programs save them, and on damaged ones.

use fastrand::Rng;
use gomoku_records::{Format, MAX_BYTES, ReadError, ReadOptions, read, read_position};
use gomoku_rules::{Rule, Stone};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1200\n7,10,350\n甲\n乙\n-1\n2,Renju\n";
// In GBK, the second bytes of the comment's characters are `\` and `]`.
const SGF: &str = "(;GM[1]CA[gb2312]PB[甲]PW[乙]RU[4]C[乗乚]\n;B[hh](;W[ig]\n;B[gj])(;W[aa]))";
const JSON: &str =
    r#"{"rule":"renju","moves":["h8","i9","g6"],"black_name":"甲","white_name":"乙"}"#;
const RIF: &str = r#"<?xml version="1.0"?><database><players><player id="5" name="甲"/>
    <player id="9" surname="乙"/></players><rules><rule id="2" name="Gomoku - Swap 2"/></rules><games>
    <game black="5" white="9" bresult="0.5"><move>h8 i9 g6</move><info>a &amp; b</info></game>
    <game rule="2"><move>a1</move></game></games></database>"#;
const RENLIB: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\
    \x00\x00\x78\x08a\x08b\0\x69\x81\x00\x01A\0\x97\x40\x01\x40";

/// The main line as a move string, or the error.
fn moves_with(bytes: &[u8], options: &ReadOptions) -> Result<String, String> {
    let record = read(bytes, options).map_err(|error| error.to_string())?.record;
    let game = record.game(None).map_err(|error| error.to_string())?;
    let names: Vec<_> = game.moves().iter().map(|&at| record.size().square_name(at)).collect();
    Ok(names.join(" "))
}

fn moves(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    moves_with(bytes.as_ref(), &ReadOptions::default())
}

#[test]
fn encodings_line_ends_and_letter_case_make_no_difference() {
    for text in [PSQ, SGF, JSON, RIF] {
        let utf16 = || text.encode_utf16();
        for bytes in [
            text.into(),
            format!("\u{feff}\n{text}").into_bytes(),
            text.replace('\n', "\r\n\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.to_uppercase().into_bytes(),
            text.to_lowercase().into_bytes(),
            [0xfeff].into_iter().chain(utf16()).flat_map(u16::to_be_bytes).collect(),
            [0xfeff].into_iter().chain(utf16()).flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(moves(&bytes).as_deref(), Ok("h8 i9 g6"), "{text}");
            let record = read(&bytes, &ReadOptions::default()).unwrap().record;
            assert_eq!((record.players(), record.rule()), ([Some("甲"), Some("乙")], Rule::Renju));
        }
    }
    let gbk = read(&encoding_rs::GBK.encode(SGF).0, &ReadOptions::default()).unwrap();
    assert_eq!((gbk.record.players(), gbk.warnings), ([Some("甲"), Some("乙")], vec![]));
    for text in ["h8i9g6", "H8, I9,G6\r\n", "ｈ８，ｉ９　ｇ６", "Notes (old)\n(;B[hh]W[ig]B[gj];)"]
    {
        assert_eq!(moves(text).as_deref(), Ok("h8 i9 g6"), "{text}");
    }
}

#[test]
fn a_library_gives_its_tree_comments_and_labels() {
    let record = read(RENLIB, &ReadOptions::default()).unwrap().record;
    let text = record.write(Format::Sgf).unwrap().text;
    assert!(text.ends_with(";B[hh]LB[ig:A]C[a\nb]\n(;W[ig];B[gj])\n(;W[aa]))\n"), "{text}");
    assert_eq!(moves(b"\x78\x00\x69\x00\x97\x40").as_deref(), Ok("h8 i9 g6"));
}

#[test]
fn one_of_several_games_can_be_picked() {
    let mut options = ReadOptions::default();
    for text in [RIF, "(;B[hh])\n(;B[ao])", r#"{"moves":[]} {"moves":"a1"}"#] {
        options.game = 1;
        assert_eq!(moves_with(text.as_bytes(), &options).as_deref(), Ok("a1"));
        options.game = 2;
        let error = read(text.as_bytes(), &options).unwrap_err();
        assert_eq!(error, ReadError::NoSuchGame { number: 3, count: 2 });
    }
    options.game = 1;
    assert_eq!(read(RIF.as_bytes(), &options).unwrap().record.rule(), Rule::Standard);
}

#[test]
fn a_file_that_is_cut_off_is_never_a_shorter_game() {
    for bytes in [SGF.as_bytes(), JSON.as_bytes(), RIF.as_bytes()] {
        for length in 0..bytes.len() {
            assert!(moves(&bytes[..length]).is_err(), "{:?}", &bytes[..length]);
        }
    }
    for end in ["7", "7,", "7,1", "7,10,"] {
        let text = format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{end}");
        assert_eq!(moves(text).unwrap_err(), "the psq record is cut off");
    }
}

#[test]
fn faults_name_their_move_and_cause() {
    for (text, error) in [
        ("h8 i9 h8", "move 3 is illegal: h8 is already occupied"),
        ("h8 p3", "move 2: p3 is off this 15x15 board; columns run a to o"),
        ("(;B[hh];B[ii])", "move 2 (i7) is illegal: it is not black's turn"),
        ("(;B[hh];W[zz])", "move 2: 'zz' is not a point of this 15x15 board"),
        ("(;B[hh]);W[ii])", "line 1 is not valid SGF at ';W[ii])'"),
        ("Piskvorky 9x9, 0:0, 0\n0,0,0\n", "move 1: '0,0,0' is not a point of this 9x9 board"),
        ("Piskvorky 9x9, 0:0, 0\n1,1,0\n\u{1b}\n2,2,0\n", "line 3 is not valid psq at '\\u{1b}'"),
        (r#"{"schema":2}"#, "the JSON has schema 2, which needs a newer Knightfive"),
        (r#"{"black":["a1"],"white":["a1"]}"#, "a1 is given two stones"),
        (
            "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2",
            "move 10 (e2) is illegal: the game is already over under the freestyle rule",
        ),
    ] {
        assert_eq!(moves(text).unwrap_err(), error);
    }
}

#[test]
fn a_ply_stops_before_an_illegal_move_but_not_past_the_end() {
    let record = read(b"h8 i9 h8", &ReadOptions::default()).unwrap().record;
    assert_eq!(record.game(Some(2)).unwrap().moves().len(), 2);
    let record = read(b"h8 i9", &ReadOptions::default()).unwrap().record;
    let error = record.game(Some(3)).unwrap_err();
    assert_eq!(error.to_string(), "there is no move 3; the game ends at move 2");
}

#[test]
fn a_position_needs_neither_equal_numbers_nor_a_side_to_move() {
    let line = r#"{"id":7,"black":["h8","h9"],"white":[],"source":{}}"#;
    let posed = read_position(line, &ReadOptions::default()).unwrap();
    assert_eq!((posed.id, posed.game.position().to_move()), (Some(7.into()), Stone::White));
    assert_eq!(posed.game.start().stones(Stone::Black).count(), 2);
}

#[test]
fn limits_are_refused_without_overflowing_the_stack() {
    let error = |text: String| read(text.as_bytes(), &ReadOptions::default()).unwrap_err();
    assert_eq!(error("(".repeat(1_000_000)), ReadError::TooDeep { limit: 10_000 });
    assert_eq!(error("<a>".repeat(1_000_000)), ReadError::TooDeep { limit: 10_000 });
    assert!(matches!(
        error("{\"a\":".to_owned() + &"[".repeat(1_000_000)),
        ReadError::Syntax { .. }
    ));
    assert_eq!(error(" ".repeat(MAX_BYTES + 1)), ReadError::TooLarge { mib: 80 });
    let rectangles = format!("(;AB{})", "[aa:zz]".repeat(2_000));
    assert_eq!(error(rectangles), ReadError::TooManyMoves { limit: 1_000_000 });
    assert_eq!(moves(format!("({}B[hh])", ";".repeat(200_000))).as_deref(), Ok("h8"));
}

#[test]
fn a_mutated_file_is_refused_or_survives_being_written() {
    let setup = "(;SZ[9:7]AB[aa:bb]PL[W];W[cc];B[];AE[aa]LB[aa:x];B[tt];W[dd])";
    let stones =
        r#"{"size":"9x7","black":["a1","b2"],"white":["c3"],"moves":["b2"],"to_move":"black"}"#;
    let texts = [
        PSQ,
        SGF,
        JSON,
        RIF,
        setup,
        stones,
        "h8 i9 pass g6",
        "[Black \"甲\"]\n1. h8 i9 2. g6 white 3. -- a1 1-0",
        "x.io/#h8i9&a1&&15",
        "9\n9\n1\n2 3\n",
        "5 X....\n4 .[O]...\n3 .....\n2 .....\n1 .....\n  a b c d e",
    ];
    let samples: Vec<_> = texts.iter().map(|text| text.as_bytes()).chain([RENLIB]).collect();
    let rng = &mut Rng::with_seed(5);
    for sample in samples.repeat(2_000) {
        let mut bytes = sample.to_vec();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            match rng.u8(..4) {
                0 => bytes[at] = rng.u8(..),
                1 => bytes[at] = sample[rng.usize(..sample.len())],
                2 => bytes.insert(at, sample[rng.usize(..sample.len())]),
                _ => _ = bytes.remove(at),
            }
        }
        let record = match read(&bytes, &ReadOptions::default()) {
            Ok(loaded) => loaded.record,
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                continue;
            }
        };
        for format in [Format::Sgf, Format::Json, Format::Psq] {
            if let Ok(written) = record.write(format) {
                let copy = read(written.text.as_bytes(), &ReadOptions::default()).unwrap().record;
                let [found, expected] = [&copy, &record].map(|record| {
                    record.game(None).map(|game| (game.moves().to_vec(), game.position().clone()))
                });
                assert_eq!(found, expected, "{}", written.text);
            }
        }
    }
}
