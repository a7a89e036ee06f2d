//! Where a command's position comes from: a record, `--moves`, or a file of many positions.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Once, mpsc};

use anyhow::bail;
use board_core::decode::{Encoding, decode};
use board_core::text::printable;
use clap::Args;
use gomoku_records::{GameResult, PlayedOn, Posed, ReadError, ReadOptions, ReadWarning};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::records::{Opened, RecordArgs, read_bytes};
use crate::console::{Exit, InWords, note, progress_bar};
use crate::files;
use knightfive_words::{Because, Lang};

#[derive(Args, Clone)]
pub struct PositionArgs {
    /// A record (SGF, psq, JSON, RIF, RenLib, Yixin, PlayOK, moves, a link or a diagram), or a .jsonl file of positions
    file: Option<PathBuf>,
    /// The moves so far, such as "h8 i9 j10", or any record as text
    #[arg(long, conflicts_with = "file")]
    moves: Option<String>,
    #[command(flatten)]
    pub record: RecordArgs,
}

pub enum Source {
    One(Box<Opened>),
    Batch(Batch),
}

/// Positions as JSON, one a line.
pub struct Batch {
    /// The file's path, safe to print.
    name: String,
    text: String,
    options: ReadOptions,
    /// Guards the warning about an assumed rule, which is given once for the file.
    rule_warning: Once,
}

impl Source {
    pub fn is_batch(&self) -> bool {
        matches!(self, Self::Batch(_))
    }
}

impl PositionArgs {
    /// The options that say how to read a record, if neither a file nor moves are given.
    pub fn options_alone(&self) -> Option<&RecordArgs> {
        (self.file.is_none() && self.moves.is_none()).then_some(&self.record)
    }

    pub fn read(&self, lang: Lang) -> anyhow::Result<Source> {
        let mut opened = match &self.file {
            None => self.record.typed(self.moves.as_deref(), lang)?,
            Some(path) => {
                let bytes = read_bytes(path, lang)?;
                if is_batch(path, &bytes) {
                    let RecordArgs { game, ply, .. } = self.record;
                    let given = [game.map(|_| "--game"), ply.map(|_| "--ply")];
                    for option in given.into_iter().flatten() {
                        note(lang.no_effect(option, Because::ManyPositions));
                    }
                    let guess = || Encoding::guess_with_hint(&bytes, files::language_hint());
                    let text =
                        decode(&bytes, files::encoding().or_else(|| Some(guess()))).into_owned();
                    let (options, rule_warning) = (self.record.options(lang)?, Once::new());
                    let name = printable(&path.to_string_lossy());
                    return Ok(Source::Batch(Batch { name, text, options, rule_warning }));
                }
                self.record.parse(path, &bytes, lang)?
            }
        };
        if let Some(played) = self.played_on(&opened, lang)? {
            opened.game = played.last;
        }
        Ok(Source::One(Box::new(opened)))
    }

    /// The result of the position that was read: on its board, or by its record's claim.
    pub fn result(&self, opened: &Opened, lang: Lang) -> anyhow::Result<Option<GameResult>> {
        opened.record.result_at(self.record.ply).map_err(lang.error())
    }

    /// All the moves, where a game went on after its end. The position is then the one they reach.
    pub fn played_on(&self, opened: &Opened, lang: Lang) -> anyhow::Result<Option<PlayedOn>> {
        opened.record.played_on(self.record.ply).map_err(lang.error())
    }
}

/// Without the extension, a batch shows by a second object on its own line, or by an `id`.
fn is_batch(path: &Path, bytes: &[u8]) -> bool {
    let start = decode(&bytes[..bytes.len().min(1 << 16)], files::encoding());
    let mut lines = start.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().and_then(|line| serde_json::from_str::<Value>(line).ok());
    match first.filter(Value::is_object) {
        Some(first) if first.get("id").is_some() || lines.next().is_some() => true,
        _ => knightfive_store::extension(path).as_deref() == Some("jsonl"),
    }
}

