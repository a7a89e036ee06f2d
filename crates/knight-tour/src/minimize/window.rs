//! Rearranging the moves inside a few squares, by simulated annealing.
//!
//! Each square keeps two moves, but for the two ends of a "worm": one move is cut, a loose end takes a
//! move from a neighbour, whose partner is then loose, and so on until the two ends meet.

use std::collections::HashMap;

use board_core::{Offset, Square};
use fastrand::Rng;

use crate::links::directions;
use crate::traits::cross;
use crate::{Leaper, Measure};

const OUTSIDE: u16 = u16::MAX;

/// A leaper's moves, and what they cost.
pub(super) struct Costs {
    pub moves: Vec<Offset>,
    measure: Measure,
    /// For each move, those that cross it: where they start, and their direction.
    crossing: Vec<Vec<(Offset, usize)>>,
}

impl Costs {
    pub fn new(leaper: Leaper, measure: Measure) -> Self {
        let moves = Vec::from_iter(leaper.moves());
        let reach = if measure == Measure::Crossings { 2 * moves[0].right.abs() } else { 0 };
        let starts = || {
            (-reach..=reach)
                .flat_map(|down| (-reach..=reach).map(move |right| Offset::new(down, right)))
        };
        let crossing_one = |&own: &Offset| {
            let crosses = |&(start, direction): &(Offset, usize)| {
                let whole = cross(own, moves[direction]);
                [cross(start, moves[direction]), cross(start, own)]
                    .iter()
                    .all(|part| (1..whole.abs()).contains(&(part * whole.signum())))
            };
            starts()
                .flat_map(|start| (0..moves.len() / 2).map(move |direction| (start, direction)))
                .filter(crosses)
                .collect()
        };
        Self { crossing: moves.iter().map(crossing_one).collect(), moves, measure }
    }

    /// About how much more a change costs than one in turns.
    pub fn scale(&self) -> f64 {
        if self.measure == Measure::Crossings { 1.6 } else { 1.0 }
    }

    pub fn opposite(&self, direction: usize) -> usize {
        (direction + self.moves.len() / 2) % self.moves.len()
    }
}

/// One move from a square of a window.
#[derive(Clone, Default)]
struct Way {
    to: u16,
    back: u8,
    /// The moves from outside that cross it, and the squares and bits of those inside that may.
    crossed_from_outside: i32,
    crossed_by: Vec<(u16, u8)>,
}

pub(super) struct Window {
    pub squares: Vec<Square>,
    pub masks: Vec<u8>,
    ways: Vec<[Way; 8]>,
    /// The directions in which each square has a neighbour inside.
    inward: Vec<Vec<u8>>,
    /// What a square with each mask costs.
    turns: [i32; 256],
    /// What it costs to have a worm at all. With less, its ends would seldom meet.
    worm_cost: i32,
}

impl Window {
    /// `mask` gives the moves of any square. `same` gives the one that stands for it, on a band that
    /// repeats.
    pub fn new(
        squares: Vec<Square>,
        costs: &Costs,
        mask: impl Fn(Square) -> u8,
        same: impl Fn(Square) -> Square,
    ) -> Self {
        let places: HashMap<_, _> = squares.iter().copied().zip(0..).collect();
        let place = |square| places.get(&same(square)).copied().unwrap_or(OUTSIDE);
        let way = |from: Square, direction: usize| {
            let Some(&jump) = costs.moves.get(direction) else {
                return Way { to: OUTSIDE, ..Way::default() };
            };
            let mut way = Way {
                to: place(from.shifted(jump)),
                back: 1 << costs.opposite(direction),
                ..Way::default()
            };
            for &(start, other) in &costs.crossing[direction] {
                match place(from.shifted(start)) {
                    OUTSIDE => {
                        way.crossed_from_outside +=
                            i32::from(mask(from.shifted(start)) >> other & 1)
                    }
                    inside => way.crossed_by.push((inside, 1 << other)),
                }
            }
            way
        };
        let ways = Vec::from_iter(
            squares.iter().map(|&from| std::array::from_fn(|direction| way(from, direction))),
        );
        let inward = ways
            .iter()
            .map(|ways: &[Way; 8]| {
                (0..8).filter(|&it| ways[usize::from(it)].to != OUTSIDE).collect()
            })
            .collect();
        let is_turn = |mask: u8| {
            mask.count_ones() == 2
                && directions(mask)
                    .take(1)
                    .any(|it| it < costs.moves.len() && mask >> costs.opposite(it) & 1 == 0)
        };
        let turns = std::array::from_fn(|mask| {
            i32::from(costs.measure == Measure::Turns && is_turn(mask as u8))
        });
        Self {
            worm_cost: (2.0 * costs.scale()).ceil() as i32,
            masks: squares.iter().map(|&square| mask(square)).collect(),
            squares,
            ways,
            inward,
            turns,
        }
    }

