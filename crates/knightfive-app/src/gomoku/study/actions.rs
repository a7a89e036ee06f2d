//! What the page's requests do to a game.

use board_core::Square;
use gomoku_records::{Mark, link_query};
use gomoku_rules::{PlayError, StagedGame, Step};
use gomoku_session::{Action, Change, Edit, News, turned};

use super::{ACCEPT_DRAW, DECLINE_DRAW, PATH, Study};
use crate::desk::Desk;
use crate::gomoku::export::export;
use crate::gomoku::start::symmetry;
use crate::limits::MAX_COMMENT_CHARS;
use crate::message::{self, GameAction, Tab, Tone, Turn, square};
use crate::route::{Route, line_text, name_of};

/// More would not fit on a point.
const MAX_LABEL_CHARS: usize = 3;

impl Study {
    pub(super) fn obey(
        &mut self,
        action: GameAction,
        desk: &mut Desk,
    ) -> Result<Option<News>, String> {
        let (lang, size) = (desk.lang, self.table.session().game().position().size());
        let point = |at| square(size, at).ok_or_else(|| lang.off_the_board());
        let step = |step| Action::Change(Change::Step(step));
        self.refused = None;
        let action = match action {
            GameAction::Play { at } => Action::play(point(at)?),
            GameAction::Choose { choice } if choice == ACCEPT_DRAW => Action::AnswerDraw(true),
            GameAction::Choose { choice } if choice == DECLINE_DRAW => Action::AnswerDraw(false),
            GameAction::Choose { choice } => {
                let mut open = self.table.session().staged().due().choices().into_iter();
                step(
                    open.find(|it| it.name(size) == choice)
                        .ok_or_else(|| lang.say(&PlayError::NoSuchChoice))?,
                )
            }
            GameAction::Pass => step(Step::Pass),
            GameAction::Clock { is_paused } => {
                let news = self.table.watch_clock();
                self.pause_clock(is_paused, desk);
                return Ok(news);
            }
            GameAction::Resign => step(Step::Resign),
            GameAction::OfferDraw => Action::OfferDraw,
            GameAction::Undo => Action::Change(Change::Undo),
            GameAction::Redo => Action::Change(Change::Redo),
            GameAction::First => Action::First,
            GameAction::Back => Action::Back,
            GameAction::Forward => Action::Forward,
            GameAction::Last => Action::Last,
            GameAction::Branch { offset } => Action::Branch(offset.into()),
            GameAction::Show { moves } => {
                Action::Show(moves.into_iter().map(point).collect::<Result<_, _>>()?)
            }
            GameAction::Promote => Action::Edit(Edit::Promote),
            GameAction::Delete => Action::Edit(Edit::Delete),
            GameAction::Comment { text } if text.chars().count() > MAX_COMMENT_CHARS => {
                return Err(lang.comment_too_long(MAX_COMMENT_CHARS));
            }
            GameAction::Comment { text } => Action::Edit(Edit::Comment(text)),
            GameAction::Mark { at, mark } => {
                Action::Edit(Edit::Mark(point(at)?, mark.map(record_mark)))
            }
            GameAction::Hint => Action::Hint,
            GameAction::SwitchCoach => Action::SwitchCoach,
            GameAction::Prove => Action::Solve,
            GameAction::Dismiss => Action::Dismiss,
            GameAction::Deepen => {
                self.goes_deep = true;
                Action::Evaluate
            }
            GameAction::Review if self.table.review().is_some() => Action::Review,
            GameAction::Review => {
                self.reviewing = None;
                return Ok(None);
            }
            GameAction::SwitchEvaluation => {
                self.is_quiet ^= true;
                self.set_tab(self.tab);
                return Ok(None);
            }
            GameAction::SetTab { tab } => {
                desk.place += u32::from(tab != self.tab);
                if tab == Tab::Play {
                    self.table.act(Action::Show(self.table.session().played().moves().to_vec()));
                }
                self.set_tab(tab);
                return Ok(None);
            }
            GameAction::Explore => {
                self.exploring.forget();
                return Ok(None);
            }
            GameAction::Turn { turn } => {
                desk.go(self.turned_route(turn));
                if self.saving.id().is_some() {
                    desk.say(Tone::Plain, lang.turned_copy());
                }
                return Ok(None);
            }
            GameAction::Export { format } => {
                return export(self.table.session(), format, desk).map(|()| None);
            }
        };
        Ok(self.table.act(action))
    }

    /// A copy of the line that is shown. The game stays as it is, since its comments name points.
    fn turned_route(&self, turn: Turn) -> Route {
        let (session, symmetry) = (self.table.session(), symmetry(turn));
        let mut line = StagedGame::new(session.setup().start.clone(), session.setup().opening);
        let steps = session.steps().iter().copied().chain(self.table.ahead());
        steps.take_while(|&step| line.take_or_forfeit(step).is_ok()).for_each(drop);
        let whole = turned(line.game(), symmetry);
        let shown: &[Square] = &whole.moves()[..session.game().moves().len()];
        Route::new(PATH)
            .with_query(&link_query(&whole))
            .with("tab", name_of(self.tab))
            .with_flag("quiet", self.is_quiet)
            .with("line", line_text(whole.position().size(), shown))
    }
}

fn record_mark(mark: message::Mark) -> Mark {
    match mark {
        message::Mark::Triangle => Mark::Triangle,
        message::Mark::Square => Mark::Square,
        message::Mark::Circle => Mark::Circle,
        message::Mark::Cross => Mark::Cross,
        message::Mark::Label { text } => Mark::Label(text.chars().take(MAX_LABEL_CHARS).collect()),
    }
}
