//! Words for variations, notes, proofs being walked, and setting up a position.

use gomoku_records::Outcome;
use gomoku_session::Edited;

use super::Lang;

catalogue! {
    key_branch() { en: "branch", zh: "其他分支" }
    key_promote() { en: "promote", zh: "设为主线" }
    key_delete() { en: "delete", zh: "删除" }
    key_comment() { en: "comment", zh: "注释" }
    key_mark() { en: "mark", zh: "标记" }
    key_set_up() { en: "set up", zh: "摆局" }
    key_turn() { en: "other side", zh: "换先" }
    key_clear() { en: "clear", zh: "清空" }
    key_opponent() { en: "opponent", zh: "对手" }
    key_play_on() { en: "play", zh: "开始下" }
    key_leave() { en: "leave", zh: "返回" }

    in_variation() { en: "variation", zh: "变化" }
    in_proof() { en: "proof", zh: "证明" }
    looking_back() {
        en: "[ and ] step through the game. A stone placed here starts a variation.",
        zh: "用 [ 和 ] 逐手查看。在这里落子会生成一个变化。",
    }
    variation_guide() {
        en: "A variation. }} shows another branch, ^ makes this the game, and End leads back to the game.",
        zh: "这是一个变化。}} 查看其他分支，^ 把它设为主线，End 回到对局。",
    }
    walk_guide() {
        en: "] steps through the win. Play any defence to see its answer. Esc leaves the proof.",
        zh: "按 ] 逐手查看胜法。任下一手防守，即可看到应手。Esc 退出证明。",
    }
    defence_answered(point) { en: "The answer is {point}.", zh: "应以 {point}。" }
    branch_of(place, count) { en: "Branch {place} of {count}.", zh: "第 {place} 个分支，共 {count} 个。" }
    line_promoted() { en: "This line is now the game. u takes that back.", zh: "这条变化已设为主线。按 u 撤销。" }
    line_deleted() { en: "The move is deleted, with all that followed it. u takes that back.", zh: "已删除这一手及其后的着法。按 u 撤销。" }
    edit_undone() { en: "Undone. r does it again.", zh: "已撤销。按 r 重做。" }
    only_where_game_stands() { en: "That works only where the game stands; End leads there.", zh: "只有在对局的当前局面才能这样做；按 End 回到那里。" }
    no_variation() { en: "This line has no variation. Step back and place a stone to start one.", zh: "这条线上没有变化。后退几手再落子即可生成。" }
    on_games_line() { en: "This is the game's own line already.", zh: "这已经是对局的主线。" }
    nothing_to_delete() { en: "There is no move here to delete.", zh: "这里没有可删除的着法。" }
    comment_prompt(text) { en: "Comment: {text}_   Enter keeps it, Esc cancels.", zh: "注释：{text}_   回车保存，Esc 取消。" }
    recorded_result(result) { en: "Result: {result}", zh: "结果：{result}" }

    set_up_position() { en: "Set up a position (z)", zh: "摆局（z）" }
    setting_up() { en: "Setting up.", zh: "摆局。" }
    set_up_guide() {
        en: "A click or Enter makes a point black, then white, then empty. p plays from here.",
        zh: "点击或回车，依次把一个点变为黑子、白子、空位。按 p 从这里开始下。",
    }
    set_up_is_over() { en: "This position has a five, or no move. Take a stone off first.", zh: "这个局面已有五连或无棋可下，请先拿掉一子。" }
}

impl Lang {
    /// Other edits show on the board.
    pub(crate) fn edited(self, edited: Edited) -> Option<String> {
        match edited {
            Edited::Varied | Edited::Noted | Edited::Redone => None,
            Edited::Promoted => Some(self.line_promoted()),
            Edited::Deleted => Some(self.line_deleted()),
            Edited::Undone => Some(self.edit_undone()),
            Edited::Coach(true) => Some(self.coach_on()),
            Edited::Coach(false) => Some(self.coach_off()),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(winner) => self.result_won(self.player(winner)),
            Outcome::Draw => self.result_drawn(),
        }
    }
}
