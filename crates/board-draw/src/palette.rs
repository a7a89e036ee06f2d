//! The few colours that a GIF may have.

use std::collections::{BTreeMap, HashMap};

use crate::Colour;

pub struct Palette {
    colours: Vec<Colour>,
    nearest: HashMap<Colour, u8>,
}

impl Palette {
    /// The one index without a colour.
    pub const TRANSPARENT: u8 = u8::MAX;

    /// Takes, again and again, the colour whose `pixels` are worst served. Unlike averaging, this
    /// keeps large flat areas exact.
    pub fn fitting(pixels: &[Colour]) -> Self {
        let mut counts = BTreeMap::new();
        for run in pixels.chunk_by(PartialEq::eq) {
            *counts.entry(run[0]).or_insert(0) += run.len() as u64;
        }
        let mut losses: Vec<_> =
            counts.into_iter().map(|(colour, count)| (u64::MAX, count, colour)).collect();
        let mut colours = Vec::new();
        while colours.len() < Self::TRANSPARENT.into()
            && let Some(&(1.., _, worst)) = losses.iter().max()
        {
            colours.push(worst);
            for (loss, count, colour) in &mut losses {
                *loss = (*loss).min(*count * colour.squared_distance(worst));
            }
        }
        Self { colours, nearest: HashMap::new() }
    }

    /// Red, green and blue for all 256 indices.
    pub fn table(&self) -> Vec<u8> {
        let bytes = self.colours.iter().flat_map(|colour| colour.0);
        bytes.chain(std::iter::repeat(0)).take(256 * 3).collect()
    }

    pub fn indices(&mut self, pixels: &[Colour]) -> Vec<u8> {
        let runs = pixels.chunk_by(PartialEq::eq);
        runs.flat_map(|run| std::iter::repeat_n(self.index(run[0]), run.len())).collect()
    }

    fn index(&mut self, colour: Colour) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let indexed = self.colours.iter().zip(0..=u8::MAX);
            indexed
                .min_by_key(|(own, _)| own.squared_distance(colour))
                .map_or(0, |(_, index)| index)
        })
    }
}
