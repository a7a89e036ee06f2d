//! The result of a match, in words and as JSON.

use std::time::Duration;

use gomocup::manager::{Conduct, Played, Score, Side, Sprt, Standings, Verdict};
use gomoku_rules::Ending;
use serde_json::{Map, Value, json};

use super::pairing::Pairing;
use knightfive_words::Lang;

/// How a game ended.
pub fn ending(played: &Played, pairing: Pairing, lang: Lang) -> String {
    match (played.forfeit.as_ref().zip(played.loser()), played.game.ending()) {
        (Some((forfeit, loser)), _) => {
            let mut cause = lang.forfeit_cause(forfeit.cause);
            cause.extend(forfeit.said.iter().map(|said| format!(" ({said})")));
            lang.forfeited(pairing.label(loser, &played.names[loser as usize]), cause)
        }
        (None, Some(Ending::Resignation { winner })) => lang.adjudicated(lang.player(*winner)),
        (None, Some(ending)) => lang.ending(ending),
        (None, None) => lang.drawn_by_length(played.game.moves().len()),
    }
}

/// The standings in one short line.
pub fn progress(standings: &Standings, sprt: Option<Sprt>) -> String {
    let Score { wins, draws, losses } = standings.score;
    let mut line = format!("+{wins} ={draws} -{losses}");
    line.extend(elo(standings).map(|elo| format!(", Elo {elo}")));
    line.extend(sprt.map(|sprt| format!(", LLR {:.2}", sprt.ratio(standings.pairs))));
    line
}

fn elo(standings: &Standings) -> Option<String> {
    let mut text = format!("{:+}", standings.score.elo()?.round() as i64);
    text.extend(standings.pairs.elo_error().map(|error| format!(" +/- {error:.0}")));
    Some(text)
}

pub fn text(
    standings: &Standings,
    pairing: Pairing,
    sprt: Option<Sprt>,
    lang: Lang,
) -> Vec<String> {
    let [a, b] = Side::BOTH.map(|side| pairing.label(side, &standings.sides[side as usize].name));
    let mut lines = vec![lang.match_score(&a, &b, score(standings.score, lang))];
    let ([as_black, as_white], first) =
        (standings.score_by_colour.map(|it| score(it, lang)), pairing.letter(Side::A));
    lines.extend([lang.as_black(first, as_black), lang.as_white(first, as_white)]);
    lines
        .extend((standings.adjudicated > 0).then(|| lang.adjudicated_games(standings.adjudicated)));
    if standings.forfeits() > 0 {
        lines.push(lang.without_forfeits(score(standings.score_without_forfeits, lang)));
    }
    lines.push(elo(standings).map_or_else(|| lang.no_elo(), |elo| lang.elo_difference(elo)));
    lines
        .push(lang.pair_counts(first, standings.pairs.0.map(|count| count.to_string()).join(", ")));
    if let Some(sprt) = sprt {
        let [lower, upper] = sprt.bounds();
        let verdict = match sprt.verdict(standings.pairs) {
            Some(Verdict::Upper) => lang.sprt_passed(upper, lower),
            Some(Verdict::Lower) => lang.sprt_failed(lower, upper),
            None => lang.sprt_undecided(lower, upper),
        };
        let ratio = format!("{:.2}", sprt.ratio(standings.pairs));
        lines.push(lang.sprt_result(verdict, ratio, format!("{:.2}", Sprt::THRESHOLD)));
    }
    for (label, conduct) in [a, b].into_iter().zip(&standings.sides) {
        let [mean, longest] = [conduct.mean_time(), conduct.longest_time].map(milliseconds);
        lines.push(lang.conduct(&label, mean, longest, faults(conduct, lang)));
        lines.extend(conduct.complaint.iter().map(|said| lang.complained(&label, said)));
    }
    lines
}

pub fn score(score: Score, lang: Lang) -> String {
    let share = score.share().map_or("-".into(), |share| format!("{:.1}%", 100.0 * share));
    lang.wins_draws_losses(score.wins, score.draws, score.losses, share)
}

fn faults(conduct: &Conduct, lang: Lang) -> String {
    let forfeits = conduct.forfeits().filter(|&(_, count)| count > 0);
    let forfeits: Vec<_> =
        forfeits.map(|(cause, count)| format!("{} {count}", lang.forfeit_cause(cause))).collect();
    let mut text = match forfeits.as_slice() {
        [] => lang.no_forfeit(),
        _ => lang.forfeits_by_cause(forfeits.join(", ")),
    };
    text.extend((conduct.fouls > 0).then(|| lang.and_fouls(conduct.fouls)));
    text
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e4).round() / 10.0
}

pub fn score_json(score: Score) -> Value {
    json!({ "wins": score.wins, "draws": score.draws, "losses": score.losses, "score": score.share() })
}

pub fn json(
    standings: &Standings,
    pairing: Pairing,
    sprt: Option<Sprt>,
    settings: &Value,
    is_cut: bool,
) -> Value {
    let (all, [as_black, as_white]) = (standings.score, standings.score_by_colour.map(score_json));
    let [a, b] = standings.sides.each_ref().map(|conduct| {
        let forfeits = conduct.forfeits().map(|(cause, count)| (cause.name().into(), count.into()));
        json!({
            "name": conduct.name,
            "moves": conduct.moves,
            "mean_ms": milliseconds(conduct.mean_time()),
            "longest_ms": milliseconds(conduct.longest_time),
            "forfeits": Map::from_iter(forfeits),
            "fouls": conduct.fouls,
            "complaint": conduct.complaint,
        })
    });
    let sprt = sprt.map(|sprt| {
        let result = match sprt.verdict(standings.pairs) {
            Some(Verdict::Upper) => "passed",
            Some(Verdict::Lower) => "failed",
            None => "undecided",
        };
        json!({ "bounds": sprt.bounds(), "llr": sprt.ratio(standings.pairs), "result": result })
    });
    json!({
        "games": all.games(),
        "wins": all.wins,
        "draws": all.draws,
        "losses": all.losses,
        "score": all.share(),
        "elo": all.elo(),
        "elo_error": standings.pairs.elo_error(),
        "forfeits": standings.forfeits(),
        "without_forfeits": score_json(standings.score_without_forfeits),
        "as_black": as_black,
        "as_white": as_white,
        "adjudicated": standings.adjudicated,
        "pairs": standings.pairs.0,
        "sprt": sprt,
        "a": a,
        "b": b,
        "engines": Side::BOTH.map(|side| pairing.letter(side)),
        "settings": settings,
        "seed": settings["seed"],
        "interrupted": is_cut,
    })
}
