//! Elo, its error, and the sequential test. The two games of an opening are not independent, so
//! the unit of all but the plain score is the pair.

/// A normal variable lies within this many deviations of its mean 95% of the time.
const Z_95: f64 = 1.96;
/// The score of a pair, by its half points.
const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// The variance of a pair whose five results are equally likely.
const UNKNOWN_PAIR_VARIANCE: f64 = 0.125;

/// Results from A's view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
}

impl Score {
    /// The number of games.
    pub fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1, once there is a game.
    pub fn share(self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// The difference in rating. There is none until both sides have scored.
    pub fn elo(self) -> Option<f64> {
        self.share().map(|share| 400.0 * (share / (1.0 - share)).log10()).filter(|e| e.is_finite())
    }
}

/// The pentanomial counts: how many pairs gave A 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [usize; 5]);

impl Pairs {
    /// A's share of the points, from 0 to 1, and half the width of its 95% interval. It needs two
    /// pairs.
    pub fn share_and_error(self) -> Option<(f64, f64)> {
        let count = self.sum(|_| 1.0);
        let mean = self.sum(|score| score) / count;
        // One imagined pair keeps a few equal results from looking like certainty.
        let variance = (self.sum(|score| (score - mean).powi(2)) + UNKNOWN_PAIR_VARIANCE) / count;
        (count >= 2.0).then(|| (mean, Z_95 * (variance / count).sqrt()))
    }

    /// Half the width of the Elo difference's 95% interval, by the delta method. It needs two
    /// pairs, and points for both sides.
    pub fn elo_error(self) -> Option<f64> {
        let (share, error) = self.share_and_error()?;
        let elo_per_share = 400.0 / (10f64.ln() * share * (1.0 - share));
        Some(error * elo_per_share).filter(|error| error.is_finite())
    }

    fn sum(self, term: impl Fn(f64) -> f64) -> f64 {
        let seen = self.0.into_iter().zip(PAIR_SCORES).filter(|&(count, _)| count > 0);
        seen.map(|(count, score)| count as f64 * term(score)).sum()
    }

    /// How much log-likelihood the results lose when the true difference is held to `elo`. The
    /// likeliest such distribution divides each frequency by `1 + tilt * (score - expected)`,
    /// where the tilt makes the loss greatest.
    fn misfit(self, elo: f64) -> f64 {
        let expected = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        let (mut low, mut high) = (-1.0 / (1.0 - expected), 1.0 / expected);
        for _ in 0..50 {
            let tilt = (low + high) / 2.0;
            let slope = self.sum(|score| (score - expected) / (1.0 + tilt * (score - expected)));
            *(if slope > 0.0 { &mut low } else { &mut high }) = tilt;
        }
        self.sum(|score| ((low + high) / 2.0 * (score - expected)).ln_1p())
    }
}

/// A generalised sequential probability ratio test between two Elo differences, wrong at most
/// about one time in twenty either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    bounds: [f64; 2],
}

/// The difference that a test has settled on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The lower bound fits better.
    Lower,
    /// The upper bound fits better.
    Upper,
}

impl Sprt {
    /// The ratio that ends the test, in either direction: ln(0.95 / 0.05).
    pub const THRESHOLD: f64 = 2.944_438_979_166_44;
    /// No bound is further from 0.
    pub const MAX_ELO: f64 = 1000.0;

    /// A test, if `lower` is below `upper` and both are in range.
    pub fn new(lower: f64, upper: f64) -> Option<Self> {
        let is_valid = -Self::MAX_ELO <= lower && lower < upper && upper <= Self::MAX_ELO;
        is_valid.then_some(Self { bounds: [lower, upper] })
    }

    /// The lower and the upper Elo difference.
    pub fn bounds(self) -> [f64; 2] {
        self.bounds
    }

    /// The log-likelihood ratio; positive if the results favour the upper bound.
    pub fn ratio(self, pairs: Pairs) -> f64 {
        pairs.misfit(self.bounds[0]) - pairs.misfit(self.bounds[1])
    }

    /// The verdict, once there is one.
    pub fn verdict(self, pairs: Pairs) -> Option<Verdict> {
        let ratio = self.ratio(pairs);
        let verdict = if ratio > 0.0 { Verdict::Upper } else { Verdict::Lower };
        (ratio.abs() >= Self::THRESHOLD).then_some(verdict)
    }
}
