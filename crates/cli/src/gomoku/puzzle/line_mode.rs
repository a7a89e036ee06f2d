//! Puzzles line by line.

use std::io::Write;

use board_core::SquareError;
use board_core::text::excerpt;
use gomoku_engine::Stop;
use gomoku_rules::{Game, Step};
use gomoku_session::{Action, Change, Judgement, PuzzleAction, PuzzleNews, Trainer};
use knightfive_store::save_progress;
use knightfive_words::Lang;
use knightfive_words::request::{self, Request};
use serde_json::json;

use crate::console::{Console, note};
use crate::files;
use crate::gomoku::board::Look;
use crate::gomoku::prompt::{Reply, ask};

/// Sets puzzles until none is left, the input ends or the user quits. `last_warning` about
/// the progress file has been shown, and is not repeated.
pub fn train(
    mut trainer: Trainer,
    mut last_warning: Option<String>,
    look: Look,
    console: Console,
) -> anyhow::Result<()> {
    let lang = console.lang;
    let screen: &mut dyn Write =
        if console.json { &mut anstream::stderr() } else { &mut anstream::stdout() };
    writeln!(screen, "{}", lang.puzzle_keys())?;
    let mut action = Some(PuzzleAction::Next);
    while let Some(asked) = action {
        let news = trainer.act(asked);
        let finding = trainer.take_task().map(|task| task.run(&Stop::default()));
        let Some(news) = news.or_else(|| trainer.hear(finding?)) else { break };
        let warning = save_progress(&mut trainer, &news).map(|warning| lang.warning(&warning));
        if warning.is_some() && warning != last_warning {
            warning.iter().for_each(note);
            last_warning = warning;
        }
        tell(screen, &news, &trainer, look, lang)?;
        action = match trainer.puzzle() {
            _ if matches!(news, PuzzleNews::Finished) => None,
            Some((_, _, game)) if !trainer.is_solved() => ask_for_action(screen, game, look, lang)?,
            _ => Some(PuzzleAction::Next),
        };
    }
    writeln!(screen, "{}", lang.progress(trainer.progress()))?;
    if console.json {
        let (solved, tried) = trainer.progress().tally();
        let rating = trainer.progress().rating();
        files::print_json(&json!({ "rating": rating, "solved": solved, "tried": tried }))?;
    }
    Ok(())
}

fn tell(
    screen: &mut dyn Write,
    news: &PuzzleNews,
    trainer: &Trainer,
    look: Look,
    lang: Lang,
) -> std::io::Result<()> {
    match (news, lang.puzzle_answer(news, trainer, look.labels)) {
        (PuzzleNews::Refused(_) | PuzzleNews::NoPuzzle(_), Some(cause)) => note(cause),
        (_, Some(answer)) => writeln!(screen, "{answer}")?,
        (_, None) => {}
    }
    let Some((card, difficulty, game)) = trainer.puzzle() else { return Ok(()) };
    match news {
        PuzzleNews::Posed => {
            let (name, rule) =
                (lang.puzzle_named(excerpt(&card.id)), lang.rule_name(card.position.rule()));
            let heading = lang.puzzle_heading(name, rule, lang.puzzle_rating(difficulty.rating));
            writeln!(screen, "\n{heading}\n\n{}\n", look.draw(game))?;
            writeln!(screen, "{}", lang.puzzle_question(card, difficulty))
        }
        PuzzleNews::Judged(_, Judgement::Right(_)) => writeln!(screen, "\n{}\n", look.draw(game)),
        _ => Ok(()),
    }
}

/// Asks until the answer is an action, or the user leaves.
fn ask_for_action(
    screen: &mut dyn Write,
    game: &Game,
    look: Look,
    lang: Lang,
) -> anyhow::Result<Option<PuzzleAction>> {
    let (size, mover) = (game.position().size(), game.position().to_move());
    let prompt = lang.prompt_move(format!("{} {}", lang.player(mover), look.symbol(Some(mover))));
    loop {
        let text = match ask(screen, &prompt, lang)? {
            Reply::Text(text) => text,
            Reply::Unreadable => continue,
            Reply::End => return Ok(None),
        };
        match request::parse(&text, size, None) {
            _ if request::is_next(&text) => return Ok(Some(PuzzleAction::Next)),
            Ok(Request::Act(Action::Change(Change::Step(Step::Play(point))))) => {
                return Ok(Some(PuzzleAction::Play(point)));
            }
            Ok(Request::Act(Action::Hint)) => return Ok(Some(PuzzleAction::Reveal)),
            Ok(Request::Quit) => return Ok(None),
            Ok(_) => note(lang.puzzle_keys()),
            Err(SquareError::Malformed(text)) => note(lang.not_a_move(text)),
            Err(error) => note(lang.say(&error)),
        }
    }
}
