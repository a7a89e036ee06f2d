//! The weights while they are learned, and the steps that change them.

use fastrand::Rng;
use gomoku_engine::lab::{HEADER, LANES, Network, Processor, WeightsError, Work};
use rayon::prelude::*;

use crate::lanes::Lanes;
use crate::layout::Layout;

/// Adam's β₁ and β₂: how slowly its means of the gradient and of its square forget.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// Adam's ε, for gradients that are summed over a batch. It shortens the steps of rare parts.
const EPSILON: f32 = 0.003;
/// The rows that one thread sums at a time.
const CHUNK_ROWS: usize = 4096;

/// A gradient for each row or part, of which a batch touches few.
pub struct Gradients {
    values: Vec<Lanes>,
    is_touched: Vec<bool>,
}

impl Gradients {
    pub fn new(length: usize) -> Self {
        Self { values: vec![Lanes::ZERO; length], is_touched: vec![false; length] }
    }

    #[inline(always)]
    pub fn at(&mut self, index: usize) -> &mut Lanes {
        self.is_touched[index] = true;
        &mut self.values[index]
    }

    /// The gradient at `index`, if it has one. It is then zero again.
    #[inline(always)]
    pub fn take(&mut self, index: usize) -> Option<Lanes> {
        let is_touched = std::mem::take(&mut self.is_touched[index]);
        is_touched.then(|| std::mem::replace(&mut self.values[index], Lanes::ZERO))
    }
}

pub struct Model {
    layout: Layout,
    /// The weights that learning began with.
    base: Vec<Lanes>,
    parts: Vec<Lanes>,
    /// For each part, Adam's means of the gradient and of its square.
    moments: Vec<[Lanes; 2]>,
    gradients: Gradients,
    /// The base and the parts together, rounded as the engine will have them.
    pub rows: Vec<Lanes>,
}

impl Model {
    fn blank() -> Self {
        let layout = Layout::new();
        let (rows, parts) = (vec![Lanes::ZERO; layout.rows.len()], layout.parts.len());
        let (moments, gradients) = (vec![[Lanes::ZERO; 2]; parts], Gradients::new(parts));
        Self {
            layout,
            base: rows.clone(),
            parts: vec![Lanes::ZERO; parts],
            moments,
            gradients,
            rows,
        }
    }

    pub fn random(seed: u64) -> Self {
        let (mut model, mut rng) = (Self::blank(), Rng::with_seed(seed));
        for (part, schooling) in model.parts.iter_mut().zip(&model.layout.parts) {
            part.0.fill_with(|| (2.0 * rng.f32() - 1.0) * schooling.spread);
        }
        model.sum_rows();
        model
    }

    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        Network::read(bytes)?;
        let mut model = Self::blank();
        let rows = bytes[HEADER.len()..].as_chunks::<2>().0.as_chunks::<LANES>().0;
        for ((base, numbers), storage) in model.base.iter_mut().zip(rows).zip(&model.layout.rows) {
            base.0 = numbers.map(|number| f32::from(i16::from_le_bytes(number)) / storage.unit);
        }
        model.sum_rows();
        Ok(model)
    }

    /// The engine's file.
    pub fn write(&self) -> Vec<u8> {
        let rows = self.rows.iter().zip(&self.layout.rows);
        let numbers = rows
            .flat_map(|(row, storage)| row.0.map(|weight| (weight * storage.unit).round() as i16));
        HEADER.iter().copied().chain(numbers.flat_map(i16::to_le_bytes)).collect()
    }

    /// Moves the parts against the rows' `gradients`, by AdamW, and clears those.
    pub fn step<'g>(&mut self, gradients: impl Iterator<Item = &'g mut Gradients>, rate: f32) {
        Processor::detect().run(Step { model: self, gradients: gradients.collect(), rate });
        self.sum_rows();
    }

    fn sum_rows(&mut self) {
        let Self { layout, base, parts, rows, .. } = self;
        rows.par_chunks_mut(CHUNK_ROWS).enumerate().for_each(|(chunk, rows)| {
            Processor::detect().run(Summing {
                layout,
                base,
                parts,
                first: chunk * CHUNK_ROWS,
                rows,
            });
        });
    }
}

struct Step<'a, 'g> {
    model: &'a mut Model,
    gradients: Vec<&'g mut Gradients>,
    rate: f32,
}

impl Work for Step<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        let Model { layout, parts, moments, gradients, .. } = self.model;
        for of_rows in self.gradients {
            for (row, terms) in layout.terms.iter().enumerate() {
                let Some(gradient) = of_rows.take(row) else { continue };
                for &part in terms {
                    *gradients.at(part as usize) += gradient;
                }
            }
        }
        // A part that the batch did not touch is left alone, moments and all.
        for (part, schooling) in layout.parts.iter().enumerate() {
            let Some(gradient) = gradients.take(part) else { continue };
            let [mean, square] = &mut moments[part];
            // The small terms keep unused lanes out of the slow range of subnormal numbers.
            *mean = (*mean * BETA_1 + gradient * (1.0 - BETA_1)).map(|lane| lane + 1e-20);
            *square =
                (*square * BETA_2 + gradient * gradient * (1.0 - BETA_2)).map(|lane| lane + 1e-20);
            let direction = mean.zip(*square, |mean, square| mean / (square.sqrt() + EPSILON));
            parts[part] = parts[part] * (1.0 - self.rate * schooling.weight_decay)
                + direction * (-self.rate * schooling.rate);
        }
    }
}

struct Summing<'a> {
    layout: &'a Layout,
    base: &'a [Lanes],
    parts: &'a [Lanes],
    first: usize,
    rows: &'a mut [Lanes],
}

impl Work for Summing<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        for (row, number) in self.rows.iter_mut().zip(self.first..) {
            let (mut sum, storage) = (self.base[number], self.layout.rows[number]);
            for &part in &self.layout.terms[number] {
                sum += self.parts[part as usize];
            }
            let stored = sum.clamp(storage.least, storage.most) * storage.unit;
            *row = stored.map(f32::round_ties_even) * storage.unit.recip();
        }
    }
}
