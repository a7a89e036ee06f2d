//! The screens, drawn without a terminal.

use std::time::Duration;

use board_core::Labels;
use gomoku_engine::{Effort, Level};
use gomoku_rules::{Opening, Position, Rule, Stone};
use gomoku_session::{EngineSide, Session, Setup};
use insta::assert_snapshot;
use knightfive_store::Keeper;
use knightfive_words::Lang;

use super::*;
use crate::screen::testing::Driver;
use crate::screen::{App, Event, Key, Palette};

/// Black has a foul on i9.
const FOUL: &str = "h8\na1\nj8\na3\nj10\no15\nh10\nm3\n";
const WIN: &str = "h8\na1\ni8\na3\nj8\na5\nk8\na7\nl8\n";

fn setup(size: &str, rule: Rule) -> Setup {
    let start = Position::new(size.parse().unwrap(), rule).unwrap();
    Setup { level: Level::new(5).unwrap(), ..Setup::new(start, 1) }
}

fn open(setup: Option<Setup>, lang: Lang, palette: Palette) -> Driver<Gomoku> {
    let mut effort = Effort::default();
    effort.time = Some(Duration::ZERO);
    let theme = Theme { lang, labels: Labels::Letters, ascii: false, palette };
    let first = setup.map_or(First::StartScreen, |setup| {
        First::Game(Box::new((Session::new(setup), Keeper::new(None, None))))
    });
    Driver::new(|worker| Gomoku::new(first, Thinker::new(effort), None, theme, || None, worker))
}

fn play(setup: Setup, keys: &str) -> Driver<Gomoku> {
    let mut driver = open(Some(setup), Lang::En, Palette::Plain);
    driver.type_in(keys);
    driver
}

fn shown(app: &Gomoku) -> &Play {
    app.play.as_ref().unwrap()
}

fn moves(driver: &Driver<Gomoku>) -> String {
    let play = shown(&driver.app);
    play.theme.labels.names(play.size(), play.table.session().game().moves())
}

fn settle(driver: &mut Driver<Gomoku>) {
    driver.wait_until(|app| shown(app).table.awaited().is_none());
}

#[test]
fn screens_in_both_languages() {
    for (lang, name) in [(Lang::En, "en"), (Lang::Zh, "zh")] {
        let mut driver = open(Some(setup("15", Rule::Renju)), lang, Palette::Plain);
        driver.type_in(FOUL);
        let mut screens = [(80, 24), (44, 14), (20, 6)]
            .map(|(width, height)| driver.show(width, height))
            .to_vec();
        driver.type_in("?");
        screens.push(driver.show(80, 24));
        driver.type_in(" py");
        screens.push(driver.show(50, 21));
        assert_snapshot!(name, screens.join("----\n"));
    }
}

#[test]
fn a_larger_window_gets_a_larger_board() {
    let mut driver = open(Some(setup("9", Rule::Freestyle)), Lang::En, Palette::Indexed);
    driver.type_in("e5\ne6\ne4\nf5\na9\ni1\n#");
    assert_snapshot!(
        [driver.show(64, 14), driver.show(80, 24), driver.show(90, 32)].join("----\n")
    );
}

#[test]
fn a_win_is_marked_and_can_be_played_on_from_any_move() {
    let mut driver = play(setup("15", Rule::Freestyle), WIN);
    assert_snapshot!(driver.show(80, 24));
    driver.type_in("[[[[[[[]b2\n");
    assert_eq!(moves(&driver), "h8 a1 i8 b2");
}

#[test]
fn looking_back_leaves_the_game_as_it_was() {
    let mut driver = play(setup("15", Rule::Freestyle), WIN);
    driver.press(Key::Home);
    assert_eq!(moves(&driver), "");
    driver.app.clear_table();
    assert_eq!(driver.app.left.sittings[0].0.played().moves().len(), 9);
}

