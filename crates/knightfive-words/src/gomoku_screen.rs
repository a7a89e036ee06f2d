//! Words of the full-screen Gomoku board.

use gomoku_engine::Level;
use gomoku_rules::Rule;

use super::Lang;

catalogue! {
    screen_title() { en: "Knightfive: five in a row", zh: "Knightfive 五子棋" }
    start_game() { en: "Start a new game", zh: "开始新对局" }
    continue_game() { en: "Continue the unfinished game (c)", zh: "继续未完的对局（c）" }
    unfinished_game(rule, size, moves) { en: "{rule}, {size}, at move {moves}", zh: "{rule}，{size}，已下 {moves} 手" }
    start_keys() { en: "Arrows choose, Enter starts, q quits", zh: "方向键选择，回车开始，q 退出" }
    opponent_label() { en: "Opponent", zh: "对手" }
    colour_label() { en: "You play", zh: "你执" }
    level_label() { en: "Level", zh: "级别" }
    rule_label() { en: "Rule", zh: "规则" }
    size_label() { en: "Board", zh: "棋盘" }
    opening_label() { en: "Opening", zh: "开局" }
    the_computer() { en: "The computer", zh: "电脑" }
    two_players() { en: "Two players", zh: "双人对弈" }
    clock_label() { en: "Clock", zh: "用时" }
    begin_with_label() { en: "Begin with", zh: "起始局面" }
    seat_opening() { en: "First: you open", zh: "先手：由你开局" }
    seat_choosing() { en: "Second: you choose", zh: "后手：由你选择" }
    level_beginner(level) { en: "{level}: beginner", zh: "{level}：入门" }
    level_casual(level) { en: "{level}: casual", zh: "{level}：休闲" }
    level_strong(level) { en: "{level}: strong", zh: "{level}：高手" }
    level_expert(level) { en: "{level}: expert", zh: "{level}：专家" }
    level_full(level) { en: "{level}: full strength", zh: "{level}：全力" }
    freestyle_name() { en: "Freestyle", zh: "无禁手" }
    standard_name() { en: "Standard", zh: "标准" }
    renju_name() { en: "Renju", zh: "连珠" }
    caro_name() { en: "Caro", zh: "Caro" }
    caro_overline_name() { en: "Caro with overlines", zh: "Caro（长连算胜）" }

    you() { en: "You", zh: "你" }
    computer_at_level(level) { en: "Computer, level {level}", zh: "电脑（{level} 级）" }
    computer_thinks() { en: "The computer is thinking.", zh: "电脑思考中。" }
    to_choose(player) { en: "To choose: {player}.", zh: "轮到{player}选择。" }
    no_evaluation() { en: "No evaluation", zh: "暂无评估" }
    outlook_of(player, outlook) { en: "{player}: {outlook}", zh: "{player}：{outlook}" }
    at_depth(depth) { en: "Depth {depth}:", zh: "深度 {depth}：" }

    key_undo() { en: "undo", zh: "悔棋" }
    key_redo() { en: "redo", zh: "重做" }
    key_back() { en: "step back", zh: "上一手" }
    key_forward() { en: "step on", zh: "下一手" }
    key_hint() { en: "hint", zh: "提示" }
    key_evaluation() { en: "evaluation", zh: "评估" }
    key_solve() { en: "forced win?", zh: "算杀" }
    key_review() { en: "review", zh: "复盘" }
    key_numbers() { en: "numbers", zh: "手数" }
    key_save() { en: "save", zh: "保存" }
    key_resign() { en: "resign", zh: "认输" }
    key_new_game() { en: "new game", zh: "新对局" }
    key_help() { en: "help", zh: "帮助" }
    key_quit() { en: "quit", zh: "退出" }

    how_to_place(point) {
        en: "Click a point, or use the arrows and Enter, or type {point} and Enter. ? helps.",
        zh: "点击落子，或用方向键加回车，或输入 {point} 加回车。按 ? 查看帮助。",
    }
    typing_point(text) { en: "Move: {text}_   Enter plays it, Esc cancels.", zh: "落点：{text}_   回车落子，Esc 取消。" }
    typing_words(text) { en: "> {text}_   Enter confirms, Esc cancels.", zh: "> {text}_   回车确认，Esc 取消。" }
    really_resign() { en: "Resign this game? y resigns, and any other key plays on.", zh: "确定认输吗？按 y 认输，按其他键继续。" }
    really_leave() {
        en: "Leave this game unfinished? y goes to the start screen, and any other key plays on.",
        zh: "放下这局未完的棋吗？按 y 回到开始画面，按其他键继续。",
    }
    typing_or_command(text, command) {
        en: "Move: {text}_   Type the row, or Enter for: {command}.",
        zh: "落点：{text}_   请输入行号，或按回车：{command}。",
    }
    save_prompt_empty(name) {
        en: "Save as: _   Type a name (.sgf .psq .json .txt .png .svg .gif), or Enter for {name}. Esc cancels.",
        zh: "保存为：_   输入文件名（.sgf .psq .json .txt .png .svg .gif），或按回车存为 {name}。Esc 取消。",
    }
    save_prompt(name) { en: "Save as: {name}_   Enter saves, Esc cancels.", zh: "保存为：{name}_   回车保存，Esc 取消。" }
    replace_prompt(name) { en: "{name} exists. Enter replaces it, Esc cancels.", zh: "{name} 已存在。回车覆盖，Esc 取消。" }
    computers_turn() { en: "It is the computer's turn.", zh: "现在轮到电脑。" }
    looking_for_hint() { en: "Looking for a hint. Esc cancels.", zh: "正在寻找提示。Esc 取消。" }
    looking_for_win() { en: "Looking for a forced win. Esc cancels.", zh: "正在寻找必胜。Esc 取消。" }
    reviewing(moves) { en: "Reviewing the game: {moves} moves judged. Esc cancels.", zh: "正在复盘：已评判 {moves} 手。Esc 取消。" }
    no_mistakes() { en: "The review found no mistake.", zh: "复盘没有发现失误。" }
    mistake_of(place, count, comment) { en: "{place}/{count} {comment}  (y: next)", zh: "{place}/{count} {comment}（y：下一处）" }
    after_the_game() { en: "y reviews the game, [ steps back through it, p offers a rematch, q quits.", zh: "y 复盘，[ 回看本局，p 再来一局，q 退出。" }
    window_needed(width, height) { en: "Enlarge the window to {width}x{height}. Ctrl-C quits.", zh: "请把窗口放大到 {width}x{height}。Ctrl-C 退出。" }
    board_scrolls(width, height) { en: "Scrolls: {width}x{height} shows it all", zh: "棋盘可滚动：全显示需 {width}x{height}" }
    screen_help() {
        en: "Make five in a row before your opponent does. Any key goes back.\n\n\
             Mouse, arrows  choose a point; a click, Enter or Space plays it\n\
             h8, Enter      play column h, row 8\n\
             u, r           undo, redo: a move, or a change to the variations\n\
             [ ], Home End  step through the game; a stone placed there starts a variation\n\
             {{ }}            another branch; on the board, branches are A, B, C\n\
             ^, -           make this variation the game; delete from this move on\n\
             ;, *           comment on this position; mark the point under the cursor\n\
             t, !           a hint; the coach, on or off\n\
             v, #           the engine's evaluation and line; move numbers\n\
             w              look for a forced win, then walk it with ] and any defence\n\
             y              review the game; again to retry each mistake, or see its answer\n\
             s, z           save as a record or a picture; set up a position\n\
             x, =, ., p     resign; offer a draw; pass, in Renju; new game, games, puzzles\n\
             q, Ctrl-C      quit; the game is kept, and can be continued\n\n\
             Where a letter is also a column, press Enter after it. Words work too: hint.\n\
             [ ] or a red dot marks the last move, ( ) or green the winning line, and\n\
             a red cross or ! a foul for Black.\n\
             If the board does not line up, start with --ascii.",
        zh: "抢先连成五子即获胜。按任意键返回。\n\n\
             鼠标、方向键   选点；点击、回车或空格落子\n\
             h8、回车       下在 h 列第 8 行\n\
             u、r           撤销、重做：一手棋，或对变化的修改\n\
             [ ]、Home End  逐手查看；在该处落子会生成变化\n\
             {{ }}            其他分支；棋盘上用 A、B、C 标出\n\
             ^、-           把此变化设为主线；删除这一手及其后的着法\n\
             ;、*           注释此局面；标记光标所在的点\n\
             t、!           提示；开关教练\n\
             v、#           开关引擎的评估和变化；开关手数\n\
             w              寻找必胜，再用 ] 或任意防守逐手查看\n\
             y              复盘；再按一次重下每处失误，或看答案\n\
             s、z           保存为棋谱或图片；摆局\n\
             x、=、.、p     认输；提和；停一手（连珠）；新对局、我的对局和做题\n\
             q、Ctrl-C      退出；每手都已保存，可在开始画面继续\n\n\
             如果某个字母也是列名，请在其后按回车。也可输入“提示”等词语。\n\
             [ ] 或红点标出最后一手，( ) 或绿色标出获胜连线，\n\
             红叉或 ! 标出黑方禁手。\n\
             如果棋盘没有对齐，请加上 --ascii 启动。",
    }
}

impl Lang {
    pub fn level_name(self, level: Level) -> String {
        match level.number() {
            ..=2 => self.level_beginner(level),
            3..=4 => self.level_casual(level),
            5..=6 => self.level_strong(level),
            7..=9 => self.level_expert(level),
            _ => self.level_full(level),
        }
    }

    pub fn rule_name(self, rule: Rule) -> String {
        match rule {
            Rule::Freestyle => self.freestyle_name(),
            Rule::Standard => self.standard_name(),
            Rule::Renju => self.renju_name(),
            Rule::Caro => self.caro_name(),
            Rule::CaroOverline => self.caro_overline_name(),
            _ => rule.name().to_owned(),
        }
    }
}
