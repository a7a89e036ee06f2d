//! Variations, comments and marks.

use gomoku_records::{Format, Mark, Outcome};
use gomoku_rules::{Choice, Opening, Step, Stone};
use gomoku_session::{Action, Change, Edit, EngineSide, News, Refusal, Session};

use crate::room::{Room, at, names, setup};

const UNDO: Action = Action::Change(Change::Undo);
const REDO: Action = Action::Change(Change::Redo);
const RECORD: &str =
    "(;GM[4]PB[Ann]PW[Bo]RE[B+R]DT[2001-02-03]C[start];B[hh]LB[aa:one]TR[bb:cb];C[later]
    (;W[ig];B[gi])(;W[aa]C[odd])(;W[aa];B[bb])(;W[hh]))";

#[test]
fn an_earlier_stone_starts_a_variation_that_can_be_promoted_deleted_and_brought_back() {
    let mut room = Room::after("a15 b15 c15");
    room.back(2);
    room.play("a14 b14");
    let forked = ";B[aa](;W[ba];B[ca])(;W[ab];B[bb]))";
    assert_eq!((room.played(), room.sgf()), ("a15 b15 c15".into(), forked.into()));

    room.act(Action::Branch(1));
    assert_eq!(room.shown(), "a15 b15");
    room.act(Action::Branch(-1));
    room.act(Action::Edit(Edit::Promote));
    assert_eq!(
        (room.played(), room.sgf()),
        ("a15 a14 b14".into(), ";B[aa](;W[ab];B[bb])(;W[ba];B[ca]))".into())
    );
    room.act(UNDO);
    assert_eq!(room.sgf(), forked);

    room.act(Action::Edit(Edit::Delete));
    assert_eq!((room.shown(), room.sgf()), ("a15".into(), ";B[aa];W[ba];B[ca])".into()));
    room.act(UNDO);
    assert_eq!((room.shown(), room.sgf()), ("a15 a14".into(), forked.into()));
    room.act(REDO);
    room.act(Action::Last);
    assert!(!room.table.session().is_looking_back());
}

#[test]
fn a_move_that_was_taken_back_in_a_plain_game_leaves_no_variation() {
    let mut room = Room::after("a15 b15");
    room.act(UNDO);
    room.play("c15");
    assert_eq!(room.sgf(), ";B[aa];W[ca])");
    room.back(1);
    assert!(matches!(room.act(UNDO), Some(News::Refused(Refusal::LookingBack))));
}

#[test]
fn the_computer_answers_in_a_variation_and_one_undo_takes_both_moves_back() {
    let mut room = Room::new(Opening::Free, Some(EngineSide::White));
    room.play("h8 a1");
    let game = (room.played(), room.sgf());
    room.back(2);
    room.play("o15");
    assert_eq!((room.move_count(), room.played()), (4, game.0.clone()));
    room.act(UNDO);
    assert_eq!((room.move_count(), room.sgf()), (2, game.1));
}

#[test]
fn a_loaded_record_shows_all_that_it_has_and_keeps_it() {
    let mut room = Room::loaded(RECORD);
    let session = room.table.session();
    assert_eq!(
        (session.name(Stone::White), session.claimed_result()),
        (Some("Bo"), Some(Outcome::Win(Stone::Black)))
    );
    room.back(2);
    let notes = room.table.notes();
    assert_eq!(notes.comment, "later");
    let marks =
        [("a15", Mark::Label("one".into())), ("b14", Mark::Triangle), ("c14", Mark::Triangle)];
    assert_eq!(notes.marks, marks.map(|(point, mark)| (at(point), mark)).into());

    // The two variations that begin alike are one, and the one on a stone is none.
    assert!(matches!(room.act(Action::Branch(1)), Some(News::Branch { place: 2, count: 2 })));
    assert_eq!(room.table.notes().comment, "odd");
    room.act(Action::Last);
    assert_eq!(room.shown(), "h8 a15 b14");

    let source = room.table.session().record(Format::Sgf);
    room.play("c3");
    room.act(Action::Edit(Edit::Comment("a ] b\\".into())));
    let saved = Session::from_saved(&room.table.session().to_saved()).unwrap().dated("2020-01-01");
    assert!(saved.record(Format::Sgf).contains(&source));
    let text = Room::of(saved).sgf();
    assert!(
        text.contains(";W[cm]C[a \\] b\\\\]") && text.contains("RE[B+R]DT[2001-02-03]"),
        "{text}"
    );
}

