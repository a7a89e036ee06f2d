//! Replays a proof against every legal defence. Its rules come from `gomoku-rules` alone.

use std::collections::{BTreeMap, HashSet};

use board_core::{Grid, Offset, Square};
use gomoku_engine::Attack;
use gomoku_rules::{Position, Rule, Stone};

/// No stone further along a line than this has a part in a five, under any rule.
const REACH: i32 = 5;

/// The points where the attacker would make five, and those where the defender would.
type Fives = [Vec<Square>; 2];

pub struct Checker {
    start: Position,
    grid: Grid<Option<Stone>>,
    played: BTreeMap<Square, Stone>,
    attacker: Stone,
    /// The listed answers that won, each with the stones that were played before it. Other orders
    /// of the same moves lead to them again.
    replayed: HashSet<(usize, BTreeMap<Square, Stone>)>,
}

impl Checker {
    pub fn new(position: &Position) -> Self {
        let mut grid = Grid::new(position.size(), None);
        position.size().squares().for_each(|point| grid[point] = position.stone_at(point));
        let (start, attacker) = (position.clone(), position.to_move());
        Self { start, grid, played: BTreeMap::new(), attacker, replayed: HashSet::new() }
    }

    /// Whether the attacker, who is to move and has no five to make, wins by `attack`.
    pub fn wins(&mut self, attack: Attack) -> bool {
        let fives = [self.attacker, self.attacker.opponent()].map(|stone| {
            self.start.empty_points().filter(|&point| self.makes_five(point, stone)).collect()
        });
        self.wins_by(attack, &fives)
    }

    fn wins_by(&mut self, attack: Attack, fives: &Fives) -> bool {
        let point = attack.point();
        self.grid[point].is_none()
            && !self.is_foul(point, self.attacker)
            && self.with(point, self.attacker, fives, |checker, fives| {
                checker.beats_every_reply(attack, fives)
            })
    }

    fn beats_every_reply(&mut self, attack: Attack, fives: &Fives) -> bool {
        let ([own, theirs], defender) = (fives, self.attacker.opponent());
        // Only a stone on its point or its lines can stop a five.
        let mut replies: Vec<Square> = match own.first() {
            Some(&five) => lines_through(five).map(|(point, _)| point).chain([five]).collect(),
            None => self.grid.size().squares().collect(),
        };
        replies.retain(|&reply| self.grid.get(reply) == Some(&None));
        let can_reply =
            !own.is_empty() || replies.iter().any(|&reply| !self.is_foul(reply, defender));
        let defences = attack.defences();
        theirs.is_empty()
            && can_reply
            && replies.into_iter().all(|reply| {
                let listed = defences.iter().find(|defence| defence.0 == reply);
                self.with(reply, defender, fives, |checker, fives| match listed {
                    _ if !fives[0].is_empty() => true,
                    Some(&(_, answer)) => checker.wins_once_by(answer, fives),
                    None => attack.threat().is_some_and(|threat| checker.wins_by(threat, fives)),
                }) || self.is_foul(reply, defender)
            })
    }

    fn wins_once_by(&mut self, attack: Attack, fives: &Fives) -> bool {
        if attack.threat().is_none() && attack.defences().len() <= 1 {
            return self.wins_by(attack, fives);
        }
        let case = (attack.id(), self.played.clone());
        self.replayed.contains(&case) || self.wins_by(attack, fives) && self.replayed.insert(case)
    }

    /// The answer to `ask` with a `stone` on `point`, and the fives that there are then.
    fn with<T>(
        &mut self,
        point: Square,
        stone: Stone,
        fives: &Fives,
        ask: impl FnOnce(&mut Self, &Fives) -> T,
    ) -> T {
        self.grid[point] = Some(stone);
        self.played.insert(point, stone);
        let is_free = |point: Square| self.grid.get(point) == Some(&None);
        let mut fives = fives.clone();
        for (points, owner) in fives.iter_mut().zip([self.attacker, self.attacker.opponent()]) {
            points.retain(|&five| is_free(five) && self.makes_five(five, owner));
        }
        let new = lines_through(point)
            .filter(|&(other, step)| is_free(other) && self.makes_five_along(other, stone, step));
        fives[usize::from(stone != self.attacker)].extend(new.map(|(other, _)| other));
        let answer = ask(self, &fives);
        self.grid[point] = None;
        self.played.remove(&point);
        answer
    }

    pub fn makes_five(&self, point: Square, stone: Stone) -> bool {
        Offset::LINES.into_iter().any(|step| self.makes_five_along(point, stone, step))
    }

    fn makes_five_along(&self, point: Square, stone: Stone, step: Offset) -> bool {
        let run = |step: Offset| {
            let at =
                |distance: i32| self.grid.get(point.shifted(step * distance)).copied().flatten();
            let length = (1..).take_while(|&distance| at(distance) == Some(stone)).count();
            (length, at(length as i32 + 1) == Some(stone.opponent()))
        };
        let (ahead, behind) = (run(step), run(-step));
        self.start.rule().wins(stone, ahead.0 + 1 + behind.0, ahead.1 && behind.1)
    }

    fn is_foul(&self, point: Square, stone: Stone) -> bool {
        let played = self.played.iter().map(|(&point, &stone)| (point, stone));
        (self.start.rule(), stone) == (Rule::Renju, Stone::Black)
            && self.start.clone().with_stones(played, stone).unwrap().foul_at(point).is_some()
    }
}

/// The points in reach of `point`, on the board or off it, each with the direction of its line.
fn lines_through(point: Square) -> impl Iterator<Item = (Square, Offset)> {
    let distances = || (-REACH..=REACH).filter(|&distance| distance != 0);
    let line =
        move |step: Offset| distances().map(move |distance| (point.shifted(step * distance), step));
    Offset::LINES.into_iter().flat_map(line)
}
