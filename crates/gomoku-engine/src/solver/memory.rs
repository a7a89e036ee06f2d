//! How the solver divides its memory.

use crate::Limits;

/// What a step of a proof takes with its replies and its key, when their vectors have just doubled.
const STEP_BYTES: usize = 320;
/// More would only have less memory each, and get in each other's way.
const MAX_THREADS: usize = 8;

/// The bounds of all that grows during a proof. Except for the team's table, they are a thread's.
#[derive(Clone, Copy)]
pub struct Memory {
    pub threads: usize,
    /// For each of the two trees.
    pub tree_bytes: usize,
    /// For the table of failures: at first, and once every run of fours is to be tried.
    pub first_failure_bytes: usize,
    pub failure_bytes: usize,
    pub killer_bytes: usize,
    pub team_bytes: usize,
    /// The most steps in a proof.
    pub steps: usize,
}

impl Memory {
    /// The steps are far above those of real proofs.
    pub const USUAL: Self = Self {
        threads: 1,
        tree_bytes: 96 << 20,
        first_failure_bytes: 256 << 10,
        failure_bytes: 16 << 20,
        killer_bytes: 512 << 10,
        team_bytes: 8 << 20,
        steps: 1 << 20,
    };

    /// The usual bounds, shared among the threads and lowered to fit the memory of `limits`. Some
    /// is left over, since a tree's count of its bytes is an estimate.
    pub fn of(limits: &Limits) -> Self {
        let (usual, threads) = (Self::USUAL, limits.threads.clamp(1, MAX_THREADS));
        let part = limits.memory.unwrap_or(usize::MAX) / 64;
        Self {
            threads,
            tree_bytes: usual.tree_bytes.min(19 * part) / threads,
            first_failure_bytes: usual.first_failure_bytes.min(3 * part / threads),
            failure_bytes: usual.failure_bytes.min(32 * part),
            killer_bytes: usual.killer_bytes.min(part / threads),
            team_bytes: usual.team_bytes.min(2 * part),
            steps: usual.steps.min(16 * part / threads / STEP_BYTES),
        }
    }
}
