//! The network's accumulator: each point's activations and their sums, updated incrementally as in
//! an NNUE. The update is lazy, and waits until a score is wanted, since many moves are forced.

use std::ops::Range;

use board_core::Size;

use super::{Board, Point, Points};
use crate::network::head::{Context, Hidden, Output, StaticEval};
use crate::network::policy::LOGIT_SPAN;
use crate::network::vector::Vector;
use crate::network::{Features, Network};
use crate::side::Side;
use crate::vectorised::Work;

/// Above the places of the largest board with its margin.
const PLACES: usize = 1024;

#[derive(Clone)]
pub struct Accumulator {
    /// The activations that neighbours see, and those that they do not. Each grid is in reading
    /// order, with a margin of zeros, so that every point has eight neighbours.
    grids: Box<[[Vector; PLACES]; 2]>,
    rows: usize,
    cols: usize,
    /// The empty board, and then those positions on the way here that were scored.
    frames: Vec<Frame>,
    /// For each frame, the sum of the convolution over each row. A move changes most of the points
    /// of the rows near it, so it is quicker to redo those whole than to keep each point's result.
    row_sums: Vec<Vector>,
    /// How many of the frames have not been taken back. The rest go at the next update.
    live_frames: usize,
    /// For each of the board's changes that was taken in, its place and the activations before it.
    overwritten: (Vec<u16>, Vec<[Vector; 2]>),
}

#[derive(Clone, Copy)]
struct Frame {
    pooled: Features,
    /// How many of the board's changes it has taken in.
    changes: usize,
    /// The hidden layer for a side to move. The score needs it, and later the policy.
    hidden: Option<(Side, Hidden)>,
}

impl Accumulator {
    pub fn new(size: Size) -> Self {
        let rows = size.rows() as usize;
        Self {
            grids: bytemuck::zeroed_box(),
            rows,
            cols: size.cols() as usize,
            frames: vec![Frame { pooled: [Vector::ZERO; 3], changes: 0, hidden: None }],
            row_sums: vec![Vector::ZERO; rows],
            live_frames: 1,
            overwritten: Default::default(),
        }
    }

    #[inline(always)]
    fn latest(&self) -> &Frame {
        &self.frames[self.live_frames - 1]
    }

    /// Drops the latest position if it has more than so many `changes`.
    #[inline(always)]
    pub fn take_back(&mut self, changes: usize) {
        self.live_frames -= usize::from(self.latest().changes > changes);
    }

    /// Restores the activations of the latest position that was not taken back.
    #[inline(always)]
    fn rewind(&mut self) {
        let undone = self.latest().changes..self.frames[self.frames.len() - 1].changes;
        let (places, values) = &self.overwritten;
        let grids = &mut *self.grids;
        for (&place, old) in places[undone.clone()].iter().zip(&values[undone]).rev() {
            grids[0][usize::from(place) % PLACES] = old[0];
            grids[1][usize::from(place) % PLACES] = old[1];
        }
        self.frames.truncate(self.live_frames);
    }

    /// Repeats the convolution beside the `changed` rows, and gives its sum over the board.
    #[inline(always)]
    fn mix_around(&mut self, changed: Range<usize>, network: &Network) -> Vector {
        let (rows, cols, convolution) = (self.rows, self.cols, network.convolution);
        let first = (self.live_frames - 1) * rows;
        if self.row_sums.len() < first + 2 * rows {
            self.row_sums.resize(first + 2 * rows, Vector::ZERO);
        }
        let (old_sums, new_sums) = self.row_sums[first..][..2 * rows].split_at_mut(rows);
        let mut total = Vector::ZERO;
        for row in 0..rows {
            let mut sum = old_sums[row];
            if row + 1 >= changed.start && row <= changed.end {
                let line = |row: usize| &self.grids[0][row * (cols + 1) + 1..][..=cols];
                sum = convolution.along([line(row), line(row + 1), line(row + 2)]);
            }
            new_sums[row] = sum;
            total = total.plus(&sum);
        }
        total
    }

    /// The features of `point` in the position that was scored last.
    #[inline(always)]
    pub(super) fn features(&self, point: Point, network: &Network) -> Features {
        let (place, stride) = (place(point, self.cols), self.cols + 1);
        let trio = |middle: usize| &self.grids[0][(middle - 1).min(PLACES - 3)..][..3];
        let lines = [trio(place - stride), trio(place), trio(place + stride)];
        [lines[1][1], self.grids[1][place], network.convolution.at(lines)]
    }
}

#[inline(always)]
fn place(point: Point, cols: usize) -> usize {
    ((point.row() + 1) * (cols + 1) + point.col() + 1) % PLACES
}

