//! Words of Gomoku.

use gomoku_rules::{Ending, Foul, PlayError, Position, Rule, Seat, SetupError, Stage, Stone};

use super::{Lang, Translate};

catalogue! {
    black_player() { en: "Black", zh: "黑方" }
    white_player() { en: "White", zh: "白方" }
    freestyle_summary() { en: "freestyle: five or more in a row win", zh: "无禁手：五子或以上连成一线获胜" }
    standard_summary() { en: "standard: exactly five in a row win", zh: "标准：恰好五子连成一线获胜" }
    renju_summary() {
        en: "Renju: Black needs exactly five, and may not make two threes, two fours or six",
        zh: "连珠（有禁手）：黑方须恰好五连，且不得下三三、四四或长连",
    }
    caro_summary() { en: "Caro: exactly five win, unless blocked at both ends", zh: "Caro：恰好五连获胜，两端都被堵则不算" }
    caro_overline_summary() {
        en: "Caro with overlines: five win unless blocked at both ends, and six always",
        zh: "Caro（长连算胜）：五连两端都被堵则不算，长连总是获胜",
    }
    overline() { en: "an overline", zh: "长连" }
    double_four() { en: "a double four", zh: "四四" }
    double_three() { en: "a double three", zh: "三三" }
    lost_by_foul(foul) { en: "Black made {foul}, a foul. White wins.", zh: "黑方{foul}禁手，白方获胜。" }
    drawn_without_move() { en: "Every empty point is a foul for Black: a draw.", zh: "所有空位都是黑方的禁手，和棋。" }
    cornered() { en: "Black cannot block the four, nor move at all, without a foul. White wins.", zh: "黑方挡四和其余空位都是禁手，白方获胜。" }
    game_heading(size, rule) { en: "Gomoku on {size}, {rule}.", zh: "五子棋，{size} 棋盘，{rule}。" }
    legend(black, white) {
        en: "{black} is Black, {white} is White; [ ] marks the last move, ( ) the winning line.",
        zh: "{black} 为黑方，{white} 为白方；[ ] 标出最后一手，( ) 标出获胜连线。",
    }
    ascii_offer() {
        en: "If the columns do not line up, start with --ascii.",
        zh: "如果各列没有对齐，请加上 --ascii 启动。",
    }
    first_hint(point) {
        en: "Type a move such as {point}, or hint, undo, resign, help or quit.",
        zh: "请输入落点，如 {point}；或 hint（提示）、undo（悔棋）、resign（认输）、help（帮助）、quit（退出）。",
    }
    play_help() {
        en: "Moves:\n  \
             c4        column letter, then the row counted from the bottom\n  \
             2,3  2 3  row, then column, counted from the top left\n  \
             2         that row alone; the column is asked for next\n\
             Commands:\n  \
             hint      ask the computer what it would do\n  \
             undo      take back a move; against the computer, back to your last turn\n  \
             redo      play it again\n  \
             save FILE write the game as .sgf, .psq, .json or .txt\n  \
             pass      give the turn away, in Renju\n  \
             draw      offer a draw, or accept one; no declines it\n  \
             resign    give up the game\n  \
             help      show this text\n  \
             quit      leave the game; gomoku --resume continues it",
        zh: "落子：\n  \
             c4        列的字母，加上从下往上数的行号\n  \
             2,3  2 3  先行后列，从左上角数起\n  \
             2         只输入行号，随后再输入列号\n\
             命令：\n  \
             hint      提示：看看电脑会怎么下\n  \
             undo      悔棋：撤回一手；与电脑对弈时退回到你的上一回合\n  \
             redo      重做：恢复撤回的棋\n  \
             save 文件 保存：写成 .sgf、.psq、.json 或 .txt\n  \
             pass      停一手：仅限连珠\n  \
             draw      和棋：提议或同意和棋；no（拒绝）表示不同意\n  \
             resign    认输：放弃本局\n  \
             help      帮助：显示本说明\n  \
             quit      退出：离开对局；gomoku --resume 可以继续",
    }

    prompt_move(player) { en: "{player} to move: ", zh: "{player} 落子：" }
    prompt_column_of_row(player, row) {
        en: "{player}, row {row} from the top; column number: ",
        zh: "{player}，从上数第 {row} 行；请输入列号：",
    }
    prompt_x(player) { en: "{player} to move, row (x): ", zh: "{player} 落子，请输入行号 (x)：" }
    prompt_y(player) { en: "{player} to move, column (y): ", zh: "{player} 落子，请输入列号 (y)：" }

    move_played(number, player, point) {
        en: "Move {number}: {player} plays {point}.",
        zh: "第 {number} 手：{player}下在 {point}。",
    }
    taken_back(number) { en: "Back to before move {number}.", zh: "已退回到第 {number} 手之前。" }
    redone(number) { en: "Forward to move {number}.", zh: "已前进到第 {number} 手。" }
    nothing_to_redo() { en: "there is no move to redo", zh: "没有可以重做的棋" }
    fouls_marked(mark, points) { en: "{mark} marks Black's fouls: {points}", zh: "{mark} 标出黑方的禁手：{points}" }
    players(black, white) { en: "Black: {black}. White: {white}.", zh: "黑方：{black}。白方：{white}。" }
    move_list(count, moves) { en: "Moves ({count}): {moves}", zh: "棋谱（{count} 手）：{moves}" }
    to_move(player) { en: "{player} to move.", zh: "轮到{player}。" }

    first_seat() { en: "Player 1", zh: "玩家一" }
    second_seat() { en: "Player 2", zh: "玩家二" }

    won_by_line(winner, length) {
        en: "{winner} wins with {length} in a row.",
        zh: "{winner}连成 {length} 子，获胜。",
    }
    drawn_by_agreement() { en: "The game is drawn by agreement.", zh: "双方同意和棋。" }
    draw_offered(player) { en: "{player} offers a draw.", zh: "{player}提议和棋。" }
    draw_declined() { en: "The draw is declined.", zh: "和棋提议被拒绝。" }
    no_draw_offer() { en: "No draw has been offered.", zh: "没有人提议和棋。" }
    prompt_draw_answer(player) { en: "{player}, type draw to accept or no to decline: ", zh: "{player}，请输入 draw（同意和棋）或 no（拒绝）：" }
    draw_answer_keys() { en: "= accepts, and Esc declines.", zh: "按 = 同意，按 Esc 拒绝。" }
    accept_draw() { en: "accept the draw", zh: "同意和棋" }
    decline_draw() { en: "decline the draw", zh: "拒绝和棋" }
    key_draw() { en: "draw", zh: "和棋" }
    won_by_resignation(loser, winner) { en: "{loser} resigns. {winner} wins.", zh: "{loser}认输，{winner}获胜。" }
    won_on_time(loser, winner) { en: "{loser} has run out of time. {winner} wins.", zh: "{loser}超时，{winner}获胜。" }
    drawn_by_passes() { en: "Both players have passed: a draw.", zh: "双方都停了一手，和棋。" }
    drawn_on_full_board() { en: "The board is full: a draw.", zh: "棋盘已满，和棋。" }
    game_over() { en: "The game is over.", zh: "对局结束。" }
    prompt_after_game() {
        en: "Type rematch, review, undo, save FILE or quit: ",
        zh: "请输入 rematch（再来一局）、review（复盘）、undo（悔棋）、save 文件（保存）或 quit（退出）：",
    }
    review_under_way() { en: "reviewing the game", zh: "正在复盘" }
    only_after_the_game() { en: "that is for when the game is over", zh: "对局结束后才能这样做" }
    game_unfinished() { en: "The game is left unfinished.", zh: "对局未完，已退出。" }

    not_a_move(text) {
        en: "'{text}' is not a move or a command; write c3, or ROW,COL such as 3,3, or help",
        zh: "“{text}”不是落点或命令；请写 c3，或“行,列”，如 3,3，或输入 help",
    }
    not_a_column(text, last) {
        en: "'{text}' is not a column number from 1 to {last}; enter the move again",
        zh: "“{text}”不是 1 到 {last} 的列号；请重新输入这一手",
    }
    line_not_utf8() { en: "that line is not UTF-8 text; --encoding names another encoding", zh: "这一行不是 UTF-8 文本；可用 --encoding 指定其他编码" }
    line_too_long(bytes) {
        en: "that line is too long; the limit is {bytes} bytes",
        zh: "这一行太长；上限为 {bytes} 字节",
    }
    line_endless(mib) {
        en: "the input has run for {mib} MiB without a line break; give one move a line",
        zh: "输入已有 {mib} MiB 没有换行；请每行写一手",
    }
    cannot_read_moves() { en: "cannot read moves from standard input", zh: "无法从标准输入读取落点" }
}

