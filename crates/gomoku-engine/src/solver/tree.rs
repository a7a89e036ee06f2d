//! What the proof-number search remembers of the positions that it has met.

use rustc_hash::FxHashMap;

use super::team::{News, Team};
use super::vct::Breadth;
use crate::board::Point;

/// The proof or disproof number of what cannot be done.
pub const INFINITE: u32 = u32::MAX;

/// The proof and disproof numbers: the work that it would take to show that the mover succeeds, and
/// that it fails. They are for the mover (φ and δ), so one rule serves both OR and AND nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofNumbers {
    pub proof: u32,
    pub disproof: u32,
}

impl ProofNumbers {
    pub const UNBOUNDED: Self = Self::new(INFINITE, INFINITE);
    const PROVEN: Self = Self::new(0, INFINITE);
    const DISPROVEN: Self = Self::new(INFINITE, 0);

    pub const fn new(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof }
    }

    pub fn for_opponent(self) -> Self {
        Self::new(self.disproof, self.proof)
    }

    pub fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }
}

/// What the mover may do in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play(Point),
    /// All the moves that are not listed yet, which most positions never need.
    Deferred,
    /// Nothing: the attacker wins by fours, or the defender has no threat to fear.
    Plain,
}

#[derive(Clone, Copy)]
pub struct Child {
    pub choice: Choice,
    /// For the side that chooses it, as of the last visit.
    pub numbers: ProofNumbers,
}

impl Child {
    pub fn playing(point: Point, numbers: ProofNumbers) -> Self {
        Self { choice: Choice::Play(point), numbers }
    }

    pub fn deferred(numbers: ProofNumbers) -> Self {
        Self { choice: Choice::Deferred, numbers }
    }
}

pub struct Node {
    pub children: Box<[Child]>,
    /// The positions visited below it.
    pub work: u32,
}

impl Node {
    pub fn new(children: impl Into<Box<[Child]>>) -> Self {
        Self { children: children.into(), work: 0 }
    }

    /// A settled position keeps only the choice that succeeds, or none if all fail.
    pub fn settled(solution: Option<Choice>) -> Self {
        let child = solution.map(|choice| Child { choice, numbers: ProofNumbers::PROVEN });
        Self::new(child.as_slice())
    }

    pub fn solution(&self) -> Option<Choice> {
        self.children.iter().find(|child| child.numbers.proof == 0).map(|child| child.choice)
    }

    pub fn numbers(&self) -> ProofNumbers {
        self.children.iter().fold(ProofNumbers::DISPROVEN, |all, Child { numbers, .. }| {
            ProofNumbers {
                proof: all.proof.min(numbers.proof),
                disproof: match all.disproof.max(numbers.disproof) {
                    INFINITE => INFINITE,
                    _ => all.disproof.saturating_add(numbers.disproof).min(INFINITE - 1),
                },
            }
        })
    }

    /// About what it takes, with its place in the table.
    fn bytes(&self) -> usize {
        96 + size_of_val(&*self.children)
    }
}

/// The solver's transposition table: the nodes met so far, by Zobrist key, in bounded memory.
pub struct Tree {
    pub breadth: Breadth,
    nodes: FxHashMap<u64, Node>,
    bytes: usize,
    most_bytes: usize,
}

impl Tree {
    pub fn new(breadth: Breadth, most_bytes: usize) -> Self {
        Self { breadth, nodes: FxHashMap::default(), bytes: 0, most_bytes }
    }

    pub fn get(&self, key: u64) -> Option<&Node> {
        self.nodes.get(&key)
    }

    pub fn tell_settled(&self, team: &Team) {
        for (&key, node) in self.nodes.iter().filter(|(_, node)| node.numbers().is_settled()) {
            team.tell(self.breadth, key, Some(News::Settled(node.solution())));
        }
    }

    pub fn take(&mut self, key: u64) -> Option<Node> {
        self.nodes.remove(&key).inspect(|node| self.bytes -= node.bytes())
    }

    /// When full, it forgets the positions that are cheapest to work out again.
    pub fn put(&mut self, key: u64, node: Node) {
        if self.bytes > self.most_bytes {
            let mut least_work = 8u64;
            while self.bytes > self.most_bytes / 2 {
                self.nodes.retain(|_, node| u64::from(node.work) >= least_work);
                self.bytes = self.nodes.values().map(Node::bytes).sum();
                least_work *= 4;
            }
        }
        self.bytes += node.bytes();
        self.nodes.insert(key, node);
    }
}
