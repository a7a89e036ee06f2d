//! `tour --animate`: a tour being walked, or a textbook search at work.

use anyhow::{Context, ensure};
use indicatif::HumanCount;
use knight_tour::{Attempt, Film, Method, Outcome, Progress};
use knightfive_tui::screen;
use knightfive_tui::tour::Player;

use super::aim::AimArgs;
use super::args::{PuzzleArgs, SolverArgs, look};
use super::longest;
use crate::console::{Console, Exit, InWords, spinner};
use crate::files;

pub fn run(
    puzzle: &PuzzleArgs,
    aim: &AimArgs,
    solver: &SolverArgs,
    console: Console,
) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let puzzle = puzzle.puzzle(lang)?;
    let size = puzzle.size();
    let too_large = || lang.tour_too_large_to_show(size, Attempt::MAX_AREA);
    ensure!(size.area() <= Attempt::MAX_AREA, too_large());
    ensure!(!console.json, lang.tour_animation_has_no_json());
    ensure!(screen::is_available(), lang.tour_animation_needs_terminal());
    let conclude = |text: String, exit| {
        files::print(|out| writeln!(out, "{text}"))?;
        Ok(exit)
    };

    let is_by_exits = solver.method.counts_calls() && solver.method != Method::Backtracking;
    let solver = aim.start(solver, &puzzle, console)?;
    let film = match solver.step_by_step(&puzzle).map_err(lang.error())? {
        Some(stepper) => Film::search(stepper),
        None => {
            let bar = spinner();
            let show = |now: Progress| bar.set_message(lang.searching(HumanCount(now.calls)));
            let report = aim.solve(solver.on_progress(&show), &puzzle).map_err(lang.error())?;
            bar.finish_and_clear();
            match report.outcome {
                Outcome::Found(tour) => Film::walk(&tour).with_context(too_large)?,
                Outcome::Impossible(reason) => {
                    return conclude(aim.describe_no_tour(&puzzle, &reason, lang), Exit::ProvenNo);
                }
                Outcome::GaveUp(limit) => {
                    return conclude(
                        longest::gave_up(&limit, report.longest.as_ref(), &puzzle, lang),
                        Exit::GaveUp,
                    );
                }
            }
        }
    };
    let player = Player::new(&puzzle, film, look(console)).showing_exits(is_by_exits);
    let player = screen::run(|_| player)?;
    let Some(stepper) = player.film().stepper() else { return Ok(Exit::Done) };
    let exit = match stepper.outcome() {
        Some(Outcome::Found(_)) => Exit::Done,
        Some(Outcome::Impossible(_)) => Exit::ProvenNo,
        Some(Outcome::GaveUp(_)) | None => Exit::GaveUp,
    };
    let stopped = || lang.tour_stopped_after(HumanCount(stepper.calls()));
    let mut ending = player.ending().unwrap_or_else(stopped);
    if exit == Exit::GaveUp {
        let length = HumanCount(stepper.deepest() as u64);
        ending = ending + "\n" + &lang.longest_path(length, HumanCount(puzzle.square_count()));
    }
    conclude(ending, exit)
}
