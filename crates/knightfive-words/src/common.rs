//! Words that both games use.

use board_core::{Size, SizeError, SquareError, column_name};

use super::Translate;

catalogue! {
    error_label() { en: "error: ", zh: "错误：" }
    cannot_read(path) { en: "cannot read {path}", zh: "无法读取 {path}" }
    cannot_write(path) { en: "cannot write {path}", zh: "无法写入 {path}" }
    cannot_start_threads(count) { en: "cannot start {count} threads", zh: "无法启动 {count} 个线程" }
}

impl Translate for SizeError {
    fn chinese(&self) -> String {
        match self {
            Self::Malformed(text) => format!("“{text}”不是棋盘大小；请写 8，或“行数x列数”，如 5x8"),
            Self::NotPositive(text) => format!("“{text}”太小；每边至少为 1"),
            Self::TooLarge(text) => format!("“{text}”太大；每边至多为 {}", Size::MAX_SIDE),
            _ => self.to_string(),
        }
    }
}

impl Translate for SquareError {
    fn chinese(&self) -> String {
        match self {
            Self::Malformed(text) => {
                format!("“{text}”不是坐标；请写字母加数字，如 c3，或“行,列”，如 3,3")
            }
            Self::RowOffBoard(text, size) => {
                format!("{text} 不在 {size} 的棋盘上；行号为 1 到 {}", size.rows())
            }
            Self::ColumnOffBoard(text, size) => {
                format!("{text} 不在 {size} 的棋盘上；列号为 1 到 {}", size.cols())
            }
            Self::LetterOffBoard(text, size) => {
                format!("{text} 不在 {size} 的棋盘上；列为 a 到 {}", column_name(size.cols() - 1))
            }
            _ => self.to_string(),
        }
    }
}
