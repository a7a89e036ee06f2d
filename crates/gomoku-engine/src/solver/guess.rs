//! The first proof and disproof numbers of a move, most of which the network guesses. The constants
//! are those that proved hard positions from self-play with the least work.

use super::Solver;
use super::killers::Likeness;
use super::tree::{Child, ProofNumbers};
use crate::board::Point;
use crate::patterns::Threat;

/// The proof and disproof number of an ordinary leaf.
const UNIT: u32 = 16;
/// The attacker's score in an ordinary position.
const USUAL_SCORE: i32 = 300;

/// The numbers of a block: the attacker's, and the defender's.
const ATTACKERS_BLOCK: ProofNumbers = ProofNumbers::new(44, 9);
const DEFENDERS_BLOCK: ProofNumbers = ProofNumbers::new(48, 49);
/// The numbers of a four that only puts off a threat.
pub const DELAY: ProofNumbers = ProofNumbers::new(126, 7);

/// The numbers of the best attack in an ordinary position, in quarter doublings of [`UNIT`].
const BEST_ATTACK: Exponents = Exponents { proof: 13, disproof: -3 };
/// For an attack that is behind the best in policy logit.
const BY_ATTACK: Doubling = Doubling { proof: 86, disproof: 461 };
/// For all attacks of a position with a poor score, which would otherwise be forgotten as soon as
/// the position is expanded.
const BY_ATTACKERS_SCORE: Doubling = Doubling { proof: 375, disproof: 263 };
/// What a proof number's exponent gains, in sixteenths, for each ply from the root and for each of
/// the defender's fours. Both make for a large proof.
const PER_PLY: i32 = 11;
const PER_DELAY: i32 = 18;
const MOST_DELAYS: usize = 12;
/// What the logit of an attack gains for being in line with the last one.
const SEQUEL_BONUS: i32 = 48;

/// The same three for defences.
const BEST_DEFENCE: Exponents = Exponents { proof: 11, disproof: 12 };
const BY_DEFENCE: Doubling = Doubling { proof: 48, disproof: 219 };
const BY_DEFENDERS_SCORE: Doubling = Doubling { proof: 580, disproof: 222 };
/// A defence counts as no further behind the best than this, since each has to be answered.
const WORST_DEFENCE: i32 = 151;
/// What the logit of the killer defence gains.
const REFUTATION_BONUS: i32 = 592;

/// The numbers of a killer attack, and of all the other attacks together.
pub fn killer(likeness: Likeness) -> [ProofNumbers; 2] {
    match likeness {
        Likeness::Twin => [ProofNumbers::new(12, 23), ProofNumbers::new(178, 2)],
        Likeness::Sibling => [ProofNumbers::new(37, 28), ProofNumbers::new(239, 2)],
    }
}

/// The numbers of so many delaying fours together, if there are any. They wait until the true
/// defences are beaten, since the same attacks then beat them.
pub fn delays(count: usize) -> Option<ProofNumbers> {
    (count > 0).then_some(ProofNumbers::new(27_000, count as u32))
}

/// What the logit of an attack gains for its force. The policy has learned quiet wins too.
fn force_bonus(threat: Threat) -> i32 {
    match threat {
        Threat::Quiet | Threat::Foul => 0,
        Threat::OpenThree | Threat::TwoThrees => 106,
        Threat::Four => 92,
        Threat::FourAndMore | Threat::FourAndThree | Threat::OpenFour | Threat::Five => 142,
    }
}

impl Solver<'_> {
    pub(super) fn guess_attacks(&mut self, moves: &[Point]) -> Vec<Child> {
        if self.board.faces_four() || moves.is_empty() {
            return moves.iter().map(|&point| Child::playing(point, ATTACKERS_BLOCK)).collect();
        }
        let board = &mut self.board;
        let (mut logits, last_attack) = (board.policy_logits(moves), board.last_moves()[1]);
        for (logit, &point) in logits.iter_mut().zip(moves) {
            *logit += force_bonus(board.threat(point, self.attacker))
                + i32::from(last_attack.is_in_line_with(point)) * SEQUEL_BONUS;
        }
        let delays = board.fours(!self.attacker, Threat::Four).take(MOST_DELAYS).count() as i32;
        let size = (delays * PER_DELAY + board.ply() as i32 * PER_PLY) / 16;
        let best = BEST_ATTACK
            .plus(Exponents { proof: size, disproof: 0 })
            .plus(BY_ATTACKERS_SCORE.exponents(USUAL_SCORE - board.evaluate().score()));
        ranked(moves, &logits, |behind| best.plus(BY_ATTACK.exponents(behind)))
    }

    pub(super) fn guess_defences(&mut self, moves: &[Point]) -> Vec<Child> {
        if self.board.faces_four() || moves.is_empty() {
            return moves.iter().map(|&point| Child::playing(point, DEFENDERS_BLOCK)).collect();
        }
        let (mut logits, killer) =
            (self.board.policy_logits(moves), self.killers.refutation(self.trail));
        for (logit, &point) in logits.iter_mut().zip(moves) {
            *logit += i32::from(killer == Some(point)) * REFUTATION_BONUS;
        }
        let best = BEST_DEFENCE
            .plus(BY_DEFENDERS_SCORE.exponents(-self.board.evaluate().score() - USUAL_SCORE));
        ranked(moves, &logits, |behind| best.plus(BY_DEFENCE.exponents(behind.min(WORST_DEFENCE))))
    }
}

/// The `moves`, each with the numbers for how far its logit is behind the highest.
fn ranked(moves: &[Point], logits: &[i32], guess: impl Fn(i32) -> Exponents) -> Vec<Child> {
    let highest = logits.iter().copied().max().unwrap_or(0);
    let child = |(&point, logit)| Child::playing(point, guess(highest - logit).numbers());
    moves.iter().zip(logits).map(child).collect()
}

/// The handicap that doubles a move's proof number, and the one that halves its disproof number.
struct Doubling {
    proof: i32,
    disproof: i32,
}

impl Doubling {
    fn exponents(&self, handicap: i32) -> Exponents {
        Exponents { proof: 4 * handicap / self.proof, disproof: -4 * handicap / self.disproof }
    }
}

/// Proof and disproof numbers as logarithms: quarter doublings of [`UNIT`].
#[derive(Clone, Copy)]
struct Exponents {
    proof: i32,
    disproof: i32,
}

impl Exponents {
    fn plus(self, other: Self) -> Self {
        Self { proof: self.proof + other.proof, disproof: self.disproof + other.disproof }
    }

    /// Each is within a factor of 16 below [`UNIT`] and 65,536 above.
    fn numbers(self) -> ProofNumbers {
        let number = |quarters: i32| {
            let quarters = (quarters + 16).clamp(0, 80) as u32;
            ((4 + quarters % 4) << (quarters / 4)) / (64 / UNIT)
        };
        ProofNumbers { proof: number(self.proof), disproof: number(self.disproof) }
    }
}
