//! A review runs backwards, so it may prove a win only after the moves that follow were judged.

use super::judge::Judge;
use super::{MoveVerdict, ReviewedMove};
use crate::{Line, Score};

/// Brings each of the `moves` into line with what was proved of the move before it.
pub fn carry_proofs_forward(moves: &mut [ReviewedMove], judge: &mut Judge) {
    for place in 1..moves.len() {
        let (before, opponent, reply) =
            (moves[place - 1].score, moves[place - 1].stone, &mut moves[place]);
        if reply.stone == opponent {
            continue;
        }
        if before.is_won() && !reply.best.score.is_lost() {
            // Every reply loses, so none is an error.
            reply.score = reply.score.min(Score(-before.0 - 1));
            reply.best = Line::certain(reply.point, reply.score);
            reply.verdict =
                if reply.verdict.is_error() { MoveVerdict::Good } else { reply.verdict };
        } else if before.is_lost()
            && !reply.best.score.is_won()
            && let Some(again) = judge.with_proven_win(reply)
        {
            *reply = again;
        }
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Game, Position, Rule};

    use super::*;
    use crate::score::WIN;
    use crate::{Engine, Limits};

    /// White has answered an open three with another. That is proven to lose, but the `moves`
    /// after it were judged with no proof.
    fn carried(moves: &str) -> Vec<(MoveVerdict, bool)> {
        let size = Position::DEFAULT_SIZE;
        let mut game = Game::new(Position::new(size, Rule::Freestyle).unwrap());
        let mut judged = Vec::new();
        for (name, number) in "h8 c3 i8 c4 j8 c5".split(' ').chain(moves.split(' ')).zip(1..) {
            let (point, position) = (size.parse_square(name).unwrap(), game.position().clone());
            let score = Score(if number == 6 { 4 - WIN } else { -900 });
            let (line, best) = (Line::certain(point, score), Line::certain(point, Score(-500)));
            judged.push(ReviewedMove::new(number, position, line, best, MoveVerdict::Mistake));
            game.play(point).unwrap();
        }
        let mut engine = Engine::new();
        let mut judge = Judge::new(&mut engine, &Limits::default(), game.start(), 1);
        carry_proofs_forward(&mut judged, &mut judge);
        judged[6..].iter().map(|it| (it.verdict, it.best.score.win_in().is_some())).collect()
    }

    #[test]
    fn a_move_that_lets_a_proven_win_go_has_missed_it() {
        assert_eq!(carried("o15 o1"), [(MoveVerdict::MissedWin, true); 2]);
    }

    #[test]
    fn a_move_that_keeps_a_proven_win_is_no_mistake_and_nor_is_the_reply() {
        let verdicts = carried("k8 l8");
        assert_eq!(verdicts.len(), 2);
        assert!(verdicts.iter().all(|&(verdict, is_proven)| is_proven && !verdict.is_error()));
    }
}
