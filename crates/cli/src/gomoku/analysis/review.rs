//! `gomoku review`: a verdict on each move of a game.

use std::io::{self, Write};
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use anyhow::ensure;
use clap::Args;
use gomoku_engine::{Engine, MoveVerdict, Purpose, Review, ReviewedMove};
use gomoku_records::Format;
use gomoku_rules::Stone;

use super::opening::OpeningArgs;
use super::{EffortArgs, chart, json, padded};
use crate::console::{Console, Exit, note, progress_bar};
use crate::files;
use crate::gomoku::board::Look;
use crate::gomoku::labels::LabelArgs;
use crate::gomoku::records::{self, Opened, RecordArgs};
use gomoku_session::annotate;
use knightfive_words::Lang;

/// The cells that the longest verdict or outlook takes, in either language.
const COLUMN: usize = 10;

#[derive(Args)]
#[command(
    after_help = "--time-limit and --nodes are for the whole game. With no limit, it visits 150,000 positions a move on one thread, and gives the same verdicts each time."
)]
pub struct ReviewArgs {
    /// A record (SGF, psq, JSON, RIF, RenLib, Yixin, PlayOK, moves or a link)
    #[arg(required_unless_present = "moves")]
    file: Option<PathBuf>,
    /// The moves of the game instead, such as "h8 i9 j10"
    #[arg(long, conflicts_with = "file")]
    moves: Option<String>,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    opening: OpeningArgs,
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    labels: LabelArgs,
    /// Also write the record, with comments and better lines, to this .sgf file; - prints only that
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

pub fn run(args: &ReviewArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    if let Some(path) = &args.output {
        records::check_sgf_output(path, console)?;
    }
    let mut record_args = args.record.clone();
    args.opening.imply_rule(&mut record_args);
    let mut opened = match &args.file {
        Some(path) => record_args.open(path, lang)?,
        None => record_args.typed(args.moves.as_deref(), lang)?,
    };
    let history = args.opening.load_history(&opened, lang)?;
    let look = args.labels.look(console, false);
    let count = opened.game.moves().len();
    ensure!(count > 0, lang.no_moves_to_review());
    let limits = args.effort.limits(Purpose::Review { moves: count })?;

    let bar = progress_bar(count as u64);
    bar.tick();
    let review =
        Engine::new().review_with_opening(&opened.game, &history, &limits, &mut |_| bar.inc(1));
    bar.finish_and_clear();
    let is_complete = review.is_complete(&opened.game);
    if !is_complete {
        note(lang.review_interrupted(review.moves.len(), count));
    }

    // The review is printed even if the file cannot be written, and the other way round.
    let written = args.output.as_ref().map(|path| {
        let size = opened.record.size();
        annotate(&mut opened.record, &review, &|remark| lang.remark(size, remark));
        records::write(path, &opened.record, Format::Sgf, lang)
    });
    let printed = if args.output.as_deref().is_some_and(files::is_standard_stream) {
        Ok(())
    } else if console.json {
        files::print_json(&json::review(
            &opened.game,
            opened.record.result_of(&opened.game),
            &review,
        ))
    } else {
        files::print_styled(|out| describe(out, &opened, &review, look, lang))
    };
    written.transpose()?;
    printed?;
    Ok(if is_complete { Exit::Done } else { Exit::GaveUp })
}

pub fn describe(
    out: &mut dyn Write,
    Opened { record, game }: &Opened,
    review: &Review,
    look: Look,
    lang: Lang,
) -> io::Result<()> {
    let name = |point| look.labels.name(record.size(), point);
    writeln!(out, "{}", records::heading(record, lang))?;
    if review.moves.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    for judged in &review.moves {
        let style = style(judged.verdict);
        let row = format!(
            "{:>3}  {}  {:<5} {style}{}{style:#}  {}  {}",
            judged.number,
            lang.player(judged.stone),
            name(judged.point),
            padded(&lang.verdict(judged.verdict), COLUMN),
            padded(&lang.outlook(judged.score), COLUMN),
            lang.better_move(judged, name).or_else(|| lang.stage_label(judged)).unwrap_or_default(),
        );
        writeln!(out, "{}", row.trim_end())?;
        lang.reason(judged, &name).map_or(Ok(()), |reason| writeln!(out, "     {reason}"))?;
    }
    let chances: Vec<f64> = review.moves.iter().map(ReviewedMove::black_chance).collect();
    let chart = chart::draw(&chances, review.moves[0].number, look.ascii);
    writeln!(out, "\n{}\n{chart}\n", lang.chart_heading())?;
    let counts = [Stone::Black, Stone::White].map(|stone| verdict_counts(review, stone, lang));
    let ending = game.ending().map(|ending| lang.ending(ending));
    // An interrupted review may not have come to the losing move.
    let is_told = review.is_complete(game) || review.losing_move().is_some();
    let losing_move = lang.losing_move(review, name).filter(|_| is_told);
    let mut summary = counts.into_iter().chain([ending, losing_move]).flatten();
    summary.try_for_each(|line| writeln!(out, "{line}"))
}

fn verdict_counts(review: &Review, stone: Stone, lang: Lang) -> Option<String> {
    let counts = MoveVerdict::ALL.iter().filter_map(|&verdict| {
        let is_counted =
            |judged: &&ReviewedMove| judged.stone == stone && judged.verdict == verdict;
        let count = review.moves.iter().filter(is_counted).count();
        (count > 0).then(|| format!("{} {count}", lang.verdict(verdict)))
    });
    let counts = counts.collect::<Vec<_>>().join(&lang.list_separator());
    (!counts.is_empty()).then(|| lang.verdict_counts(lang.player(stone), counts))
}

fn style(verdict: MoveVerdict) -> Style {
    match verdict {
        MoveVerdict::Best => AnsiColor::Green.on_default(),
        MoveVerdict::Mistake => AnsiColor::Yellow.on_default().bold(),
        MoveVerdict::Blunder => AnsiColor::Red.on_default().bold(),
        MoveVerdict::MissedWin => AnsiColor::Magenta.on_default().bold(),
        _ => Style::new(),
    }
}