    /// Where a move from the square at `place` leads, unless that is outside.
    pub fn inside(&self, place: usize, direction: usize) -> Option<usize> {
        Some(self.ways[place][direction].to).filter(|&to| to != OUTSIDE).map(usize::from)
    }

    /// Makes or unmakes a move, and gives the change in turns.
    #[inline]
    fn toggle(&mut self, from: usize, direction: usize) -> i32 {
        let Way { to, back, .. } = self.ways[from][direction];
        let mut toggle_bit = |place: usize, bit: u8| {
            let before = self.turns[usize::from(self.masks[place])];
            self.masks[place] ^= bit;
            self.turns[usize::from(self.masks[place])] - before
        };
        toggle_bit(from, 1 << direction) + toggle_bit(to.into(), back)
    }

    #[inline]
    fn crossings(&self, from: usize, direction: usize) -> i32 {
        let way = &self.ways[from][direction];
        way.crossed_from_outside
            + way
                .crossed_by
                .iter()
                .filter(|&&(place, bit)| self.masks[usize::from(place)] & bit != 0)
                .count() as i32
    }

    /// A move that the square at `place` lacks or has, if the one that is drawn is such.
    #[inline]
    fn draw(&self, place: usize, random: u16, is_made: bool) -> Option<usize> {
        let (inward, mask) = (&self.inward[place], self.masks[place]);
        if is_made {
            let direction =
                if random & 1 == 0 { mask.trailing_zeros() } else { mask.checked_ilog2()? }
                    as usize;
            return Some(direction).filter(|&it| it < 8 && self.ways[place][it].to != OUTSIDE);
        }
        let direction = usize::from(*inward.get((usize::from(random) * inward.len()) >> 16)?);
        (mask >> direction & 1 == 0).then_some(direction)
    }

    /// Takes so many steps from masks of two moves each. `note` hears of every other such
    /// arrangement on the way, with how much more it costs. The masks are then as they were.
    pub fn anneal(
        &mut self,
        steps: u32,
        temperature: f64,
        rng: &mut Rng,
        mut note: impl FnMut(&Self, i32),
    ) {
        let chances: [u16; 16] =
            std::array::from_fn(|rise| (65535.0 * (-(rise as f64) / temperature).exp()) as u16);
        let (original, mut cost, mut worm) = (self.masks.clone(), 0, None::<[usize; 2]>);
        for _ in 0..steps {
            let [first, second, third, luck]: [u16; 4] = bytemuck::cast(rng.u64(..));
            let accepts = |rise: i32| rise <= 0 || luck < chances[rise.min(15) as usize];
            let Some(ends) = worm else {
                let from = (usize::from(first) * self.squares.len()) >> 16;
                let Some(cut) = self.draw(from, second, true) else { continue };
                let rise = self.toggle(from, cut) - self.crossings(from, cut);
                if accepts(rise + self.worm_cost) {
                    (cost, worm) = (cost + rise, Some([from, self.ways[from][cut].to.into()]));
                } else {
                    self.toggle(from, cut);
                }
                continue;
            };
            let (head, tail) = (ends[usize::from(third >> 15)], ends[1 - usize::from(third >> 15)]);
            let Some(made) = self.draw(head, first, false) else { continue };
            let next = usize::from(self.ways[head][made].to);
            let cut = self.draw(next, second, true).filter(|_| next != tail);
            if next != tail && cut.is_none() {
                continue;
            }
            let mut rise = self.crossings(head, made);
            rise += cut.map_or(0, |cut| self.toggle(next, cut) - self.crossings(next, cut))
                + self.toggle(head, made);
            if !accepts(if cut.is_some() { rise } else { rise - self.worm_cost }) {
                self.toggle(head, made);
                cut.map(|cut| self.toggle(next, cut));
                continue;
            }
            (cost, worm) = (cost + rise, cut.map(|cut| [self.ways[next][cut].to.into(), tail]));
            if worm.is_none() {
                note(self, cost);
            }
        }
        self.masks = original;
    }
}

#[cfg(feature = "lab")]
impl Window {
    /// Gives each square its two moves, unless that fails, and gives what those cost.
    pub fn fill(&mut self, rng: &mut Rng) -> Option<i32> {
        const MOST_STEPS: usize = 20_000;
        let mut cost = self.masks.iter().map(|&mask| self.turns[usize::from(mask)]).sum();
        for _ in 0..MOST_STEPS {
            let lacking = (0..self.masks.len()).filter(|&place| self.masks[place].count_ones() < 2);
            let Some(head) = lacking.min_by_key(|_| rng.u32(..)) else { return Some(cost) };
            let Some(made) = self.draw(head, rng.u16(..), false) else { continue };
            let next = usize::from(self.ways[head][made].to);
            if self.masks[next].count_ones() == 2 {
                let Some(cut) = self.draw(next, rng.u16(..), true) else { continue };
                cost += self.toggle(next, cut) - self.crossings(next, cut);
            }
            cost += self.toggle(head, made) + self.crossings(head, made);
        }
        None
    }
}
