//! Playing a game, and what follows it.

use gomoku_engine::{Level, MoveVerdict, Verdict};
use gomoku_rules::{Choice, Opening, PlayError, Step, Stone};
use gomoku_session::{
    Action, Change, Editor, EngineSide, News, Refusal, SavedError, Series, Session, TaskKind,
};

use crate::room::{Room, at, setup};

#[test]
fn a_game_is_played_undone_hinted_and_reviewed() {
    let mut room = Room::new(Opening::Free, None);
    room.play("h8 a1 i8 a2 j8 a3 k8 a4 o15");
    room.act(Action::Change(Change::Undo));
    assert_eq!(room.move_count(), 8);

    let Some(News::Hint { step, score, .. }) = room.act(Action::Hint) else { panic!("no hint") };
    assert!([at("g8"), at("l8")].map(Step::Play).contains(&step));
    assert_eq!(score.and_then(|score| score.win_in()), Some(1));
    assert!(matches!(room.act(Action::Solve), Some(News::Proved(Verdict::Win(_)))));

    room.play("o1 a5");
    assert!(matches!(room.act(Action::Hint), Some(News::Refused(Refusal::GameOver))));
    assert!(matches!(room.act(Action::Review), Some(News::Reviewed)));
    let losing = room.table.review().unwrap().losing_move().unwrap();
    assert_eq!((losing.point, losing.verdict), (at("o1"), MoveVerdict::MissedWin));
}

#[test]
fn the_computer_replies_and_an_undo_takes_both_moves_back() {
    let mut room = Room::new(Opening::Free, Some(EngineSide::White));
    room.play("h8 a1");
    assert_eq!(room.move_count(), 4);
    room.act(Action::Change(Change::Undo));
    assert_eq!(room.move_count(), 2);
    room.act(Action::Change(Change::Redo));
    assert_eq!(room.move_count(), 4);

    room.act(Action::Back);
    assert_eq!((room.move_count(), room.table.awaited()), (3, None), "the computer waits");
    room.act(Action::Back);
    room.table.act(Action::play(at("o15")));
    assert_eq!(room.table.awaited(), Some(TaskKind::Move));
    assert!(matches!(room.table.act(Action::Hint), Some(News::Refused(Refusal::EnginesTurn))));
}

#[test]
fn the_computer_offers_a_swap2_opening_and_waits_for_the_choice() {
    let mut room = Room::new(Opening::Swap2, Some(EngineSide::Black));
    room.act(Action::Dismiss);
    assert_eq!(room.move_count(), 3);
    let news = room.act(Action::play(at("a1")));
    assert!(matches!(news, Some(News::Refused(Refusal::Rule(PlayError::ChoiceDue)))));
    room.act(Action::Change(Change::Step(Step::Choose(Choice::Take(Stone::Black)))));
    assert_eq!(room.move_count(), 4);
}

#[test]
fn the_saved_form_keeps_the_steps_that_were_undone() {
    let mut room = Room::new(Opening::Swap2, None);
    room.play("h8 h9 c3");
    room.act(Action::Change(Change::Step(Step::Choose(Choice::AddTwo))));
    room.play("a1");
    room.act(Action::Change(Change::Undo));
    let (session, text) = (room.table.session(), room.table.session().to_saved());
    let read = Session::from_saved(&text).unwrap();
    assert_eq!(
        (read.setup(), read.steps(), read.ahead()),
        (session.setup(), session.steps(), session.ahead())
    );

    let newer = text.replace("\"version\":1", "\"version\":7");
    assert!(matches!(Session::from_saved(&newer), Err(SavedError::TooNew(7))));
}

#[test]
fn a_rematch_changes_colours_keeps_the_score_and_suggests_a_level() {
    let mut room = Room::new(Opening::Free, Some(EngineSide::White));
    room.play("h8");
    assert_eq!(Series::default().rematch(room.table.session(), 2), None);
    room.act(Action::Change(Change::Step(Step::Resign)));
    let rematch = Series { wins: [2, 0], draws: 1 }.rematch(room.table.session(), 2).unwrap();
    assert_eq!(
        (rematch.setup.engine, rematch.suggested_level),
        (Some(EngineSide::Black), Level::new(5))
    );
    assert_eq!(rematch.series, Series { wins: [2, 1], draws: 1 });

    let won_by_first = Room::after("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    let rematch = Series::default().rematch(won_by_first.table.session(), 2).unwrap();
    assert_eq!((rematch.series.wins, rematch.suggested_level), ([0, 1], None));
}

#[test]
fn a_position_is_set_up_with_loose_stones_and_either_side_to_move() {
    let like = setup(Opening::Swap2, None);
    let mut editor = Editor::new(like.start.clone(), &like);
    "a1 a2 a3 a4 a5 b1 b1 c1 c1 c1".split(' ').for_each(|point| editor.cycle_stone(at(point)));
    assert_eq!(editor.finish(), Err(Refusal::GameOver));
    editor.cycle_stone(at("a5"));
    editor.switch_turn();
    let mut room = Room::of(Session::new(editor.finish().unwrap()));
    room.play("h8");
    assert_eq!(room.sgf(), "AB[al][am][an][ao]AW[ak][bo]PL[W];W[hh])");
}
