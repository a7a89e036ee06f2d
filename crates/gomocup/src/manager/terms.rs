//! Who plays a match, and under which conditions.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use board_core::Size;
use board_core::text::excerpt;
use gomoku_rules::{Position, Rule, TimeControl};

use super::log::Log;
use super::statistics::Sprt;

/// An engine, and how it is set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entrant {
    /// Its executable file.
    pub program: PathBuf,
    /// Keys and values to send with `INFO`, in place of the manager's own for the same keys.
    pub info: Vec<(String, String)>,
    /// What to call it, in place of what it calls itself.
    pub name: Option<String>,
    /// The arguments of its program.
    pub arguments: Vec<String>,
}

impl Entrant {
    /// The engine in `program`, with these settings.
    pub fn new(program: PathBuf, info: Vec<(String, String)>) -> Self {
        Self { program, info, name: None, arguments: Vec::new() }
    }

    /// Its name until it has told its own.
    pub(super) fn first_name(&self) -> String {
        let file_name = self.program.file_name().unwrap_or_default().to_string_lossy();
        excerpt(self.name.as_deref().unwrap_or(&file_name))
    }

    /// Checks that it would be told the rule that is refereed.
    pub fn check(&self, terms: &Terms) -> Result<(), MatchError> {
        let rule = terms.board.rule();
        // Yixin's engines know Renju as 2, and some add the bit for exactly five.
        let means_it = |number: &str| {
            number.parse() == Ok(rule.gomocup_value())
                || rule == Rule::Renju && matches!(number, "2" | "5")
        };
        match self.setting("rule") {
            Some(number) if !means_it(number) => Err(MatchError::OtherRule(excerpt(number), rule)),
            _ => Ok(()),
        }
    }

    pub(super) fn setting(&self, key: &str) -> Option<&str> {
        let found = self.info.iter().rfind(|setting| setting.0.eq_ignore_ascii_case(key));
        found.map(|setting| setting.1.as_str())
    }

    /// An engine is held to the times that it was told, which allows matches at odds.
    pub(super) fn times(&self, terms: &Terms) -> Times {
        let own = |key| Some(Duration::from_millis(self.setting(key)?.parse::<u32>().ok()?.into()));
        Times {
            turn: own("timeout_turn").unwrap_or(terms.turn),
            game: own("timeout_match").or(terms.clock.map(|it| it.base)).filter(|it| !it.is_zero()),
            increment: own("time_increment")
                .or(terms.clock.map(|it| it.increment))
                .unwrap_or_default(),
        }
    }
}

/// What one engine has for a move, for a game, and more after each move.
#[derive(Clone, Copy)]
pub struct Times {
    pub turn: Duration,
    pub game: Option<Duration>,
    pub increment: Duration,
}

/// The conditions of a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Terms {
    /// Empty; it gives the size and the rule.
    pub board: Position,
    /// The most games to play.
    pub games: usize,
    /// The games played at once.
    pub concurrency: usize,
    /// The time for a move.
    pub turn: Duration,
    /// How late a move may be.
    pub tolerance: Duration,
    /// The time from launching an engine to its first `OK`.
    pub start_time: Duration,
    /// A test that ends the match once it has a verdict.
    pub sprt: Option<Sprt>,
    /// Each engine's time for a game.
    pub clock: Option<TimeControl>,
    /// Whether the engines make their own openings, by Swap2.
    pub is_swap2: bool,
    /// A game is won once both engines have given one side this score, for three moves each.
    pub winning_score: Option<u32>,
    /// A game is drawn after so many moves.
    pub longest_game: Option<usize>,
    /// Gets all that is said to the engines and by them.
    pub log: Option<Log>,
}

impl Terms {
    /// One pair of games on `board`, at a second a move.
    pub fn new(board: Position) -> Self {
        let second = Duration::from_secs(1);
        let (turn, tolerance, start_time) = (second, second, 10 * second);
        Self {
            board,
            games: 2,
            concurrency: 1,
            turn,
            tolerance,
            start_time,
            sprt: None,
            clock: None,
            is_swap2: false,
            winning_score: None,
            longest_game: None,
            log: None,
        }
    }
}

/// What ends a match early, as no further game could do better.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The system does not start this program.
    #[error("cannot run {path}: {1}", path = .0.display())]
    CannotRun(PathBuf, io::Error),
    /// This program gave this answer when asked for a board of this size.
    #[error("{path} does not play on {1}; it says '{2}'", path = .0.display())]
    BoardRefused(PathBuf, Size, String),
    /// A setting gives an engine this rule, while the referee has that one.
    #[error("the setting rule={0} is not the rule of the match, {name}; choose the rule with --rule", name = .1.name())]
    OtherRule(String, Rule),
}
