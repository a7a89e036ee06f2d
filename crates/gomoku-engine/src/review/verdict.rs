//! How much the difference between two scores matters.

use crate::{Score, StageObjective};

/// The least loss of winning chances that is a mistake, and a blunder.
const MISTAKE: f64 = 0.12;
const BLUNDER: f64 = 0.30;
/// Added to both thresholds for a stone before a swap. An error of evaluation in either direction
/// counts against such a stone, and in favour of the candidate that happens to look most even.
const BALANCE_TOLERANCE: f64 = 0.08;

/// What a move was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveVerdict {
    /// The engine's choice, or as good.
    Best,
    /// It gives little away. So does a slower win, and any legal move in a lost position.
    Good,
    /// It gives away a fair part of the chances, or the last of them.
    Mistake,
    /// It gives away a large part, or loses by force a position that could be held.
    Blunder,
    /// There was a forced win by threats, and after this move none is found.
    MissedWin,
}

impl MoveVerdict {
    /// Every verdict, the best first.
    pub const ALL: &[Self] =
        &[Self::Best, Self::Good, Self::Mistake, Self::Blunder, Self::MissedWin];

    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::MissedWin => "missed-win",
        }
    }

    /// Whether it is worse than good.
    pub const fn is_error(self) -> bool {
        !matches!(self, Self::Best | Self::Good)
    }

    pub(super) fn of(played: Score, best: Score) -> Self {
        if best.is_won() && !played.is_won() {
            return Self::MissedWin;
        }
        Self::of_chances(played, best)
    }

    /// The verdict by the chances given away, even if `best` is a win.
    pub(super) fn of_chances(played: Score, best: Score) -> Self {
        Self::with_tolerance(played, best, 0.0)
    }

    /// The verdict on a stone of an opening rule, whose scores are by `objective`.
    pub(super) fn of_stage(objective: StageObjective, played: Score, best: Score) -> Self {
        let tolerance = if objective == StageObjective::Balance { BALANCE_TOLERANCE } else { 0.0 };
        Self::with_tolerance(played, best, tolerance)
    }

    fn with_tolerance(played: Score, best: Score, tolerance: f64) -> Self {
        let loss = best.chance() - played.chance() - tolerance;
        let walks_into_loss = played.is_lost() && !best.is_lost();
        if played >= best {
            Self::Best
        } else if loss >= BLUNDER || walks_into_loss && best.can_hold() {
            Self::Blunder
        } else if loss >= MISTAKE || walks_into_loss {
            Self::Mistake
        } else {
            Self::Good
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    #[test]
    fn verdicts_follow_the_chances_and_the_proofs() {
        for (played, best, verdict) in [
            (40, 40, MoveVerdict::Best),
            (0, 40, MoveVerdict::Good),
            (-60, 60, MoveVerdict::Mistake),
            (-200, 200, MoveVerdict::Blunder),
            (WIN - 21, WIN - 1, MoveVerdict::Good),
            (2 - WIN, 20 - WIN, MoveVerdict::Good),
            (900, WIN - 9, MoveVerdict::MissedWin),
            (8 - WIN, -250, MoveVerdict::Blunder),
            (8 - WIN, -900, MoveVerdict::Mistake),
        ] {
            assert_eq!(MoveVerdict::of(Score(played), Score(best)), verdict, "{played} {best}");
        }
    }
}
