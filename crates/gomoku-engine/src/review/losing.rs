//! Who lost a game, and by which move.

use gomoku_rules::{Game, Stone};

use super::ReviewedMove;
use crate::Score;

/// Who lost `game` or, if it is unfinished, is losing it after its `last` move.
pub fn loser(game: &Game, last: Option<&ReviewedMove>) -> Option<Stone> {
    if let Some(ending) = game.ending() {
        return ending.winner().map(Stone::opponent);
    }
    let last = last?;
    [(last.owner, last.score), (last.owner.opponent(), -last.score)]
        .into_iter()
        .find_map(|(stone, score)| (!score.can_hold()).then_some(stone))
}

/// See [`super::Review::losing_move`].
pub fn losing_move<'a>(
    latest_first: impl Iterator<Item = &'a ReviewedMove> + Clone,
    loser: Stone,
) -> Option<&'a ReviewedMove> {
    // An error from which the loser recovered did not lose the game.
    let mut errors = latest_first
        .filter(|judged| judged.owner == loser)
        .take_while(|judged| is_behind(judged.score))
        .filter(|judged| judged.verdict.is_error() && !judged.best.score.is_lost());
    let last = errors.clone().next();
    errors.find(|judged| judged.best.score.can_hold()).or(last)
}

/// Whether `judged` is the losing move, given the `later` ones from the last, though its player was
/// already behind. A longer search often finds that such a position could not be held after all.
pub fn is_in_doubt(game: &Game, later: &[ReviewedMove], judged: &ReviewedMove) -> bool {
    let latest_first = later.iter().chain([judged]);
    let loser = loser(game, latest_first.clone().next());
    judged.best.score.can_hold()
        && is_behind(judged.best.score)
        && loser.and_then(|loser| losing_move(latest_first, loser)) == Some(judged)
}

fn is_behind(score: Score) -> bool {
    score.chance() < 0.5
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Position, Rule};

    use super::*;
    use crate::{Line, MoveVerdict};

    /// Black has resigned. Its moves come from the last, each as the best score and its own.
    fn earliest_is_in_doubt(scores: &[(i32, i32)]) -> bool {
        let position = Position::new(Position::DEFAULT_SIZE, Rule::Freestyle).unwrap();
        let (mut game, point) = (Game::new(position.clone()), position.size().centre());
        game.resign(Stone::Black).unwrap();
        let judged = |(index, &(best, own)): (usize, _)| {
            let verdict = MoveVerdict::of(Score(own), Score(best));
            let [line, best] = [own, best].map(|score| Line::certain(point, Score(score)));
            ReviewedMove::new(2 * (scores.len() - index) - 1, position.clone(), line, best, verdict)
        };
        let moves = Vec::from_iter(scores.iter().enumerate().map(judged));
        let (earliest, later) = moves.split_last().unwrap();
        is_in_doubt(&game, later, earliest)
    }

    #[test]
    fn only_a_losing_move_that_was_played_from_behind_is_in_doubt() {
        let (from_behind, from_ahead, hopeless) = ((-150, -900), (150, -900), (-300, -900));
        assert!(earliest_is_in_doubt(&[from_behind]));
        assert!(earliest_is_in_doubt(&[hopeless, from_behind]));
        assert!(!earliest_is_in_doubt(&[from_ahead]));
        assert!(!earliest_is_in_doubt(&[hopeless]));
        assert!(!earliest_is_in_doubt(&[from_ahead, from_behind]), "a later move lost");
        assert!(!earliest_is_in_doubt(&[(100, 100), from_behind]), "Black recovered");
    }
}
