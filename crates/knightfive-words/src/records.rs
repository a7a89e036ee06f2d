//! Words of game records.

use board_core::decode::{LanguageHint, UnknownEncoding};
use gomoku_records::{
    Dropped, Format, GameResult, ReadError, ReadWarning, ReplayError, Termination, WriteError,
};

use super::{Lang, Translate};

catalogue! {
    record_warning(source, warning) { en: "warning: {source}: {warning}", zh: "警告：{source}：{warning}" }
    by_resignation(outcome) { en: "{outcome} by resignation", zh: "{outcome}（对方认输）" }
    by_timeout(outcome) { en: "{outcome} on time", zh: "{outcome}（对方超时）" }
    by_agreement(outcome) { en: "{outcome} by agreement", zh: "{outcome}（双方同意）" }
}

impl Lang {
    /// The hint for guessing the encoding of this language's readers' files.
    pub fn encoding_hint(self) -> LanguageHint {
        match self {
            Self::En => LanguageHint::None,
            Self::Zh => LanguageHint::SimplifiedChinese,
        }
    }

    /// A line with the result that a record claims.
    pub fn claimed_result(self, result: GameResult) -> String {
        let outcome = self.outcome(result.outcome);
        self.recorded_result(match result.termination {
            Some(Termination::Resignation) => self.by_resignation(outcome),
            Some(Termination::Timeout) => self.by_timeout(outcome),
            Some(Termination::Agreement) => self.by_agreement(outcome),
            _ => outcome,
        })
    }
}

impl Translate for UnknownEncoding {
    fn chinese(&self) -> String {
        format!(
            "“{}”不是编码的名称；可以用 utf-8、gbk、big5、shift_jis、latin1 或 utf-16le",
            self.0
        )
    }
}

impl Translate for ReadError {
    fn chinese(&self) -> String {
        match self {
            Self::Empty => "其中没有对局".to_owned(),
            Self::UnknownFormat => {
                "这不是棋谱：既不是 SGF、psq、JSON、RIF、RenLib、Yixin、PlayOK、链接或棋盘图，也不是 h8 i9 这样的着法".to_owned()
            }
            Self::NotText => "这不是文本；如果是没有字节顺序标记的 UTF-16，请加上 --encoding utf-16le".to_owned(),
            Self::NoMovesInLink(link) => {
                format!("链接“{link}”中没有着法，而本程序不会打开链接；请从网页上复制或下载棋谱")
            }
            Self::UnclearStones => "局面中分不清黑子和白子；请用 X 和 O 表示".to_owned(),
            Self::Misplaced { number, text } => {
                format!("第 {number} 手不应标为“{text}”；有着法缺失或顺序不对")
            }
            Self::NotAPoint { number, text } => {
                format!("第 {number} 手：“{text}”不是棋盘上的点；请写成 h8 这样的字母加数字")
            }
            Self::NumericMove { number, text } => format!(
                "第 {number} 手：“{text}”是数字坐标，各程序的行列顺序和起点不同；请写成 h8 这样的字母加数字"
            ),
            Self::UnclearBrackets(text) => {
                format!("“{text}”处的括号有歧义；变化应以手数开头并闭合，如 (2. g9 i7)")
            }
            Self::UnclearTitle(text) => {
                format!("第一行“{text}”既可能是标题也可能是着法；请在标题前加 #，或给着法编号")
            }
            Self::UnknownField { key, field } => {
                format!("不认识 JSON 键“{key}”，但它可能改变局面；请改用 {field} 字段，或删除该键")
            }
            Self::Obstacles(key) => format!("JSON 键“{key}”似乎是障碍点，本程序不支持；请删除该键"),
            Self::ConflictingFields(first, second) => {
                format!("JSON 键“{first}”和“{second}”含义相同，取值却不同")
            }
            Self::CutOff(Format::Diagram) => "棋盘图不完整，已被截断".to_owned(),
            Self::Syntax { format: Format::Diagram, line, text } => {
                format!("第 {line} 行的“{text}”与棋盘图的其余部分对不上")
            }
            Self::TooLarge { mib } => format!("棋谱太大；上限为 {mib} MiB"),
            Self::TooManyMoves { limit } => format!("棋谱中的着法和其他条目超过 {limit} 个"),
            Self::TooDeep { limit } => format!("棋谱的嵌套超过 {limit} 层"),
            Self::CutOff(format) => format!("{} 棋谱不完整，已被截断", format.name()),
            Self::Syntax { format, line, text } => {
                format!("第 {line} 行的“{text}”不符合 {} 格式", format.name())
            }
            Self::NoSuchGame { number, count } => {
                format!("没有第 {number} 局；一共只有 {count} 局")
            }
            Self::Move { number, cause } => format!("第 {number} 手：{}", cause.chinese()),
            Self::NoSuchPoint { number, text, size } => {
                format!("第 {number} 手：“{text}”不是 {size} 棋盘上的点")
            }
            Self::Stone(cause) => cause.chinese(),
            Self::Value { field, text } => format!("“{text}”不是 {field} 的有效值"),
            Self::NoPosition => "JSON 中没有 moves、black 或 white 字段".to_owned(),
            Self::NewerSchema(schema) => {
                format!("JSON 的 schema 为 {schema}，需要更新版本的 Knightfive")
            }
            Self::Size(cause) => cause.chinese(),
            Self::Setup(cause) => cause.chinese(),
            Self::Illegal(cause) => cause.chinese(),
            _ => self.to_string(),
        }
    }
}

