//! `cargo xtask puzzles`: mines the built-in puzzles from self-play games.

use std::collections::HashSet;

use anyhow::Context;
use gomoku_engine::{Engine, Forcing, Limits, Proof, Stop, Verdict, solve};
use gomoku_rules::{Game, Position, Rule, ThreatKind};
use gomoku_session::{Card, PuzzleKind, assess, is_only_defence};
use rayon::prelude::*;

use crate::training::self_play::{self, SelfPlayArgs};
use crate::workspace;

const FILE: &str = "crates/gomoku-session/puzzles.jsonl";
/// Each game gives one puzzle at most, so that no two are steps of the same win. These take turns.
const KINDS: [PuzzleKind; 3] = [PuzzleKind::Vcf, PuzzleKind::Vct, PuzzleKind::Defence];
const WIN_NODES: u64 = 150_000;
/// For a first look at whether all moves but one lose.
const DEFENCE_NODES: u64 = 6_000;
/// One game in so many may give a puzzle of a single move: making five, or blocking a four.
const SINGLE_MOVE_ODDS: u32 = 20;

pub fn run(args: &SelfPlayArgs) -> anyhow::Result<()> {
    let mut games = Vec::new();
    for path in self_play::run(args)? {
        let shard = gomoku_train::read_shard(&path).with_context(|| path.display().to_string())?;
        games.extend(shard.iter().filter_map(|game| game.replayed()).filter(|game| {
            let start = game.start();
            start.size() == Position::DEFAULT_SIZE
                && [Rule::Freestyle, Rule::Renju].contains(&start.rule())
        }));
    }
    let bar = indicatif::ProgressBar::new(games.len() as u64);
    let mined = games.into_par_iter().enumerate().with_max_len(1).filter_map(|(number, game)| {
        bar.inc(1);
        mine(game, number)
    });
    let (mut cards, mut keys): (Vec<Card>, _) = (mined.collect(), HashSet::new());
    bar.finish_and_clear();
    cards.retain(|card| keys.insert(card.key()));
    cards.sort_by_key(|card| card.difficulty.map(|known| known.rating));

    let lines: Result<Vec<_>, _> = cards.iter().map(serde_json::to_string).collect();
    std::fs::write(workspace::root().join(FILE), lines?.join("\n") + "\n")?;
    println!("{} puzzles are in {FILE}", cards.len());
    Ok(())
}

fn mine(mut game: Game, number: usize) -> Option<Card> {
    let (kind, mut rng) = (KINDS[number % KINDS.len()], fastrand::Rng::with_seed(number as u64));
    let allows_single_move = rng.u32(..SINGLE_MOVE_ODDS) == 0;
    play_out(&mut game);
    let position = match kind {
        PuzzleKind::Defence => only_defence(game, allows_single_move),
        _ => won_position(game, kind, allows_single_move, &mut rng),
    }?;
    let difficulty = assess(&position, &Stop::default()).filter(|known| known.kind == kind)?;
    Some(Card { id: (number + 1).to_string(), position, difficulty: Some(difficulty) })
}

/// Self-play stops where the win is plain.
fn play_out(game: &mut Game) {
    let mut engine = Engine::new();
    while let Some(report) = engine.search(game.position(), &within(DEFENCE_NODES), &mut |_| {})
        && report.score.win_in().is_some()
        && game.play(report.best).is_ok()
    {}
}

/// One of the winner's positions that have a win of this `kind`. A trap on a foul is preferred.
fn won_position(
    mut game: Game,
    kind: PuzzleKind,
    takes_last: bool,
    rng: &mut fastrand::Rng,
) -> Option<Position> {
    let forcing = if kind == PuzzleKind::Vcf { Forcing::Fours } else { Forcing::Threats };
    let mut won = Vec::new();
    while game.undo().is_ok()
        && let Some(proof) = win(game.position(), forcing)
    {
        if kind == PuzzleKind::Vcf || win(game.position(), Forcing::Fours).is_none() {
            won.push((game.position().clone(), proof));
        }
        game.undo().ok();
    }
    if !takes_last {
        won.retain(|(_, proof)| proof.line().len() > 1);
        // Half are the earliest of their game, and so the hardest.
        if rng.bool() {
            won.reverse()
        } else {
            rng.shuffle(&mut won)
        }
        won.sort_by_key(|(_, proof)| proof.foul().is_none());
    }
    won.into_iter().next().map(|(position, _)| position)
}

/// The last position of `game` in which one move holds, and all others are proven to lose.
fn only_defence(mut game: Game, allows_four: bool) -> Option<Position> {
    let (mut engine, mut limits) = (Engine::new(), within(DEFENCE_NODES));
    limits.lines = 2;
    while game.undo().is_ok() {
        let position = game.position();
        if !allows_four && position.threats().iter().any(|threat| threat.kind <= ThreatKind::Four) {
            continue;
        }
        let report = engine.search(position, &limits, &mut |_| {})?;
        let holds = report.score.can_hold() && !report.score.is_won();
        if holds && report.lines.last()?.score.is_lost() && is_only_defence(position, report.best) {
            return Some(position.clone());
        }
    }
    None
}

fn win(position: &Position, forcing: Forcing) -> Option<Proof> {
    let Verdict::Win(proof) = solve(position, forcing, &within(WIN_NODES)) else { return None };
    Some(proof)
}

fn within(nodes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    limits
}
