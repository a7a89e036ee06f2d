//! The tables that say what a stone would make, from the lines through its point.

mod class;
mod shape;
mod window;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use gomoku_rules::Rule;

use crate::side::Side;
pub use class::Class;
use class::Classifier;
pub use shape::{Code, Kind, Shape, Threat};
pub use window::Window;

/// The tables of one rule.
pub struct Patterns {
    pub rule: Rule,
    /// How far along a line a stone has any effect.
    pub reach: i32,
    /// Halves that differ only out of reach share a number. A window's two add up to its place in
    /// `classes`, which so stays small enough for the processor's cache.
    numbers: [[u32; Window::HALVES]; 2],
    /// Black's class in the low four bits, White's in the high.
    classes: Box<[u8; Self::WINDOW_LIMIT]>,
    pub codes: Codes,
}

/// Each side's code for every shape.
#[derive(Clone, Copy)]
pub struct Codes([&'static [Code; 1 << 16]; 2]);

impl Codes {
    #[inline(always)]
    pub fn of(self, shape: Shape, side: Side) -> Code {
        self.0[side][usize::from(shape.0)]
    }
}

impl Patterns {
    const WINDOW_LIMIT: usize = 1 << 18;

    /// The tables of `rule`, built on first use.
    pub fn of(rule: Rule) -> &'static Self {
        static BUILT: [OnceLock<Patterns>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        let place =
            Rule::ALL.iter().position(|&known| known == rule).expect("all rules are listed");
        BUILT[place].get_or_init(|| Self::build(rule))
    }

    fn build(rule: Rule) -> Self {
        // Only an overline or a blocked end is decided five points away.
        let reach = if rule == Rule::Freestyle { 4 } else { 5 };
        let mut distinct = BTreeMap::new();
        let mut numbers = [true, false].map(|is_before| {
            std::array::from_fn(|half| {
                let next = distinct.len() as u32;
                *distinct.entry(window::points_of(half, is_before, reach)).or_insert(next)
            })
        });
        let count = distinct.len() as u32;
        numbers[0].iter_mut().for_each(|number| *number *= count);

        let mut classes = boxed(0);
        for side in Side::BOTH {
            let mut classifier = Classifier::new(rule, side.into());
            let rays: Vec<_> =
                distinct.iter().map(|(points, &at)| (window::ray_of(points, side), at)).collect();
            for &(before, row) in &rays {
                for &(after, column) in &rays {
                    let class = classifier.class([before, after]) as u8;
                    classes[(row * count + column) as usize] |= class << (4 * side as u8);
                }
            }
        }
        let codes = Codes(Side::BOTH.map(|side| Code::table(side.has_fouls(rule))));
        Self { rule, reach, numbers, classes, codes }
    }

    /// Both sides' classes at the centre of `window`: Black's in bits 0 to 3, White's in 16 to 19.
    #[inline]
    pub fn both_classes(&self, window: Window) -> u32 {
        let [before, after] = window.halves();
        let place = (self.numbers[0][before] + self.numbers[1][after]) as usize;
        (u32::from(self.classes[place % Self::WINDOW_LIMIT]) * 0x1001) & 0x000f_000f
    }

    #[inline]
    pub fn class(&self, window: Window, side: Side) -> Class {
        Class::from_nibble((self.both_classes(window) >> (16 * side as u32)) as u16)
    }
}

/// An array that never passes through the stack.
pub fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}
