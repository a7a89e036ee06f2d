//! Analysing, reviewing, exploring, and games on their way in and out.

use knightfive_app::message::{Mark, Verdict};
use serde_json::json;

use crate::page::{Page, at, line};
use crate::screen;

const TREE: &str = "(;GM[4]SZ[15]RU[Renju]PB[<b>Aya</b>];B[hh](;W[ig];B[jh]C[main])(;W[hg](;B[gg])(;B[ff];W[aa])))";

#[test]
fn the_tree_is_listed_as_a_book_prints_it_and_any_move_can_be_shown() {
    let mut page = Page::at("/");
    page.import(TREE);
    let listed =
        Vec::from_iter(page.game().tree.iter().map(|it| (it.at, it.parent, it.depth, it.is_fork)));
    let expected = [
        ("h8", None, 0, false),
        ("i9", Some(0), 0, false),
        ("h9", Some(0), 1, true),
        ("g9", Some(2), 1, false),
        ("f10", Some(2), 2, true),
        ("a15", Some(4), 2, false),
        ("j8", Some(1), 0, false),
    ];
    assert_eq!(
        listed,
        expected.map(|(point, parent, depth, is_fork)| (at(point), parent, depth, is_fork))
    );
    assert_eq!(
        (page.game().comment.as_str(), page.game().players[0].as_str()),
        ("main", "<b>Aya</b>")
    );
    page.act("game", json!({ "type": "show", "moves": line("h8 h9 f10 o1") }));
    let game = page.reloaded().game();
    assert_eq!(
        (game.moves, game.is_in_variation, game.tree[4].is_current),
        (line("h8 h9 f10"), true, true)
    );
}

#[test]
fn analysis_leaves_a_game_against_the_computer_as_it_stands() {
    let mut page = Page::at("/game?engine=white&level=1&moves=h8i9&tab=analyse");
    assert_eq!(page.game().evaluation.unwrap().lines.len(), 5);
    page.play("a1 a2");
    assert_eq!((page.game().moves.len(), page.game().is_in_variation), (4, true));
    page.set_tab("play");
    assert_eq!((page.game().moves, page.game().evaluation), (line("h8 i9"), None));
}

#[test]
fn comments_and_marks_are_saved_and_exported() {
    let mut page = Page::at("/game?moves=h8&quiet=1");
    page.act("game", json!({ "type": "comment", "text": "a]b\n好" }));
    page.act("game", json!({ "type": "mark", "at": at("a15"), "mark": { "type": "triangle" } }));
    let mut page = page.reloaded();
    assert_eq!(page.game().board.marks, [(0, Mark::Triangle)]);
    page.act("game", json!({ "type": "export", "format": "sgf" }));
    let (name, bytes) = page.file();
    assert_eq!(name, "game-2026-01-02.sgf");
    page.import(&String::from_utf8(bytes).unwrap());
    assert_eq!(page.game().comment, "a]b\n好");
    page.act("game", json!({ "type": "export", "format": "txt" }));
    assert!(page.notice().contains("leaves out: comments"));
    assert_eq!(page.file().1, b"h8\n");
    page.act("game", json!({ "type": "comment", "text": "x".repeat(20_001) }));
    assert!(page.notice().contains("20000 characters") && page.game().comment == "a]b\n好");
}

#[test]
fn a_proof_is_walked_and_answers_any_defence() {
    let mut page = Page::at("/game?moves=h8a1i8a3j8o15&quiet=1");
    page.act("game", "prove");
    assert_eq!((page.game().is_walking, page.game().board.suggestion.len()), (true, 3));
    page.act("game", "forward");
    page.play("o1");
    assert_eq!(page.game().board.winning_line.len(), 5);
    page.act("game", "dismiss");
    assert_eq!(page.game().moves.len(), 6);
}

#[test]
fn turning_makes_a_copy_of_the_line() {
    let mut page = Page::at("/game?size=9x12&black=a9&moves=b9l1&line=b9&quiet=1");
    page.act("game", json!({ "type": "turn", "turn": "quarter" }));
    assert_eq!(page.game().query, "rule=freestyle&size=12x9&black=i12&moves=i11");
    assert!(page.game().has_ahead && page.view().place == 1);
    page.act("game", json!({ "type": "turn", "turn": "mirror" }));
    assert_eq!(page.game().query, "rule=freestyle&size=12x9&black=a12&moves=a11");
}

