//! Draws by agreement: the player to move offers one, and the opponent accepts or declines it.

use gomoku_rules::{Seat, Step};

use super::Table;
use crate::{Change, News, Refusal, TaskKind};

impl Table {
    /// The seat that has offered a draw which a person has yet to answer. Any change of the
    /// position withdraws the offer.
    pub fn draw_offer(&self) -> Option<Seat> {
        self.here.draw_offer
    }

    /// Whether [`Action::OfferDraw`](crate::Action::OfferDraw) would make a new offer.
    pub fn can_offer_draw(&self) -> bool {
        self.here.draw_offer.is_none() && self.check_draw().is_ok()
    }

    fn check_draw(&self) -> Result<(), Refusal> {
        if self.is_move_pending() || self.session.is_engines_turn() {
            return Err(Refusal::EnginesTurn);
        } else if self.session.is_looking_back() {
            return Err(Refusal::LookingBack);
        }
        self.session.check(Step::Draw)
    }

    pub(super) fn offer_draw(&mut self) -> Result<Option<News>, Refusal> {
        self.check_draw()?;
        let seat = self.session.actor();
        if self.session.is_engine(seat.opponent()) {
            self.begin(TaskKind::AnswerDraw);
            return Ok(None);
        }
        self.here.draw_offer = Some(seat);
        Ok(Some(News::DrawOffered))
    }

    /// Applies a person's answer to the pending offer.
    pub(super) fn answer_draw(&mut self, accepts: bool) -> Result<News, Refusal> {
        self.here.draw_offer.take().ok_or(Refusal::NoDrawOffer)?;
        self.settle_draw(accepts)
    }

    pub(super) fn settle_draw(&mut self, is_accepted: bool) -> Result<News, Refusal> {
        if is_accepted { self.change(Change::Step(Step::Draw)) } else { Ok(News::DrawDeclined) }
    }
}
