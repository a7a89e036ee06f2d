//! The files that a match leaves: its games and its openings, written as games end.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use board_core::Labels;
use gomocup::manager::{Cause, Played};
use gomoku_records::{Format, Manner, Record};
use gomoku_rules::{Ending, Opening, Stone};

use super::args::MatchArgs;
use super::pairing::Pairing;
use super::report;
use crate::console::{InWords, warn};
use crate::files;
use knightfive_store::{back_up_record, write_new, write_whole};
use knightfive_words::Lang;

pub struct Archive {
    folder: Option<PathBuf>,
    /// The numbers that are taken by earlier games, and by matches that share the folder.
    other_games: u64,
    openings_file: Option<PathBuf>,
    /// Move strings, by pair.
    openings: BTreeMap<usize, String>,
    lang: Lang,
}

impl Archive {
    pub fn new(args: &MatchArgs, lang: Lang) -> anyhow::Result<Self> {
        let mut paths =
            [&args.save, &args.save_openings, &args.resume, &args.log].into_iter().flatten();
        ensure!(!paths.any(|path| files::is_standard_stream(path)), lang.match_saves_to_files());
        let other_games = args.save.as_deref().map_or(Ok(0), |folder| {
            last_number(folder).with_context(|| lang.cannot_write(folder.display()))
        })?;
        let first_game = args.save.as_deref().map(|folder| game_path(folder, other_games + 1));
        let mut paths = first_game.iter().chain(&args.save_openings);
        paths.try_for_each(|path| files::check_writable(path, lang))?;
        let (folder, openings_file) = (args.save.clone(), args.save_openings.clone());
        Ok(Self { folder, other_games, openings_file, openings: BTreeMap::new(), lang })
    }

    /// Gets ready for a pairing whose `earlier` games have been saved already.
    pub fn begin(&mut self, earlier: &[Played]) -> anyhow::Result<()> {
        if let Some(folder) = &self.folder {
            let last =
                last_number(folder).with_context(|| self.lang.cannot_write(folder.display()))?;
            self.other_games = last.saturating_sub(earlier.len() as u64);
        }
        self.openings.extend(earlier.iter().map(|played| (played.index / 2, opening_line(played))));
        Ok(())
    }

    pub fn add(&mut self, played: &Played, pairing: Pairing) -> anyhow::Result<()> {
        if let Some(folder) = &self.folder {
            let sgf = record(played, pairing, self.lang)
                .write(Format::Sgf)
                .map_err(self.lang.error())?
                .text;
            let path = |others: u64| game_path(folder, others + played.index as u64 + 1);
            while !write_new(&path(self.other_games), sgf.as_bytes()).map_err(self.lang.error())? {
                self.other_games += 1;
            }
        }
        if let Some(path) = &self.openings_file
            && self.openings.insert(played.index / 2, opening_line(played)).is_none()
        {
            if self.openings.len() == 1 {
                let backup = back_up_record(path).map_err(self.lang.error())?;
                warn(&backup, self.lang);
            }
            let mut lines = self.openings.values();
            write_whole(path, |out| lines.try_for_each(|line| writeln!(out, "{line}")))
                .map_err(self.lang.error())?;
        }
        Ok(())
    }
}

fn opening_line(played: &Played) -> String {
    Labels::Letters.names(played.game.start().size(), played.opening())
}

fn game_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("game-{number:04}.sgf"))
}

/// Makes the folder if there is none.
fn last_number(folder: &Path) -> std::io::Result<u64> {
    fs::create_dir_all(folder)?;
    let numbers = fs::read_dir(folder)?.flatten().filter_map(|entry| {
        entry.file_name().to_str()?.strip_prefix("game-")?.strip_suffix(".sgf")?.parse::<u32>().ok()
    });
    Ok(numbers.max().unwrap_or(0).into())
}

fn record(played: &Played, pairing: Pairing, lang: Lang) -> Record {
    let mut record = Record::from_game(&played.game);
    let [black, white] = [Stone::Black, Stone::White].map(|stone| {
        let side = played.side(stone);
        pairing.label(side, &played.names[side as usize])
    });
    record.set_players(Some(&black), Some(&white));
    let manner = match played.forfeit.as_ref().map(|forfeit| forfeit.cause) {
        Some(Cause::Time) => Manner::Time,
        Some(_) => Manner::Forfeit,
        None => Manner::Plain,
    };
    record.set_result(played.game.ending().and_then(Ending::winner), manner);
    if !played.swap2.is_empty() {
        record.set_opening(Opening::Swap2, &played.swap2);
    }
    let line = record.main_line();
    for ((&node, time), search) in
        line[played.opening_length()..].iter().zip(&played.times).zip(&played.searches)
    {
        let comment = format!("{} ms, {search}", time.as_millis());
        record.add_comment(node, comment.trim_end_matches([',', ' ']));
    }
    record.add_comment(record.root(), &report::ending(played, pairing, lang));
    record
}
