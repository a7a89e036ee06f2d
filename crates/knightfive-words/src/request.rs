//! What a typed line asks for at the Gomoku table, in either language.

use board_core::text::{excerpt, fold, fold_char};
use board_core::{Size, SquareError};
use gomoku_rules::{Choice, Stage, StagedGame, Step, Stone};
use gomoku_session::{Action, Change};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    /// The first half of a move: its row, counted from 1 at the top.
    Row(u32),
    /// The name of the file, as typed.
    Save(String),
    NewGame,
    Help,
    Quit,
}

const fn step(step: Step) -> Request {
    Request::Act(Action::Change(Change::Step(step)))
}

/// The words for each request. A file's name may follow `save`, and a number follows `offer`.
static WORDS: [(&[&str], Request); 18] = [
    (&["save", "保存"], Request::Save(String::new())),
    (&["undo", "悔棋"], Request::Act(Action::Change(Change::Undo))),
    (&["redo", "重做"], Request::Act(Action::Change(Change::Redo))),
    (&["resign", "认输"], step(Step::Resign)),
    (&["draw", "和棋", "同意"], step(Step::Draw)),
    (&["no", "拒绝"], Request::Act(Action::AnswerDraw(false))),
    (&["black", "b", "黑", "执黑"], step(Step::Choose(Choice::Take(Stone::Black)))),
    (&["white", "w", "白", "执白"], step(Step::Choose(Choice::Take(Stone::White)))),
    (&["add", "a", "two", "加子"], step(Step::Choose(Choice::AddTwo))),
    (&["swap", "交换"], Request::Act(Action::Swap(true))),
    (&["stay", "不交换", "不换"], Request::Act(Action::Swap(false))),
    (&["offer", "打点"], step(Step::Declare(0))),
    (&["pass", "停一手"], step(Step::Pass)),
    (&["hint", "提示"], Request::Act(Action::Hint)),
    (&["review", "复盘"], Request::Act(Action::Review)),
    (&["rematch", "new", "再来一局", "新对局"], Request::NewGame),
    (&["help", "?", "帮助"], Request::Help),
    (&["quit", "exit", "q", "退出"], Request::Quit),
];

/// The requests that have a word which begins with `start`, in lower case.
pub fn beginning_with(start: &str) -> impl Iterator<Item = &'static Request> {
    let matching =
        WORDS.iter().filter(move |(words, _)| words.iter().any(|word| word.starts_with(start)));
    matching.map(|(_, request)| request)
}

/// The request that `text` names in words, if it does.
pub fn named(text: &str) -> Option<Request> {
    let is_blank = |c| fold_char(c).is_whitespace();
    let (word, rest) = text.trim_matches(is_blank).split_once(is_blank).unwrap_or((text, ""));
    match &WORDS.iter().find(|(words, _)| words.contains(&fold(word).as_str()))?.1 {
        Request::Save(_) => Some(Request::Save(rest.to_owned())),
        request @ Request::Act(_) if *request == step(Step::Declare(0)) => declaration(&fold(rest)),
        request @ (Request::Act(_)
        | Request::Row(_)
        | Request::NewGame
        | Request::Help
        | Request::Quit) => rest.is_empty().then(|| request.clone()),
    }
}

/// A number that no rule allows is left to the referee, who says which ones it does.
fn declaration(number: &str) -> Option<Request> {
    (is_number(number) || number.is_empty())
        .then(|| step(Step::Declare(number.parse().unwrap_or(0))))
}

/// Like [`parse`], but where the number of fifth moves is due, a lone number is that.
pub fn parse_at(text: &str, staged: &StagedGame, row: Option<u32>) -> Result<Request, SquareError> {
    let count = declaration(&fold(text)).filter(|_| matches!(staged.due(), Stage::Declare(_)));
    count.map_or_else(|| parse(text, staged.game().position().size(), row), Ok)
}

/// Whether `text` asks for the next puzzle.
pub fn is_next(text: &str) -> bool {
    ["next", "skip", "下一题"].contains(&fold(text).as_str())
}

/// Reads `text`. A lone number is a row, or the column if the line before gave a `row`.
pub fn parse(text: &str, size: Size, row: Option<u32>) -> Result<Request, SquareError> {
    let play = |text: &str| size.parse_square(text).map(|point| step(Step::Play(point)));
    match (named(text), fold(text).as_str(), row) {
        (Some(request), ..) => Ok(request),
        (_, number, Some(row)) if is_number(number) => play(&format!("{row},{number}")),
        (_, number, None) if is_number(number) => number
            .parse()
            .ok()
            .filter(|row| (1..=size.rows()).contains(row))
            .map(Request::Row)
            .ok_or_else(|| SquareError::RowOffBoard(excerpt(text), size)),
        _ => play(text),
    }
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
