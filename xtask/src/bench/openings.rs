//! The engine's choices under each opening rule: against a copy of it that makes them at random, and
//! how even they leave the position at the last swap.

use fastrand::Rng;
use gomocup::manager::Score;
use gomoku_engine::{Engine, Limits};
use gomoku_rules::{Opening, OpeningHistory, Position, Rule, Seat, Stage, StagedGame, Zone};
use rayon::prelude::*;

const GAMES: u64 = 100;
const STAGE_NODES: u64 = 150_000;
const MOVE_NODES: u64 = 8_000;
/// A stone in a far corner would make the copy too easy to beat.
const RANDOM_ZONE: Zone = Zone::Within(9);
/// The seeds for each rule, and the node limit of the analysis, in [`measure_swap_chance`].
const BALANCE_SEEDS: u64 = 20;
const BALANCE_NODES: u64 = 1_500_000;

pub fn run() {
    for &opening in Opening::ALL.iter().filter(|&&it| it != Opening::Free) {
        let results: Vec<_> =
            (0..GAMES).into_par_iter().map(|seed| has_won(opening, seed)).collect();
        let count = |result| results.iter().filter(|&&it| it == result).count();
        let score =
            Score { wins: count(Some(true)), draws: count(None), losses: count(Some(false)) };
        let (name, share) = (opening.name(), 100.0 * score.share().unwrap_or_default());
        println!(
            "{name}: {} won, {} drawn, {} lost, {share:.1}%",
            score.wins, score.draws, score.losses
        );
        if opening.has_swap() {
            let seeds = (0..BALANCE_SEEDS).into_par_iter();
            let mut chances: Vec<_> =
                seeds.map(|seed| measure_swap_chance(opening, seed)).collect();
            chances.sort_by(f64::total_cmp);
            let [median, max] =
                [chances.len() / 2, chances.len() - 1].map(|at| 100.0 * chances[at]);
            println!("  better colour at the last swap: median {median:.0}%, maximum {max:.0}%");
        }
    }
}

fn create_empty_board(opening: Opening) -> Position {
    let rule = opening.usual_rule().unwrap_or(Rule::Freestyle);
    Position::new(Position::DEFAULT_SIZE, rule).expect("the default size is valid")
}

/// The chance of the better colour once the colours are final, if the engine plays both sides with
/// its default limits.
fn measure_swap_chance(opening: Opening, seed: u64) -> f64 {
    let (mut staged, mut steps) =
        (StagedGame::new(create_empty_board(opening), opening), Vec::new());
    let (mut engine, mut limits) = (Engine::new(), Limits::default());
    limits.seed = seed;
    while !staged.has_final_colours() {
        for step in engine.next_steps(&staged, &limits, &mut |_| {}) {
            if !staged.has_final_colours() {
                staged.take(step).expect("the engine's steps are legal");
                steps.push(step);
            }
        }
    }
    let history = OpeningHistory::from_steps(create_empty_board(opening), opening, &steps);
    let offer_count = staged.offer_count().filter(|_| staged.due() == Stage::Offer);
    (limits.nodes, limits.lines) = (Some(BALANCE_NODES), offer_count.map_or(1, usize::from));
    let report = engine.analyze_game(staged.game(), &history, &limits, &mut |_| {});
    let chance = report.and_then(|mut it| it.lines.pop()).expect("the game goes on").score.chance();
    chance.max(1.0 - chance)
}

/// Whether the engine that makes its own choices wins, unless the game is drawn.
fn has_won(opening: Opening, seed: u64) -> Option<bool> {
    let mut staged = StagedGame::new(create_empty_board(opening), opening);
    let (mut engines, mut rng) = ([Engine::new(), Engine::new()], Rng::with_seed(seed));
    let chooser = if seed.is_multiple_of(2) { Seat::First } else { Seat::Second };
    while staged.game().ending().is_none() {
        let is_opening = staged.due() != Stage::Move;
        if is_opening && staged.actor() != chooser {
            take_random_step(&mut staged, &mut rng);
            continue;
        }
        let mut limits = Limits::default();
        (limits.nodes, limits.seed) =
            (Some(if is_opening { STAGE_NODES } else { MOVE_NODES }), rng.u64(..));
        for step in engines[staged.actor() as usize].next_steps(&staged, &limits, &mut |_| {}) {
            staged.take(step).expect("the engine's steps are legal");
        }
    }
    Some(staged.holder(staged.game().ending()?.winner()?) == chooser)
}

fn take_random_step(staged: &mut StagedGame, rng: &mut Rng) {
    let (due, size) = (staged.due(), staged.game().position().size());
    let points =
        size.squares().filter(|&point| due == Stage::Keep || RANDOM_ZONE.contains(size, point));
    let mut steps = Vec::from_iter(points.map(|point| due.step_at(point)).chain(due.choices()));
    rng.shuffle(&mut steps);
    steps.into_iter().find(|&step| staged.take(step).is_ok()).expect("each stage has a legal step");
}
