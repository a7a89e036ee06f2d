//! Everything that a game in play is written to: its autosave, `--save`, and `save FILE`.

use std::path::{Path, PathBuf};

use board_core::Labels;
use gomoku_records::ReadOptions;
use gomoku_session::{Card, Session};

use crate::destination::Destination;
use crate::game_file::{SourceFile, write_record_over};
use crate::{Autosave, GameFormat, StoreError, Warning, is_same_file, progress, write_picture};

/// Saves one game as it is played.
pub struct Keeper {
    autosave: Option<Autosave>,
    file: Option<PathBuf>,
    /// Set if the game was loaded from `file`.
    source: Option<SourceFile>,
    /// What was last written to `file`.
    written: Option<String>,
    standing: Standing,
    /// The warnings after the last move, which need not be given again.
    told: Vec<String>,
}

/// How the file of `--save` stands to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    UpToDate,
    Behind,
    /// It exists, and is not to be replaced before the game has changed.
    Spared,
}

impl Keeper {
    /// Keeps the game in `autosave` and in `file`, where they are given.
    pub fn new(autosave: Option<Autosave>, file: Option<PathBuf>) -> Self {
        Self {
            autosave,
            file,
            source: None,
            written: None,
            standing: Standing::Behind,
            told: Vec::new(),
        }
    }

    /// Leaves a file that exists as it is, unless the game changes.
    pub fn spare_file(&mut self) {
        if self.file.as_deref().and_then(Destination::existing_file).is_some() {
            self.standing = Standing::Spared;
        }
    }

    /// Notes that the game was loaded from `path` with `options`. If that is the file that it is
    /// saved to, the file is replaced only after a change, and keeps its other games and text.
    pub fn set_source(&mut self, path: &Path, options: &ReadOptions) {
        if self.file.as_deref().is_some_and(|file| is_same_file(path, file)) {
            self.spare_file();
            self.source = SourceFile::open(path, options);
        }
    }

    /// The file name of the autosave, if there is one.
    pub fn autosave_name(&self) -> Option<PathBuf> {
        self.autosave.as_ref().map(|autosave| autosave.name().to_owned())
    }

    /// Lets other programs continue the game, which is no longer played here.
    pub fn release_autosave(&mut self) {
        self.autosave = None;
    }

    /// Saves after a change. Gives the warnings that are new.
    pub fn keep(&mut self, session: &Session) -> Vec<Warning> {
        let autosaved = self.autosave.as_mut().map_or(Ok(()), |autosave| autosave.save(session));
        let mut warnings = Vec::from_iter(autosaved.err().map(Warning::NotSaved));
        let saved = self.save_file(session);
        warnings.extend(saved.unwrap_or_else(|error| vec![Warning::NotSaved(error)]));
        // The system's errors cannot be compared, but their descriptions can.
        let describe = |warning: &Warning| format!("{warning:?}");
        let told = std::mem::replace(&mut self.told, warnings.iter().map(describe).collect());
        warnings.retain(|warning| !told.contains(&describe(warning)));
        warnings
    }

    /// Keeps the mistakes of the game's review for the puzzle trainer, if the game is autosaved.
    pub fn keep_mistakes(&self, cards: &[Card]) -> Option<Warning> {
        self.autosave.as_ref()?;
        progress::update_progress(|progress| progress.add_mistakes(cards))
    }

    /// Makes a last try at `--save`, if that file is not up to date.
    pub fn finish(mut self, session: &Session) -> Result<Vec<Warning>, StoreError> {
        match self.standing {
            Standing::UpToDate => Ok(Vec::new()),
            Standing::Behind => self.save_file(session),
            Standing::Spared => Ok(Vec::from_iter(self.file.map(Warning::LeftAlone))),
        }
    }

    fn save_file(&mut self, session: &Session) -> Result<Vec<Warning>, StoreError> {
        let Some(file) = &self.file else { return Ok(Vec::new()) };
        let saved = save(file, session, self.source.as_ref(), &mut self.written);
        self.standing = if saved.is_ok() { Standing::UpToDate } else { Standing::Behind };
        saved
    }
}

/// Writes the game once, to a file that no [`Keeper`] keeps, as a record or a picture.
pub fn save_as(path: &Path, session: &Session) -> Result<Vec<Warning>, StoreError> {
    save(path, session, None, &mut None)
}

fn save(
    path: &Path,
    session: &Session,
    source: Option<&SourceFile>,
    own: &mut Option<String>,
) -> Result<Vec<Warning>, StoreError> {
    match GameFormat::of(path)? {
        GameFormat::Picture(format) => {
            let marks = session.marks_along(session.played());
            write_picture(path, session.played(), &marks, Labels::Letters, format)
        }
        GameFormat::Record(format) => {
            write_record_over(path, &session.record(format), format, source, own)
        }
    }
}
