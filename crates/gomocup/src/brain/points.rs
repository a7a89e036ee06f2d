//! The points and stones in a manager's lines.

use board_core::Square;
use board_core::text::excerpt;

use super::board::{Mark, Move};
use crate::wire::{Complaint, numbers, point, point_text};

/// The coordinates that stand for a pass.
const PASS: [i64; 2] = [-1, -1];

pub fn parse_points(lines: &[String]) -> Result<Vec<Square>, Complaint> {
    lines.iter().map(|line| parse_point(line)).collect()
}

pub fn parse_marks(lines: &[String]) -> Result<Vec<(Move, Mark)>, Complaint> {
    lines.iter().map(|line| parse_marked_point(line)).collect()
}

fn parse_point(text: &str) -> Result<Square, Complaint> {
    let parsed = numbers(text).and_then(point);
    parsed.ok_or_else(|| format!("'{}' is not a point; write X,Y, both from 0", excerpt(text)))
}

pub fn parse_move(text: &str) -> Result<Move, Complaint> {
    if numbers(text) == Some(PASS) { Ok(None) } else { parse_point(text).map(Some) }
}

pub fn format_move(played: Move) -> String {
    played.map_or_else(|| format!("{},{}", PASS[0], PASS[1]), point_text)
}

fn parse_marked_point(text: &str) -> Result<(Move, Mark), Complaint> {
    let parsed = numbers(text).and_then(|[x, y, field]| {
        let mark = match field {
            1 => Mark::Own,
            2 => Mark::Opponent,
            3 => Mark::Spent,
            _ => return None,
        };
        let is_pass = [x, y] == PASS && mark != Mark::Spent;
        Some((if is_pass { None } else { Some(point([x, y])?) }, mark))
    });
    parsed.ok_or_else(|| format!("'{}' is not a stone; write X,Y and 1, 2 or 3", excerpt(text)))
}
