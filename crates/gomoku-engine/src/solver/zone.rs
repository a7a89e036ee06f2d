//! The replies to a threat. A move outside them leaves the threatened run of fours as it is, and
//! that is what makes a proof hold against every defence.

use super::Solver;
use crate::board::{Point, Points, add_new};
use crate::patterns::Threat;

impl Solver<'_> {
    /// Adds the points where one more defending stone could break the run of fours from `step`,
    /// which the mover is about to play.
    pub(super) fn add_zone(&mut self, zone: &mut Points, step: usize) {
        let (attacker, four) = (self.board.mover(), self.steps[step].point);
        add_new(zone, self.board.disturbers(four, attacker));
        if self.board.may_be_foul(four, attacker) {
            add_new(zone, self.board.foul_changers(four, !attacker));
        }
        let is_sure = self.board.makes(four, attacker, Threat::OpenFour);
        if is_sure && self.steps[step].replies.is_empty() {
            return;
        }
        self.play(four);
        let fives: Vec<Point> = self.board.fours(attacker, Threat::Five).collect();
        for five in fives {
            if self.board.is_foul(five, !attacker) {
                add_new(zone, self.board.foul_changers(five, !attacker));
            }
        }
        for (block, next) in self.steps[step].replies.clone() {
            add_new(zone, self.board.four_makers(block, !attacker));
            self.play(block);
            self.add_zone(zone, next);
            self.board.undo();
        }
        self.board.undo();
    }
}
