//! Words for what the engine thinks.

use gomoku_engine::Score;

use super::Lang;

catalogue! {
    plain_hint(advice) { en: "Hint: {advice}.", zh: "提示：{advice}。" }
    hint_with_outlook(advice, outlook) { en: "Hint: {advice} ({outlook}).", zh: "提示：{advice}（{outlook}）。" }
    wins_in(moves) { en: "win in {moves}", zh: "{moves} 步胜" }
    loses_in(moves) { en: "loss in {moves}", zh: "{moves} 步负" }
    chances(percent) { en: "{percent}% to win", zh: "胜率 {percent}%" }
    bench_result(nodes, speed) { en: "{nodes} nodes, {speed} nodes a second", zh: "{nodes} 个节点，每秒 {speed} 个" }
}

impl Lang {
    /// A score for people. A win is counted in the winner's moves, the five included.
    pub fn outlook(self, score: Score) -> String {
        match score.win_in() {
            Some(plies) if plies > 0 => self.wins_in((plies + 1) / 2),
            Some(plies) => self.loses_in(-plies / 2),
            None => self.chances(percent(score)),
        }
    }
}

/// Only a proof is certain, so it is never 0 or 100.
pub fn percent(score: Score) -> f64 {
    (100.0 * score.chance()).round().clamp(1.0, 99.0)
}
