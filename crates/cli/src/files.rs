//! Files named on the command line, where `-` is a standard stream.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::ensure;
use board_core::decode::{Encoding, LanguageHint, TextReader};
use knightfive_store::{back_up_record, read_limited, write_buffered, write_whole};
use knightfive_words::Lang;
use same_file::Handle;
use serde::Serialize;
use walkdir::WalkDir;

use crate::console::{InWords, warn, write_json};

static IS_OUTPUT_CLOSED: AtomicBool = AtomicBool::new(false);

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The value of `--encoding`, which holds for all that the process reads.
static ENCODING: OnceLock<Encoding> = OnceLock::new();
static HAS_READ_TEXT: AtomicBool = AtomicBool::new(false);

/// The hint of `--lang` for guessing encodings.
static LANGUAGE_HINT: OnceLock<LanguageHint> = OnceLock::new();

pub fn set_language_hint(hint: LanguageHint) {
    LANGUAGE_HINT.get_or_init(|| hint);
}

pub fn language_hint() -> LanguageHint {
    LANGUAGE_HINT.get().copied().unwrap_or_default()
}

pub fn set_encoding(encoding: Encoding) {
    ENCODING.get_or_init(|| encoding);
}

/// The encoding to read text in, if the user named one.
pub fn encoding() -> Option<Encoding> {
    HAS_READ_TEXT.store(true, Ordering::Relaxed);
    ENCODING.get().copied()
}

pub fn is_encoding_unused() -> bool {
    ENCODING.get().is_some() && !HAS_READ_TEXT.load(Ordering::Relaxed)
}

/// Opens a text file, or standard input for `-`, as UTF-8 with `\n` line ends.
pub fn open_text(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(Box::new(TextReader::new(open(path)?, encoding()).with_hint(language_hint())))
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if is_standard_stream(path) {
        return Ok(Box::new(io::stdin()));
    }
    knightfive_store::restrict_outputs_to_readers_of(path);
    Ok(Box::new(File::open(path)?))
}

/// All of a file, or of standard input for `-`, unless it has more than `max_bytes`.
pub fn read(path: &Path, max_bytes: usize, lang: Lang) -> anyhow::Result<Vec<u8>> {
    read_limited(path, open(path), max_bytes).map_err(lang.error())
}

/// `named`, with each folder replaced by the files in it and below it that are not hidden.
pub fn with_folders_opened(
    named: &[PathBuf],
    max_files: usize,
    lang: Lang,
) -> anyhow::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for path in named {
        if is_standard_stream(path) || !path.is_dir() {
            paths.push(path.clone());
            continue;
        }
        let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        });
        // What cannot be listed, and a link to nothing, are named when they fail to open.
        let found = entries.filter_map(|entry| match entry {
            Ok(entry) => Some(entry.into_path()).filter(|path| path.is_file() || !path.exists()),
            Err(error) => error.path().map(Path::to_owned),
        });
        let before = paths.len();
        paths.extend(found.take(max_files + 1));
        ensure!(paths.len() > before, lang.folder_is_empty(path.display()));
        ensure!(paths.len() <= max_files, lang.too_many_files(max_files));
    }
    Ok(paths)
}

/// Refuses an output that cannot be written, before any work is done for it.
pub fn check_writable(path: &Path, lang: Lang) -> anyhow::Result<()> {
    if is_standard_stream(path) {
        return Ok(());
    }
    knightfive_store::check_writable(path).map_err(lang.error())
}

/// Refuses an `output` that is the same file as one of `inputs`, in which `-` is standard input.
pub fn check_distinct<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
    lang: Lang,
) -> anyhow::Result<()> {
    // Opening a named pipe would block, so only regular files are compared.
    let open_file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(output_file) = open_file(output).filter(|_| !is_standard_stream(output)) else {
        return Ok(());
    };
    let is_input = inputs.into_iter().any(|input| {
        let input_file =
            if is_standard_stream(input) { Handle::stdin().ok() } else { open_file(input) };
        input_file.as_ref() == Some(&output_file)
    });
    ensure!(!is_input, lang.output_is_input(output.display()));
    Ok(())
}

/// Writes to standard output for `-`, and otherwise to a file, whole or not at all. If that file is
/// a Gomoku record, a copy is kept.
pub fn write(
    path: &Path,
    lang: Lang,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    if is_standard_stream(path) {
        return Ok(print(content)?);
    }
    let backup = back_up_record(path).map_err(lang.error())?;
    warn(&backup, lang);
    write_whole(path, content).map_err(lang.error())
}

/// Writes to standard output, buffered and as it is. If the reader has left, that ends the writing
/// and is no error, so that it changes no exit code.
pub fn print(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    unless_closed(write_buffered(io::stdout().lock(), content))
}

/// Like [`print()`], for text with colours, which are kept only where they are wanted.
pub fn print_styled(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    unless_closed(write_buffered(anstream::stdout().lock(), content))
}

/// Prints `fields` as one JSON line.
pub fn print_json(fields: &impl Serialize) -> io::Result<()> {
    print(|out| write_json(out, fields))
}

/// Whether the reader of standard output has been found gone.
pub fn is_output_closed() -> bool {
    IS_OUTPUT_CLOSED.load(Ordering::Relaxed)
}

fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            IS_OUTPUT_CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written,
    }
}
