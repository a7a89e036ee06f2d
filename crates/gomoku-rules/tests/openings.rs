//! The opening rules, the named openings, passes and clocks.

use std::collections::HashSet;

use board_core::Symmetry;
use gomoku_rules::Seat::{First, Second};
use gomoku_rules::*;

const SIZE: board_core::Size = Position::DEFAULT_SIZE;

fn step(name: &str) -> Step {
    Step::named(name, SIZE).unwrap()
}

/// The game after `steps`, and who took each: `1` or `2`.
fn after(opening: Opening, steps: &str) -> (StagedGame, String) {
    let mut staged = StagedGame::new(Position::new(SIZE, Rule::Renju).unwrap(), opening);
    let mut actors = String::new();
    for name in steps.split_whitespace() {
        actors.push(if staged.actor() == First { '1' } else { '2' });
        assert_eq!(step(name).name(SIZE), name);
        staged.take(step(name)).unwrap_or_else(|error| panic!("{name} in {steps}: {error}"));
    }
    (staged, actors)
}

#[test]
fn each_rule_asks_its_players_in_turn() {
    for (rule, steps, actors, black) in [
        ("swap1", "b2 take-black", "12", Second),
        ("swap", "a1 h8 o15 take-white", "1112", First),
        ("swap2", "a1 h8 o15 add-two c3 d4 take-white", "1112221", Second),
        ("pro", "h8 h9 k8", "121", First),
        ("long-pro", "h8 h9 l8", "121", First),
        ("rif", "h8 h9 j10 take-black a1 offer-g7 offer-g8 g8", "11121221", Second),
        ("yamaguchi", "h8 i9 f6 offer-1 take-white i8 offer-g7 g7", "11112212", First),
        (
            "soosyrv-8",
            "h8 i9 f6 take-black i8 offer-2 take-white offer-a1 offer-g7 a1",
            "1112112112",
            First,
        ),
        (
            "taraguchi-10",
            "h8 take-black h9 take-black j10 take-white k11 take-white l12 take-black",
            "1212211212",
            Second,
        ),
    ] {
        let (staged, taken_by) = after(Opening::named(rule).unwrap(), steps);
        let found = (taken_by.as_str(), staged.due(), staged.holder(Stone::Black));
        assert_eq!(found, (actors, Stage::Move, black), "{rule}");
    }
}

const TARAGUCHI_FOUR: &str = "h8 take-white h9 take-black j10 take-white k11";

#[test]
fn ten_offers_end_the_swaps_of_taraguchi() {
    let offers: String = (1..=10).map(|row| format!(" offer-a{row}")).collect();
    let (staged, actors) =
        after(Opening::Taraguchi10, &format!("{TARAGUCHI_FOUR} offer-10{offers} a3"));
    assert_eq!((&actors[7..], staged.due(), staged.actor()), ("111111111112", Stage::Move, Second));
}

#[test]
fn a_wrong_step_is_refused_with_its_reason_and_changes_nothing() {
    let (cross, block) = ("h8 h9 h7 take-white h6 offer-g7", "h8 i9 i8 take-white h9 offer-g8");
    for (opening, steps, wrong, reason) in [
        (Opening::Rif, "", "h9", "on the centre, h8"),
        (Opening::Rif, "h8", "h10", "within the central 3x3"),
        (Opening::Rif, "h8 h9", "k8", "within the central 5x5"),
        (Opening::Pro, "h8 h9", "j10", "outside the central 5x5"),
        (Opening::LongPro, "h8 h9", "k8", "outside the central 7x7"),
        (Opening::Pro, "h8", "pass", "a stone must be placed"),
        (Opening::Rif, "h8 h9 h7", "a1", "a colour must be chosen"),
        (Opening::Swap, "h8 h9 h7", "add-two", "not on offer"),
        (Opening::Yamaguchi, "h8 h9 h7", "take-black", "from 1 to 12"),
        (Opening::Soosyrv8, "h8 h9 h7 take-white a1", "offer-9", "from 1 to 8"),
        (Opening::Soosyrv8, "h8 h9 h7 take-white a1", "offer-0", "from 1 to 8"),
        (Opening::Taraguchi10, TARAGUCHI_FOUR, "offer-9", "must be 10"),
        (Opening::Rif, cross, "offer-g7", "g7 is offered already"),
        (Opening::Rif, cross, "offer-g8", "symmetric to g7"),
        (Opening::Rif, cross, "offer-i7", "symmetric to g7"),
        (Opening::Rif, cross, "offer-i8", "symmetric to g7"),
        (Opening::Rif, cross, "offer-h6", "occupied"),
        (Opening::Rif, cross, "g9", "must be offered first"),
        (Opening::Rif, block, "offer-j8", "symmetric to g8"),
        (Opening::Rif, &format!("{block} offer-g9"), "j8", "was not offered"),
    ] {
        let (mut staged, _) = after(opening, steps);
        let error = staged.take(step(wrong)).unwrap_err().to_string();
        assert!(error.contains(reason), "{steps} {wrong}: {error}");
        assert_eq!(staged, after(opening, steps).0);
    }
}

