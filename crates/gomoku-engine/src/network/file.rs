//! The file of weights: a header, and then little-endian 16-bit numbers in rows of sixteen.
//!
//! | Part | Rows |
//! | --- | --- |
//! | Each window's embedding, within the range of a byte | 2 |
//! | The convolution: centre, box sum and bias | 1 each |
//! | For each role: each kind's embedding, and then the head | 2, and as in [`Head`](super::head::Head) |
//! | For each role's two linear policies: a pair for each kind and each relative offset | Padded to whole rows |

use std::sync::LazyLock;

use bytemuck::{Zeroable, cast_slice_mut};

use super::convolution::Convolution;
use super::policy::RELATIVE_OFFSETS;
use super::vector::{LANES, Vector};
use super::windows::{self, Numbering, WINDOWS};
use super::{Embedding, Network};
use crate::patterns::Kind;

/// The name of the format, and its version. A change to the layout raises that.
pub const HEADER: &[u8; 16] = b"knightfive-net 4";

/// The file of the weights that are built in.
pub static BUILT_IN: &[u8] = include_bytes!("../../weights/network.bin");

/// Why a file is not taken as weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// It is another kind of file, or is for another version of the network.
    #[error("it does not begin with '{}', so it holds no weights of this version", HEADER.escape_ascii())]
    Header,
    /// It is cut off, or goes on.
    #[error("its length does not fit the network")]
    Length,
}

struct Numbers<'a>(&'a [[u8; 2]]);

impl Numbers<'_> {
    fn fill(&mut self, part: &mut [i16]) -> Result<(), WeightsError> {
        let numbers = self.0.split_off(..part.len()).ok_or(WeightsError::Length)?;
        part.iter_mut()
            .zip(numbers)
            .for_each(|(weight, &bytes)| *weight = i16::from_le_bytes(bytes));
        Ok(())
    }
}

impl Network {
    pub(crate) fn built_in() -> &'static Self {
        static READ: LazyLock<Network> = LazyLock::new(|| {
            Network::read(BUILT_IN).expect("the built-in weights fit the network")
        });
        &READ
    }

    /// Reads a file of weights.
    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (numbers, odd_byte) =
            bytes.strip_prefix(HEADER).ok_or(WeightsError::Header)?.as_chunks();
        let mut numbers = Numbers(numbers);
        let mut network = Self {
            numbering: Numbering::new(),
            windows: bytemuck::zeroed_box(),
            convolution: Convolution::zeroed(),
            roles: bytemuck::zeroed_box(),
        };
        let mut embeddings = vec![Embedding::default(); WINDOWS];
        numbers.fill(cast_slice_mut(&mut embeddings))?;
        for ((both, black), white) in
            network.windows.iter_mut().zip(&embeddings).zip(windows::for_white())
        {
            let halves = |part: usize| Vector::of_halves([black[part], embeddings[white][part]]);
            both.0 = [0, 1].map(|part| halves(part).0.map(|weight| weight as i8));
        }
        let Convolution { centre, box_sum, bias } = &mut network.convolution;
        for vector in [centre, box_sum, bias] {
            let mut half = [0; LANES];
            numbers.fill(&mut half)?;
            *vector = Vector::of_halves([half; 2]);
        }
        for weights in network.roles.iter_mut() {
            numbers.fill(cast_slice_mut(&mut weights.kinds[..Kind::COUNT]))?;
            numbers.fill(cast_slice_mut(std::slice::from_mut(&mut weights.head)))?;
        }
        for policy in network.roles.iter_mut().flat_map(|weights| &mut weights.policies) {
            let mut pairs = [[0; 2]; (Kind::COUNT + RELATIVE_OFFSETS).next_multiple_of(LANES / 2)];
            numbers.fill(pairs.as_flattened_mut())?;
            let (shapes, offsets) = pairs.split_at(Kind::COUNT);
            policy.shapes[..Kind::COUNT].copy_from_slice(shapes);
            policy.set_relative_offsets(offsets);
        }
        if numbers.0.is_empty() && odd_byte.is_empty() {
            Ok(network)
        } else {
            Err(WeightsError::Length)
        }
    }
}

#[test]
fn weights_of_another_version_or_length_are_refused() {
    let fault = |bytes: &[u8]| Network::read(bytes).err();
    assert!(BUILT_IN.len() <= 4_000_000, "browsers download them");
    assert_eq!(fault(&BUILT_IN[1..]), Some(WeightsError::Header));
    assert_eq!(fault(&BUILT_IN[..BUILT_IN.len() - 2]), Some(WeightsError::Length));
    assert_eq!(fault(&[BUILT_IN, &[0]].concat()), Some(WeightsError::Length));
}
