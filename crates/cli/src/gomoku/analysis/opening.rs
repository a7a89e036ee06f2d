//! `--opening`: the opening rule under which a game is analysed or reviewed.

use anyhow::Context;
use clap::Args;
use gomoku_records::{ReadError, Record, ReplayError};
use gomoku_rules::{BrokenOpening, Game, Opening, OpeningHistory};
use knightfive_words::Lang;

use crate::choices;
use crate::console::{InWords, note};
use crate::gomoku::records::{Opened, RecordArgs};

#[derive(Args)]
#[command(next_help_heading = "Game")]
pub struct OpeningArgs {
    /// The game's opening rule; Renju's rules imply --rule renju [default: free, unless a record says otherwise]
    #[arg(long, value_parser = choices::opening(), ignore_case = true)]
    opening: Option<Opening>,
}

impl OpeningArgs {
    /// Sets the rule that `--opening` implies in `record_args`, unless `--rule` is given.
    pub fn imply_rule(&self, record_args: &mut RecordArgs) {
        let rule = &mut record_args.board.rule;
        *rule = rule.or(self.opening.and_then(Opening::usual_rule));
    }

    /// Returns the history of `game`, a part of the main line of `record`. Moves that break
    /// `--opening` are an error. If they break a rule that only the record names, it is ignored.
    pub fn get_history(&self, record: &Record, game: &Game) -> Result<OpeningHistory, ReadError> {
        let history = match self.opening {
            Some(opening) if record.opening_rule() != Some(opening) => {
                opening.check(game.start()).map_err(ReplayError::from)?;
                OpeningHistory::infer(game, opening)
            }
            Some(_) => record.opening_history(game),
            None => Ok(record.opening_history_or_free(game)),
        };
        let to_error = |BrokenOpening { number, cause }| ReplayError::Illegal { number, cause };
        Ok(history.map_err(to_error)?)
    }

    /// Like [`OpeningArgs::get_history`], with a note if the record's opening rule is ignored.
    pub fn load_history(&self, opened: &Opened, lang: Lang) -> anyhow::Result<OpeningHistory> {
        let Opened { record, game } = opened;
        let Some(opening) = self.opening.or(record.opening_rule()) else {
            return Ok(record.opening_history_or_free(game));
        };
        if let (None, Err(broken)) = (self.opening, record.opening_history(game)) {
            note(lang.opening_ignored(lang.opening_name(opening), broken.number));
        }
        (self.get_history(record, game).map_err(lang.error()))
            .with_context(|| lang.breaks_opening(lang.opening_name(opening)))
    }
}
