//! Opening a record that the page has sent.

use board_core::text::{excerpt, fold};
use gomoku_records::{Loaded, ReadOptions};
use gomoku_rules::Rule;
use gomoku_session::{Session, Setup};
use knightfive_words::Lang;

use super::study::Study;
use crate::collection::options_for;
use crate::desk::Desk;
use crate::message::{ImportOptions, Tone};
use crate::screen::Opened;

/// `name` is blank for text that was pasted. The game is saved at once, so that a reload finds it.
pub fn import(name: &str, file: &[u8], options: &ImportOptions, desk: &mut Desk) -> Opened {
    let lang = desk.lang;
    let unreadable = |cause| lang.cannot_open(&excerpt(name), cause);
    let options = read_options(name, options, lang).map_err(unreadable)?;
    let loaded = gomoku_records::read(file, &options).map_err(|error| unreadable(lang.say(&error)));
    let Loaded { record, game_count, warnings, .. } = loaded?;
    let game = record.game(None).map_err(|error| unreadable(lang.say(&error)))?;
    let session =
        Session::of_record(Setup::new(game.start().clone(), desk.rng.u64(..)), &record, &game);
    let mut session = session.map_err(|error| unreadable(lang.say(&error)))?;
    session.keep_source(record);

    let several = (game_count > 1).then(|| lang.one_of_several_games(options.game + 1, game_count));
    let warnings = warnings.iter().map(|warning| Some(lang.for_page(&lang.say(warning))));
    let remarks = lang.sentences([several].into_iter().chain(warnings));
    if !remarks.is_empty() {
        desk.say(Tone::Plain, remarks);
    }
    Ok(Box::new(Study::of_import(session, desk)))
}

fn read_options(name: &str, typed: &ImportOptions, lang: Lang) -> Result<ReadOptions, String> {
    let given = |text: &String| Some(fold(text)).filter(|text| !text.is_empty());
    let mut options = options_for(name, lang);
    if let Some(text) = given(&typed.rule) {
        options.rule = Some(Rule::named(&text).ok_or_else(|| lang.no_such_rule(excerpt(&text)))?);
    }
    if let Some(text) = given(&typed.size) {
        options.size = Some(text.parse().map_err(|error| lang.say(&error))?);
    }
    if let Some(text) = given(&typed.game) {
        let index = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        options.game = index.ok_or_else(|| lang.no_game_number(excerpt(&text)))?;
    }
    if let Some(text) = given(&typed.encoding) {
        options.encoding = Some(text.parse().map_err(|error| lang.say(&error))?);
    }
    Ok(options)
}
