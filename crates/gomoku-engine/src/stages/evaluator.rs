//! Divides the limits of one opening turn among many short searches.

use std::time::Duration;

use board_core::Square;
use fastrand::Rng;
use gomoku_rules::{Position, Stone};
use web_time::Instant;

use crate::board::Point;
use crate::{Engine, Limits, Line, Stop};

/// The node limit of a turn if `limits` has neither a time nor a node limit.
const DEFAULT_NODES: u64 = 1_200_000;
/// A conservative search speed, used only to size samples under a time limit.
const NODES_PER_SECOND: f64 = 300_000.0;
/// The number of points nearest to the stones that are tried as fourth and fifth moves.
pub const NEAR_POINT_COUNT: usize = 48;

/// Runs the searches of one turn. Each `share` parameter is a fraction of the turn's limits.
pub struct StageEvaluator<'a> {
    engine: &'a mut Engine,
    pub rng: Rng,
    limits: Limits,
    /// The nodes of all searches so far.
    pub node_count: u64,
    /// The depth that the latest search finished.
    pub depth: u32,
}

/// Returns `position` with a stone of the side to move on `point`, which must be empty.
pub fn place_stone(position: &Position, point: Square) -> Position {
    let stone = position.to_move();
    position.clone().with_stones([(point, stone)], stone.opponent()).expect("the point is empty")
}

impl<'a> StageEvaluator<'a> {
    /// Clears the engine's transposition table, so that a seed gives the same opening in every game.
    pub fn new(engine: &'a mut Engine, limits: &Limits) -> Self {
        engine.forget();
        let time = limits.usual_time.into_iter().chain(limits.time).min();
        let (started, outer_stop) = (Instant::now(), limits.stop.clone());
        let level_nodes = limits.level.max_stage_nodes();
        let nodes = limits.nodes.into_iter().chain(level_nodes).min();
        let limits = Limits {
            time,
            nodes: nodes.or(time.is_none().then_some(DEFAULT_NODES)),
            depth: limits.depth,
            stop: Stop::polling(move || {
                outer_stop.is_requested() || time.is_some_and(|time| started.elapsed() >= time)
            }),
            threads: if level_nodes.is_some() { 1 } else { limits.threads },
            seed: limits.seed,
            memory: limits.memory,
            ..Limits::default()
        };
        Self { engine, rng: Rng::with_seed(limits.seed), limits, node_count: 0, depth: 0 }
    }

    /// Whether the caller has requested a stop, or the turn's time has elapsed.
    pub fn is_stopped(&self) -> bool {
        self.limits.stop.is_requested()
    }

    /// Estimates how many nodes fit into `share`.
    pub fn estimate_nodes(&self, share: f64) -> f64 {
        let by_time = self.limits.time.unwrap_or(Duration::MAX).as_secs_f64() * NODES_PER_SECOND;
        share * self.limits.nodes.map_or(by_time, |nodes| by_time.min(nodes as f64))
    }

    /// Returns the lines of the `count` best of `points`, or of all moves if `points` is empty.
    pub fn search_lines(
        &mut self,
        position: &Position,
        points: Vec<Square>,
        count: usize,
        share: f64,
    ) -> Vec<Line> {
        let limits = Limits {
            time: self.limits.time.map(|time| time.mul_f64(share.min(0.9))),
            nodes: self.limits.nodes.map(|nodes| (nodes as f64 * share) as u64),
            root_moves: points,
            // A second line keeps the search going where one move is forced.
            lines: count.max(2),
            ..self.limits.clone()
        };
        let Some(mut report) = self.engine.search(position, &limits, &mut |_| {}) else {
            return Vec::new();
        };
        (self.node_count, self.depth) = (self.node_count + report.nodes, report.depth);
        report.lines.truncate(count);
        report.lines
    }

    /// Sorts `points` by their distance to the nearest stone, or to the centre of an empty board.
    pub fn sort_by_distance(&mut self, position: &Position, points: &mut [Square]) {
        let mut stones =
            Vec::from_iter(position.stones(Stone::Black).chain(position.stones(Stone::White)));
        if stones.is_empty() {
            stones.push(position.size().centre());
        }
        points.sort_by_cached_key(|&point| {
            let distances = stones.iter().map(|&stone| Point::from(stone).distance(point.into()));
            (distances.min(), self.rng.u32(..))
        });
    }

    /// Returns the lines of the `count` best moves that may be offered together with `offers`.
    pub fn search_offers(
        &mut self,
        position: &Position,
        count: usize,
        offers: &[Square],
        share: f64,
    ) -> Vec<Line> {
        let mut points = Vec::from_iter(position.empty_points());
        self.sort_by_distance(position, &mut points);
        let mut distinct = offers.to_vec();
        for point in points {
            if distinct.len() < NEAR_POINT_COUNT
                && !position.symmetric_points(point).iter().any(|image| distinct.contains(image))
            {
                distinct.push(point);
            }
        }
        self.search_lines(position, distinct.split_off(offers.len()), count, share)
    }
}
