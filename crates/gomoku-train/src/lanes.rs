//! Sixteen numbers that are worked on together.

use gomoku_engine::lab::LANES;

/// Its loops have a fixed length, so that the compiler makes vector instructions of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        for lane in &mut self.0 {
            *lane = change(*lane);
        }
        self
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..LANES {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }

    /// It adds in halves, since the compiler may not reorder a sum of floats.
    #[inline(always)]
    pub fn sum(self) -> f32 {
        let eight: [f32; 8] = std::array::from_fn(|lane| self.0[lane] + self.0[lane + 8]);
        let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }

    #[inline(always)]
    pub fn clamp(self, least: f32, most: f32) -> Self {
        self.map(|lane| if lane < least { least } else { lane })
            .map(|lane| if lane > most { most } else { lane })
    }

    /// This gradient, where the clipped ReLU that gave `activation` has a slope.
    #[inline(always)]
    pub fn through(self, activation: Self, ceiling: f32) -> Self {
        self.zip(
            activation,
            |slope, value| if (value > 0.0) & (value < ceiling) { slope } else { 0.0 },
        )
    }
}

impl std::ops::Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl std::ops::AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl std::ops::Mul for Lanes {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl std::ops::Mul<f32> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|lane| lane * factor)
    }
}
