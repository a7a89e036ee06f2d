//! Playing and keeping games.

use knightfive_app::message::{Colour, WorkKind};
use serde_json::json;

use crate::page::{Page, at, line};
use crate::screen;

fn play_h8() -> serde_json::Value {
    json!({ "type": "game", "action": { "type": "play", "at": at("h8") } })
}

#[test]
fn a_stone_is_placed_and_saved_before_the_computer_thinks() {
    let mut page = Page::at("/game?engine=white&level=3");
    page.send(&play_h8(), &[]);
    assert_eq!((page.game().moves, page.game().board.is_open), (line("h8"), false));
    assert_eq!(page.view().work.unwrap().kind, WorkKind::Move);
    assert_eq!(page.view().route, "/game?id=0&tab=play");
    // The host stops here, and the next one has the computer answer.
    assert_eq!(page.reloaded().game().moves.len(), 2);
}

#[test]
fn a_job_ends_with_its_screen_and_with_its_app() {
    let mut page = Page::at("/game?engine=white");
    page.send(&play_h8(), &[]);
    let first = page.app.take_job().unwrap();
    page.send(&json!({ "type": "game", "action": { "type": "undo" } }), &[]);
    page.send(&play_h8(), &[]);
    let second = page.app.take_job().unwrap();
    assert!(first.is_cancelled() && !second.is_cancelled());
    page.run(&first);
    assert_eq!(page.game().moves.len(), 1);
    drop(page);
    assert!(second.is_cancelled());
}

#[test]
fn a_job_that_the_host_refuses_can_be_tried_again() {
    let mut page = Page::at("/game?engine=white");
    page.send(&play_h8(), &[]);
    let job = page.app.take_job().unwrap();
    page.app.hear(job.refusal(4));
    assert!(
        page.notice().starts_with("4 searches are running") && page.view().work.unwrap().is_refused
    );
    page.ask(json!({ "type": "try_again" }));
    assert_eq!(page.game().moves.len(), 2);
}

#[test]
fn two_pages_never_overwrite_each_other() {
    let mut one = Page::at("/game?tab=play");
    one.play("h8");
    let mut other = one.reloaded();
    one.play("i9");
    other.ask(json!({ "type": "refresh" }));
    assert_eq!(other.game().moves, line("h8 i9"));
    one.play("a1");
    other.play("b2");
    assert!(other.game().trouble.unwrap().contains("as a copy"));
    assert_eq!(one.reloaded().game().moves, line("h8 i9 a1"));
    assert_eq!(other.reloaded().game().moves, line("h8 i9 b2"));
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_says_so() {
    let mut page = Page::at("/game?tab=play");
    page.play("h8");
    page.memory.0.borrow_mut().is_full = true;
    page.play("i9");
    page.ask(json!({ "type": "refresh" }));
    assert!(page.game().trouble.unwrap().contains("the disk is full"));
    page.memory.0.borrow_mut().is_full = false;
    page.play("j10");
    assert_eq!((page.game().trouble, page.reloaded().game().moves), (None, line("h8 i9 j10")));
}

#[test]
fn fouls_and_threats_are_marked_and_a_foul_is_explained() {
    let mut page = Page::at("/game?rule=renju&moves=h8a1i8a2j9c1j10a3&tab=play");
    assert_eq!(page.game().board.fouls, line("j8"));
    page.play("j8");
    assert!(page.notice().starts_with("j8 makes a double three"), "{}", page.notice());
    assert!(page.game().board.highlight.contains(&at("j10")));
    page.play("g8");
    let threat = &page.game().board.threats[0];
    assert_eq!((threat.colour, &threat.stones), (Colour::Black, &line("g8 h8 i8")));
}

#[test]
fn swap2_offers_its_choices_and_survives_a_reload() {
    let mut page = Page::at("/game?opening=swap2&tab=play");
    page.play("h8 i9 k9");
    let mut page = page.reloaded();
    let labels = Vec::from_iter(page.game().choices.into_iter().map(|it| it.1));
    assert_eq!(labels, ["Take Black", "Take White", "Add two stones"]);
    page.act("game", json!({ "type": "choose", "choice": "take-black" }));
    assert_eq!(page.reloaded().game().players, ["Player 2", "Player 1"]);
}

#[test]
fn a_rematch_changes_colours_and_keeps_the_score() {
    let mut page = Page::at("/game?engine=white&level=4&rule=caro&size=9x12&coach=1&score=2-0-1");
    page.act("game", "resign");
    let rematch = page.reloaded().game().rematch.unwrap();
    assert!(rematch.score.starts_with("Score: you 2, the computer 1, drawn 1."));
    let next = Page::at(&rematch.suggested.unwrap().1);
    assert_eq!(next.game().players, ["Computer, level 3", "You"]);
    assert_eq!((next.game().setting.as_str(), next.game().has_coach), ("Caro · 9×12", true));
    assert!(next.view().route.ends_with("score=2-1-1"));
}

#[test]
fn the_coach_holds_a_losing_move_back_once() {
    let mut page = Page::at("/game?moves=h8a1i8a3j8&coach=1&tab=play");
    page.play("o1");
    assert!(page.notice().starts_with("Careful"));
    assert_eq!((page.game().moves.len(), page.game().board.refused), (5, Some(at("o1"))));
    page.play("o1");
    assert_eq!(page.game().moves.len(), 6);
}

#[test]
fn the_lists_show_the_newest_games_first_a_page_at_a_time() {
    let mut page = Page::at("/");
    (1..=13)
        .flat_map(|row| ["a", "b"].map(|col| format!("h15 {col}{row}")))
        .for_each(|it| page.import(&it));
    let first = screen!(Page::sharing(&page.memory, "/games"), Games);
    assert_eq!(
        (first.games.len(), first.has_more, first.games[0].board.last),
        (24, true, Some(at("b13")))
    );
    let second = screen!(Page::sharing(&page.memory, "/games?page=2"), Games);
    assert_eq!((second.games.len(), second.has_more), (2, false));
    assert_eq!(screen!(Page::sharing(&page.memory, "/"), Home).recent, first.games[..3]);
}
