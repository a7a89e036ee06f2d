//! Words of the coach: warnings, hints in steps, retries and rematches.

use gomoku_rules::Seat;
use gomoku_session::{EngineSide, Merit, Rematch};

use super::Lang;
use super::reasons::Namer;

catalogue! {
    key_coach() { en: "coach", zh: "教练" }
    coach_label() { en: "Coach", zh: "教练" }
    switched_on() { en: "On", zh: "开" }
    switched_off() { en: "Off", zh: "关" }
    coach_summary() {
        en: "The coach names threats, warns before a move that loses by force, and hints in steps.",
        zh: "教练会指出威胁，在必败的一手之前提醒你，并分步给出提示。",
    }
    coach_on() { en: "The coach is on: it warns before a move that loses by force, and hints in steps.", zh: "教练已开启：会在必败的一手之前提醒你，并分步给出提示。" }
    coach_off() { en: "The coach is off.", zh: "教练已关闭。" }
    checking_move() { en: "Looking at that move. Esc cancels.", zh: "正在检查这一手。Esc 取消。" }
    coach_warning(why) { en: "Careful: {why} Play it again if you mean it.", zh: "小心：{why}如果确定，请再下一次。" }

    clue_win() { en: "You can win by force.", zh: "你有必胜的下法。" }
    clue_make(shape) { en: "You can make {shape}.", zh: "你可以做出{shape}。" }
    clue_block(threat) { en: "Your opponent has {threat}.", zh: "对方有{threat}。" }
    clue_stop() { en: "Your opponent threatens a win by fours.", zh: "对方威胁连续冲四取胜。" }
    clue_deny(shape) { en: "Your opponent is about to make {shape}.", zh: "对方即将做出{shape}。" }
    clue_quiet() { en: "Nothing is urgent: build on your own stones.", zh: "没有紧急的威胁：发展自己的棋形。" }
    clue_then_area(clue) { en: "{clue} Ask again for the area.", zh: "{clue}再要一次提示可看区域。" }
    hint_area(first, last) { en: "Look between {first} and {last}. Ask again for the move.", zh: "请看 {first} 到 {last} 之间。再要一次提示可看落点。" }

    retry_prompt(place, count, played, verdict) {
        en: "{place}/{count} {played} Verdict: {verdict}. Find a better move, or press y for the answer.",
        zh: "{place}/{count} {played}评判：{verdict}。请找出更好的一手，或按 y 看答案。",
    }
    retry_solved(point) { en: "Yes, {point} is good. (y: next)", zh: "对，{point} 是好棋。（y：下一处）" }
    retry_no_better(point) { en: "{point} is not good enough.", zh: "{point} 还不够好。" }
    retry_again(why) { en: "{why} Try again, or press y for the answer.", zh: "{why}请再试一次，或按 y 看答案。" }

    score_against_computer(own, other, draws) { en: "Score: you {own}, the computer {other}, drawn {draws}.", zh: "比分：你 {own}，电脑 {other}，和棋 {draws}。" }
    score_between(first, own, second, other, draws) {
        en: "Change sides. {first}, who begins now, has won {own}; {second} has won {other}; drawn: {draws}.",
        zh: "请交换先后。比分：{first}（现在先行）{own}，{second} {other}，和棋 {draws}。",
    }
    level_suggested(level) { en: "Level {level} may suit you better.", zh: "{level} 级可能更适合你。" }
    score_in_short(own, other) { en: "Score {own}-{other}", zh: "比分 {own}:{other}" }
}

impl Lang {
    /// What kind of move has `merit`, without saying where it is.
    pub(crate) fn clue(self, merit: &Merit, name: Namer) -> String {
        self.clue_then_area(match merit {
            Merit::Makes(shape) => self.clue_make(self.one_shape(*shape)),
            Merit::StartsWin(_) => self.clue_win(),
            Merit::Blocks(threat) => self.clue_block(self.threat(threat, name)),
            Merit::StopsWin(_) => self.clue_stop(),
            Merit::Denies(shape) => self.clue_deny(self.one_shape(*shape)),
            Merit::Prepares(_) | Merit::Quiet => self.clue_quiet(),
        })
    }

    /// The score, and any level to try.
    pub fn rematch(self, Rematch { setup, series, suggested_level }: &Rematch) -> String {
        let ([own, other], draws) = (series.wins, series.draws);
        let score = if matches!(setup.engine, Some(EngineSide::Black | EngineSide::White)) {
            self.score_against_computer(own, other, draws)
        } else {
            self.score_between(self.seat(Seat::First), own, self.seat(Seat::Second), other, draws)
        };
        self.sentences([Some(score), suggested_level.map(|level| self.level_suggested(level))])
    }
}
