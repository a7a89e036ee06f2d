//! A board as a flat array with a margin, so that a move is one addition and needs no edge test.

use board_core::Square;

use crate::watch::{Stop, Watch};
use crate::{CompassOrder, Puzzle};

/// An index into a [`Field`].
pub(crate) type Cell = u32;

/// The change of [`Cell`] for each of eight moves.
pub(crate) type Jumps = [i32; 8];

#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    /// Cells from one row to the next. Neighbouring rows share their margin.
    stride: u32,
    origin: Cell,
    /// In the order in which they are tried. A move that can never be made is 0, and so finds its own cell taken.
    pub jumps: Jumps,
    /// 1 on each square that is still to visit, 0 elsewhere.
    pub free: Vec<u8>,
}

/// The stride, the origin and the jumps of the field of `puzzle`.
fn layout(puzzle: &Puzzle, order: CompassOrder) -> (u32, Cell, Jumps) {
    let size = puzzle.size();
    let usable = order.moves(puzzle.leaper()).map(|jump| {
        jump.filter(|jump| {
            jump.down.unsigned_abs() < size.rows() && jump.right.unsigned_abs() < size.cols()
        })
    });
    let stride = size.cols()
        + usable.iter().flatten().map(|jump| jump.right.unsigned_abs()).max().unwrap_or(0);
    let jumps = usable.map(|jump| jump.map_or(0, |jump| jump.down * stride as i32 + jump.right));
    let origin = jumps.iter().map(|jump| jump.unsigned_abs()).max().unwrap_or(0);
    (stride, origin, jumps)
}

impl Field {
    /// The cells of the field of `puzzle`, with its margin.
    pub fn cell_count(puzzle: &Puzzle) -> u32 {
        let (stride, origin, _) = layout(puzzle, CompassOrder::default());
        puzzle.size().rows() * stride + 2 * origin
    }

    pub fn new(puzzle: &Puzzle, order: CompassOrder, watch: Watch) -> Result<Self, Stop> {
        let (stride, origin, jumps) = layout(puzzle, order);
        let free = watch.filled(0, Self::cell_count(puzzle) as usize)?;
        let mut field = Self { stride, origin, jumps, free };
        watch.for_each(puzzle.squares(), |square| {
            let cell = field.cell(square);
            field.free[cell as usize] = 1;
        })?;
        Ok(field)
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.origin + square.row * self.stride + square.col
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square::new((cell - self.origin) / self.stride, (cell - self.origin) % self.stride)
    }

    /// The cells one move from `cell`, on the board or in the margin.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.jumps
            .into_iter()
            .filter(|&jump| jump != 0)
            .map(move |jump| cell.wrapping_add_signed(jump))
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.free[cell as usize] != 0
    }

    /// The number of free squares one move from `cell`.
    #[inline]
    pub fn exit_count(&self, cell: Cell) -> u8 {
        self.around(cell).map(|next| self.free[next as usize]).sum()
    }

    /// The [`Field::exit_count`] of each free cell.
    pub fn exit_counts(&self, watch: Watch) -> Result<Vec<u8>, Stop> {
        let exits = |cell| if self.is_free(cell) { self.exit_count(cell) } else { 0 };
        watch.collect(self.free.len(), (0..self.free.len() as Cell).map(exits))
    }

    /// A bit for each of `jumps` that leads from `cell`, which is taken, to a free square.
    #[inline]
    pub fn free_moves(&self, cell: Cell, jumps: &Jumps) -> u32 {
        let is_free = |jump| u32::from(self.free[cell.wrapping_add_signed(jump) as usize]);
        jumps.iter().enumerate().map(|(bit, &jump)| is_free(jump) << bit).sum()
    }

    /// The first of `moves`, a bit for each jump from `cell`, whose target has the lowest `rank`.
    #[inline]
    pub fn best_move(&self, cell: Cell, mut moves: u32, rank: impl Fn(Cell) -> u8) -> u32 {
        if moves.is_power_of_two() {
            return moves.trailing_zeros();
        }
        let mut best = (u8::MAX, 0);
        while moves != 0 {
            let bit = moves.trailing_zeros();
            best = best.min((rank(cell.wrapping_add_signed(self.jumps[bit as usize % 8])), bit));
            moves &= moves - 1;
        }
        best.1
    }
}
