//! `tour verify`: gives a verdict on each tour in some files.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use board_core::text::printable;
use clap::Args;
use knight_tour::{Tour, Traits};
use knightfive_words::Lang;
use tour_formats::{Conditions, Finding, Host, ReadError, Reading, Valid, Verdict, json};

use super::args::read_map;
use super::format::{Format, Writer};
use crate::console::{Console, Exit, InWords, note, spinner};
use crate::{files, memory};

const MAX_FILES: usize = 100_000;
/// The most squares that are held for a picture.
const MAX_DRAWN: usize = 25_000_000;
/// Less input than this is read before anyone could see its progress.
const QUIET_BYTES: u64 = 20_000_000;

#[derive(Args)]
pub struct VerifyArgs {
    /// Tours in any text format or as a program printed them, or folders of such files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Draw the tour, if there is just one and it is valid: a name that ends in .svg, .png or .gif
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    conditions: ConditionArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
struct ConditionArgs {
    /// The board must be this: 8, or ROWSxCOLS such as 5x8 [default: what the file shows]
    #[arg(long, allow_hyphen_values = true)]
    size: Option<String>,
    /// The board must be this map, one line a row: . a square, # a hole
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    board: Option<PathBuf>,
    /// The piece jumps A squares one way and B across [default: what a JSON tour says, or else 1,2, the knight]
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    leaper: Option<String>,
    /// The first square must be this: h8 (rows from the bottom) or ROW,COL (from the top left)
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    start: Option<String>,
    /// The last square must be this
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    end: Option<String>,
    /// The last square must be a move from the first
    #[arg(long)]
    closed: bool,
}

impl ConditionArgs {
    fn read(&self, lang: Lang) -> anyhow::Result<Conditions> {
        let size = self.size.as_deref().map(str::parse).transpose();
        let leaper = self.leaper.as_deref().map(str::parse).transpose();
        let map = self.board.as_deref().map(|path| read_map(path, lang)).transpose()?;
        let conditions = Conditions {
            size: size.map_err(lang.error()).context("--size")?,
            leaper: leaper.map_err(lang.error()).context("--leaper")?,
            start: self.start.clone(),
            end: self.end.clone(),
            closed: self.closed,
            max_kept: Traits::MAX_SQUARES as usize,
            ..Conditions::default()
        };
        Ok(map.iter().fold(conditions, Conditions::on_map))
    }
}

pub fn run(args: &VerifyArgs, console: Console) -> anyhow::Result<Exit> {
    let (lang, is_piped) = (console.lang, |path: &PathBuf| files::is_standard_stream(path));
    ensure!(
        !(args.files.iter().any(is_piped) && args.conditions.board.iter().any(is_piped)),
        lang.map_and_tour_share_stdin()
    );
    let mut conditions = args.conditions.read(lang)?;
    let paths = files::with_folders_opened(&args.files, MAX_FILES, lang)?;
    let picture = args.output.as_deref().map(|path| Picture::new(path, lang)).transpose()?;
    if let Some(picture) = &picture {
        files::check_distinct(picture.path, paths.iter().chain(&args.conditions.board), lang)?;
        ensure!(paths.len() == 1, lang.output_draws_one_tour());
        conditions.max_kept = MAX_DRAWN;
    }

    let mut tally = Tally::new(console, paths.len() > 1 || paths != args.files);
    for path in &paths {
        tally.check(path, &conditions)?;
    }
    tally.summarize(paths.len())?;
    if let Some(picture) = picture {
        ensure!(tally.count() == 1, lang.output_draws_one_tour());
        picture.draw(tally.last_valid.as_ref(), lang)?;
    }
    Ok(tally.exit())
}

/// Prints each verdict as it comes, and counts them.
struct Tally {
    console: Console,
    names_files: bool,
    valid: u64,
    invalid: u64,
    unreadable: u64,
    last_valid: Option<Valid>,
}

impl Tally {
    fn new(console: Console, names_files: bool) -> Self {
        Self { console, names_files, valid: 0, invalid: 0, unreadable: 0, last_valid: None }
    }

