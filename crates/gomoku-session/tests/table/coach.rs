//! Warnings, hints in steps, and retries.

use gomoku_session::{Action, Fault, Merit, News};

use crate::room::{Room, at};

fn coached(moves: &str) -> Room {
    let mut room = Room::after(moves);
    room.act(Action::SwitchCoach);
    room
}

#[test]
fn the_coach_holds_a_losing_move_back_once() {
    let mut room = coached("h8 h9 i8 a1 j8");
    let news = room.act(Action::play(at("o1")));
    assert!(matches!(news, Some(News::Warning(_, Fault::LeavesUnanswered(_)))), "{news:?}");
    assert_eq!(room.move_count(), 5);
    room.play("o1 k8");
    // Nothing stops an open four, and so there is nothing to warn of.
    room.play("o3");
    assert_eq!(room.move_count(), 8);
}

#[test]
fn the_coach_hints_at_the_threat_then_the_area_then_the_move() {
    let mut room = coached("a1 h8 a2 h9 a3 h11 a4");
    assert!(matches!(room.act(Action::Hint), Some(News::Clue(Merit::Blocks(_)))));
    assert!(room.table.suggestion().is_empty() && room.table.highlight().is_empty());
    assert!(matches!(room.act(Action::Hint), Some(News::Area(_))));
    assert!(room.table.highlight().len() == 9 && room.table.highlight().contains(&at("a5")));
    assert!(matches!(room.act(Action::Hint), Some(News::Hint { .. })));
    assert_eq!(room.table.suggestion(), [at("a5")]);
}

#[test]
fn a_mistake_is_retried_before_its_answer_is_shown() {
    let mut room = Room::after("h8 a1 i8 a2 j8 a3 k8 a4 o1 a5");
    room.act(Action::Review);
    room.table.write_review(&|_| "a verdict".to_owned());
    let go_to_move_nine = |room: &mut Room| {
        let is_nine = |news| matches!(news, Some(News::Retry(it)) if it.judged.number == 9);
        assert!((0..20).any(|_| is_nine(room.act(Action::Review))));
    };
    go_to_move_nine(&mut room);
    assert_eq!((room.move_count(), room.table.notes()), (8, Default::default()));
    assert!(room.table.suggestion().is_empty());
    assert!(matches!(room.act(Action::play(at("o2"))), Some(News::RetryFailed(_, None))));
    assert!(matches!(room.act(Action::Review), Some(News::Mistake(_))));
    assert_eq!((room.move_count(), room.table.notes().comment.as_str()), (9, "a verdict"));

    for five in ["g8", "l8"] {
        go_to_move_nine(&mut room);
        assert!(matches!(room.act(Action::play(at(five))), Some(News::RetrySolved(_))), "{five}");
        assert!(room.shown().ends_with(five) && room.played().ends_with("o1 a5"));
    }
    assert!(room.table.cards().iter().any(|card| card.id == "move-9"));
}
