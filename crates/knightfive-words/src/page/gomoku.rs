//! Words of the page's Gomoku.

use board_core::Labels;
use gomoku_engine::{ReviewedMove, Score};
use gomoku_session::{Edited, Fault, Mistake, News, Refusal, Table};

use crate::Lang;
use crate::reasons::Namer;

catalogue! {
    move_count(moves) { en: "move {moves}", zh: "{moves} 手" }
    no_such_saved_game() { en: "That game is not among your games here. My games lists them.", zh: "你的对局中没有这一局。可在“对局”中查看列表。" }
    game_caught_up() { en: "This game has moved on elsewhere, and is shown as it stands now.", zh: "这一局已在别处继续，这里显示的是最新局面。" }
    game_is_copy() {
        en: "This game is in play in another tab or a terminal, so it goes on here as a copy. Both are in My games.",
        zh: "这一局正在其他标签页或终端中进行，因此这里以副本继续。两者都在“对局”中。",
    }
    not_saved_on_page(cause) { en: "Not saved: {cause}. The game goes on; Share gives it as a file.", zh: "未能保存：{cause}。对局仍可继续，可用“分享”下载棋谱。" }
    turned_copy() { en: "This is a turned copy of the line. Back returns to the game, with its variations and comments.", zh: "这是该变化旋转后的副本。点浏览器的“后退”可回到含变化和注释的原对局。" }
    comment_too_long(limit) { en: "A comment may have {limit} characters. Shorten it.", zh: "注释至多 {limit} 个字符，请缩短。" }
    one_of_several_games(number, count) { en: "This is game {number} of {count}. Open has an option for another.", zh: "这是 {count} 局中的第 {number} 局。可在“打开”的选项中选择其他对局。" }
    no_such_rule(name) { en: "'{name}' is not a rule", zh: "“{name}”不是规则名" }
    no_game_number(text) { en: "'{text}' is not the number of a game; the first is 1", zh: "“{text}”不是对局序号；第一局是 1" }
    too_many_puzzles(limit) { en: "it has more than {limit} positions; split it", zh: "局面超过了 {limit} 个，请拆分文件" }
    collection_is_full(files, mib) {
        en: "The explorer holds {files} files and {mib} MiB at most. The installed program takes more: knightfive gomoku explore.",
        zh: "棋谱库至多容纳 {files} 个文件、{mib} MiB。更大的棋谱库请用 knightfive gomoku explore。",
    }
    games_on_other_sizes(games, size) { en: "On boards other than {size}, and left out: {games}.", zh: "棋盘不是 {size} 而未计入：{games} 局。" }
    games_beyond_limit(games, limit) { en: "Beyond the limit of {limit} games, and left out: {games}.", zh: "超过 {limit} 局的上限而未计入：{games} 局。" }
    games_skipped(games) { en: "Skipped as damaged: {games}.", zh: "因损坏而跳过：{games}。" }
    walk_guide_on_page() { en: "Step through the win, or play any defence to see its answer.", zh: "可逐手查看胜法，或任下一手防守，看如何应对。" }
    win_in_short(moves) { en: "W{moves}", zh: "胜{moves}" }
    loss_in_short(moves) { en: "L{moves}", zh: "负{moves}" }
    promoted_on_page() { en: "This line is now the game. Undo takes that back.", zh: "这条变化已设为主线。可以撤销。" }
    deleted_on_page() { en: "The move is deleted, with all that followed it. Undo takes that back.", zh: "已删除这一手及其后的着法。可以撤销。" }
    go_to_game_first() { en: "That works only where the game stands. Go to its last move first.", zh: "只有在对局的当前局面才能这样做。请先回到最后一手。" }
    retry_question(place, count, played, verdict) {
        en: "Mistake {place} of {count}: {played} Verdict: {verdict}. Find a better move.",
        zh: "第 {place} 处失误，共 {count} 处：{played}评判：{verdict}。请找出更好的一手。",
    }
    retry_is_good(point) { en: "Yes, {point} is good.", zh: "对，{point} 是好棋。" }
    mistake_shown(place, count, played) { en: "Mistake {place} of {count}: {played}", zh: "第 {place} 处失误，共 {count} 处：{played}" }
    better_is(point, outlook) { en: "Better was {point} ({outlook}).", zh: "更好的是 {point}（{outlook}）。" }
}

impl Lang {
    /// As [`Lang::answer`], without a word of keys.
    pub fn answer_on_page(self, news: &News, table: &Table) -> Option<String> {
        let size = table.session().game().position().size();
        let name = |point| size.square_name(point);
        #[allow(clippy::wildcard_enum_match_arm, reason = "the rest is as in the terminal")]
        Some(match news {
            // The board or the panel shows these.
            News::Edited(Edited::Undone)
            | News::Retry(_)
            | News::Branch { .. }
            | News::DrawOffered => return None,
            News::Edited(Edited::Promoted) => self.promoted_on_page(),
            News::Edited(Edited::Deleted) => self.deleted_on_page(),
            News::RetrySolved(point) => self.retry_is_good(name(*point)),
            News::RetryFailed(point, fault) => self.puzzle_try_again(match fault {
                Some(fault) => self.point_does(name(*point), self.fault(fault, &name)),
                None => self.retry_no_better(name(*point)),
            }),
            News::Mistake(Mistake { judged, place, count }) => {
                let played = self.judged_move(judged, &name);
                let why =
                    Fault::of(judged).map(|fault| self.fault_and_better(judged, &fault, &name));
                self.sentences([Some(self.mistake_shown(place, count, played)), why])
            }
            News::Refused(Refusal::LookingBack) => self.go_to_game_first(),
            _ => self.for_page(&self.answer(news, table, Labels::Letters)?),
        })
    }

    pub fn retry_on_page(self, Mistake { judged, place, count }: &Mistake, name: Namer) -> String {
        let played = self.judged_move(judged, name);
        self.retry_question(place, count, played, self.verdict(judged.verdict))
    }

    pub fn fault_and_better(self, judged: &ReviewedMove, fault: &Fault, name: Namer) -> String {
        let better = self.better_is(name(judged.best.moves[0]), self.outlook(judged.best.score));
        self.sentences(
            [self.point_does(name(judged.point), self.fault(fault, name)), better].map(Some),
        )
    }

    /// As [`Lang::outlook`], in the room of a stone.
    pub fn outlook_in_short(self, score: Score) -> String {
        match score.win_in() {
            Some(plies) if plies > 0 => self.win_in_short((plies + 1) / 2),
            Some(plies) => self.loss_in_short(-plies / 2),
            None => format!("{}%", crate::engine::percent(score)),
        }
    }
}