#[test]
fn a_review_gives_reasons_and_sets_its_mistakes_to_retry() {
    let mut page = Page::at("/game?black=h8i8j8&white=i9j9i7&turn=white&moves=o15k8&tab=review");
    let review = page.game().review.unwrap();
    let first = &review.judged[0];
    assert!(review.is_done && matches!(first.verdict, Verdict::Mistake | Verdict::Blunder));
    assert!(
        first.reason.as_ref().unwrap().starts_with("o15 leaves the open three h8-j8 unanswered.")
    );
    page.act("game", "review");
    assert!(page.game().review.unwrap().retry.unwrap().ends_with("Find a better move."));
    assert!(page.game().moves.is_empty() && page.game().board.threats.is_empty());
    page.play("o1");
    assert!(page.notice().ends_with("Try again."));
    page.act("game", json!({ "type": "play", "at": first.better }));
    assert!(page.notice().starts_with("Yes"));
}

#[test]
fn a_game_can_be_looked_through_while_it_is_reviewed() {
    let mut page = Page::at("/game?moves=h8i9&quiet=1");
    page.send(&json!({ "type": "game", "action": { "type": "set_tab", "tab": "review" } }), &[]);
    let job = page.app.take_job().unwrap();
    page.act("game", "back");
    assert!(!job.is_cancelled());
    page.ask(json!({ "type": "stop" }));
    assert!(job.is_cancelled() && page.view().work.is_none());
}

#[test]
fn the_explorer_has_the_users_games_until_it_is_given_files() {
    let mut page = Page::at("/");
    ["h8 i9 j10", "h8 g7", "h8 h9"].into_iter().for_each(|moves| page.import(moves));
    let mut page = Page::sharing(&page.memory, "/game?moves=h8&tab=explore");
    let next = |page: &Page| {
        Vec::from_iter(page.game().explorer.unwrap().next.iter().map(|it| (it.at, it.games)))
    };
    assert_eq!(next(&page), [(at("i9"), 2), (at("h9"), 1)]);
    for (name, text) in [("tree.sgf", TREE), ("cut.sgf", "(;GM[4];B[h")] {
        page.upload(json!({ "type": "collect", "name": name }), text.as_bytes());
    }
    page.act("game", "explore");
    assert_eq!(next(&page), [], "the file's game is Renju");
    let remarks = page.game().explorer.unwrap().remarks;
    assert!(remarks[0].starts_with("Games under rules other than"), "{remarks:?}");
    page.ask(json!({ "type": "open", "route": "/game?rule=renju&moves=h8&tab=explore" }));
    assert_eq!(next(&page), [(at("i9"), 1)]);
    assert_eq!(page.game().explorer.unwrap().remarks[0], "Skipped as damaged: 1.");
    page.ask(
        json!({ "type": "open", "route": "/game?rule=renju&moves=h8&tab=explore&player=Ben" }),
    );
    assert_eq!(next(&page), []);
}

#[test]
fn an_import_takes_options_and_a_refusal_leaves_the_screen_alone() {
    let mut page = Page::at("/game?moves=h8&quiet=1");
    page.import("hello");
    assert!(page.notice().starts_with("Cannot open this text: this is not a game record"));
    assert_eq!(page.game().moves, line("h8"));
    let request =
        json!({ "type": "import", "name": "two.sgf", "options": { "game": "２", "rule": "caro" } });
    page.upload(request, b"(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[aa])");
    assert!(page.notice().starts_with("This is game 2 of 2."));
    assert_eq!(page.game().query, "rule=caro&size=15&moves=a15");
}

#[test]
fn the_editor_keeps_its_position_in_the_route() {
    let mut page = Page::at("/edit?rule=renju&moves=h8i9");
    page.act("editor", json!({ "type": "put", "at": at("h8"), "colour": "white" }));
    page.act("editor", json!({ "type": "put", "at": at("i9"), "colour": null }));
    page.act("editor", "switch_turn");
    assert_eq!(page.view().route, "/edit?rule=renju&size=15&white=h8&turn=white");
    page.ask(json!({ "type": "open", "route": "/edit?size=5&white=h8" }));
    assert!(page.notice().contains("h8") && screen!(page, Editor).board.rows == 15);
    assert!(screen!(Page::at("/edit?black=a1a2a3a4a5"), Editor).obstacle.is_some());
}
