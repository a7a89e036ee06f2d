//! Words of the opening rules, and of clocks.

use std::time::Duration;

use board_core::Size;
use gomoku_rules::{
    Choice, NamedOpening, Opening, Seat, Stage, StagedGame, Step, Stone, TimeControlError, Zone,
};

use super::reasons::{Namer, names};
use super::{Lang, Translate};

catalogue! {
    on_the_centre(point) { en: "on the centre, {point}", zh: "在天元（{point}）" }
    within_square(side) { en: "within the central {side}x{side}", zh: "在中央 {side}x{side} 之内" }
    outside_square(side) { en: "outside the central {side}x{side}", zh: "在中央 {side}x{side} 之外" }
    anywhere() { en: "anywhere", zh: "在任意位置" }
    place_black(number, zone) { en: "Place stone {number}, a black one, {zone}.", zh: "请把第 {number} 子（黑子）摆{zone}。" }
    place_white(number, zone) { en: "Place stone {number}, a white one, {zone}.", zh: "请把第 {number} 子（白子）摆{zone}。" }
    keep_it_even() { en: "Keep it even: your opponent may swap.", zh: "请保持均势，对手可以交换。" }
    swap_or_stay(colour) { en: "You have {colour}: stay, or swap.", zh: "你现在是{colour}：可以不交换，也可以交换。" }
    take_or_add() { en: "Take Black or White, or add two stones and let your opponent choose.", zh: "可以执黑、执白，或再摆两子让对手选择。" }
    swap_or_offer(count) { en: "You have Black: stay, swap, or offer {count} fifth moves.", zh: "你现在是黑方：可以不交换、交换，或给出 {count} 个打点。" }
    plays_next(colour) { en: "{colour} plays next.", zh: "下一手由{colour}下。" }
    must_offer(count) { en: "Fifth moves to offer: {count}.", zh: "第五手打点数：{count}。" }
    name_count(most) { en: "Name the number of fifth moves that Black must offer, from 1 to {most}.", zh: "请声明黑方第五手的打点数，1 到 {most}。" }
    offer_fifth(place, count) { en: "Offer fifth move {place} of {count}.", zh: "请给出第五手的第 {place} 个打点，共 {count} 个。" }
    keep_fifth(points) { en: "Keep one of the fifth moves: {points}.", zh: "请保留一个打点：{points}。" }
    computer_opens() { en: "The computer is at work on the opening.", zh: "电脑正在处理开局。" }
    under_opening(rule, task) { en: "{rule}: {task}", zh: "{rule}：{task}" }
    only_after_opening() { en: "That is for when the opening is over.", zh: "开局阶段结束后才能这样做。" }

    prompt_swap(player) { en: "{player}, type swap or stay: ", zh: "{player}，请输入 swap（交换）或 stay（不交换）：" }
    prompt_swap_or_add(player) { en: "{player}, type black, white or add: ", zh: "{player}，请输入 black（执黑）、white（执白）或 add（加子）：" }
    prompt_swap_or_offer(player, count) { en: "{player}, type swap, stay or offer {count}: ", zh: "{player}，请输入 swap（交换）、stay（不交换）或 offer {count}（打点）：" }
    prompt_count(player) { en: "{player}, type offer and the number: ", zh: "{player}，请输入 offer（打点）和数目：" }
    type_count() { en: "Type it, and Enter.", zh: "输入数字后按回车。" }
    or_press(keys) { en: "Keys: {keys}.", zh: "按键：{keys}。" }

    take_colour(colour) { en: "take {colour}", zh: "选择{colour}" }
    add_two_stones() { en: "add two stones", zh: "再摆两子" }
    offer_what(what) { en: "offer {what}", zh: "打点 {what}" }
    key_pass() { en: "pass", zh: "停一手" }
    takes_colour(player, colour) { en: "{player} takes {colour}.", zh: "{player}选择了{colour}。" }
    adds_two(player) { en: "{player} adds two stones.", zh: "{player}选择再摆两子。" }
    declares(player, count) { en: "{player} names the number of fifth moves: {count}.", zh: "{player}声明第五手打点数为 {count}。" }
    offers(player, point) { en: "{player} offers {point}.", zh: "{player}给出打点 {point}。" }
    passes(player) { en: "{player} passes.", zh: "{player}停一手。" }
    colours_held(black, white) { en: "{black} is Black, and {white} is White.", zh: "{black}执黑，{white}执白。" }
    opening_is(title) { en: "Opening: {title}.", zh: "开局：{title}。" }
    no_such_named_opening(text) {
        en: "'{text}' is none of the 26 openings; write D1 to D13, I1 to I13, or a name such as Kagetsu",
        zh: "“{text}”不是 26 种开局之一；请写 D1 到 D13、I1 到 I13，或开局名，如 花月",
    }

    clocks_left(black, white) { en: "Clock: Black {black}, White {white}.", zh: "剩余时间：黑方 {black}，白方 {white}。" }
    no_clock() { en: "None", zh: "不计时" }
    clock_summary() { en: "Minutes for each player, and seconds added after each move", zh: "每方的分钟数，以及每手之后加的秒数" }
    empty_start() { en: "An empty board", zh: "空棋盘" }
}

