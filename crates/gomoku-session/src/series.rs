//! One game after another: the score, the colours and the level of a rematch.

use gomoku_engine::Level;
use gomoku_rules::{Position, Seat};

use crate::{EngineSide, Session, Setup};

/// The score of the games so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// The person's and the computer's wins or, between two people, those of the one who begins the
    /// next game and of the other.
    pub wins: [u32; 2],
    /// The drawn games.
    pub draws: u32,
}

/// What follows a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rematch {
    /// The same game on an empty board, with the colours changed.
    pub setup: Setup,
    /// The score with that game counted.
    pub series: Series,
    /// A level up after a win against the computer, and one down after a loss.
    pub suggested_level: Option<Level>,
}

impl Series {
    /// The rematch of `session`, unless its game is unfinished.
    pub fn rematch(mut self, session: &Session, seed: u64) -> Option<Rematch> {
        let setup = session.setup();
        let winner = session.played().ending()?.winner().map(|stone| session.owner(stone));
        let person =
            if setup.engine == Some(EngineSide::Black) { Seat::Second } else { Seat::First };
        match winner {
            Some(seat) => self.wins[usize::from(seat != person)] += 1,
            None => self.draws += 1,
        }
        let engine = match setup.engine {
            Some(EngineSide::Black) => Some(EngineSide::White),
            Some(EngineSide::White) => Some(EngineSide::Black),
            other => {
                self.wins.reverse();
                other
            }
        };
        let suggested_level = winner.filter(|_| engine != setup.engine).and_then(|seat| {
            let number = setup.level.number();
            Level::new(if seat == person { number + 1 } else { number - 1 })
        });
        let start = Position::new(setup.start.size(), setup.start.rule()).ok()?;
        Some(Rematch {
            setup: Setup { start, engine, seed, ..*setup },
            series: self,
            suggested_level,
        })
    }
}
