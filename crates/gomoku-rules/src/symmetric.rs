//! Points that are alike because the stones are symmetric.

use board_core::{Offset, Square, Symmetry};

use crate::{Position, Stone};

impl Position {
    /// Where the turns and mirrors that map the stones onto themselves take `point`; it is among
    /// them. They work about the stones' centroid, and ignore the edges, as Renju's offers do.
    pub fn symmetric_points(&self, point: Square) -> Vec<Square> {
        let stones = Vec::from_iter(self.stones(Stone::Black).chain(self.stones(Stone::White)));
        let count = stones.len().max(1) as i32;
        let total = |part: fn(&Square) -> u32| stones.iter().map(part).sum::<u32>() as i32;
        let (rows, cols) = (total(|at| at.row), total(|at| at.col));
        // Times the number of stones, the centroid is whole.
        let image = |symmetry: Symmetry, at: Square| {
            let Offset { down, right } = symmetry
                .offset(Offset::new(count * at.row as i32 - rows, count * at.col as i32 - cols));
            let unscaled =
                |scaled: i32| u32::try_from(scaled / count).ok().filter(|_| scaled % count == 0);
            Some(Square::new(unscaled(down + rows)?, unscaled(right + cols)?))
        };
        let keeps_stones = |&symmetry: &Symmetry| {
            let keeps =
                |&at| image(symmetry, at).and_then(|to| self.stone_at(to)) == self.stone_at(at);
            stones.iter().all(keeps)
        };
        let symmetries =
            Symmetry::all().filter(keeps_stones).filter(|_| self.size().contains(point));
        symmetries
            .filter_map(|it| image(it, point))
            .filter(|&to| self.size().contains(to))
            .collect()
    }
}