/// `4:59`, `1:00:00`, or under ten seconds `0:09.4`. It shows zero only once the time is up.
pub fn clock_face(left: Duration) -> String {
    let tenths = left.as_millis().div_ceil(100);
    match left.as_millis().div_ceil(1000) {
        _ if tenths < 100 => format!("0:0{}.{}", tenths / 10, tenths % 10),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// An opening rule's name and its summary, each in English and Chinese.
#[rustfmt::skip]
fn about(opening: Opening) -> [[&'static str; 2]; 2] {
    match opening {
        Opening::Free => [["Free", "自由"], ["Black plays first, anywhere", "黑方先行，落点不限"]],
        Opening::Swap2 => [["Swap2", "Swap2"], ["One player offers three stones, and the other picks a colour or adds two", "一方先摆三子，另一方选择颜色或再摆两子"]],
        Opening::Swap => [["Swap", "三手交换"], ["One player offers three stones, and the other picks a colour", "一方先摆三子，另一方选择颜色"]],
        Opening::Swap1 => [["Swap after first move", "一手交换"], ["One player places a stone, and the other picks a colour", "一方先下一子，另一方选择颜色"]],
        Opening::Pro => [["Pro", "Pro"], ["Black begins on the centre, and goes on outside the central 5x5", "黑方首子下在天元，第二子须在中央 5x5 之外"]],
        Opening::LongPro => [["Long Pro", "Long Pro"], ["Black begins on the centre, and goes on outside the central 7x7", "黑方首子下在天元，第二子须在中央 7x7 之外"]],
        Opening::Rif => [["RIF", "RIF（五手两打）"], ["Three stones at the centre, a swap, and two fifth moves of which White keeps one", "指定开局，三手交换，五手两打"]],
        Opening::Yamaguchi => [["Yamaguchi", "山口规则"], ["As RIF, but whoever opens names the number of fifth moves", "同 RIF，但由开局方声明第五手的打点数"]],
        Opening::Soosyrv8 => [["Soosyrv-8", "索索夫-8"], ["As RIF, but White names up to eight fifth moves, and Black may swap again", "同 RIF，但由白方声明至多八个打点，黑方可再次交换"]],
        Opening::Taraguchi10 => [["Taraguchi-10", "塔拉山口-10"], ["A swap after each of five stones in growing squares, or ten fifth moves", "前五手范围逐步扩大，每手之后都可交换；或者五手十打"]],
        _ => [[opening.name(); 2], [""; 2]],
    }
}

impl Lang {
    pub fn opening_name(self, opening: Opening) -> String {
        about(opening)[0][self as usize].to_owned()
    }

    pub fn opening_summary(self, opening: Opening) -> &'static str {
        about(opening)[1][self as usize]
    }

    /// Such as `D4 Kagetsu`.
    pub fn opening_title(self, opening: NamedOpening) -> String {
        format!("{} {}", opening.code(), [opening.name(), opening.chinese_name()][self as usize])
    }

    pub(crate) fn zone(self, zone: Zone, size: Size, name: Namer) -> String {
        match zone {
            Zone::Within(1) => self.on_the_centre(name(size.centre())),
            Zone::Within(side) => self.within_square(side),
            Zone::Outside(side) => self.outside_square(side),
            Zone::Anywhere | _ => self.anywhere(),
        }
    }

    /// What the actor has to do, unless that is an ordinary move.
    pub(crate) fn stage_task(self, staged: &StagedGame, name: Namer) -> Option<String> {
        let (position, number) = (staged.game().position(), staged.game().moves().len() + 1);
        let (mover, count) = (position.to_move(), staged.offer_count());
        let (task, remark) = match staged.due() {
            Stage::Place(zone) => {
                let zone = self.zone(zone, position.size(), name);
                let task = if mover == Stone::Black {
                    self.place_black(number, zone)
                } else {
                    self.place_white(number, zone)
                };
                (task, (!staged.has_final_colours()).then(|| self.keep_it_even()))
            }
            Stage::Swap(Some(Step::Declare(count))) => (self.swap_or_offer(count), None),
            Stage::Swap(Some(_)) => (self.take_or_add(), Some(self.plays_next(self.player(mover)))),
            Stage::Swap(None) => (
                self.swap_or_stay(self.player(staged.actors_colour())),
                Some(count.map_or_else(
                    || self.plays_next(self.player(mover)),
                    |count| self.must_offer(count),
                )),
            ),
            Stage::Declare(most) => (self.name_count(most), None),
            Stage::Offer => (self.offer_fifth(staged.offers().len() + 1, count?), None),
            Stage::Keep => (self.keep_fifth(names(staged.offers(), name)), None),
            Stage::Move | _ => return None,
        };
        Some(self.sentences([Some(task), remark]))
    }

    /// A step, as advice or on a button.
    pub fn step_name(self, step: Step, name: Namer) -> String {
        match step {
            Step::Play(point) => name(point),
            Step::Offer(point) => self.offer_what(name(point)),
            Step::Declare(count) => self.offer_what(count),
            Step::Choose(Choice::Take(stone)) => self.take_colour(self.player(stone)),
            Step::Choose(Choice::AddTwo) => self.add_two_stones(),
            Step::Pass => self.key_pass(),
            Step::Draw => self.key_draw(),
            Step::Resign | Step::Timeout | _ => self.key_resign(),
        }
    }

    /// What `player` has done, if that is neither a stone nor the end of the game.
    pub fn step_taken(self, player: &str, step: Step, name: Namer) -> Option<String> {
        Some(match step {
            Step::Offer(point) => self.offers(player, name(point)),
            Step::Declare(count) => self.declares(player, count),
            Step::Choose(Choice::Take(stone)) => self.takes_colour(player, self.player(stone)),
            Step::Choose(Choice::AddTwo) => self.adds_two(player),
            Step::Pass => self.passes(player),
            Step::Play(_) | Step::Resign | Step::Timeout | Step::Draw | _ => return None,
        })
    }

    pub fn colours_of(self, black: Seat) -> String {
        self.colours_held(self.seat(black), self.seat(black.opponent()))
    }
}

impl Translate for TimeControlError {
    fn chinese(&self) -> String {
        format!(
            "“{}”不是用时；请写分钟数（大于 0，至多 1440）和每手加秒（至多 3600），如 5+3",
            self.text
        )
    }
}

#[test]
fn a_clock_face_rounds_up() {
    let faces =
        [0, 1, 9_900, 9_901, 59_001, 3_599_001].map(|it| clock_face(Duration::from_millis(it)));
    assert_eq!(faces, ["0:00.0", "0:00.1", "0:09.9", "0:10", "1:00", "1:00:00"]);
}