#[test]
fn the_stages_of_swap2_agree_with_its_own_type() {
    let (steps, mut stage) =
        (["a1", "h8", "o15", "add-two", "c3", "d4", "take-black"], Swap2::PlacingThree);
    for taken in 1..=steps.len() {
        let (staged, _) = after(Opening::Swap2, &steps[..taken].join(" "));
        stage = match step(steps[taken - 1]) {
            Step::Choose(choice) => stage.after_choice(choice).unwrap(),
            _ => stage.after_stone(staged.game().moves().len()).unwrap(),
        };
        assert_eq!(staged.actor(), stage.actor(Stone::White));
        assert_eq!(matches!(staged.due(), Stage::Swap(_)), !stage.choices().is_empty());
        assert_eq!(staged.has_final_colours(), stage.is_settled());
    }
}

#[test]
fn every_opening_of_the_zones_has_one_of_26_names() {
    let mut names = HashSet::new();
    let near = |side| SIZE.squares().filter(move |&at| Zone::Within(side).contains(SIZE, at));
    for (second, third) in near(3).flat_map(|second| near(5).map(move |third| (second, third))) {
        let name = |symmetry: Symmetry| {
            let mut game = Game::new(Position::new(SIZE, Rule::Renju).unwrap());
            let moves = [SIZE.centre(), second, third].map(|at| symmetry.square(SIZE, at));
            moves
                .into_iter()
                .try_for_each(|at| game.play(at))
                .ok()
                .map(|()| NamedOpening::of(&game).unwrap())
        };
        assert_eq!(HashSet::<_>::from_iter(Symmetry::all().map(name)).len(), 1);
        names.extend(name(Symmetry::IDENTITY));
    }
    assert_eq!(names.len(), 26);
    let code =
        |moves| NamedOpening::of(after(Opening::Free, moves).0.game()).map(NamedOpening::code);
    let found = ["h8 h9 i9 a1", "h8 g7 g9", "h8 h9", "h8 h9 k8", "i9 h9 h8"].map(code);
    assert_eq!(found, [Some("D4"), Some("I7"), None, None, None]);
    assert_eq!(["d4", "KAGETSU"].map(NamedOpening::named), [NamedOpening::named("花月"); 2]);
}

#[test]
fn two_passes_draw_and_a_fallen_flag_loses() {
    let ending = |opening, steps| after(opening, steps).0.game().ending().cloned();
    assert_eq!(ending(Opening::Free, "h8 h9 h7 pass a1 pass"), None);
    assert_eq!(ending(Opening::Free, "h8 h9 h7 pass pass"), Some(Ending::BothPassed));
    assert_eq!(ending(Opening::Rif, "h8 timeout"), Some(Ending::Time { winner: Stone::White }));
    assert_eq!(after(Opening::Free, "h8 h9").0.check_pass(), Err(PlayError::NoPassing));
    for steps in ["h8 h9 h7 pass pass", "h8 timeout"] {
        let all = Step::all_of(after(Opening::Free, steps).0.game());
        assert_eq!(all, Vec::from_iter(steps.split(' ').map(step)));
    }
}

#[test]
fn a_clock_is_read_as_it_is_typed() {
    for (text, plain) in
        [("5+3", "5+3"), ("５＋３", "5+3"), ("10", "10+0"), (" 0.02 + 0.01", "0.02+0.01")]
    {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), plain);
    }
    for text in ["", "0+1", "-1+0", "5+", "nan", "5+inf", "1441", "5+3+1"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}