#[test]
fn every_point_can_be_clicked_in_every_window() {
    for (side, palette) in
        [("5", Palette::True), ("15", Palette::Plain), ("26x19", Palette::Indexed)]
    {
        let mut driver = open(Some(setup(side, Rule::Renju)), Lang::Zh, palette);
        driver.type_in("a1\nb1\na2\ne5\n#");
        for (width, height) in (0..200)
            .step_by(29)
            .flat_map(|width| (0..90).step_by(19).map(move |height| (width, height)))
        {
            driver.press(if width % 2 == 0 { Key::Right } else { Key::Up });
            let screen = driver.show(width, height);
            let play = shown(&driver.app);
            let Some(viewport) = play.pointer.viewport else { continue };
            assert!(viewport.shows(play.pointer.cursor));
            assert_eq!(screen.contains("滚动"), !viewport.is_whole(play.size()), "{screen}");
            for point in play.size().squares().filter(|&point| viewport.shows(point)) {
                assert_eq!(viewport.point_at(viewport.place_of(point)), Some(point));
            }
        }
    }
}

#[test]
fn a_refused_move_says_why() {
    let mut driver = play(setup("15", Rule::Renju), FOUL);
    for (keys, cause) in [
        ("i9\n", "i9 makes a double three, a foul: h10-j8 and h8-j10"),
        ("h8\n", "h8"),
        ("a16\n", "off"),
    ] {
        driver.type_in(keys);
        let notice = shown(&driver.app).notice.as_ref().unwrap();
        assert!(
            notice.tone == view::Tone::Complaint && notice.text.contains(cause),
            "{}",
            notice.text
        );
    }
    assert_eq!(shown(&driver.app).table.session().game().moves().len(), 8);
}

#[test]
fn a_letter_that_is_a_column_needs_enter_to_be_a_command() {
    let mut driver = play(setup("26", Rule::Freestyle), "u3\nＵ４\n2,2\n");
    assert_eq!(moves(&driver), "u3 u4 b25");
    driver.type_in("u\n");
    assert_eq!(moves(&driver), "u3 u4");
}

#[test]
fn an_undo_drops_the_move_that_the_computer_was_thinking_of() {
    let mut driver = play(
        Setup { engine: Some(EngineSide::White), ..setup("15", Rule::Freestyle) },
        "a1\nuo15\n",
    );
    settle(&mut driver);
    let game = shown(&driver.app).table.session().game();
    let reply = game.moves()[1];
    assert!(game.moves().len() == 2 && reply.row < 4 && reply.col > 10, "{}", moves(&driver));
}

#[test]
fn a_hint_moves_the_cursor_and_the_evaluation_names_the_win() {
    let mut driver = play(setup("15", Rule::Freestyle), "a1\nh8\na2\nh9\na3\nh10\na4\nh11\nvt");
    settle(&mut driver);
    assert!(driver.show(80, 24).contains("Black: win in 1"));
    driver.type_in("\n");
    assert!(moves(&driver).ends_with("a5"));
}

#[test]
fn a_forced_win_is_numbered_on_the_board() {
    let mut driver =
        play(setup("15", Rule::Freestyle), "e8\nd8\nf8\na1\ng8\na3\nh9\na5\nh10\no15\nw");
    settle(&mut driver);
    let screen = driver.show(80, 24);
    assert!(
        screen.contains("O  X  X  X  1  2") && screen.contains("Black wins by force: h8 i8"),
        "{screen}"
    );
}

#[test]
fn the_position_of_a_resignation_can_be_solved() {
    let mut driver = play(setup("15", Rule::Freestyle), "h8\na1\ni8\na3\nj8\na5\nxyw");
    settle(&mut driver);
    let screen = driver.show(80, 24);
    assert!(screen.contains("Black resigns") && screen.contains("Black wins by force"), "{screen}");
}

#[test]
fn the_review_steps_through_the_mistakes() {
    let mut driver =
        play(setup("15", Rule::Freestyle), "h8\na1\ni8\na2\nj8\na3\nk8\na4\no1\na5\ny");
    settle(&mut driver);
    let seen: Vec<String> = (0..20)
        .map(|_| {
            driver.type_in("y");
            format!("{} | {}", moves(&driver), shown(&driver.app).notice.as_ref().unwrap().text)
        })
        .collect();
    assert!(
        seen.iter()
            .any(|line| line.contains("o1 | ") && line.contains("Black lost the game at move 9")),
        "{seen:#?}"
    );
}

