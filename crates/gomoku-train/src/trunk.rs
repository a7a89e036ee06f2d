//! The layers that work on each point, in floating point: forwards, and backwards.

use gomoku_engine::lab::{FEATURE_CEILING, FEATURE_UNIT, View};

use crate::lanes::Lanes;
use crate::layout::{self, CONVOLUTION, GROUPS};
use crate::model::Gradients;

const CEILING: f32 = FEATURE_CEILING as f32 / FEATURE_UNIT as f32;
/// Where the convolution's outputs are among a point's features. Its inputs are the first two.
const MIXED: usize = 4;

/// The engine's three vectors, each as the mover's half and the opponent's.
pub type Features = [Lanes; GROUPS];

#[derive(Default)]
pub struct Trunk {
    side: usize,
    /// In reading order, with a margin of zeros.
    features: Vec<Features>,
    /// The gradient of each feature.
    slopes: Vec<Features>,
}

impl Trunk {
    #[inline(always)]
    fn place(&self, [row, col]: [u8; 2]) -> usize {
        (usize::from(row) + 1) * (self.side + 1) + usize::from(col) + 1
    }

    #[inline(always)]
    pub fn features(&self, at: [u8; 2]) -> &Features {
        &self.features[self.place(at)]
    }

    /// Works out every point's features, and gives their sums.
    #[inline(always)]
    pub fn forward(&mut self, rows: &[Lanes], view: &View, side: u8) -> Features {
        self.side = side.into();
        self.features.clear();
        self.features.resize(self.place([side, side]) + 1, [Lanes::ZERO; GROUPS]);
        let mut pooled = [Lanes::ZERO; GROUPS];
        for point in &view.points {
            let place = self.place(point.at);
            for whose in 0..2 {
                let kind = layout::kind(view.roles[whose], point.kinds[whose]);
                let mut sums = [rows[kind], rows[kind + 1]];
                for window in point.windows[whose] {
                    let window = layout::window(window);
                    sums = [sums[0] + rows[window], sums[1] + rows[window + 1]];
                }
                for (group, sum) in [(whose, sums[0]), (2 + whose, sums[1])] {
                    let activation = sum.clamp(0.0, CEILING);
                    self.features[place][group] = activation;
                    pooled[group] += activation;
                }
            }
        }
        let weights = &rows[CONVOLUTION..][..3];
        let unit = FEATURE_UNIT as f32;
        for row in 0..side {
            for place in self.place([row, 0])..self.place([row, side]) {
                for whose in 0..2 {
                    let (inputs, mut sum) =
                        (taps(&self.features, place, self.side + 1, whose), weights[2]);
                    for tap in 0..2 {
                        // The engine rounds each product down.
                        sum += (inputs[tap] * weights[tap] * unit).map(f32::floor) * unit.recip();
                    }
                    let mixed = sum.clamp(0.0, f32::INFINITY);
                    self.features[place][MIXED + whose] = mixed;
                    pooled[MIXED + whose] += mixed;
                }
            }
        }
        pooled
    }

    /// Begins the backward pass with the gradient of the sums, which every point shares.
    #[inline(always)]
    pub fn begin_backward(&mut self, pooled_slopes: &Features) {
        self.slopes.clear();
        self.slopes.resize(self.features.len(), *pooled_slopes);
    }

    #[inline(always)]
    pub fn slopes(&mut self, at: [u8; 2]) -> &mut Features {
        let place = self.place(at);
        &mut self.slopes[place]
    }

    /// Passes the features' gradients on to the convolution and the embeddings.
    #[inline(always)]
    pub fn backward(&mut self, rows: &[Lanes], view: &View, gradients: &mut Gradients) {
        let (weights, mut of_convolution) = (&rows[CONVOLUTION..][..3], [Lanes::ZERO; 3]);
        for (slopes, features) in self.slopes.iter_mut().zip(&self.features) {
            for group in MIXED..GROUPS {
                slopes[group] = slopes[group].through(features[group], f32::INFINITY);
                of_convolution[2] += slopes[group];
            }
        }
        for point in &view.points {
            let place = self.place(point.at);
            let features = &self.features[place];
            for whose in 0..2 {
                // The convolution is symmetric, so it passes gradients back as it passed values on.
                let around = taps(&self.slopes, place, self.side + 1, MIXED + whose);
                let mut first = self.slopes[place][whose];
                for tap in 0..2 {
                    first += around[tap] * weights[tap];
                    of_convolution[tap] += around[tap] * features[whose];
                }
                let first = first.through(features[whose], CEILING);
                let second = self.slopes[place][2 + whose].through(features[2 + whose], CEILING);
                let kind = layout::kind(view.roles[whose], point.kinds[whose]);
                *gradients.at(kind) += first;
                *gradients.at(kind + 1) += second;
                for window in point.windows[whose] {
                    let window = layout::window(window);
                    *gradients.at(window) += first;
                    *gradients.at(window + 1) += second;
                }
            }
        }
        for (row, gradient) in (CONVOLUTION..).zip(of_convolution) {
            *gradients.at(row) += gradient;
        }
    }
}

/// One `group` at a point, and its sum over the box of nine around that.
#[inline(always)]
fn taps(grid: &[Features], place: usize, stride: usize, group: usize) -> [Lanes; 2] {
    let mut box_sum = Lanes::ZERO;
    for middle in [place - stride, place, place + stride] {
        let trio = &grid[middle - 1..][..3];
        box_sum += trio[0][group] + trio[1][group] + trio[2][group];
    }
    [grid[place][group], box_sum]
}
