//! A fixed search, whose node count shows whether the engine's behaviour has changed.

use std::time::Duration;

use gomoku_engine::{Engine, Limits};
use gomoku_records::read_moves;
use gomoku_rules::Rule;

const DEPTH: u32 = 16;
/// Openings and middle games from the engine's own play.
const POSITIONS: [(Rule, &str, &str); 8] = [
    (Rule::Freestyle, "15", "f2 e6 e5 f4"),
    (Rule::Freestyle, "15", "i12 j12 l9 j11 j9 i9"),
    (Rule::Freestyle, "15", "g7 h8 e3 h7 h6 i6 g8 g6"),
    (Rule::Freestyle, "20", "h9 i13 l12 l11 l13 k12"),
    (Rule::Standard, "15", "h2 h5 h6 f6"),
    (Rule::Renju, "15", "h8 i9 f6 h9 g9 i7"),
    (Rule::Renju, "15", "h8 h9 h6 i10 g8 i8 i9"),
    (Rule::Caro, "15", "h8 i9 j8 i8 i7 k9"),
];

/// The nodes of that search on one thread, and how many that makes a second.
pub fn bench() -> (u64, u64) {
    let mut limits = Limits::default();
    limits.depth = Some(DEPTH);
    let (mut nodes, mut elapsed) = (0, Duration::ZERO);
    for (rule, side, moves) in POSITIONS {
        let game = || read_moves(moves, side.parse().ok()?, rule).ok()?.game(None).ok();
        let game = game().expect("a test runs the bench");
        let mut engine = Engine::new();
        engine.prepare(rule);
        if let Some(report) = engine.search(game.position(), &limits, &mut |_| {}) {
            (nodes, elapsed) = (nodes + report.nodes, elapsed + report.elapsed);
        }
    }
    (nodes, (nodes as f64 / elapsed.as_secs_f64()) as u64)
}
