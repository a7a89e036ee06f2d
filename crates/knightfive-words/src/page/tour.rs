//! Words of the page's tours.

use std::fmt::Display;

use board_core::{Size, Square};
use knight_tour::{Attempt, Count, Limit, Method, Outcome, Puzzle, Reason, Reply};
use tour_formats::with_square_names;

use crate::Lang;

/// Beyond this, the columns of a board are labelled with numbers.
const MAX_LETTERED_COLS: u32 = 26;

catalogue! {
    too_large_for_page(size, area, side) {
        en: "{size} is too large for the page, which draws {area} squares and {side} a side. The tab Giant shows larger ones.",
        zh: "{size} 太大：页面至多绘制 {area} 格、每边 {side} 格。更大的棋盘请看“巨型”页。",
    }
    too_large_to_watch(size, side) { en: "{size} is too large to play or watch here. Choose at most {side} squares a side.", zh: "{size} 太大，无法在这里游玩或观看。每边请不要超过 {side} 格。" }
    too_many_holes(limit) { en: "At most {limit} holes can be painted. For more, give knightfive tour a map.", zh: "至多可画 {limit} 个洞。更多的洞请用 knightfive tour 读取地图。" }
    no_square_left() { en: "A board needs at least one square.", zh: "棋盘至少要有一格。" }
    open_tour_found(squares) { en: "An open tour of all {squares} squares.", zh: "走遍全部 {squares} 格的开放路线。" }
    closed_tour_found(squares) { en: "A closed tour of all {squares} squares.", zh: "走遍全部 {squares} 格的闭合路线。" }
    open_tours_counted(count) { en: "Tours, with each direction counted: {count}", zh: "路线数（正反方向分别计算）：{count}" }
    closed_tours_counted(count) { en: "Closed tours, whatever their start and direction: {count}", zh: "闭合路线数（不计起点和方向）：{count}" }
    symmetric_tours_counted(symmetry, count) { en: "Closed tours with {symmetry} symmetry, whatever their start and direction: {count}", zh: "{symmetry}对称的闭合路线数（不计起点和方向）：{count}" }
    solutions_counted(count) { en: "Solutions: {count}", zh: "解的个数：{count}" }
    classes_counted_as(count) { en: "Tours that differ by more than a turn, a mirror or their direction: {count}", zh: "路线数（不计旋转、镜像和方向）：{count}" }
    place_in_list(place) { en: "Number {place} in the list of all.", zh: "全部路线中的第 {place} 条。" }
    step_is_on(step, square) { en: "Step {step} is on {square}.", zh: "第 {step} 步在 {square}。" }
    needs_more_memory(command) {
        en: "This needs more memory than the page may take. The installed program can use more: knightfive {command}.",
        zh: "所需内存超过了页面的上限。安装版可以使用更多内存：knightfive {command}。",
    }
    only_first_tours_listed(limit) { en: "Only the first {limit} are listed. knightfive tour verify checks any number.", zh: "只列出了前 {limit} 个。knightfive tour verify 可检查任意多个。" }
    cannot_check_printout(cause) { en: "Cannot check this: {cause}", zh: "无法检查：{cause}" }
    numbers_passed_over(lines) { en: "The numbers on {lines} are not taken for a tour.", zh: "{lines}的数字未被当作路线。" }
    backtracking_name() { en: "Backtracking", zh: "回溯" }
    backtracking_summary() { en: "Tries the moves in a fixed order, and goes back when it is stuck.", zh: "按固定顺序尝试各个走法，走不通就退回。" }
    fewest_exits_name() { en: "Fewest exits", zh: "出口最少优先" }
    fewest_exits_summary() { en: "Tries first the square with the fewest exits on the empty board.", zh: "先尝试在空棋盘上出口最少的格子。" }
    greedy_name() { en: "Fewest unvisited exits", zh: "未走出口最少优先" }
    greedy_summary() { en: "Warnsdorff's rule, with backtracking: only exits that are still free count.", zh: "带回溯的 Warnsdorff 规则：只计算尚未走过的出口。" }
}

impl Lang {
    pub fn tour_outcome(self, outcome: &Outcome, puzzle: &Puzzle) -> String {
        match outcome {
            Outcome::Found(tour) if tour.is_closed() => {
                self.closed_tour_found(grouped(tour.square_count()))
            }
            Outcome::Found(tour) => self.open_tour_found(grouped(tour.square_count())),
            Outcome::Impossible(reason) => {
                let reason = self.reason_as_labelled(reason, puzzle.size());
                // Choosing a kind of tour can close the puzzle without the user's asking.
                if puzzle.is_closed() && puzzle.symmetry().is_none() {
                    self.no_closed_tour(reason)
                } else {
                    self.describe_no_tour(puzzle, reason)
                }
            }
            Outcome::GaveUp(Limit::Memory | Limit::MemoryDenied) => self.needs_more_memory("tour"),
            Outcome::GaveUp(limit) => self.gave_up(self.say(limit)),
        }
    }

    /// As [`Lang::tour_reply`], with all squares named as the board is labelled.
    pub fn tour_reply_on_page(self, reply: &Reply, attempt: &Attempt) -> String {
        let Reply::Doomed(Some(reason)) = reply else {
            return self.for_page(&self.tour_reply(reply, attempt));
        };
        self.no_tour(self.reason_as_labelled(reason, attempt.puzzle().size()))
    }

    fn reason_as_labelled(self, reason: &Reason, size: Size) -> String {
        // A leaper is written as a square is.
        let is_respelt =
            size.cols() <= MAX_LETTERED_COLS && !matches!(reason, Reason::ColourBound { .. });
        if is_respelt { with_square_names(&self.say(reason), size) } else { self.say(reason) }
    }

    pub fn step_found(self, step: u64, square: Square, size: Size) -> String {
        self.step_is_on(
            step,
            if size.cols() <= MAX_LETTERED_COLS {
                size.square_name(square)
            } else {
                square.to_string()
            },
        )
    }

    pub fn classes_counted(self, count: &Count) -> String {
        self.classes_counted_as(grouped(count))
    }

    pub fn tours_counted(self, count: &Count, puzzle: &Puzzle) -> String {
        if puzzle.has_clues() {
            self.solutions_counted(grouped(count))
        } else if let Some(symmetry) = puzzle.symmetry() {
            self.symmetric_tours_counted(self.symmetry_adjective(symmetry), grouped(count))
        } else if puzzle.is_closed() {
            self.closed_tours_counted(grouped(count))
        } else {
            self.open_tours_counted(grouped(count))
        }
    }

    /// The name and the summary of a textbook method.
    pub fn method_in_words(self, method: Method) -> [String; 2] {
        if method == Method::Backtracking {
            [self.backtracking_name(), self.backtracking_summary()]
        } else if method == Method::FewestExits {
            [self.fewest_exits_name(), self.fewest_exits_summary()]
        } else {
            [self.greedy_name(), self.greedy_summary()]
        }
    }
}

/// A whole number with commas between its thousands.
fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Vec::from_iter(groups).join(",")
}
