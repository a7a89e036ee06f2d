//! `gomoku`: sets a game up from the options, and plays it.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use board_core::Labels;
use board_core::text::excerpt;
use clap::Args;
use gomoku_engine::{Effort, Level};
use gomoku_rules::{Game, NamedOpening, Opening, Position};
use gomoku_session::{EngineSide, Series, Session, Setup, Table, Thinker};
use knightfive_store::{Autosave, GameFormat, Keeper, read_single_game, today};
use knightfive_tui::gomoku::{First, Leftovers, Sitting, Theme};
use knightfive_tui::screen::{self, Palette};
use knightfive_words::{Because, Lang};

use super::board::Look;
use super::games;
use super::line_mode::{Dialogue, Parting};
use super::records::{Opened, RecordArgs, for_file};
use crate::console::{Console, Exit, InWords, note, warn};
use crate::options::{SearchArgs, parse_level};
use crate::{choices, files};

#[derive(Args)]
pub struct PlayArgs {
    /// The side that the computer plays; where colours can be swapped, black opens [default: neither]
    #[arg(long, value_name = "SIDE", value_parser = choices::engine_side(), ignore_case = true)]
    engine: Option<EngineSide>,
    /// How well the computer plays, from 1 to 10 [default: 10]
    #[arg(long, value_name = "N", value_parser = parse_level, allow_negative_numbers = true)]
    level: Option<Level>,
    /// Warn before a move that loses by force, and give hints in steps
    #[arg(long)]
    coach: bool,
    /// How the game opens; Renju's rules imply --rule renju [default: free]
    #[arg(long, value_parser = choices::opening(), ignore_case = true, conflicts_with_all = ["load", "moves"])]
    opening: Option<Opening>,
    /// Begin with one of Renju's 26 openings: D1 to D13, I1 to I13, or its name
    #[arg(long, value_name = "NAME", conflicts_with_all = ["load", "moves"])]
    named_opening: Option<String>,
    /// Minutes for each player, and seconds added after each move, such as 5+3
    #[arg(long, value_name = "MIN+SEC", allow_hyphen_values = true)]
    clock: Option<String>,
    /// Play on from a record
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Play on from these moves, such as "h8 i9 j10"
    #[arg(long, conflicts_with = "load")]
    moves: Option<String>,
    /// Write the game to this .sgf, .psq, .json or .txt file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Continue the last unfinished game, or open game N of gomoku games
    #[arg(long, value_name = "N", conflicts_with_all = ["load", "moves", "opening", "named_opening", "clock", "size", "rule", "game", "ply"])]
    resume: Option<Option<usize>>,
    /// How rows and columns are labelled
    #[arg(long, default_value = "letters", value_parser = choices::labels(), ignore_case = true)]
    labels: Labels,
    /// Play line by line, even on a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    record: RecordArgs,
}

impl PlayArgs {
    /// Whether the options answer what the start screen would ask.
    fn describes_a_game(&self) -> bool {
        let sides =
            self.engine.is_some() || self.level.is_some() || self.opening.is_some() || self.coach;
        let files = self.load.is_some()
            || self.moves.is_some()
            || self.save.is_some()
            || self.resume.is_some();
        let record = self.record.game.is_some() || self.record.ply.is_some();
        let terms = self.named_opening.is_some() || self.clock.is_some();
        sides || terms || files || record || self.record.board.is_given()
    }

    /// The game to play, with its files.
    fn begin(&self, is_on_screen: bool, console: Console) -> anyhow::Result<Sitting> {
        let lang = console.lang;
        if let Some(path) = &self.save {
            ensure!(!files::is_standard_stream(path), lang.save_needs_a_file());
            GameFormat::of(path).map_err(lang.error())?;
            files::check_writable(path, lang)?;
        }
        let (session, autosave) = if let Some(number) = self.resume {
            self.resumed(number, console)?
        } else {
            (self.new_session(is_on_screen, lang)?, Autosave::fresh())
        };
        if self.level.is_some() && session.setup().engine.is_none() {
            console.no_effect("--level", Because::Without("--engine"));
        }
        let mut keeper = Keeper::new(Some(autosave), self.save.clone());
        if let Some(path) = self.load.as_deref().filter(|_| self.save.is_some()) {
            keeper.set_source(path, &for_file(self.record.options(lang)?, path));
        }
        let is_blank = self.named_opening.is_some()
            || self.load.is_none() && session.game().moves().is_empty();
        if is_blank {
            keeper.spare_file();
        }
        Ok((session, keeper))
    }

    fn resumed(
        &self,
        number: Option<usize>,
        console: Console,
    ) -> anyhow::Result<(Session, Autosave)> {
        let lang = console.lang;
        if self.search.seed.is_some() {
            console.no_effect("--seed", Because::With("--resume"));
        }
        let resumed = match number {
            Some(number) => Autosave::open(&games::numbered(number, lang)?.path).map(Some),
            None => Autosave::resume(games::complaint(lang)),
        };
        let (autosave, mut session) =
            resumed.map_err(lang.error())?.with_context(|| lang.nothing_to_resume())?;
        let Setup { engine, level, has_coach, .. } = *session.setup();
        session.set_engine(self.engine.or(engine), self.level.unwrap_or(level));
        session.set_coach(self.coach || has_coach);
        // The file may have gained names or comments since the game was last saved in it.
        let saved = self.save.as_deref().and_then(read_single_game);
        if let Some(record) = saved.filter(|record| session.is_held_by(record)) {
            session.keep_source(record);
        }
        Ok((session, autosave))
    }

