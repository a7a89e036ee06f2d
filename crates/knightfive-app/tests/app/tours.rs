//! Solving, watching, playing and checking tours.

use knightfive_app::message::{Tone, TourBoard};
use serde_json::{Value, json};

use crate::page::Page;
use crate::screen;

fn reshape(page: &mut Page, edit: Value) {
    page.ask(json!({ "type": "shape", "edit": edit }));
}

/// The cells of the path, worked out as the page does.
fn path(board: &TourBoard) -> Vec<u32> {
    let mut cells = Vec::from_iter(board.first);
    for digit in board.digits.bytes() {
        let [down, right] = board.jumps[usize::from(digit - b'0')];
        cells.push(cells.last().unwrap().wrapping_add_signed(down * board.cols as i32 + right));
    }
    cells
}

fn check(printout: &str) -> Page {
    let mut page = Page::at("/tour/check");
    let action = json!({ "type": "verify", "size": "", "leaper": " ", "is_closed": false });
    page.upload(json!({ "type": "tour", "action": action }), printout.as_bytes());
    page
}

#[test]
fn an_edited_puzzle_is_solved_and_its_route_gives_the_same_tour() {
    let mut page = Page::at("/tour");
    reshape(&mut page, json!({ "type": "paint", "cells": [27, 28, 35, 36, 0], "is_hole": true }));
    reshape(&mut page, json!({ "type": "start", "at": 0 }));
    page.act("tour", "another");
    assert_eq!(page.view().route, "/tour?size=8x8&start=a8&holes=27-28.35-36&seed=1");
    let view = screen!(page, Solve);
    let mut visited = path(&view.board);
    assert_eq!(visited[0], 0);
    visited.sort_unstable();
    assert_eq!(visited, Vec::from_iter((0..64).filter(|cell| !view.board.holes.contains(cell))));
    assert_eq!(screen!(page.reloaded(), Solve), view);
    page.act("tour", json!({ "type": "export", "format": "board" }));
    let verified = check(&String::from_utf8(page.file().1).unwrap());
    assert_eq!(path(&screen!(verified, Verify).board.unwrap()), path(&view.board));
}

#[test]
fn a_reason_is_drawn_and_names_squares_as_the_board_is_labelled() {
    let colour = screen!(Page::at("/tour?size=5&start=b5"), Solve);
    assert_eq!((colour.board.faulty, colour.board.shaded.len()), (vec![1], 13));
    let lone = screen!(Page::at("/tour?size=3"), Solve);
    assert_eq!(lone.result.unwrap().text, "No tour: no move leads to or from b2.");
    assert_eq!(lone.board.faulty, [4]);
    let camel = screen!(Page::at("/tour?size=6&leaper=1,3"), Solve);
    assert!(camel.result.unwrap().text.contains("a 1,3 leaper") && camel.board.shaded.len() == 18);
}

#[test]
fn tours_are_counted() {
    let mut page = Page::at("/tour?size=6&closed=1");
    page.act("tour", "count");
    assert!(screen!(page, Solve).count.unwrap().text.ends_with(": 9,862"));
}

#[test]
fn an_infeasible_count_or_sample_names_a_feasible_board() {
    let mut page = Page::at("/tour?size=8");
    page.act("tour", "count");
    let sample = screen!(Page::at("/tour?size=8&choice=uniform"), Solve).result;
    for notice in [screen!(page, Solve).count, sample] {
        let text = notice.unwrap().text;
        assert!(
            text.starts_with("Not started") && text.contains("In reach: the 6x8 board"),
            "{text}"
        );
    }
}

#[test]
fn a_proof_for_a_kind_of_tour_names_that_kind() {
    for (kind, expected) in [
        ("half_turn", "No closed tour with half-turn symmetry: "),
        ("few_turns", "No closed tour: "),
    ] {
        let text =
            screen!(Page::at(&format!("/tour?size=5&kind={kind}")), Solve).result.unwrap().text;
        assert!(text.starts_with(expected), "{text}");
    }
}

