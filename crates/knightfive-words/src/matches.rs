//! Words of `gomoku match`.

use gomocup::manager::{Cause, MatchError, OpeningError};

use super::{Lang, Translate};

catalogue! {
    no_openings() { en: "it holds no opening", zh: "其中没有开局" }
    openings_repeat(games) {
        en: "The openings will repeat after {games} games, which makes the error bars too narrow.",
        zh: "{games} 局之后开局将重复，误差范围会因此偏小。",
    }
    list_too_long(mib) { en: "it is no record, and a list of openings may have {mib} MiB", zh: "它不是棋谱，而开局列表至多 {mib} MiB" }
    too_many_openings(limit) { en: "it has more than {limit} games; split it", zh: "对局超过了 {limit} 局，请拆分文件" }
    bad_opening_game(number, cause) { en: "game {number}: {cause}", zh: "第 {number} 局：{cause}" }
    swap2_has_no_list() {
        en: "under Swap2 the engines make their own openings; leave out --openings and --save-openings",
        zh: "Swap2 下由引擎自己摆开局；请去掉 --openings 和 --save-openings",
    }
    too_many_engines(limit) { en: "a match may have {limit} engines", zh: "一场比赛至多 {limit} 个引擎" }
    no_such_engine(letter, last) { en: "there is no engine {letter}; they run from A to {last}", zh: "没有引擎 {letter}；引擎为 A 到 {last}" }
    match_saves_to_files() {
        en: "--save, --save-openings, --resume and --log need a name; standard output is for the result",
        zh: "--save、--save-openings、--resume 和 --log 需要名称；标准输出用于显示结果",
    }
    resume_with(path) { en: "To go on, run the same command with --resume {path}", zh: "要继续比赛，请在同一命令后加上 --resume {path}" }
    match_is_running(path) { en: "{path} is in use by a match that is running", zh: "{path} 正被进行中的比赛使用" }
    not_a_match_file() { en: "it is not the file of a match; name another, or a new one", zh: "它不是比赛的进度文件；请另选一个，或给一个新文件名" }
    not_a_match_game() { en: "this is no game of the match", zh: "这不是本场比赛的对局" }
    match_file_too_new(version) { en: "it has version {version}, and needs a newer Knightfive", zh: "它的版本是 {version}，需要更新的 Knightfive" }
    match_differs(setting, old, new) {
        en: "the match to resume has other settings: its '{setting}' was {old}, and is now {new}",
        zh: "要继续的比赛设置不同：它的“{setting}”原为 {old}，现在是 {new}",
    }
    match_settings(settings) { en: "Settings: {settings}", zh: "设置：{settings}" }
    adjudicated(winner) { en: "Both engines agree that {winner} wins.", zh: "两个引擎一致认为{winner}获胜。" }
    adjudicated_games(count) { en: "Decided by the engines' scores: {count}", zh: "按引擎评分判定：{count} 局" }
    as_black(engine, score) { en: "{engine} as Black: {score}", zh: "{engine} 执黑：{score}" }
    as_white(engine, score) { en: "{engine} as White: {score}", zh: "{engine} 执白：{score}" }
    game_ended(number, ending, standings) {
        en: "Game {number}: {ending} [{standings}]",
        zh: "第 {number} 局：{ending} [{standings}]",
    }
    forfeited(engine, cause) { en: "{engine} forfeits: {cause}.", zh: "{engine} 被判负：{cause}。" }
    drawn_by_length(moves) { en: "A draw after {moves} moves.", zh: "已下满 {moves} 手，和棋。" }
    match_interrupted(played, games) {
        en: "Stopped after {played} of {games} games.",
        zh: "已停止，完成了 {games} 局中的 {played} 局。",
    }
    match_score(a, b, score) { en: "{a} against {b}: {score}", zh: "{a} 对 {b}：{score}" }
    wins_draws_losses(wins, draws, losses, share) {
        en: "{wins} won, {draws} drawn, {losses} lost, score {share}",
        zh: "{wins} 胜 {draws} 和 {losses} 负，得分率 {share}",
    }
    without_forfeits(score) { en: "Without forfeits: {score}", zh: "不计判负的对局：{score}" }
    elo_difference(elo) { en: "Elo: {elo}", zh: "Elo 分差：{elo}" }
    no_elo() { en: "Elo: unknown until both sides have scored", zh: "Elo 分差：双方都得分后才能估计" }
    pair_counts(engine, counts) {
        en: "Pairs that gave {engine} 0, 0.5, 1, 1.5 and 2 points: {counts}",
        zh: "{engine} 得 0、0.5、1、1.5、2 分的开局数：{counts}",
    }
    sprt_result(verdict, ratio, threshold) {
        en: "SPRT: {verdict} (LLR {ratio}; it ends at +/- {threshold})",
        zh: "SPRT：{verdict}（LLR {ratio}，达到 +/- {threshold} 时结束）",
    }
    sprt_passed(upper, lower) {
        en: "passed, {upper} Elo fits better than {lower}",
        zh: "通过，分差更可能是 {upper} 而非 {lower}",
    }
    sprt_failed(lower, upper) {
        en: "failed, {lower} Elo fits better than {upper}",
        zh: "未通过，分差更可能是 {lower} 而非 {upper}",
    }
    sprt_undecided(lower, upper) {
        en: "undecided between {lower} and {upper} Elo",
        zh: "尚不能判定分差是 {lower} 还是 {upper}",
    }
    conduct(engine, mean, longest, faults) {
        en: "{engine}: {mean} ms a move, longest {longest} ms; {faults}",
        zh: "{engine}：平均每手 {mean} ms，最长 {longest} ms；{faults}",
    }
    complained(engine, said) {
        en: "{engine} said '{said}' and played on; it may have refused the rule or a setting.",
        zh: "{engine} 报告了“{said}”后继续对局；它可能没有接受规则或某项设置。",
    }
    no_forfeit() { en: "no forfeit", zh: "无判负" }
    forfeits_by_cause(causes) { en: "forfeits: {causes}", zh: "判负：{causes}" }
    and_fouls(count) { en: "; lost by a foul: {count}", zh: "；禁手告负：{count}" }
    cause_time() { en: "out of time", zh: "超时" }
    cause_crash() { en: "crash", zh: "崩溃" }
    cause_flood() { en: "flood of output", zh: "输出过多" }
    cause_illegal_move() { en: "illegal move", zh: "非法落子" }
    cause_error() { en: "error", zh: "报错" }
}

