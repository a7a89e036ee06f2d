//! Words of `tour verify`, and of reading tours and maps.

use knight_tour::{Checker, Leaper};
use tour_formats::{
    Flaw, Form, Invalid, Lines, Place, ReadError, Reading, Syntax, UnknownKey, Valid, Verdict,
};

use super::{Lang, Translate};

catalogue! {
    valid_tour(tour) { en: "Valid: {tour}.", zh: "有效：{tour}。" }
    invalid_tour(reason) { en: "Not valid: {reason}.", zh: "无效：{reason}。" }
    read_as(reading) { en: "  Read as: {reading}.", zh: "  读作：{reading}。" }
    in_file(path, text) { en: "{path}: {text}", zh: "{path}：{text}" }
    passed_over(path, lines) {
        en: "{path}: no tour was read from {lines}",
        zh: "{path}：{lines}未读作路线",
    }
    verify_summary(files, valid, invalid, unreadable) {
        en: "Files: {files}. Valid: {valid}; not valid: {invalid}; unreadable: {unreadable}.",
        zh: "共 {files} 个文件。有效 {valid}，无效 {invalid}，无法读取 {unreadable}。",
    }
    folder_is_empty(path) { en: "the folder {path} holds no file", zh: "文件夹 {path} 中没有文件" }
    too_many_files(max) {
        en: "there are more than {max} files; take them in parts",
        zh: "文件超过 {max} 个；请分批处理",
    }
    output_draws_one_tour() {
        en: "--output draws a single tour, and there are several",
        zh: "--output 只绘制一条路线，而这里有多条",
    }
    only_valid_tour_is_drawn(path) {
        en: "{path} is not written, since only a valid tour is drawn",
        zh: "只绘制有效的路线，因此未写入 {path}",
    }
    too_large_to_keep(max) {
        en: "--output draws a tour of at most {max} squares",
        zh: "--output 至多绘制 {max} 格的路线",
    }
    cannot_verify(path) { en: "cannot verify {path}", zh: "无法检验 {path}" }
    verifying(megabytes) { en: "verifying: {megabytes} MB read", zh: "检验中：已读 {megabytes} MB" }
    map_and_tour_share_stdin() {
        en: "the tour and --board cannot both come from standard input",
        zh: "路线和 --board 不能都来自标准输入",
    }
}

impl Lang {
    pub fn tour_verdict(self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Valid(tour) => self.valid_tour(self.say(tour)),
            Verdict::Invalid(invalid) => self.invalid_tour(self.say(invalid)),
        }
    }
}

impl Translate for Place {
    fn chinese(&self) -> String {
        match self.column {
            Some(column) => format!("文件第 {} 行第 {column} 列", self.line),
            None => format!("文件第 {} 行", self.line),
        }
    }
}

impl Translate for Lines {
    fn chinese(&self) -> String {
        match *self {
            Self { first, last } if first == last => format!("第 {first} 行"),
            Self { first, last } => format!("第 {first}-{last} 行"),
        }
    }
}

impl Translate for Reading {
    fn chinese(&self) -> String {
        let origin = self.origin();
        let form = match self.form {
            Form::Board => format!("步数从 {origin} 起的棋盘"),
            Form::FlatBoard => format!("步数从 {origin} 起、各行连写的棋盘"),
            Form::Pairs => format!("从 {origin} 起的行、列坐标序列"),
            Form::SwappedPairs => format!("从 {origin} 起的列、行坐标序列"),
            Form::Names => "h8 形式的坐标序列".into(),
            Form::Indices => format!("从 {origin} 起逐行编号的格子序列"),
            Form::Json => format!("行、列从 {origin} 起的 JSON"),
            Form::Compass => "方向数字".into(),
        };
        let labels = match (self.row_labels, self.column_labels) {
            (true, true) => "，带行号和列号",
            (true, false) => "，带行号",
            (false, true) => "，带列号",
            (false, false) => "",
        };
        format!("{}，{form}{labels}", self.lines.chinese())
    }
}

impl Translate for Valid {
    fn chinese(&self) -> String {
        let mut board = match self.holes {
            0 => self.size.to_string(),
            holes => format!("{}（有 {holes} 个洞）", self.size),
        };
        if self.leaper != Leaper::KNIGHT {
            board = format!("{} 跳子在 {board}", self.leaper);
        }
        format!("{board} 的{}路线", if self.closed { "闭合" } else { "不闭合" })
    }
}

impl Translate for Invalid {
    fn chinese(&self) -> String {
        let flaw = self.respell(&self.flaw.chinese());
        match self.place {
            Some(place) => format!("{flaw}（{}）", place.chinese()),
            None => flaw,
        }
    }
}

