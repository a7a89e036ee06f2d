//! What shows a tour's symmetry.

use board_core::Symmetry;
use knight_tour::Tour;

use super::shows_path;

/// Squares down and to the right, from the board's top left corner.
pub type Place = [f32; 2];

/// The point that a tour turns about, and the lines that mirror it.
#[derive(Default)]
pub struct SymmetryMarks {
    /// The centre of a half turn.
    pub pivot: Option<Place>,
    /// The two ends of each line.
    pub axes: Vec<[Place; 2]>,
}

impl SymmetryMarks {
    /// A tour whose moves cannot be made out has none.
    pub fn of(tour: &Tour) -> Self {
        if !shows_path(tour.size()) || tour.square_count() < 3 {
            return Self::default();
        }
        let [first, last] = tour.corners();
        let ([top, left], [bottom, right]) = (
            [first.row, first.col].map(|it| it as f32),
            [last.row, last.col].map(|it| it as f32 + 1.0),
        );
        let [down, across] = [top.midpoint(bottom), left.midpoint(right)];
        let axes = [
            (Symmetry::MIRROR, [[top, across], [bottom, across]]),
            (Symmetry::FLIP, [[down, left], [down, right]]),
        ];
        Self {
            pivot: tour.has_symmetry(Symmetry::HALF_TURN).then_some([down, across]),
            axes: axes
                .into_iter()
                .filter(|axis| tour.has_symmetry(axis.0))
                .map(|axis| axis.1)
                .collect(),
        }
    }
}