#[test]
fn a_mark_replaces_only_what_is_on_its_point() {
    let mut room = Room::loaded(RECORD);
    room.back(2);
    room.act(Action::Edit(Edit::Mark(at("b14"), Some(Mark::Label("a:]".into())))));
    room.act(Action::Edit(Edit::Mark(at("a15"), None)));
    let saved = Room::of(Session::from_saved(&room.table.session().to_saved()).unwrap());
    assert!(saved.sgf().contains(";B[hh]LB[bb:a\\:\\]]TR[cb];"), "{}", saved.sgf());
}

#[test]
fn sgf_gets_the_date_and_the_level() {
    let room =
        Room::of(Session::new(setup(Opening::Free, Some(EngineSide::White))).dated("2026-01-02"));
    let saved = Room::of(Session::from_saved(&room.table.session().to_saved()).unwrap());
    assert_eq!(saved.sgf(), "PW[Knightfive level 6]DT[2026-01-02])");
}

#[test]
fn a_variation_of_a_swap2_opening_takes_the_games_choice() {
    let mut room = Room::new(Opening::Swap2, None);
    let take_black = Action::Change(Change::Step(Step::Choose(Choice::Take(Stone::Black))));
    room.play("h8 h9 c3");
    room.act(take_black.clone());
    room.play("d4");
    room.back(3);
    room.play("e5");
    room.act(take_black);
    room.play("f6");
    room.act(Action::Branch(1));
    room.act(Action::Branch(1));
    room.act(Action::Last);
    assert_eq!(room.shown(), "h8 h9 e5 f6");
    assert!(room.table.session().steps().contains(&Step::Choose(Choice::Take(Stone::Black))));
}

#[test]
fn whatever_is_done_the_record_and_the_autosave_hold_the_games_line() {
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut room = match seed % 3 {
            0 => Room::loaded(RECORD),
            1 => Room::new(Opening::Swap2, None),
            _ => Room::after("a1 b1 a2 b2 a3 b3 a4 b4"),
        };
        for _ in 0..120 {
            let point = at(&format!("{}{}", rng.char('a'..='c'), rng.u8(1..=5)));
            let step = |step| Action::Change(Change::Step(step));
            let others = [
                UNDO,
                REDO,
                Action::Back,
                Action::Back,
                Action::Forward,
                Action::First,
                Action::Last,
                Action::Branch(1),
                Action::Edit(Edit::Promote),
                Action::Edit(Edit::Delete),
                Action::Edit(Edit::Mark(point, Some(Mark::Cross))),
                step(Step::Resign),
                step(Step::Choose(Choice::AddTwo)),
                step(Step::Choose(Choice::Take(Stone::White))),
            ];
            let action =
                if rng.u8(..5) < 2 { Action::play(point) } else { rng.choice(others).unwrap() };
            let (before, was_looking_back) =
                (room.played(), room.table.session().is_looking_back());
            room.act(action.clone());
            if was_looking_back && action == Action::play(point) {
                assert_eq!(room.played(), before, "seed {seed}");
            }
            let session = room.table.session();
            let saved = Session::from_saved(&session.to_saved()).unwrap();
            let record = saved.record(Format::Sgf);
            assert_eq!(names(&record.game(None).unwrap()), room.played(), "seed {seed}");
            assert!(record.contains(&session.record(Format::Sgf)), "seed {seed}");
        }
    }
}
