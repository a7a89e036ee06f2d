//! The game line by line, for pipes and screen readers.

use std::io::{self, Write};

use board_core::text::fold;
use knight_tour::{Action, Game, Reply, Solver};
use knightfive_tui::tour::text_board;
use knightfive_words::Lang;
use knightfive_words::tour_request::Request;

use crate::console::note;
use crate::input::read_line;

/// A board with a longer side is printed only on request.
const LONGEST_SIDE_SHOWN: u32 = 26;

/// Plays until the tour is complete, the input ends or the player quits.
pub fn play(
    game: &mut Game,
    solver: Solver,
    lang: Lang,
    out: &mut dyn Write,
    on_change: &dyn Fn(&Game),
) -> anyhow::Result<()> {
    let size = game.attempt().puzzle().size();
    writeln!(out, "{}", lang.tour_conditions(game.attempt().puzzle()).join("\n"))?;
    writeln!(out, "{}", lang.tour_line_help())?;
    write_turn(out, game, lang)?;
    while !game.attempt().is_complete() {
        let Some(line) = read_line(lang)? else { break };
        let Some(text) = line.into_text(lang)?.filter(|text| !fold(text).is_empty()) else {
            continue;
        };
        match Request::parse(&text, size, lang) {
            Ok(Request::Act(action)) => act(game, action, solver, lang, out, on_change)?,
            Ok(Request::Board) => writeln!(out, "{}", text_board(game))?,
            Ok(Request::Help) => writeln!(out, "{}", lang.tour_line_help())?,
            Ok(Request::Quit) => break,
            Err(refusal) => note(refusal),
        }
    }
    Ok(())
}

/// Does `action`, waits for any search that it needs, and tells what came of it.
fn act(
    game: &mut Game,
    action: Action,
    solver: Solver,
    lang: Lang,
    out: &mut dyn Write,
    on_change: &dyn Fn(&Game),
) -> io::Result<()> {
    let length = game.attempt().path().len();
    let mut reply = game.act(action);
    if let Reply::NeedsSearch(question) = reply {
        reply = game.take_advice(question, game.attempt().advice(solver));
    }
    if reply == Reply::Done {
        on_change(game);
    }
    if reply.is_refusal() {
        note(lang.tour_reply(&reply, game.attempt()));
        Ok(())
    } else if game.attempt().path().len() == length {
        writeln!(out, "{}", lang.tour_reply(&reply, game.attempt()))
    } else {
        write_turn(out, game, lang)
    }
}

/// Writes the position, and the moves in words, so that the board need not be read.
fn write_turn(out: &mut dyn Write, game: &Game, lang: Lang) -> io::Result<()> {
    write_position(out, game, lang)?;
    let attempt = game.attempt();
    if attempt.head().is_some() && attempt.moves().next().is_some() {
        let entry = |to| {
            Some(format!("{} ({})", attempt.puzzle().size().square_name(to), attempt.onward(to)?))
        };
        let moves: Vec<String> = attempt.moves().filter_map(entry).collect();
        writeln!(out, "{}", lang.tour_moves(moves.join(", ")))?;
    }
    Ok(())
}

pub fn write_position(out: &mut dyn Write, game: &Game, lang: Lang) -> io::Result<()> {
    let size = game.attempt().puzzle().size();
    if size.rows().max(size.cols()) <= LONGEST_SIDE_SHOWN {
        writeln!(out, "\n{}\n", text_board(game))?;
    }
    writeln!(out, "{}", lang.tour_situation(game.attempt()))
}
