//! A board on which every square has two moves, and improving it a window at a time.

use board_core::{Size, Square};
use fastrand::Rng;

use super::window::{Costs, Window};
use crate::links::{Links, directions};

/// Cycles that cover a board. A tour is a weave of one cycle.
pub(super) trait Weave {
    /// The moves of a square; none off the board.
    fn mask(&self, square: Square) -> u8;

    fn set_mask(&mut self, square: Square, mask: u8);

    /// How many moves in `direction` are sure to follow each other from `square`, far from any window.
    fn straight_run(&self, _square: Square, _direction: usize) -> u32 {
        1
    }

    /// The way on from `square` in `direction`, without end: each direction, how many moves go that
    /// way, and where they lead.
    fn runs(
        &self,
        costs: &Costs,
        mut square: Square,
        mut direction: usize,
    ) -> impl Iterator<Item = (usize, u32, Square)> {
        std::iter::from_fn(move || {
            let (taken, count) = (direction, self.straight_run(square, direction));
            square = square.shifted(costs.moves[taken] * count as i32);
            direction = directions(self.mask(square) & !(1 << costs.opposite(taken)))
                .next()
                .unwrap_or(taken);
            Some((taken, count, square))
        })
    }
}

impl Weave for Links {
    fn mask(&self, square: Square) -> u8 {
        self.masks.get(square).copied().unwrap_or(0)
    }

    fn set_mask(&mut self, square: Square, mask: u8) {
        self.masks[square] = mask;
    }
}

/// How a window is annealed.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub steps: u32,
    /// What it is worth to have one cycle less.
    pub cycle_cost: i32,
}

/// Rearranges the moves among the squares from `corner` on, and gives by how much the cost has risen.
pub(super) fn improve(
    weave: &mut impl Weave,
    corner: Square,
    extent: Size,
    costs: &Costs,
    effort: Effort,
    rng: &mut Rng,
) -> i32 {
    let squares = extent.squares().map(|at| Square::new(corner.row + at.row, corner.col + at.col));
    let squares = Vec::from_iter(squares.filter(|&square| weave.mask(square) != 0));
    if squares.is_empty() {
        return 0;
    }
    let mut window = Window::new(squares, costs, |square| weave.mask(square), |square| square);
    let onward = onward(weave, &window, costs, |square| {
        square.row.wrapping_sub(corner.row) < extent.rows()
            && square.col.wrapping_sub(corner.col) < extent.cols()
    });
    let value = |masks: &[u8], rise| rise + effort.cycle_cost * cycles(masks, &onward);
    let (mut best, mut best_rise, mut best_masks) =
        (value(&window.masks, 0), 0, window.masks.clone());
    let temperature = costs.scale() * (0.2 + 0.25 * rng.f64());
    window.anneal(effort.steps, temperature, rng, |window, rise| {
        // One that is as good is taken too, so that the search drifts on.
        if rise + effort.cycle_cost <= best
            && window.masks != best_masks
            && value(&window.masks, rise) <= best
        {
            (best, best_rise) = (value(&window.masks, rise), rise);
            best_masks.copy_from_slice(&window.masks);
        }
    });
    window.squares.iter().zip(best_masks).for_each(|(&square, mask)| weave.set_mask(square, mask));
    best_rise
}

/// For each square of a window and each direction: the next square of the window, and the bit by
/// which it is entered. A way that leaves the window is followed until it returns.
type Onward = Vec<[(usize, u8); 8]>;

fn onward(
    weave: &impl Weave,
    window: &Window,
    costs: &Costs,
    is_inside: impl Fn(Square) -> bool,
) -> Onward {
    let way = |place: usize, direction: usize| match window.inside(place, direction) {
        Some(next) => (next, 1 << costs.opposite(direction)),
        None if window.masks[place] >> direction & 1 == 0 => (0, 0),
        None => {
            let back =
                weave.runs(costs, window.squares[place], direction).find(|run| is_inside(run.2));
            let (last, _, square) = back.expect("a cycle returns");
            (window.squares.partition_point(|&other| other < square), 1 << costs.opposite(last))
        }
    };
    (0..window.squares.len())
        .map(|place| std::array::from_fn(|direction| way(place, direction)))
        .collect()
}

fn cycles(masks: &[u8], onward: &Onward) -> i32 {
    let (mut is_seen, mut count) = (vec![false; masks.len()], 0);
    for first in 0..masks.len() {
        count += i32::from(!is_seen[first]);
        let (mut place, mut entered_by) = (first, 0);
        while !std::mem::replace(&mut is_seen[place], true) {
            (place, entered_by) =
                onward[place][(masks[place] & !entered_by).trailing_zeros() as usize];
        }
    }
    count
}
