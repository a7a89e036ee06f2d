//! The dots that help the eye on a wooden board.

use board_core::{Size, Square};

/// Whether `point` is the centre, or on the fourth line from two edges (the third on a small board).
pub fn is_star_point(size: Size, point: Square) -> bool {
    let shortest = size.rows().min(size.cols());
    let inset = if shortest < 13 { 2 } else { 3 };
    let is_inset = |place: u32, side: u32| place == inset || place + inset + 1 == side;
    let is_middle = |place: u32, side: u32| 2 * place + 1 == side;
    shortest >= 9 && is_inset(point.row, size.rows()) && is_inset(point.col, size.cols())
        || is_middle(point.row, size.rows()) && is_middle(point.col, size.cols())
}
