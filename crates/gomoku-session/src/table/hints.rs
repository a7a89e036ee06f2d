//! Hints: at once, or from the coach in steps.

use board_core::{Size, Square};
use gomoku_rules::Step;

use super::Table;
use crate::{Merit, News};

/// The side of the square area that the second step points out.
const AREA_SIDE: u32 = 3;

impl Table {
    /// The first thing to say about `step`, which the engine would take.
    pub(super) fn give_hint(&mut self, step: Step) -> Option<News> {
        let report = self.here.evaluation.as_ref().filter(|it| Some(it.best) == step.point());
        let position = self.session.game().position();
        let merit = report.map(|report| Merit::of(position, &report.lines[0]));
        let score = report.map(|report| report.score);
        self.here.hints = vec![News::Hint { step, score, merit: merit.clone() }];
        if let Some((point, merit)) = step.point().zip(merit)
            && self.session.setup().has_coach
        {
            let area = area_around(point, position.size(), self.session.steps().len() as u32);
            self.here.hints.extend([News::Area(area), News::Clue(merit)]);
        }
        self.next_hint()
    }

    pub(super) fn next_hint(&mut self) -> Option<News> {
        let news = self.here.hints.pop()?;
        self.here.highlight.clear();
        match news {
            News::Area([first, last]) => {
                let row = |row| (first.col..=last.col).map(move |col| Square::new(row, col));
                self.here.highlight = (first.row..=last.row).flat_map(row).collect();
            }
            News::Hint { step: Step::Play(point) | Step::Offer(point), .. } => {
                self.here.suggestion = vec![point]
            }
            _ => {}
        }
        Some(news)
    }
}

/// The corners of an area that has `point`. Its place in there varies with `shuffle`, since the
/// middle would give it away.
fn area_around(point: Square, size: Size, shuffle: u32) -> [Square; 2] {
    let shuffle = shuffle + point.row + point.col;
    let start =
        |at: u32, side: u32, shift: u32| at.saturating_sub(shift % AREA_SIDE).min(side - AREA_SIDE);
    let row = start(point.row, size.rows(), shuffle);
    let col = start(point.col, size.cols(), shuffle / AREA_SIDE);
    [Square::new(row, col), Square::new(row + AREA_SIDE - 1, col + AREA_SIDE - 1)]
}
