//! Finds the tours in what a program printed.
//!
//! `items` tells the words around a tour from those within it, and `rows` gathers what is left
//! into blocks. A block is a list (`lists`) if its numbers make moves, and otherwise may be a board
//! (`boards`). `cuts` parts tours that follow each other.
//!
//! A reading is chosen by how most of a block looks, never by whether it gives a valid tour, so
//! that a mistake does not change it.

mod boards;
mod cuts;
mod flat;
mod items;
mod labels;
mod lists;
mod pattern;
mod rows;

use super::rules::Rules;
use super::stop::{self, ensure_memory};
use super::tokens::Token;
use crate::{Finding, Lines, Place, ReadError};
use boards::Board;
use lists::Path;
use rows::Evidence;

/// The most memory that a byte of text takes, once it is split into rows.
const BYTES_PER_BYTE: u64 = 60;
/// Fewer numbers than this are a tour only in a text without words.
const MIN_NUMBERS: usize = 6;
/// So many numbers together are not passed over in silence.
const NUMBERS_WORTH_A_NOTE: usize = 12;

enum Candidate {
    Board(Board),
    Path(Path),
}

impl Candidate {
    /// Takes in `next` if it is more of the same tour, and otherwise gives it back.
    fn extend(&mut self, next: Self, rules: &Rules) -> Option<Self> {
        match (self, next) {
            (Self::Board(board), Self::Board(next)) if board.is_frame_before(&next) => {
                *board = next;
                None
            }
            (Self::Board(board), Self::Board(next)) => board.extend(next).map(Self::Board),
            (Self::Path(path), Self::Path(next)) => {
                path.extend(next, rules.leaper()).map(Self::Path)
            }
            (_, next) => Some(next),
        }
    }

    fn numbers(&self) -> usize {
        match self {
            Self::Board(board) => board.cell_count(),
            Self::Path(path) => 2 * path.square_count(),
        }
    }

    fn lines(&self) -> Lines {
        match self {
            Self::Board(board) => board.lines(),
            Self::Path(path) => path.lines(),
        }
    }

    fn evidence(&self, rules: &Rules) -> Evidence {
        match self {
            Self::Board(board) => board.evidence(rules),
            Self::Path(path) => path.evidence(rules.leaper()),
        }
    }

    fn judge(self, rules: &Rules) -> Finding {
        let (reading, judged) = match self {
            Self::Board(board) => board.check(rules),
            Self::Path(path) => path.check(rules),
        };
        stop::finding(reading, judged)
    }
}

/// Reports each tour in `text`, which begins at `start` of its file.
pub fn search(
    text: &[u8],
    start: Place,
    rules: &Rules,
    report: &mut dyn FnMut(Finding),
) -> Result<(), ReadError> {
    ensure_memory(text.len() as u64 * BYTES_PER_BYTE, rules.host)?;
    let items = items::read(text, start);
    let is_bare = start.line == 1 && !items.iter().any(|item| matches!(item.token, Token::Word(_)));
    let rows = rows::gather(&items);
    drop(items);

    let mut candidates: Vec<Candidate> = Vec::new();
    for block in cuts::blocks(&rows, rules.shape.is_some()) {
        let found: Vec<_> = match lists::find(&rows, block.clone(), rules) {
            Some(paths) => paths.into_iter().map(Candidate::Path).collect(),
            None => boards::find(&rows[block], rules).into_iter().map(Candidate::Board).collect(),
        };
        for next in found.into_iter().filter(|next| is_bare || next.numbers() >= MIN_NUMBERS) {
            let rest = match candidates.last_mut() {
                Some(last) => last.extend(next, rules),
                None => Some(next),
            };
            candidates.extend(rest);
        }
    }

    let evidence: Vec<_> = candidates.iter().map(|candidate| candidate.evidence(rules)).collect();
    let needed = evidence.iter().copied().fold(Evidence::Weak, Evidence::max);
    for (candidate, evidence) in candidates.into_iter().zip(evidence) {
        if evidence >= needed {
            report(candidate.judge(rules));
        } else if candidate.numbers() >= NUMBERS_WORTH_A_NOTE {
            report(Finding::PassedOver(candidate.lines()));
        }
    }
    Ok(())
}
