//! Training samples: each position with its value target, and its best move as the policy target.

use gomoku_engine::lab::{LEAST_WIN, SCALE, View, Viewer};

use crate::games::{Place, PlayedGame, Turn};

/// The λ of TD(λ): how much of a value target comes from the next position's, and not the search.
const TD_LAMBDA: f32 = 0.7;
/// A search that moves the value's logit further, as by finding a win, counts as moving it this far.
const MAX_SWING: f32 = 4.0;

pub struct Sample {
    /// It has no moves unless there is a `best`.
    pub view: View,
    pub side: u8,
    /// The mover's expected result.
    pub value_target: f32,
    /// The logit that the search of this position gave.
    pub searched: f32,
    /// Whether the game was drawn. A branch was not played on, so nobody knows.
    pub is_drawn: Option<bool>,
    /// The best move's place among the view's, if there is a choice and it matters.
    pub best: Option<usize>,
}

impl Sample {
    /// How far the search's logit is above this one of the network's.
    pub fn rise_from(&self, logit: f32) -> f32 {
        (self.searched - logit).clamp(-MAX_SWING, MAX_SWING)
    }
}

/// The positions of `game` and of its branches in which a search would ask the network.
pub fn samples(game: &PlayedGame) -> Vec<Sample> {
    let Some(start) = game.start() else { return Vec::new() };
    let (mut viewer, mut samples) = (Viewer::new(&start), Vec::new());
    let is_drawn = game.turns.last().is_some_and(|turn| turn.score.abs() < LEAST_WIN);
    game.opening.iter().for_each(|&place| viewer.play(game.point(place)));
    let turns = game.turns.iter().zip(value_targets(&game.turns));
    for ((turn, value_target), ply) in turns.zip(game.opening.len()..) {
        let searched = sample(&mut viewer, game, turn.best, turn.score);
        samples.extend(searched.map(|sample| Sample {
            value_target,
            is_drawn: Some(is_drawn),
            ..sample
        }));
        for branch in game.branches.iter().filter(|branch| branch.after == ply) {
            branch.moves.iter().for_each(|&place| viewer.play(game.point(place)));
            samples.extend(sample(&mut viewer, game, branch.best, branch.score));
            branch.moves.iter().for_each(|_| viewer.undo());
        }
        viewer.play(game.point(turn.played));
    }
    samples
}

/// The `viewer`'s position, with only what its own search found.
fn sample(viewer: &mut Viewer, game: &PlayedGame, best: Place, score: i32) -> Option<Sample> {
    let (mut view, point) = (viewer.view()?, game.point(best));
    let best =
        view.moves.iter().position(|other| other.at.map(u32::from) == [point.row, point.col]);
    let best = best.filter(|_| view.moves.len() > 1 && score > -LEAST_WIN);
    view.moves = if best.is_some() { view.moves } else { Vec::new() };
    let (side, searched) = (game.side as u8, score as f32 / SCALE as f32);
    Some(Sample { view, side, value_target: logistic(searched), searched, is_drawn: None, best })
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// Each turn's score, corrected by how the game went on for as long as the best moves were played.
fn value_targets(turns: &[Turn]) -> Vec<f32> {
    let (mut value_targets, mut next) = (vec![0.0; turns.len()], None);
    for (value_target, &Turn { played, best, score }) in value_targets.iter_mut().zip(turns).rev() {
        let own = logistic(score as f32 / SCALE as f32);
        let sequel = next.filter(|_| played == best && score.abs() < LEAST_WIN);
        *value_target = sequel.map_or(own, |theirs: f32| own + TD_LAMBDA * (1.0 - theirs - own));
        next = Some(*value_target);
    }
    value_targets
}