    /// A resumed game has its own seed, so the option must not change how long the engine thinks.
    fn effort(&self) -> Effort {
        let mut effort = self.search.effort();
        effort.seed = effort.seed.filter(|_| self.resume.is_none());
        effort
    }

    fn seed(&self) -> u64 {
        self.effort().seed.unwrap_or_else(|| fastrand::u64(..))
    }

    /// On the screen, a level alone asks for the computer; piped moves are for both sides.
    fn new_session(&self, is_on_screen: bool, lang: Lang) -> anyhow::Result<Session> {
        let Opened { record, game } = match &self.load {
            Some(path) => self.record.open(path, lang)?,
            None => self.record.typed(self.moves.as_deref(), lang)?,
        };
        let opening = self.opening.unwrap_or_default();
        let start = match opening.usual_rule().filter(|_| self.record.board.rule.is_none()) {
            Some(rule) => Position::new(game.start().size(), rule).map_err(lang.error())?,
            None => game.start().clone(),
        };
        let named = |text| {
            NamedOpening::named(text).with_context(|| lang.no_such_named_opening(excerpt(text)))
        };
        let setup = Setup {
            start,
            opening,
            named_opening: self.named_opening.as_deref().map(named).transpose()?,
            clock: self.clock.as_deref().map(str::parse).transpose().map_err(lang.error())?,
            engine: self.engine.or(self.level.filter(|_| is_on_screen).map(|_| EngineSide::White)),
            level: self.level.unwrap_or_default(),
            has_coach: self.coach,
            seed: self.seed(),
        };
        if let Some(obstacle) = lang.obstacle(&setup) {
            bail!(obstacle);
        }
        let whole = record.game(None).unwrap_or_else(|_| game.clone());
        // With nobody to play against, an earlier position on the screen is one to study.
        let is_studied = is_on_screen && setup.engine.is_none();
        let reached = if is_studied { &whole } else { &game };
        let mut session = Session::of_record(setup, &record, reached).map_err(lang.error())?;
        if game != *reached {
            session.show_move(game.moves().len());
        }
        if self.load.is_some() {
            session.keep_source(record);
        }
        Ok(session.dated(today()))
    }
}

pub fn run(args: &PlayArgs, console: Console) -> anyhow::Result<Exit> {
    let thinker = Thinker::new(args.effort());
    if screen::is_available() && !args.plain && !console.json {
        let sitting = args.describes_a_game().then(|| args.begin(true, console)).transpose()?;
        let first = sitting.map_or(First::StartScreen, |sitting| First::Game(Box::new(sitting)));
        show_screen(first, thinker, args.search.seed, args.labels, console)?;
    } else {
        play_by_lines(args, thinker, console)?;
    }
    Ok(Exit::Done)
}

/// Runs the full screen, and afterwards makes the last saves of its games.
pub fn show_screen(
    first: First,
    thinker: Thinker,
    seed: Option<u64>,
    labels: Labels,
    console: Console,
) -> anyhow::Result<()> {
    let Console { lang, ascii, .. } = console;
    let theme = Theme { lang, labels, ascii, palette: Palette::detect() };
    let Leftovers { sittings, backups } =
        knightfive_tui::gomoku::play(first, thinker, seed, theme)?;
    warn(&backups, lang);
    let is_unfinished = |game: &Game| game.ending().is_none() && !game.moves().is_empty();
    if sittings.last().is_some_and(|(session, _)| is_unfinished(session.played())) {
        note(lang.game_unfinished());
    }
    sittings.into_iter().try_for_each(|(session, keeper)| finish(keeper, &session, lang))
}

fn play_by_lines(args: &PlayArgs, thinker: Thinker, console: Console) -> anyhow::Result<()> {
    let (lang, look) = (console.lang, Look { labels: args.labels, ascii: console.ascii });
    let (mut session, mut keeper) = args.begin(false, console)?;
    let mut screen: Box<dyn Write> =
        if console.json { Box::new(anstream::stderr()) } else { Box::new(anstream::stdout()) };
    // A script expects the program to end with the game.
    let is_attended = io::stdin().is_terminal() && io::stdout().is_terminal() && !console.json;
    let mut dialogue = Dialogue { thinker, look, lang, screen: &mut screen, is_attended };
    let mut series = Series::default();
    loop {
        let mut table = Table::new(session);
        let played = dialogue.play(&mut table, &mut keeper);
        // The moves so far are given even if the input broke off with an error.
        let saved = finish(keeper, table.session(), lang);
        if console.json {
            files::print_json(&table.session().state_of(table.session().game()))?;
        }
        let wants_rematch = saved.and(played)? == Parting::ForRematch;
        let Some(rematch) = series.rematch(table.session(), args.seed()).filter(|_| wants_rematch)
        else {
            return Ok(());
        };
        dialogue.say(&lang.rematch(&rematch))?;
        (series, session) = (rematch.series, Session::new(rematch.setup).dated(today()));
        // The file of --save keeps the game that it has.
        keeper = Keeper::new(Some(Autosave::fresh()), None);
    }
}

fn finish(keeper: Keeper, session: &Session, lang: Lang) -> anyhow::Result<()> {
    let warnings = keeper.finish(session).map_err(lang.error())?;
    warn(&warnings, lang);
    Ok(())
}
