//! `gomoku games`: the user's games, newest first.

use board_core::text::printable;
use gomoku_records::Termination;
use knightfive_store::{KeptGame, StoreError, kept_games};
use knightfive_words::Lang;
use serde_json::json;

use crate::console::{Console, Exit, InWords, note};
use crate::files;

pub fn run(console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let mut games = kept_games(complaint(lang)).map_err(lang.error())?.peekable();
    if games.peek().is_none() {
        note(lang.no_games_kept());
    }
    for (kept, number) in games.zip(1..).take_while(|_| !files::is_output_closed()) {
        let game = kept.session.played();
        if console.json {
            let result = kept.session.result_of(game);
            files::print_json(&json!({
                "number": number,
                "file": kept.path.to_string_lossy(),
                "date": kept.date().to_string(),
                "rule": game.position().rule().name(),
                "move_count": game.moves().len(),
                "result": result.map(|result| result.outcome.name()),
                "termination": result.and_then(|result| result.termination).map(Termination::name),
            }))?;
        } else {
            files::print(|out| writeln!(out, "{number:>3}  {}", lang.kept_game(&kept)))?;
        }
    }
    Ok(Exit::Done)
}

/// The game that the list has under `number`.
pub fn numbered(number: usize, lang: Lang) -> anyhow::Result<KeptGame> {
    let mut games = kept_games(drop).map_err(lang.error())?;
    let game = number.checked_sub(1).and_then(|index| games.nth(index));
    game.ok_or_else(|| anyhow::anyhow!(lang.no_such_kept_game(number)))
}

/// Tells of a saved game that cannot be read.
pub fn complaint(lang: Lang) -> impl FnMut(StoreError) {
    move |error| note(lang.autosave_skipped(printable(&lang.say(&error))))
}
