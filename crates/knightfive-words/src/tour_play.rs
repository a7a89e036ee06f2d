//! Words of `tour play` and `tour --animate`.

use knight_tour::{Attempt, IllegalMove, Leaper, Puzzle, Reply, Retreat};
use tour_formats::game::{GameError, MAX_MEGABYTES};

use super::{Lang, Translate};

catalogue! {
    tour_too_large_to_show(size, max) {
        en: "{size} is too large to play or animate, which takes at most {max} squares",
        zh: "{size} 太大：游戏和动画至多 {max} 格",
    }
    tour_animation_needs_terminal() {
        en: "--animate needs a terminal for its input and its output; leave it out to print the tour",
        zh: "--animate 的输入和输出都必须是终端；去掉它即可打印路线",
    }
    tour_animation_has_no_json() {
        en: "--animate draws on the screen and prints no JSON; leave out --animate or --json",
        zh: "--animate 在屏幕上绘制，不输出 JSON；请去掉 --animate 或 --json",
    }
    tour_window_too_small(columns, lines, width, height) {
        en: "The window needs {columns} columns and {lines} lines; it has {width} and {height}.",
        zh: "窗口至少要 {columns} 列、{lines} 行；现在是 {width} 列、{height} 行。",
    }
    tour_part_shown(from, to, size) { en: "Showing {from} to {to} of {size}", zh: "显示 {size} 中的 {from} 到 {to}" }
    tour_of_knight(size) { en: "Knight's tour, {size}", zh: "马的周游，{size}" }
    tour_of_leaper(leaper, size) { en: "{leaper} leaper's tour, {size}", zh: "{leaper} 跳子的周游，{size}" }
    tour_must_end_on(square) { en: "End on {square}", zh: "终点为 {square}" }
    tour_must_close() { en: "End one move from the start", zh: "终点须离起点一步" }
    tour_visited(visited, squares) { en: "Visited: {visited} of {squares}", zh: "已走：{visited} / {squares}" }
    tour_cursor_on(square) { en: "Cursor: {square}", zh: "光标：{square}" }
    tour_typing(text) { en: "> {text}_   (Enter confirms, Esc cancels)", zh: "> {text}_   （Enter 确认，Esc 取消）" }

    tour_choose_start() {
        en: "Visit every square once. Choose the first; +N counts the moves onward from it.",
        zh: "每格恰好走一次。请选择起点；+N 是从该格出发的走法数。",
    }
    tour_standing_on(step, square) { en: "Step {step}: {square}.", zh: "第 {step} 步：{square}。" }
    tour_moves(moves) { en: "Moves, with onward counts: {moves}", zh: "可走（括号内为后续走法数）：{moves}" }
    tour_stuck(visited, squares) {
        en: "No legal move is left, after {visited} of {squares} squares.",
        zh: "已无路可走；走过了 {squares} 格中的 {visited} 格。",
    }
    tour_done(squares) { en: "A tour! Every square is visited: {squares} in all.", zh: "周游完成！{squares} 格全部走过。" }
    tour_done_closed(squares) {
        en: "A closed tour! All {squares} squares are visited, and the last is a move from the first.",
        zh: "闭合周游完成！{squares} 格全部走过，终点离起点一步。",
    }
    tour_illegal_move(square, fault) { en: "{square} {fault}.", zh: "{square} {fault}。" }
    tour_nothing_to_undo() { en: "There is no move to take back.", zh: "没有可以撤销的一步。" }
    tour_not_understood(text) {
        en: "'{text}' is neither a square, such as c3 or 3,3, nor a command; help lists them",
        zh: "“{text}”既不是坐标（如 c3 或 3,3）也不是命令；输入“帮助”可查看命令",
    }

    tour_solver_searching() { en: "Searching... Esc stops it; you can also play on.", zh: "搜索中。按 Esc 停止，也可以继续走。" }
    tour_search_abandoned() {
        en: "Stopped: it is not known whether this can be finished.",
        zh: "已停止：尚不知道能否走完。",
    }
    tour_can_be_finished() { en: "Yes: this can still be finished.", zh: "能：仍然可以走完。" }
    tour_cannot_be_finished() {
        en: "No: this cannot be finished. Take back a move and ask again.",
        zh: "不能：已经无法走完。请撤销一步后再问。",
    }
    tour_dead() { en: "No: this cannot be finished.", zh: "不能：已经无法走完。" }
    tour_cut_off(square) { en: "{square} is cut off.", zh: "{square} 已被切断。" }
    tour_go_back_one(step) { en: "Take back 1 move, to step {step}.", zh: "请撤销 1 步，回到第 {step} 步。" }
    tour_go_back(moves, step) { en: "Take back {moves} moves, to step {step}.", zh: "请撤销 {moves} 步，回到第 {step} 步。" }
    tour_start_elsewhere() { en: "Start again, from another square.", zh: "请换一个起点重新开始。" }
    tour_follow_clues(count) { en: "Keep to the given steps: {count}", zh: "须符合 {count} 个提示数" }
    tour_play_has_no_symmetry() { en: "tour play does not hold a player to a symmetry; leave out --symmetry", zh: "tour play 不要求对称；请去掉 --symmetry" }
    no_tour_game_to_resume() { en: "there is no tour game to resume", zh: "没有可以继续的周游游戏" }
    cannot_load_tour_game(path) { en: "cannot load the game {path}", zh: "无法载入游戏 {path}" }
    tour_game_archived(path) {
        en: "The previous game was unfinished, and is kept. To go on with it: knightfive tour play --load {path}",
        zh: "上一局尚未完成，已另行保存。若要继续：knightfive tour play --load {path}",
    }
    tour_game_not_kept(cause) { en: "This game cannot be resumed later: {cause}", zh: "这局游戏以后无法继续：{cause}" }
    tour_none_starts_on(square, reason) {
        en: "No tour starts on {square}: {reason}.",
        zh: "从 {square} 出发无解：{reason}。",
    }
    tour_outlook_unknown(limit) {
        en: "Gave up: {limit}. It is not known whether this can be finished.",
        zh: "已放弃：{limit}。尚不知道能否走完。",
    }
    tour_hint(square) { en: "Hint: {square} leads to a tour.", zh: "提示：走 {square} 可以走完。" }

    tour_deepest(squares) { en: "Longest path: {squares}", zh: "最长路径：{squares}" }
    tour_calls(calls) { en: "Calls: {calls}", zh: "调用：{calls}" }
    tour_speed(steps) { en: "Speed: {steps} steps/s", zh: "速度：每秒 {steps} 步" }
    tour_full_speed() { en: "Speed: as fast as it can", zh: "速度：全速" }
    tour_paused() { en: "Paused.", zh: "已暂停。" }
    tour_found_after(calls) { en: "Found a tour. Calls: {calls}.", zh: "找到了路线，共调用 {calls} 次。" }
    tour_stopped_after(calls) {
        en: "Stopped before the search ended. Calls: {calls}.",
        zh: "搜索尚未结束就已停止，共调用 {calls} 次。",
    }

    tour_keys_arrows() { en: "Arrows", zh: "方向键" }
    tour_keys_space() { en: "Space", zh: "空格" }
    tour_key_cursor() { en: "choose; or Tab", zh: "选格；或按 Tab" }
    tour_key_move() { en: "move; or click", zh: "走到该格；或点击" }
    tour_key_type() { en: "type a square", zh: "直接输入坐标" }
    tour_key_undo() { en: "undo", zh: "撤销" }
    tour_key_redo() { en: "redo", zh: "重做" }
    tour_key_check() { en: "can it be finished?", zh: "还能走完吗？" }
    tour_key_hint() { en: "hint", zh: "提示" }
    tour_key_finish() { en: "finish it for me", zh: "替我走完" }
    tour_key_restart() { en: "start again", zh: "重新开始" }
    tour_key_help() { en: "help", zh: "帮助" }
    tour_key_quit() { en: "quit", zh: "退出" }
    tour_key_pause() { en: "pause, go on", zh: "暂停、继续" }
    tour_key_step() { en: "one step", zh: "单步" }
    tour_key_step_back() { en: "one step back", zh: "后退一步" }
    tour_key_faster() { en: "faster", zh: "加速" }
    tour_key_slower() { en: "slower", zh: "减速" }
    tour_key_scroll() { en: "scroll", zh: "滚动" }
    tour_key_follow() { en: "follow the piece", zh: "跟随棋子" }

    tour_help_closes() { en: "Any key goes back.", zh: "按任意键返回。" }
    tour_help_scrolls() { en: "Up, Down: more. Other keys: back.", zh: "上下键滚动，其他键返回。" }
    tour_screen_help() {
        en: "Visit every square exactly once. A good rule: go where the fewest moves lead on.\n\n(7) is the piece, at step 7, and [ ] the cursor. +3 is a legal move with 3 moves onward, and *3 the hint. E is the end, ## a hole, <9> a clue, x cut off.\n\nClick a square, or type it (c3, or ROW,COL from the top left) and press Enter. Press Enter after a letter that is also a column, and after a word such as undo.",
        zh: "每格恰好走一次。诀窍：走向后续走法最少的格子。\n\n(7) 是棋子，位于第 7 步；[ ] 是光标。+3 是可走的格子，之后有 3 种走法；*3 是提示。E 是终点，## 是洞，<9> 必须是第 9 步，x 是已被切断的格子。\n\n点击格子，或输入坐标（c3，或从左上角数起的 行,列）后按 Enter。命令字母同时是列名时，其后要按 Enter。也可以输入撤销、提示、帮助、退出，再按 Enter。",
    }
    tour_animation_help() {
        en: "Numbers are the steps of the path, and (7) is the piece. E is the end, and ## a hole.\n\nA textbook --method shows its search. Each step enters a square, which is one call, or goes back from one, which is marked x. +3 is a move still to try, with the 3 exits by which it is ranked.",
        zh: "数字是路径的步数，(7) 是棋子。E 是终点，## 是洞。\n\n教科书式的 --method 会显示搜索过程。每一步或是进入一格（即一次调用），或是从一格退回（标为 x）。+3 是尚未尝试的走法，按它的 3 个出口排序。",
    }
    tour_line_help() {
        en: "Type a square (c3, or ROW,COL from the top left), or: undo, redo, check, hint, finish, new, board, help, quit.",
        zh: "请输入坐标（c3，或从左上角数起的 行,列），或：撤销、重做、检查、提示、完成、重来、棋盘、帮助、退出。",
    }
}

