//! Walking a proof.

use gomoku_engine::Verdict;
use gomoku_rules::{Ending, Opening};
use gomoku_session::{Action, News, PuzzleKind, Session, Setup, built_in_puzzles};

use crate::room::{Room, setup};

#[test]
fn any_defence_is_answered_at_once_and_loses() {
    let mut rng = fastrand::Rng::with_seed(1);
    let wins = built_in_puzzles().into_iter().filter(|card| {
        card.difficulty.is_some_and(|it| it.kind != PuzzleKind::Defence && it.rating < 1700)
    });
    for card in wins.step_by(12) {
        let attacker = card.position.to_move();
        let mut room =
            Room::of(Session::new(Setup { start: card.position, ..setup(Opening::Free, None) }));
        assert!(matches!(room.act(Action::Solve), Some(News::Proved(Verdict::Win(_)))));
        for _ in 0..3 {
            room.act(Action::Forward);
            while room.table.session().game().ending().is_none() {
                let position = room.table.session().game().position();
                let mut planned = room.table.suggestion().to_vec();
                planned.retain(|point| position.legal_points().any(|legal| legal == *point));
                let any = Vec::from_iter(position.legal_points());
                let is_random = planned.is_empty() || rng.u8(..4) == 0;
                let defence = rng.choice(if is_random { any } else { planned });
                let news = room.table.act(Action::play(defence.unwrap()));
                assert!(matches!(news, Some(News::Answered(_))), "{}: {news:?}", card.id);
                assert_eq!(room.table.awaited(), None);
            }
            let ending = room.table.session().game().ending();
            assert_eq!(ending.and_then(Ending::winner), Some(attacker), "{}", card.id);
            room.act(Action::First);
        }
        room.act(Action::Last);
        assert!(room.table.session().game().ending().is_some());
        room.act(Action::Dismiss);
        assert_eq!((room.move_count(), room.played()), (0, String::new()));
    }
}
