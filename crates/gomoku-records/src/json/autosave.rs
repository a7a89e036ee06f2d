//! What only the `session` field of an autosave tells about its game.

use gomoku_rules::{Opening, StagedGame, Step};
use serde_json::Value;

use crate::limits::MAX_MOVES;
use crate::{GameResult, ReadOptions, Record, sgf};

/// Adds to `record` the names of the record that `session` was loaded from, and a result that is
/// missing. Older autosaves have no `termination`, and no `result` after a resignation or a timeout.
pub fn complete_record(record: &mut Record, session: &Value) {
    let source = session["source"]["sgf"].as_str();
    let source =
        source.and_then(|text| sgf::read(text, &ReadOptions::default(), &mut Vec::new()).ok());
    let source = source.map(|(source, _)| source);
    if let Some([black, white]) = source.as_ref().map(Record::players) {
        record.set_players(black, white);
    }
    let has_termination = record.claimed_result().is_some_and(|it| it.termination.is_some());
    let claimed = || source.as_ref()?.result_of(&record.game(None).ok()?);
    if !has_termination && let Some(result) = replay_steps(record, session).or_else(claimed) {
        record.restore_result(result);
    }
}

/// The result that the session's last step gives, unless that step is a move.
fn replay_steps(record: &Record, session: &Value) -> Option<GameResult> {
    let steps = session["steps"].as_array()?.iter();
    let steps = steps.map(|name| Step::named(name.as_str()?, record.size()).ok());
    let steps: Vec<_> = steps.take(MAX_MOVES).collect::<Option<_>>()?;
    steps.last().filter(|step| step.point().is_none())?;
    let opening = Opening::named(session["opening"].as_str()?)?;
    let mut staged = StagedGame::new(record.start().ok()?, opening);
    opening.check(staged.game().start()).ok()?;
    steps.into_iter().try_for_each(|step| staged.take_or_forfeit(step)).ok()?;
    GameResult::of(staged.game())
}
