//! A game's result survives every format.

use gomoku_records::Termination::{Agreement, Five, Foul, Passes, Resignation, Timeout};
use gomoku_records::{
    Collection, Dropped, Format, GameResult, Manner, Outcome, ReadOptions, Record, read_text,
};
use gomoku_rules::{Rule, Stone};

const BLACK_WINS: Outcome = Outcome::Win(Stone::Black);
const WHITE_WINS: Outcome = Outcome::Win(Stone::White);

fn read_renju(text: &str) -> Record {
    let mut options = ReadOptions::default();
    options.rule = Some(Rule::Renju);
    read_text(text, &options).unwrap().record
}

fn read_result(text: &str) -> Option<GameResult> {
    read_text(text, &ReadOptions::default()).unwrap().record.result_at(None).unwrap()
}

#[test]
fn outcome_and_termination_survive_sgf_json_and_psq() {
    let with_claim = |winner, manner| {
        let mut record = read_renju("h8 i9 g6");
        record.set_result(winner, manner);
        record
    };
    for (record, outcome, termination) in [
        (with_claim(Some(Stone::Black), Manner::Resignation), BLACK_WINS, Some(Resignation)),
        (with_claim(Some(Stone::White), Manner::Time), WHITE_WINS, Some(Timeout)),
        (with_claim(Some(Stone::White), Manner::Forfeit), WHITE_WINS, None),
        (with_claim(None, Manner::Agreement), Outcome::Draw, Some(Agreement)),
        (with_claim(None, Manner::Plain), Outcome::Draw, None),
        (read_renju("h8 i9 g6 pass pass"), Outcome::Draw, Some(Passes)),
        (read_renju("a1 a2 b1 b2 c1 c2 d1 d2 e1"), BLACK_WINS, Some(Five)),
        (read_renju("h8 a1 i8 a3 j9 a5 j10 a7 j8"), WHITE_WINS, Some(Foul)),
    ] {
        for format in [Format::Sgf, Format::Json, Format::Psq] {
            let written = record.write(format).unwrap();
            let text = &written.text;
            assert_eq!(read_result(text), Some(GameResult { outcome, termination }), "{text}");
            assert!(!written.dropped.contains(&Dropped::Result), "{text}");
            let collection = Collection::read(text.as_bytes(), &ReadOptions::default()).unwrap();
            assert_eq!(collection.game(0).unwrap().outcome, Some(outcome), "{text}");
        }
    }
}

#[test]
fn a_draw_by_passes_survives_a_move_string_without_its_rule() {
    let text = read_renju("h8 i9 g6 pass pass").write(Format::Moves).unwrap().text;
    assert_eq!(read_result(&text).unwrap().outcome, Outcome::Draw);
    assert_eq!(read_renju(&text).result_at(None).unwrap().unwrap().termination, Some(Passes));
}

#[test]
fn a_claim_applies_only_to_the_end_of_the_main_line() {
    let record = read_renju("(;RE[W+Resign];B[hh];W[ig])");
    assert_eq!(record.result_at(Some(1)), Ok(None));
    assert_eq!(record.result_at(Some(2)).unwrap().unwrap().termination, Some(Resignation));
    let edited = r#"{"moves":["h8"],"result":"black","termination":"five"}"#;
    assert_eq!(read_result(edited), None);
}

#[test]
fn an_autosave_without_termination_gets_its_result_from_its_steps() {
    for (last_steps, outcome, termination) in [
        (r#""resign""#, BLACK_WINS, Resignation),
        (r#""timeout""#, BLACK_WINS, Timeout),
        (r#""pass","pass""#, Outcome::Draw, Passes),
    ] {
        let text = format!(
            r#"{{"rule":"renju","moves":["h8","i9","g6"],"to_move":"white","result":null,
            "session":{{"opening":"free","steps":["h8","i9","g6",{last_steps}]}}}}"#
        );
        let termination = Some(termination);
        assert_eq!(read_result(&text), Some(GameResult { outcome, termination }));
    }
}
