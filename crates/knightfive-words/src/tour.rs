//! Words of tours.

use std::fmt::Display;

use board_core::text::printable;
use knight_tour::{
    CompassOrderError, Fault, LeaperError, Limit, Puzzle, PuzzleError, Reason, Shape, ShapeError,
    TourSymmetry,
};
use tour_formats::text::{MAX_HELD_AREA, MAX_STREAMED_AREA, TooLarge};
use tour_formats::{EndError, EndFault};

use super::{Lang, Translate};

catalogue! {
    no_tour(reason) { en: "No tour: {reason}.", zh: "无解：{reason}。" }
    no_closed_tour(reason) { en: "No closed tour: {reason}.", zh: "没有闭合路线：{reason}。" }
    no_symmetric_tour(symmetry, reason) {
        en: "No closed tour with {symmetry} symmetry: {reason}.",
        zh: "没有{symmetry}对称的闭合路线：{reason}。",
    }
    only_symmetric_tours(symmetry) {
        en: "This is about closed tours with {symmetry} symmetry only.",
        zh: "以上只涉及{symmetry}对称的闭合路线。",
    }
    output_is_input(output) {
        en: "{output} is also an input of this command, and would be destroyed; name another output file",
        zh: "{output} 也是这条命令的输入，写入会毁掉它；请另指定输出文件",
    }
    gave_up(reason) { en: "Gave up: {reason}.", zh: "已放弃：{reason}。" }
    search_is_hopeless(reason) {
        en: "This search cannot succeed, and must try every path to learn that: {reason}.",
        zh: "这次搜索不可能成功，而且要试遍所有路径才会停下：{reason}。",
    }
    longest_path(length, squares) {
        en: "Longest path: {length} of {squares} squares.",
        zh: "最长路径：走过 {squares} 格中的 {length} 格。",
    }
    searching(calls) { en: "searching: {calls} steps", zh: "搜索中：{calls} 步" }
    took(size, method, time) { en: "{size}, {method}: {time}", zh: "{size}，{method}：用时 {time}" }
    took_with_calls(size, method, time, calls) {
        en: "{size}, {method}: {time}, {calls} calls",
        zh: "{size}，{method}：用时 {time}，调用 {calls} 次",
    }
    board_is_wider_than_terminal(needed, width) {
        en: "The board needs {needed} columns and the terminal has {width}; --output FILE saves it instead.",
        zh: "棋盘需要 {needed} 列，而终端只有 {width} 列；可用 --output FILE 保存到文件。",
    }
    cannot_read_map(path) { en: "cannot read the map {path}", zh: "无法读取地图 {path}" }
    all_takes_no_start() {
        en: "tour all starts from every square; leave out --start",
        zh: "tour all 会从每个格子出发；请去掉 --start",
    }
    too_large_for_all(size, max) {
        en: "{size} is too large for tour all, which takes at most {max} squares; use tour --start for one start",
        zh: "{size} 太大，tour all 至多处理 {max} 格；单个起点请用 tour --start",
    }
    tour_failed_check(start, fault) {
        en: "the tour from {start} failed its check, which is a bug: {fault}",
        zh: "从 {start} 出发的路线未通过检验，这是程序的错误：{fault}",
    }
    all_summary(starts, found, impossible, gave_up) {
        en: "{starts} starts: {found} with a verified tour (o), {impossible} impossible (.), {gave_up} undecided (?)",
        zh: "共 {starts} 个起点：{found} 个有解并已检验 (o)，{impossible} 个无解 (.)，{gave_up} 个未定 (?)",
    }

    compare_method() { en: "Method", zh: "方法" }
    compare_result() { en: "Result", zh: "结果" }
    compare_calls() { en: "Calls", zh: "调用次数" }
    compare_longest() { en: "Longest path", zh: "最长路径" }
    compare_seconds() { en: "Seconds", zh: "用时（秒）" }
    compare_found() { en: "found", zh: "有解" }
    compare_impossible() { en: "impossible", zh: "无解" }
    compare_gave_up() { en: "gave up", zh: "已放弃" }
    compare_remark(method, reason) { en: "{method}: {reason}.", zh: "{method}：{reason}。" }
    compare_limits(calls, seconds) {
        en: "Limits: {calls} calls (--max-calls), or {seconds} s where none are counted (--time-limit).",
        zh: "上限：调用 {calls} 次（--max-calls）；不计调用次数的方法为 {seconds} 秒（--time-limit）。",
    }
    compare_shared_limits(calls, seconds) {
        en: "Limits: {calls} calls (--max-calls), and {seconds} s in all (--time-limit).",
        zh: "上限：调用 {calls} 次（--max-calls），总共 {seconds} 秒（--time-limit）。",
    }
}

