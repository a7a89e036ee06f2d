//! Words of `tour count`.

use board_core::Size;
use knight_tour::{CountError, Counter, Infeasible};

use super::{Lang, Translate};

catalogue! {
    counting(states, memory) { en: "{states} states, {memory}", zh: "{states} 个状态，{memory}" }
    count_took(size, time, states, memory) {
        en: "{size}, count: {time}; at the peak, {states} states and {memory}",
        zh: "{size}，计数：用时 {time}；峰值为 {states} 个状态、{memory}",
    }
    count_stopped_after(swept, squares) {
        en: "The count stopped after {swept} of {squares} squares.",
        zh: "计数在处理完 {squares} 格中的 {swept} 格后停止。",
    }
    memory_limit_was(limit) {
        en: "The limit was {limit}; --memory-limit sets another, such as 500M or 2G.",
        zh: "上限为 {limit}；可用 --memory-limit 另设，如 500M 或 2G。",
    }
    count_exceeds_memory(estimate, limit) {
        en: "Not started: this needs an estimated {estimate} of memory, and the limit is {limit}.",
        zh: "未开始：估计需要 {estimate} 内存，而上限为 {limit}。",
    }
    count_takes_hours(estimate) {
        en: "Not started: this needs an estimated {estimate} of memory, and hours.",
        zh: "未开始：估计需要 {estimate} 内存和数小时。",
    }
    feasible_counts(alternatives) { en: "In reach: {alternatives}.", zh: "可以完成的有：{alternatives}。" }
    closed_count_alternative(memory) { en: "the closed tours (about {memory})", zh: "闭合路线（约 {memory}）" }
    narrower_count_alternative(size, memory) { en: "the {size} board (about {memory})", zh: "{size} 的棋盘（约 {memory}）" }
    count_option_alternative(option, memory) { en: "{option} (about {memory})", zh: "{option}（约 {memory}）" }
    how_to_force_count(amount) {
        en: "To start it anyway, set the limit yourself, as in --memory-limit {amount}.",
        zh: "若仍要开始，请自行设定上限，如 --memory-limit {amount}。",
    }
    how_to_force_count_from_page(command) {
        en: "To start it anyway, run knightfive {command} with --memory-limit.",
        zh: "若仍要开始，请运行 knightfive {command} 并加上 --memory-limit。",
    }
    seed_instead_of_sample() {
        en: "tour --seed N finds varied tours at once, though not uniformly.",
        zh: "tour --seed N 能立即给出不同的路线，但不是均匀抽样。",
    }
}

impl Lang {
    /// Why a count was not started, and which options give one that would be.
    pub fn describe_infeasible(self, infeasible: &Infeasible) -> Vec<String> {
        self.describe_infeasible_with(
            infeasible,
            |memory| self.count_option_alternative("--closed", memory),
            |size, memory| self.count_option_alternative(format!("--size {size}"), memory),
        )
    }

    /// The same for the page, which cannot start `command` regardless of its estimate.
    pub fn describe_infeasible_on_page(self, infeasible: &Infeasible, command: &str) -> String {
        let sentences = self.describe_infeasible_with(
            infeasible,
            |memory| self.closed_count_alternative(memory),
            |size, memory| self.narrower_count_alternative(size, memory),
        );
        self.sentences(
            sentences.into_iter().chain([self.how_to_force_count_from_page(command)]).map(Some),
        )
    }

    fn describe_infeasible_with(
        self,
        infeasible: &Infeasible,
        describe_closed: impl Fn(String) -> String,
        describe_narrower: impl Fn(Size, String) -> String,
    ) -> Vec<String> {
        let estimate = format_memory(infeasible.estimate.peak_bytes);
        let cause = match infeasible.exceeded_memory_limit {
            Some(limit) => self.count_exceeds_memory(estimate, format_memory(limit)),
            None => self.count_takes_hours(estimate),
        };
        let closed = infeasible.closed.map(|it| describe_closed(format_memory(it.peak_bytes)));
        let narrower = infeasible
            .narrower
            .map(|(size, it)| describe_narrower(size, format_memory(it.peak_bytes)));
        let alternatives = Vec::from_iter(closed.into_iter().chain(narrower));
        let separator = if self == Self::En { ", or " } else { "，或 " };
        let alternatives =
            (!alternatives.is_empty()).then(|| self.feasible_counts(alternatives.join(separator)));
        [cause].into_iter().chain(alternatives).collect()
    }
}

/// `bytes` with no more precision than an estimate has.
fn format_memory(bytes: u64) -> String {
    match bytes as f64 / f64::from(1 << 30) {
        ..1.0 => format!("{} MiB", bytes.div_ceil(1 << 20)),
        gibibytes @ ..10.0 => format!("{gibibytes:.1} GiB"),
        gibibytes => format!("{gibibytes:.0} GiB"),
    }
}

impl Translate for CountError {
    fn chinese(&self) -> String {
        match self {
            Self::TooLarge(squares) => {
                format!("棋盘有 {squares} 格，而计数至多处理 {} 格", Counter::MAX_SQUARES)
            }
            Self::TooWide => format!(
                "棋盘太宽，无法计数：扫描时要同时记录的格子超过 {} 个，而对马来说，短边每多一格就要多记两个",
                Counter::MAX_FRONTIER
            ),
            Self::Puzzle(error) => error.chinese(),
            Self::ClassesWithEnds => {
                "对称会移动起点、终点和提示数，所以有这些条件时不能按对称归类计数".into()
            }
            Self::Infeasible(infeasible) => format!(
                "计数未开始，因为估计需要 {} 个状态和 {} MiB 内存",
                infeasible.estimate.peak_states,
                infeasible.estimate.peak_bytes >> 20
            ),
            Self::OutOfTime => "已到时间上限".into(),
            Self::OutOfMemory => "已到内存上限".into(),
            Self::MemoryDenied => "系统已没有更多内存可用".into(),
            _ => self.to_string(),
        }
    }
}
