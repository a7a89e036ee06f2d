//! Words for the user's games, and for collections of records.

use super::Lang;

catalogue! {
    no_games_kept() { en: "There are no games yet. Each game that you play is kept here.", zh: "还没有对局。你下的每一局都会保存在这里。" }
    no_such_kept_game(number) { en: "there is no game {number}; gomoku games lists them", zh: "没有第 {number} 局；可用 gomoku games 查看列表" }
    kept_game_row(date, rule, size, moves, opponent, result) {
        en: "{date}  {rule} {size}, move {moves}, {opponent}: {result}",
        zh: "{date}  {rule} {size}，{moves} 手，{opponent}：{result}",
    }
    against_level(level) { en: "level {level}", zh: "对 {level} 级" }
    between_people() { en: "two players", zh: "双人" }
    result_won(player) { en: "{player} won", zh: "{player}胜" }
    result_drawn() { en: "drawn", zh: "和棋" }
    result_open() { en: "unfinished", zh: "未完" }
    your_games() { en: "Your games (g)", zh: "我的对局（g）" }
    library_keys() { en: "Arrows choose, Enter opens, Esc goes back", zh: "方向键选择，回车打开，Esc 返回" }

    games_reaching(games, skipped) { en: "Games that reach this position: {games}. Skipped as damaged: {skipped}.", zh: "到达此局面的对局：{games}。因损坏而跳过：{skipped}。" }
    game_skipped(cause) { en: "Skipped: {cause}", zh: "已跳过：{cause}" }
    game_of_file(path, number) { en: "{path}, game {number}", zh: "{path} 第 {number} 局" }
    games_under_other_rules(games, rule) {
        en: "Games under rules other than {rule} are left out: {games}.",
        zh: "规则不是{rule}的对局未计入：{games} 局。",
    }
    games_under_several_rules(rules) {
        en: "These games were played under different rules: {rules}. --rule picks one.",
        zh: "这些对局的规则不同：{rules}。可用 --rule 只选其中一种。",
    }
    games_on_other_boards(games, size) {
        en: "Games on boards other than {size} are left out: {games}. --size picks another board.",
        zh: "棋盘不是 {size} 的对局未计入：{games} 局。可用 --size 选择其他棋盘。",
    }
}

impl Lang {
    pub fn explorer_heading(self) -> [String; 6] {
        let columns = match self {
            Self::En => ["Move", "Games", "Black", "Draw", "White", "Most often by"],
            Self::Zh => ["着法", "局数", "黑胜", "和棋", "白胜", "最常下的棋手"],
        };
        columns.map(str::to_owned)
    }

    /// A line of the list of the user's games.
    #[cfg(feature = "native")]
    pub fn kept_game(self, kept: &knightfive_store::KeptGame) -> String {
        let (game, setup) = (kept.session.played(), kept.session.setup());
        let opponent = setup.engine.map(|_| self.against_level(setup.level));
        let result = self.result_of(&kept.session);
        self.kept_game_row(
            kept.date(),
            self.rule_name(setup.start.rule()),
            setup.start.size(),
            game.moves().len(),
            opponent.unwrap_or_else(|| self.between_people()),
            result,
        )
    }
}
