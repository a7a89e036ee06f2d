//! `gomoku explore`: what was played from a position, in a collection of records.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use board_core::text::{excerpt, printable};
use board_core::{Labels, Size};
use clap::Args;
use gomoku_records::{Collection, ReadOptions};
use gomoku_session::{Explorer, Findings, Results, RuleFilter};
use knightfive_tui::screen::wrap::padded;
use knightfive_words::Lang;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::labels::LabelArgs;
use super::records::{self, GameArgs, Opened, RecordArgs};
use crate::console::{Console, Exit, InWords, note, progress_bar};
use crate::files;

const MAX_FILES: usize = 1_000_000;
/// Files above this size are read one at a time, so that memory does not grow with the cores.
const LARGE_FILE_BYTES: u64 = 1 << 20;
const NAMED_FAULTS: usize = 5;
const NAMED_PLAYERS: usize = 3;
const COLUMN: usize = 8;

#[derive(Args)]
pub struct ExploreArgs {
    /// Records in any format, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The moves so far, such as "h8 i9 j10"
    #[arg(long)]
    moves: Option<String>,
    /// Only the games of this player: the whole name, or some of its words
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The board of the games: one side, or ROWSxCOLS [default: 15]
    #[arg(long, allow_negative_numbers = true)]
    size: Option<String>,
    /// Only the games under this rule [default: any]
    #[arg(long, value_parser = crate::choices::rule(), ignore_case = true)]
    rule: Option<gomoku_rules::Rule>,
    #[command(flatten)]
    labels: LabelArgs,
}

#[derive(Default)]
struct Survey {
    findings: Findings,
    skipped: usize,
    /// Why the first few were skipped.
    faults: Vec<String>,
}

impl Survey {
    fn of_fault(fault: &anyhow::Error) -> Self {
        Self { skipped: 1, faults: vec![printable(&format!("{fault:#}"))], ..Self::default() }
    }

    fn merged(mut self, other: Self) -> Self {
        self.faults.extend(other.faults);
        self.faults.truncate(NAMED_FAULTS);
        let (findings, skipped) =
            (self.findings.merged(other.findings), self.skipped + other.skipped);
        Self { findings, skipped, ..self }
    }
}

pub fn run(args: &ExploreArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let board = GameArgs { size: args.size.clone(), rule: args.rule };
    let record_args = RecordArgs { board, game: None, ply: None };
    let Opened { record, game } = record_args.typed(args.moves.as_deref(), lang)?;
    let has_moves = args.moves.as_ref().is_some_and(|moves| !moves.trim().is_empty());
    let rules = match args.rule {
        Some(_) => RuleFilter::Same,
        None if has_moves && !record.is_rule_assumed() => RuleFilter::SameOrUnstated,
        None => RuleFilter::Any,
    };
    let explorer = Explorer::new(game.position().clone(), rules, args.player.as_deref());
    let (size, labels) = (game.position().size(), args.labels.look(console, false).labels);
    args.paths.iter().try_for_each(|path| records::check_exists(path, lang))?;
    let paths = files::with_folders_opened(&args.paths, MAX_FILES, lang)?;

    let bar = progress_bar(paths.len() as u64);
    let survey_of = |path: &PathBuf| {
        bar.inc(1);
        survey(path, &explorer, lang).unwrap_or_else(|fault| Survey::of_fault(&fault))
    };
    let (large, small): (Vec<_>, Vec<_>) = paths
        .par_iter()
        .partition(|path| path.metadata().is_ok_and(|file| file.len() > LARGE_FILE_BYTES));
    let of_small = small.into_par_iter().map(survey_of).reduce(Survey::default, Survey::merged);
    let survey = large.into_iter().map(survey_of).fold(of_small, Survey::merged);
    bar.finish_and_clear();

    survey.faults.iter().for_each(|fault| note(lang.game_skipped(fault)));
    if survey.findings.on_other_boards > 0 {
        note(lang.games_on_other_boards(survey.findings.on_other_boards, size));
    }
    let Findings { under_other_rules, stated_rules, .. } = &survey.findings;
    if *under_other_rules > 0 {
        note(lang.games_under_other_rules(under_other_rules, lang.rule_name(record.rule())));
    } else if stated_rules.len() > 1 {
        let names = Vec::from_iter(stated_rules.iter().copied());
        note(lang.games_under_several_rules(names.join(&lang.list_separator())));
    }
    if console.json {
        files::print_json(&as_json(&survey, size))?;
    } else {
        files::print(|out| describe(out, &survey, size, labels, lang))?;
    }
    Ok(Exit::Done)
}

fn survey(path: &Path, explorer: &Explorer, lang: Lang) -> anyhow::Result<Survey> {
    let bytes = records::read_bytes(path, lang)?;
    let collection = Collection::read(&bytes, &records::for_file(ReadOptions::default(), path));
    let collection =
        collection.map_err(lang.error()).with_context(|| lang.cannot_read(path.display()))?;
    let visit = |mut survey: Survey, index: usize| match collection.game(index) {
        Ok(game) => {
            explorer.visit(&game, &mut survey.findings);
            survey
        }
        Err(error) => {
            let fault = lang.error()(error).context(lang.game_of_file(path.display(), index + 1));
            survey.merged(Survey::of_fault(&fault))
        }
    };
    let games = (0..collection.game_count()).into_par_iter();
    Ok(games.fold(Survey::default, visit).reduce(Survey::default, Survey::merged))
}

fn as_json(Survey { findings, skipped, .. }: &Survey, size: Size) -> Value {
    let next = findings.next().into_iter().map(|(point, next)| {
        let Results { games, black_wins, draws, white_wins } = next.results;
        let players = next.players().into_iter();
        let players = players.map(|(name, games)| json!({ "name": name, "games": games }));
        json!({
            "move": size.square_name(point),
            "games": games,
            "black_wins": black_wins,
            "draws": draws,
            "white_wins": white_wins,
            "players": players.collect::<Value>(),
        })
    });
    json!({
        "games": findings.results.games,
        "skipped": skipped,
        "on_other_boards": findings.on_other_boards,
        "under_other_rules": findings.under_other_rules,
        "next": next.collect::<Value>(),
    })
}

fn describe(
    out: &mut dyn Write,
    Survey { findings, skipped, .. }: &Survey,
    size: Size,
    labels: Labels,
    lang: Lang,
) -> io::Result<()> {
    writeln!(out, "{}", lang.games_reaching(findings.results.games, skipped))?;
    let rows = findings.next().into_iter().map(|(point, next)| {
        let Results { games, black_wins, draws, white_wins } = next.results;
        let share = |count: usize| format!("{}%", (100 * count + games / 2) / games);
        let players = next.players().into_iter().take(NAMED_PLAYERS);
        let players = Vec::from_iter(players.map(|(name, n)| format!("{} ({n})", excerpt(name))));
        let (name, players) = (labels.name(size, point), players.join(&lang.list_separator()));
        [name, games.to_string(), share(black_wins), share(draws), share(white_wins), players]
    });
    let mut rows = rows.peekable();
    let heading = rows.peek().map(|_| lang.explorer_heading());
    heading.into_iter().chain(rows).try_for_each(|row| {
        writeln!(out, "{}", row.map(|cell| padded(&cell, COLUMN)).concat().trim_end())
    })
}