impl Translate for ReadWarning {
    fn chinese(&self) -> String {
        match self {
            Self::SpoiltText(encoding) => {
                format!(
                    "有些内容不是 {encoding} 文本，姓名或注释可能有乱码；可用 --encoding 指定其他编码"
                )
            }
            Self::UnknownRule { name, rule } => {
                format!("不认识规则“{name}”，按 {} 规则读取；可用 --rule 指定其他规则", rule.name())
            }
            Self::AssumedRule(rule) => {
                format!("未注明规则，按 {} 规则处理；可用 --rule 指定其他规则", rule.name())
            }
            Self::IgnoredSideToMove(stone) => format!(
                "文中说轮到{}，但按着法应轮到{}",
                Lang::Zh.player(*stone),
                Lang::Zh.player(stone.opponent())
            ),
            Self::IgnoredValue { field, text } => format!("“{text}”不是 {field} 的有效值，已忽略"),
            Self::IllegalLastMove { number, text } => {
                format!("最后一手（第 {number} 手，“{text}”）不合规则；只读取此前的着法")
            }
            Self::PlayedOn { number, point, is_foul, length } => format!(
                "第 {number} 手（{point}）{}，但无人指出，对局继续到第 {length} 手；复盘或续下只到第 {number} 手为止",
                if *is_foul { "是禁手" } else { "已成五连" }
            ),
            Self::MissingVariations => "棋谱库在最后一个变化之前就结束了；可能已被截断".to_owned(),
            Self::LastDiagram(count) => format!("其中有 {count} 幅棋盘图，读取的是最后一幅"),
            Self::OblongDiagram(size) => format!("棋盘图按 {size} 棋盘读取；请检查是否缺行"),
            Self::BlackSymbol(symbol) => format!("{symbol} 按黑子读取"),
            Self::NumberedPoints => "棋盘图中标有数字的点按空点读取".to_owned(),
            _ => self.to_string(),
        }
    }
}

impl Translate for ReplayError {
    fn chinese(&self) -> String {
        match self {
            Self::Illegal { number, cause } => {
                format!("第 {number} 手不合规则：{}", cause.chinese())
            }
            Self::Occupied { number, point } => format!("第 {number} 手不合规则：{point} 已有棋子"),
            Self::AfterTheEnd { number, point, rule } => {
                format!("第 {number} 手（{point}）不合规则：按 {} 规则，对局已经结束", rule.name())
            }
            Self::OutOfTurn { number, point, stone } => {
                format!("第 {number} 手（{point}）不合规则：还没轮到{}", Lang::Zh.player(*stone))
            }
            Self::PastTheEnd { ply, length } => format!("没有第 {ply} 手；对局只有 {length} 手"),
            Self::Setup(cause) => cause.chinese(),
            _ => self.to_string(),
        }
    }
}

impl Translate for WriteError {
    fn chinese(&self) -> String {
        match self {
            Self::ReadOnly(format) => {
                format!("{} 格式只能读，不能写；请用 .sgf、.psq、.json 或 .txt", format.name())
            }
            Self::SetupStones(format) => {
                format!("{} 格式无法保存预先摆放的棋子；请用 .sgf 或 .json", format.name())
            }
            Self::TurnOrder(format) => {
                format!("{} 格式无法保存停一手或白方先行的对局；请用 .sgf 或 .json", format.name())
            }
            Self::Illegal(cause) => cause.chinese(),
            _ => self.to_string(),
        }
    }
}

impl Translate for Dropped {
    fn chinese(&self) -> String {
        match self {
            Self::Names => "对局者姓名",
            Self::Comments => "注释",
            Self::Variations => "变化分支",
            Self::Rule => "规则",
            Self::Size => "棋盘大小",
            Self::Result => "对局结果",
            Self::Times => "每手用时",
            Self::MoveOrder => "摆子之前各手的顺序",
            Self::Properties => "标记和对局信息",
            Self::Opening => "开局规则及其中的选择",
            _ => return self.to_string(),
        }
        .to_owned()
    }
}
