//! `gomoku show`: a position and its state.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use board_core::Square;
use clap::Args;
use gomoku_records::{GameResult, State};
use gomoku_rules::NamedOpening;

use super::board::Look;
use super::records::{self, Opened};
use super::source::{PositionArgs, Source};
use crate::console::{Console, Exit, InWords, warn};
use crate::files;
use crate::gomoku::labels::LabelArgs;
use knightfive_store::{GameFormat, write_picture};
use knightfive_words::{Because, Lang};

#[derive(Args)]
pub struct ShowArgs {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    labels: LabelArgs,
    /// Draw the game in this file instead: .svg, .png, or .gif for move by move
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

pub fn run(args: &ShowArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let picture = args.output.as_deref().map(|path| match GameFormat::of(path) {
        Ok(GameFormat::Picture(format)) => Ok((path, format)),
        _ => Err(anyhow!(lang.not_a_picture_name(path.display()))),
    });
    let opened = match args.position.read(lang)? {
        Source::Batch(_) if picture.is_some() => bail!(lang.batch_is_no_picture()),
        Source::Batch(batch) => {
            args.labels.name_unused(console, Because::ManyPositions);
            return batch.answer(lang, |posed| State::of(&posed.game).with_result(posed.result));
        }
        Source::One(opened) => opened,
    };
    let played_on = args.position.played_on(&opened, lang)?;
    let result = args.position.result(&opened, lang)?;
    let moves = played_on.as_ref().map_or(opened.game.moves(), |played| &played.moves);
    if let Some((path, format)) = picture.transpose()? {
        let marks = opened.record.marks_along(moves);
        let written = write_picture(path, &opened.game, &marks, args.labels.labels, format);
        warn(&written.map_err(lang.error())?, lang);
    } else if let look = args.labels.look(console, false)
        && !console.json
    {
        files::print_styled(|out| describe(out, &opened, moves, result, look, lang))?;
    }
    if console.json {
        let state = played_on.as_ref().map_or_else(|| State::of(&opened.game), State::of_played_on);
        files::print_json(&state.with_result(result))?;
    }
    Ok(Exit::Done)
}

fn describe(
    out: &mut dyn Write,
    Opened { record, game }: &Opened,
    moves: &[Square],
    result: Option<GameResult>,
    look: Look,
    lang: Lang,
) -> io::Result<()> {
    let position = game.position();
    writeln!(out, "{}", records::heading(record, lang))?;
    writeln!(out, "\n{}\n", look.draw(game))?;
    if !moves.is_empty() {
        writeln!(
            out,
            "{}",
            lang.move_list(moves.len(), look.labels.names(position.size(), moves))
        )?;
    }
    if let Some(named) = NamedOpening::of(game) {
        writeln!(out, "{}", lang.opening_is(lang.opening_title(named)))?;
    }
    if let Some(line) = look.foul_line(game, lang) {
        writeln!(out, "{line}")?;
    }
    if game.ending().is_none() {
        let name = |point| look.labels.name(position.size(), point);
        let fouls = position.fouls().filter_map(|point| lang.why_foul(position, point, &name));
        fouls.chain(lang.threats(position, &name)).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    let state = game.ending().map_or_else(
        || lang.to_move(lang.player(position.to_move())),
        |ending| lang.ending(ending),
    );
    writeln!(out, "{state}")?;
    let claim = result.filter(|_| result != GameResult::of(game));
    claim.map_or(Ok(()), |claim| writeln!(out, "{}", lang.claimed_result(claim)))
}
