//! A manager's lines, as commands.

use board_core::text::excerpt;
use board_core::{Size, Square};
use gomoku_rules::Position;

use super::board::{Mark, Move};
use super::points::{parse_marks, parse_move, parse_points};
use super::yixin::{self, Yixin};
use crate::wire::{Complaint, numbers, split_word};

/// Maximum line count of a list: a stone and a pass for each point of the largest board.
const MAX_LISTED: usize = 2 * (Position::MAX_SIDE * Position::MAX_SIDE) as usize;

pub enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Move),
    Board(Vec<(Move, Mark)>),
    Swap2Board(Vec<Square>),
    Info { key: String, value: String },
    TakeBack(Move),
    Play(Move),
    Yixin(Yixin),
    About,
    End,
    Unknown(String),
}

/// Holds the lines of a list, such as `BOARD`, until its `DONE`.
#[derive(Default)]
pub struct Parser {
    list: Option<List>,
    /// Whether the next line is the path that belongs to a command of Yixin-Board.
    awaits_path: bool,
}

struct List {
    /// The command, and the rest of its line.
    head: (String, String),
    lines: Vec<String>,
}

impl Parser {
    /// The command that `line` completes, if any.
    pub fn feed(&mut self, line: &str) -> Option<Result<Command, Complaint>> {
        let (word, rest) = split_word(line);
        if std::mem::take(&mut self.awaits_path) {
            return None;
        }
        Some(match (word.as_str(), &mut self.list) {
            ("END", _) => Ok(Command::End),
            ("INFO", _) => {
                let (key, value) = split_word(rest);
                Ok(Command::Info { key: key.to_ascii_lowercase(), value: value.to_owned() })
            }
            ("DONE", Some(_)) => self.list.take()?.command(),
            (_, Some(list)) => {
                if list.lines.len() <= MAX_LISTED {
                    list.lines.push(line.to_owned());
                }
                return None;
            }
            (name, None) if matches!(name, "BOARD" | "SWAP2BOARD") || yixin::takes_list(name) => {
                self.list = Some(List { head: (word.clone(), rest.to_owned()), lines: Vec::new() });
                return None;
            }
            ("START", None) => start(parse_start_sides(rest), "START 15"),
            ("RECTSTART", None) => start(numbers(rest), "RECTSTART 20,15"),
            ("RESTART", None) => Ok(Command::Restart),
            ("BEGIN", None) => Ok(Command::Begin),
            ("TURN", None) => parse_move(rest).map(Command::Turn),
            ("TAKEBACK", None) => parse_move(rest).map(Command::TakeBack),
            ("PLAY", None) => parse_move(rest).map(Command::Play),
            ("STOP", None) => Ok(Command::Yixin(Yixin::Stop)),
            ("ABOUT", None) => Ok(Command::About),
            (name, None) if name.starts_with("YX") => {
                self.awaits_path = yixin::takes_path(name);
                yixin::parse(name, rest, &[]).map(Command::Yixin)
            }
            (_, None) => Ok(Command::Unknown(excerpt(line))),
        })
    }
}

impl List {
    fn command(self) -> Result<Command, Complaint> {
        match self.head.0.as_str() {
            _ if self.lines.len() > MAX_LISTED => {
                Err(format!("a list has at most {MAX_LISTED} lines"))
            }
            "BOARD" => parse_marks(&self.lines).map(Command::Board),
            "SWAP2BOARD" => parse_points(&self.lines).map(Command::Swap2Board),
            name => yixin::parse(name, &self.head.1, &self.lines).map(Command::Yixin),
        }
    }
}

/// The ranges of `X` and `Y` in `START SIDE`, or in Yixin-Board's `START WIDTH HEIGHT`. Yixin-Board
/// writes a point as `row,column`, so its height is the range of `X`.
fn parse_start_sides(text: &str) -> Option<[i64; 2]> {
    let (width, height) = text.split_once(char::is_whitespace).unwrap_or((text, text));
    Some([height.trim().parse().ok()?, width.parse().ok()?])
}

fn start(sides: Option<[i64; 2]>, example: &str) -> Result<Command, Complaint> {
    let [width, height] = sides.ok_or_else(|| format!("give the size, as in {example}"))?;
    let (min, max) = (Position::MIN_SIDE, Position::MAX_SIDE);
    let side = |side| u32::try_from(side).ok().filter(|side| (min..=max).contains(side));
    let size = side(height).zip(side(width)).and_then(|(rows, cols)| Size::new(rows, cols));
    size.map(Command::Start).ok_or_else(|| format!("each side must be from {min} to {max}"))
}
