//! File names that are typed at a prompt.

use std::path::PathBuf;

/// A file name as typed where no shell reads it: perhaps in quotes, or starting with `~/`.
pub fn typed_path(text: &str) -> Option<PathBuf> {
    let name = text.trim().trim_matches(['"', '\'']);
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.or_else(|| (!name.is_empty() && name != "-").then(|| name.into()))
}

/// The name that a game is saved under if none is typed.
pub fn fresh_name() -> PathBuf {
    let numbered = (1..10_000).map(|number| PathBuf::from(format!("game-{number}.sgf")));
    numbered.into_iter().find(|path| !path.exists()).unwrap_or_else(|| "game.sgf".into())
}
