//! Analyses and reviews as JSON.

use board_core::{Size, Square};
use gomoku_engine::{Report, Review, Score};
use gomoku_records::{GameResult, Termination};
use gomoku_rules::{Game, Stone};
use knightfive_words::Lang;
use serde_json::{Value, json};

/// With no report, the game is over.
pub fn analysis(
    game: &Game,
    result: Option<GameResult>,
    report: Option<&Report>,
    is_interrupted: bool,
) -> Value {
    let size = game.position().size();
    let lines = report.iter().flat_map(|report| &report.lines).map(|line| {
        json!({
            "move": size.square_name(line.moves[0]),
            "equivalent": names(size, &line.equivalent),
            "score": line.score.value(),
            "chance": rounded(line.score.chance()),
            "draw_chance": rounded(line.chances().draw),
            "win_in": win_in(line.score),
            "line": names(size, &line.moves),
        })
    });
    json!({
        "best": report.map(|report| size.square_name(report.best)),
        "lines": lines.collect::<Value>(),
        "depth": report.map_or(0, |report| report.depth),
        "nodes": report.map_or(0, |report| report.nodes),
        "to_move": game.position().to_move().name(),
        "result": result.map(|result| result.outcome.name()),
        "termination": result.and_then(|result| result.termination).map(Termination::name),
        "interrupted": is_interrupted,
    })
}

pub fn review(game: &Game, result: Option<GameResult>, review: &Review) -> Value {
    let size = game.position().size();
    let moves = review.moves.iter().map(|judged| {
        let mut fields = json!({
            "number": judged.number,
            "player": judged.stone.name(),
            "move": size.square_name(judged.point),
            "score": judged.score.value(),
            "win_in": win_in(judged.score),
            "verdict": judged.verdict.name(),
            "loss": rounded(judged.loss()),
            "black_chance": rounded(judged.black_chance()),
            "best": size.square_name(judged.best.moves[0]),
            "best_score": judged.best.score.value(),
            "best_win_in": win_in(judged.best.score),
            "line": names(size, &judged.best.moves),
            "reason": Lang::En.reason(judged, &|point| size.square_name(point)),
        });
        if judged.stage.is_some() {
            fields["stage"] = true.into();
        }
        fields
    });
    json!({
        "moves": moves.collect::<Value>(),
        "result": result.map(|result| result.outcome.name()),
        "termination": result.and_then(|result| result.termination).map(Termination::name),
        "loser": review.loser.map(Stone::name),
        "losing_move": review.losing_move().map(|judged| judged.number),
        "interrupted": !review.is_complete(game),
    })
}

/// The winner's moves up to and including the five; negative for a loss.
fn win_in(score: Score) -> Option<i32> {
    score.win_in().map(|plies| (plies + plies.signum()) / 2)
}

fn rounded(chance: f64) -> f64 {
    (chance * 1e3).round() / 1e3
}

fn names(size: Size, points: &[Square]) -> Value {
    points.iter().map(|&point| size.square_name(point)).collect()
}
