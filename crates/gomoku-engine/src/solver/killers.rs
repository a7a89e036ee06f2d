//! Killer moves: what succeeded in a like position is tried first. Most of a large proof is the same
//! few attacks, again after each defence and after each four that only delays them.

use crate::board::{Board, Point};
use crate::mix::mix;
use crate::patterns::Threat;
use crate::side::Side;

/// The moves that led to a position, as keys. A defender's four and its block are left out.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    attacks: u64,
    defences: u64,
    last_two: [u64; 2],
}

impl Trail {
    /// With the mover's stone on `point`.
    pub fn after(mut self, board: &Board, point: Point, attacker: Side) -> Self {
        let key = !board.zobrist_key() ^ board.zobrist_key_after(point);
        match (board.mover() == attacker, board.faces_four()) {
            (true, true) => return self,
            (true, false) => self.attacks ^= key,
            (false, false) if board.makes(point, !attacker, Threat::Four) => return self,
            (false, _) => self.defences ^= key,
        }
        Self { last_two: [key, self.last_two[0]], ..self }
    }

    fn attack_keys(self) -> [(u64, Likeness); 2] {
        [
            (mix(self.attacks ^ self.defences), Likeness::Twin),
            (mix(!self.attacks), Likeness::Sibling),
        ]
    }

    fn refutation_key(self) -> u64 {
        !(self.last_two[0] ^ self.last_two[1])
    }
}

/// How a position differs from that in which an attack won.
#[derive(Clone, Copy)]
pub enum Likeness {
    /// Only in the defender's fours, and their blocks.
    Twin,
    /// In the other defences too.
    Sibling,
}

/// Each slot has a point in its low bits, under a part of its key. New ones replace old.
#[derive(Clone)]
pub struct Killers(Vec<u32>);

impl Killers {
    const POINT_BITS: u32 = Point::LIMIT.ilog2();

    pub fn new(most_bytes: usize) -> Self {
        Self(vec![0; 1 << (most_bytes / size_of::<u32>()).max(1).ilog2()])
    }

    pub fn attack(&self, trail: Trail) -> Option<(Point, Likeness)> {
        trail.attack_keys().into_iter().find_map(|(key, likeness)| Some((self.get(key)?, likeness)))
    }

    pub fn add_attack(&mut self, trail: Trail, point: Point) {
        trail.attack_keys().into_iter().for_each(|(key, _)| self.put(key, point));
    }

    /// The defence that last held after the same two moves.
    pub fn refutation(&self, trail: Trail) -> Option<Point> {
        self.get(trail.refutation_key())
    }

    pub fn add_refutation(&mut self, trail: Trail, point: Point) {
        self.put(trail.refutation_key(), point);
    }

    /// The slot of `key`, and what marks it as that key's. An empty slot has no such mark.
    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> (32 + Self::POINT_BITS)) as u32 | 1)
    }

    fn get(&self, key: u64) -> Option<Point> {
        let (slot, mark) = self.locate(key);
        (self.0[slot] >> Self::POINT_BITS == mark).then(|| Point::from_index(self.0[slot] as usize))
    }

    fn put(&mut self, key: u64, point: Point) {
        let (slot, mark) = self.locate(key);
        self.0[slot] = mark << Self::POINT_BITS | point.index() as u32;
    }
}
