//! Published figures of symmetric tours and their classes. They need no file.
//!
//! They are from Knuth, The Art of Computer Programming, 7.2.2.4; from Jelliss, mayhematics.com; and
//! from OEIS A169769 and A328341.

use serde_json::json;

use super::{Suite, Trial};

pub const SUITES: &[Suite] = &[("tour/published", published)];

/// A board, and its tours with a mirror and with a half turn.
const SYMMETRIC: [(&str, u64, u64); 10] = [
    ("3x10", 4, 4),
    ("3x14", 24, 24),
    ("3x16", 0, 48),
    ("5x6", 4, 0),
    ("5x8", 0, 22),
    ("5x10", 2_266, 1_706),
    ("6x6", 0, 78),
    ("6x7", 530, 564),
    ("7x8", 0, 21_968),
    ("8x8", 0, 2_432_932),
];

const CLASSES: [(&str, u64); 19] = [
    ("3x10 --closed", 6),
    ("3x14 --closed", 396),
    ("3x16 --closed", 3_868),
    ("5x6 --closed", 3),
    ("5x8 --closed", 11_056),
    ("5x10 --closed", 3_328_810),
    ("6x6 --closed", 1_245),
    ("6x7 --closed", 267_183),
    ("7x8 --closed", 8_631_113_571),
    ("6x6 --symmetry quarter-turn", 5),
    ("8x8 --symmetry half-turn", 608_233),
    ("10x10 --symmetry quarter-turn", 415_902),
    ("4x3", 3),
    ("4x4", 0),
    ("4x5", 22),
    ("4x6", 186),
    ("4x7", 1_603),
    ("4x8", 7_772),
    ("4x9", 47_478),
];

fn published(trial: &mut Trial) -> anyhow::Result<()> {
    let symmetric = SYMMETRIC.iter().flat_map(|&(size, mirror, half_turn)| {
        [
            (format!("{size} --symmetry mirror"), mirror),
            (format!("{size} --symmetry half-turn"), half_turn),
        ]
    });
    let giraffe = ("10 --leaper 1,4 --symmetry quarter-turn".to_owned(), 100);
    let classes = CLASSES.map(|(puzzle, count)| (format!("{puzzle} --up-to-symmetry"), count));
    for (puzzle, count) in symmetric.chain([giraffe]).chain(classes) {
        let mut answer = trial.binary.json(&format!("tour count --size {puzzle}"), "")?;
        trial.compare(puzzle, answer["count"].take(), &json!(count.to_string()));
    }
    Ok(())
}