impl Board<'_> {
    /// For the mover.
    pub fn evaluate(&mut self) -> StaticEval {
        self.processor.run(Evaluation(self))
    }

    /// The logit of a draw, on the scale of a score.
    pub fn draw_logit(&mut self) -> i32 {
        let hidden = self.hidden();
        self.weights[self.mover].head.output(&hidden, Output::Draw)
    }

    /// What [`Board::network_logit`] needs. It holds until the next move or undo.
    #[inline(always)]
    pub fn policy_context(&mut self, is_under_threat: bool) -> Context {
        let hidden = self.hidden();
        self.weights[self.mover].head.context(&hidden, self.mover, is_under_threat)
    }

    /// What the network adds to a move's linear policy logit.
    #[inline(always)]
    pub fn network_logit(&self, point: Point, context: &Context) -> i32 {
        context.logit(&self.accumulator.features(point, self.network))
    }

    /// The whole policy logit of a move on each of `points`.
    pub fn policy_logits(&mut self, points: &[Point]) -> Vec<i32> {
        // The policy has learned only the defences of a threat, so other moves come after those.
        let mut defences = Points::new();
        let is_under_threat = !self.faces_four() && self.defences(&mut defences).is_some();
        let (context, policy) =
            (self.policy_context(is_under_threat), self.policy(is_under_threat));
        let logit = |&point: &Point| {
            let is_futile = is_under_threat && !defences.contains(&point);
            self.policy_logit(point, policy, self.last_moves())
                + self.network_logit(point, &context)
                - i32::from(is_futile) * LOGIT_SPAN
        };
        points.iter().map(logit).collect()
    }

    #[inline(always)]
    fn hidden(&mut self) -> Hidden {
        self.processor.run(CatchingUp(self));
        let frame = &mut self.accumulator.frames[self.accumulator.live_frames - 1];
        if let Some((side, hidden)) = frame.hidden
            && side == self.mover
        {
            return hidden;
        }
        let hidden = self.weights[self.mover].head.hidden(&frame.pooled, self.mover);
        frame.hidden = Some((self.mover, hidden));
        hidden
    }

    /// Works out the activations of the changed points anew, and mends their `sums` over the board.
    /// It gives the rows that they lie in.
    #[inline(always)]
    fn activate(&mut self, changes: Range<usize>, sums: &mut [Vector; 2]) -> Range<usize> {
        let Accumulator { grids, overwritten: (places, values), cols, .. } = &mut self.accumulator;
        if places.len() < changes.end {
            places.resize(changes.end, 0);
            values.resize(changes.end, [Vector::ZERO; 2]);
        }
        let log = places[changes.clone()].iter_mut().zip(&mut values[changes.clone()]);
        let (grids, cols, mut row_bits) = (&mut **grids, *cols, 0u32);
        let (network, weights) = (self.network, self.weights);
        for (change, (logged_place, old)) in self.changes[changes].iter().zip(log) {
            let point = change.point();
            let (cell, place) = (self.cells[point.index()], place(point, cols));
            let codes = [cell.code(Side::Black), cell.code(Side::White)];
            let is_empty = self.occupancy.is_empty(point);
            let new = network.activations(self.lines.windows(point), codes, weights, is_empty);
            *logged_place = place as u16;
            for part in 0..2 {
                // A plain copy would go through the stack, and stall the sums.
                let replaced = Vector::ZERO.plus(&grids[part][place]);
                sums[part] = sums[part].plus(&new[part]).minus(&replaced);
                (old[part], grids[part][place]) = (replaced, new[part]);
            }
            row_bits |= 1 << point.row();
        }
        row_bits.trailing_zeros() as usize..(u32::BITS - row_bits.leading_zeros()) as usize
    }
}

/// Brings the accumulator to the board's position.
struct CatchingUp<'b, 'a>(&'b mut Board<'a>);

impl Work for CatchingUp<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        let board = self.0;
        board.accumulator.rewind();
        let Frame { pooled: [first, second, _], changes, .. } = *board.accumulator.latest();
        if changes < board.now.changes {
            let mut sums = [first, second];
            let rows = board.activate(changes..board.now.changes, &mut sums);
            let pooled = [sums[0], sums[1], board.accumulator.mix_around(rows, board.network)];
            board.accumulator.frames.push(Frame {
                pooled,
                changes: board.now.changes,
                hidden: None,
            });
            board.accumulator.live_frames += 1;
        }
    }
}

struct Evaluation<'b, 'a>(&'b mut Board<'a>);

impl Work for Evaluation<'_, '_> {
    type Output = StaticEval;

    #[inline(always)]
    fn run(self) -> StaticEval {
        let hidden = self.0.hidden();
        self.0.weights[self.0.mover].head.static_eval(&hidden)
    }
}
