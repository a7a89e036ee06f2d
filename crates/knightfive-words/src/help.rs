//! The Chinese of `--help` and of argument errors.
//!
//! Their English stands beside the options that it describes, and is the key here.

use gomoku_rules::Opening;

use crate::Lang;

/// The Chinese for a text of the help, or for the reason why a value was refused.
pub fn chinese(english: &str) -> Option<&'static str> {
    let summaries =
        Opening::ALL.iter().map(|&it| (Lang::En.opening_summary(it), Lang::Zh.opening_summary(it)));
    TEXTS.iter().copied().chain(summaries).find(|text| text.0 == english).map(|text| text.1)
}

/// A line of usage, with its placeholders in Chinese.
pub fn usage(english: &str) -> String {
    english.replace("Usage: ", "用法：").replace("OPTIONS", "选项").replace("COMMAND", "命令")
}

pub fn default_value(value: &str) -> String {
    format!("[默认：{value}]")
}

pub fn possible_values(values: &[String]) -> String {
    format!("[可选值：{}]", values.join("、"))
}

pub fn suggestion(similar: &[String]) -> String {
    format!("提示：是不是想写 {}？", similar.join(" 或 "))
}

pub const MORE_INFORMATION: &str = "详情请见 --help。";

/// What is wrong with a command line.
pub enum Mistake<'a> {
    UnknownArgument(&'a str),
    UnknownCommand(&'a str),
    InvalidValue { option: &'a str, value: &'a str, reason: Option<&'a str> },
    MissingValue(&'a str),
    MissingArguments(&'a str),
    MissingCommand,
    Repeated(&'a str),
    Conflict(&'a str, &'a str),
    NotText,
}

impl Mistake<'_> {
    pub fn chinese(&self) -> String {
        match self {
            Self::UnknownArgument(text) => format!("无法识别参数“{text}”"),
            Self::UnknownCommand(text) => format!("没有“{text}”这个命令"),
            Self::InvalidValue { option, value, reason } => {
                let reason = reason.map(|reason| format!("：{}", refusal(reason)));
                format!("“{value}”不是 {option} 的有效值{}", reason.unwrap_or_default())
            }
            Self::MissingValue(option) => format!("{option} 需要一个值"),
            Self::MissingArguments(names) => format!("缺少必需的参数：{names}"),
            Self::MissingCommand => "缺少命令".into(),
            Self::Repeated(option) => format!("{option} 只能写一次"),
            Self::Conflict(option, others) => format!("{option} 不能与 {others} 同用"),
            Self::NotText => "参数不是有效的 UTF-8 文本".into(),
        }
    }
}

/// Why a value was refused. A number out of range comes as `0 is not in 1..=256`.
fn refusal(english: &str) -> String {
    match english.split_once(" is not in ").and_then(|(_, range)| range.split_once("..")) {
        Some((low, high)) if high.starts_with('=') => format!("须在 {low} 到 {} 之间", &high[1..]),
        Some((low, _)) => format!("须不小于 {low}，且不能过大"),
        None => chinese(english).unwrap_or(english).into(),
    }
}

catalogue! {
    write_option_after(option, command) { en: "write '{option}' after '{command}'", zh: "请把 {option} 写在 {command} 之后" }
}

#[rustfmt::skip]
const TEXTS: &[(&str, &str)] = &[
    ("Open both in a browser", "在浏览器中打开两者"),
    ("The port on 127.0.0.1; 0 is any free one [default: 5015, or any if that is taken]", "127.0.0.1 上的端口；0 表示任意空闲端口 [默认：5015，被占用时任选]"),
    ("Threads to search with [default: all cores but one, which is left to the browser]", "搜索线程数 [默认：除一个核心留给浏览器外全部使用]"),
    ("Print the address, and do not open a browser", "只输出地址，不打开浏览器"),
    ("Commands", "命令"),
    ("Arguments", "参数"),
    ("Options", "选项"),
    ("Output", "输出"),
    ("Puzzle", "题目"),
    ("Search", "搜索"),
    ("Game", "对局"),
    ("Print this message or the help of the given subcommand(s)", "显示本帮助，或指定命令的帮助"),
    ("Print help for the subcommand(s)", "要查看帮助的命令"),
    ("Print help", "显示帮助"),
    ("Print help (see more with '--help')", "显示帮助"),
    ("Print version", "显示版本"),
    ("Knight's tours and Gomoku", "马的周游与五子棋"),
    ("Exit codes: 0 done, 1 a proven no, 2 bad input, 3 gave up at a limit.", "退出码：0 完成，1 已证明不行，2 输入有误，3 达到上限而放弃。"),
    ("Print the script that completes this command in a shell", "输出本命令在 shell 中的补全脚本"),
    ("The shell to complete in", "要在哪种 shell 中补全"),
    ("Print results as JSON, one object a line", "以 JSON 输出结果，每行一个对象"),
    ("The language [default: from LC_ALL, LC_MESSAGES or LANG]", "语言 [默认：取自 LC_ALL、LC_MESSAGES 或 LANG]"),
    ("English", "英语"),
    ("简体中文", "简体中文"),
    ("Draw boards with ASCII characters only", "只用 ASCII 字符画棋盘"),
    ("When to use colour", "何时使用颜色"),
    ("The encoding of the text that is read, such as gbk or latin1 [default: what a file declares, else a guess]", "所读文本的编码，如 gbk 或 latin1 [默认：文件自己声明的，否则自动推测]"),
    ("Threads to search with [default: one for each core]", "搜索所用的线程数 [默认：每个核心一个]"),
    ("Stop searching after this long", "搜索这么多秒后停止"),
    ("Seed for random choices: the same seed gives the same answer", "随机种子：种子相同，答案就相同"),
    ("Find a tour of a knight or another leaper, or the reason there is none", "求马或其他跳子的周游路线，或说明为什么没有"),
    ("Solve from every square, check each tour, and print a map of the starts that work", "从每个格子出发求解，检验每条路线，并画出可行起点的分布图"),
    ("Run every method on one puzzle, and print a table of their calls and times", "用每种方法解同一道题，列表比较调用次数和用时"),
    ("Count the tours exactly: cycles with --closed, and otherwise sequences of moves", "精确计算路线的条数：有 --closed 时数回路，否则数走法序列"),
    ("Play the puzzle as a game, with undo and hints", "自己动手走，可以撤销和求提示"),
    ("Check the tours in files or in programs' printouts, and name the first fault of each", "检验文件或程序输出中的路线，并指出每条路线的第一处错误"),
    ("A closed tour that this maps onto itself; mirror is across either middle line", "求在此变换下不变的闭合路线；mirror 是关于任一条中线的镜像"),
    ("A closed tour with few of these; a small board is searched until --time-limit, or for some seconds", "求转弯或交叉少的闭合路线；小棋盘搜索到 --time-limit 为止，否则搜索几秒"),
    ("Where there is no tour, the longest path", "没有周游时，求最长的路径"),
    ("Print only the square of this step, from 1; the board may be huge", "只输出这一步（从 1 数起）所在的格子；棋盘可以极大"),
    ("Print only the step of this square", "只输出这个格子是第几步"),
    ("Count classes: tours that a symmetry of the board or reversal makes of each other are one", "按类计数：经棋盘的对称或反向而相同的路线算一条"),
    ("Print every tour that count counts, once", "输出 count 所数的每条路线，各一次"),
    ("Print tours drawn uniformly from those that count counts", "从 count 所数的路线中均匀随机抽取"),
    ("Make a map with given steps that has exactly one solution, and no clue to spare", "生成带提示数的地图：恰有一个解，且没有多余的提示数"),
    ("Print at most so many [default: all]", "至多输出这么多条 [默认：全部]"),
    ("Draw so many, each on its own [default: 1]", "独立抽取这么多条 [默认：1]"),
    ("How to write each tour [default: board]", "每条路线的输出格式 [默认：board]"),
    ("How much guessing it takes", "解题需要多少猜测"),
    ("Write to this file instead of standard output; .svg and .png get a picture to print", "写入此文件而不是标准输出；.svg 和 .png 得到可打印的图片"),
    ("Write the game to this file when it ends or is left", "游戏结束或退出时写入此文件"),
    ("Go on with the game in this file", "继续此文件中的游戏"),
    ("Go on with the last unfinished tour game", "继续上一局未完成的周游游戏"),
    ("The board: 8, or ROWSxCOLS such as 5x8", "棋盘：8，或“行数x列数”，如 5x8"),
    ("A map of the board, one line a row: . a square, # a hole, a number a given step; - is standard input", "棋盘的地图，每行一排：. 是格子，# 是洞，数字是给定的步数；- 表示标准输入"),
    ("The piece jumps A squares one way and B across; 1,2 is the knight", "棋子每步沿一个方向跳 A 格、横向跳 B 格；1,2 就是马"),
    ("The first square: h8 (rows from the bottom) or ROW,COL (from the top left) [default: 1,1 if a tour can start there]", "起点：h8（行从下数起）或“行,列”（从左上角数起）[默认：只要可行就是 1,1]"),
    ("The first square: h8 (rows from the bottom) or ROW,COL (from the top left) [default: any]", "起点：h8（行从下数起）或“行,列”（从左上角数起）[默认：任意]"),
    ("The first square: h8 (rows from the bottom) or ROW,COL (from the top left) [default: you choose]", "起点：h8（行从下数起）或“行,列”（从左上角数起）[默认：由你选择]"),
    ("The last square", "终点"),
    ("The last square must be a move from the first", "终点必须离起点一步"),
    ("How to look: backtracking, fewest-exits and greedy are the textbook searches", "求解方法：backtracking、fewest-exits 和 greedy 是教科书式的搜索"),
    ("The order in which a search that counts calls tries the compass digits [default: 01234567]", "统计调用次数的搜索按此顺序尝试八个方向 [默认：01234567]"),
    ("A search that counts calls gives up after this many", "统计调用次数的搜索在调用这么多次后放弃"),
    ("Each search that counts calls gives up after this many [default: 20000000]", "每种统计调用次数的搜索在调用这么多次后放弃 [默认：20000000]"),
    ("The time that all the methods share [default: 2 seconds for each that counts no calls]", "所有方法共用的秒数 [默认：不计调用次数的方法各 2 秒]"),
    ("Stop the search from each square after this long", "每个起点搜索这么多秒后停止"),
    ("Start whatever the estimate, and stop at this much memory, such as 500M or 2G [default: three quarters of what is free]", "不论估计如何都开始，内存用到这么多就停止，如 500M 或 2G [默认：空闲内存的四分之三]"),
    ("How to write the tour [default: from the extension of --output, or else board]", "路线的输出格式 [默认：取自 --output 的扩展名，否则为 board]"),
    ("Aligned step numbers", "对齐的步数"),
    ("Step numbers between tabs", "以制表符分隔的步数"),
    ("One ROW,COL a line", "每行一个“行,列”"),
    ("The same as --json", "与 --json 相同"),
    ("The size and the start, then a digit a move: for huge boards", "先写大小和起点，再每步一个数字：用于巨大的棋盘"),
    ("A picture that scales", "可缩放的图片"),
    ("A picture, for large boards too", "图片，大棋盘也适用"),
    ("An animation of the walk", "行走的动画"),
    ("Write to this file instead of standard output; .svg, .png and .gif get a picture", "写入此文件而不是标准输出；.svg、.png 和 .gif 会得到图片"),
    ("Show the tour being walked; with a textbook --method, show the search itself", "演示路线；若 --method 是教科书式的搜索，则演示搜索过程"),
    ("Play line by line", "逐行输入来走"),
    ("Tours in any text format or as a program printed them, or folders of such files; - is standard input", "任何文本格式的路线、程序打印的原样输出，或装有这类文件的文件夹；- 表示标准输入"),
    ("Draw the tour, if there is just one and it is valid: a name that ends in .svg, .png or .gif", "若只有一条路线且有效，就把它画出来：文件名以 .svg、.png 或 .gif 结尾"),
    ("The board must be this: 8, or ROWSxCOLS such as 5x8 [default: what the file shows]", "棋盘必须是这个大小：8，或“行数x列数”，如 5x8 [默认：以文件为准]"),
    ("The board must be this map, one line a row: . a square, # a hole", "棋盘必须是这张地图，每行一排：. 是格子，# 是洞"),
    ("The piece jumps A squares one way and B across [default: what a JSON tour says, or else 1,2, the knight]", "棋子每步沿一个方向跳 A 格、横向跳 B 格 [默认：JSON 路线里写明的，否则为 1,2，即马]"),
    ("The first square must be this: h8 (rows from the bottom) or ROW,COL (from the top left)", "起点必须是此格：h8（行从下数起）或“行,列”（从左上角数起）"),
    ("The last square must be this", "终点必须是此格"),
    ("Play five in a row", "下五子棋"),
    ("Print a position and its state", "显示一个局面及其状态"),
    ("Prove a forced win for the side to move; each position gets 10 seconds unless told otherwise", "为行棋方算杀；若不另行指定，每个局面 10 秒"),
    ("Print the best moves of a position, with scores and lines", "列出一个局面的最佳着法、评分和变化"),
    ("Judge each move of a game, and find the one that lost it", "评判一局棋的每一手，并找出败着"),
    ("Write a record in another format", "把棋谱转成另一种格式"),
    ("Play Gomocup engines against each other", "让 Gomocup 引擎对战"),
    ("Search fixed positions, and print the nodes and the speed", "搜索一组固定的局面，显示节点数和速度"),
    ("The side that the computer plays; where colours can be swapped, black opens [default: neither]", "电脑执哪一方；可交换的规则下由 black 开局 [默认：都不执]"),
    ("How well the computer plays, from 1 to 10 [default: 10]", "电脑的棋力，1 到 10 [默认：10]"),
    ("How the game opens; Renju's rules imply --rule renju [default: free]", "开局规则；连珠的开局规则隐含 --rule renju [默认：free]"),
    ("The game's opening rule; Renju's rules imply --rule renju [default: free, unless a record says otherwise]", "对局的开局规则；连珠的开局规则隐含 --rule renju [默认：free，除非棋谱另有说明]"),
    ("Begin with one of Renju's 26 openings: D1 to D13, I1 to I13, or its name", "从连珠 26 种开局之一开始：D1 到 D13、I1 到 I13，或开局名"),
    ("Minutes for each player, and seconds added after each move, such as 5+3", "每方的分钟数和每手之后加的秒数，如 5+3"),
    ("Play on from a record", "从棋谱接着下"),
    ("Play on from these moves, such as \"h8 i9 j10\"", "从这些着法接着下，如 \"h8 i9 j10\""),
    ("Write the game to this .sgf, .psq, .json or .txt file after every move", "每一手之后把对局写入此 .sgf、.psq、.json 或 .txt 文件"),
    ("Continue the last unfinished game, or open game N of gomoku games", "继续上一局未下完的棋，或打开 gomoku games 中的第 N 局"),
    ("List your games, newest first; --resume N opens one, and @N names it in place of a file", "列出你的对局，最新的在前；--resume N 打开其中一局，@N 可代替文件名"),
    ("Show what was played from a position in a collection of records, and by whom", "查看棋谱集里某个局面之后的下法，以及是谁下的"),
    ("Records in any format, or folders of them", "任何格式的棋谱，或装有棋谱的文件夹"),
    ("Only the games of this player: the whole name, or some of its words", "只看这位棋手的对局：全名，或其中的几个词"),
    ("The board of the games: one side, or ROWSxCOLS [default: 15]", "对局的棋盘：边长或“行数x列数” [默认：15]"),
    ("Only the games under this rule [default: any]", "只看此规则的对局 [默认：不限]"),
    ("How rows and columns are labelled", "行和列的标注方式"),
    ("Columns by letter and rows from the bottom, as in h8", "列用字母，行从下数起，如 h8"),
    ("The classic console board: rows (x) and columns (y) from the top left", "经典的控制台棋盘：行 (x) 和列 (y) 都从左上角数起"),
    ("Play line by line, even on a terminal", "即使在终端里也逐行对弈"),
    ("The board: one side, or ROWSxCOLS, each from 5 to 26 [default: 15, unless a record says otherwise]", "棋盘：边长或“行数x列数”，各在 5 到 26 之间 [默认：15，除非棋谱另有说明]"),
    ("What counts as a win [default: freestyle, unless a record says otherwise]", "胜负规则 [默认：freestyle，除非棋谱另有说明]"),
    ("Which game of a file that has several, from 1", "文件里有多局时取第几局，从 1 数起"),
    ("Stop after this many moves", "只取前这么多手"),
    ("A record (SGF, psq, JSON, RIF, RenLib, Yixin, PlayOK, moves or a link)", "棋谱（SGF、psq、JSON、RIF、RenLib、弈心、PlayOK、着法或链接）"),
    ("A record (SGF, psq, JSON, RIF, RenLib, Yixin, PlayOK, moves, a link or a diagram), or a .jsonl file of positions", "棋谱（SGF、psq、JSON、RIF、RenLib、弈心、PlayOK、着法、链接或棋图），或 .jsonl 局面文件"),
    ("The moves so far, such as \"h8 i9 j10\", or any record as text", "已走的着法，如 \"h8 i9 j10\"，或任何文本形式的棋谱"),
    ("The moves so far, such as \"h8 i9 j10\"", "已走的着法，如 \"h8 i9 j10\""),
    ("Draw the game in this file instead: .svg, .png, or .gif for move by move", "改为把对局画到此文件：.svg、.png，或逐手演示的 .gif"),
    ("The record to read, in any format", "要读取的棋谱，格式不限"),
    ("The file to write: .sgf, .psq, .json, .txt for a move string, or a picture (.svg, .png, .gif); - prints SGF, or JSON with --json", "要写入的文件：.sgf、.psq、.json、着法串 .txt，或图片（.svg、.png、.gif）；- 表示打印 SGF，加 --json 则打印 JSON"),
    ("The moves that the win may use", "取胜可以使用的着法"),
    ("Find the win with the fewest moves, and prove that none is shorter", "寻找步数最少的胜法，并证明没有更短的"),
    ("Fours alone", "只用冲四"),
    ("Threes, fours and other threats", "活三、冲四及其他威胁"),
    ("Write the proof, with every defence, to this .sgf file; - prints only that", "把证明连同每种防守写入此 .sgf 文件；- 表示只打印它"),
    ("How many of the best moves to give", "给出几个最佳着法"),
    ("Stop after this many positions", "搜索这么多局面后停止"),
    ("Search no deeper than this many plies", "搜索深度不超过这么多层"),
    ("With no limit, it thinks for 3 seconds, or 1 for each line of a .jsonl file.", "不设上限时思考 3 秒；.jsonl 文件则每行 1 秒。"),
    ("The moves of the game instead, such as \"h8 i9 j10\"", "改为直接给出着法，如 \"h8 i9 j10\""),
    ("Also write the record, with comments and better lines, to this .sgf file; - prints only that", "同时把带评注和更佳变化的棋谱写入此 .sgf 文件；- 表示只打印它"),
    ("--time-limit and --nodes are for the whole game. With no limit, it visits 150,000 positions a move on one thread, and gives the same verdicts each time.", "--time-limit 和 --nodes 针对整局。不设上限时，单线程每手搜索 15 万个局面，每次的评判都相同。"),
    ("The first engine's program; the score is given from its view", "第一个引擎的程序；比分从它的角度给出"),
    ("The second engine's program", "第二个引擎的程序"),
    ("The games between two engines, two for each opening [default: 100, or with --sprt up to 20000]", "每两个引擎之间的对局数，每个开局两局 [默认：100；有 --sprt 时至多 20000]"),
    ("Further engines, C and on: each then plays each other", "更多引擎，从 C 起；各引擎两两对战"),
    ("The time for a move [default: 100, unless there is a clock or a limit of nodes]", "每手的时间（毫秒）[默认：100，除非设了用时或节点数]"),
    ("The nodes that an engine may search for a move", "引擎每手可搜索的节点数"),
    ("How late a move may be before it forfeits the game [default: 1000, or with a clock 0]", "一手超时多少毫秒就判负 [默认：1000；设了用时则为 0]"),
    ("With swap2, the engines make their own openings [default: free]", "swap2 表示由引擎自己摆开局 [默认：free]"),
    ("Use only so many moves of each of those openings", "每个开局只取前这么多手"),
    ("Keep the finished games in this file, and go on from those that it has", "把已完成的对局记入此文件，并从其中已有的对局继续"),
    ("Add all that the engines hear and say to this file, with their standard error", "把引擎收发的全部内容及其标准错误追加到此文件"),
    ("End a game once both engines have given one side this score, for three moves each", "两个引擎各连续三手给同一方这么高的评分，就结束对局"),
    ("Call a game drawn after so many moves", "下满这么多手就判和"),
    ("What to call an engine, such as B=old; may be repeated", "引擎的名称，如 B=old；可以重复"),
    ("An argument for an engine's program, such as B=--fast; may be repeated", "引擎程序的参数，如 B=--fast；可以重复"),
    ("An INFO setting for any one engine, such as C=level=3", "只给某一个引擎的 INFO 设置，如 C=level=3"),
    ("write the engine's letter first, such as B=…", "请先写引擎的字母，如 B=…"),
    ("The time for an engine to start", "引擎启动的时限（毫秒）"),
    ("The games to play at once", "同时进行的对局数"),
    ("Stop once it is clear which of two Elo differences fits better [default: 0,10]", "一旦能判断两个 Elo 差中哪个更符合就停止 [默认：0,10]"),
    ("Openings to use in turn: a file of records, or one a line as moves or offsets from the centre [default: balanced ones, newly made]", "轮流使用的开局：棋谱文件，或每行一个的着法或相对中心的偏移 [默认：新生成的均势开局]"),
    ("Seed for making openings: the same seed gives the same ones", "生成开局的随机种子：种子相同，开局就相同"),
    ("Write the openings that were made to a file, for --openings", "把生成的开局写入文件，供 --openings 使用"),
    ("Write each game to this folder, as SGF", "把每一局以 SGF 写入此文件夹"),
    ("An INFO setting for all engines, such as max_node=20000; may be repeated", "给所有引擎的 INFO 设置，如 max_node=20000；可以重复"),
    ("An INFO setting for A alone, such as level=3", "只给 A 的 INFO 设置，如 level=3"),
    ("An INFO setting for B alone", "只给 B 的 INFO 设置"),
    ("Warn before a move that loses by force, and give hints in steps", "在必败的一手之前提醒，并分步给出提示"),
    ("Solve puzzles: built-in ones matched to you, those in a file, or your mistakes", "做题：与你水平相当的内置题目、文件中的题目，或你自己的失误"),
    ("Print the puzzles instead of setting them", "只列出题目，不做题"),
    ("Only your failed puzzles and reviewed mistakes; with a record, the mistakes in it", "只练做错的题和复盘发现的失误；给出棋谱时，练其中的失误"),
    ("write a level from 1 to 10", "请写 1 到 10 的级别"),
    ("write a number of seconds, 0 or more, such as 2.5", "请写不小于 0 的秒数，如 2.5"),
    ("write an amount of memory, such as 500M or 2G", "请写内存大小，如 500M 或 2G"),
    ("write two Elo differences within ±1000, the lower first, such as 0,10", "请写两个 ±1000 以内的 Elo 差，小的在前，如 0,10"),
    ("write a key and its value, such as level=3", "请写一个键和它的值，如 level=3"),
    ("invalid digit found in string", "请写不小于 0 的整数"),
    ("cannot parse integer from empty string", "请写一个整数"),
    ("number too large to fit in target type", "数字太大"),
    ("number too small to fit in target type", "数字太小"),
    ("number would be zero for non-zero type", "不能为 0"),
    ("out of range integral type conversion attempted", "数字超出范围"),
];
