//! Words for what a session has to tell.

use board_core::text::printable;
use board_core::{Labels, Size};
use gomoku_engine::{Forcing, Score};
use gomoku_records::Outcome;
use gomoku_rules::{PlayError, Position, Seat, Stage, Stone};
use gomoku_session::{
    Fault, Mistake, News, Refusal, Remark, SavedError, Session, Setup, Table, TaskKind,
};

use super::reasons::Namer;
use super::{Lang, Translate};

impl Lang {
    /// The answer in `news`. Other news shows on the board.
    pub fn answer(self, news: &News, table: &Table, labels: Labels) -> Option<String> {
        let position = table.session().game().position();
        let name = |point| labels.name(position.size(), point);
        let does = |point, fault: &Fault| self.point_does(name(point), self.fault(fault, &name));
        Some(match news {
            News::Changed { .. } | News::Looked | News::Reviewed => return None,
            News::DrawOffered => return self.pending_draw_offer(table),
            News::DrawDeclined => self.draw_declined(),
            News::Edited(edited) => return self.edited(*edited),
            News::Branch { place, count } => self.branch_of(place, count),
            News::Warning(point, fault) => self.coach_warning(does(*point, fault)),
            News::Clue(merit) => self.clue(merit, &name),
            News::Area([first, last]) => self.hint_area(name(*first), name(*last)),
            News::Answered(point) => self.defence_answered(name(*point)),
            News::Retry(mistake) => self.retry(mistake, &name),
            News::RetrySolved(point) => self.retry_solved(name(*point)),
            News::RetryFailed(point, Some(fault)) => self.retry_again(does(*point, fault)),
            News::RetryFailed(point, None) => self.retry_again(self.retry_no_better(name(*point))),
            News::Hint { step, score, merit } => {
                let advice = self.step_name(*step, &name);
                let reason = merit.as_ref().map(|merit| self.it_does(self.merit(merit, &name)));
                self.sentences([Some(self.hint(&advice, *score)), reason])
            }
            News::Proved(verdict) => self.solved(position, verdict, Forcing::Threats, labels),
            News::Mistake(Mistake { judged, place, count }) => {
                let review = table.review().filter(|review| review.losing_move() == Some(judged));
                let decisive = review.and_then(|review| self.losing_move(review, name));
                let comment = decisive.unwrap_or_else(|| {
                    let played = self.judged_move(judged, &name);
                    let judgement = self.full_stop(self.judgement(judged, name));
                    self.sentences([Some(played), Some(judgement)])
                });
                let reason = self.reason(judged, &name);
                self.mistake_of(place, count, self.sentences([Some(comment), reason]))
            }
            News::NoMistakes => self.no_mistakes(),
            News::Refused(refusal) => self.refusal(refusal, position, &name),
        })
    }

    /// Says who has offered a draw, if an offer is pending.
    pub fn pending_draw_offer(self, table: &Table) -> Option<String> {
        table.draw_offer()?;
        Some(self.draw_offered(self.player(table.session().staged().actors_colour())))
    }

    /// Whose turn it is, or how the game has ended.
    pub fn status(self, table: &Table) -> String {
        let session = table.session();
        match session.game().ending() {
            Some(ending) => self.ending(ending),
            None if table.awaited() == Some(TaskKind::Move) => self.computer_thinks(),
            None if !matches!(session.staged().due(), Stage::Place(_) | Stage::Move) => {
                self.to_choose(self.seat_name(session, session.actor()))
            }
            None => self.to_move(self.player(session.game().position().to_move())),
        }
    }

    fn seat_name(self, session: &Session, seat: Seat) -> String {
        match (session.is_engine(seat), session.is_engine(seat.opponent())) {
            (true, _) => self.computer_at_level(session.setup().level),
            (false, true) => self.you(),
            (false, false) => self.seat(seat),
        }
    }

    /// Who has `stone`.
    pub fn player_name(self, session: &Session, stone: Stone) -> String {
        let seat = session.owner(stone);
        let name = session.name(stone).filter(|_| !session.is_engine(seat));
        name.map_or_else(|| self.seat_name(session, seat), printable)
    }

