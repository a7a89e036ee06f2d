//! What `INFO` sets.

use std::num::IntErrorKind;

use board_core::text::excerpt;
use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::Rule;

use super::clock::Clock;
use crate::wire::Complaint;

const CONTINUOUS: u32 = 2;
const EXACTLY_FIVE: u32 = 1;
pub const MAX_THREADS: usize = 256;
/// The largest table that Yixin-Board may ask for, as a power of two of KiB.
pub const MAX_HASH_POWER: u32 = 20;
/// Keys that managers send to every brain, and that nobody expects this one to act on.
const IDLE_KEYS: [&str; 3] = ["folder", "game_type", "evaluate"];
const IDLE_YIXIN_KEYS: [&str; 7] = [
    "caution_factor",
    "thread_split_depth",
    "vcthread",
    "nbestsym",
    "start_depth",
    "usedatabase",
    "database_readonly",
];
/// The `show_detail` that current forks of Yixin-Board send first. The original sends 1.
const YIXIN_DETAIL: i64 = 3;
/// The bit of `show_detail` that requests `INFO PV` lines.
const PV_DETAIL_BIT: i64 = 2;
/// Yixin-Board's number for Renju, which is a continuous game to Gomocup.
const YIXIN_RENJU: &str = "2";
/// All of the process but its transposition table and its threads.
const BASE_MEMORY: usize = 20 << 20;
const THREAD_MEMORY: usize = 2 << 20;

#[derive(Default)]
pub struct Settings {
    pub clock: Clock,
    pub rule: Rule,
    pub is_continuous: bool,
    /// Whether the manager has shown itself to be Yixin-Board, or its like.
    pub speaks_yixin: bool,
    pub ponders: bool,
    show_detail: Option<i64>,
    hash_bytes: Option<usize>,
    /// Without one, games vary.
    seed: Option<u64>,
    max_memory: Option<usize>,
    limits: Limits,
}

impl Settings {
    /// Gives false for a key that is ignored, though its sender may count on it. A bad value changes
    /// nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool, Complaint> {
        let bad = |expected| format!("INFO {key} takes {expected}, not '{}'", excerpt(value));
        let number = || whole_number(value).ok_or_else(|| bad("a whole number"));
        let limit = || number().map(|number| u64::try_from(number).ok().filter(|&limit| limit > 0));
        let size = |limit: u64| usize::try_from(limit).unwrap_or(usize::MAX);
        match key {
            "timeout_turn" => self.clock.set_turn(number()?),
            "timeout_match" => self.clock.set_game(number()?),
            "time_left" => self.clock.set_left(number()?),
            "time_increment" => self.clock.set_increment(number()?),
            "show_detail" => {
                self.show_detail = Some(number()?);
                self.speaks_yixin |= self.show_detail == Some(YIXIN_DETAIL);
            }
            "pondering" if self.speaks_yixin => self.ponders = number()? > 0,
            "hash_size" if self.speaks_yixin => {
                self.hash_bytes = limit()?.map(|kib| size(kib.min(1 << MAX_HASH_POWER) << 10))
            }
            "rule" if self.speaks_yixin && value == YIXIN_RENJU => {
                (self.rule, self.is_continuous) = (Rule::Renju, false)
            }
            "max_memory" => self.max_memory = limit()?.map(size),
            "max_depth" => self.limits.depth = limit()?.and_then(|depth| depth.try_into().ok()),
            "max_node" => self.limits.nodes = limit()?,
            "thread_num" => self.limits.threads = limit()?.map_or(1, size).min(MAX_THREADS),
            "seed" => self.seed = Some(value.parse().map_err(|_| bad("a number from 0"))?),
            "level" => {
                let level = value.parse().ok().and_then(Level::new);
                self.limits.level = level.ok_or_else(|| bad("1 to 10"))?;
            }
            "rule" => {
                (self.rule, self.is_continuous) = (value.parse().ok().and_then(rule))
                    .ok_or_else(|| bad("0, 1, 4, 8 or 9, plus 2 for a continuous game"))?;
            }
            _ => {
                return Ok(
                    IDLE_KEYS.contains(&key) || self.speaks_yixin && IDLE_YIXIN_KEYS.contains(&key)
                );
            }
        }
        Ok(true)
    }

    /// Whether the manager accepts `INFO PV` lines. The original Yixin-Board reads any line that it
    /// does not know as a move.
    pub fn accepts_pv_lines(&self) -> bool {
        self.show_detail.is_none_or(|detail| detail & PV_DETAIL_BIT != 0)
    }

    /// The limits of the next search, but for its time.
    pub fn limits(&self) -> Limits {
        let mut limits = self.limits.clone();
        limits.threads = self.threads();
        limits.seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        limits
    }

    pub fn table_bytes(&self) -> usize {
        let spare = self.spare_memory().saturating_sub(self.threads() * THREAD_MEMORY);
        spare.min(self.hash_bytes.unwrap_or(Engine::DEFAULT_MEMORY))
    }

    /// As many as were asked for, if half of the memory holds them.
    fn threads(&self) -> usize {
        self.limits.threads.min(self.spare_memory() / 2 / THREAD_MEMORY).max(1)
    }

    fn spare_memory(&self) -> usize {
        self.max_memory.unwrap_or(usize::MAX).saturating_sub(BASE_MEMORY)
    }
}

/// Managers write "no limit" as all kinds of huge numbers.
pub fn whole_number(text: &str) -> Option<i64> {
    match text.parse::<i64>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i64::MAX),
        parsed => parsed.ok(),
    }
}

/// The rule, and whether the game is continuous.
fn rule(value: u32) -> Option<(Rule, bool)> {
    let plain = value & !CONTINUOUS;
    let is_renju = plain == Rule::Renju.gomocup_value() | EXACTLY_FIVE;
    let rule = if is_renju { Rule::Renju } else { Rule::from_gomocup_value(plain)? };
    Some((rule, value != plain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_and_the_threads_fit_the_memory() {
        let mut settings = Settings::default();
        assert_eq!((settings.threads(), settings.table_bytes()), (1, Engine::DEFAULT_MEMORY));
        settings.set("thread_num", "64").unwrap();
        settings.set("max_memory", &(32 << 20).to_string()).unwrap();
        assert_eq!((settings.threads(), settings.table_bytes()), (3, 6 << 20));
        settings.set("max_memory", "0").unwrap();
        assert_eq!((settings.threads(), settings.table_bytes()), (64, Engine::DEFAULT_MEMORY));
    }
}