#[test]
fn a_board_past_a_limit_is_refused_and_the_last_one_stays() {
    let mut page = Page::at("/tour?size=2x1");
    for (edit, cause) in [
        (json!({ "type": "board", "size": "2001", "leaper": "1,2" }), "too large for the page"),
        (json!({ "type": "board", "size": "8", "leaper": "0,0" }), "is not a leaper"),
        (json!({ "type": "paint", "cells": [0, 1], "is_hole": true }), "at least one square"),
        (json!({ "type": "end", "at": 2 }), "not on the board"),
    ] {
        reshape(&mut page, edit);
        assert!(page.notice().contains(cause), "{}", page.notice());
        assert_eq!(page.view().route, "/tour?size=2x1");
    }
    assert!(Page::at("/tour?size=2000&holes=0-3999999").notice().contains("no valid holes"));
    assert!(Page::at("/tour/play?size=27").notice().contains("at most 26"));
}

#[test]
fn the_watched_searches_make_the_calls_of_the_fast_ones() {
    let mut page = Page::at("/tour/learn?size=5&start=a5");
    assert_eq!(screen!(page, Learn).lanes[0].board.choices, [(7, 5), (11, 5)]);
    assert_eq!(screen!(page, Learn).lanes[1].board.choices, [(7, 6), (11, 6)]);
    page.act("tour", json!({ "type": "advance", "steps": 200_000, "is_running": true }));
    let view = screen!(page.reloaded(), Learn);
    assert!(view.is_over);
    let puzzle = knight_tour::Puzzle::new("5".parse().unwrap())
        .starting_at(board_core::Square::new(0, 0))
        .unwrap();
    for lane in view.lanes {
        let method = knight_tour::Method::ALL.iter().find(|method| method.name() == lane.method);
        let report = knight_tour::Solver::new().method(*method.unwrap()).solve(&puzzle).unwrap();
        assert_eq!((Some(lane.calls), lane.dead_ends == 0), (report.calls, lane.calls == 25));
    }
}

#[test]
fn a_dead_end_is_a_square_with_no_move() {
    // The eight outer squares are a ring, which is walked once each way.
    let view = screen!(Page::at("/tour/learn?size=3&start=a1&steps=100"), Learn);
    assert_eq!((view.lanes[0].calls, view.lanes[0].dead_ends, view.lanes[0].deepest), (15, 2, 8));
}

#[test]
fn following_the_hints_makes_a_tour() {
    let mut page = Page::at("/tour/play?size=5&path=b1");
    page.act("tour", "can_finish");
    assert!(page.notice().starts_with("No tour"));
    page.act("tour", "undo");
    for _ in 0..25 {
        page = page.reloaded();
        page.act("tour", "hint");
        page.act("tour", json!({ "type": "move", "at": screen!(page, TourPlay).board.hint }));
    }
    assert_eq!(screen!(page, TourPlay).situation.tone, Tone::Good);
}

#[test]
fn a_printout_is_drawn_up_to_its_first_wrong_step() {
    for (printout, walked, faulty) in [
        ("1 4 7 10\n12 9 2 6\n3 5 11 8", vec![0, 6, 8, 1], vec![9]),
        ("1 4 7 10\n12 9 2 5\n3 60 11 8", vec![0, 6, 8, 1, 7], vec![9]),
        (
            "1,1\n2,3\n3,1\n1,2\n2,4\n3,4\n3,2\n1,3\n2,1\n3,3\n1,4\n2,2",
            vec![0, 6, 8, 1, 7],
            vec![11],
        ),
        ("3x4 1,1\n47273", vec![0, 6, 8, 1], vec![1]),
    ] {
        let view = screen!(check(printout), Verify);
        assert_eq!(view.verdicts[0].verdict.tone, Tone::Bad);
        let board = view.board.unwrap();
        assert_eq!((path(&board), board.faulty), (walked, faulty), "{printout}");
    }
    assert!(screen!(check("hello"), Verify).verdicts[0].verdict.text.contains("holds no tour"));
}
