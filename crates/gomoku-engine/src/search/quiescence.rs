//! Quiescence search: the static evaluation stands (stand pat), unless a run of fours wins.

use arrayvec::ArrayVec;

use super::parameters::QUIESCENCE_WIDTH;
use super::{MAX_PLY, Searcher};
use crate::board::Point;
use crate::patterns::Threat;

impl Searcher<'_> {
    /// The mover faces no four and has no quick win.
    pub(super) fn quiescence(&mut self, static_eval: i32, beta: i32) -> i32 {
        if static_eval >= beta {
            return static_eval;
        }
        let mut budget = self.parameters.quiescence_fours;
        self.win_by_fours(None, &mut budget).unwrap_or(static_eval)
    }

    /// Tries fours that build something else too, each in line with the `previous` one.
    fn win_by_fours(&mut self, previous: Option<Point>, budget: &mut i32) -> Option<i32> {
        let mover = self.board.mover();
        // A bare four can win too, if its block is a foul.
        let sets_traps = (!mover).has_fouls(self.board.rule());
        let least = if sets_traps { Threat::Four } else { Threat::FourAndMore };
        if !self.board.tally(mover).has_at_least(least) || self.board.ply() + 2 >= MAX_PLY {
            return None;
        }
        let follows = |point: &Point| previous.is_none_or(|four| four.is_in_line_with(*point));
        let is_useful = |&point: &Point| {
            self.board.threat(point, mover) > Threat::Four
                || self
                    .board
                    .blocks_after(point, mover)
                    .iter()
                    .any(|&block| self.board.may_be_foul(block, !mover))
        };
        let fours = self.board.fours(mover, least).filter(follows).filter(is_useful);
        let fours: ArrayVec<Point, QUIESCENCE_WIDTH> = fours.take(QUIESCENCE_WIDTH).collect();
        fours.into_iter().find_map(|four| self.try_four(four, budget))
    }

    fn try_four(&mut self, four: Point, budget: &mut i32) -> Option<i32> {
        if *budget <= 0 || !self.board.is_legal(four) {
            return None;
        }
        *budget -= 1;
        self.play(four);
        // No reply at all loses two plies on.
        let quickest = self.win_in(2);
        let win = self.board.blocks().into_iter().try_fold(quickest, |slowest, block| {
            self.play(block);
            let win = self.continue_fours(four, budget);
            self.board.undo();
            Some(slowest.min(win?))
        });
        self.board.undo();
        win
    }

    fn continue_fours(&mut self, previous: Point, budget: &mut i32) -> Option<i32> {
        if let Some(plies) = self.board.quick_win() {
            return Some(self.win_in(plies));
        }
        if !self.board.faces_four() {
            return self.win_by_fours(Some(previous), budget);
        }
        // The block made a four, so the attack goes on only if blocking that makes one too.
        let block = *self.board.blocks().first()?;
        let is_four = self.board.makes(block, self.board.mover(), Threat::Four);
        if is_four && self.board.ply() + 2 < MAX_PLY { self.try_four(block, budget) } else { None }
    }
}
