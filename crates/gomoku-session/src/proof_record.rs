//! A proof as a record with variations.

use std::collections::HashSet;

use board_core::Square;
use gomoku_engine::{Attack, Proof};
use gomoku_records::{NodeId, Record};
use gomoku_rules::{Game, Stone};

use crate::Remark;

struct Scribe<'a> {
    record: Record,
    attacker: Stone,
    /// The threats written so far. The same position is reached in many orders.
    written: HashSet<usize>,
    say: &'a dyn Fn(Remark) -> String,
}

/// The game so far, and then the proof. The record's main line is the proof's.
pub fn proof_record(game: &Game, proof: &Proof, say: &dyn Fn(Remark) -> String) -> Record {
    let (mut record, attacker) = (Record::from_game(game), game.position().to_move());
    let start = record.main_line().last().copied().unwrap_or(record.root());
    record.add_comment(start, &say(Remark::ForcedWin(attacker, proof.line())));
    let turns = proof.line().iter().zip([attacker, attacker.opponent()].into_iter().cycle());
    let end = turns.fold(start, |node, (&point, stone)| record.child(node, stone, point));
    if let Some(point) = proof.foul() {
        record.add_comment(end, &say(Remark::BlockIsFoul(point)));
    }
    let mut scribe = Scribe { record, attacker, written: HashSet::new(), say };
    scribe.write(start, proof.first());
    scribe.record
}

impl Scribe<'_> {
    fn write(&mut self, parent: NodeId, attack: Attack) {
        let node = self.record.child(parent, self.attacker, attack.point());
        let defences = attack.defences();
        if !self.written.insert(attack.id()) && !defences.is_empty() {
            return self.comment(node, Remark::Transposition);
        }
        if let Some(threat) = attack.threat() {
            self.comment(node, Remark::Threat(&run_of(threat)));
        } else if defences.is_empty() && self.record.comment(node).is_none() {
            self.comment(node, Remark::Unstoppable);
        }
        for (reply, next) in defences {
            let replied = self.record.child(node, self.attacker.opponent(), reply);
            self.write(replied, next);
        }
    }

    fn comment(&mut self, node: NodeId, remark: Remark) {
        self.record.add_comment(node, &(self.say)(remark));
    }
}

/// A run of fours with its blocks.
fn run_of(first: Attack) -> Vec<Square> {
    let (mut points, mut attack) = (vec![first.point()], first);
    while let Some(&(block, next)) = attack.defences().first() {
        points.extend([block, next.point()]);
        attack = next;
    }
    points
}