impl Lang {
    /// States what `reason` proves about `puzzle`. A symmetry implies a closed tour, so its proof
    /// says nothing about open ones.
    pub fn describe_no_tour(self, puzzle: &Puzzle, reason: impl Display) -> String {
        match puzzle.symmetry() {
            Some(symmetry) => self.no_symmetric_tour(self.symmetry_adjective(symmetry), reason),
            None => self.no_tour(reason),
        }
    }

    /// The scope of a count or a table of results, if `puzzle` has a symmetry.
    pub fn describe_symmetry_scope(self, puzzle: &Puzzle) -> Option<String> {
        puzzle.symmetry().map(|it| self.only_symmetric_tours(self.symmetry_adjective(it)))
    }

    pub(crate) fn symmetry_adjective(self, symmetry: TourSymmetry) -> &'static str {
        if self == Self::En { symmetry.name() } else { self.symmetry_name(symmetry) }
    }
}

impl Translate for PuzzleError {
    fn chinese(&self) -> String {
        match self {
            Self::OffBoard(square, size) => format!("{square} 不在 {size} 的棋盘上"),
            Self::OnHole(square) => format!("{square} 是一个洞"),
            Self::TooLargeForLeaper(size) => {
                format!("{size} 太大：马以外的跳子至多搜索 {} 格", Shape::MAX_AREA)
            }
            Self::TooLargeForTask(size, most) => format!("{size} 太大：这项任务至多处理 {most} 格"),
            Self::SideTooLong(size, most) => format!("{size} 太大：这项任务每边至多 {most} 格"),
            Self::NoSuchStep(step, last) => format!("没有第 {step} 步；步数从 1 到 {last}"),
            Self::RepeatedClue(step) => format!("第 {step} 步给了两次，或所在的格子已有别的提示数"),
            Self::NeedsAuto(method) => format!("{method} 方法不支持提示数和对称；请用 auto 方法"),
            Self::ClashingConditions => "对称、最少、最长三者只能选一，且都不能带提示数".into(),
            Self::BothEnds => "对称或最少的路线只能指定起点或终点之一".into(),
            Self::TooLargeToSearch(size, method) => format!(
                "{size} 太大，{method} 方法至多搜索 {} 格；auto 方法能构造任何矩形上的马的周游",
                Puzzle::MAX_SEARCH_AREA
            ),
            _ => self.to_string(),
        }
    }
}

