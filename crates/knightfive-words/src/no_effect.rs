//! Words for an option that was given and does nothing.

use super::Lang;

/// Why an option does nothing.
#[derive(Clone, Copy, Debug)]
pub enum Because<'a> {
    /// This other option, with any value, sets it aside.
    With(&'a str),
    /// It needs this other option.
    Without(&'a str),
    NothingRandom,
    OneThread,
    ManyPositions,
    NoFileRead,
    NothingPrinted,
    NoSearch,
    AlreadyAscii,
}

catalogue! {
    no_effect_with(option, other) { en: "{option} has no effect with {other}.", zh: "{option} 与 {other} 同用时不起作用。" }
    no_effect_without(option, other) { en: "{option} has no effect without {other}.", zh: "没有 {other} 时，{option} 不起作用。" }
    no_effect_nothing_random(option) { en: "{option} has no effect: nothing here is random.", zh: "{option} 不起作用：这里没有随机选择。" }
    no_effect_one_thread(option) { en: "{option} has no effect: this runs on one thread.", zh: "{option} 不起作用：这里只用一个线程。" }
    no_effect_many_positions(option) { en: "{option} has no effect on a file of many positions.", zh: "{option} 对多个局面的文件不起作用。" }
    no_effect_no_file_read(option) { en: "{option} has no effect: no file is read.", zh: "{option} 不起作用：没有读取文件。" }
    no_effect_no_search(option) { en: "{option} has no effect: a knight's rectangle is decided at once.", zh: "{option} 不起作用：矩形棋盘上的马的周游可以立即判定。" }
    no_effect_already_ascii(option) { en: "{option} has no effect: nothing here is drawn with other characters.", zh: "{option} 不起作用：这里本来就不用其他字符绘图。" }
    no_effect_nothing_printed(option) { en: "{option} has no effect: no result is printed.", zh: "{option} 不起作用：没有要打印的结果。" }
}

impl Lang {
    pub fn no_effect(self, option: &str, because: Because) -> String {
        match because {
            Because::With(other) => self.no_effect_with(option, other),
            Because::Without(other) => self.no_effect_without(option, other),
            Because::NothingRandom => self.no_effect_nothing_random(option),
            Because::OneThread => self.no_effect_one_thread(option),
            Because::ManyPositions => self.no_effect_many_positions(option),
            Because::NoFileRead => self.no_effect_no_file_read(option),
            Because::NoSearch => self.no_effect_no_search(option),
            Because::AlreadyAscii => self.no_effect_already_ascii(option),
            Because::NothingPrinted => self.no_effect_nothing_printed(option),
        }
    }
}