impl Translate for Flaw {
    fn chinese(&self) -> String {
        match self {
            Self::Tour(fault) => fault.chinese(),
            Self::NoSuchSquare { step, row, col } => {
                format!("第 {step} 步走到 {row},{col}，不在棋盘上")
            }
            Self::Overflow { reach, size } => format!("路线的范围是 {reach}，走出了 {size} 的棋盘"),
            Self::OtherSize { found, wanted } => format!("棋盘是 {found}，而不是 {wanted}"),
            Self::Ragged { row, found, wanted } => format!(
                "棋盘第 {row} 行有 {found} 个数，而第 1 行有 {wanted} 个；如果有洞，请写作 # 或给出 --board"
            ),
            Self::UnlikeMap { row, found, squares } => {
                format!("棋盘第 {row} 行有 {found} 个数，而地图的这一行有 {squares} 格")
            }
            Self::Blank(square) => {
                format!("从未经过 {square}；如果它是洞，请写作 # 或给出 --board")
            }
            Self::Repeated { step, first, second } => {
                format!("第 {step} 步重复：同时出现在 {first} 和 {second}")
            }
            Self::NumberingGap { step, found } => {
                format!("序列中没有第 {step} 步：下一个编号是 {found}")
            }
            Self::DuplicateNumber { step } => format!("序列中有两步的编号都是 {step}"),
            Self::Skipped { step, square } => format!("缺少第 {step} 步，且从未经过 {square}"),
            Self::Missing { step, stray, low, high } => {
                format!("缺少第 {step} 步，而 {stray} 上的数不在 {low} 到 {high} 之间")
            }
        }
    }
}

impl Translate for Syntax {
    fn chinese(&self) -> String {
        match self {
            Self::NotAStep => "写着其他文字的格子可能是棋盘格，也可能是洞；此处应为 # 或步数",
            Self::NotASquare => "此处应为坐标，如 3,3 或 c3",
            Self::NotACompassDigit => "此处应为 0 到 7 的方向数字",
            Self::Elided => "棋盘有一部分被省略为 ...；请完整打印",
            Self::LateZero => "这么长的序列按从 1 起读取，但其中有 0",
            Self::CutOffJson => "JSON 不完整",
            Self::MalformedJson => "应为一个 JSON 对象，其中 rows 和 cols 是整数，squares 和 holes 形如 [[行, 列], ...]，leaper 形如 [a, b]",
        }
        .into()
    }
}

impl Translate for UnknownKey {
    fn chinese(&self) -> String {
        format!("无法识别键 \"{}\"，而它会改变棋盘；请用 {}", self.key, self.expected_keys())
    }
}

impl Translate for ReadError {
    fn chinese(&self) -> String {
        match self {
            Self::Io(error) => error.to_string(),
            Self::NotText => "它不是 UTF-8 或 UTF-16 文本".into(),
            Self::MapTooLong { megabytes } => format!("文件超过 {megabytes} MB"),
            Self::NoTour => "其中没有路线：既没有步数棋盘，也没有坐标序列或方向数字".into(),
            Self::PrintoutTooLong { megabytes } => format!(
                "文件超过 {megabytes} MB，须为纯粹的 board、tsv、moves、json 或 compass 格式"
            ),
            Self::Stalls { megabytes } => format!("连续超过 {megabytes} MB 都没有路线的下一步"),
            Self::At(syntax, place) => format!("{}（{}）", syntax.chinese(), place.chinese()),
            Self::JsonSideDiffers => Syntax::MalformedJson.chinese(),
            Self::JsonBadHoles => {
                "holes 必须是 rows 和 cols 所给棋盘上的格子，且至少留下一格".into()
            }
            Self::JsonRulesComeLate { max } => {
                format!("棋盘超过 {max} 格时，leaper 和 holes 必须写在 squares 之前")
            }
            Self::JsonKey(error) => error.chinese(),
            Self::JsonLacksSquares => "JSON 中没有 squares 的内容".into(),
            Self::TooLarge(size) => format!("{size} 太大；上限为 {} 格", Checker::MAX_AREA),
            Self::TooManySteps { max } => format!("步数棋盘至多 {max} 格；请用 compass 格式"),
            Self::NamesNeedSize { max } => format!("h8 形式的坐标超过 {max} 个时需要 --size"),
            Self::NoMemory { megabytes } => format!("检验需要 {megabytes} MB 内存，可用内存不足"),
            Self::Size(error) => error.chinese(),
            Self::Shape(error) => error.chinese(),
            Self::Leaper(error) => error.chinese(),
            Self::End(error) => error.chinese(),
        }
    }
}