impl Translate for Reason {
    fn chinese(&self) -> String {
        match self {
            Self::StartColour { size, instead } => {
                let half = size.area() / 2;
                format!(
                    "{size} 有 {} 格与角同色、{half} 格异色，所以起点必须与角同色；请试 {instead}",
                    half + 1
                )
            }
            Self::EndColour { size, instead } => {
                let half = size.area() / 2;
                format!("{size} 有 {} 格与角同色、{half} 格异色，所以终点必须与角同色；请试 {instead}", half + 1)
            }
            Self::EndsAlike { start, end } => format!("每走一步都换色，格数又是偶数，所以两端必须异色，而 {start} 与 {end} 同色"),
            Self::ClosedOdd { squares } => format!("每走一步都换色，所以闭合路线的格数必为偶数，而这个棋盘有 {squares} 格"),
            Self::SameEnds { square } => format!("{square} 只能经过一次，不能既是起点又是终点；闭合路线的终点离起点一步"),
            Self::EndsApart { start, end } => format!("闭合路线的终点离起点一步，而从 {start} 一步到不了 {end}"),
            Self::LoneSquare => "只有一格，没有可以闭合路线的一步".into(),
            Self::Isolated { square } => format!("没有任何一步能进出 {square}"),
            Self::TwoLines { size } => format!("在 {size} 上每一步都沿长边走两格，所以马只能到达相隔的各条线"),
            Self::SmallBoard { size } => format!("完全搜索表明 {size} 从任何格出发都无解；3x4 以上只有 3x5、3x6 和 4x4 如此"),
            Self::SmallBoardClosed { size } => format!("{size} 是 Schwenk 定理中的例外：它有不闭合的路线，却没有闭合的"),
            Self::FourLinesClosed => "宽为四的棋盘上，外侧两线的格子互不相连，所以闭合路线必须内外交替；它同时黑白交替，而外侧的格子并非同色".into(),
            Self::InnerLine { square } => format!("宽为四的棋盘上，两端都必须在外侧两线，而 {square} 不在：从那里出发只能内外交替，于是只能经过一种颜色的外侧格子"),
            Self::OverloadedEnd { end, needy: [a, b] } => format!("{a} 和 {b} 各只有两个出口，缺一不可；其中一个是 {end}，而它是端点，只能连接其中之一"),
            Self::Shortcut { start, end, squares } => format!("角落附近必走的几步只经过 {squares} 格就把 {start} 连到了 {end}"),
            Self::ColourBound { leaper } => format!("{leaper} 跳子永远不换色，而棋盘上两种颜色的格子都有"),
            Self::Split { from, to } => format!("棋盘不连通：从 {from} 走不到 {to}"),
            Self::Unbalanced { more, fewer } => format!("每走一步都换色，所以两色的格数至多差一，而棋盘上一色有 {more} 格，另一色有 {fewer} 格"),
            Self::RareColourEnd { square, more, fewer } => format!("棋盘上一色有 {more} 格，另一色有 {fewer} 格，所以两端都必须是前一种颜色，而 {square} 是后一种"),
            Self::RareColourDeadEnd { square, more, fewer } => format!("{square} 只有一个邻格，必为端点；但两端都必须是有 {more} 格的那种颜色，而它是只有 {fewer} 格的那种"),
            Self::DeadEndClosed { square } => format!("{square} 只有一个邻格，而闭合路线需要两个：一进一出"),
            Self::ThreeEnds { ends: [a, b, c] } => format!("路线只有两端，而 {a}、{b} 和 {c} 都必须是端点：或是指定的起点、终点，或是只有一个邻格"),
            Self::Crowded { square, needy: [a, b, c] } => format!("{a}、{b} 和 {c} 各只有两个邻格，缺一不可；它们都连着 {square}，而它只能连接其中两个"),
            Self::Oblong { size } => format!("旋转四分之一圈不能使 {size} 与自身重合；棋盘必须是正方形"),
            Self::Asymmetric { square } => format!("棋盘本身没有这种对称：{square} 的像是一个洞"),
            Self::FixedSquares { count } => format!("这种对称使 {count} 个格子不动，而对称的闭合路线没有这样的格子，镜像对称时也可以恰有两个"),
            Self::ImageColour { moves } => format!("每个格子沿路线走 {moves} 步应到达它的像，而每走一步都换色；但像与它{}", if moves % 2 == 0 { "异色" } else { "同色" }),
            Self::ClueColours { steps: [a, b], squares: [from, to] } => format!("每走一步都换色，所以第 {a} 步和第 {b} 步不可能分别在 {from} 和 {to}"),
            Self::CluesApart { steps: [a, b], squares: [from, to] } => format!("第 {a} 步与第 {b} 步相隔太近，无法从 {from} 走到 {to}"),
            Self::Exhausted => "完全搜索试遍了所有路径，没有一条符合要求".into(),
            _ => self.to_string(),
        }
    }
}

impl Translate for Limit {
    fn chinese(&self) -> String {
        match self {
            Self::Time => "已到时间上限".into(),
            Self::Stuck { square, step } => {
                format!("Warnsdorff 规则从不回头，第 {step} 步困在了 {square}；auto 方法能给出定论")
            }
            Self::NoPlan => "构造法没有为此题找到方案，这是程序的错误".into(),
            Self::Memory => "搜索所需的内存可能超过上限".into(),
            Self::MemoryDenied => "搜索所需的内存超过了系统能给的".into(),
            Self::Calls(calls) => format!("已到 {calls} 次调用的上限"),
            Self::Attempts(count) => {
                format!("{count} 次快速尝试都没有找到路线；auto 方法能给出定论")
            }
            _ => self.to_string(),
        }
    }
}

