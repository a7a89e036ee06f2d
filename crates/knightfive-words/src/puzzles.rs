//! Words of the puzzle trainer.

use board_core::Labels;
use board_core::text::excerpt;
use gomoku_session::{Card, Difficulty, Judgement, Progress, PuzzleKind, PuzzleNews, Trainer};

use super::Lang;

catalogue! {
    puzzles_entry() { en: "Puzzles (t)", zh: "做题（t）" }
    key_answer() { en: "answer", zh: "答案" }
    key_next() { en: "next", zh: "下一题" }
    key_study() { en: "study it", zh: "研究" }
    kind_vcf() { en: "win by fours", zh: "连续冲四胜" }
    kind_vct() { en: "win by threats", zh: "连续进攻胜" }
    kind_defence() { en: "defence", zh: "防守" }
    ask_vcf(player) { en: "{player} to play, and win by fours.", zh: "{player}先，连续冲四取胜。" }
    ask_vct(player) { en: "{player} to play, and win by threats.", zh: "{player}先，连续进攻取胜。" }
    ask_defence(player) { en: "{player} to play, and stop a forced win.", zh: "{player}先，化解对方的必胜。" }
    puzzle_named(id) { en: "Puzzle {id}", zh: "题目 {id}" }
    puzzle_rating(rating) { en: "Rating {rating} (engine's estimate)", zh: "难度 {rating}（引擎估计）" }
    puzzle_heading(name, rule, rating) { en: "{name}, {rule}. {rating}.", zh: "{name}，{rule}。{rating}。" }
    own_rating(rating, solved, tried) { en: "Your rating: {rating}.\nSolved: {solved} of {tried}.", zh: "你的等级分：{rating}。\n解出：{solved}/{tried}。" }
    ratings_are_estimates() { en: "The ratings are estimated by the engine, not from people's results.", zh: "难度由引擎估计，并非来自棋手的成绩。" }
    puzzle_keys() {
        en: "Type a move such as h8, or hint for the answer, next or quit.",
        zh: "请输入落点，如 h8；或 hint（答案）、next（下一题）、quit（退出）。",
    }
    puzzle_guide() { en: "Click a point, or use the arrows and Enter, or type a point and Enter.", zh: "点击落子，或用方向键加回车，或输入落点加回车。" }
    puzzle_thinking() { en: "The solver is at work.", zh: "正在计算。" }
    puzzle_right(point, reply) { en: "{point} is right. The defence is {reply}; go on.", zh: "{point} 正确。对方防在 {reply}，请继续。" }
    puzzle_solved(point) { en: "{point} solves it.", zh: "{point} 正确，解出了。" }
    puzzle_no_win(point) { en: "{point} does not win.", zh: "{point} 不能取胜。" }
    puzzle_refuted(point, reply) { en: "No win is found after {point} and the reply {reply}.", zh: "{point} 之后对方应 {reply}，找不到胜法。" }
    puzzle_try_again(why) { en: "{why} Try again.", zh: "{why}请再试一次。" }
    puzzle_unclear(point) { en: "{point} may win, but the solver cannot prove it. It does not count against you; try another move.", zh: "{point} 也许能赢，但无法证明。这不算错；请换一手。" }
    puzzle_answer_lost() { en: "The solver has not found the win from here.", zh: "未能从这里找到胜法。" }
    no_puzzle_in(id) { en: "{id} is passed over: no forced win was found in it, either to play or to stop.", zh: "已跳过 {id}：其中没有找到可走的或可化解的必胜。" }
    puzzles_finished() { en: "There are no more puzzles.", zh: "没有更多的题了。" }
    no_mistakes_kept() { en: "No mistakes are waiting. Failed puzzles come here, and so do those of a review at the board.", zh: "没有待练的失误。做错的题和棋盘上复盘发现的失误都会留在这里。" }
    no_puzzles_in_game() { en: "The review found no missed win, and no move that loses by force.", zh: "复盘没有发现错失的胜机或必败的着法。" }
    no_positions_in_file() { en: "the file is empty; give one position a line", zh: "文件是空的；请每行写一个局面" }
    no_puzzles_under(rule) { en: "there are no built-in puzzles for {rule}; choose freestyle or renju", zh: "没有 {rule} 规则的内置题目；请选 freestyle 或 renju" }
    progress_reset(backup_path, cause) {
        en: "Your puzzle progress was damaged, and starts again. The damaged file is kept as {backup_path} ({cause}).",
        zh: "做题进度已损坏，现重新开始记录。损坏的文件已备份为 {backup_path}（{cause}）。",
    }
    browser_progress_reset(cause) {
        en: "Your puzzle progress was damaged, and starts again. The damaged data is kept, and is part of each backup ({cause}).",
        zh: "做题进度已损坏，现重新开始记录。损坏的数据仍然保留，并会写入每个备份（{cause}）。",
    }
    progress_not_kept(cause) { en: "Progress is not kept: {cause}", zh: "进度无法保存：{cause}" }
}

impl Lang {
    pub fn puzzle_kind(self, kind: PuzzleKind) -> String {
        match kind {
            PuzzleKind::Vcf => self.kind_vcf(),
            PuzzleKind::Vct => self.kind_vct(),
            PuzzleKind::Defence => self.kind_defence(),
        }
    }

    /// What the puzzle asks.
    pub fn puzzle_question(self, card: &Card, Difficulty { kind, .. }: Difficulty) -> String {
        let player = self.player(card.position.to_move());
        match kind {
            PuzzleKind::Vcf => self.ask_vcf(player),
            PuzzleKind::Vct => self.ask_vct(player),
            PuzzleKind::Defence => self.ask_defence(player),
        }
    }

    pub fn progress(self, progress: &Progress) -> String {
        let (solved, tried) = progress.tally();
        self.own_rating(progress.rating(), solved, tried)
    }

    /// The answer in `news`. A new puzzle shows on the board.
    pub fn puzzle_answer(
        self,
        news: &PuzzleNews,
        trainer: &Trainer,
        labels: Labels,
    ) -> Option<String> {
        let position = trainer.puzzle().map(|(_, _, game)| game.position());
        let name = |point| position.map(|it| labels.name(it.size(), point)).unwrap_or_default();
        Some(match news {
            PuzzleNews::Posed => return None,
            PuzzleNews::NoPuzzle(card) => self.no_puzzle_in(excerpt(&card.id)),
            PuzzleNews::Finished => self.puzzles_finished(),
            PuzzleNews::Judged(point, judgement) => match (name(*point), judgement) {
                (point, Judgement::Solved) => self.puzzle_solved(point),
                (point, Judgement::Right(reply)) => self.puzzle_right(point, name(*reply)),
                (point, Judgement::NoWin(None)) => self.puzzle_try_again(self.puzzle_no_win(point)),
                (point, Judgement::NoWin(Some(reply))) => {
                    self.puzzle_try_again(self.puzzle_refuted(point, name(*reply)))
                }
                (point, Judgement::Loses(fault)) => {
                    self.puzzle_try_again(self.point_does(point, self.fault(fault, &name)))
                }
                (point, Judgement::Unclear) => self.puzzle_unclear(point),
            },
            PuzzleNews::Revealed(None) => self.puzzle_answer_lost(),
            PuzzleNews::Revealed(Some((point, merit))) => {
                self.point_does(name(*point), self.merit(merit, &name))
            }
            PuzzleNews::Refused(refusal) => match position {
                Some(position) => self.refusal(refusal, position, &name),
                None if trainer.is_waiting() => self.puzzle_thinking(),
                None => self.puzzles_finished(),
            },
        })
    }
}
