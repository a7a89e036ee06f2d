//! No request causes a panic, and every route that the app gives leads back to its screen.

use std::mem::discriminant;

use knightfive_app::message::{ScreenView, WorkKind};
use serde_json::{Value, json};

use crate::page::Page;

const ROUTES: &[&str] = &[
    "/game?size=6&tab=play",
    "/game?size=6&opening=swap2&engine=black&level=1&tab=play",
    "/game?size=5x7&rule=renju&opening=swap2&tab=analyse",
    "/game?size=6&engine=white&level=2&coach=1&black=a1&turn=white&moves=c3&tab=explore",
    "/edit?size=5x6&rule=renju",
    "/puzzles?set=file&kind=defence&rating=-2147483648&size=6&moves=a1a2b1b2c1c2d1d2",
    "/tour?size=4x5",
    "/tour/learn?size=3x4&leaper=0,1",
    "/tour/play?size=5&closed=1",
];

/// Every field that any action has, and the types of the actions for `route`.
fn random_request(route: &str, rng: &mut fastrand::Rng) -> Value {
    let (screen, types) = match route.split('?').next() {
        Some("/game") => (
            "game",
            "play play play play play play play play set_tab choose choose resign undo redo first back back \
             forward last branch show promote delete comment mark hint switch_coach switch_evaluation prove \
             review explore dismiss turn export",
        ),
        Some("/edit") => ("editor", "put put put put put switch_turn turn"),
        Some("/puzzles") => ("puzzle", "play play reveal"),
        _ if rng.bool() => ("shape", "board closed start end paint paint clear"),
        _ => (
            "tour",
            "another count export advance restart move move move undo redo can_finish hint finish",
        ),
    };
    let mut word = |words: &str| rng.choice(Vec::from_iter(words.split(' '))).map(str::to_owned);
    let mut action = json!({
        "type": word(types), "tab": word("play play analyse review explore"), "choice": word("black white add_two"),
        "turn": word("quarter mirror"), "format": word("json svg"), "colour": word("black white"),
        "size": word("1 2x7 4 5 0 x"), "leaper": word("1,2 1,2 0,1 1,1 2,2 9,65535"), "text": word("] \\ \u{1b} "),
    });
    let cells = Vec::from_iter((0..rng.u8(..4)).map(|_| rng.u32(..24)));
    let numbers = json!({
        "at": rng.u32(..37), "offset": rng.i8(..), "moves": cells, "cells": cells, "steps": rng.u32(..99),
        "mark": { "type": "label", "text": "a:]" }, "is_hole": rng.bool(), "is_closed": rng.bool(), "is_running": false,
    });
    action.as_object_mut().unwrap().extend(numbers.as_object().unwrap().clone());
    match rng.u8(..30) {
        0 => json!({ "type": "stop" }),
        1 => json!({ "type": "refresh" }),
        _ => json!({ "type": screen, "action": action, "edit": action }),
    }
}

#[test]
fn random_requests_leave_a_route_that_opens() {
    for (route, seed) in ROUTES.iter().cycle().zip(0..27) {
        let (mut page, mut rng) = (Page::at(route), fastrand::Rng::with_seed(seed));
        for _ in 0..60 {
            page.send(&random_request(route, &mut rng), &[]);
            assert!(!page.notice().contains("not understood"), "{}", page.notice());
            // A review takes too long, and other jobs are sometimes overtaken by the next request.
            let is_review = page.view().work.is_some_and(|work| work.kind == WorkKind::Review);
            if let Some(job) =
                (!is_review && rng.u8(..4) > 0).then(|| page.app.take_job()).flatten()
            {
                page.run(&job);
            }
            let (view, mut again) = (page.view(), Page::sharing(&page.memory, "/"));
            again.send(&json!({ "type": "open", "route": view.route }), &[]);
            assert_eq!(
                discriminant(&again.view().screen),
                discriminant(&view.screen),
                "{}: {}",
                view.route,
                again.notice()
            );
        }
    }
}

#[test]
fn what_is_no_request_or_no_route_is_refused_with_its_cause() {
    let mut page = Page::at("/");
    for (message, cause) in [
        (&b"\xff{"[..], "not understood"),
        (br#"{"type": "game", "action": {"type": "play", "at": -1}}"#, "not understood"),
        (&[b' '; (1 << 20) + 1], "over the limit of 1 MiB"),
    ] {
        page.app.receive(message);
        assert!(page.notice().contains(cause), "{}", page.notice());
    }
    for (route, cause) in [
        ("/nowhere", "no page '/nowhere'"),
        ("/game?id=../../etc/passwd", "not among your games"),
        ("/game?level=11", "'11' is no valid level"),
        ("/game?moves=h8h8", "h8"),
        ("/game?size=27", "27"),
        ("/games?page=0", "no valid page"),
        ("/tour?holes=7-3", "no valid holes"),
    ] {
        let page = Page::at(route);
        assert!(
            page.view().screen == ScreenView::Lost && page.notice().contains(cause),
            "{}",
            page.notice()
        );
    }
}

#[test]
fn the_language_changes_what_is_on_the_screen() {
    let mut page = Page::at("/game?moves=h8&tab=play");
    page.ask(json!({ "type": "set_language", "language": "zh" }));
    page.play("h8");
    assert!(page.game().status.contains("白方") && page.notice().ends_with('。'));
}