    /// What the opening rule asks now, if anything.
    pub fn opening_guide(self, table: &Table, name: Namer) -> Option<String> {
        let session = table.session();
        let task = self.stage_task(session.staged(), name)?;
        let task = if table.is_move_pending() { self.computer_opens() } else { task };
        Some(self.under_opening(self.opening_name(session.setup().opening), task))
    }

    /// A swap or a pass that the player at the board may have missed.
    pub fn unseen_step(self, session: &Session, name: Namer) -> Option<String> {
        let (seat, step) = session.last_unseen_step()?;
        let player = if session.is_engine(seat) { self.the_computer() } else { self.seat(seat) };
        self.step_taken(&player, step, name)
    }

    /// How the game's own line has ended, on the board or by its record's word.
    pub fn result_of(self, session: &Session) -> String {
        let ended =
            session.played().ending().map(|it| it.winner().map_or(Outcome::Draw, Outcome::Win));
        ended
            .or_else(|| session.claimed_result())
            .map_or_else(|| self.result_open(), |it| self.outcome(it))
    }

    /// What a retry asks.
    pub fn retry(self, Mistake { judged, place, count }: &Mistake, name: Namer) -> String {
        let played = self.judged_move(judged, name);
        self.retry_prompt(place, count, played, self.verdict(judged.verdict))
    }

    /// Why no game can start from `setup`, if none can.
    pub fn obstacle(self, setup: &Setup) -> Option<String> {
        let name = |point| setup.start.size().square_name(point);
        setup.check().err().map(|refusal| self.refusal(&refusal, &setup.start, &name))
    }

    pub(crate) fn refusal(self, refusal: &Refusal, position: &Position, name: Namer) -> String {
        match refusal {
            Refusal::Rule(error @ PlayError::Foul(point, ..)) => {
                let why = self.why_foul(position, *point, name);
                why.map_or_else(|| self.say(error), |why| self.choose_another(why))
            }
            Refusal::Rule(error) => self.say(error),
            Refusal::Setup(error) => self.say(error),
            Refusal::InOpening => self.only_after_opening(),
            Refusal::NothingToRedo => self.nothing_to_redo(),
            Refusal::EnginesTurn => self.computers_turn(),
            Refusal::GameOver => self.game_over(),
            Refusal::LookingBack => self.only_where_game_stands(),
            Refusal::NoVariation => self.no_variation(),
            Refusal::OnGamesLine => self.on_games_line(),
            Refusal::NoDrawOffer => self.no_draw_offer(),
            Refusal::NothingToDelete => self.nothing_to_delete(),
        }
    }

    fn hint(self, advice: &str, score: Option<Score>) -> String {
        match score {
            Some(score) => self.hint_with_outlook(advice, self.outlook(score)),
            None => self.plain_hint(advice),
        }
    }

    /// A comment for a record, which names points the same way whatever the screen shows.
    pub fn remark(self, size: Size, remark: Remark) -> String {
        let name = |point| size.square_name(point);
        let names = |points| Labels::Letters.names(size, points);
        match remark {
            Remark::Judgement(judged) => self.judgement(judged, name),
            Remark::Fault(judged) => self.reason(judged, &name).unwrap_or_default(),
            Remark::LosingMove(review) => self.losing_move(review, name).unwrap_or_default(),
            Remark::Outlook(score) => self.outlook(score),
            Remark::ForcedWin(stone, line) => self.forced_win(self.player(stone), names(line)),
            Remark::BlockIsFoul(point) => self.block_is_foul(name(point)),
            Remark::Threat(line) => self.proof_threat(names(line)),
            Remark::Transposition => self.proof_transposes(),
            Remark::Unstoppable => self.proof_ends(),
        }
    }
}

impl Translate for SavedError {
    fn chinese(&self) -> String {
        match self {
            Self::Json(error) => error.to_string(),
            Self::TooNew(version) => format!("它的版本是 {version}，需要更新的 Knightfive"),
            Self::Value { field, text } => format!("“{text}”不是 {field} 的有效值"),
            Self::Size(error) => error.chinese(),
            Self::Point(error) => error.chinese(),
            Self::Setup(error) => error.chinese(),
            Self::Illegal(error) => error.chinese(),
        }
    }
}
