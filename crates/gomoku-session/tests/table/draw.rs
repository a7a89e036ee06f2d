//! Draws by agreement.

use std::assert_matches;

use gomoku_rules::{Ending, Opening, PlayError, Seat};
use gomoku_session::{Action, Change, EngineSide, News, Refusal, Session};

use crate::room::Room;

fn get_ending(room: &Room) -> Option<&Ending> {
    room.table.session().played().ending()
}

#[test]
fn an_accepted_offer_ends_the_game_and_survives_saving() {
    let mut room = Room::after("h8 i9");
    assert_matches!(room.act(Action::OfferDraw), Some(News::DrawOffered));
    // A repeated offer is no acceptance.
    room.act(Action::OfferDraw);
    assert_eq!((room.table.draw_offer(), get_ending(&room)), (Some(Seat::First), None));
    room.act(Action::AnswerDraw(true));
    assert_eq!(get_ending(&room), Some(&Ending::Agreement));
    let saved = room.table.session().to_saved();
    assert!(saved.contains(r#""version":3"#), "{saved}");
    assert_eq!(Session::from_saved(&saved).unwrap().played().ending(), Some(&Ending::Agreement));
    room.act(Action::Change(Change::Undo));
    assert_eq!((room.played().as_str(), get_ending(&room)), ("h8 i9", None));
}

#[test]
fn a_declined_or_withdrawn_offer_cannot_be_accepted() {
    let mut room = Room::after("h8");
    room.act(Action::OfferDraw);
    assert_matches!(room.act(Action::AnswerDraw(false)), Some(News::DrawDeclined));
    assert_matches!(room.act(Action::AnswerDraw(true)), Some(News::Refused(Refusal::NoDrawOffer)));
    room.act(Action::OfferDraw);
    room.play("i9");
    assert_matches!(room.act(Action::AnswerDraw(true)), Some(News::Refused(Refusal::NoDrawOffer)));
}

#[test]
fn no_draw_is_offered_before_the_last_swap_or_in_an_earlier_position() {
    let refusal = Room::new(Opening::Swap2, None).act(Action::OfferDraw);
    assert_matches!(refusal, Some(News::Refused(Refusal::Rule(PlayError::ChoiceDue))));
    let mut room = Room::after("h8 i9");
    room.back(1);
    assert_matches!(room.act(Action::OfferDraw), Some(News::Refused(Refusal::LookingBack)));
}

#[test]
fn the_computer_accepts_only_when_it_is_behind() {
    for (moves, expected) in
        [("h8 a1 i8 a15 j8 o1", Some(&Ending::Agreement)), ("a1 h8 a15 i8 o1 j8 o15 k8", None)]
    {
        let mut session = Room::after(moves).table.session().clone();
        session.set_engine(Some(EngineSide::White), session.setup().level);
        let mut room = Room::of(session);
        room.act(Action::OfferDraw);
        assert_eq!((get_ending(&room), room.table.draw_offer()), (expected, None), "{moves}");
    }
}
