//! Record files, and the options that say how to read one.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, ensure};
use board_core::text::printable;
use clap::Args;
use gomoku_records::{Format, Loaded, ReadError, ReadOptions, ReadWarning, Record, Written};
use gomoku_rules::{Game, Position, Rule};

use super::games;
use crate::console::{Console, InWords, note, warn};
use crate::{choices, files};
use knightfive_store::{GameFormat, StoreError, Warning, write_record};
use knightfive_words::{Because, Lang};

#[derive(Args, Clone)]
#[command(next_help_heading = "Game")]
pub struct GameArgs {
    /// The board: one side, or ROWSxCOLS, each from 5 to 26 [default: 15, unless a record says otherwise]
    #[arg(long, allow_negative_numbers = true)]
    pub size: Option<String>,
    /// What counts as a win [default: freestyle, unless a record says otherwise]
    #[arg(long, value_parser = choices::rule(), ignore_case = true)]
    pub rule: Option<Rule>,
}

impl GameArgs {
    pub fn is_given(&self) -> bool {
        self.size.is_some() || self.rule.is_some()
    }

    pub fn empty_board(&self, lang: Lang) -> anyhow::Result<Position> {
        let size = self.size.as_deref().map_or(Ok(Position::DEFAULT_SIZE), str::parse);
        let size = size.map_err(lang.error())?;
        Position::new(size, self.rule.unwrap_or_default()).map_err(lang.error())
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Game")]
pub struct RecordArgs {
    #[command(flatten)]
    pub board: GameArgs,
    /// Which game of a file that has several, from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
    /// Stop after this many moves
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
}

/// A record, and its main line as far as the options ask.
pub struct Opened {
    pub record: Record,
    pub game: Game,
}

impl RecordArgs {
    pub fn options(&self, lang: Lang) -> anyhow::Result<ReadOptions> {
        let size = self.board.empty_board(lang)?.size();
        let mut options = ReadOptions::default();
        (options.size, options.rule) = (self.board.size.as_ref().map(|_| size), self.board.rule);
        options.game = self.game.map_or(0, |number| number.get() - 1);
        Ok(options)
    }

    pub fn open(&self, path: &Path, lang: Lang) -> anyhow::Result<Opened> {
        self.parse(path, &read_bytes(path, lang)?, lang)
    }

    /// Reads `bytes`, the content of `path`.
    pub fn parse(&self, path: &Path, bytes: &[u8], lang: Lang) -> anyhow::Result<Opened> {
        let options = for_file(self.options(lang)?, path);
        let loaded = gomoku_records::read(bytes, &options).map_err(lang.error());
        loaded
            .and_then(|loaded| self.accept(loaded, &path.to_string_lossy(), lang))
            .with_context(|| lang.cannot_read(path.display()))
    }

    /// The game of `--moves`, which may be any record that is text, or else the empty board.
    pub fn typed(&self, moves: Option<&str>, lang: Lang) -> anyhow::Result<Opened> {
        let empty = self.board.empty_board(lang)?;
        let Some(moves) = moves.filter(|moves| !moves.trim().is_empty()) else {
            if self.game.is_some() {
                note(lang.no_effect("--game", Because::NoFileRead));
            }
            return self.replay(Record::from_game(&Game::new(empty)), lang);
        };
        let mut options = self.options(lang)?;
        (options.hint, options.has_row_col_pairs) = (Some(Format::Moves), true);
        let mut loaded = gomoku_records::read_text(moves, &options);
        // Only a text of several games has any to pick from.
        if self.game.is_some()
            && matches!(
                loaded,
                Ok(Loaded { game_count: 1, .. }) | Err(ReadError::NoSuchGame { count: 1, .. })
            )
        {
            note(lang.no_effect("--game", Because::NoFileRead));
            options.game = 0;
            loaded = gomoku_records::read_text(moves, &options);
        }
        let mut loaded = loaded.map_err(lang.error()).context("--moves")?;
        // Typed moves are no record: like an empty board, they take the default of --rule.
        if loaded.format == Format::Moves {
            loaded.warnings.retain(|warning| !matches!(warning, ReadWarning::AssumedRule(_)));
        }
        self.accept(loaded, "--moves", lang).context("--moves")
    }

    /// Passes on what the reader has to say of `source`, and replays its record.
    fn accept(&self, loaded: Loaded, source: &str, lang: Lang) -> anyhow::Result<Opened> {
        if loaded.game_count > 1 && self.game.is_none() {
            note(lang.several_games(loaded.game_count));
        }
        for warning in &loaded.warnings {
            note(lang.record_warning(printable(source), lang.say(warning)));
        }
        self.replay(loaded.record, lang)
    }

    fn replay(&self, record: Record, lang: Lang) -> anyhow::Result<Opened> {
        Ok(Opened { game: record.game(self.ply).map_err(lang.error())?, record })
    }
}

/// `options`, with what the name of the file and `--encoding` say.
pub fn for_file(mut options: ReadOptions, path: &Path) -> ReadOptions {
    options.hint =
        knightfive_store::extension(path).and_then(|extension| Format::from_extension(&extension));
    // A kept game is in the program's own encoding, whatever that of the user's files.
    options.encoding = if game_number(path).is_some() { None } else { files::encoding() };
    options.language_hint = files::language_hint();
    options
}

/// The N of `@N`, unless a file has that name.
fn game_number(path: &Path) -> Option<usize> {
    path.to_str()?.strip_prefix('@')?.parse().ok().filter(|_| !path.exists())
}

/// Refuses a `path` that names neither a file, nor a folder, nor a kept game.
pub fn check_exists(path: &Path, lang: Lang) -> anyhow::Result<()> {
    match game_number(path) {
        Some(number) => games::numbered(number, lang).map(drop),
        None if files::is_standard_stream(path) => Ok(()),
        None => path.metadata().map(drop).with_context(|| lang.cannot_read(path.display())),
    }
}

/// The content of a file or, for `@N` where no file has that name, game N of `gomoku games`.
pub fn read_bytes(path: &Path, lang: Lang) -> anyhow::Result<Vec<u8>> {
    let Some(number) = game_number(path) else {
        return files::read(path, gomoku_records::MAX_BYTES, lang);
    };
    let written = games::numbered(number, lang)?.session.record(Format::Sgf).write(Format::Sgf);
    Ok(written.map_err(lang.error())?.text.into_bytes())
}

/// The format that the extension of `path` asks for; standard output gets SGF.
pub fn format_to_write(path: &Path, lang: Lang) -> anyhow::Result<GameFormat> {
    if files::is_standard_stream(path) {
        return Ok(GameFormat::Record(Format::Sgf));
    }
    GameFormat::of(path).map_err(lang.error())
}

/// Refuses a file that could not be written with comments and variations.
pub fn check_sgf_output(path: &Path, console: Console) -> anyhow::Result<()> {
    let lang = console.lang;
    let is_sgf =
        format_to_write(path, lang).is_ok_and(|format| format == GameFormat::Record(Format::Sgf));
    ensure!(is_sgf, lang.needs_sgf(path.display()));
    if console.json && files::is_standard_stream(path) {
        console.no_effect("--json", Because::With("--output -"));
    }
    files::check_writable(path, lang)
}

/// The board and the rule, and on a second line any names.
pub fn heading(record: &Record, lang: Lang) -> String {
    let game = lang.game_heading(record.size(), lang.rule_summary(record.rule()));
    if record.players() == [None, None] {
        return game;
    }
    let [black, white] = record.players().map(|name| printable(name.unwrap_or("?")));
    format!("{game}\n{}", lang.players(black, white))
}

/// Writes `record`, and tells what the format left out and where an old record was kept.
pub fn write(path: &Path, record: &Record, format: Format, lang: Lang) -> anyhow::Result<()> {
    let warnings = if files::is_standard_stream(path) {
        let written = record.write(format).map_err(StoreError::writing(path));
        let Written { text, dropped, .. } = written.map_err(lang.error())?;
        files::print(|out| out.write_all(text.as_bytes()))?;
        Vec::from_iter((!dropped.is_empty()).then(|| Warning::LeftOut(path.to_owned(), dropped)))
    } else {
        write_record(path, record, format).map_err(lang.error())?
    };
    warn(&warnings, lang);
    Ok(())
}
