//! After a review: going through its mistakes, and retrying each before its answer is shown.

use board_core::Square;
use gomoku_engine::{MoveVerdict, Review, ReviewedMove};
use gomoku_rules::Step;

use super::{Snapshots, Table};
use crate::{Card, Edited, Fault, Mistake, News, Remark, TaskKind};

impl Table {
    /// The finished review.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Takes a review of the game's own line that was made while the table was in other use.
    pub fn set_review(&mut self, review: Review) {
        (self.review, self.shown_mistakes) = (Some(review), 0);
    }

    /// How many times a mistake of that review has been shown.
    pub fn shown_mistakes(&self) -> usize {
        self.shown_mistakes
    }

    /// The mistake that is being retried.
    pub fn retried(&self) -> Option<&Mistake> {
        self.here.retry.as_ref()
    }

    /// Writes the review's verdicts and better lines into the game's tree, in the words of `say`.
    pub fn write_review(&mut self, say: &dyn Fn(Remark) -> String) -> Option<News> {
        self.session.annotate(self.review.as_ref().filter(|it| !it.moves.is_empty())?, say);
        // Undoing an earlier edit would take the review out with it.
        self.snapshots = Snapshots::default();
        Some(News::Edited(Edited::Noted))
    }

    /// The mistakes of people in the review that would make puzzles.
    pub fn cards(&self) -> Vec<Card> {
        self.mistakes()
            .filter(|judged| !self.session.engine_plays(judged.stone))
            .filter_map(Card::of_mistake)
            .collect()
    }

    fn mistakes(&self) -> impl Iterator<Item = &ReviewedMove> {
        let moves = self.review.iter().flat_map(|review| &review.moves);
        moves.filter(|judged| judged.verdict.is_error())
    }

    /// The answer to the mistake being retried, or else the next one. After the last comes the first.
    pub(super) fn next_mistake(&mut self) -> News {
        if let Some(mistake) = self.here.retry.take() {
            return self.show_answer(mistake);
        }
        let count = self.mistakes().count();
        let Some(index) = self.shown_mistakes.checked_rem(count) else { return News::NoMistakes };
        self.shown_mistakes += 1;
        let judged = self.mistakes().nth(index).expect("the index is below the count").clone();
        let mistake = Mistake { judged, place: index + 1, count };
        // Where even the best move is as good as lost, there is nothing worth finding.
        // A retry is judged as an ordinary move, so a stage stone gets none.
        let ReviewedMove { stone, best, stage, .. } = &mistake.judged;
        if self.session.engine_plays(*stone) || !best.score.can_hold() || stage.is_some() {
            return self.show_answer(mistake);
        }
        self.session.show_move(mistake.judged.number);
        let mut steps = self.session.steps().to_vec();
        steps.pop();
        self.session.show(&steps);
        self.walk = None;
        self.enter_position();
        (self.here.retry, self.awaited) = (Some(mistake.clone()), None);
        News::Retry(mistake)
    }

    fn show_answer(&mut self, mistake: Mistake) -> News {
        self.session.show_move(mistake.judged.number);
        self.walk = None;
        self.enter_position();
        self.here.suggestion = vec![mistake.judged.best.moves[0]];
        News::Mistake(mistake)
    }

    /// Tries `point` in place of the mistake. The review has judged two moves already.
    pub(super) fn retry(&mut self, point: Square) -> Option<News> {
        let judged = self.here.retry.as_ref()?.judged.clone();
        if point == judged.best.moves[0] {
            Some(self.accept_retry(point))
        } else if point == judged.point {
            self.settle_retry(&judged)
        } else {
            self.begin(TaskKind::Retry(point));
            None
        }
    }

    pub(super) fn settle_retry(&mut self, tried: &ReviewedMove) -> Option<News> {
        let is_good = if self.here.retry.as_ref()?.judged.best.score.is_won() {
            tried.score.is_won()
        } else {
            !tried.verdict.is_error() && !tried.score.is_lost()
        };
        if is_good {
            return Some(self.accept_retry(tried.point));
        }
        let fault = (tried.verdict != MoveVerdict::MissedWin).then(|| Fault::of(tried));
        Some(News::RetryFailed(tried.point, fault.flatten()))
    }

    fn accept_retry(&mut self, point: Square) -> News {
        self.vary(Step::Play(point)).map_or_else(News::Refused, |_| News::RetrySolved(point))
    }
}
