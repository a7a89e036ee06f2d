//! The engine in the stages of the opening rules.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use gomoku_engine::{Engine, Level, Limits, Stop};
use gomoku_rules::{Opening, Position, Rule, Stage, StagedGame, Step};

fn limits(nodes: u64, seed: u64) -> Limits {
    let mut limits = Limits::default();
    (limits.nodes, limits.seed) = (Some(nodes), seed);
    limits
}

#[test]
fn it_plays_every_rule_through_from_any_stage() {
    for (&opening, seed) in Opening::ALL.iter().cycle().zip(0..6 * Opening::ALL.len() as u64) {
        let (mut engine, mut random) = (Engine::new(), fastrand::Rng::with_seed(seed));
        let size = ["9", "15", "10x20"][seed as usize % 3].parse().unwrap();
        let mut staged = StagedGame::new(Position::new(size, Rule::Renju).unwrap(), opening);
        while staged.due() != Stage::Move {
            let mut steps = staged.due().choices();
            steps.extend(size.squares().map(|point| staged.due().step_at(point)));
            random.shuffle(&mut steps);
            steps.into_iter().find(|&step| staged.take(step).is_ok()).unwrap();
            if random.bool() {
                let (actor, plan) =
                    (staged.actor(), engine.next_steps(&staged, &limits(300, seed), &mut |_| {}));
                assert!(!plan.is_empty(), "{staged:?}");
                for step in plan {
                    assert_eq!((staged.actor(), staged.take(step)), (actor, Ok(())), "{opening:?}");
                }
            }
        }
    }
}

#[test]
fn it_takes_the_better_colour_and_keeps_the_worst_offer() {
    let size = Position::DEFAULT_SIZE;
    for (opening, steps, expected) in [
        (Opening::Swap1, "h8", "take-black"),
        (Opening::Swap, "a1 h8 o15", "take-white"),
        (Opening::Yamaguchi, "h8 h9 i9 offer-1", "take-black"),
        (Opening::Rif, "h8 h9 j6", "take-white"),
        (Opening::Rif, "h8 h9 i9 take-white g7 offer-i8 offer-a1", "a1"),
        (Opening::Taraguchi10, "h8 take-white h9 take-black i9 take-white e5", "offer-10"),
    ] {
        let staged = play_steps(opening, steps);
        let plan = Engine::new().next_steps(&staged, &limits(200_000, 1), &mut |_| {});
        assert_eq!(plan[0].name(size), expected, "{steps}");
    }
}

fn play_steps(opening: Opening, steps: &str) -> StagedGame {
    let size = Position::DEFAULT_SIZE;
    let mut staged = StagedGame::new(Position::new(size, Rule::Renju).unwrap(), opening);
    for name in steps.split_whitespace() {
        staged.take(Step::named(name, size).unwrap()).unwrap();
    }
    staged
}

#[test]
fn it_finds_the_only_even_fifth_stone() {
    let mut staged =
        play_steps(Opening::Taraguchi10, "h8 take-white h9 take-black j6 take-white g9 take-black");
    for step in Engine::new().next_steps(&staged, &limits(400_000, 13), &mut |_| {}) {
        staged.take(step).unwrap();
    }
    let report = Engine::new().analyze(staged.game().position(), &limits(200_000, 1), &mut |_| {});
    let chance = report.unwrap().score.chance();
    assert!((0.25..0.75).contains(&chance), "{chance} after {:?}", staged.game().moves());
}

/// The search polls its stop at least once per 512 nodes, so the poll count bounds the work.
#[test]
fn a_level_bounds_the_work_of_a_turn_under_a_long_clock() {
    for (opening, steps) in [
        (Opening::Soosyrv8, "h8 h9 i9"),
        (Opening::Soosyrv8, "h8 h9 i9 take-white"),
        (Opening::Soosyrv8, "h8 h9 i9 take-white g7 offer-8 take-black"),
        (Opening::Taraguchi10, "h8 take-white h9 take-black j6 take-white"),
        (Opening::Yamaguchi, ""),
        (Opening::Swap2, ""),
    ] {
        let poll_count = Arc::new(AtomicU64::new(0));
        let (mut limits, counter) = (Limits::default(), Arc::clone(&poll_count));
        limits.level = Level::new(1).unwrap();
        limits.fit_clock(Duration::from_secs(600), Duration::from_secs(5), 225);
        limits.stop = Stop::polling(move || counter.fetch_add(1, Ordering::Relaxed) > 2_000);
        let plan = Engine::new().next_steps(&play_steps(opening, steps), &limits, &mut |_| {});
        assert!(
            !plan.is_empty() && !limits.stop.is_requested(),
            "{opening:?} {steps}: {poll_count:?}"
        );
    }
}
