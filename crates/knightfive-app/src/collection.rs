//! The games that the explorer looks through: files from the page, or else the user's own.

use std::sync::{Arc, OnceLock};

use board_core::text::excerpt;
use gomoku_engine::Stop;
use gomoku_records::{Format, Outline, ReadError, ReadOptions};
use gomoku_session::{Explorer, Findings};
use knightfive_words::Lang;

use crate::limits::{MAX_COLLECTED_BYTES, MAX_COLLECTED_FILES, MAX_COLLECTED_GAMES};

const NAMED_FAULTS: usize = 3;
const GAMES_BETWEEN_REPORTS: usize = 5_000;

#[derive(Clone, Default)]
pub struct Collection {
    shelves: Vec<Arc<Shelf>>,
    bytes: usize,
}

/// One file. It is read by the first job that gets to its end.
struct Shelf {
    name: String,
    bytes: Vec<u8>,
    options: ReadOptions,
    contents: OnceLock<Contents>,
}

#[derive(Default)]
struct Contents {
    games: Vec<Outline>,
    skipped: usize,
    first_fault: Option<ReadError>,
    beyond_limit: usize,
}

/// What came of looking through a collection.
#[derive(Default)]
pub struct Survey {
    pub findings: Findings,
    pub collected: usize,
    pub skipped: usize,
    pub beyond_limit: usize,
    /// The first few files with a damaged game.
    pub faults: Vec<(String, ReadError)>,
}

/// The options for a file with this `name`, whose extension hints at its format, and `lang` at its
/// encoding.
pub fn options_for(name: &str, lang: Lang) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.language_hint = lang.encoding_hint();
    options.hint =
        name.rsplit_once('.').and_then(|(_, extension)| Format::from_extension(extension));
    options
}

impl Collection {
    pub fn of_games(games: Vec<Outline>) -> Self {
        let contents = OnceLock::from(Contents { games, ..Contents::default() });
        let shelf = Shelf {
            name: String::new(),
            bytes: Vec::new(),
            options: ReadOptions::default(),
            contents,
        };
        Self { shelves: vec![Arc::new(shelf)], bytes: 0 }
    }

    pub fn file_count(&self) -> usize {
        self.shelves.len()
    }

    pub fn add(&mut self, name: &str, bytes: &[u8], lang: Lang) -> Result<(), String> {
        if self.shelves.len() == MAX_COLLECTED_FILES
            || self.bytes + bytes.len() > MAX_COLLECTED_BYTES
        {
            return Err(lang.collection_is_full(MAX_COLLECTED_FILES, MAX_COLLECTED_BYTES >> 20));
        }
        self.bytes += bytes.len();
        let (options, name, bytes) = (options_for(name, lang), name.to_owned(), bytes.to_vec());
        self.shelves.push(Arc::new(Shelf { name, bytes, options, contents: OnceLock::new() }));
        Ok(())
    }

    /// Tells `progress` the share that is done. If it is stopped, the survey means nothing.
    pub fn survey(&self, explorer: &Explorer, stop: &Stop, progress: &dyn Fn(f64)) -> Survey {
        let mut survey = Survey::default();
        for (place, shelf) in self.shelves.iter().enumerate() {
            let report = |share| progress((place as f64 + share) / self.shelves.len() as f64);
            let room = MAX_COLLECTED_GAMES.saturating_sub(survey.collected);
            let Some(contents) = shelf.contents(room, stop, &report) else { break };
            for games in
                contents.games.chunks(GAMES_BETWEEN_REPORTS).take_while(|_| !stop.is_requested())
            {
                games.iter().for_each(|game| explorer.visit(game, &mut survey.findings));
            }
            survey.collected += contents.games.len();
            survey.skipped += contents.skipped;
            survey.beyond_limit += contents.beyond_limit;
            let fault =
                contents.first_fault.as_ref().filter(|_| survey.faults.len() < NAMED_FAULTS);
            survey.faults.extend(fault.map(|fault| (excerpt(&shelf.name), fault.clone())));
        }
        survey
    }
}

impl Shelf {
    /// At most `room` of its games, unless the reading is stopped.
    fn contents(&self, room: usize, stop: &Stop, progress: &dyn Fn(f64)) -> Option<&Contents> {
        if let Some(contents) = self.contents.get() {
            return Some(contents);
        }
        let mut contents = Contents::default();
        let mut take = |game| match game {
            Ok(game) => contents.games.push(game),
            Err(fault) => {
                contents.skipped += 1;
                contents.first_fault.get_or_insert(fault);
            }
        };
        match gomoku_records::Collection::read(&self.bytes, &self.options) {
            Ok(file) => {
                let count = file.game_count().min(room);
                for index in 0..count {
                    if stop.is_requested() {
                        return None;
                    } else if (index + 1) % GAMES_BETWEEN_REPORTS == 0 {
                        progress(index as f64 / count as f64);
                    }
                    take(file.game(index));
                }
                contents.beyond_limit = file.game_count() - count;
            }
            Err(fault) => take(Err(fault)),
        }
        Some(self.contents.get_or_init(|| contents))
    }
}
