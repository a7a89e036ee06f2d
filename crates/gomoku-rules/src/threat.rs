//! The fours and open threes on a board, under any rule.

use std::iter::successors;

use board_core::{Offset, Square};

use crate::{Foul, Position, Rule, Stone};

/// How near a line is to winning, the nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ThreatKind {
    /// Four in a row that win at either end, so that no block stops them.
    OpenFour,
    /// One stone short of a winning line.
    Four,
    /// One legal move short of an open four. It may have a gap.
    OpenThree,
}

impl ThreatKind {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OpenFour => "open-four",
            Self::Four => "four",
            Self::OpenThree => "open-three",
        }
    }
}

/// A line that wins unless it is answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Whose it is.
    pub player: Stone,
    /// What it is.
    pub kind: ThreatKind,
    /// Its stones, in reading order.
    pub stones: Vec<Square>,
}

/// One player's stones along one direction, with a few stones tried on empty points.
#[derive(Clone, Copy)]
struct Trial<'a> {
    position: &'a Position,
    player: Stone,
    step: Offset,
    own: Option<Square>,
    block: Option<Square>,
}

impl Trial<'_> {
    fn stone_at(self, point: Square) -> Option<Stone> {
        match Some(point) {
            tried if tried == self.own => Some(self.player),
            tried if tried == self.block => Some(self.player.opponent()),
            _ => self.position.stone_at(point),
        }
    }

    /// The two points just past the run that a stone on `point` would be part of, and its length.
    fn ends(self, point: Square) -> ([Square; 2], usize) {
        let reach = |step: Offset| {
            let is_own = |&distance: &i32| {
                self.stone_at(point.shifted(step * distance)) == Some(self.player)
            };
            1 + (1..).take_while(is_own).count() as i32
        };
        let (back, forth) = (reach(-self.step), reach(self.step));
        let ends = [point.shifted(-self.step * back), point.shifted(self.step * forth)];
        (ends, (back + forth - 1) as usize)
    }

    /// That run, in reading order.
    fn run(self, point: Square) -> Vec<Square> {
        let ([before, _], length) = self.ends(point);
        let points = successors(Some(before), |point| Some(point.shifted(self.step)));
        let mut run = Vec::from_iter(points.skip(1).take(length));
        run.sort_unstable();
        run
    }

    fn wins_at(self, point: Square) -> bool {
        let (ends, length) = self.ends(point);
        let is_enclosed =
            ends.iter().all(|&end| self.stone_at(end) == Some(self.player.opponent()));
        self.position.size().contains(point)
            && self.stone_at(point).is_none()
            && self.position.rule().wins(self.player, length, is_enclosed)
    }

    /// Whether the stone on `point` is part of an open four. Under Caro, a block at one end can
    /// spoil the five at the other, so each is tried.
    fn is_open_four(self, point: Square) -> bool {
        let ([first, last], length) = self.ends(point);
        let wins_despite = |block, five| Self { block: Some(block), ..self }.wins_at(five);
        length == 4 && wins_despite(first, last) && wins_despite(last, first)
    }

    /// The threat that a stone on the empty `point` would carry out.
    fn threat_at(self, point: Square) -> Option<Threat> {
        let threat = |kind, mut stones: Vec<Square>| {
            stones.retain(|&stone| stone != point);
            Some(Threat { player: self.player, kind, stones })
        };
        if self.wins_at(point) {
            let beside = [self.step, -self.step].map(|step| point.shifted(step));
            let is_open = |&stone: &Square| {
                self.stone_at(stone) == Some(self.player) && self.is_open_four(stone)
            };
            return match beside.into_iter().find(is_open) {
                Some(stone) => threat(ThreatKind::OpenFour, self.run(stone)),
                None => threat(ThreatKind::Four, self.run(point)),
            };
        }
        let is_three = Self { own: Some(point), ..self }.is_open_four(point) && self.is_true(point);
        is_three.then(|| threat(ThreatKind::OpenThree, self.run(point)))?
    }

    /// Under Renju, Black's three is false if its open four on `point` is a foul or a five.
    fn is_true(self, point: Square) -> bool {
        let makes_five = || Offset::LINES.iter().any(|&step| Self { step, ..self }.wins_at(point));
        (self.position.rule(), self.player) != (Rule::Renju, Stone::Black)
            || !makes_five() && self.position.foul_at(point).is_none()
    }
}

impl Position {
    fn trials(&self, player: Stone) -> [Trial<'_>; 4] {
        Offset::LINES.map(|step| Trial { position: self, player, step, own: None, block: None })
    }

    /// Both players' threats, the most urgent first. A three that is part of a four is left out.
    pub fn threats(&self) -> Vec<Threat> {
        let trials = [Stone::Black, Stone::White].map(|player| self.trials(player));
        let at = |point| trials.iter().flatten().filter_map(move |trial| trial.threat_at(point));
        let mut found: Vec<Threat> = self.empty_points().flat_map(at).collect();
        found.sort_by(|a, b| (a.kind, &a.stones).cmp(&(b.kind, &b.stones)));
        let mut threats: Vec<Threat> = Vec::new();
        for threat in found {
            let holds = |other: &Threat| threat.stones.iter().all(|at| other.stones.contains(at));
            if !threats.iter().any(holds) {
                threats.push(threat);
            }
        }
        threats
    }

    /// The threats that a stone of `player` on `point` would be part of; none if it is not empty.
    pub fn threats_made(&self, point: Square, player: Stone) -> Vec<Threat> {
        let after = self.clone().with_stones([(point, player)], player.opponent());
        let mut threats = after.map_or_else(|_| Vec::new(), |after| after.threats());
        threats.retain(|threat| threat.stones.contains(&point));
        threats
    }

    /// The lines that make `point` a [foul](Position::foul_at), each with `point` among its stones.
    pub fn foul_lines(&self, point: Square) -> Vec<Vec<Square>> {
        let Some(foul) = self.foul_at(point) else { return Vec::new() };
        if foul == Foul::Overline {
            let runs = self.trials(Stone::Black).map(|trial| trial.run(point));
            return runs.into_iter().filter(|run| run.len() > 5).collect();
        }
        let counts =
            |threat: &Threat| (threat.kind == ThreatKind::OpenThree) == (foul == Foul::DoubleThree);
        let threats = self.threats_made(point, Stone::Black).into_iter();
        threats.filter(counts).map(|threat| threat.stones).collect()
    }
}
