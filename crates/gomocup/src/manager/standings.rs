//! The sums of a match.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::time::Duration;

use gomoku_rules::{Ending, Stone};

use super::{Cause, Pairs, Played, Score, Side};

/// The result so far.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    /// Over all games.
    pub score: Score,
    /// Over the games that no forfeit decided.
    pub score_without_forfeits: Score,
    /// Over the games in which A was Black, and those in which it was White.
    pub score_by_colour: [Score; 2],
    /// The games that the engines' scores decided.
    pub adjudicated: usize,
    /// The openings of which both games are over.
    pub pairs: Pairs,
    /// How A and B behaved.
    pub sides: [Conduct; 2],
    /// A's half points, by pair, where one game is over.
    half_played: HashMap<usize, usize>,
}

/// One engine's use of time, and its faults.
#[derive(Clone, Debug, Default)]
pub struct Conduct {
    /// What it calls itself, or else its file's name.
    pub name: String,
    /// The first `ERROR` that it played on after, most likely about a setting.
    pub complaint: Option<String>,
    /// The moves that it made.
    pub moves: usize,
    /// The time of its slowest move.
    pub longest_time: Duration,
    /// The games of Renju that it lost by a foul. These are no forfeits.
    pub fouls: usize,
    total_time: Duration,
    forfeits: [usize; Cause::ALL.len()],
}

impl Conduct {
    /// The mean time of a move; zero if there was none.
    pub fn mean_time(&self) -> Duration {
        self.total_time.div_f64(self.moves.max(1) as f64)
    }

    /// The games that it forfeited, for every cause.
    pub fn forfeits(&self) -> impl Iterator<Item = (Cause, usize)> {
        Cause::ALL.iter().map(|&cause| (cause, self.forfeits[cause as usize]))
    }
}

impl Standings {
    /// The games that a forfeit decided.
    pub fn forfeits(&self) -> usize {
        self.score.games() - self.score_without_forfeits.games()
    }

    pub(super) fn add(&mut self, played: &Played) {
        let half_points = played.loser().map_or(1, |loser| if loser == Side::A { 0 } else { 2 });
        count(&mut self.score, half_points);
        count(&mut self.score_by_colour[played.side(Stone::Black) as usize], half_points);
        self.adjudicated += usize::from(played.is_adjudicated());
        if played.forfeit.is_none() {
            count(&mut self.score_without_forfeits, half_points);
        }
        if let Some(earlier) = self.half_played.remove(&(played.index / 2)) {
            self.pairs.0[earlier + half_points] += 1;
        } else {
            self.half_played.insert(played.index / 2, half_points);
        }
        self.add_conduct(played);
    }

    fn add_conduct(&mut self, played: &Played) {
        for (side, conduct) in self.sides.iter_mut().enumerate() {
            conduct.name.clone_from(&played.names[side]);
            conduct.complaint = conduct.complaint.take().or(played.complaints[side].clone());
        }
        let points = &played.game.moves()[played.opening_length()..];
        let stones = points.iter().filter_map(|&point| played.game.position().stone_at(point));
        for (stone, &time) in stones.zip(&played.times) {
            let mover = &mut self.sides[played.side(stone) as usize];
            mover.moves += 1;
            mover.total_time = mover.total_time.saturating_add(time);
            mover.longest_time = mover.longest_time.max(time);
        }
        if let Some(loser) = played.loser().map(|side| &mut self.sides[side as usize]) {
            loser.fouls += usize::from(matches!(played.game.ending(), Some(Ending::Foul(_))));
            played.forfeit.iter().for_each(|forfeit| loser.forfeits[forfeit.cause as usize] += 1);
        }
    }
}

fn count(score: &mut Score, half_points: usize) {
    match half_points.cmp(&1) {
        Ordering::Less => score.losses += 1,
        Ordering::Equal => score.draws += 1,
        Ordering::Greater => score.wins += 1,
    }
}