#[test]
fn swap2_choices_are_keys() {
    let mut driver =
        play(Setup { opening: Opening::Swap2, ..setup("15", Rule::Standard) }, "h8\nh9\nc3\n");
    assert_snapshot!(driver.show(80, 24));
    driver.type_in("aa1\nb1\nw");
    let session = shown(&driver.app).table.session();
    assert_eq!(session.staged().holder(Stone::White), gomoku_rules::Seat::First);
}

#[test]
fn a_typed_point_off_the_board_plays_nothing() {
    for name in ["h16", "h0", "h150", "p8", "p12", "x5", "aa1", "16,1"] {
        let driver = play(setup("15", Rule::Freestyle), &format!("a1\nb2\n{name}\n"));
        let notice = shown(&driver.app).notice.as_ref().unwrap();
        assert!(moves(&driver) == "a1 b2" && notice.text.contains(name), "{name}: {}", notice.text);
    }
}

#[test]
fn a_double_click_answers_one_question_and_repeats_an_undo() {
    let click_twice = |keys: &str, button_key: char, max_interval: Duration| {
        let mut driver =
            play(Setup { opening: Opening::Swap2, ..setup("15", Rule::Standard) }, keys);
        driver.app.double_clicks.max_interval = max_interval;
        driver.show(80, 24);
        let buttons = &shown(&driver.app).pointer.buttons;
        let position = buttons.iter().find(|it| it.1 == button_key).unwrap().0.as_position();
        for _ in 0..2 {
            driver.app.handle(Event::Click(position));
            driver.show(80, 24);
        }
        shown(&driver.app).table.session().steps().len()
    };
    assert_eq!(click_twice("h8\nh9\nc3\n", 'b', Duration::MAX), 4);
    assert_eq!(click_twice("h8\nh9\nc3\n", 'u', Duration::MAX), 1);
    // Two separate clicks confirm a resignation, and a double click does not.
    assert_eq!(click_twice("h8\nh9\nc3\nb", 'x', Duration::ZERO), 5);
    assert_eq!(click_twice("h8\nh9\nc3\nb", 'x', Duration::MAX), 4);
}

#[test]
fn saving_asks_before_it_replaces_a_file() {
    let file = tempfile::Builder::new().suffix(".txt").tempfile().unwrap();
    let mut driver =
        play(setup("15", Rule::Freestyle), &format!("h8\ns{}\n", file.path().display()));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "");
    driver.type_in("\n");
    assert!(std::fs::read_to_string(&file).unwrap().contains("h8"));
}

#[test]
fn line_modes_words_do_what_they_say_and_no_other_word_does_anything() {
    for (keys, expected) in [
        ("undo\n", "h8 a1"),
        ("悔棋\n悔棋\nredo\n", "h8 a1"),
        ("UNDO\nure8\n", "h8 a1 e8"),
        ("un5\n", "h8 a1 n5"),
        ("3\n8\n", "h8 a1 i8 h13"),
        ("帮助\n", "h8 a1 i8"),
        ("help\n next\nnext\n你好\n%\n", "h8 a1 i8"),
        ("uresign\nn", "h8 a1"),
    ] {
        let driver = play(setup("15", Rule::Freestyle), &format!("h8\na1\ni8\n{keys}"));
        assert_eq!(moves(&driver), expected, "{keys}");
        assert_eq!(shown(&driver.app).table.session().game().ending(), None, "{keys}");
    }
    let mut driver = play(setup("15", Rule::Freestyle), "h8\nexit");
    assert_eq!(driver.app.handle(Event::Key(Key::Enter)), Flow::Quit);
    assert!(play(setup("15", Rule::Freestyle), "帮助\n").show(80, 24).contains("Make five"));
}

