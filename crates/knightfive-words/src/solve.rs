//! Words of `gomoku solve`.

use board_core::Labels;
use gomoku_engine::{Forcing, Proof, Verdict};
use gomoku_rules::Position;

use super::Lang;

catalogue! {
    solving() { en: "looking for a forced win", zh: "正在寻找必胜" }
    by_fours() { en: "by fours", zh: "连续冲四胜" }
    by_threats() { en: "by threats", zh: "连续进攻胜" }
    forced_win(player, line) { en: "{player} wins by force: {line}.", zh: "{player}必胜：{line}。" }
    block_is_foul(point) { en: "Black's only defence, {point}, is a foul.", zh: "黑方唯一的防点 {point} 是禁手。" }
    no_forced_win(player, means) { en: "{player} has no forced win {means}.", zh: "{player}没有{means}。" }
    solver_gave_up(player, means) {
        en: "Gave up at the limit: a win for {player} {means} is neither found nor ruled out.",
        zh: "已到上限：既未找到，也未排除{player}的{means}。",
    }
    none_shorter(means) { en: "No win {means} is shorter.", zh: "没有更短的{means}。" }
    maybe_shorter(means) {
        en: "Gave up at the limit: a shorter win {means} is neither found nor ruled out.",
        zh: "已到上限：既未找到，也未排除更短的{means}。",
    }
    proof_threat(line) { en: "Any reply that is not shown loses to {line}.", zh: "未列出的应手都输给 {line}。" }
    proof_ends() { en: "The five cannot be stopped.", zh: "五连已无法阻止。" }
    proof_transposes() { en: "An earlier variation reaches the same position.", zh: "与前面的某个变化局面相同。" }
    proof_needs_one_position() { en: "--output takes one position, not a file of many", zh: "--output 只能用于一个局面，不能用于多个局面的文件" }
}

impl Lang {
    /// The verdict in a sentence or two.
    pub fn solved(
        self,
        position: &Position,
        verdict: &Verdict,
        forcing: Forcing,
        labels: Labels,
    ) -> String {
        let (player, size, means) =
            (self.player(position.to_move()), position.size(), self.forcing(forcing));
        match verdict {
            Verdict::Win(proof) => {
                let win = self.forced_win(player, labels.names(size, proof.line()));
                let foul = proof.foul().map(|point| self.block_is_foul(labels.name(size, point)));
                self.sentences([Some(win), foul])
            }
            Verdict::NoWin => self.no_forced_win(player, means),
            Verdict::GaveUp => self.solver_gave_up(player, means),
        }
    }

    /// Whether a search for the shortest win has shown that this is it.
    pub fn how_short(self, proof: &Proof, forcing: Forcing) -> String {
        let means = self.forcing(forcing);
        if proof.is_shortest() { self.none_shorter(means) } else { self.maybe_shorter(means) }
    }

    fn forcing(self, forcing: Forcing) -> String {
        if forcing == Forcing::Fours { self.by_fours() } else { self.by_threats() }
    }
}
