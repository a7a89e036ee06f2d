//! The time that each player has for a game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use board_core::text::{excerpt, fold};

const MAX_MINUTES: f64 = 1440.0;
const MAX_SECONDS: f64 = 3600.0;

/// A Fischer clock. It is written `5+3`: minutes for the game, and seconds added after each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeControl {
    /// What each player starts with.
    pub base: Duration,
    /// What a player gets at the end of each turn.
    pub increment: Duration,
}

/// This text is no [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "'{text}' is not a clock; write minutes (above 0, up to {MAX_MINUTES}) and seconds added a move (up to {MAX_SECONDS}), such as 5+3"
)]
#[non_exhaustive]
pub struct TimeControlError {
    /// Cut short, and safe to print.
    pub text: String,
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = fold(text);
        // An address turns the plus into a space.
        let parts = plain.split_once('+').or(plain.split_once(' ')).unwrap_or((&plain, "0"));
        let time = |number: &str, most: f64, milliseconds: f64| {
            let number = number.trim().parse().ok().filter(|it| (0.0..=most).contains(it))?;
            Some(Duration::from_millis((number * milliseconds).round() as u64))
        };
        let base = time(parts.0, MAX_MINUTES, 60e3).filter(|base| !base.is_zero());
        let control = base
            .zip(time(parts.1, MAX_SECONDS, 1e3))
            .map(|(base, increment)| Self { base, increment });
        control.ok_or_else(|| TimeControlError { text: excerpt(text) })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Five places of a minute still tell each millisecond.
        let minutes = (self.base.as_secs_f64() / 60.0 * 1e5).round() / 1e5;
        write!(f, "{minutes}+{}", self.increment.as_millis() as f64 / 1e3)
    }
}