#[test]
fn swap2_is_answered_in_words_too() {
    use gomoku_rules::Seat;
    for (word, black) in [
        ("black", Some(Seat::Second)),
        ("swap", Some(Seat::Second)),
        ("white", Some(Seat::First)),
        ("stay", Some(Seat::First)),
        ("add", None),
        ("two", None),
    ] {
        let setup = Setup { opening: Opening::Swap2, ..setup("15", Rule::Standard) };
        let driver = play(setup, &format!("h8\nh9\nc3\n{word}\n"));
        let staged = shown(&driver.app).table.session().staged();
        assert_eq!(
            staged.has_final_colours().then(|| staged.holder(Stone::Black)),
            black,
            "{word}"
        );
        assert!(!matches!(staged.due(), gomoku_rules::Stage::Swap(_)), "{word}");
        assert_eq!(moves(&driver), "h8 h9 c3", "{word}");
    }
}

#[test]
fn a_paste_is_text_and_waits_for_enter() {
    let mut driver = play(setup("15", Rule::Freestyle), "h8\n");
    driver.app.handle(Event::Paste("uxyq".into()));
    assert!(driver.show(80, 24).contains("> uxyq_"));
    driver.press(Key::Esc);
    driver.app.handle(Event::Paste("c3".into()));
    assert_eq!(moves(&driver), "h8");
    driver.type_in("\n");
    assert_eq!(moves(&driver), "h8 c3");
}

#[test]
fn resigning_and_leaving_a_game_ask_first() {
    let mut driver = play(setup("15", Rule::Freestyle), "h8\nx");
    assert!(driver.show(80, 24).contains("Resign this game?"));
    driver.type_in("\np");
    assert!(driver.show(80, 24).contains("Leave this game unfinished?"));
    driver.press(Key::Esc);
    assert!(driver.show(80, 24).contains("White to move"));
    driver.type_in("认输\ny");
    assert!(driver.show(80, 24).contains("White resigns"));
    driver.type_in("p");
    assert!(driver.show(80, 24).contains("Change sides."));
}

#[test]
fn variations_comments_and_marks_show_on_the_screen() {
    let mut driver = play(setup("9", Rule::Freestyle), "e5\nf6\ne4\n[[c3\n[;Two ways.\n**");
    let forked = driver.show(80, 24);
    driver.type_in("}");
    let in_variation = driver.show(80, 24);
    assert_snapshot!([forked, in_variation].join("----\n"));
    driver.type_in("^-u");
    assert_eq!(shown(&driver.app).table.session().played().moves().len(), 2);
}

#[test]
fn a_proof_is_walked_and_left() {
    let mut driver = play(setup("15", Rule::Freestyle), "h8\na1\ni8\na3\nj8\no15\nw");
    settle(&mut driver);
    driver.type_in("]b2\n");
    let screen = driver.show(80, 24);
    assert!(screen.contains("Black wins") && screen.contains("The answer is"), "{screen}");
    driver.press(Key::Esc);
    assert_eq!(moves(&driver), "h8 a1 i8 a3 j8 o15");
}

#[test]
fn a_position_is_set_up_from_the_one_that_is_shown() {
    let mut driver = play(setup("9", Rule::Freestyle), "e5\nza1\n\nb1\nt");
    assert_snapshot!(driver.show(80, 24));
    driver.type_in("q");
    assert_eq!(moves(&driver), "e5");
}

#[test]
fn an_opening_shows_its_zone_its_numbers_and_its_offers() {
    let mut driver =
        play(Setup { opening: Opening::Soosyrv8, ..setup("9", Rule::Renju) }, "e5\ne6\n");
    let screens = ["", "f6\nswap\nd4\n", "2\nbf5\nd5\n"].map(|keys| {
        driver.type_in(keys);
        driver.show(80, 24)
    });
    assert_snapshot!(screens.join("----\n"));
    driver.type_in("d5\npass\n.");
    assert_eq!(
        shown(&driver.app).table.session().game().ending(),
        Some(&gomoku_rules::Ending::BothPassed)
    );
}