impl Lang {
    pub fn forfeit_cause(self, cause: Cause) -> String {
        match cause {
            Cause::Time => self.cause_time(),
            Cause::Crash => self.cause_crash(),
            Cause::Flood => self.cause_flood(),
            Cause::IllegalMove => self.cause_illegal_move(),
            Cause::Error => self.cause_error(),
            _ => cause.name().to_owned(),
        }
    }
}

impl Translate for MatchError {
    fn chinese(&self) -> String {
        match self {
            Self::CannotRun(program, cause) => format!("无法运行 {}：{cause}", program.display()),
            Self::BoardRefused(program, size, said) => {
                format!("{} 不支持 {size} 的棋盘；它的回答是“{said}”", program.display())
            }
            Self::OtherRule(number, rule) => {
                format!("设置 rule={number} 不是比赛的规则 {}；请用 --rule 选择规则", rule.name())
            }
            _ => self.to_string(),
        }
    }
}

impl Translate for OpeningError {
    fn chinese(&self) -> String {
        match self {
            Self::Moves(error) => error.chinese(),
            Self::Replay(error) => error.chinese(),
            Self::Illegal(error) => error.chinese(),
            Self::Malformed(line) => {
                format!("“{line}”不是开局；请写着法，如 h8 i9，或相对中心的偏移，如 0,0, 1,-1")
            }
            Self::OffBoard(x, y) => format!("相对中心的偏移 {x},{y} 不在棋盘上"),
            Self::Finished => "引擎落子前对局就已结束；--plies 可以只取前几手".into(),
            Self::OtherSize(size) => format!("它的棋盘是 {size}，与比赛不同；请加上 --size {size}"),
            Self::OutOfTurn => "它的棋子不可能是从黑方起轮流下出的，而协议要求如此".into(),
            _ => self.to_string(),
        }
    }
}
