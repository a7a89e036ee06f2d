//! Even openings: for matches, and for both sides of Swap2.

use std::cell::Cell;

use board_core::Square;
use fastrand::Rng;
use gomoku_rules::{Choice, Game, Position, Stone, Swap2};
use web_time::Instant;

use crate::board::Point;
use crate::{Engine, Limits, Report, Stop};

/// A score this near to zero gives neither side much.
pub(crate) const EVEN: i32 = 40;
/// The nodes that sift last stones, and those that judge the few that are left.
const SIFTING_NODES: u64 = 1_500;
const JUDGING_NODES: u64 = 60_000;
const SIFTED: usize = 16;
const JUDGED: usize = 2;
/// After this many tries, the most even opening so far will do.
const TRIES: usize = 12;

/// What the engine does on its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// It plays the best move of this report.
    Move(Report),
    /// It completes an offer with these stones, in order.
    Offer(Vec<Square>),
    /// It answers an offer.
    Choice(Choice),
}

impl Engine {
    /// The turn of whoever acts at `stage`, unless there is no move. `progress` hears of the search
    /// for a move.
    pub fn decide(
        &mut self,
        position: &Position,
        stage: Swap2,
        limits: &Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Decision> {
        if let Some(stones) = stage.offered_stones() {
            let placed = position.stones(Stone::Black).chain(position.stones(Stone::White)).count();
            // With nothing remembered, a seed gives the same offer in every game.
            self.forget();
            let offer = self.balanced_stones(position, stones.saturating_sub(placed), limits);
            Some(Decision::Offer(offer))
        } else if stage.is_settled() {
            self.search(position, limits, progress).map(Decision::Move)
        } else {
            Some(Decision::Choice(self.choose(position, stage.choices(), limits)))
        }
    }

    /// The answer to a Swap2 offer: the better colour, or two more stones if it is even and that is
    /// among the `choices`.
    pub fn choose(&mut self, position: &Position, choices: &[Choice], limits: &Limits) -> Choice {
        let mut limits = limits.clone();
        // Two lines keep the search going where one move is forced.
        limits.lines = 2;
        let score =
            self.search(position, &limits, &mut |_| {}).map_or(0, |report| report.score.value());
        if score.abs() < EVEN / 4 && choices.contains(&Choice::AddTwo) {
            return Choice::AddTwo;
        }
        Choice::Take(if score >= 0 { position.to_move() } else { position.to_move().opponent() })
    }

    /// `count` more moves after which neither colour is clearly better, as a Swap2 offer should be.
    /// It keeps to the time, the level, the stop and the seed of `limits`. A board that is nearly full or
    /// nearly won may get fewer.
    pub fn balanced_stones(
        &mut self,
        position: &Position,
        count: usize,
        limits: &Limits,
    ) -> Vec<Square> {
        let (started, mut rng) = (Instant::now(), Rng::with_seed(limits.seed));
        let time_left = || limits.time.map(|time| time.saturating_sub(started.elapsed()));
        let nodes_left = Cell::new(limits.level.max_stage_nodes().unwrap_or(u64::MAX));
        let is_over = || {
            limits.stop.is_requested()
                || time_left().is_some_and(|left| left.is_zero())
                || nodes_left.get() == 0
        };
        let mut unevenness = |game: &Game, nodes: u64| {
            let nodes = nodes.min(nodes_left.get() / SIFTED as u64);
            let (time, stop, memory) = (time_left(), limits.stop.clone(), limits.memory);
            let limits =
                Limits { time, stop, memory, nodes: Some(nodes), lines: 2, ..Limits::default() };
            let report = self.search(game.position(), &limits, &mut |_| {});
            nodes_left.update(|left| left.saturating_sub(report.as_ref().map_or(0, |it| it.nodes)));
            report.map_or(i32::MAX, |report| report.score.value().abs())
        };
        let mut best: Option<(i32, Game)> = None;
        for _ in 0..TRIES {
            let (mut game, focus) = (Game::new(position.clone()), choose_focus(position, &mut rng));
            for _ in 1..count {
                game = with_stone_near(&game, focus, 2, &mut rng);
            }
            let mut offers = Vec::new();
            while count > 0 && offers.len() < SIFTED && (offers.is_empty() || !is_over()) {
                let offer = with_stone_near(&game, focus, 4, &mut rng);
                offers.push((unevenness(&offer, SIFTING_NODES), offer));
            }
            offers.sort_by_key(|offer| offer.0);
            for (_, offer) in offers.into_iter().take(JUDGED) {
                let gap = unevenness(&offer, JUDGING_NODES);
                if best.as_ref().is_none_or(|best| gap < best.0 && !is_over()) {
                    best = Some((gap, offer));
                }
            }
            if is_over() || best.as_ref().is_none_or(|best| best.0 <= EVEN) {
                break;
            }
        }
        best.map_or_else(Vec::new, |(_, game)| game.moves().to_vec())
    }

    /// The first three to six moves of an even game on the `empty` board. A seed gives the same
    /// opening on every machine.
    pub fn balanced_opening(&mut self, empty: &Position, seed: u64) -> Vec<Square> {
        self.balanced_opening_until(empty, seed, Stop::default())
    }

    /// Like [`Engine::balanced_opening`], but `stop` ends it at once, with an opening that may not be
    /// even.
    pub fn balanced_opening_until(
        &mut self,
        empty: &Position,
        seed: u64,
        stop: Stop,
    ) -> Vec<Square> {
        self.forget();
        let limits = Limits { seed, stop, ..Limits::default() };
        self.balanced_stones(empty, 3 + (crate::mix::mix(seed) % 4) as usize, &limits)
    }
}

/// Where new stones gather: at one that is there, or anywhere but near the edge.
pub(crate) fn choose_focus(position: &Position, rng: &mut Rng) -> Point {
    let mut inside = |side: u32| rng.u32(side / 4..side - side / 4) as usize;
    let anywhere = Point::new(inside(position.size().rows()), inside(position.size().cols()));
    position.stones(Stone::Black).next().map_or(anywhere, Point::from)
}

/// `game` with one more move, within `reach` of `focus` if there is room.
pub(crate) fn with_stone_near(game: &Game, focus: Point, reach: usize, rng: &mut Rng) -> Game {
    let mut points: Vec<Square> = game.position().empty_points().collect();
    points.sort_by_cached_key(|&point| (focus.distance(point.into()).max(reach), rng.u32(..)));
    let played = points.into_iter().find_map(|point| {
        let mut next = game.clone();
        (next.play(point).is_ok() && next.ending().is_none()).then_some(next)
    });
    played.unwrap_or_else(|| game.clone())
}