impl Lang {
    pub fn player(self, stone: Stone) -> String {
        match stone {
            Stone::Black => self.black_player(),
            Stone::White => self.white_player(),
        }
    }

    pub fn rule_summary(self, rule: Rule) -> String {
        match rule {
            Rule::Freestyle => self.freestyle_summary(),
            Rule::Standard => self.standard_summary(),
            Rule::Renju => self.renju_summary(),
            Rule::Caro => self.caro_summary(),
            Rule::CaroOverline => self.caro_overline_summary(),
            _ => rule.name().to_owned(),
        }
    }

    pub fn seat(self, seat: Seat) -> String {
        match seat {
            Seat::First => self.first_seat(),
            Seat::Second => self.second_seat(),
        }
    }

    pub fn foul(self, foul: Foul) -> String {
        match foul {
            Foul::Overline => self.overline(),
            Foul::DoubleFour => self.double_four(),
            Foul::DoubleThree => self.double_three(),
        }
    }

    pub fn ending(self, ending: &Ending) -> String {
        match ending {
            Ending::Five { winner, line } => self.won_by_line(self.player(*winner), line.len()),
            Ending::Resignation { winner } => {
                self.won_by_resignation(self.player(winner.opponent()), self.player(*winner))
            }
            Ending::Time { winner } => {
                self.won_on_time(self.player(winner.opponent()), self.player(*winner))
            }
            Ending::Agreement => self.drawn_by_agreement(),
            Ending::BothPassed => self.drawn_by_passes(),
            Ending::FullBoard => self.drawn_on_full_board(),
            Ending::Cornered => self.cornered(),
            Ending::NoLegalMove => self.drawn_without_move(),
            Ending::Foul(foul) => self.lost_by_foul(self.foul(*foul)),
            _ => self.game_over(),
        }
    }
}

