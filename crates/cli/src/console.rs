//! How every command talks to its user: language, colour, JSON lines, progress and exit codes.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use board_core::JSON_SCHEMA;
use board_core::text::printable;
use clap::{Args, ColorChoice};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use knightfive_store::Warning;
use knightfive_words::{Because, Lang, Translate};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct ConsoleArgs {
    /// Print results as JSON, one object a line
    #[arg(long, global = true)]
    json: bool,
    /// The language [default: from LC_ALL, LC_MESSAGES or LANG]
    #[arg(long, global = true, ignore_case = true, value_parser = crate::choices::lang())]
    lang: Option<Lang>,
    /// Draw boards with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: ColorChoice,
    /// The encoding of the text that is read, such as gbk or latin1 [default: what a file declares, else a guess]
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<String>,
}

/// How a command ended. Bad input is an `Err`, unless the command has reported it and gone on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    ProvenNo = 1,
    BadInput = 2,
    GaveUp = 3,
}

/// The user's choices that hold for every command.
#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
    pub json: bool,
    pub ascii: bool,
}

impl Console {
    pub fn new(args: &ConsoleArgs) -> Self {
        match args.color {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
        Self {
            lang: args.lang.unwrap_or_else(lang_of_environment),
            json: args.json,
            ascii: args.ascii,
        }
    }

    /// Names an `option` that was given and does nothing.
    pub fn no_effect(self, option: &str, because: Because) {
        note(self.lang.no_effect(option, because));
    }

    /// Reports an error, if there is one, and gives the exit code.
    pub fn finish(self, result: anyhow::Result<Exit>) -> ExitCode {
        match result {
            Ok(exit) => ExitCode::from(exit as u8),
            // Only a dialogue ends so, and it has no other verdict to give.
            Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
            Err(error) => {
                self.report(&error);
                ExitCode::from(Exit::BadInput as u8)
            }
        }
    }

    pub fn report(self, error: &anyhow::Error) {
        let red: Style = AnsiColor::Red.on_default().bold();
        note(format_args!(
            "{red}{}{red:#}{}",
            self.lang.error_label(),
            printable(&format!("{error:#}"))
        ));
    }
}

/// The language of the first locale variable that is set.
fn lang_of_environment() -> Lang {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().filter_map(std::env::var_os);
    let locale = locales.find(|value| !value.is_empty()).unwrap_or_default();
    Lang::of_locale(&locale.to_string_lossy())
}

/// Turns a library's typed errors into worded ones.
pub trait InWords {
    /// For `map_err`.
    fn error<E: Translate>(self) -> impl Fn(E) -> anyhow::Error;
}

impl InWords for Lang {
    fn error<E: Translate>(self) -> impl Fn(E) -> anyhow::Error {
        move |error| anyhow::Error::msg(self.say(&error))
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn note(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Tells what a user should know about a save.
pub fn warn<'a>(warnings: impl IntoIterator<Item = &'a Warning>, lang: Lang) {
    warnings.into_iter().for_each(|warning| note(lang.warning(warning)));
}

/// Writes `fields`, a struct or a map, as one JSON line that starts with the schema version.
pub fn write_json(out: &mut dyn Write, fields: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        schema: u32,
        #[serde(flatten)]
        fields: &'a T,
    }
    let mut line = serde_json::to_vec(&Versioned { schema: JSON_SCHEMA, fields })?;
    line.push(b'\n');
    out.write_all(&line)
}

/// A bar on standard error, hidden unless that is a terminal. It clears itself when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    styled(ProgressBar::new(length), "{wide_bar} {percent:>3}% {elapsed} {msg}")
}

/// Like [`progress_bar`], for work of unknown length.
pub fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{elapsed} {msg}")
}

/// A [`spinner`] whose clock runs by itself, for work that reports no progress.
pub fn ticking_spinner(message: String) -> ProgressBar {
    let bar = spinner().with_message(message);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.with_style(
        ProgressStyle::with_template(template)
            .expect("the templates are valid")
            .progress_chars("#>-"),
    )
}

/// The width of the terminal, if standard output is one.
pub fn terminal_width() -> Option<u64> {
    let known = || terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
    io::stdout().is_terminal().then(known)
}

/// The time since `start`, as the timings on standard error give it.
pub fn milliseconds_since(start: Instant) -> String {
    format!("{:.3} ms", start.elapsed().as_secs_f64() * 1e3)
}
