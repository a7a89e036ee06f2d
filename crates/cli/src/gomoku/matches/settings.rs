//! What a match is played under, for its summary and for resuming it.

use board_core::text::printable;
use gomocup::manager::{Entrant, Terms};
use gomoku_rules::Opening;
use serde_json::{Map, Value, json};

use super::args::{MatchArgs, letter};

/// All that must stay the same for games to count together. What is not set is null.
pub fn binding(args: &MatchArgs, terms: &Terms, entrants: &[Entrant], seed: Option<u64>) -> Value {
    let mut settings = json!({
        "size": terms.board.size().to_string(),
        "rule": terms.board.rule().name(),
        "clock": terms.clock.map(|clock| clock.to_string()),
        "turn_ms": args.limits_turn().then_some(terms.turn.as_millis() as u64),
        "tolerance_ms": terms.tolerance.as_millis() as u64,
        "opening": terms.is_swap2.then(|| Opening::Swap2.name()),
        "openings": args.openings.as_ref().map(|path| path.to_string_lossy()),
        "plies": args.plies,
        "seed": seed,
        "sprt": terms.sprt.map(|sprt| sprt.bounds()),
        "adjudicate_win": terms.winning_score,
        "adjudicate_draw": terms.longest_game,
        "engines": entrants.len(),
    });
    for (place, Entrant { program, arguments, info, .. }) in entrants.iter().enumerate() {
        let info =
            Map::from_iter(info.iter().map(|(key, value)| (key.clone(), value.as_str().into())));
        settings[letter(place).to_ascii_lowercase().to_string()] =
            json!({ "program": program.to_string_lossy(), "arguments": arguments, "info": info });
    }
    settings
}

/// The settings in a few lines: the match's, and then each engine's.
pub fn lines(settings: &Value) -> Vec<String> {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let fields = |value: &Value| value.as_object().cloned().unwrap_or_default().into_iter();
    let (engines, own): (Vec<_>, Vec<_>) =
        fields(settings).partition(|(_, value)| value.is_object());
    let own = own.iter().filter(|(key, value)| !value.is_null() && key != "engines");
    let own = Vec::from_iter(
        own.map(|(key, value)| format!("{} {}", key.replace('_', "-"), plain(value))),
    );
    let engine = |(key, engine): &(String, Value)| {
        let arguments = engine["arguments"].as_array().into_iter().flatten().map(plain);
        let command =
            Vec::from_iter([plain(&engine["program"])].into_iter().chain(arguments)).join(" ");
        let info: String = fields(&engine["info"])
            .map(|(key, value)| format!(", {key}={}", plain(&value)))
            .collect();
        format!("  {}: {command}{info}", key.to_uppercase())
    };
    [own.join(", ")]
        .into_iter()
        .chain(engines.iter().map(engine))
        .map(|line| printable(&line))
        .collect()
}
