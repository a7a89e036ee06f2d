//! `tour play`: the puzzle as a game.

mod line_mode;
mod saving;

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, ensure};
use clap::Args;
use knight_tour::{Attempt, Game};
use knightfive_tui::screen;
use knightfive_tui::tour::Play;
use knightfive_words::Because;
use knightfive_words::Lang;
use tour_formats::game;

use super::args::{PuzzleArgs, look, name_unused_ascii, start_solver};
use crate::console::{Console, Exit, note};
use crate::files;
use crate::options::SearchArgs;
use saving::Autosaver;

/// A saved game has these already.
const PUZZLE_OPTIONS: [&str; 7] = ["size", "board", "leaper", "start", "end", "closed", "symmetry"];

#[derive(Args)]
#[command(mut_arg("start", |start| start.help(
    "The first square: h8 (rows from the bottom) or ROW,COL (from the top left) [default: you choose]"
)))]
#[command(mut_arg("symmetry", |symmetry| symmetry.hide(true)))]
pub struct PlayArgs {
    /// Play line by line
    #[arg(long)]
    plain: bool,
    /// Write the game to this file when it ends or is left
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the game in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = PUZZLE_OPTIONS, conflicts_with = "resume")]
    load: Option<PathBuf>,
    /// Go on with the last unfinished tour game
    #[arg(long, conflicts_with_all = PUZZLE_OPTIONS)]
    resume: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten, next_help_heading = "Search")]
    search: SearchArgs,
}

impl PlayArgs {
    fn open_game(&self, lang: Lang) -> anyhow::Result<(Autosaver, Game)> {
        if let Some(path) = &self.load {
            return Autosaver::load(path, lang);
        } else if self.resume {
            return Autosaver::resume(lang);
        }
        let puzzle = self.puzzle.puzzle(lang)?;
        ensure!(puzzle.symmetry().is_none(), lang.tour_play_has_no_symmetry());
        let too_large = || lang.tour_too_large_to_show(puzzle.size(), Attempt::MAX_AREA);
        Ok((Autosaver::default(), Game::new(Attempt::new(&puzzle).with_context(too_large)?)))
    }
}

pub fn run(args: &PlayArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let (autosaver, mut game) = args.open_game(lang)?;
    args.save.iter().try_for_each(|path| args.puzzle.check_output(path, lang))?;
    let solver = start_solver(&args.search, lang)?;
    let is_line_mode = console.json || args.plain || !screen::is_available();
    if is_line_mode {
        name_unused_ascii(console);
    }
    if args.plain && console.json {
        console.no_effect("--plain", Because::With("--json"));
    }
    let autosaver = Rc::new(RefCell::new(autosaver));
    // A failure is reported at the end, where the game is saved once more.
    let autosave = {
        let autosaver = Rc::clone(&autosaver);
        move |game: &Game| _ = autosaver.borrow_mut().save(game)
    };
    let mut played = Ok(());
    if is_line_mode {
        // A script's moves come too fast to save each, and are not lost with the program.
        let on_change: &dyn Fn(&Game) = if io::stdin().is_terminal() { &autosave } else { &|_| {} };
        let out: &mut dyn Write = if console.json { &mut io::stderr() } else { &mut io::stdout() };
        played = line_mode::play(&mut game, solver, lang, out, on_change);
    } else {
        let play = screen::run(|worker| {
            Play::new(game, solver, look(console), worker).on_change(autosave)
        })?;
        game = play.game().clone();
    }
    let mut autosaver = autosaver.borrow_mut();
    if let Err(error) = autosaver.save(&game) {
        note(lang.tour_game_not_kept(lang.say(&error)));
    }
    // A concurrent game that has been played on since has removed its copy.
    if let Some(path) = autosaver.displaced_path.as_ref().filter(|path| path.exists()) {
        note(lang.tour_game_archived(path.display()));
    }
    // With `--json`, standard output gets the game anyway.
    if let Some(path) = &args.save
        && !(console.json && files::is_standard_stream(path))
    {
        saving::save_as(path, &game, lang)?;
    }
    played?;
    if console.json {
        files::print(|out| game::write(out, &game))?;
    } else if !is_line_mode && game.attempt().path().len() > 1 {
        files::print(|out| line_mode::write_position(out, &game, lang))?;
    }
    Ok(Exit::Done)
}
