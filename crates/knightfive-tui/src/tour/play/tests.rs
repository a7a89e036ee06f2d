use board_core::Square;
use knight_tour::{Attempt, Leaper, Puzzle, Solver};
use knightfive_words::Lang;
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use super::{Game, Look, Play};
use crate::screen::testing::Driver;
use crate::screen::{App, Event, Flow, Key, Palette};

fn board(size: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap())
}

fn open(puzzle: &Puzzle, lang: Lang) -> Driver<Play> {
    let game = Game::new(Attempt::new(puzzle).unwrap());
    let look = Look { lang, ascii: false, palette: Palette::Plain };
    Driver::new(|worker| Play::new(game, Solver::new(), look, worker))
}

fn ask(driver: &mut Driver<Play>, keys: &str) -> String {
    driver.type_in(keys);
    driver.wait_until(|play| !play.is_searching());
    driver.show(80, 24)
}

fn path(driver: &Driver<Play>) -> String {
    driver.app.game().attempt().path().iter().map(|&square| driver.app.name(square)).collect()
}

fn click(driver: &mut Driver<Play>, text: &str) {
    let screen = driver.show(80, 24);
    let place = |(line, y): (&str, u16)| Some((line[..line.find(text)?].width() as u16, y));
    let (x, y) = screen.lines().zip(0..).find_map(place).unwrap();
    driver.app.handle(Event::Click(Position::new(x, y)));
}

#[test]
fn screens_line_up_at_each_size_in_both_languages() {
    for lang in [Lang::En, Lang::Zh] {
        let mut driver = open(&board("8"), lang);
        driver.type_in("a1\nb3\nd4\n");
        driver.press(Key::Tab);
        let mut screens =
            [(80, 24), (110, 30), (40, 12), (20, 6)].map(|(w, h)| driver.show(w, h)).to_vec();
        driver.type_in("?");
        screens.push(driver.show(80, 24));
        let mut large = open(&board("30"), lang);
        large.type_in("p15\n");
        screens.push(large.show(80, 24));
        let holes = Puzzle::on("#...\n....\n...#".parse().unwrap()).closed(true);
        let holes = holes.for_leaper(Leaper::new(0, 1).unwrap()).ending_at(Square::new(1, 0));
        let mut holes = open(&holes.unwrap(), lang);
        holes.type_in("b2\n");
        screens.push(holes.show(80, 24));
        insta::assert_snapshot!(format!("play_{lang:?}"), screens.join("=====\n"));
    }
}

#[test]
fn no_window_size_breaks_the_drawing() {
    for size in ["1", "4x1000", "1000x3", "1x30000"] {
        let mut driver = open(&board(size).closed(true), Lang::En);
        for (width, height) in
            [0, 1, 36, 65, 200].into_iter().flat_map(|w| [0, 12, 19, 60].map(|h| (w, h)))
        {
            assert_eq!(driver.show(width, height).lines().count(), usize::from(height));
        }
    }
}

#[test]
fn the_mouse_the_arrows_and_typing_all_move() {
    let mut driver = open(&board("8"), Lang::En);
    driver.type_in("Ａ1\n");
    [Key::Up, Key::Up, Key::Right, Key::Enter].into_iter().for_each(|key| driver.press(key));
    click(&mut driver, "+3");
    driver.type_in("7,2\n");
    assert_eq!(path(&driver), "a1b3a5");
    assert!(driver.show(80, 24).contains("b2 is not one move away"));
    driver.type_in("2,2\n");
    assert_eq!(path(&driver), "a1b3a5b7");
    click(&mut driver, "undo");
    assert_eq!(path(&driver), "a1b3a5");
    driver.type_in("nrr");
    assert_eq!(path(&driver), "a1b3");
}

#[test]
fn following_the_hints_completes_a_closed_tour() {
    let mut driver = open(&board("6").closed(true), Lang::En);
    driver.type_in("c3\nd5\n");
    for _ in 2..36 {
        assert!(ask(&mut driver, "t").contains("Hint"));
        driver.press(Key::Enter);
    }
    assert!(driver.show(80, 24).contains("A closed tour"));
}

#[test]
fn a_finish_is_undone_as_one_and_a_lost_position_is_named() {
    let mut driver = open(&board("5"), Lang::En);
    assert!(ask(&mut driver, "a1\ns").contains("Visited: 25 of 25"));
    assert!(ask(&mut driver, "uk").contains("Yes"));
    // Both neighbours of a5 are used up.
    assert!(ask(&mut driver, "b3\nd2\nc4\ne3\nk").contains("No:"));
    assert!(ask(&mut driver, "na2\nk").contains("No tour starts on a2"));
}

#[test]
fn an_abandoned_or_overtaken_search_changes_nothing() {
    let mut driver = open(&board("8"), Lang::En);
    driver.type_in("a1\nb3\ns");
    driver.press(Key::Esc);
    assert!(driver.show(80, 24).contains("not known"));
    assert!(ask(&mut driver, "sd4\nk").contains("Yes"));
    assert_eq!(path(&driver), "a1b3d4");
}

#[test]
fn a_letter_that_is_a_column_needs_enter_to_be_a_command() {
    let mut driver = open(&board("26"), Lang::En);
    driver.type_in("q5\ns6\nu\nq");
    assert_eq!(path(&driver), "q5");
    assert_eq!(driver.app.handle(Event::Key(Key::Enter)), Flow::Quit);
}

#[test]
fn a_word_does_what_it_says_once() {
    for size in ["5", "8", "26"] {
        let mut driver = open(&board(size), Lang::En);
        driver.type_in("a1\nb3\nd4\n");
        let words =
            [("undo", "a1b3"), ("撤销", "a1"), ("redo", "a1b3"), ("board", "a1b3"), ("NEW", "")];
        for (word, expected) in words {
            driver.type_in(&format!("{word}\n"));
            assert_eq!(path(&driver), expected, "{word} on {size}");
        }
        assert!(ask(&mut driver, "a1\nhint\n").contains("Hint"));
        assert!(ask(&mut driver, "帮助\n").contains("Visit every square exactly once"));
        driver.press(Key::Esc);
        assert_eq!(path(&driver), "a1");
        ask(&mut driver, "solve\n");
        assert!(driver.app.game().attempt().is_complete());
        for word in ["exit", "quit", "退出"] {
            for letter in word.chars() {
                assert_eq!(driver.app.handle(Event::Key(Key::Char(letter))), Flow::Continue);
            }
            assert_eq!(driver.app.handle(Event::Key(Key::Enter)), Flow::Quit, "{word}");
        }
    }
}

#[test]
fn q_alone_quits() {
    let mut driver = open(&board("8"), Lang::En);
    driver.type_in("q");
    assert!(driver.app.tick_after().is_some());
    assert_eq!(driver.app.handle(Event::Tick), Flow::Quit);
}

#[test]
fn a_paste_is_text_that_waits_for_enter() {
    let mut driver = open(&board("8"), Lang::En);
    driver.type_in("a1\n");
    assert_eq!(driver.app.handle(Event::Paste("next q".into())), Flow::Continue);
    assert!(ask(&mut driver, "\n").contains("'next q' is neither"));
    driver.app.handle(Event::Paste("Ｂ3".into()));
    assert_eq!(path(&driver), "a1");
    driver.press(Key::Enter);
    assert_eq!(path(&driver), "a1b3");
}
