//! Analysis of a position in which the opening rule still applies.

use gomoku_rules::{Game, OpeningHistory, Stage};
use web_time::Instant;

use super::evaluator::StageEvaluator;
use super::objective::{Method, StagePosition};
use crate::orientation::BoardSymmetries;
use crate::{Engine, Limits, Report};

/// The share of the limits for each pass. The short pass gives an early report.
const PASS_SHARES: [f64; 2] = [0.1, 0.8];
const OFFER_COUNT_SHARE: f64 = 0.1;

impl Engine {
    /// Like [`Engine::analyze`] for the last position of `game`, but within the stages of `history`
    /// it lists only legal stones, ranked by their [objective](crate::StageObjective). Offers of
    /// which one must be kept are listed with Black's scores, the lowest first.
    pub fn analyze_game(
        &mut self,
        game: &Game,
        history: &OpeningHistory,
        limits: &Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let staged = history.state_after(game.moves().len());
        let Some(at) = staged.and_then(|it| StagePosition::new(&it, history.are_choices_known()))
        else {
            return self.analyze(game.position(), limits, progress);
        };
        let (started, orientation) = (Instant::now(), at.choose_orientation(&[]));
        let mut evaluator = StageEvaluator::new(self, limits);
        let at = evaluator.resolve_offer_count(&at.to_orientation(&orientation), OFFER_COUNT_SHARE);
        let symmetries = BoardSymmetries::new(&at.position, &[&at.legal_points()]);
        let (mut report, count) = (None, limits.lines.max(1));
        for share in PASS_SHARES {
            let values = match at.stage() {
                Stage::Keep => evaluator.rank_offers_to_keep(&at, share),
                _ => evaluator.rank_stones(&at, count, share),
            };
            if values.is_empty() || report.is_some() && evaluator.is_stopped() {
                break;
            }
            let mut lines = Vec::from_iter(values.into_iter().take(count).map(|value| value.line));
            for line in lines.iter_mut().filter(|_| at.stage() != Stage::Keep) {
                let point = line.moves[0];
                let images = match at.method() {
                    Method::Offer => at.position.symmetric_points(point),
                    _ => symmetries.get_images(point),
                };
                line.set_equivalent(images);
            }
            let found =
                Report::new(lines, evaluator.depth, evaluator.node_count, started.elapsed());
            progress(report.insert(orientation.undo(&found)));
        }
        report
    }
}