#[derive(Serialize)]
struct Identified<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    answer: T,
}

impl Batch {
    /// Each line that is not blank, with its number.
    fn lines(&self) -> Vec<(&str, usize)> {
        self.text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).collect()
    }

    fn read_line(&self, line: &str, lang: Lang) -> Result<Posed, ReadError> {
        let posed = gomoku_records::read_position(line, &self.options)?;
        if posed.record.is_rule_assumed() {
            let warning = ReadWarning::AssumedRule(posed.game.start().rule());
            self.rule_warning
                .call_once(|| note(lang.record_warning(&self.name, lang.say(&warning))));
        }
        Ok(posed)
    }

    /// The positions with their lines' numbers. A line that cannot be read is named, and is `None`.
    pub fn positions(&self, lang: Lang) -> Vec<Option<(usize, Posed)>> {
        let read = |(line, number)| {
            let posed = self.read_line(line, lang);
            let complain = |error| note(printable(&lang.bad_line(number, lang.say(&error))));
            Some((number, posed.map_err(complain).ok()?))
        };
        self.lines().into_iter().map(read).collect()
    }

    /// [`Batch::try_answer`] for an `answer` that takes every position.
    pub fn answer<T: Serialize + Send>(
        &self,
        lang: Lang,
        answer: impl Fn(&Posed) -> T + Sync,
    ) -> anyhow::Result<Exit> {
        self.try_answer(lang, Ok, |posed| answer(&posed))
    }

    /// Answers the positions in parallel, and prints a JSON line for each, in order. A line that
    /// cannot be read, or that `prepare` refuses, gets an `error`, and fails the command once the
    /// others are answered.
    pub fn try_answer<P, T: Serialize + Send>(
        &self,
        lang: Lang,
        prepare: impl Fn(Posed) -> Result<P, ReadError> + Sync,
        answer: impl Fn(P) -> T + Sync,
    ) -> anyhow::Result<Exit> {
        let read = |line| {
            let posed = self.read_line(line, lang)?;
            Ok::<_, ReadError>((posed.id.clone(), prepare(posed)?))
        };
        let lines = self.lines();
        let (bar, (sender, receiver)) = (progress_bar(lines.len() as u64), mpsc::channel());
        let answer_all = || {
            lines.iter().enumerate().par_bridge().try_for_each_with(
                sender,
                |sender, (place, (line, _))| {
                    let answered =
                        read(line).map(|(id, input)| Identified { answer: answer(input), id });
                    // Nobody listens once the output is closed.
                    sender.send((place, answered)).ok()
                },
            )
        };
        let faults = std::thread::scope(|scope| {
            scope.spawn(answer_all);
            let (mut early, mut next, mut faults) = (BTreeMap::new(), 0, 0);
            for (place, answered) in receiver {
                bar.inc(1);
                early.insert(place, answered);
                while let Some(answered) = early.remove(&next) {
                    let (line, number) = lines[next];
                    bar.suspend(|| match answered {
                        Ok(answer) => files::print_json(&answer),
                        Err(error) => {
                            faults += 1;
                            note(printable(&lang.bad_line(number, lang.say(&error))));
                            let id = serde_json::from_str::<Value>(line)
                                .ok()
                                .and_then(|object| object.get("id").cloned());
                            files::print_json(&Identified {
                                id,
                                answer: json!({ "error": error.to_string() }),
                            })
                        }
                    })?;
                    next += 1;
                }
                if files::is_output_closed() {
                    // The exit code needs only the faults, which are found without answering.
                    faults += lines[next..].iter().filter(|(line, _)| read(line).is_err()).count();
                    break;
                }
            }
            io::Result::Ok(faults)
        })?;
        bar.finish_and_clear();
        if faults > 0 {
            bail!(lang.bad_lines(faults, lines.len()));
        }
        Ok(Exit::Done)
    }
}
