//! `gomoku puzzle`: the trainer, and the list of its puzzles.

mod line_mode;

use anyhow::ensure;
use board_core::text::excerpt;
use clap::Args;
use gomoku_engine::{Effort, Engine, Limits, Stop};
use gomoku_rules::Rule;
use gomoku_session::{Card, Thinker, Trainer, assess, built_in_puzzles};
use knightfive_store::{read_progress, read_progress_or_default};
use knightfive_tui::gomoku::First;
use knightfive_tui::screen::{self, wrap::padded};
use knightfive_words::{Because, Lang};
use rayon::prelude::*;

use super::labels::LabelArgs;
use super::play::show_screen;
use super::records::{Opened, RecordArgs};
use super::source::{PositionArgs, Source};
use crate::console::{Console, Exit, InWords, note, progress_bar, warn};
use crate::files;

/// The cells of each column of the list.
const COLUMN: usize = 16;

#[derive(Args)]
pub struct PuzzleArgs {
    /// Print the puzzles instead of setting them
    #[arg(long)]
    list: bool,
    /// Only your failed puzzles and reviewed mistakes; with a record, the mistakes in it
    #[arg(long)]
    mistakes: bool,
    /// Play line by line, even on a terminal
    #[arg(long, conflicts_with = "list")]
    plain: bool,
    /// Seed for random choices: the same seed gives the same answer
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    labels: LabelArgs,
}

/// The puzzles that are asked for.
enum Choice {
    BuiltIn(Option<Rule>),
    /// With the count of lines that could not be read.
    Own(Vec<Card>, usize),
}

pub fn run(args: &PuzzleArgs, console: Console) -> anyhow::Result<Exit> {
    let choice = args.choice(console)?;
    let exit = if matches!(choice, Choice::Own(_, 1..)) { Exit::BadInput } else { Exit::Done };
    if args.seed.is_some() && (args.list || matches!(choice, Choice::Own(..))) {
        console.no_effect("--seed", Because::NothingRandom);
    }
    if args.list {
        args.labels.name_unused(console, Because::With("--list"));
    }
    match choice {
        Choice::BuiltIn(rule) if args.list => {
            list(built_in_puzzles().into_iter().filter(|card| card.fits(rule)).collect(), console)?;
        }
        Choice::Own(cards, _) if args.list || cards.is_empty() => list(cards, console)?,
        choice => train(choice, args, console)?,
    }
    Ok(exit)
}

fn train(choice: Choice, args: &PuzzleArgs, console: Console) -> anyhow::Result<()> {
    let (lang, look) = (console.lang, args.labels.look(console, false));
    let (progress, warning) = read_progress_or_default();
    let warning = warning.map(|warning| lang.warning(&warning));
    let trainer = match choice {
        Choice::BuiltIn(rule) => {
            Trainer::matched(progress, rule, args.seed.unwrap_or_else(|| fastrand::u64(..)))
        }
        Choice::Own(cards, _) => Trainer::in_order(progress, cards),
    };
    if screen::is_available() && !args.plain && !console.json {
        let (first, thinker) =
            (First::Puzzles(Box::new(trainer), warning), Thinker::new(Effort::default()));
        show_screen(first, thinker, args.seed, look.labels, console)
    } else {
        warning.iter().for_each(note);
        line_mode::train(trainer, warning, look, console)
    }
}

impl PuzzleArgs {
    fn choice(&self, console: Console) -> anyhow::Result<Choice> {
        let lang = console.lang;
        let Some(RecordArgs { board, game, ply }) = self.position.options_alone() else {
            return self.read_file(console);
        };
        let given =
            [board.size.as_ref().map(|_| "--size"), game.map(|_| "--game"), ply.map(|_| "--ply")];
        given
            .into_iter()
            .flatten()
            .for_each(|option| console.no_effect(option, Because::NoFileRead));
        if self.mistakes {
            let (progress, warning) = read_progress().map_err(lang.error())?;
            warn(&warning, lang);
            let cards =
                Vec::from_iter(progress.waiting().filter(|card| card.fits(board.rule)).cloned());
            if cards.is_empty() {
                note(lang.no_mistakes_kept());
            }
            return Ok(Choice::Own(cards, 0));
        }
        if let Some(rule) = board.rule {
            ensure!(
                matches!(rule, Rule::Freestyle | Rule::Renju),
                lang.no_puzzles_under(rule.name())
            );
        }
        Ok(Choice::BuiltIn(board.rule))
    }

    fn read_file(&self, console: Console) -> anyhow::Result<Choice> {
        Ok(match self.position.read(console.lang)? {
            // A finished game is no puzzle, but its mistakes are.
            Source::One(opened) if self.mistakes || opened.game.ending().is_some() => {
                Choice::Own(mistakes_in(&opened, console.lang), 0)
            }
            Source::One(opened) => Choice::Own(vec![Card::of_posed(None, 1, &opened.game)], 0),
            Source::Batch(batch) => {
                if self.mistakes {
                    console.no_effect("--mistakes", Because::ManyPositions);
                }
                let positions = batch.positions(console.lang);
                ensure!(!positions.is_empty(), console.lang.no_positions_in_file());
                let faults = positions.iter().filter(|posed| posed.is_none()).count();
                let cards = positions.into_iter().flatten();
                let cards = cards.map(|(number, it)| Card::of_posed(it.id, number, &it.game));
                Choice::Own(cards.collect(), faults)
            }
        })
    }
}

fn mistakes_in(Opened { record, game }: &Opened, lang: Lang) -> Vec<Card> {
    let bar = progress_bar(game.moves().len() as u64);
    let history = record.opening_history_or_free(game);
    let review =
        Engine::new().review_with_opening(game, &history, &Limits::default(), &mut |_| bar.inc(1));
    bar.finish_and_clear();
    let cards = Vec::from_iter(review.moves.iter().filter_map(Card::of_mistake));
    if cards.is_empty() {
        note(lang.no_puzzles_in_game());
    }
    cards
}

/// Positions that are not assessed yet are assessed first, and named if they are no puzzles.
fn list(mut cards: Vec<Card>, console: Console) -> std::io::Result<()> {
    let (lang, bar) = (console.lang, progress_bar(cards.len() as u64));
    cards.par_iter_mut().with_max_len(1).for_each(|card| {
        card.difficulty = card.difficulty.or_else(|| assess(&card.position, &Stop::default()));
        bar.inc(1);
    });
    bar.finish_and_clear();
    if !cards.is_empty() && !console.json {
        note(lang.ratings_are_estimates());
    }
    for card in cards.into_iter().take_while(|_| !files::is_output_closed()) {
        let Some(difficulty) = card.difficulty else {
            note(lang.no_puzzle_in(excerpt(&card.id)));
            continue;
        };
        if console.json {
            files::print_json(&card)?;
        } else {
            let cells = [
                excerpt(&card.id),
                lang.rule_name(card.position.rule()),
                lang.puzzle_kind(difficulty.kind),
            ];
            let cells = cells.map(|cell| padded(&cell, COLUMN - 1) + " ").concat();
            files::print(|out| writeln!(out, "{cells}{}", difficulty.rating))?;
        }
    }
    Ok(())
}
