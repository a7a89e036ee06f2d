//! The result of a game: its winner, and how it ended.

use gomoku_rules::{Ending, Game, Stone};

use crate::{Record, ReplayError};

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Win(Stone),
    /// The game was drawn.
    Draw,
}

impl Outcome {
    /// The value of JSON's `result`: `black`, `white` or `draw`.
    pub fn name(self) -> &'static str {
        self.winner().map_or("draw", Stone::name)
    }

    /// The winner; `None` for a draw.
    pub fn winner(self) -> Option<Stone> {
        match self {
            Self::Win(winner) => Some(winner),
            Self::Draw => None,
        }
    }

    pub(crate) fn from_winner(winner: Option<Stone>) -> Self {
        winner.map_or(Self::Draw, Self::Win)
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let all = [Self::Win(Stone::Black), Self::Win(Stone::White), Self::Draw];
        all.into_iter().find(|outcome| outcome.name() == name)
    }
}

/// The reason that a record gives for its result, beyond what its moves show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manner {
    /// No reason: the game was decided on the board, or adjudicated.
    Plain,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser broke another rule of the match.
    Forfeit,
    /// The players agreed to a draw.
    Agreement,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// The winner made five in a row.
    Five,
    /// Black played a Renju foul, or had only fouls left against a four.
    Foul,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed to a draw.
    Agreement,
    /// Both players passed in a row, under Renju.
    Passes,
    /// The side to move had no legal point left.
    FullBoard,
}

impl Termination {
    /// The value of JSON's `termination`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Foul => "foul",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Agreement => "agreement",
            Self::Passes => "passes",
            Self::FullBoard => "full-board",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        use Termination::{Agreement, Five, Foul, FullBoard, Passes, Resignation, Timeout};
        let all = [Five, Foul, Resignation, Timeout, Agreement, Passes, FullBoard];
        all.into_iter().find(|termination| termination.name() == name)
    }

    /// Whether the final position alone proves this termination.
    pub(crate) const fn is_on_board(self) -> bool {
        matches!(self, Self::Five | Self::Foul | Self::FullBoard)
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Who won.
    pub outcome: Outcome,
    /// How the game ended; `None` if a record claims the outcome without a known reason.
    pub termination: Option<Termination>,
}

impl GameResult {
    /// The result of `game`; `None` while it is unfinished.
    pub fn of(game: &Game) -> Option<Self> {
        let ending = game.ending()?;
        let termination = match ending {
            Ending::Five { .. } => Some(Termination::Five),
            Ending::Foul(_) | Ending::Cornered => Some(Termination::Foul),
            Ending::Resignation { .. } => Some(Termination::Resignation),
            Ending::Time { .. } => Some(Termination::Timeout),
            Ending::Agreement => Some(Termination::Agreement),
            Ending::BothPassed => Some(Termination::Passes),
            Ending::FullBoard | Ending::NoLegalMove => Some(Termination::FullBoard),
            _ => None,
        };
        Some(Self { outcome: Outcome::from_winner(ending.winner()), termination })
    }
}

impl Record {
    /// The outcome that the record claims.
    pub fn result(&self) -> Option<Outcome> {
        match self.result.as_deref()?.chars().next()? {
            'B' => Some(Outcome::Win(Stone::Black)),
            'W' => Some(Outcome::Win(Stone::White)),
            '0' => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// Claims a win for `winner`, or a draw if it is `None`. A `manner` that cannot apply to that
    /// outcome is ignored.
    pub fn set_result(&mut self, winner: Option<Stone>, manner: Manner) {
        let letter = match manner {
            Manner::Plain | Manner::Agreement => "",
            Manner::Resignation => "R",
            Manner::Time => "T",
            Manner::Forfeit => "F",
        };
        self.result = Some([result_text(winner), winner.map_or("", |_| letter)].concat());
        self.is_draw_agreed = winner.is_none() && manner == Manner::Agreement;
    }

    /// The result of `game`: its own ending, or else the record's claim if `game` is the whole main
    /// line.
    pub fn result_of(&self, game: &Game) -> Option<GameResult> {
        GameResult::of(game).or_else(|| {
            let claim = self.claimed_result()?;
            (self.game(None).ok()?.moves() == game.moves()).then_some(claim)
        })
    }

    /// The result after the main line, or after its first `ply` moves. In a game that was
    /// [played on](Record::played_on), the record's claim overrides the final position.
    pub fn result_at(&self, ply: Option<usize>) -> Result<Option<GameResult>, ReplayError> {
        let Some(played) = self.played_on(ply)? else {
            return Ok(self.result_of(&self.game(ply)?));
        };
        let claim = self.claimed_result().filter(|_| played.moves.len() == self.main_line().len());
        let agrees = |shown: &GameResult| claim.is_none_or(|claim| claim.outcome == shown.outcome);
        Ok(GameResult::of(&played.last).filter(agrees).or(claim))
    }

    /// The claimed outcome, with the reason that the record gives for it.
    pub(crate) fn claimed_result(&self) -> Option<GameResult> {
        let outcome = self.result()?;
        let termination = match self.result.as_deref()?.as_bytes() {
            [_, b'+', b'R', ..] => Some(Termination::Resignation),
            [_, b'+', b'T', ..] => Some(Termination::Timeout),
            b"0" if self.is_draw_agreed => Some(Termination::Agreement),
            _ => None,
        };
        Some(GameResult { outcome, termination })
    }

    /// Stores `result` as the record's claim.
    pub(crate) fn claim_result(&mut self, result: GameResult) {
        let manner = match result.termination {
            Some(Termination::Resignation) => Manner::Resignation,
            Some(Termination::Timeout) => Manner::Time,
            Some(Termination::Agreement) => Manner::Agreement,
            _ => Manner::Plain,
        };
        self.set_result(result.outcome.winner(), manner);
    }

    /// Stores a `result` read from a format that lists no final passes, and adds those passes.
    pub(crate) fn restore_result(&mut self, result: GameResult) {
        // The moves decide such a result, and they may have been edited since it was written.
        if result.termination.is_some_and(Termination::is_on_board) && !self.may_play_on {
            return;
        }
        if result.termination == Some(Termination::Passes)
            && let Ok(game) = self.game(None)
            && game.ending().is_none()
        {
            self.add_final_passes(game.position().to_move());
        }
        self.claim_result(result);
    }
}

/// A win for `winner`, or a draw, as SGF spells it.
pub fn result_text(winner: Option<Stone>) -> &'static str {
    match winner {
        Some(Stone::Black) => "B+",
        Some(Stone::White) => "W+",
        None => "0",
    }
}
