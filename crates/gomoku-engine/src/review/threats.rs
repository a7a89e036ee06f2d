//! Checks with the solver each win that an error misses or allows. Only a win by threats is called
//! forced, since that is what [`solve`] proves and what puzzles ask for.

use gomoku_rules::{Game, Position};

use super::{MoveVerdict, ReviewedMove};
use crate::{Forcing, Limits, Verdict, solve};

/// The solver's node limit for one position.
const SOLVER_NODES: u64 = 400_000;
/// Under a time limit, one position also takes at most that limit divided by this.
const TIME_DIVISOR: u32 = 10;

/// Sets [`ReviewedMove::is_win_by_threats`] on `moves`. A missed win that the solver does not
/// confirm gets the verdict for the chances that it gave away.
pub fn confirm_wins(moves: &mut [ReviewedMove], limits: &Limits) {
    // A win that one move allows is often the one that the next move misses.
    let mut last_result: Option<(Position, bool)> = None;
    let mut has_win = |position: &Position| match &last_result {
        Some((solved, has_win)) if solved == position => *has_win,
        _ => {
            let (stop, memory) = (limits.stop.clone(), limits.memory);
            let time = limits.time.map(|time| time / TIME_DIVISOR);
            let limits =
                Limits { time, nodes: Some(SOLVER_NODES), stop, memory, ..Limits::default() };
            let has_win = matches!(solve(position, Forcing::Threats, &limits), Verdict::Win(_));
            last_result.insert((position.clone(), has_win)).1
        }
    };
    for judged in moves.iter_mut().filter(|judged| judged.verdict.is_error()) {
        if judged.verdict == MoveVerdict::MissedWin {
            judged.is_win_by_threats = has_win(&judged.position);
            if !judged.is_win_by_threats {
                judged.verdict = MoveVerdict::of_chances(judged.score, judged.best.score);
            }
        } else if judged.score.is_lost() {
            let mut game = Game::new(judged.position.clone());
            judged.is_win_by_threats = game.play(judged.point).is_ok() && has_win(game.position());
        }
    }
}

#[test]
fn a_missed_win_stands_only_if_the_solver_proves_it() {
    use crate::score::WIN;
    use crate::{Line, Score};

    for (moves, expected) in [
        ("h8 a1 i8 a15 i9 o1", (MoveVerdict::MissedWin, true)),
        ("h8 a1", (MoveVerdict::Blunder, false)),
    ] {
        let size = Position::DEFAULT_SIZE;
        let mut game = Game::new(Position::new(size, Default::default()).unwrap());
        moves.split(' ').for_each(|name| game.play(size.parse_square(name).unwrap()).unwrap());
        let [line, best] = [("o15", 0), ("h9", WIN - 21)]
            .map(|(name, score)| Line::certain(size.parse_square(name).unwrap(), Score(score)));
        let position = game.position().clone();
        let mut reviewed = [ReviewedMove::new(1, position, line, best, MoveVerdict::MissedWin)];
        confirm_wins(&mut reviewed, &Limits::default());
        assert_eq!((reviewed[0].verdict, reviewed[0].is_win_by_threats), expected);
    }
}
