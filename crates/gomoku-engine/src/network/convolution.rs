//! Mixing with neighbours: a 3x3 depthwise convolution, made of a box filter and a weight for the
//! centre. It is the same in every orientation, and takes only two multiplications.

use bytemuck::Zeroable;

use super::register::{Products, Register};
use super::vector::{REGISTERS, Vector};

#[derive(Clone, Copy, Zeroable)]
pub struct Convolution {
    pub(super) centre: Vector,
    /// For the sum of all nine points.
    pub(super) box_sum: Vector,
    /// It is never positive, so that the empty parts of a board add nothing.
    pub(super) bias: Vector,
}

impl Convolution {
    /// The activation of the point in the middle of three `lines` of three.
    #[inline(always)]
    pub fn at(&self, [above, level, below]: [&[Vector]; 3]) -> Vector {
        let mut activation = Vector::ZERO;
        for register in 0..REGISTERS {
            let mut box_sum = Register::ZERO;
            for col in 0..3 {
                box_sum = box_sum.plus(&column([&above[col], &level[col], &below[col]], register));
            }
            activation.set_register(register, self.mix(&level[1], box_sum, register));
        }
        activation
    }

    /// The sum of the activations of the middle one of three lines, each of which ends in a zero.
    #[inline(always)]
    pub fn along(&self, [above, level, below]: [&[Vector]; 3]) -> Vector {
        let mut sums = Vector::ZERO;
        for register in 0..REGISTERS {
            let (mut sum, mut middle) =
                (Register::ZERO, column([&above[0], &level[0], &below[0]], register));
            let mut left_and_middle = middle;
            for ((above, [centre, level]), below) in
                above[1..].iter().zip(level.array_windows()).zip(&below[1..])
            {
                // Without this the compiler gathers across points, which is slower.
                #[cfg(not(target_feature = "simd128"))]
                std::hint::black_box(());
                let right = column([above, level, below], register);
                sum = sum.plus(&self.mix(centre, left_and_middle.plus(&right), register));
                (left_and_middle, middle) = (middle.plus(&right), right);
            }
            sums.set_register(register, sum);
        }
        sums
    }

    #[inline(always)]
    fn mix(&self, centre: &Vector, box_sum: Register, register: usize) -> Register {
        Products::from_bias(self.bias.register(register))
            .plus(centre.register(register), self.centre.register(register))
            .plus(box_sum, self.box_sum.register(register))
            .total()
            .clipped(i16::MAX)
    }
}

/// A third of a box's sum. Along a row, each serves three points.
#[inline(always)]
fn column([above, level, below]: [&Vector; 3], register: usize) -> Register {
    above.register(register).plus(&level.register(register)).plus(&below.register(register))
}
