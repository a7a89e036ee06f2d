//! `gomoku analyze`: the best moves of a position.

use std::io;
use std::num::NonZeroUsize;

use board_core::Size;
use clap::Args;
use gomoku_engine::{Engine, Limits, Purpose, Report};
use gomoku_records::Posed;
use gomoku_rules::{Game, OpeningHistory};
use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use super::opening::OpeningArgs;
use super::{EffortArgs, json, padded};
use crate::console::{Console, Exit, note};
use crate::files;
use crate::gomoku::board::Look;
use crate::gomoku::labels::LabelArgs;
use crate::gomoku::records::{self, Opened};
use crate::gomoku::source::{Batch, PositionArgs, Source};
use knightfive_words::Lang;

/// The lines shown while the search deepens. More might not fit a screen, and could not be redrawn.
const LIVE_LINES: usize = 10;

#[derive(Args)]
#[command(
    after_help = "With no limit, it thinks for 3 seconds, or 1 for each line of a .jsonl file."
)]
pub struct AnalyzeArgs {
    /// How many of the best moves to give
    #[arg(long, value_name = "N", default_value = "3")]
    top: NonZeroUsize,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    opening: OpeningArgs,
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    labels: LabelArgs,
}

pub fn run(args: &AnalyzeArgs, console: Console) -> anyhow::Result<Exit> {
    let mut position_args = args.position.clone();
    args.opening.imply_rule(&mut position_args.record);
    let source = position_args.read(console.lang)?;
    let look = args.labels.look(console, source.is_batch());
    let purpose = match source {
        Source::One(_) => Purpose::Analysis,
        Source::Batch(_) => Purpose::BatchAnalysis,
    };
    let mut limits = args.effort.limits(purpose)?;
    limits.lines = args.top.get();
    match source {
        Source::One(opened) => {
            let history = args.opening.load_history(&opened, console.lang)?;
            analyze_one(&opened, &history, &limits, look, console)?;
        }
        Source::Batch(batch) => {
            args.effort.search.start_threads(console.lang)?;
            analyze_batch(&batch, &args.opening, &limits, console.lang)?;
        }
    }
    Ok(if limits.stop.is_requested() { Exit::GaveUp } else { Exit::Done })
}

/// Each position gets a thread and an engine of its own, so its answer depends on no other.
fn analyze_batch(
    batch: &Batch,
    opening: &OpeningArgs,
    limits: &Limits,
    lang: Lang,
) -> anyhow::Result<Exit> {
    let prepare = |posed: Posed| Ok((opening.get_history(&posed.record, &posed.game)?, posed));
    batch.try_answer(lang, prepare, |(history, Posed { game, result, .. })| {
        let report =
            (!limits.stop.is_requested()).then(|| search(&game, &history, limits, &mut |_| {}));
        json::analysis(&game, result, report.flatten().as_ref(), limits.stop.is_requested())
    })
}

fn search(
    game: &Game,
    history: &OpeningHistory,
    limits: &Limits,
    progress: &mut dyn FnMut(&Report),
) -> Option<Report> {
    // The position alone does not show that a foul has ended the game.
    game.ending().is_none().then(|| Engine::new().analyze_game(game, history, limits, progress))?
}

fn analyze_one(
    opened: &Opened,
    history: &OpeningHistory,
    limits: &Limits,
    look: Look,
    console: Console,
) -> io::Result<()> {
    let Opened { record, game } = opened;
    let (lang, position) = (console.lang, game.position());
    let size = position.size();
    if !console.json {
        let state = game.ending().map_or_else(
            || {
                lang.sentences([
                    Some(lang.to_move(lang.player(position.to_move()))),
                    lang.stage_ranking(history, game),
                ])
            },
            |ending| lang.nothing_to_analyze(lang.ending(ending)),
        );
        let heading = records::heading(record, lang);
        files::print_styled(|out| writeln!(out, "{heading}\n\n{}\n\n{state}", look.draw(game)))?;
    }
    let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
    let live = ProgressBar::new_spinner().with_style(style);
    let report = search(game, history, limits, &mut |report| {
        live.set_message(table(report, LIVE_LINES, size, look, lang));
    });
    live.finish_and_clear();
    if limits.stop.is_requested() {
        note(lang.analysis_interrupted());
    }
    if console.json {
        files::print_json(&json::analysis(
            game,
            record.result_of(game),
            report.as_ref(),
            limits.stop.is_requested(),
        ))
    } else {
        let table = report.map(|report| table(&report, usize::MAX, size, look, lang));
        table.map_or(Ok(()), |table| files::print(|out| writeln!(out, "{table}")))
    }
}

fn table(report: &Report, most_lines: usize, size: Size, look: Look, lang: Lang) -> String {
    let outlooks: Vec<_> = report.lines.iter().map(|line| lang.outlook(line.score)).collect();
    let width = outlooks.iter().map(|outlook| outlook.width()).max().unwrap_or(0);
    let rows = report.lines.iter().zip(&outlooks).zip(1..).map(|((line, outlook), rank)| {
        let is_proven = line.score.win_in().is_some();
        let equivalent = (!line.equivalent.is_empty()).then(|| {
            format!("  {}", lang.equivalent_moves(look.labels.names(size, &line.equivalent)))
        });
        format!(
            "{rank:>3}  {:<5} {:>5}  {}  {}{}",
            look.labels.name(size, line.moves[0]),
            if is_proven { String::new() } else { line.score.to_string() },
            padded(outlook, width),
            look.labels.names(size, &line.moves),
            equivalent.unwrap_or_default(),
        )
    });
    let effort = lang.search_effort(report.depth, report.nodes);
    rows.take(most_lines).chain([effort]).collect::<Vec<_>>().join("\n")
}