    fn check(&mut self, path: &Path, conditions: &Conditions) -> io::Result<()> {
        let (lang, bar) = (self.console.lang, spinner());
        let show = |bytes: u64| {
            if bytes > QUIET_BYTES {
                bar.set_message(lang.verifying(bytes / 1_000_000));
            }
        };
        let host = Host { has_memory: &memory::fits, on_progress: &show };
        let (file, mut printed) = (path.to_string_lossy(), Ok(()));
        let mut report = |finding| {
            if printed.is_ok() {
                printed = bar.suspend(|| self.take(&file, finding));
            }
        };
        // The numbers in an SVG file would pass for a printout.
        let read = match knightfive_store::extension(path).as_deref() {
            Some("svg") => Err(io::Error::other(lang.picture_is_no_tour())),
            _ => files::open_text(path),
        };
        let read = read.map_err(ReadError::from);
        if let Err(error) =
            read.and_then(|mut text| tour_formats::verify(&mut text, conditions, host, &mut report))
        {
            report(Finding::Unreadable(error));
        }
        printed
    }

    fn take(&mut self, file: &str, finding: Finding) -> io::Result<()> {
        let lang = self.console.lang;
        match finding {
            Finding::Tour(reading, verdict) => {
                self.print_verdict(file, &reading, &verdict)?;
                match verdict {
                    Verdict::Valid(tour) => {
                        (self.valid, self.last_valid) = (self.valid + 1, Some(tour))
                    }
                    Verdict::Invalid(_) => self.invalid += 1,
                }
            }
            Finding::Unreadable(error) => {
                // One file that cannot be read is an error like that of any other command.
                if self.console.json && (self.names_files || self.count() > 0) {
                    files::print(|out| json::write_refusal(out, file, &error))?;
                }
                self.console.report(&lang.error()(error).context(lang.cannot_verify(file)));
                self.unreadable += 1;
            }
            Finding::PassedOver(lines) => note(lang.passed_over(printable(file), lang.say(&lines))),
        }
        Ok(())
    }

    fn print_verdict(&self, file: &str, reading: &Reading, verdict: &Verdict) -> io::Result<()> {
        if self.console.json {
            return files::print(|out| json::write_verdict(out, file, reading, verdict));
        }
        let lang = self.console.lang;
        let traits = verdict
            .tour()
            .and_then(Tour::traits)
            .map(|traits| format!("  {}\n", lang.tour_traits(&traits)));
        let verdict = lang.tour_verdict(verdict);
        let line = if self.names_files { lang.in_file(printable(file), verdict) } else { verdict };
        files::print(|out| {
            write!(
                out,
                "{line}\n{}\n{}",
                lang.read_as(lang.say(reading)),
                traits.unwrap_or_default()
            )
        })
    }

    fn count(&self) -> u64 {
        self.valid + self.invalid + self.unreadable
    }

    fn summarize(&self, file_count: usize) -> io::Result<()> {
        let summary =
            self.console.lang.verify_summary(file_count, self.valid, self.invalid, self.unreadable);
        match (self.count() > 1, self.console.json) {
            (true, false) => files::print(|out| writeln!(out, "\n{summary}"))?,
            (true, true) => note(summary),
            (false, _) => {}
        }
        Ok(())
    }

    fn exit(&self) -> Exit {
        match (self.unreadable, self.invalid) {
            (1.., _) => Exit::BadInput,
            (0, 1..) => Exit::ProvenNo,
            (0, 0) => Exit::Done,
        }
    }
}

/// The file of `--output`.
struct Picture<'a> {
    path: &'a Path,
    format: Format,
    drawn_as: board_draw::Format,
}

impl<'a> Picture<'a> {
    fn new(path: &'a Path, lang: Lang) -> anyhow::Result<Self> {
        let format = Format::of_path(path);
        let Some((format, Writer::Picture(drawn_as))) =
            format.map(|format| (format, format.writer()))
        else {
            bail!(lang.not_a_picture_name(path.display()));
        };
        files::check_writable(path, lang)?;
        Ok(Self { path, format, drawn_as })
    }

    fn draw(&self, valid: Option<&Valid>, lang: Lang) -> anyhow::Result<()> {
        let Some(valid) = valid else {
            note(lang.only_valid_tour_is_drawn(printable(&self.path.to_string_lossy())));
            return Ok(());
        };
        self.format.check_size(valid.size, lang)?;
        let (puzzle, tour) =
            valid.kept.as_deref().with_context(|| lang.too_large_to_keep(MAX_DRAWN))?;
        let scene = knightfive_pictures::tour::scene(puzzle, tour, &|_| {});
        files::write(self.path, lang, |out| scene.write(self.drawn_as, out))
    }
}
