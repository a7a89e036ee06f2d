//! A review, written into its record as comments and variations.

use gomoku_engine::Review;
use gomoku_records::{NodeId, Record};

use crate::Remark;

/// Adds the review of its main line to `record`, which keeps its own comments and variations.
pub fn annotate(record: &mut Record, review: &Review, say: &dyn Fn(Remark) -> String) {
    let nodes: Vec<NodeId> = [record.root()].into_iter().chain(record.main_line()).collect();
    for judged in &review.moves {
        let (before, node) = (nodes[judged.number - 1], nodes[judged.number]);
        comment(record, node, &say(Remark::Judgement(judged)));
        if judged.verdict.is_error() {
            comment(record, node, &say(Remark::Fault(judged)));
        }
        if review.losing_move() == Some(judged) {
            comment(record, node, &say(Remark::LosingMove(review)));
        }
        if judged.verdict.is_error() {
            let first = record.child(before, judged.stone, judged.best.moves[0]);
            comment(record, first, &say(Remark::Outlook(judged.best.score)));
            let stones = [judged.stone.opponent(), judged.stone].into_iter().cycle();
            let rest = stones.zip(&judged.best.moves[1..]);
            rest.fold(first, |parent, (stone, &point)| record.child(parent, stone, point));
        }
    }
}

/// A second review does not repeat what the first said.
fn comment(record: &mut Record, node: NodeId, text: &str) {
    if !record.comment(node).is_some_and(|old| old.lines().any(|line| line == text)) {
        record.add_comment(node, text);
    }
}
