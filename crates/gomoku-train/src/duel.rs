//! Quick matches between two versions of the engine, limited by nodes so that they repeat.

use std::fmt;

use gomocup::manager::{Pairs, Sprt, Verdict};
use rayon::prelude::*;

use crate::pair::{Pair, Player, Purpose};

/// The pairs of games between two looks at the SPRT.
const BATCH: usize = 32;
/// Keeps these openings apart from those that were learned from.
const FIRST_NUMBER: u64 = 1 << 62;

/// The challenger's result over pairs of games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// From 0 to 1.
    pub score: f64,
    /// Half its 95% interval.
    pub error: f64,
    /// The pairs that were played.
    pub pairs: usize,
    /// What the SPRT found, if it ended the match.
    pub verdict: Option<Verdict>,
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, error] = [self.score, self.error].map(|share| 100.0 * share);
        write!(f, "{score:.1}% +/- {error:.1} in {} games", 2 * self.pairs)
    }
}

/// Plays so many `pairs` of games, from the same opening with each colour and under every rule.
/// An `sprt` ends the match as soon as it has a verdict.
pub fn duel(
    challenger: Player,
    holder: Player,
    pairs: usize,
    nodes: u64,
    sprt: Option<Sprt>,
) -> Standing {
    let play = |number| {
        Pair::play([challenger, holder], FIRST_NUMBER + number as u64, nodes, Purpose::Result)
            .half_points
    };
    let (mut counts, mut played, mut verdict) = (Pairs::default(), 0, None);
    while played < pairs && verdict.is_none() {
        let batch = played..pairs.min(played + BATCH);
        played = batch.end;
        let results: Vec<usize> = batch.into_par_iter().with_max_len(1).map(play).collect();
        results.into_iter().for_each(|half_points| counts.0[half_points] += 1);
        verdict = sprt.and_then(|sprt| sprt.verdict(counts));
    }
    // With too few pairs to tell, the interval covers every score.
    let (score, error) = counts.share_and_error().unwrap_or((0.5, 0.5));
    Standing { score, error, pairs: played, verdict }
}
