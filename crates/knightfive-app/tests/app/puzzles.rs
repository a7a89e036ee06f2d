//! The puzzle trainer.

use serde_json::json;

use crate::page::{Page, at};
use crate::screen;

const OPEN_THREE: &[u8] =
    br#"{"id": "mine", "black": ["h8", "i8", "j8"], "white": ["c3", "d3", "e3"]}"#;

#[test]
fn a_reload_keeps_the_puzzle_and_counts_it_once() {
    let mut page = Page::at("/puzzles");
    assert_eq!(screen!(page.reloaded(), Puzzle), screen!(page, Puzzle));
    page.upload(
        json!({ "type": "puzzle", "action": { "type": "load", "name": "a.jsonl" } }),
        OPEN_THREE,
    );
    page.act("puzzle", json!({ "type": "play", "at": at("a15") }));
    assert_eq!(screen!(page, Puzzle).board.refused, Some(at("a15")));
    let mut page = page.reloaded();
    page.act("puzzle", json!({ "type": "play", "at": at("k8") }));
    let mut page = page.reloaded();
    page.act("puzzle", "reveal");
    page.act("puzzle", json!({ "type": "play", "at": screen!(page, Puzzle).board.suggestion[0] }));
    let view = screen!(page.reloaded(), Puzzle);
    assert_eq!(
        (view.posed.unwrap().is_solved, view.solved, view.tried, view.waiting),
        (true, 0, 1, 1)
    );
    let again = screen!(Page::sharing(&page.memory, "/puzzles?set=mistakes"), Puzzle);
    assert_eq!(again.posed.unwrap().name, "Puzzle mine");
}

#[test]
fn a_bad_line_of_a_file_is_named() {
    let mut page = Page::at("/puzzles?set=mistakes");
    assert!(page.notice().starts_with("No mistakes are waiting."));
    let request = json!({ "type": "puzzle", "action": { "type": "load", "name": "a.jsonl" } });
    page.upload(request, &[OPEN_THREE, b"\r\n\r\n{\"black\": [\"z99\"]}"].concat());
    assert!(page.notice().starts_with("Cannot open a.jsonl: line 3:"), "{}", page.notice());
}
