//! The table of a round robin.

use gomocup::manager::{Score, Standings};
use knightfive_words::Lang;
use serde_json::{Value, json};

use super::args::letter;
use super::pairing::Pairing;
use super::report;

/// An engine's place on the command line, its name, and its score against all others.
pub struct Row(usize, String, Score);

/// The best first.
pub fn rows(results: &[(Pairing, Standings)]) -> Vec<Row> {
    let mut rows = std::collections::BTreeMap::new();
    for (Pairing(places), Standings { score, sides, .. }) in results {
        for (side, (wins, losses)) in
            [(score.wins, score.losses), (score.losses, score.wins)].into_iter().enumerate()
        {
            let new = || Row(places[side], sides[side].name.clone(), Score::default());
            let Row(.., total) = rows.entry(places[side]).or_insert_with(new);
            *total = Score {
                wins: total.wins + wins,
                draws: total.draws + score.draws,
                losses: total.losses + losses,
            };
        }
    }
    let mut rows = Vec::from_iter(rows.into_values());
    rows.sort_by(|a, b| b.2.share().unwrap_or(0.0).total_cmp(&a.2.share().unwrap_or(0.0)));
    rows
}

pub fn text(rows: &[Row], lang: Lang) -> Vec<String> {
    let line = |(rank, Row(place, name, score)): (usize, &Row)| {
        let elo: String =
            score.elo().iter().map(|elo| format!(", Elo {:+}", elo.round() as i64)).collect();
        format!("{rank}. {name} ({}): {}{elo}", letter(*place), report::score(*score, lang))
    };
    (1..).zip(rows).map(line).collect()
}

pub fn json(rows: &[Row]) -> Value {
    let row = |Row(place, name, score): &Row| {
        let mut row = report::score_json(*score);
        (row["engine"], row["name"], row["elo"]) =
            (json!(letter(*place)), json!(name), json!(score.elo()));
        row
    };
    json!({ "standings": Vec::from_iter(rows.iter().map(row)) })
}
