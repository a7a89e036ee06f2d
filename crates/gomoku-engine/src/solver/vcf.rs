//! Wins by fours alone (VCF), searched depth first.

use std::cmp::Reverse;

use super::Solver;
use crate::board::{Point, Points};
use crate::mix::mix;
use crate::patterns::Threat;

/// The part of all runs of fours that a search covers.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The most fours, the last one included.
    pub fours: u8,
    /// Whether each four must build something else too, in line with the one before.
    pub is_narrow: bool,
}

impl Reach {
    /// `u8::MAX` stands for any number.
    pub const ALL: Self = Self { fours: u8::MAX, is_narrow: false };

    fn after_a_four(self) -> Self {
        Self { fours: self.fours - u8::from(self.fours != u8::MAX), ..self }
    }
}

/// The positions known to have no win, each with the reach that was searched. New ones replace old.
pub struct Failures(Vec<u64>);

impl Failures {
    pub fn new(most_bytes: usize) -> Self {
        Self(vec![0; 1 << (most_bytes / size_of::<u64>()).max(1).ilog2()])
    }

    /// Only the key's low bits count, so a 32-bit `usize` picks the same slot.
    fn slot(&mut self, key: u64) -> &mut u64 {
        let mask = self.0.len() - 1;
        &mut self.0[key as usize & mask]
    }

    fn covers(&mut self, key: u64, fours: u8) -> bool {
        let slot = *self.slot(key);
        slot >> 8 == key >> 8 && slot as u8 >= fours
    }

    fn add(&mut self, key: u64, fours: u8) {
        *self.slot(key) = key >> 8 << 8 | u64::from(fours);
    }
}

impl Solver<'_> {
    /// The first step of a win for the mover, who has no five to make. It gives up once the count
    /// of nodes is at `deadline`.
    pub(super) fn win_by_fours(&mut self, reach: Reach, deadline: u64) -> Option<usize> {
        let most = self.moves_left().map_or(u8::MAX, |left| left.min(u32::from(u8::MAX - 1)) as u8);
        self.fours_after(Point::NONE, Reach { fours: reach.fours.min(most), ..reach }, deadline)
    }

    fn fours_after(&mut self, previous: Point, reach: Reach, deadline: u64) -> Option<usize> {
        if reach.fours == 0 || !self.board.tally(self.board.mover()).has_at_least(Threat::Four) {
            return None;
        }
        let mut fours = Points::new();
        self.list_fours(&mut fours, previous, reach);
        if fours.is_empty() {
            return None;
        }
        let key = self.board.zobrist_key()
            ^ if reach.is_narrow { mix(previous.index() as u64) } else { 0 };
        if self.failures.covers(key, reach.fours) {
            return None;
        }
        for &four in &fours {
            if let Some(step) = self.try_four(four, reach, deadline) {
                return Some(step);
            }
            if self.nodes >= deadline || self.must_stop() {
                return None;
            }
        }
        self.failures.add(key, reach.fours);
        None
    }

    /// The fours to try, the strongest and nearest first.
    fn list_fours(&mut self, fours: &mut Points, previous: Point, reach: Reach) {
        let mover = self.board.mover();
        if self.board.faces_four() {
            let blocks = self.board.blocks();
            fours.extend(
                blocks.into_iter().filter(|&block| self.board.makes(block, mover, Threat::Four)),
            );
            return;
        }
        let (board, sets_traps) = (&self.board, (!mover).has_fouls(self.board.rule()));
        let may_trap = |four| {
            sets_traps
                && board
                    .blocks_after(four, mover)
                    .iter()
                    .any(|&block| board.may_be_foul(block, !mover))
        };
        for four in board.fours(mover, Threat::Four) {
            let is_wanted = match board.threat(four, mover) {
                Threat::OpenFour => true,
                _ if reach.fours == 1 => may_trap(four),
                _ if !reach.is_narrow => true,
                threat => {
                    let follows = previous == Point::NONE || previous.is_in_line_with(four);
                    // Black's own blocks can build a foul, so White needs nothing more of a four.
                    follows && (threat > Threat::Four || sets_traps) || may_trap(four)
                }
            };
            if is_wanted && !fours.contains(&four) {
                fours.push(four);
            }
        }
        let rank = |four| {
            let threat = board.threat(four, mover);
            (threat >= Threat::OpenFour, previous.is_in_line_with(four), threat, four)
        };
        fours.sort_unstable_by_key(|&four| Reverse(rank(four)));
    }

    fn try_four(&mut self, four: Point, reach: Reach, deadline: u64) -> Option<usize> {
        if !self.board.is_legal(four) {
            return None;
        }
        let (kept, mut replies) = (self.steps.len(), Vec::new());
        self.play(four);
        let wins = self.board.blocks().into_iter().all(|block| {
            self.play(block);
            let next = self.fours_after(four, reach.after_a_four(), deadline);
            self.board.undo();
            replies.extend(next.map(|next| (block, next)));
            next.is_some()
        });
        self.board.undo();
        if !wins {
            self.steps.truncate(kept);
        }
        wins.then(|| self.steps.add(four, replies, None))
    }
}
