//! Two of a match's engines, by their places on the command line.

use gomocup::manager::Side;

use super::args::letter;

#[derive(Clone, Copy)]
pub struct Pairing(pub [usize; 2]);

impl Pairing {
    /// Each of so many engines against each other.
    pub fn all(engines: usize) -> Vec<Self> {
        (0..engines).flat_map(|a| (a + 1..engines).map(move |b| Self([a, b]))).collect()
    }

    pub fn letter(self, side: Side) -> char {
        letter(self.0[side as usize])
    }

    pub fn label(self, side: Side, name: &str) -> String {
        format!("{name} ({})", self.letter(side))
    }
}
