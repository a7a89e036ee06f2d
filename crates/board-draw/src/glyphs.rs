//! Digits and small letters as pen strokes.
//!
//! A glyph is an SVG path of `M`, `L` and `Q` commands. It is 6 wide, from the top of a digit at 0
//! to the baseline at 10; small letters begin at 3, and tails end at 13.

use crate::Point;

const WIDTH: f32 = 6.0;
const HEIGHT: f32 = 10.0;
pub const ADVANCE: f32 = 8.5;
pub const PEN_WIDTH: f32 = 1.5;

/// The width of a label of so many `characters`, whose digits are `height` high.
pub fn label_width(characters: usize, height: f32) -> f32 {
    characters as f32 * ADVANCE * height / HEIGHT
}

/// The top left corner of a label's first glyph, and the pixels in a glyph's unit.
pub fn place(centre: Point, height: f32, text: &str) -> (Point, f32) {
    let scale = height / HEIGHT;
    let width = label_width(text.chars().count(), height) - (ADVANCE - WIDTH) * scale;
    (centre.shifted(-width / 2.0, -height / 2.0), scale)
}

/// The glyphs of `text`: each one's character, units from the first, and path.
pub fn of(text: &str) -> impl Iterator<Item = (char, f32, &'static str)> {
    text.chars()
        .enumerate()
        .filter_map(|(place, letter)| Some((letter, place as f32 * ADVANCE, path(letter)?)))
}

fn path(letter: char) -> Option<&'static str> {
    Some(match letter {
        '0' => "M3,0 Q6,0,6,5 Q6,10,3,10 Q0,10,0,5 Q0,0,3,0",
        '1' => "M1,2 L3.6,0 L3.6,10",
        '2' => "M0.2,2 Q0.7,0,3,0 Q5.7,0,5.7,2.7 Q5.7,4.2,4,5.9 L0.1,10 L6,10",
        '3' => {
            "M0.3,1.4 Q1,0,3,0 Q5.6,0,5.6,2.4 Q5.6,4.7,2.5,4.7 Q6,4.7,6,7.3 Q6,10,3,10 Q0.8,10,0,8.5"
        }
        '4' => "M4.6,10 L4.6,0 L-0.2,7.2 L6.2,7.2",
        '5' => "M5.5,0 L1,0 L0.5,4.6 Q1.5,3.8,3,3.8 Q6,3.8,6,6.9 Q6,10,3,10 Q0.9,10,0.1,8.6",
        '6' => "M4.8,0 Q0,0,0,6.4 Q0,10,3,10 Q6,10,6,7 Q6,4,3.1,4 Q0.6,4,0,6.4",
        '7' => "M0,0 L6,0 L2,10",
        '8' => {
            "M3,4.6 Q0.4,4.6,0.4,2.3 Q0.4,0,3,0 Q5.6,0,5.6,2.3 Q5.6,4.6,3,4.6 Q0,4.6,0,7.3 Q0,10,3,10 Q6,10,6,7.3 Q6,4.6,3,4.6"
        }
        '9' => "M1.2,10 Q6,10,6,3.6 Q6,0,3,0 Q0,0,0,3 Q0,6,2.9,6 Q5.4,6,6,3.6",
        'a' => {
            "M0.8,3.6 Q1.7,3,3,3 Q5.6,3,5.6,5.4 L5.6,10 M5.6,6 Q0.2,5.8,0.2,8.1 Q0.2,10,2.4,10 Q4.6,10,5.6,8.2"
        }
        'b' => "M0.2,0 L0.2,10 M0.2,5 Q1,3,3.1,3 Q6,3,6,6.5 Q6,10,3.1,10 Q1,10,0.2,8",
        'c' => "M5.6,4 Q4.8,3,3.3,3 Q0.3,3,0.3,6.5 Q0.3,10,3.3,10 Q4.8,10,5.6,9",
        'd' => "M5.8,0 L5.8,10 M5.8,5 Q5,3,2.9,3 Q0,3,0,6.5 Q0,10,2.9,10 Q5,10,5.8,8",
        'e' => "M0,6.4 L6,6.4 Q6,3,3,3 Q0,3,0,6.4 Q0,10,3.2,10 Q4.7,10,5.5,9.2",
        'f' => "M5.2,0 Q2.5,-0.3,2.5,2.4 L2.5,10 M0.8,3.4 L5,3.4",
        'g' => {
            "M5.8,3 L5.8,10 Q5.8,13,3,13 Q1.5,13,0.7,12.3 M5.8,5 Q5,3,2.9,3 Q0,3,0,6.3 Q0,9.6,2.9,9.6 Q5,9.6,5.8,7.6"
        }
        'h' => "M0.3,0 L0.3,10 M0.3,5.2 Q1.2,3,3.3,3 Q5.7,3,5.7,5.6 L5.7,10",
        'i' => "M3,3.4 L3,10 M3,0.1 L3,0.5",
        'j' => "M3.6,3.4 L3.6,11 Q3.6,13,1.4,13 M3.6,0.1 L3.6,0.5",
        'k' => "M0.6,0 L0.6,10 M5.3,3 L0.6,7.4 M2.4,5.9 L5.7,10",
        'l' => "M2.6,0 L2.6,8.2 Q2.6,10,4.4,10",
        'm' => {
            "M-0.4,3 L-0.4,10 M-0.4,4.5 Q0.2,3,1.5,3 Q3,3,3,5 L3,10 M3,5 Q3.3,3,4.8,3 Q6.4,3,6.4,5 L6.4,10"
        }
        'n' => "M0.3,3 L0.3,10 M0.3,5.2 Q1.2,3,3.3,3 Q5.7,3,5.7,5.6 L5.7,10",
        'o' => "M3,3 Q6,3,6,6.5 Q6,10,3,10 Q0,10,0,6.5 Q0,3,3,3",
        'p' => "M0.2,3 L0.2,13 M0.2,5 Q1,3,3.1,3 Q6,3,6,6.5 Q6,10,3.1,10 Q1,10,0.2,8",
        'q' => "M5.8,3 L5.8,13 M5.8,5 Q5,3,2.9,3 Q0,3,0,6.5 Q0,10,2.9,10 Q5,10,5.8,8",
        'r' => "M1.3,3 L1.3,10 M1.3,5.8 Q2,3,5.2,3",
        's' => {
            "M5.3,3.8 Q4.5,3,3,3 Q0.6,3,0.6,4.8 Q0.6,6,3,6.4 Q5.6,6.9,5.6,8.2 Q5.6,10,3,10 Q1.2,10,0.4,9"
        }
        't' => "M2.4,0.8 L2.4,8 Q2.4,10.2,5.2,10 M0.6,3.2 L5,3.2",
        'u' => "M5.7,3 L5.7,10 M5.7,7.8 Q4.8,10,2.7,10 Q0.3,10,0.3,7.4 L0.3,3",
        'v' => "M0.1,3 L3,10 L5.9,3",
        'w' => "M-0.5,3 L1.2,10 L3,4.4 L4.8,10 L6.5,3",
        'x' => "M0.3,3 L5.7,10 M5.7,3 L0.3,10",
        'y' => "M0.1,3 L3,10 M5.9,3 L2.5,11.6 Q2,13,0.6,13",
        'z' => "M0.5,3 L5.5,3 L0.3,10 L5.7,10",
        _ => return None,
    })
}
