//! The file of `--resume`: a line with the settings, and then one for each finished game.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use board_core::text::excerpt;
use gomocup::manager::Played;
use gomoku_rules::Position;
use knightfive_store::{
    create_state_directory, get_output_options, read_limited, today, write_new,
};
use knightfive_words::Lang;
use serde_json::{Value, json};

use crate::console::InWords;

/// Raise this when old programs could no longer read the file, and keep reading the older ones.
const VERSION: u64 = 1;
/// Room for some 300,000 games.
const MAX_BYTES: usize = 512 << 20;

pub struct Journal {
    /// Without a file, the text is kept in case the match is interrupted.
    file: Option<(File, PathBuf)>,
    text: String,
    /// Those that the file was begun with; null if it is new.
    pub settings: Value,
    /// The finished games, each with the number of its pairing.
    games: Vec<(usize, Played)>,
    lang: Lang,
}

impl Journal {
    pub fn open(path: Option<&Path>, empty: &Position, lang: Lang) -> anyhow::Result<Self> {
        let mut journal = Self {
            file: None,
            text: String::new(),
            settings: Value::Null,
            games: Vec::new(),
            lang,
        };
        let Some(path) = path else { return Ok(journal) };
        let opened = get_output_options().read(true).append(true).create(true).open(path);
        let file = opened.with_context(|| lang.cannot_write(path.display()))?;
        ensure!(file.metadata()?.is_file(), lang.match_saves_to_files());
        ensure!(file.try_lock().is_ok(), lang.match_is_running(path.display()));
        let bytes = read_limited(path, Ok(&file), MAX_BYTES).map_err(lang.error())?;
        let text = board_core::decode::decode(&bytes, None);
        journal.read(&text, empty).with_context(|| lang.cannot_read(path.display()))?;
        if !text.is_empty() && !text.ends_with('\n') {
            journal.text.push('\n');
        }
        Ok(Self { file: Some((file, path.to_owned())), ..journal })
    }

    fn read(&mut self, text: &str, empty: &Position) -> anyhow::Result<()> {
        let lang = self.lang;
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            match serde_json::from_str::<Value>(line) {
                Ok(head) if self.settings.is_null() && head["settings"].is_object() => {
                    let version = head["knightfive_match"]
                        .as_u64()
                        .with_context(|| lang.not_a_match_file())?;
                    ensure!(version <= VERSION, lang.match_file_too_new(version));
                    self.settings = head["settings"].clone();
                    // Its games could not be read on another board.
                    self.check(
                        &json!({ "size": empty.size().to_string(), "rule": empty.rule().name() }),
                    )?;
                }
                _ if self.settings.is_null() => bail!(lang.not_a_match_file()),
                // The machine stopped while it was written, so that game is played again.
                Err(error) if error.is_eof() => {}
                entry => {
                    let entry = entry.unwrap_or_default();
                    let played = Played::from_json(&entry["game"].to_string(), empty);
                    let game = entry["pairing"].as_u64().map(|it| it as usize).zip(played);
                    self.games.push(
                        game.with_context(|| lang.bad_line(number, lang.not_a_match_game()))?,
                    );
                }
            }
        }
        let mut seen = HashSet::new();
        self.games.retain(|(pairing, played)| seen.insert((*pairing, played.index)));
        Ok(())
    }

    fn check(&self, settings: &Value) -> anyhow::Result<()> {
        let mut fields = settings.as_object().into_iter().flatten();
        match fields.find(|(key, value)| self.settings[key] != **value) {
            Some((key, value)) => bail!(self.lang.match_differs(
                key,
                excerpt(&self.settings[key].to_string()),
                excerpt(&value.to_string())
            )),
            None => Ok(()),
        }
    }

    /// Notes the settings of a new match, or checks that they are those of the old one.
    pub fn begin(&mut self, settings: &Value) -> anyhow::Result<()> {
        if self.settings.is_null() {
            // They are written with the first game, so that a start that fails binds nobody.
            self.text =
                format!("{}\n", json!({ "knightfive_match": VERSION, "settings": settings }));
            self.settings = settings.clone();
        }
        self.check(settings)
    }

    pub fn take_games(&mut self, pairing: usize) -> Vec<Played> {
        self.games.extract_if(.., |game| game.0 == pairing).map(|game| game.1).collect()
    }

    pub fn add(&mut self, pairing: usize, played: &Played) -> anyhow::Result<()> {
        self.text += &format!("{{\"pairing\":{pairing},\"game\":{}}}\n", played.to_json());
        let Some((file, path)) = &mut self.file else { return Ok(()) };
        file.write_all(std::mem::take(&mut self.text).as_bytes())
            .with_context(|| self.lang.cannot_write(path.display()))
    }

    /// The file to resume from. If none was named, one is written in the state folder.
    pub fn leave(self) -> anyhow::Result<PathBuf> {
        if let Some((_, path)) = self.file {
            return Ok(path);
        }
        let folder = create_state_directory("matches").map_err(self.lang.error())?;
        let mut number = 1;
        let path = |number| folder.join(format!("{}-{number}.jsonl", today()));
        while !write_new(&path(number), self.text.as_bytes()).map_err(self.lang.error())? {
            number += 1;
        }
        Ok(path(number))
    }
}
