//! The moves of a win by threats (VCT). A threat is a move after which a pass loses to fours.

use super::Solver;
use super::vcf::Reach;
use crate::board::{Point, Points, add_new};
use crate::patterns::{Class, Threat};

/// The nodes that a look for a win by fours may take, where missing one only costs time: for the
/// attacker, and for the defender.
const GLIMPSE_NODES: u64 = 200;
const COUNTER_GLIMPSE_NODES: u64 = 20;
pub const GLIMPSE: Reach = Reach { fours: 12, is_narrow: true };
/// The most fours in a usual threat, in the order of trying: a shorter one has fewer defences.
const THREAT_LENGTHS: [u8; 3] = [1, 2, 5];

/// Which threats a search tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// Those that build a line and threaten a short run of fours. Nearly every win needs no more.
    Usual,
    /// All of them, which alone can show that there is no win.
    Whole,
}

/// How the defender stands after an attacking move.
#[derive(PartialEq, Eq)]
pub enum Outlook {
    /// It is no threat, or the defender wins first.
    Safe,
    /// With the step that follows any reply but the defences, unless that is a five.
    Threatened(Option<usize>),
}

impl Solver<'_> {
    pub(super) fn wins_by_a_glimpse(&mut self) -> bool {
        // A last move has nothing after it to make up for a miss.
        let deadline =
            if self.moves_left() == Some(1) { u64::MAX } else { self.nodes + GLIMPSE_NODES };
        self.win_by_fours(GLIMPSE, deadline).is_some()
    }

    pub(super) fn list_attacks(&mut self, moves: &mut Points, breadth: Breadth) {
        if self.board.faces_four() {
            moves.extend(self.board.blocks());
        } else if self.board.defences(moves).is_none() {
            match breadth {
                Breadth::Whole => *moves = self.board.empty_points(),
                Breadth::Usual => self.usual_attacks(moves),
            }
        }
        moves.retain(|point| self.board.is_legal(*point));
    }

    fn usual_attacks(&self, moves: &mut Points) {
        let (board, attacker) = (&self.board, self.attacker);
        let fours: Vec<Point> = board.fours(attacker, Threat::Four).collect();
        board.for_each_near_point(|point| {
            let best = board.shape(point, attacker).classes().into_iter().max();
            let joins_a_four = || fours.iter().any(|four| four.is_in_line_with(point));
            if best >= Some(Class::Three) || best >= Some(Class::OpenTwo) && joins_a_four() {
                moves.push(point);
            }
        });
    }

    /// Fills `moves` with the defences, but for those of [`Self::add_delays`].
    pub(super) fn list_defences(&mut self, moves: &mut Points, breadth: Breadth) -> Outlook {
        let defender = !self.attacker;
        if self.board.tally(defender).has(Threat::Five) {
            return Outlook::Safe;
        }
        if self.board.faces_four() {
            moves.extend(self.board.blocks());
            return Outlook::Threatened(None);
        }
        if !self.board.has_legal_move() {
            return Outlook::Safe;
        }
        self.board.pass();
        let outlook = self.outlook_after_pass(moves, breadth);
        self.board.undo();
        if outlook == Outlook::Safe
            || self.win_by_fours(GLIMPSE, self.nodes + COUNTER_GLIMPSE_NODES).is_some()
        {
            return Outlook::Safe;
        }
        add_new(moves, self.board.fours(defender, Threat::FourAndThree));
        moves.retain(|point| self.board.is_legal(*point));
        outlook
    }

    fn outlook_after_pass(&mut self, moves: &mut Points, breadth: Breadth) -> Outlook {
        if let Some(threat) = self.shortest_threat(breadth) {
            self.add_zone(moves, threat);
            return Outlook::Threatened(Some(threat));
        }
        // The run of fours may be too long for the moves that are left, and threes yet win in time.
        // Then no one answer serves the replies that ignore it.
        if breadth == Breadth::Whole && self.moves_left().is_some_and(|left| left > 1) {
            let most_moves = self.most_moves.take();
            let threat = self.shortest_threat(breadth);
            self.most_moves = most_moves;
            if threat.is_some() {
                *moves = self.board.empty_points();
                return Outlook::Threatened(None);
            }
        }
        Outlook::Safe
    }

    /// Adds the defender's other fours. They touch nothing of the threat, so most only put it off.
    pub(super) fn add_delays(&mut self, moves: &mut Points) {
        if !self.board.faces_four() {
            add_new(moves, self.board.fours(!self.attacker, Threat::Four));
            moves.retain(|point| self.board.is_legal(*point));
        }
    }

    pub(super) fn shortest_threat(&mut self, breadth: Breadth) -> Option<usize> {
        let short = THREAT_LENGTHS.into_iter().map(|fours| Reach { fours, is_narrow: true });
        let mut reaches = short.chain((breadth == Breadth::Whole).then_some(Reach::ALL));
        reaches.find_map(|reach| self.win_by_fours(reach, u64::MAX))
    }
}
