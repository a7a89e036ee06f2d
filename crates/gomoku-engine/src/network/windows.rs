//! The network's inputs: the four points to each side of an empty point, on one line.

use crate::patterns::{Window, boxed};

/// The points to each side that the network sees.
const REACH: u32 = 4;
/// What can lie to one side: up to four points before the edge, each empty or of either colour.
pub const HALVES: usize = 1 + 3 + 9 + 27 + 81;
/// The pairs of halves. A window and its mirror image are one.
pub const WINDOWS: usize = HALVES * (HALVES + 1) / 2;

/// The number of each window, as Black sees it.
pub struct Numbering(Box<[u16; 1 << 16]>);

impl Numbering {
    pub fn new() -> Self {
        let [before, after] = [true, false]
            .map(|is_before| Vec::from_iter((0..=255).map(|bits| half(bits, is_before))));
        let mut numbers = boxed(0);
        for (bits, number) in numbers.iter_mut().enumerate() {
            *number = pair(before[bits % 256], after[bits / 256]) as u16;
        }
        Self(numbers)
    }

    #[inline(always)]
    pub fn of(&self, window: Window) -> usize {
        self.0[(window.0 >> 2 & 0xff | window.0 >> 4 & 0xff00) as usize].into()
    }
}

/// Halves are numbered by length, and then as numbers in base 3: 0 empty, 1 black, 2 white.
fn half(bits: u32, is_before: bool) -> usize {
    let place = |distance| if is_before { REACH - 1 - distance } else { distance };
    let points = (0..REACH).map(|distance| bits >> (2 * place(distance)) & 3);
    points
        .take_while(|&point| point != 0)
        .fold(0, |number, point| 3 * number + 1 + point as usize % 3)
}

fn pair(one: usize, other: usize) -> usize {
    let (high, low) = (one.max(other), one.min(other));
    high * (high + 1) / 2 + low
}

/// The two halves of each window, in the order of their numbers.
pub fn all_halves() -> impl Iterator<Item = [usize; 2]> {
    (0..HALVES).flat_map(|high| (0..=high).map(move |low| [high, low]))
}

/// The half with the colours exchanged.
fn exchanged(half: usize) -> usize {
    half.checked_sub(1).map_or(0, |rest| 3 * exchanged(rest / 3) + 1 + [0, 2, 1][rest % 3])
}

#[cfg(feature = "lab")]
pub fn has_stone(half: usize) -> bool {
    exchanged(half) != half
}

/// For each window, its number as White sees it.
pub fn for_white() -> impl Iterator<Item = usize> {
    all_halves().map(|[one, other]| pair(exchanged(one), exchanged(other)))
}
