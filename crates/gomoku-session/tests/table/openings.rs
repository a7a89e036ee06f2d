//! Opening rules and clocks among all else that a table does.

use std::time::Duration;

use gomoku_records::{Format, ReadOptions};
use gomoku_rules::{Opening, Position, Rule, Seat, Step, Stone};
use gomoku_session::{Action, Change, Edit, EngineSide, News, Refusal, SavedError, Session, Setup};

use crate::room::{Room, at, setup};

fn step(step: Step) -> Action {
    Action::Change(Change::Step(step))
}

#[test]
fn any_actions_leave_a_game_that_is_saved_and_written_with_its_stages() {
    for (&opening, seed) in Opening::ALL.iter().cycle().zip(0..60) {
        let (mut rng, engine) =
            (fastrand::Rng::with_seed(seed), (seed / 10 == 0).then_some(EngineSide::White));
        let clock = engine.is_none().then(|| "60+1".parse().unwrap());
        let mut room = Room::of(Session::new(Setup { clock, ..setup(opening, engine) }));
        for _ in 0..120 {
            let session = room.table.session();
            let barred = session.barred_points();
            let open = Vec::from_iter(
                session.game().position().empty_points().filter(|it| !barred.contains(it)),
            );
            let choice = rng.choice(session.staged().due().choices()).map(step);
            let action = match rng.u8(..24) {
                0 => Action::Change(Change::Undo),
                1 => Action::Change(Change::Redo),
                2 | 3 => Action::Back,
                4 => Action::Forward,
                5 => Action::Last,
                6 => Action::Branch(1),
                7 => Action::Edit(Edit::Promote),
                8 if rng.bool() => Action::Edit(Edit::Delete),
                _ => choice.unwrap_or_else(|| Action::play(open[rng.usize(..open.len())])),
            };
            room.act(action);
        }
        let session = room.table.session();
        assert_eq!(
            Session::from_saved(&session.to_saved()).unwrap().to_saved(),
            session.to_saved()
        );
        let sgf = session.record(Format::Sgf).write(Format::Sgf).unwrap().text;
        let record = gomoku_records::read_text(&sgf, &ReadOptions::default()).unwrap().record;
        let loaded =
            Session::of_record(setup(Opening::Free, None), &record, &record.game(None).unwrap())
                .unwrap();
        let steps = |session: &Session| {
            serde_json::from_str::<serde_json::Value>(&session.to_saved()).unwrap()["session"]["steps"].clone()
        };
        assert_eq!((loaded.setup().opening, steps(&loaded)), (opening, steps(session)), "{sgf}");
    }
}

#[test]
fn another_kept_offer_is_a_variation_that_can_be_found_again() {
    let mut room = Room::new(Opening::Rif, None);
    room.play("h8 h9 i9");
    room.act(Action::Swap(true));
    room.play("g7 i8 g8 i8");
    room.back(1);
    room.play("g8");
    room.act(Action::First);
    room.act(Action::Show(["h8", "h9", "i9", "g7", "g8"].map(at).into()));
    assert_eq!((&*room.shown(), room.table.session().actor()), ("h8 h9 i9 g7 g8", Seat::First));
}

#[test]
fn a_clock_runs_only_where_the_game_is_played() {
    let mut room =
        Room::of(Session::new(Setup { clock: "10+0".parse().ok(), ..setup(Opening::Free, None) }));
    room.play("h8");
    std::thread::sleep(Duration::from_millis(5));
    assert_eq!(room.table.running_clock(), Some(Stone::White));
    room.back(1);
    let left = room.table.time_left(Stone::White).unwrap();
    assert!(room.table.running_clock().is_none() && left < Duration::from_secs(600));
    std::thread::sleep(Duration::from_millis(5));
    room.table.watch_clock();
    let resumed = Session::from_saved(&room.table.session().to_saved()).unwrap();
    assert_eq!(resumed.time_left(Seat::Second), Some(left));
}

#[test]
fn deleting_a_move_does_not_charge_its_player_with_the_opponents_thinking() {
    let mut room =
        Room::of(Session::new(Setup { clock: "10+0".parse().ok(), ..setup(Opening::Free, None) }));
    room.play("h8");
    let mut saved: serde_json::Value =
        serde_json::from_str(&room.table.session().to_saved()).unwrap();
    saved["session"]["clock"]["thinking"] = 500_000.into();
    let mut room = Room::of(Session::from_saved(&saved.to_string()).unwrap());
    room.act(Action::Edit(Edit::Delete));
    assert!(room.table.time_left(Stone::Black).unwrap() > Duration::from_secs(100));
}

#[test]
fn an_opening_that_was_resigned_has_no_proof_to_walk() {
    let mut setup = setup(Opening::Pro, None);
    let four = ["a1", "a2", "a3", "a4"].map(|name| (at(name), Stone::Black));
    setup.start = setup.start.with_stones(four, Stone::Black).unwrap();
    let mut room = Room::of(Session::new(setup));
    room.act(step(Step::Resign));
    assert!(matches!(room.act(Action::Solve), Some(News::Refused(Refusal::InOpening))));
}

#[test]
fn a_saved_game_with_no_room_for_its_opening_is_refused() {
    let start = Position::new("5".parse().unwrap(), Rule::Freestyle).unwrap();
    let saved = Session::new(Setup { opening: Opening::Pro, ..Setup::new(start, 1) }).to_saved();
    assert!(matches!(Session::from_saved(&saved), Err(SavedError::Setup(_))));
}

#[test]
fn the_evaluation_lists_only_stones_that_the_opening_rule_allows() {
    let mut played = Room::new(Opening::LongPro, None);
    played.play("h8 i9");
    for mut room in [played, Room::loaded("(;GM[4]SZ[15]RU[Gomoku - Long Pro];B[hh];W[ig])")] {
        room.act(Action::Evaluate);
        let best = room.table.evaluation().unwrap().best;
        assert!(best.row.abs_diff(7).max(best.col.abs_diff(7)) > 3, "{best:?}");
    }
}
