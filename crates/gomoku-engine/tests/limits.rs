//! The stop's hook and the memory budget, as a program with one thread and little memory uses them.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use gomoku_engine::{Engine, Forcing, Limits, Stop, Verdict, solve};
use gomoku_rules::{Game, Position, Rule};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The board and the rest of one thread's fixed needs.
const FIXED_BYTES: usize = 1536 << 10;
/// The solver neither proves nor refutes a win here for a long time.
const UNCLEAR: &str = "b2 h8 d2 a8 n2 h1 n4 o8 b14 h15 b12 h5 n14 e9 l14 k11";
const WON: &str = "h8 a1 i8 a15 h10 o1";

/// The heap is shared, so the tests take turns.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn game(moves: &str) -> Game {
    let size = "15".parse().unwrap();
    let mut game = Game::new(Position::new(size, Rule::Freestyle).unwrap());
    moves.split(' ').for_each(|point| game.play(size.parse_square(point).unwrap()).unwrap());
    game
}

/// No limit but a hook, which says to stop at its tenth call and at no other.
fn stopped_by_hook() -> Limits {
    let (calls, caller) = (AtomicU32::new(0), thread::current().id());
    let mut limits = Limits::default();
    limits.nodes = Some(u64::MAX);
    limits.stop = Stop::polling(move || {
        assert_eq!(thread::current().id(), caller);
        calls.fetch_add(1, Relaxed) == 9
    });
    limits
}

fn within(memory: Option<usize>, nodes: u64) -> Limits {
    let mut limits = Limits::default();
    (limits.memory, limits.nodes) = (memory, Some(nodes));
    limits
}

/// The most that `work` adds to the heap.
fn peak_of<T>(work: impl FnOnce() -> T) -> usize {
    // The weights and the patterns are made once, and stay.
    Engine::new().prepare(Rule::Freestyle);
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    work();
    HEAP.peak_usage() - before
}

#[test]
fn a_stop_stays_requested_and_can_cross_threads_and_panics() {
    fn is_shareable(_: &(impl Send + Sync + UnwindSafe + RefUnwindSafe)) {}
    let limits = stopped_by_hook();
    is_shareable(&limits);
    let answers: Vec<bool> = (0..12).map(|_| limits.stop.clone().is_requested()).collect();
    assert_eq!(answers, [[false; 9].as_slice(), &[true; 3]].concat());
}

#[test]
fn a_hook_stops_all_long_work() {
    let (_turn, game, mut engine) = (alone(), game(UNCLEAR), Engine::new());
    let report = engine.search(game.position(), &stopped_by_hook(), &mut |_| {}).unwrap();
    assert!(report.nodes < 10_000, "{report:?}");
    assert_eq!(solve(game.position(), Forcing::Threats, &stopped_by_hook()), Verdict::GaveUp);
    assert_eq!(engine.review(&game, &stopped_by_hook(), &mut |_| {}).moves, []);
    let limits = stopped_by_hook();
    assert_eq!(engine.balanced_stones(game.start(), 3, &limits).len(), 3);
    assert!(limits.stop.is_requested());
}

#[test]
fn searches_reviews_and_proofs_keep_to_the_memory() {
    const BUDGET: usize = 128 << 10;
    let (_turn, game) = (alone(), game(UNCLEAR));
    let peaks = |memory| {
        let limits = within(memory, 400_000);
        [
            peak_of(|| Engine::new().analyze(game.position(), &limits, &mut |_| {})),
            peak_of(|| Engine::new().review(&game, &limits, &mut |_| {})),
            peak_of(|| solve(game.position(), Forcing::Threats, &limits)),
            peak_of(|| solve(game.position(), Forcing::Fours, &limits)),
        ]
    };
    let (usual, bounded) = (peaks(None), peaks(Some(BUDGET)));
    assert!(usual.iter().all(|&peak| peak > BUDGET + FIXED_BYTES), "{usual:?}");
    assert!(bounded.iter().all(|&peak| peak <= BUDGET + FIXED_BYTES), "{bounded:?}");
}

#[test]
fn a_lower_budget_shrinks_the_table_of_an_earlier_search() {
    let (_turn, game, mut engine) = (alone(), game(WON), Engine::new());
    let mut heap_after = |memory| {
        let limits = within(memory, 1 << 20);
        limits.stop.request();
        engine.search(game.position(), &limits, &mut |_| {}).unwrap();
        HEAP.current_usage()
    };
    assert!(heap_after(None) > heap_after(Some(0)) + (15 << 20));
}

#[test]
fn a_proof_that_does_not_fit_is_given_up_and_never_denied() {
    let (_turn, game) = (alone(), game(WON));
    let verdict = |memory| solve(game.position(), Forcing::Threats, &within(Some(memory), 1 << 20));
    assert!(matches!(verdict(1 << 20), Verdict::Win(_)));
    assert_eq!(verdict(0), Verdict::GaveUp);
}