impl Translate for Fault {
    fn chinese(&self) -> String {
        match self {
            Self::OffBoard { step, size } => format!("第 {step} 步走出了 {size} 的棋盘"),
            Self::NotAMove { step, from, to } => format!("第 {step} 步从 {from} 到 {to}，不合走法"),
            Self::OnHole { step, square } => format!("第 {step} 步落在 {square}，那是一个洞"),
            Self::Revisit { step, square } => format!("第 {step} 步再次经过 {square}"),
            Self::Unvisited { steps, squares, square } => {
                format!("路线只走了 {squares} 格中的 {steps} 格；从未经过 {square}")
            }
            Self::AgainstClue { step, found, wanted } => {
                format!("第 {step} 步在 {found}，但提示数在 {wanted}")
            }
            Self::NotSymmetric(symmetry) => format!("路线没有 {} 对称", symmetry.name()),
            Self::WrongStart { found, wanted } => format!("起点是 {found}，而不是 {wanted}"),
            Self::WrongEnd { found, wanted } => format!("终点是 {found}，而不是 {wanted}"),
            Self::NotClosed { first, last } => {
                format!("路线不闭合：从终点 {last} 不能一步回到起点 {first}")
            }
            _ => self.to_string(),
        }
    }
}

impl Translate for ShapeError {
    fn chinese(&self) -> String {
        match self {
            Self::Character { line, column, found } => {
                let found = printable(&found.to_string());
                format!("第 {line} 行第 {column} 列：'{found}' 既不是 .（格子）也不是 #（洞）")
            }
            Self::BlankRow { line } => {
                format!("地图中间的第 {line} 行是空行；没有格子的一行请写作 #")
            }
            Self::Crowded { line, column } => {
                format!("第 {line} 行第 {column} 列：数字必须单独成格，格与格之间要有空格")
            }
            Self::AmbiguousBlank { line, column } => format!(
                "第 {line} 行第 {column} 列：此格前的空白可能是洞、格子，也可能只是间隔；请写出每一格：.（格子）或 #（洞）"
            ),
            Self::ZeroClue { line, column } => format!(
                "第 {line} 行第 {column} 列：0 有歧义，因为数字表示从 1 起的步数；格子请写作 .，洞请写作 #"
            ),
            Self::Clue(error) => error.chinese(),
            Self::Empty => "地图上没有格子；格子写作 .".into(),
            Self::TooLarge => format!("地图太大：外接矩形至多 {} 格", Shape::MAX_AREA),
            _ => self.to_string(),
        }
    }
}

impl Translate for LeaperError {
    fn chinese(&self) -> String {
        format!(
            "'{}' 不是跳子；请写两个距离，各在 0 到 65535 之间且不全为 0，如马是 1,2",
            self.text
        )
    }
}

impl Translate for CompassOrderError {
    fn chinese(&self) -> String {
        format!("“{}”不是走法的顺序；请把方向数字 0 到 7 各写一次，如 30127456", self.text)
    }
}

impl Translate for EndError {
    fn chinese(&self) -> String {
        let fault = match &self.fault {
            EndFault::Square(error) => error.chinese(),
            EndFault::Puzzle(error) => error.chinese(),
        };
        format!("{}: {fault}", self.option)
    }
}

impl Translate for TooLarge {
    fn chinese(&self) -> String {
        match self {
            Self::ToStream(size) => format!(
                "{size} 有这样的路线，但太大，无法写出：即使 --format compass 也至多 {MAX_STREAMED_AREA} 格"
            ),
            Self::ToHold { size, format } => format!(
                "{size} 太大：{} 格式要存下整个棋盘，至多 {MAX_HELD_AREA} 格；--format compass 和 --format moves 可以流式输出",
                format.name()
            ),
            Self::ForMemory { size, format, megabytes } => format!(
                "{size} 用 {} 格式需要 {megabytes} MB，超过了可用内存；--format compass 和 --format moves 可以流式输出",
                format.name()
            ),
        }
    }
}