impl Lang {
    /// The puzzle and its conditions, in short lines.
    pub fn tour_conditions(self, puzzle: &Puzzle) -> Vec<String> {
        let size = puzzle.size();
        let piece = match puzzle.leaper() {
            Leaper::KNIGHT => self.tour_of_knight(size),
            leaper => self.tour_of_leaper(leaper, size),
        };
        let end = puzzle.end().map(|end| self.tour_must_end_on(size.square_name(end)));
        let closed = puzzle.is_closed().then(|| self.tour_must_close());
        let clues = puzzle.has_clues().then(|| self.tour_follow_clues(puzzle.clues().count()));
        [piece].into_iter().chain(end).chain(closed).chain(clues).collect()
    }

    /// Where a game stands, as a sentence.
    pub fn tour_situation(self, attempt: &Attempt) -> String {
        let puzzle = attempt.puzzle();
        let (visited, squares) = (attempt.path().len(), puzzle.square_count());
        match attempt.head() {
            _ if attempt.is_stuck() => self.tour_stuck(visited, squares),
            None => self.tour_choose_start(),
            Some(_) if attempt.is_complete() && attempt.is_closed() => {
                self.tour_done_closed(squares)
            }
            Some(_) if attempt.is_complete() => self.tour_done(squares),
            Some(head) => self.tour_standing_on(visited, puzzle.size().square_name(head)),
        }
    }

