//! What a typed line asks for in `tour play`, in either language.

use board_core::text::{excerpt, fold};
use board_core::{Size, SquareError};
use knight_tour::{Action, Question};

use crate::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    Board,
    Help,
    Quit,
}

/// Each command, with its key and its words.
const COMMANDS: [(Request, Option<char>, &[&str]); 9] = [
    (Request::Act(Action::Undo), Some('u'), &["undo", "悔棋", "撤销"]),
    (Request::Act(Action::Redo), Some('r'), &["redo", "重做"]),
    (Request::Act(Action::Ask(Question::Check)), Some('k'), &["check", "检查"]),
    (Request::Act(Action::Ask(Question::Hint)), Some('t'), &["hint", "提示"]),
    (Request::Act(Action::Ask(Question::Finish)), Some('s'), &["finish", "solve", "完成"]),
    (Request::Act(Action::Restart), Some('n'), &["new", "重来"]),
    (Request::Board, None, &["board", "棋盘"]),
    (Request::Help, Some('?'), &["help", "帮助"]),
    (Request::Quit, Some('q'), &["quit", "exit", "退出"]),
];

impl Request {
    /// The command of a single key.
    pub fn of_key(key: char) -> Option<Self> {
        COMMANDS.iter().find(|command| command.1 == Some(key)).map(|command| command.0)
    }

    /// Whether one of this command's words begins with `start`.
    pub fn has_word_starting(self, start: &str) -> bool {
        let words =
            COMMANDS.iter().filter(|command| command.0 == self).flat_map(|command| command.2);
        words.into_iter().any(|word| word.starts_with(start))
    }

    /// The command or the move that `text` is, or else why it is none.
    pub fn parse(text: &str, size: Size, lang: Lang) -> Result<Self, String> {
        let plain = fold(text);
        let by_word = COMMANDS.iter().find(|command| command.2.contains(&plain.as_str()));
        let by_key = || plain.parse().ok().and_then(Self::of_key);
        match (by_word.map(|command| command.0).or_else(by_key), size.parse_square(text)) {
            (Some(request), _) => Ok(request),
            (None, Ok(square)) => Ok(Self::Act(Action::Move(square))),
            (None, Err(SquareError::Malformed(_))) => Err(lang.tour_not_understood(excerpt(text))),
            (None, Err(error)) => Err(lang.say(&error)),
        }
    }
}