impl Translate for SetupError {
    fn chinese(&self) -> String {
        match self {
            Self::UnsupportedSize(size) => format!(
                "五子棋不能用 {size} 的棋盘；每边须为 {} 到 {}",
                Position::MIN_SIDE,
                Position::MAX_SIDE
            ),
            Self::OffBoard(point, size) => format!("{point} 不在 {size} 的棋盘上"),
            Self::TwoStones(point, size) => format!("{} 上放了两枚棋子", size.square_name(*point)),
            Self::TooSmallFor(opening, side) => {
                format!("开局规则 {} 需要至少 {side}x{side} 的棋盘", opening.name())
            }
            _ => self.to_string(),
        }
    }
}

impl Translate for PlayError {
    fn chinese(&self) -> String {
        match self {
            Self::OffBoard(point, size) => format!("{point} 不在 {size} 的棋盘上"),
            Self::Occupied(point, size) => {
                format!("{}（{point}）已有棋子；请另选空位", size.square_name(*point))
            }
            Self::Foul(point, size, foul) => {
                let foul = Lang::Zh.foul(*foul);
                format!("{}（{point}）是黑方的{foul}禁手；请另选一点", size.square_name(*point))
            }
            Self::ChoiceDue => "请先选择执黑还是执白".to_owned(),
            Self::NoSuchChoice => "现在不能这样选择".to_owned(),
            Self::GameOver => "对局已经结束".to_owned(),
            Self::NothingToUndo => "没有可以悔的棋".to_owned(),
            Self::Due(Stage::Declare(most)) => format!("请先声明第五手的打点数，1 到 {most}"),
            Self::Due(Stage::Offer) => "请先给出第五手的打点".to_owned(),
            Self::Due(Stage::Keep) => "请先保留一个打点".to_owned(),
            Self::Due(_) => "请先落子".to_owned(),
            Self::OutOfZone(point, size, zone) => {
                let name = |point| size.square_name(point);
                format!("不能下在 {}：这一子须{}", name(*point), Lang::Zh.zone(*zone, *size, &name))
            }
            Self::OfferCount(least, most) if least == most => format!("打点数须为 {most}"),
            Self::OfferCount(least, most) => format!("打点数须为 {least} 到 {most}"),
            Self::SameOffer(point, earlier, size) if point == earlier => {
                format!("{} 已是打点；请另选一点", size.square_name(*point))
            }
            Self::SameOffer(point, earlier, size) => format!(
                "{} 与打点 {} 对称；请另选一点",
                size.square_name(*point),
                size.square_name(*earlier)
            ),
            Self::NotOffered(point, size) => {
                format!("{} 不是打点；请保留其中一个打点", size.square_name(*point))
            }
            Self::NoPassing => "只有连珠可以停一手，且前三手不能停".to_owned(),
            _ => self.to_string(),
        }
    }
}
