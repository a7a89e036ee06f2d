//! Walking a proof: stepping through the win, and answering any defence from the proof alone.

use board_core::Square;
use gomoku_engine::{Attack, Proof};
use gomoku_rules::{Ending, Game, Position, Stage, Step, Stone};

use super::Table;
use crate::News;
use crate::what_if::{king_distance, played, with_turn};

#[derive(Debug)]
pub struct Walk {
    proof: Proof,
    /// The position that is won, and the steps that lead there.
    start: Position,
    steps: Vec<Step>,
}

impl Walk {
    /// The moves from `start` to the position after `steps`, if that is within the proof.
    fn game(&self, steps: &[Step]) -> Option<Game> {
        let mut game = Game::new(self.start.clone());
        for step in strip_ending(steps).strip_prefix(&self.steps[..])? {
            game.play(step.point()?).ok()?;
        }
        Some(game)
    }

    /// The rest of the win after `game`, against the longest defence.
    fn ahead(&self, mut game: Game) -> Vec<Square> {
        let walked = game.moves().len();
        while let Some(point) = self.next_move(&game)
            && game.play(point).is_ok()
        {}
        game.moves()[walked..].to_vec()
    }

    fn next_move(&self, game: &Game) -> Option<Square> {
        let (position, attacker) = (game.position(), self.start.to_move());
        if game.ending().is_some() {
            return None;
        } else if let Some(&[next, ..]) = self.proof.line().strip_prefix(game.moves()) {
            return Some(next);
        }
        let (five, attack) = (five_point(position, attacker), self.attack_after(game.moves()));
        if position.to_move() == attacker {
            return five.or(attack.map(Attack::point));
        }
        let longest = attack.and_then(|attack| Some(attack.defences().first()?.0));
        let mut replies = longest.into_iter().chain(five).chain(position.legal_points());
        replies.find(|&reply| played(position, reply).is_some())
    }

    /// The attack that answers the last defence among `moves`.
    fn attack_after(&self, moves: &[Square]) -> Option<Attack<'_>> {
        moves.iter().skip(1).step_by(2).try_fold(self.proof.first(), |attack, &reply| {
            let defence = attack.defences().into_iter().find(|defence| defence.0 == reply);
            defence.map(|defence| defence.1).or(attack.threat())
        })
    }
}

impl Table {
    /// Whether the position shown is within a proof that is being walked.
    pub fn is_walking(&self) -> bool {
        self.walk.is_some()
    }

    /// Whether the opening rule would refuse a proof's moves, even if the game was resigned there.
    pub(super) fn is_in_opening(&self) -> bool {
        self.session.due_after(strip_ending(self.session.steps())) != Stage::Move
    }

    pub(super) fn begin_walk(&mut self, proof: Proof) {
        self.here.suggestion = proof.line().to_vec();
        let steps = strip_ending(self.session.steps()).to_vec();
        self.walk = Some(Walk { proof, start: self.session.game().position().clone(), steps });
    }

    /// Goes back to where the proof began.
    pub(super) fn leave_walk(&mut self) -> Option<News> {
        let walk = self.walk.take()?;
        let has_walked = strip_ending(self.session.steps()) != walk.steps;
        has_walked.then(|| self.look_at(&walk.steps))?
    }

    /// The rest of the win, if the position shown is within the proof.
    pub(super) fn proof_ahead(&self) -> Option<Vec<Square>> {
        let walk = self.walk.as_ref()?;
        Some(walk.ahead(walk.game(self.session.steps())?))
    }

    /// The steps to the position after `moves`, if that is within the proof.
    pub(super) fn proof_steps(&self, moves: &[Square]) -> Option<Vec<Step>> {
        let walk = self.walk.as_ref()?;
        let before = Vec::from_iter(walk.steps.iter().filter_map(|step| step.point()));
        let within = moves.strip_prefix(&before[..])?.iter().copied().map(Step::Play);
        let steps = Vec::from_iter(walk.steps.iter().copied().chain(within));
        let ahead = self.proof_ahead()?;
        let whole = [self.session.game().moves(), &ahead].concat();
        whole.starts_with(moves).then_some(steps)
    }

    /// Shows the next `count` moves of the win.
    pub(super) fn walk_on(&mut self, count: usize) -> Option<News> {
        let ahead = self.proof_ahead()?.into_iter().take(count).map(Step::Play);
        let walked = strip_ending(self.session.steps()).iter().copied();
        self.look_at(&Vec::from_iter(walked.chain(ahead)))
    }

    /// Takes a legal stone, if it is a defence or the proof's own move. Where the proof begins, a
    /// stone belongs to the game.
    pub(super) fn play_in_walk(&mut self, point: Square) -> Option<News> {
        let walk = self.walk.as_ref()?;
        let game = walk.game(self.session.steps()).filter(|game| !game.moves().is_empty())?;
        if game.position().to_move() == walk.start.to_move() {
            return (walk.next_move(&game) == Some(point)).then(|| self.walk_on(1))?;
        }
        self.look_at(&[self.session.steps(), &[Step::Play(point)]].concat());
        self.walk_on(1);
        self.session.game().moves().last().copied().map(News::Answered)
    }
}

/// Returns `steps` without a final resignation, timeout or draw, whose position can be played on.
fn strip_ending(steps: &[Step]) -> &[Step] {
    match steps {
        [earlier @ .., last] if last.ends_game() => earlier,
        _ => steps,
    }
}

/// A point on which `player` would make five.
fn five_point(position: &Position, player: Stone) -> Option<Square> {
    let position = with_turn(position, player);
    let stones = Vec::from_iter(position.stones(player));
    let is_near = |&point: &Square| stones.iter().any(|&own| king_distance(own, point) == 1);
    position.empty_points().filter(is_near).find(|&point| {
        played(&position, point)
            .is_some_and(|game| matches!(game.ending(), Some(Ending::Five { .. })))
    })
}