    fn tour_retreat(self, retreat: Retreat, attempt: &Attempt) -> String {
        let way_back =
            retreat.moves.map(|moves| match (moves, attempt.path().len().saturating_sub(moves)) {
                (_, 0) => self.tour_start_elsewhere(),
                (1, step) => self.tour_go_back_one(step),
                (_, step) => self.tour_go_back(moves, step),
            });
        let cut_off = retreat
            .cut_off
            .map(|square| self.tour_cut_off(attempt.puzzle().size().square_name(square)));
        self.sentences([Some(self.tour_dead()), cut_off, way_back])
    }

    /// What came of an action, which has left the game at `attempt`.
    pub fn tour_reply(self, reply: &Reply, attempt: &Attempt) -> String {
        let name = |square| attempt.puzzle().size().square_name(square);
        match reply {
            Reply::Illegal(square, fault) => self.tour_illegal_move(name(*square), self.say(fault)),
            Reply::NothingToUndo => self.tour_nothing_to_undo(),
            Reply::NothingToRedo => self.nothing_to_redo(),
            Reply::NeedsSearch(_) => self.tour_solver_searching(),
            Reply::Finishable => self.tour_can_be_finished(),
            Reply::Hint(square) => self.tour_hint(name(*square)),
            Reply::Doomed(reason) => match (reason, attempt.head()) {
                (Some(reason), Some(start)) => {
                    self.tour_none_starts_on(name(start), self.say(reason))
                }
                (Some(reason), None) => self.no_tour(self.say(reason)),
                (None, _) => self.tour_cannot_be_finished(),
            },
            Reply::GoBack(retreat) => self.tour_retreat(*retreat, attempt),
            Reply::Unknown(limit) => self.tour_outlook_unknown(self.say(limit)),
            Reply::Done => self.tour_situation(attempt),
            _ => self.tour_situation(attempt),
        }
    }
}

impl Translate for IllegalMove {
    fn chinese(&self) -> String {
        match self {
            Self::NoSuchSquare => "不是这个棋盘的格子".into(),
            Self::Visited(step) => format!("已在第 {step} 步走过"),
            Self::OutOfReach => "一步走不到".into(),
            Self::OtherStep(step) => format!("必须是第 {step} 步"),
            Self::ClueDue(step) => format!("不是提示数 {step} 所在的格子"),
            Self::EndTooSoon => "是终点，必须最后走".into(),
            Self::NotClosing => "无法闭合路线：终点必须离起点一步".into(),
            _ => self.to_string(),
        }
    }
}

impl Translate for GameError {
    fn chinese(&self) -> String {
        match self {
            Self::Malformed(cause) => {
                format!("它不是保存的周游游戏，或超过了 {MAX_MEGABYTES} MB：{cause}")
            }
            Self::TooNew(schema) => format!("它的 schema 是 {schema}，需要更新的 Knightfive"),
            Self::Board => format!(
                "其中的 rows、cols、holes 和 leaper 不构成至多 {} 格的棋盘",
                Attempt::MAX_AREA
            ),
            Self::Key(error) => error.chinese(),
            Self::Puzzle(error) => error.chinese(),
            Self::Move { step, square: [row, col], fault } => {
                format!("第 {step} 步的 {row},{col} {}", fault.chinese())
            }
        }
    }
}
