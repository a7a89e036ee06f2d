//! Words for `gomoku analyze` and `gomoku review`.

use board_core::Square;
use gomoku_engine::{MoveVerdict, Review, ReviewedMove, StageObjective};
use gomoku_rules::{Game, OpeningHistory};

use super::Lang;
use super::reasons::Namer;

catalogue! {
    nothing_to_analyze(ending) { en: "{ending} There is no move to analyze; --ply N goes back to an earlier position.", zh: "{ending}已无棋可分析；可用 --ply N 回到之前的局面。" }
    search_effort(depth, nodes) { en: "Depth {depth}, {nodes} nodes.", zh: "深度 {depth}，{nodes} 个节点。" }
    analysis_interrupted() { en: "Interrupted: this is what was found so far.", zh: "已中断：以下是目前的结果。" }
    no_moves_to_review() { en: "the record has no moves to review; gomoku analyze judges a position", zh: "棋谱中没有可复盘的着法；分析局面请用 gomoku analyze" }
    review_interrupted(judged, moves) { en: "Interrupted: only the last {judged} of {moves} moves were judged.", zh: "已中断：{moves} 手中只评判了最后 {judged} 手。" }
    breaks_opening(opening) { en: "the moves do not follow the opening rule {opening}", zh: "着法不符合开局规则 {opening}" }
    opening_ignored(opening, number) { en: "warning: move {number} breaks the record's opening rule {opening}, so all moves are judged as ordinary ones", zh: "警告：第 {number} 手不符合棋谱的开局规则 {opening}，因此各手都按普通着法评判" }
    ranked_by_balance() { en: "A swap follows, so the most even stones come first.", zh: "之后可以交换，因此最均势的点排在前面。" }
    ranked_by_offers() { en: "Each move is scored by the fifth move that White can then keep.", zh: "每一手按白方随后可以保留的第五手打点评分。" }
    equivalent_moves(points) { en: "(same as {points})", zh: "（同 {points}）" }
    stage_balance() { en: "before a swap", zh: "交换之前" }
    stage_limit_offers() { en: "before the offer", zh: "打点之前" }
    stage_offer() { en: "kept from the offer", zh: "保留的打点" }
    verdict_best() { en: "best", zh: "最佳" }
    verdict_good() { en: "good", zh: "好棋" }
    verdict_mistake() { en: "mistake", zh: "失误" }
    verdict_blunder() { en: "blunder", zh: "严重失误" }
    verdict_missed_win() { en: "missed win", zh: "错失胜机" }
    move_with_outlook(point, outlook) { en: "{point} ({outlook})", zh: "{point}（{outlook}）" }
    better_was(choice) { en: "better: {choice}", zh: "更好：{choice}" }
    verdict_with_outlook(verdict, outlook) { en: "{verdict}, {outlook}", zh: "{verdict}，{outlook}" }
    verdict_with_better(verdict, better) { en: "{verdict}; {better}", zh: "{verdict}；{better}" }
    verdict_counts(player, counts) { en: "{player}: {counts}", zh: "{player}：{counts}" }
    list_separator() { en: ", ", zh: "，" }
    chart_heading() { en: "Black's chances after each move:", zh: "每手之后黑方的胜率：" }
    lost_at(player, number, point, choice) { en: "{player} lost the game at move {number}, {point}; {choice} would have held.", zh: "{player}的败着是第 {number} 手 {point}；改下 {choice}可以守住。" }
    lost_a_chance_at(player, number, point, choice) { en: "{player} lost the game at move {number}, {point}; {choice} was the last chance.", zh: "{player}的败着是第 {number} 手 {point}；改下 {choice}是最后的机会。" }
    lost_a_win_at(player, number, point, choice) { en: "{player} lost the game at move {number}, {point}; {choice} would have won.", zh: "{player}的败着是第 {number} 手 {point}；改下 {choice}可以获胜。" }
    lost_by_no_move(player) { en: "No single move was found that lost the game for {player}.", zh: "没有找到{player}的某一手败着。" }
}

impl Lang {
    pub fn verdict(self, verdict: MoveVerdict) -> String {
        match verdict {
            MoveVerdict::Best => self.verdict_best(),
            MoveVerdict::Good => self.verdict_good(),
            MoveVerdict::Mistake => self.verdict_mistake(),
            MoveVerdict::Blunder => self.verdict_blunder(),
            MoveVerdict::MissedWin => self.verdict_missed_win(),
            _ => verdict.name().to_owned(),
        }
    }

    /// Explains the order of an analysis of `game`, if it is not by strength.
    pub fn stage_ranking(self, history: &OpeningHistory, game: &Game) -> Option<String> {
        match StageObjective::of_next_stone(&history.state_after(game.moves().len())?)? {
            StageObjective::Balance => Some(self.ranked_by_balance()),
            StageObjective::LimitOffers => Some(self.ranked_by_offers()),
            StageObjective::Offer | StageObjective::Strength | _ => None,
        }
    }

    /// Names the stage of `judged`, if its objective is not that of an ordinary move.
    pub fn stage_label(self, judged: &ReviewedMove) -> Option<String> {
        match judged.stage? {
            StageObjective::Balance => Some(self.stage_balance()),
            StageObjective::LimitOffers => Some(self.stage_limit_offers()),
            StageObjective::Offer => Some(self.stage_offer()),
            StageObjective::Strength | _ => None,
        }
    }

    /// "better: h8 (win in 3)", if the move was an error.
    pub fn better_move(
        self,
        judged: &ReviewedMove,
        name: impl Fn(Square) -> String,
    ) -> Option<String> {
        judged.verdict.is_error().then(|| self.better_was(self.best_choice(judged, name)))
    }

    /// "blunder, loss in 4; better: h8 (48% to win)".
    pub(crate) fn judgement(
        self,
        judged: &ReviewedMove,
        name: impl Fn(Square) -> String,
    ) -> String {
        let verdict =
            self.verdict_with_outlook(self.verdict(judged.verdict), self.outlook(judged.score));
        match self.better_move(judged, name) {
            Some(better) => self.verdict_with_better(verdict, better),
            None => verdict,
        }
    }

    /// The sentence on where the game was lost, if it has a loser.
    pub fn losing_move(self, review: &Review, name: impl Fn(Square) -> String) -> Option<String> {
        let player = self.player(review.loser?);
        let Some(judged) = review.losing_move() else { return Some(self.lost_by_no_move(player)) };
        let (point, choice) = (name(judged.point), self.best_choice(judged, name));
        Some(if judged.best.score.is_won() {
            self.lost_a_win_at(player, judged.number, point, choice)
        } else if judged.best.score.can_hold() {
            self.lost_at(player, judged.number, point, choice)
        } else {
            self.lost_a_chance_at(player, judged.number, point, choice)
        })
    }

    /// The number, the player and the point of a move of a review.
    pub(crate) fn judged_move(self, judged: &ReviewedMove, name: Namer) -> String {
        self.move_played(judged.number, self.player(judged.stone), name(judged.point))
    }

    fn best_choice(self, judged: &ReviewedMove, name: impl Fn(Square) -> String) -> String {
        self.move_with_outlook(name(judged.best.moves[0]), self.outlook(judged.best.score))
    }
}
