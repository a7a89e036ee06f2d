use std::time::Duration;

use indicatif::HumanCount;
use knight_tour::{Method, Outcome, Puzzle, Solver};
use knightfive_words::Lang;

use super::{Film, Look, Player};
use crate::screen::testing::Driver;
use crate::screen::{App, Event, Key, Palette};

fn open(size: &str, method: Method, lang: Lang) -> Driver<Player> {
    let (puzzle, solver) = (Puzzle::new(size.parse().unwrap()), Solver::new().method(method));
    let film = match solver.step_by_step(&puzzle).unwrap() {
        Some(stepper) => Film::search(stepper),
        None => match solver.solve(&puzzle).unwrap().outcome {
            Outcome::Found(tour) => Film::walk(&tour).unwrap(),
            other => panic!("{other:?}"),
        },
    };
    Driver::new(|_| {
        Player::new(&puzzle, film, Look { lang, ascii: false, palette: Palette::Plain })
    })
}

#[test]
fn the_search_on_screen_ends_with_the_calls_of_the_plain_search() {
    for (size, method) in
        [("5", Method::Backtracking), ("6", Method::FewestExits), ("4", Method::Backtracking)]
    {
        let report = Solver::new().method(method).solve(&Puzzle::new(size.parse().unwrap()));
        let mut driver = open(size, method, Lang::En);
        driver.type_in("sss ++++++++++++");
        while driver.app.tick_after().is_some() {
            driver.app.handle(Event::Tick);
        }
        let calls = format!("Calls: {}\n", HumanCount(report.unwrap().calls.unwrap()));
        assert!(driver.show(80, 24).contains(&calls), "{calls}{}", driver.show(80, 24));
    }
}

#[test]
fn a_search_is_seen_going_back() {
    for (lang, width, height) in [(Lang::En, 80, 24), (Lang::Zh, 80, 24), (Lang::Zh, 40, 14)] {
        let mut driver = open("5", Method::Backtracking, lang);
        while !driver.show(80, 24).contains(" x ") {
            driver.type_in("s");
        }
        insta::assert_snapshot!(format!("search_{lang:?}_{width}"), driver.show(width, height));
    }
}

#[test]
fn a_walk_keeps_its_speed_and_rests_when_paused_or_over() {
    let mut driver = open("8", Method::Auto, Lang::En);
    (0..4).for_each(|_| driver.app.pass(Duration::from_millis(250)));
    assert!(driver.show(80, 24).contains("Visited: 11 of 64"));
    driver.type_in(" ");
    assert_eq!(driver.app.tick_after(), None);
    driver.type_in(" ");
    assert!(driver.app.tick_after().is_some());
    driver.app.pass(Duration::from_secs(60));
    assert_eq!(driver.app.tick_after(), None);
    driver.type_in("r");
    assert!(driver.show(80, 24).contains("Visited: 1 of 64"));
}

#[test]
fn a_large_board_scrolls_by_hand_to_its_edge_and_follows_again() {
    let mut driver = open("40", Method::Auto, Lang::En);
    let first = driver.show(80, 24);
    for key in [Key::PageDown, Key::Right].repeat(50) {
        driver.press(key);
    }
    assert!(driver.show(80, 24).contains("ah1 to an19"), "{}", driver.show(80, 24));
    driver.type_in("f");
    assert_eq!(driver.show(80, 24), first);
}

#[test]
fn a_greedy_search_shows_its_exits_and_steps_back() {
    let puzzle = Puzzle::new("5".parse().unwrap());
    let stepper = Solver::new().method(Method::Greedy).step_by_step(&puzzle).unwrap().unwrap();
    let look = Look { lang: Lang::En, ascii: false, palette: Palette::Plain };
    let mut driver =
        Driver::new(|_| Player::new(&puzzle, Film::search(stepper), look).showing_exits(true));
    driver.type_in("s");
    let before = driver.show(80, 24);
    assert!(before.contains("+1") && before.contains("+3"), "{before}");
    driver.type_in("sssbbb");
    assert_eq!(driver.show(80, 24), before);
}
